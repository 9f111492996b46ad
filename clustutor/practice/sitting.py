"""One sitting: choose, generate, tutor, record, and again."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress

from clustutor.authoring.narration.blocks import sentences
from clustutor.document.blocks import Block, Paragraph, Remark
from clustutor.document.inline import Inline
from clustutor.generator import Order, generate
from clustutor.generator.concepts import concept_source
from clustutor.pasting.loading import solve_source
from clustutor.practice.history import Task
from clustutor.practice.lesson import RecordedLesson
from clustutor.practice.planner import Plan, Planner, method_name
from clustutor.practice.skills import Skill
from clustutor.practice.store import Store
from clustutor.practice.timing import fits, plan_for
from clustutor.problem.solution import Solution
from clustutor.problem.source import source_of_text
from clustutor.tutor.conversation import YES_OR_NO, command_in
from clustutor.words import Message, Refusal, say

_ENOUGH = {"no": (*YES_OR_NO["no"], "q")}


class Sitting:
    """A `Conversation`, until the student leaves, has done `most` problems, or has used the `minutes`."""

    def __init__(
        self,
        planner: Planner,
        store: Store,
        most: int | None = None,
        minutes: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.planner, self.store, self.most, self.minutes, self.clock = planner, store, most, minutes, clock
        self.is_over = self._has_saved = False
        # None between problems.
        self.lesson: RecordedLesson | None = None
        self._history, self._began, self._number = store.history(), clock(), 0

    def start(self) -> list[Block]:
        plan = [Paragraph(plan_for(self.minutes, self.planner, self._history))] if self.minutes else []
        return [*plan, *(self._choose() or self._set_problem())]

    def reply(self, line: str) -> list[Block]:
        if self.lesson is not None:
            return self.lesson.reply(line) + self._after(self.lesson)
        has_had_enough = command_in(line) == "quit" or command_in(line, _ENOUGH)
        return self._end() if has_had_enough else self._set_problem()

    def leave(self) -> list[Block]:
        return self._end() if self.lesson is None else self.lesson.leave() + self._after(self.lesson)

    def _choose(self) -> list[Block]:
        """Plans the next problem and says nothing; or ends the sitting, if there is none."""
        if (plan := self.planner.next(self._history)) is None:
            return self._end(say("practice.no-more-concepts"))
        self._plan = plan
        return []

    def _set_problem(self) -> list[Block]:
        self._number += 1
        task, solution, is_aimed = _problem(self._plan)
        self.lesson = RecordedLesson(solution, self.store, {part.name: task for part in solution.parts})
        kind = "concept" if task.concept else "aimed" if is_aimed else "generated"
        origin = say(f"practice.origin.{kind}", **task._replace(method=self._plan.name)._asdict())
        why: list[Inline] = [self._plan.why, "\n"] if task.aimed_at == self._plan.task.aimed_at else []
        heading = Remark(say("practice.number", number=self._number), [*why, origin])
        return [heading, *self.lesson.start(welcome=self._number == 1), *self._after(self.lesson)]

    def _after(self, lesson: RecordedLesson) -> list[Block]:
        """Nothing, while it goes on."""
        if not lesson.is_over:
            return []
        self.lesson, self._has_saved = None, self._has_saved or bool(lesson.ids)
        # It is read again each time, since another terminal may have added to it.
        method = self._plan.task.method
        before, self._history = Skill(method, self._history), self.store.history()
        news = _news(before, Skill(method, self._history), says_level=self.planner.level is None)
        if not lesson.is_finished or self._number == self.most:
            return news + self._end()
        return news + (self._choose() or self._offer_next())

    def _offer_next(self) -> list[Block]:
        if self.minutes is None:
            return [Paragraph(say("practice.go-on"))]
        left = self.minutes - (self.clock() - self._began) / 60
        if not fits(self._plan.task, left):
            return self._end(say("practice.time-used", minutes=self.minutes))
        return [sentences([say("practice.minutes-left", minutes=max(1, round(left))), say("practice.go-on")])]

    def _end(self, *reasons: Message) -> list[Block]:
        self.is_over = True
        return [Paragraph(each) for each in (*reasons, *([say("practice.saved")] if self._has_saved else []))]


def _problem(plan: Plan) -> tuple[Task, Solution, bool]:
    """The task at the level that was found, its problem, and whether that shows the mistake aimed at."""
    task = plan.task
    if task.concept is not None:
        return task, solve_source(concept_source(task.concept))[0], False
    order, made = Order([plan.name], task.level, task.seed or 0), None
    if task.aimed_at is not None:
        # Some mistakes change only the working, so that no question can be built around them.
        with suppress(Refusal):
            made = generate(order._replace(showing=task.aimed_at))
    if made is None and plan.name != task.method:
        # A problem in single link does not put right a mistake in Ward's.
        task = task._replace(aimed_at=None)
    is_aimed, made = made is not None, made or generate(order)
    solution, _ = solve_source(source_of_text(made.text, made.name))
    return task._replace(level=int(made.draft.keys["level"])), solution, is_aimed


def _news(before: Skill, after: Skill, says_level: bool) -> list[Block]:
    news = [say("practice.put-right")] if set(before.open_mistakes) - set(after.open_mistakes) else []
    if says_level and after.level != before.level:
        way = "up" if after.level > before.level else "down"
        news.append(say(f"practice.level.{way}", method=method_name(after.method), level=after.level))
    return [Paragraph(each) for each in news]
