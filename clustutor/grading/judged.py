"""A written cell with its verdict."""

from __future__ import annotations

from typing import Any

from clustutor.grading.matching import asked_places, is_near, match, resembles
from clustutor.grading.sheet.written import Written, plain_value
from clustutor.grading.values import slips_of
from clustutor.grading.verdict import Verdict
from clustutor.steps import Choice, Entry, Form, Name, Slip, Step


class Judged:
    """A written cell. `expected` follows from the values carried so far; `value` is the one gone on with."""

    __slots__ = (
        "entry",
        "expected",
        "is_carried",
        "key",
        "mistakes",
        "ties_before",
        "value",
        "verdict",
        "written",
    )

    def __init__(
        self, entry: Entry, key: Any, written: Written, expected: Any, verdict: Verdict, ties_before: int
    ) -> None:
        self.entry, self.key, self.written, self.ties_before = entry, key, written, ties_before
        self.expected = self.value = expected
        self.verdict = verdict
        self.is_carried = False
        self.mistakes: list[Slip] = []

    @property
    def step(self) -> Step[Any]:
        return self.entry.steps[self.key]

    @property
    def name(self) -> Name:
        return self.entry.name(self.key)

    def matches(self, value: Any) -> Verdict:
        return match(self.step.form, self.written.value, value, asked_places(self.entry))

    def resembles(self, value: Any) -> bool:
        return resembles(self.step.form, self.written.value, value, asked_places(self.entry))

    @property
    def departs(self) -> bool:
        """Whether the run goes on from here otherwise than by convention: by an error, or at a tie."""
        step = self.step
        return self.is_carried or (isinstance(step, Choice) and self.value != step.options()[0])

    @property
    def is_near(self) -> bool:
        return is_near(self.step.form, self.written.value, self.expected)

    @property
    def is_certain(self) -> bool:
        """Whether no way of breaking the ties could have made it right."""
        return self.written.value is not None and self.step.rules_out(plain_value(self.written))

    @property
    def meant_value(self) -> Any:
        """A known mistake's exact value, where that is what the student rounded; else the typed value."""
        if self.verdict is Verdict.WRONG and self.step.form in (Form.NUMBER, Form.POINT):
            for slip in slips_of(self.step):
                if self.matches(slip.value) is Verdict.CORRECT:
                    return slip.value
        return plain_value(self.written)
