"""A lesson or a sitting that outlives a reload: the page keeps the replies, and they are played again."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence

from clustutor import __version__
from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.document.blocks import Block
from clustutor.document.inline import Inline
from clustutor.generator import Course
from clustutor.practice.history import Answer, Done, Task
from clustutor.practice.lesson import RecordedLesson, tasks_of
from clustutor.practice.planner import Planner
from clustutor.practice.sitting import Sitting
from clustutor.practice.store import Store
from clustutor.problem.solution import Solution
from clustutor.steps import Form
from clustutor.tutor.conversation import Conversation
from clustutor.tutor.lesson import Lesson
from clustutor.web.request import Request
from clustutor.words import Refusal, say

# Playing a sitting again makes all its problems again, and a student may never quit.
MOST_PROBLEMS = 10


class Bookmark(Store):
    """The record as a conversation first saw it, so that playing it again sets the same problems.

    Answers reach the real `store` only when `is_live`, and so are never counted twice.
    """

    def __init__(self, store: Store, place: Sequence[int] = ()) -> None:
        history = store.history()
        self.known, fingerprint, *self.ids = place or (len(history), 0)
        self.store, self.is_live = store, False
        super().__init__(history[: self.known])
        self.fingerprint = zlib.crc32(repr([__version__, *map(_summary, self.history())]).encode())
        if place and (fingerprint != self.fingerprint or len(history) < self.known + len(self.ids)):
            raise Refusal(say("web.cannot-resume"))

    @property
    def place(self) -> list[int]:
        """What the page keeps, and sends back."""
        return [self.known, self.fingerprint, *self.ids]

    def begin(self, task: Task) -> int:
        if self.is_live:
            self.ids.append(self.store.begin(task))
        return super().begin(task)

    def save(self, problem: int, number: int, answer: Answer) -> None:
        super().save(problem, number, answer)
        if self.is_live:
            self.store.save(self.ids[problem - self.known - 1], number, answer)

    def finish(self, problem: int) -> None:
        super().finish(problem)
        if self.is_live:
            self.store.finish(self.ids[problem - self.known - 1])


def _summary(done: Done) -> tuple[Task, bool, list[str]]:
    return done.task, bool(done.is_finished), [answer.ending for answer in done.answers]


class Talk:
    """`turns` has the opening, and then what was said to each of the `lines`."""

    def __init__(
        self, begin: Callable[[Store], Conversation], bookmark: Bookmark, lines: Sequence[str]
    ) -> None:
        self.bookmark, self.conversation = bookmark, begin(bookmark)
        self.lines: list[str] = []
        self.turns: list[list[Block]] = [self.conversation.start()]
        for line in lines:
            self._hear(line)
        bookmark.is_live = True

    def reply(self, line: str, store: Store) -> None:
        self.bookmark.store = store
        self._hear(line)

    @property
    def lesson(self) -> Lesson | None:
        """None between problems, and at the end."""
        current = self.conversation.lesson if isinstance(self.conversation, Sitting) else self.conversation
        return current if isinstance(current, Lesson) and not current.is_over else None

    def offers(self) -> list[tuple[Inline, Inline]]:
        """Where the replies are few enough for buttons, each one and its label."""
        yes_or_no: list[tuple[Inline, Inline]] = [(say(f"web.offer.{x}"),) * 2 for x in ("yes", "no")]
        if (lesson := self.lesson) is None:
            return [("", say("web.offer.next"))]
        if lesson.turn is None:
            return yes_or_no if lesson.has_seen_model else [("", say("web.offer.model"))]
        form, setup = lesson.turn.question.entry.form, lesson.part.solved.setup
        if form is Form.LETTERS and len(setup.answer) == 1:
            return [(letter, letter) for letter in setup.options]
        return yes_or_no if form is Form.YES_NO and len(lesson.turn.wanted) == 1 else []

    def _hear(self, line: str) -> None:
        if not self.conversation.is_over:
            self.turns.append(self.conversation.reply(line))
            self.lines.append(line)


def lesson(solution: Solution, request: Request, store: Store) -> Conversation:
    """A pasted question has no name, so the record knows it by a checksum."""
    pasted = request.get("question", str).encode("utf-8", "replace")
    name = request.get("problem", str) or f"pasted {zlib.crc32(pasted):08x}"
    return RecordedLesson(solution, store, tasks_of(solution, "tutor", name))


def sitting(course: Course, request: Request, store: Store) -> Conversation:
    method, level = request.get("method", str), request.get("level", int)
    planner = Planner(
        [method] if method in course.methods else course.methods,
        abs(request.get("seed", int)),
        level if level in LEVELS else None,
        only_concepts=request.get("concepts", bool),
        course=course,
    )
    return Sitting(planner, store, most=MOST_PROBLEMS)
