"""Distances and similarities between two points."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clustutor.data import Point
from clustutor.document.formula import coordinates
from clustutor.exact import ONE, ZERO, Num, mean, num, total
from clustutor.exact.matrix import GapForm, dot, quadratic_form
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula, joined_by

SIMILARITY_METRICS = ("cosine", "correlation", "jaccard", "smc")
METRICS = (
    *("euclidean", "squared-euclidean", "manhattan", "chebyshev", "minkowski", "hamming", "mahalanobis"),
    *SIMILARITY_METRICS,
)
DISTANCE_MISTAKES = tuple(
    f"metrics.{id}"
    for id in ("forgot-root", "took-root", "wrong-metric", "lost-sign", "similarity-for-distance")
)
MOST_TERMS_SHOWN = 6


class Metric(NamedTuple):
    name: str = "euclidean"
    p: Num = ONE
    inverse_covariance: GapForm = GapForm(())

    @property
    def is_euclidean(self) -> bool:
        return self.name in ("euclidean", "squared-euclidean")


EUCLIDEAN, MANHATTAN = Metric(), Metric("manhattan")


def squared_distance(x: Point, y: Point, r: Rounding = EXACT) -> Num:
    return total([r((gap := r(a - b)) * gap) for a, b in zip(x, y, strict=True)])


def distance(metric: Metric, x: Point, y: Point, r: Rounding = EXACT) -> Num:
    if metric.is_euclidean:
        square = squared_distance(x, y, r)
        return square.sqrt() if metric.name == "euclidean" else r.square(square)
    if metric.name in SIMILARITY_METRICS:
        return 1 - r(similarity(metric, x, y, r))
    if metric.name == "mahalanobis" and r is EXACT:
        return metric.inverse_covariance.between(x, y).sqrt()
    gaps = [r(a - b) for a, b in zip(x, y, strict=True)]
    match metric.name:
        case "manhattan":
            return total(map(abs, gaps))
        case "chebyshev":
            return max(map(abs, gaps))
        case "minkowski":
            return total(r(abs(gap) ** metric.p) for gap in gaps) ** (1 / metric.p)
        case "hamming":
            return num(sum(map(bool, gaps)))
    inverse = [[r(cell) for cell in row] for row in metric.inverse_covariance.matrix]
    return r(quadratic_form(inverse, gaps)).sqrt()


def similarity(metric: Metric, x: Point, y: Point, r: Rounding = EXACT) -> Num:
    if metric.name in ("jaccard", "smc"):
        agreeing, counted = _matches(metric, x, y)
        # Two empty sets are the same set.
        return num(agreeing, counted) if counted else ONE
    if metric.name == "correlation":
        x, y = centred(x, r), centred(y, r)
    return r(dot(x, y)) / r(r(dot(x, x).sqrt()) * r(dot(y, y).sqrt()))


def centred(x: Point, r: Rounding = EXACT) -> Point:
    middle = r(mean(x))
    return tuple(value - middle for value in x)


def _matches(metric: Metric, x: Point, y: Point) -> tuple[int, int]:
    """The attributes that agree, and those that count: Jaccard ignores shared zeros."""
    pairs = [(a, b) for a, b in zip(x, y, strict=True) if a or b or metric.name == "smc"]
    return sum(a == b for a, b in pairs), len(pairs)


def _terms(pattern: str, x: Point, y: Point, separator: str = " + ") -> Formula:
    return joined_by(separator, (formula(pattern, a, b) for a, b in zip(x, y, strict=True)), MOST_TERMS_SHOWN)


def squared_distance_working(x: Point, y: Point) -> Formula:
    return _terms("({}−{})²", x, y)


def distance_working(metric: Metric, x: Point, y: Point) -> Formula:
    match metric.name:
        case "euclidean" if len(x) > 1:
            return formula("√({})", squared_distance_working(x, y))
        case "squared-euclidean":
            return squared_distance_working(x, y)
        case "euclidean" | "manhattan":
            return _terms("|{}−{}|", x, y)
        case "chebyshev":
            return formula("max({})", _terms("|{}−{}|", x, y, ", "))
        case "minkowski":
            powers = (formula("|{}−{}|^{}", a, b, metric.p) for a, b in zip(x, y, strict=True))
            return formula("({})^(1/{})", joined_by(" + ", powers, MOST_TERMS_SHOWN), metric.p)
        case "hamming":
            return joined_by(" + ", (int(a != b) for a, b in zip(x, y, strict=True)), 4 * MOST_TERMS_SHOWN)
        case "mahalanobis":
            gaps = coordinates([a - b for a, b in zip(x, y, strict=True)])
            return formula("√({} Σ⁻¹ {}ᵀ)", gaps, gaps)
    return formula("1 − {}", similarity_working(metric, x, y))


def similarity_working(metric: Metric, x: Point, y: Point) -> Formula:
    if metric.name in ("jaccard", "smc"):
        agreeing, counted = _matches(metric, x, y)
        return formula("{}/{}", agreeing, counted) if counted else formula("1")
    if metric.name == "correlation":
        x, y = centred(x), centred(y)
    return formula("({})/(√{} × √{})", _terms("{}×{}", x, y), dot(x, x), dot(y, y))


def _unsigned(point: Point) -> Point:
    return tuple(map(abs, point))


def _has_negative(x: Point, y: Point) -> bool:
    return min((*x, *y)) < ZERO


class Distance(Step[Num]):
    """d(x, y) under a metric."""

    __slots__ = ("_exact", "metric", "x", "y")
    topic = "metrics.distance"

    def __init__(self, metric: Metric, x: Point, y: Point) -> None:
        self.metric, self.x, self.y = metric, x, y
        self._exact: Num | None = None

    def compute(self, r: Rounding) -> Num:
        if r is not EXACT:
            return distance(self.metric, self.x, self.y, r)
        # Every replay of a part asks for the same table.
        if self._exact is None:
            self._exact = distance(self.metric, self.x, self.y)
        return self._exact

    def working(self) -> Formula:
        return distance_working(self.metric, self.x, self.y)

    def slips(self) -> Iterator[Slip]:
        name, x, y = self.metric.name, self.x, self.y
        if name in ("euclidean", "mahalanobis"):
            yield Slip("metrics.forgot-root", self.compute(EXACT) ** 2)
        if name == "minkowski":
            yield Slip("metrics.forgot-root", self.compute(EXACT) ** self.metric.p)
        if name == "squared-euclidean":
            yield Slip("metrics.took-root", distance(EUCLIDEAN, x, y))
        if name in SIMILARITY_METRICS:
            yield Slip("metrics.similarity-for-distance", similarity(self.metric, x, y))
            return
        for other in (EUCLIDEAN, MANHATTAN):
            if other.name != name and name != "hamming":
                yield Slip("metrics.wrong-metric", distance(other, x, y), f"metrics.{other.name}")
        if _has_negative(x, y):
            yield Slip("metrics.lost-sign", distance(self.metric, _unsigned(x), _unsigned(y)))


class SquaredDistance(Step[Num]):
    """Σ (xᵢ − yᵢ)²"""

    __slots__ = ("x", "y")
    topic = "metrics.squared-distance"

    def __init__(self, x: Point, y: Point) -> None:
        self.x, self.y = x, y

    def compute(self, r: Rounding) -> Num:
        return r.square(squared_distance(self.x, self.y, r))

    def working(self) -> Formula:
        return squared_distance_working(self.x, self.y)

    def slips(self) -> Iterator[Slip]:
        x, y = self.x, self.y
        yield Slip("metrics.took-root", distance(EUCLIDEAN, x, y))
        if len(x) > 1:
            yield Slip("metrics.wrong-metric", distance(MANHATTAN, x, y), "metrics.manhattan")
        if _has_negative(x, y):
            yield Slip("metrics.lost-sign", squared_distance(_unsigned(x), _unsigned(y)))
