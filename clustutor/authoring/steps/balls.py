"""Density as a count over a volume."""

from __future__ import annotations

from collections.abc import Iterator
from math import factorial

from clustutor.authoring.steps.metrics import EUCLIDEAN, MANHATTAN, Metric
from clustutor.authoring.steps.space import Space
from clustutor.exact import Num, num
from clustutor.steps import Slip, Step, step
from clustutor.steps.terms import Pi, Term, term
from clustutor.words import Message, first_message

CHEBYSHEV = Metric("chebyshev")


def has_volume(space: Space) -> bool:
    return bool(space.points) and space.metric in (EUCLIDEAN, MANHATTAN, CHEBYSHEV)


def volume(metric: Metric, size: int, radius: Num) -> Term:
    """Of the points within `radius` in `size` dimensions: a sphere, a diamond or a cube."""
    if size == 1:
        return term(2) * radius
    power, half = term(radius) ** size, size // 2
    if metric != EUCLIDEAN:
        return term(num(2**size, factorial(size) if metric == MANHATTAN else 1)) * power
    if size == 2:
        return Pi() * power
    factor = num(2**size * factorial(half), factorial(size)) if size % 2 else num(1, factorial(half))
    return term(factor) * ((Pi() if half == 1 else Pi() ** half) * power)


@step("knn_density.ball")
class BallDensity(Step[Num]):
    count: int  # with the point at its centre
    radius: Num
    space: Space

    def _share(self, count: int, metric: Metric) -> Term:
        return count / (len(self.space.labels) * volume(metric, self.space.data.dimensions, self.radius))

    def formula(self) -> Term:
        return self._share(self.count, self.space.metric)

    def message(self, id: str) -> Message | None:
        size = self.space.data.dimensions
        shape = "line" if size == 1 else self.space.metric.name if size == 2 else ""
        return first_message(f"{id}.{shape}", id)

    def slips(self) -> Iterator[Slip]:
        yield Slip("knn_density.centre-not-counted", self._share(self.count - 1, self.space.metric).value())
        yield Slip("knn_density.not-over-n", self.compute() * len(self.space.labels))
        if self.space.metric != EUCLIDEAN and self.space.data.dimensions > 1:
            yield Slip("knn_density.round-ball", self._share(self.count, EUCLIDEAN).value())
