"""What a multiple-choice question asks for, and the wrong options that known mistakes give."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations
from typing import Any, NamedTuple

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import in_units, places_of
from clustutor.authoring.sampling.text import place
from clustutor.data import by_first_member
from clustutor.document.inline import Inline, spaced
from clustutor.exact import Num, num
from clustutor.generator.mistakes import Mistakes
from clustutor.generator.quality import CLEAN_PLACES, differ, numbers_in
from clustutor.grading.diagnosis.habits import Habit
from clustutor.grading.values import slips_of
from clustutor.notation.writing import value_of
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout, Slip, Slot
from clustutor.steps.kinds import NUMERIC

# One option: a value for each cell that is asked.
Values = tuple[Any, ...]
CELLS_TRIED = 4
# Numbers look alike while neither is more than this many times the other.
LIKE_IN_SIZE = 4
NOT_ASKED = (Form.YES_NO, Form.TREE)


class Target(NamedTuple):
    """What one question asks for: a cell, or a whole answer if its cells depend on a numbering."""

    part: SolvedPart
    entry: Entry
    keys: Sequence[Any]
    # The answer's name in the question, which may only repeat `entry`.
    path: str
    key: Sequence[Any] = ()

    @property
    def form(self) -> Form:
        return Form.PARTITION if self.entry.layout is Layout.ASSIGNMENT else self.entry.form

    @property
    def places(self) -> int:
        return self.entry.scope.decimals or CLEAN_PLACES

    @property
    def right(self) -> Values:
        return self.values_in(self.entry.values)

    def values_in(self, cells: dict[Any, Any]) -> Values:
        if self.entry.layout is not Layout.ASSIGNMENT:
            return tuple(cells[key] for key in self.keys)
        slots = sorted(set(cells.values()))
        return (tuple(tuple(label for label in cells if cells[label] == slot) for slot in slots),)

    def tells_apart(self, one: Values, other: Values) -> bool:
        """In every numbering, so that no wrong option is the right one in another order."""
        places = self.entry.scope.decimals
        return all(
            any(differ(self.form, a, b, places) for a, b in zip(one, order, strict=True))
            for order in permutations(other)
        )

    def is_possible(self, option: Values) -> bool:
        """Whether a student who knows the method, and has done no working, could believe it."""
        data = self.entry.scope.data
        if self.form is Form.PARTITION:
            return self._is_possible_partition([each for each in option[0] if each])
        if self.form in (Form.SET, Form.SEQUENCE):
            return len(option[0]) == len(self.right[0]) > 0 or 0 < len(option[0]) < len(data.labels)
        if any(number.is_infinite for number in self.numbers(option)):
            return False
        return all(self.entry.is_possible(key, value) for key, value in zip(self.keys, option, strict=True))

    def _is_possible_partition(self, clusters: Sequence[Sequence[Any]]) -> bool:
        is_count_stated = not {"k", "init", "starts", "split"}.isdisjoint(self.part.part.settings)
        if is_count_stated:
            return len(clusters) == len(self.right[0])
        return len(clusters) > 1 and max(map(len, clusters)) > 1

    def numbers(self, option: Values) -> list[Num]:
        if self.form is Form.COUNT:
            return [num(value) for value in option]
        return [number for value in option for number in numbers_in(value)]

    def shape(self, option: Values) -> tuple[int, ...]:
        """What strikes the eye: the number of clusters or of points, a fraction, a minus sign."""
        if self.form in (Form.PARTITION, Form.SET, Form.SEQUENCE):
            return (sum(map(bool, option[0])),)
        numbers = [number.rounded(self.places) for number in self.numbers(option)]
        return places_of(numbers) > 0, any(number < 0 for number in numbers)

    def look_alike(self, one: Values, other: Values) -> bool:
        """Of one shape, and of about one size."""
        if self.shape(one) != self.shape(other):
            return False
        if self.form is Form.PARTITION:
            return abs(sum(map(len, one[0])) - sum(map(len, other[0]))) <= 1
        sizes = [max((abs(float(x)) for x in self.numbers(each)), default=0) for each in (one, other)]
        return max(sizes) <= LIKE_IN_SIZE * min(sizes)

    def is_rounded(self, option: Values) -> bool:
        return any(number.rounded(self.places) != number for number in self.numbers(option))

    def written(self, options: Sequence[Values]) -> list[Inline]:
        """All to the same decimal places, so that the right one is not the only short one."""
        if self.form not in NUMERIC:
            tidy = by_first_member if self.form is Form.PARTITION else lambda value: value
            return [spaced([value_of(self.form, tidy(value)) for value in each], ", ") for each in options]
        places = places_of(x.rounded(self.places) for each in options for x in self.numbers(each))
        return [
            ", ".join(place([_padded(x, places) for x in numbers_in(value)]) for value in each)
            for each in options
        ]


def _padded(number: Num, places: int) -> str:
    return f"{Decimal(in_units(number, places)).scaleb(-places):f}".replace("-", "−")


def targets(part: SolvedPart, dice: Dice) -> Iterator[Target]:
    """The asked answers from the last, since that takes the most working; and a few cells of each."""
    for answer in reversed(part.asked):
        entry = answer.cells[0].entry
        if entry.form in NOT_ASKED or (entry.refit is not None and entry.form is not Form.PARTITION):
            continue  # With `refit`, endlessly many values are right, as for an eigenvector.
        keys = [cell.key for cell in answer.cells if cell.entry is entry]
        if entry.layout is Layout.ASSIGNMENT or isinstance(keys[0], Slot):
            found = [Target(part, entry, keys, answer.path)]
        else:
            cells = dice.sample(answer.cells, CELLS_TRIED)
            found = [Target(part, own, [key], answer.path, name.key) for name, own, key in cells]
        yield from (target for target in found if target.is_possible(target.right))


def wrong_options(target: Target, mistakes: Mistakes, dice: Dice) -> Iterator[Slip]:
    taken = [target.right]
    for slip in _slips(target, mistakes, dice):
        if target.is_possible(slip.value) and all(target.tells_apart(slip.value, other) for other in taken):
            taken.append(slip.value)
            yield slip


def _slips(target: Target, mistakes: Mistakes, dice: Dice) -> Iterator[Slip]:
    """First those made at the very step, and then those that are carried to it from earlier ones."""
    entry = target.entry
    slipped: dict[Habit, dict[Any, Any]] = {}
    for key in target.keys:
        for slip in slips_of(entry.steps[key]):
            slipped.setdefault(Habit(slip.mistake, slip.variant), {}).setdefault(key, slip.value)
    for habit in dice.shuffled(slipped):
        yield Slip(habit.mistake, target.values_in(entry.values | slipped[habit]), habit.variant)
    for habit in dice.shuffled(mistakes.kinds):
        if (theirs := mistakes.values_with(habit, entry)).keys() == entry.values.keys():
            yield Slip(habit.mistake, target.values_in(theirs), habit.variant)
