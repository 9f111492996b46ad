"""The ways in which an honest student rounds on the way to an answer."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from clustutor.exact import Num
from clustutor.exact.show import ending_places
from clustutor.steps import Choice, Entry, Form, Rounding, Step
from clustutor.steps.kinds import NUMERIC

SEEDED_MANNERS = 128


class Manner(NamedTuple):
    """How one imagined student rounds. With a `seed`, each value is treated in a way of its own."""

    places: int = 2
    inside: bool = True  # within formulas too, and not only their results
    as_written: bool = True  # goes on with what the sheet shows, not the calculator
    root_places: int | None = None  # squares distances that were rounded to these
    rounds_squares: bool = False
    truncates: bool = False
    seed: int | None = None


CALCULATOR = 30  # places
UNROUNDED = Manner(CALCULATOR, inside=False, as_written=False)
# Those that ignore the sheet come first, since a whole class shares their reruns.
USUAL_MANNERS = (
    Manner(as_written=False),
    Manner(inside=False, as_written=False),
    Manner(inside=False, as_written=False, root_places=2),
    Manner(3, as_written=False),
    UNROUNDED._replace(root_places=2),
    UNROUNDED,
    Manner(inside=False),
    Manner(root_places=2),
)
CLOSE_CALL_MANNERS = USUAL_MANNERS[:3]


def manners() -> Iterator[Manner]:
    yield from USUAL_MANNERS
    for as_written, places in product((False, True), (2, 3, CALCULATOR)):
        yield Manner(places, places < CALCULATOR, as_written)
        yield Manner(places, False, as_written)
        yield Manner(places, False, as_written, root_places=2, rounds_squares=True)
        yield Manner(places, places < CALCULATOR, as_written, root_places=min(places, 3))
    yield Manner(truncates=True, inside=False)
    for seed in range(SEEDED_MANNERS):
        yield Manner(as_written=seed % 2 == 0, root_places=2 if seed % 4 == 3 else None, seed=seed)


class Jotting(Rounding):
    """Keeps two places or more, and the significant digits that the method asks for."""

    def __init__(self, manner: Manner, digits: int) -> None:
        self.manner, self.digits = manner, digits
        self._random = random.Random(manner.seed)
        # The same value is rounded the same way, or a run would never be seen to converge.
        self._jotted: dict[float, Num] = {}

    def keep(self, value: Num) -> Num:
        if value.is_integer:
            return value
        if (known := self._jotted.get(value.approx)) is not None:
            return known
        extra = 0 if self.manner.seed is None else self._random.choice((0, 0, 0, 0, 1, 20))
        places = self._places(value, self.manner.places) + extra
        if places > 25:
            return value
        kept = self._jotted[value.approx] = (
            value.truncated(places) if self.manner.truncates else value.rounded(places)
        )
        return kept

    def __call__(self, value: Num) -> Num:
        return self.keep(value) if self.manner.inside else value

    def square(self, squared_distance: Num) -> Num:
        places = self.manner.root_places
        if places is None or not squared_distance:
            return squared_distance
        root = squared_distance.sqrt()
        square = root.rounded(self._places(root, places)) ** 2
        return square.rounded(self._places(square, places)) if self.manner.rounds_squares else square

    def _places(self, value: Num, least: int) -> int:
        return max(least, self.digits - 1 - value.digits.adjusted())


class Student:
    """Works each step with one manner of rounding."""

    def __init__(self, manner: Manner) -> None:
        self.manner = manner
        self._jottings: dict[int, Jotting] = {}

    def _jotting(self, entry: Entry) -> Jotting:
        digits = entry.scope.least_digits
        return self._jottings.get(digits) or self._jottings.setdefault(digits, Jotting(self.manner, digits))

    def results(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        values = step.options() if isinstance(step, Choice) else [step.compute(self._jotting(entry))]
        return values if self.manner is UNROUNDED else [entry.settled(step, value) for value in values]

    def jotted(self, entry: Entry, step: Step[Any], value: Any) -> Any:
        if step.form not in NUMERIC:
            return value
        keep = self._jotting(entry).keep
        numbers = value if step.form is Form.POINT else (value,)
        kept = tuple(x if step.is_given and ending_places(x) is not None else keep(x) for x in numbers)
        return kept if step.form is Form.POINT else kept[0]

    def jotted_results(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        return [self.jotted(entry, step, value) for value in self.results(entry, step)]
