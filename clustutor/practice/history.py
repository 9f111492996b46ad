"""What the record holds, and how well a problem went."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.methods import PACKAGES
from clustutor.notation.vocabulary import recognise_method

# A skipped step says nothing either way, so it has no entry. `open` was answered wrongly, and left.
CREDIT = {"first": 1.0, "later": 0.5, "shown": 0.0, "open": 0.0}
PASS_MARK, FAIL_MARK = 0.8, 0.5


def storable(text: str) -> str:
    """A file's name or a typed line may hold bytes that are no characters, which SQLite refuses."""
    return text.encode(errors="backslashreplace").decode()


def is_method(name: str) -> bool:
    """Whether an exam of this name is a fresh question on a method. A file goes by its whole path."""
    return recognise_method(name, PACKAGES) is not None


class Task(NamedTuple):
    """A generated problem, perhaps `aimed_at` a mistake; or the question `concept` on a method.

    `source` is the command that set it. `tutor` and `exam` give the problem's `name`, and no level.
    """

    method: str
    level: int | None = None
    seed: int | None = None
    aimed_at: str | None = None
    concept: str | None = None
    source: str = "practice"
    name: str | None = None


class Answer(NamedTuple):
    """How one step went."""

    topic: str
    ending: str
    mistakes: Sequence[str] = ()


class Done(NamedTuple):
    task: Task
    answers: Sequence[Answer]
    is_finished: bool = True

    @property
    def credits(self) -> list[float]:
        return [CREDIT[answer.ending] for answer in self.answers if answer.ending in CREDIT]

    @property
    def score(self) -> float | None:
        """From 0 to 1. None if every step was skipped."""
        credits = self.credits
        return sum(credits) / len(credits) if credits else None

    @property
    def mistakes(self) -> list[str]:
        return [mistake for answer in self.answers for mistake in answer.mistakes]

    @property
    def is_passed(self) -> bool:
        """Finished well, with no known mistake, and with at most half of the steps skipped."""
        is_whole = self.is_finished and 2 * len(self.credits) >= len(self.answers)
        return is_whole and not self.mistakes and (self.score or 0) >= PASS_MARK

    @property
    def is_failed(self) -> bool:
        return self.is_finished and self.score is not None and self.score < FAIL_MARK


class Script(NamedTuple):
    """An exam that has not been handed in. `name` is the problem or course, and `text` its paper."""

    name: str
    is_course: bool
    text: str
    seconds_allowed: int
    seconds_used: int = 0
    # What was typed, under the names that an answer sheet has.
    answers: Mapping[str, str] = {}

    @property
    def arguments(self) -> list[str]:
        """How a command line names it."""
        return ["--course", self.name] if self.is_course else [self.name]

    @property
    def is_begun(self) -> bool:
        return bool(self.answers or self.seconds_used)

    @property
    def is_fresh(self) -> bool:
        return self.is_course or is_method(self.name)

    @property
    def paper_name(self) -> str:
        """Each fresh paper has its own, so that it counts as new evidence."""
        return f"{self.name} {zlib.crc32(self.text.encode()):08x}" if self.is_fresh else self.name
