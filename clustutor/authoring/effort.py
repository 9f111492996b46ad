"""How much work a part is, estimated before any of it is done, so that too much is refused at once."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from clustutor.authoring.setup import Settings
from clustutor.authoring.steps.space import Space
from clustutor.data import Point

# One operation is one on whole numbers. Other numbers cost this many.
FRACTION, IRRATIONAL, FRACTIONAL_POWER = 3, 10, 50
# What it costs to make a step and keep its value, besides the step's own arithmetic.
KEEPING = 10
# How many sums over the coordinates a metric takes, where that is not one.
SUMS = {"cosine": 3, "correlation": 4}


@dataclass(eq=False, repr=False)
class Effort:
    """The values that are kept, which take memory, and the operations, which take time, in so many steps."""

    values: float = 0
    operations: float = 0
    steps: float = 0

    def __add__(self, other: Effort) -> Effort:
        return Effort(
            self.values + other.values, self.operations + other.operations, self.steps + other.steps
        )

    def __mul__(self, times: float) -> Effort:
        return Effort(self.values * times, self.operations * times, self.steps * times)


def kept(count: float, operations_each: float = 0, parts_each: float = 0) -> Effort:
    """This many steps. A long value, such as a closed form, counts once more for each of its parts."""
    return Effort(1 + parts_each, KEEPING + operations_each, 1) * count


def price(points: Iterable[Point], least: int = 1) -> int:
    """What one operation on these coordinates costs."""
    coordinates = [value for point in points for value in point]
    if any(value.ratio is None for value in coordinates):
        return IRRATIONAL
    return least if all(value.is_integer for value in coordinates) else max(least, FRACTION)


def distances(space: Space, count: float, to_means: bool = False) -> Effort:
    """This many distances. A mean is seldom a whole number, so a distance to one costs more."""
    metric, size = space.metric, space.data.dimensions
    each = price(space.points.values(), FRACTION if to_means else 1)
    roots = size * 2 / 3 if each == IRRATIONAL else 0
    if metric.name in ("minkowski", "weighted"):
        powers = size if not metric.p.is_integer else 0
        return kept(count, 2 * size * each + (powers + 1) * FRACTIONAL_POWER, roots + powers * 2 / 3)
    if metric.form.matrix:
        is_rational = price(metric.form.matrix) < IRRATIONAL and each < IRRATIONAL
        if not is_rational:
            return kept(count, size**2 * IRRATIONAL, size**2 / 3)
        # The fractions of the inverse grow longer with every dimension.
        return kept(count, size * each, size / (4 if to_means else 10))
    return kept(count, size * each * SUMS.get(metric.name, 1), roots)


def pair_count(space: Space) -> int:
    return len(space.labels) * (len(space.labels) - 1) // 2


def all_pairs(space: Space, further_tables: float = 0) -> Effort:
    """The table of distances, and as much again for each further table that the method makes from it."""
    return distances(space, pair_count(space)) + kept(pair_count(space) * further_tables)


def usual_effort(setup: object) -> Effort:
    """Every pair is measured once, if the setup has distances."""
    values = vars(setup).values() if isinstance(setup, Settings) else ()
    return sum((all_pairs(each) for each in values if isinstance(each, Space)), Effort())
