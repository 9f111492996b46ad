"""The ways in which an honest student rounds on the way to an answer."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, cast

from clustutor.data import Point
from clustutor.exact import Num
from clustutor.exact.show import ending_places
from clustutor.grading.matching import LEAST_DIGITS, USUAL_PLACES, half_unit, places_that_matter
from clustutor.grading.values import AnyStep, Route, worked_out
from clustutor.steps import Choice, Entry, Form, Rounding
from clustutor.steps.kinds import Least
from clustutor.steps.terms import Sum

SEEDED_WAYS = 96
# Some keep this many significant digits throughout, whatever the size of a value.
FINE_DIGITS = (3, 4)
CALCULATOR = 30  # places


class Way(NamedTuple):
    """How one imagined student rounds. With a `seed`, each value is treated in a way of its own."""

    places: int = USUAL_PLACES
    inside: bool = True  # within formulas too, and not only their results
    as_written: bool = False  # goes on with what the sheet shows, not the calculator
    # The significant digits that small values keep. None is as many as the method calls for.
    digits: int | None = None
    squares_roots: bool = False  # squares distances that were rounded
    other_route: bool = False
    truncates: bool = False
    sees_ties: bool = False  # between scores that are equal to the places that matter
    seed: int | None = None
    keeps_sums: bool = False  # 0.022 + 0.0084 stays 0.0304
    keeps_endings: bool = False  # within formulas, rounds 17/3 and √2, but not 2.33² = 5.4289


UNROUNDED = Way(CALCULATOR, inside=False)
CLOSE_CALL_WAYS = (
    UNROUNDED._replace(sees_ties=True),
    Way(),
    Way(inside=False),
    Way(inside=False, squares_roots=True),
    Way(squares_roots=True),
    Way(inside=False, digits=1),
)


def ways(typed: int, significant: int, decimals: int | None) -> Iterator[Way]:
    """The likeliest first, for a sheet that is written to `typed` places, or so many `significant` digits."""
    either = (False, True)
    by_digits = [
        Way(0, inside, True, significant, roots, route)
        for route, roots, inside in product(either, either, (True, False))
        if decimals is None and significant in FINE_DIGITS
    ]
    yield Way(typed, inside=False, as_written=True, digits=1)
    yield Way()
    yield Way(typed, digits=1)
    yield from reversed(CLOSE_CALL_WAYS)
    yield Way(as_written=True, squares_roots=True, other_route=True)
    yield from by_digits[:3:2]
    # Whatever precision the question allows is enough on the way too.
    if decimals is None:
        # Within a formula, though, 10 is too rough for √109.
        yield from (Way(0, inside=False, digits=LEAST_DIGITS), Way(1, digits=LEAST_DIGITS))
    elif decimals < USUAL_PLACES:
        yield from (Way(decimals, inside, digits=1) for inside in (False, True))
    yield from (Way(max(decimals or 0, USUAL_PLACES), inside, digits=0) for inside in (False, True))
    yield UNROUNDED
    yield UNROUNDED._replace(as_written=True)
    yield Way(inside=False, as_written=True, truncates=True)
    yield UNROUNDED._replace(squares_roots=True)
    yield from by_digits
    for places, route, as_written, inside in product((typed, USUAL_PLACES), either, either, either):
        yield Way(places, inside, as_written, other_route=route, keeps_sums=True)
    yield from (Way(squares_roots=True, other_route=route, keeps_endings=True) for route in either)
    for places in dict.fromkeys((typed, max(decimals or 0, USUAL_PLACES), 2, 3, 4)):
        for digits, route, roots, as_written, inside in product((2, 1), either, either, either, either):
            yield Way(places, inside, as_written, digits, roots, route)
    for seed in range(SEEDED_WAYS):
        places, least = ((USUAL_PLACES, None), (typed, 1))[seed % 2]
        as_written, roots, route = seed % 4 < 2, seed % 5 == 0, seed % 3 == 0
        yield Way(places, True, as_written, least, roots, route, seed=seed)


class Student(Rounding):
    """Works each step with one way of rounding."""

    def __init__(self, way: Way) -> None:
        self.way, self.digits = way, LEAST_DIGITS if way.digits is None else way.digits
        self.has_met_square = False
        self._random = random.Random(way.seed)
        # The same value is rounded the same way, or a run would never be seen to converge.
        self._jotted: dict[float, Num] = {}

    def results(self, entry: Entry, step: AnyStep, route: Route = None) -> Sequence[object]:
        if isinstance(step, Choice):
            values = step.options()
            if self.way.sees_ties and isinstance(step, Least):
                values = [*values, *_close_seconds(step, entry.scope.decimals)]
        else:
            values = [worked_out(step, step.other_route() if self.way.other_route else route, self)]
        return values if self.way.places == CALCULATOR else [entry.settled(step, each) for each in values]

    def jotted(self, step: AnyStep, value: object) -> object:
        if isinstance(value, Num):
            stands = step.is_given and ending_places(value) is not None
            stands = stands or (self.way.keeps_sums and isinstance(step.formula(), Sum))
            return value if stands else self._keep(value)
        if step.form is Form.POINT:
            return tuple(self.jotted(step, each) for each in cast(Point, value))
        return value

    def jotted_results(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        return [self.jotted(step, value) for value in self.results(entry, step)]

    def _keep(self, value: Num) -> Num:
        if value.is_integer or self.way.places == CALCULATOR:
            return value
        if value.approx not in self._jotted:
            extra = 0 if self.way.seed is None else self._random.choice((0, 0, 0, 0, 1, CALCULATOR))
            places = self._places(value, self.way.places) + extra
            cut = value.truncated if self.way.truncates else value.rounded
            self._jotted[value.approx] = value if places >= CALCULATOR else cut(places)
        return self._jotted[value.approx]

    def __call__(self, value: Num) -> Num:
        stays = not self.way.inside or (self.way.keeps_endings and ending_places(value) is not None)
        return value if stays else self._keep(value)

    def aside(self, value: Num) -> Num:
        return self._keep(value)

    def sum(self, value: Num) -> Num:
        return value if self.way.keeps_sums else self(value)

    def square(self, squared_distance: Num) -> Num:
        self.has_met_square = True
        if not self.way.squares_roots or not squared_distance:
            return squared_distance
        root = squared_distance.sqrt()
        places = USUAL_PLACES if self.way.places == CALCULATOR else self.way.places
        return root.rounded(self._places(root, places)) ** 2

    def _places(self, value: Num, least: int) -> int:
        """Whoever would round a value to nothing keeps two digits of it, unless `digits` is 0."""
        if not self.digits:
            return least
        digits = self.digits if abs(value.approx) >= 0.5 * 10.0**-least else max(self.digits, LEAST_DIGITS)
        return least if digits == 1 else max(least, digits - 1 - value.digits.adjusted())


def _close_seconds(step: Least[object], decimals: int | None) -> list[object]:
    options = step.options()
    best = step.scores[options[0]]
    close = half_unit(max(decimals or 0, places_that_matter(best, None)))
    return [each for each, score in step.scores.items() if each not in options and abs(score - best) < close]
