"""The document of `progress`."""

from __future__ import annotations

import shlex
from collections import Counter
from collections.abc import Sequence

from clustutor.document.blocks import Block, Bullets, Document, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline, spaced
from clustutor.generator import Course
from clustutor.generator.concepts import concept_topics
from clustutor.methods import CALCULATING
from clustutor.papers.guide.method import mistake_text
from clustutor.practice.history import Done
from clustutor.practice.planner import Planner, method_name
from clustutor.practice.skills import Skill, concept_results, is_known
from clustutor.steps import Slip
from clustutor.words import say

MOST_MISTAKES = 5
NOTHING = "–"


def progress_report(history: Sequence[Done], course: Course | None = None) -> Document:
    methods = course.methods if course else CALCULATING
    history = [done for done in history if done.answers and (not course or done.task.method in methods)]
    command = shlex.join(["clustutor", "practice", *(["--course", course.name] if course else [])])
    if not history:
        return Document(say("practice.progress"), [Paragraph(say("practice.nothing-yet", command=command))])
    tried = dict.fromkeys(done.task.method for done in history)
    skills = {method: Skill(method, history) for method in tried}
    blocks: list[Block] = [_mastery(list(skills.values()), history), Paragraph(say("practice.mastery-note"))]
    if untried := [method_name(method) for method in methods if method not in tried]:
        blocks.append(Paragraph(say("practice.untried", methods=spaced(untried, say("solving.comma")))))
    if mistakes := _mistakes(history, skills):
        blocks.append(Section(say("practice.mistakes"), [Bullets(mistakes, numbered=True)]))
    blocks.append(Section(say("practice.next"), _advice(history, Planner(methods, course=course), command)))
    steps = sum(len(done.answers) for done in history)
    return Document(
        say("practice.progress"), blocks, say("practice.totals", problems=len(history), steps=steps)
    )


def _mastery(skills: list[Skill], history: Sequence[Done]) -> Table:
    """Weakest first."""

    def row(skill: Skill) -> list[Inline]:
        tried = concept_results([done for done in history if done.task.method == skill.method])
        return [
            method_name(skill.method),
            NOTHING if skill.mastery is None else f"{skill.mastery}%",
            skill.level,
            skill.problems,
            f"{sum(tried.values())} / {len(tried)}" if tried else NOTHING,
        ]

    columns = ("method", "mastery", "level", "problems", "concepts")
    ordered = sorted(skills, key=lambda skill: (skill.mastery is None, skill.accuracy, skill.mastery))
    return Table([say(f"practice.column.{column}") for column in columns], list(map(row, ordered)))


def _mistakes(history: Sequence[Done], skills: dict[str, Skill]) -> list[Inline]:
    counts = Counter((done.task.method, mistake) for done in history for mistake in done.mistakes)
    lines: list[Inline] = []
    for (method, mistake), times in counts.most_common(MOST_MISTAKES):
        if is_known(method, mistake):
            state = "open" if mistake in skills[method].open_mistakes else "put-right"
            text: Inline = mistake_text(Slip(mistake, None))
        else:
            state, text = "retired", Code(str(mistake))
        lines.append(say(f"practice.mistake.{state}", method=method_name(method), times=times, text=text))
    return lines


def _advice(history: Sequence[Done], planner: Planner, command: str) -> list[Block]:
    plan = planner.next(history)
    assert plan is not None
    task, topics = plan.task, concept_topics(planner.methods)
    first = say("practice.next.practise", command=command, method=method_name(task.method), level=task.level)
    advice: list[Inline] = [[first, "\n", plan.why], say("practice.next.explain", method=task.method)]
    if missed := sum(name in topics and not right for name, right in concept_results(history).items()):
        advice.append(say("practice.next.concepts", count=missed, command=f"{command} choice"))
    return [Bullets(advice)]
