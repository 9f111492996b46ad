"""The ways in which an honest student rounds on the way to an answer."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, cast

from clustutor.data import Point
from clustutor.exact import Num
from clustutor.exact.show import ending_places
from clustutor.grading.values import AnyStep
from clustutor.steps import Choice, Entry, Form, Rounding

SEEDED_WAYS = 128


class Way(NamedTuple):
    """How one imagined student rounds. With a `seed`, each value is treated in a way of its own."""

    places: int = 2
    inside: bool = True  # within formulas too, and not only their results
    as_written: bool = True  # goes on with what the sheet shows, not the calculator
    root_places: int | None = None  # squares distances that were rounded to these
    rounds_squares: bool = False
    truncates: bool = False
    seed: int | None = None


CALCULATOR = 30  # places
UNROUNDED = Way(CALCULATOR, inside=False, as_written=False)
# Those that ignore the sheet come first, since a whole class shares their reruns.
USUAL_WAYS = (
    Way(as_written=False),
    Way(inside=False, as_written=False),
    Way(inside=False, as_written=False, root_places=2),
    Way(3, as_written=False),
    UNROUNDED._replace(root_places=2),
    UNROUNDED,
    Way(inside=False),
    Way(root_places=2),
)
CLOSE_CALL_WAYS = USUAL_WAYS[:3]


def ways() -> Iterator[Way]:
    yield from USUAL_WAYS
    for as_written, places in product((False, True), (2, 3, CALCULATOR)):
        yield Way(places, places < CALCULATOR, as_written)
        yield Way(places, False, as_written)
        yield Way(places, False, as_written, root_places=2, rounds_squares=True)
        yield Way(places, places < CALCULATOR, as_written, root_places=min(places, 3))
    yield Way(truncates=True, inside=False)
    for seed in range(SEEDED_WAYS):
        yield Way(as_written=seed % 2 == 0, root_places=2 if seed % 4 == 3 else None, seed=seed)


class Jotting(Rounding):
    """Keeps two places or more, and the significant digits that the method asks for."""

    def __init__(self, way: Way, digits: int) -> None:
        self.way, self.digits = way, digits
        self._random = random.Random(way.seed)
        # The same value is rounded the same way, or a run would never be seen to converge.
        self._jotted: dict[float, Num] = {}

    def keep(self, value: Num) -> Num:
        if value.is_integer:
            return value
        if (known := self._jotted.get(value.approx)) is not None:
            return known
        extra = 0 if self.way.seed is None else self._random.choice((0, 0, 0, 0, 1, 20))
        places = self._places(value, self.way.places) + extra
        if places > 25:
            return value
        kept = self._jotted[value.approx] = (
            value.truncated(places) if self.way.truncates else value.rounded(places)
        )
        return kept

    def __call__(self, value: Num) -> Num:
        return self.keep(value) if self.way.inside else value

    def square(self, squared_distance: Num) -> Num:
        places = self.way.root_places
        if places is None or not squared_distance:
            return squared_distance
        root = squared_distance.sqrt()
        square = root.rounded(self._places(root, places)) ** 2
        return square.rounded(self._places(square, places)) if self.way.rounds_squares else square

    def _places(self, value: Num, least: int) -> int:
        return max(least, self.digits - 1 - value.digits.adjusted())


class Student:
    """Works each step with one way of rounding."""

    def __init__(self, way: Way) -> None:
        self.way = way
        self._jottings: dict[int, Jotting] = {}

    def _jotting(self, entry: Entry) -> Jotting:
        digits = entry.scope.least_digits
        return self._jottings.get(digits) or self._jottings.setdefault(digits, Jotting(self.way, digits))

    def results(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        values = step.options() if isinstance(step, Choice) else [step.compute(self._jotting(entry))]
        return values if self.way is UNROUNDED else [entry.settled(step, value) for value in values]

    def jotted(self, entry: Entry, step: AnyStep, value: object) -> object:
        if isinstance(value, Num):
            stands = step.is_given and ending_places(value) is not None
            return value if stands else self._jotting(entry).keep(value)
        if step.form is Form.POINT:
            return tuple(self.jotted(entry, step, each) for each in cast(Point, value))
        return value

    def jotted_results(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        return [self.jotted(entry, step, value) for value in self.results(entry, step)]
