"""The values that a step can have: the valid ones, and those of its known mistakes."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from clustutor.steps import EXACT, Choice, Entry, Slip, Step
from clustutor.words import Refusal

# A mistake and its variant.
Habit = tuple[str, str]


def valid_values(entry: Entry, step: Step[Any]) -> Sequence[Any]:
    values = step.options() if isinstance(step, Choice) else [step.compute(EXACT)]
    return (
        values if entry.scope.working_decimals is None else [entry.settled(step, value) for value in values]
    )


def slips_of(step: Step[Any]) -> list[Slip]:
    """The known mistakes that can be worked out for these operands."""
    slips: list[Slip] = []
    with suppress(ArithmeticError, Refusal):
        slips.extend(step.slips())
    return slips


def slipped_value(entry: Entry, step: Step[Any], habit: Habit) -> Any:
    """What the step gives with this mistake, or None."""
    with suppress(ArithmeticError):
        for slip in step.slips():
            if (slip.mistake, slip.variant) == habit:
                return entry.settled(step, slip.value)
    return None
