"""Points with a metric, or a matrix: whatever can say how far apart two points are."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Number, Numbers, Option, Rows
from clustutor.authoring.setup import DataField
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES, EUCLIDEAN, METRICS, Distance, Metric, centred
from clustutor.data import Data, Label, Pair, PairTable, Partition, Point, Points
from clustutor.exact import ONE, ZERO, Num, num
from clustutor.exact.matrix import GapForm, Matrix, dot, invert_positive_definite
from clustutor.steps import Answer, Known, Range, Step, Work
from clustutor.words import Refusal, say

METRIC = Option("metric", METRICS)
POWER = Number("p", ("p", "q", "r", "h"), above=0)
COVARIANCE = Rows("covariance", ("Σ", "S"))
WEIGHTS, FORM = Numbers("metric_weights", ("w", "ω")), Rows("form", ("M", "A"))
MOST_POWER = 100
INFINITY = ("∞", "inf", "infinity", "\\infty", "无穷", "无穷大")
# Many parts may have the same points, and in many dimensions these take a second.
_inverted = lru_cache(maxsize=4)(invert_positive_definite)
DISTANCES = Answer("distances", ("d", "D", "dist"), Range.DISTANCE)
SIMILARITIES = Answer("similarities", ("s", "sim", "cos"))
# The step that gives the distance between two points.
Ruler = Callable[[Label, Label], Step[Num]]


METRIC_SETTINGS = (METRIC, POWER, COVARIANCE, WEIGHTS, FORM)


def read_metric(given: Given, sample: Points | None = None) -> Metric:
    """The metric, checked against the points. `sample` is those of them that give a covariance."""
    metric, weights = _unweighted(given, sample or given.points()), WEIGHTS.get(given)
    if weights is None:
        return metric
    powers = {"manhattan": num(1), "euclidean": num(2), "minkowski": metric.p}
    if metric.name not in powers:
        raise given.refusal(WEIGHTS.name, "metrics.not-weighted", metric=metric.name)
    if len(weights) != given.data.dimensions or min(weights) < 0:
        raise given.refusal(WEIGHTS.name, "metrics.weights-shape", size=given.data.dimensions)
    return Metric("weighted", powers[metric.name], weights=weights)


def _unweighted(given: Given, sample: Points) -> Metric:
    points = given.points()
    implied = {"p": "minkowski", "form": "quadratic", "covariance": "mahalanobis"}
    name = METRIC.get(given) or next((metric for key, metric in implied.items() if key in given), "euclidean")
    bound = next((key for key in ("eps", "height", "threshold", "cut") if key in given), None)
    if bound and "metric" in given and re.search("(?i)similarity|相似", given["metric"].text):
        raise given.refusal(bound, "metrics.bound-on-similarity", key=bound, metric=name)
    for label, point in points.items():
        if name in ("hamming", "smc", "cosine") and len(point) == 1 and point[0] >= 100:
            raise given.refusal("points", "metrics.run-together", point=label)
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
        return Metric(name, form=GapForm(_inverse_covariance(given, sample)))
    if name == "quadratic":
        return Metric(name, form=GapForm(_quadratic_form(given)))
    return Metric(name)


def _quadratic_form(given: Given) -> Matrix:
    form, axes = FORM.read(given), range(given.data.dimensions)
    if len(form) != len(axes) or any(len(row) != len(axes) for row in form):
        raise given.refusal("form", "metrics.form-shape", size=len(axes))
    # Only the symmetric part counts. The nudge lets through a form that is zero in some direction.
    nudged = [[form[i][j] + form[j][i] + (num("1e-60") if i == j else 0) for j in axes] for i in axes]
    if invert_positive_definite(nudged) is None:
        raise given.refusal("form", "metrics.negative-form")
    return form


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


@lru_cache(maxsize=4)
def sample_covariance(points: tuple[Point, ...]) -> Matrix:
    """Divides by n − 1."""
    gaps = [centred(column) for column in zip(*points, strict=True)]
    lower = [[dot(u, v) / (len(points) - 1) for v in gaps[: i + 1]] for i, u in enumerate(gaps)]
    return tuple(tuple(lower[max(i, j)][min(i, j)] for j in range(len(gaps))) for i in range(len(gaps)))


class SpareDistance(Distance):
    """One that only completes the table."""

    is_spare = True


class Space:
    def __init__(self, data: Data, metric: Metric = EUCLIDEAN) -> None:
        self.data, self.metric = data, metric
        self.labels, self.points = data.labels, data.points
        self._needed: set[frozenset[Label]] | None = None

    def require(self, given: Given, pairs: list[Pair]) -> None:
        """For a method that uses only these pairs. A matrix must hold them, and the tutor asks no others."""
        require_pairs(given, pairs)
        self._needed = set(map(frozenset, pairs))

    @cached_property
    def steps(self) -> dict[Pair, Step[Num]]:
        """A step for each pair, the earlier point first."""
        pairs, points = combinations(self.labels, 2), self.points
        if points:
            return {(a, b): self._kind(a, b)(self.metric, points[a], points[b]) for a, b in pairs}
        return {pair: Known(self.data.pairs[pair]) for pair in pairs if pair in self.data.pairs}

    def _kind(self, a: Label, b: Label) -> type[Distance]:
        return Distance if self._needed is None or frozenset((a, b)) in self._needed else SpareDistance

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

    def distances_if_written(self, work: Work) -> PairTable:
        """The same, for a method that measures only some pairs. Empty unless a student has worked it out."""
        written = work.alternative("distances", lambda: self.steps, pairs=True)
        return {**written, **{(b, a): value for (a, b), value in written.items()}}

    def ruler(self, work: Work, given: Given) -> Ruler:
        """For a method that learns as it goes which pairs it needs."""
        table = self.distances_if_written(work) or self.data.pairs

        def between(a: Label, b: Label) -> Step[Num]:
            if self.points and not table:
                return Distance(self.metric, self.points[a], self.points[b])
            require_pairs(given, [(a, b)])
            return Known(ZERO if a == b else table[a, b])

        return between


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


class Distances(DataField[Space]):
    """A `Space`, as `read_space` reads it. With `coordinates`, a matrix will not do.

    `one_point` is the message that refuses a lone point, where the method needs two.
    """

    def __init__(
        self,
        similarities: bool = False,
        complete: bool = True,
        coordinates: bool = False,
        one_point: str = "",
        mistakes: Sequence[str] = DISTANCE_MISTAKES,
    ) -> None:
        def read(given: Given) -> Space:
            if coordinates:
                given.points()
            space = read_space(given, similarities, complete)
            if one_point and len(space.labels) < 2:
                raise given.refusal(given.data.kind, one_point)
            return space

        super().__init__(read, METRIC_SETTINGS, ["points"])
        self.answers, self.mistakes = [DISTANCES, SIMILARITIES] if similarities else [DISTANCES], mistakes


def pairs_within(clusters: Partition) -> list[Pair]:
    return [pair for cluster in clusters for pair in combinations(cluster, 2)]


def require_pairs(given: Given, pairs: list[Pair]) -> None:
    if given.data.points:
        return
    for a, b in pairs:
        if a != b and (a, b) not in given.data.pairs:
            raise given.refusal(given.data.kind, "metrics.missing-pair", a=a, b=b, method=given.method)
