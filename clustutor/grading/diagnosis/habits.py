"""A habit: one known mistake, made at every step that offers it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable
from contextlib import suppress
from typing import NamedTuple

from clustutor.grading.values import AnyStep, slips_of
from clustutor.steps import Driver, Entry


class Habit(NamedTuple):
    mistake: str
    variant: str = ""

    def value_at(self, entry: Entry, step: AnyStep) -> object | None:
        """What a student with this habit goes on with. None where the step leaves no room for it."""
        with suppress(ArithmeticError):
            for slip in step.slips():
                if (slip.mistake, slip.variant) == self:
                    return step.adopt(entry.settled(step, slip.value))
        return None


# Which kinds of step offer each habit. Working out a step's slips is slow, so no other kind is asked.
Habits = dict[Habit, set[type]]


def habits_offered(steps: Iterable[AnyStep]) -> Habits:
    habits: Habits = {}
    for step in steps:
        for slip in slips_of(step):
            habits.setdefault(Habit(slip.mistake, slip.variant), set()).add(type(step))
    return habits


class Habitual(Driver):
    """Solves a problem as a student with one habit would."""

    def __init__(self, habit: Habit, kinds: Collection[type]) -> None:
        self.habit, self.kinds = habit, kinds

    def slipped(self, entry: Entry, step: AnyStep) -> object | None:
        return self.habit.value_at(entry, step) if type(step) in self.kinds else None

    def answer(self, entry: Entry, key: Hashable, step: AnyStep) -> object:
        value = self.slipped(entry, step)
        return super().answer(entry, key, step) if value is None else value
