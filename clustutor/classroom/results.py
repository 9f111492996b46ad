"""One student's marks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from clustutor.classroom.intake.people import Person
from clustutor.classroom.intake.rows import Submission
from clustutor.exact import ZERO, Num, total
from clustutor.grading.score.marks import Marked, shown_score
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.words import Message, say


class Flag(NamedTuple):
    """Something for a person to settle: an answer, an unknown name for one, whose work it is, and so on.

    `subject` is the question, the name or the id.
    """

    kind: Literal["answer", "name", "student", "repeat", "late", "sheet", "hand"]
    reason: Message
    subject: str = ""
    wrote: str = ""
    # Whether the marked sheet shows it already.
    is_in_marks: bool = False


class Result(NamedTuple):
    """`solution` is None if the student is absent, or if their variant could not be opened."""

    id: str
    solution: Solution | None
    marked: Marked
    submission: Submission = Submission(Person())
    flags: Sequence[Flag] = ()
    by_hand: Mapping[str, Num] = {}
    penalty: Num = ZERO
    # A total that the teacher set, whatever the answers earn.
    set_total: Num | None = None
    notes: Sequence[str] = ()
    has_other_attempts: bool = False
    # Asked answers that the class's table has no column for.
    without_column: Sequence[str] = ()

    @staticmethod
    def alone(id: str, solution: Solution, marked: Marked) -> Result:
        """Of a sheet that belongs to no class."""
        flags = [Flag("sheet", say("grading.sheet"), is_in_marks=True)] if marked.needs_review else []
        return Result(id, solution, marked, flags=flags)

    @property
    def name(self) -> str:
        return self.submission.person.name

    @property
    def is_absent(self) -> bool:
        return self.submission.is_absent

    @property
    def hand_parts(self) -> list[SolvedPart]:
        return [part for part in self.solution.parts if part.is_in_prose] if self.solution else []

    @property
    def unmarked_parts(self) -> list[SolvedPart]:
        return [part for part in self.hand_parts if part.name not in self.by_hand and self.set_total is None]

    @property
    def out_of(self) -> Num:
        """Without the parts that are still to be marked by hand."""
        unmarked = self.unmarked_parts
        return self.marked.out_of + total(
            part.stated_marks or ZERO for part in self.hand_parts if part not in unmarked
        )

    @property
    def paper_marks(self) -> Num | None:
        """None if a part in prose does not say what it is worth."""
        by_hand = [part.stated_marks for part in self.hand_parts]
        return None if None in by_hand else self.marked.out_of + total(each or ZERO for each in by_hand)

    @property
    def total(self) -> Num:
        if self.set_total is not None:
            return self.set_total
        return shown_score(
            max(ZERO, self.marked.score + total(self.by_hand.values()) - self.penalty), self.out_of
        )

    @property
    def needs_review(self) -> bool:
        return any(flag.kind != "hand" for flag in self.flags)

    @property
    def is_final(self) -> bool:
        return not (self.is_absent or self.needs_review or self.unmarked_parts)
