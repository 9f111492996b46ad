"""One sitting: choose, generate, tutor, record, and again."""

from __future__ import annotations

from contextlib import suppress
from itertools import count

from clustutor.document.blocks import Block, Paragraph, Remark
from clustutor.generator import Order, generate
from clustutor.practice.concepts import concept_source
from clustutor.practice.history import Task
from clustutor.practice.lesson import RecordedLesson
from clustutor.practice.planner import Plan, Planner, method_name
from clustutor.practice.record import Record
from clustutor.practice.skills import Skill
from clustutor.problem.build import build_problem
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text
from clustutor.tutor.console import Console, Quit
from clustutor.tutor.lesson import COMMANDS
from clustutor.words import Refusal, say

_NO = ("q", "n", "no", "否", "不")


def practise(planner: Planner, record: Record, console: Console, most: int | None = None) -> None:
    """Until the student leaves, or has done `most` problems."""
    history, has_saved = record.history(), False
    record.prepare()
    for number in count(1):
        plan = planner.next(history)
        if plan is None:
            console.show([Paragraph(say("practice.no-more-concepts"))], gap=number > 1)
            break
        task, solution, is_aimed = _problem(plan.task)
        console.show(_introduction(number, plan._replace(task=task), is_aimed), gap=number > 1)
        lesson = RecordedLesson(solution, console, record, task)
        lesson.teach()
        has_saved = has_saved or lesson.id is not None
        # It is read again each time, since another terminal may have added to it.
        before, history = Skill(task.method, history), record.history()
        if news := _news(before, Skill(task.method, history), says_level=planner.level is None):
            console.show(news)
        if not lesson.is_finished or number == most or not _goes_on(console):
            break
    if has_saved:
        console.show([Paragraph(say("practice.saved"))])


def _problem(task: Task) -> tuple[Task, Solution, bool]:
    """The task at the level that was found, its problem, and whether that shows the mistake aimed at."""
    if task.concept is not None:
        return task, Solution(build_problem(concept_source(task.concept))), False
    order, made = Order([task.method], task.level, task.seed or 0), None
    if task.aimed_at is not None:
        # Some mistakes change only the working, so that no question can be built around them.
        with suppress(Refusal):
            made = generate(order._replace(showing=task.aimed_at))
    is_aimed, made = made is not None, made or generate(order)
    solution = Solution(build_problem(source_of_text(made.text, made.name)))
    return task._replace(level=int(made.draft.keys["level"])), solution, is_aimed


def _introduction(number: int, plan: Plan, is_aimed: bool) -> list[Block]:
    task = plan.task
    kind = "concept" if task.concept else "aimed" if is_aimed else "generated"
    origin = say(f"practice.origin.{kind}", **task._asdict())
    return [Remark(say("practice.number", number=number), [plan.why, "\n", origin])]


def _news(before: Skill, after: Skill, says_level: bool) -> list[Block]:
    news = [say("practice.put-right")] if set(before.open_mistakes) - set(after.open_mistakes) else []
    if says_level and after.level != before.level:
        way = "up" if after.level > before.level else "down"
        news.append(say(f"practice.level.{way}", method=method_name(after.method), level=after.level))
    return [Paragraph(each) for each in news]


def _goes_on(console: Console) -> bool:
    console.show([Paragraph(say("practice.go-on"))])
    try:
        word = console.ask().strip().casefold()
    except Quit:
        return False
    return COMMANDS.get(word) != "quit" and word not in _NO
