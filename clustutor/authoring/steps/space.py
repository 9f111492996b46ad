"""Points with a metric, or a matrix: whatever can say how far apart two points are."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import combinations

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Number, Option, Rows
from clustutor.authoring.steps.metrics import EUCLIDEAN, METRICS, Distance, Metric, centred
from clustutor.data import Data, Label, Pair, PairTable, Partition, Point, Points
from clustutor.exact import ONE, Num
from clustutor.exact.matrix import GapForm, Matrix, dot, invert_positive_definite
from clustutor.steps import Answer, Known, Range, Step, Work
from clustutor.words import Refusal, say

METRIC = Option("metric", METRICS)
POWER = Number("p", ("p", "q", "r", "h"), above=0)
COVARIANCE = Rows("covariance", ("Σ", "S"))
METRIC_SETTINGS = (METRIC, POWER, COVARIANCE)
DISTANCES = Answer("distances", ("d", "D", "dist"), Range.DISTANCE)
SIMILARITIES = Answer("similarities", ("s", "sim", "cos"))
MOST_POWER = 100
INFINITY = ("∞", "inf", "infinity", "\\infty", "无穷", "无穷大")


class SpareDistance(Distance):
    """One that only completes the table."""

    is_spare = True


class Space:
    """`needed` holds the pairs that the method uses, where it does not use them all."""

    def __init__(self, data: Data, metric: Metric = EUCLIDEAN, needed: Iterable[Pair] | None = None) -> None:
        self.data, self.metric = data, metric
        self.labels, self.points = data.labels, data.points
        self.needed = None if needed is None else set(map(frozenset, needed))

    @cached_property
    def steps(self) -> dict[Pair, Step[Num]]:
        """A step for each pair, the earlier point first."""
        pairs, points = combinations(self.labels, 2), self.points
        if points:
            return {(a, b): self._kind(a, b)(self.metric, points[a], points[b]) for a, b in pairs}
        return {pair: Known(self.data.pairs[pair]) for pair in pairs if pair in self.data.pairs}

    def _kind(self, a: Label, b: Label) -> type[Distance]:
        return Distance if self.needed is None or frozenset((a, b)) in self.needed else SpareDistance

    def distances(self, work: Work) -> PairTable:
        """The answer `distances`, or `similarities` where the data are those."""
        if self.data.kind == "similarities":
            return work.pairs("similarities", self.steps, diagonal=ONE)
        return work.pairs("distances", self.steps)

    def distances_on_demand(self, work: Work, needed: bool = False) -> Callable[[], PairTable]:
        """The same, for a method that may get by on coordinates alone."""
        if needed or not self.points:
            table = self.distances(work)
            return lambda: table
        return cache(work.on_demand("distances", lambda: self.steps, pairs=True).pair_table)


def read_space(given: Given, similarities: bool = False, complete: bool = True) -> Space:
    """With `complete`, a matrix must hold every pair. Otherwise call `require_pairs` for those needed."""
    data = given.data
    if not data.kind:
        raise given.missing("points", "distances")
    if data.kind == "points":
        return Space(data, read_metric(given))
    if data.kind != "distances" and not (similarities and data.kind == "similarities"):
        id = "metrics.not-similarities" if data.kind == "similarities" else "metrics.needs-distances"
        raise Refusal(say(id, method=given.method, kind=data.kind), given.place)
    if complete:
        require_pairs(given, list(combinations(data.labels, 2)))
    return Space(data)


def pairs_within(clusters: Partition) -> list[Pair]:
    return [pair for cluster in clusters for pair in combinations(cluster, 2)]


def require_pairs(given: Given, pairs: list[Pair]) -> None:
    for a, b in pairs if not given.data.points else ():
        if a != b and (a, b) not in given.data.pairs:
            raise given.refusal(given.data.kind, "metrics.missing-pair", a=a, b=b, method=given.method)


def read_metric(given: Given) -> Metric:
    """The metric, checked against the points that it must measure."""
    points = given.points()
    name = METRIC.get(given) or ("minkowski" if "p" in given else "euclidean")
    for label, point in points.items():
        if name == "cosine" and not any(point):
            raise given.refusal("metric", "metrics.cosine-of-zero", point=label)
        if name == "correlation" and not any(centred(point)):
            raise given.refusal("metric", "metrics.correlation-of-constant", point=label)
        if name == "jaccard" and any(value not in (0, 1) for value in point):
            raise given.refusal("metric", "metrics.not-binary", point=label)
    if name == "minkowski" and given["p"].text.lower() in INFINITY:
        return Metric("chebyshev")
    if name == "minkowski":
        power = POWER.read(given)
        if power > MOST_POWER or power * MOST_POWER < 1:
            raise given.refusal("p", "metrics.power-range", most=MOST_POWER)
        return Metric(name, p=power)
    if name == "mahalanobis":
        return Metric(name, inverse_covariance=GapForm(_inverse_covariance(given, points)))
    return Metric(name)


def _inverse_covariance(given: Given, points: Points) -> Matrix:
    size = given.data.dimensions
    if "covariance" in given:
        covariance = COVARIANCE.read(given)
        if len(covariance) != size or covariance != tuple(zip(*covariance, strict=True)):
            raise given.refusal("covariance", "metrics.covariance-shape", size=size)
    elif len(points) > size:
        covariance = sample_covariance(tuple(points.values()))
    else:
        raise given.refusal("metric", "metrics.singular-sample")
    inverted = _inverted(covariance)
    if inverted is None and "covariance" in given:
        raise given.refusal("covariance", "metrics.singular-covariance")
    if inverted is None:
        raise given.refusal("metric", "metrics.singular-sample")
    return inverted[0]


# Many parts may have the same points, and in many dimensions these take a second.
_inverted = lru_cache(maxsize=4)(invert_positive_definite)


@lru_cache(maxsize=4)
def sample_covariance(points: tuple[Point, ...]) -> Matrix:
    """Divides by n − 1."""
    gaps = [centred(column) for column in zip(*points, strict=True)]
    lower = [[dot(u, v) / (len(points) - 1) for v in gaps[: i + 1]] for i, u in enumerate(gaps)]
    return tuple(tuple(lower[max(i, j)][min(i, j)] for j in range(len(gaps))) for i in range(len(gaps)))
