"""A similarity, and the distance that it gives."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.steps.metrics import Metric, centred, similarity_term
from clustutor.data import Point
from clustutor.exact import Num
from clustutor.exact.matrix import dot
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula

# Each metric's near twin, and the mistake of using it.
TWINS = {
    "jaccard": ("smc", "distance.counted-shared-zeros"),
    "smc": ("jaccard", "distance.ignored-shared-zeros"),
    "correlation": ("cosine", "distance.not-centred"),
}


class Similarity(Step[Num]):
    """Cosine, correlation, Jaccard or simple matching."""

    __slots__ = ("metric", "x", "y")
    topic = "distance.similarity"

    def __init__(self, metric: Metric, x: Point, y: Point) -> None:
        self.metric, self.x, self.y = metric, x, y

    def compute(self, r: Rounding = EXACT) -> Num:
        return similarity_term(self.metric, self.x, self.y).value(r)

    def working(self) -> Formula:
        return similarity_term(self.metric, self.x, self.y).written()

    def slips(self) -> Iterator[Slip]:
        name, x, y = self.metric.name, self.x, self.y
        yield Slip("metrics.similarity-for-distance", 1 - self.compute(EXACT))
        if name in TWINS:
            twin, mistake = TWINS[name]
            yield Slip(mistake, similarity_term(Metric(twin), x, y).value())
        if name in ("cosine", "correlation"):
            x, y = (x, y) if name == "cosine" else (centred(x), centred(y))
            yield Slip("distance.not-divided", dot(x, y))
            yield Slip("distance.squared-lengths", dot(x, y) / (dot(x, x) * dot(y, y)))


class Complement(Step[Num]):
    """d = 1 − s"""

    __slots__ = ("similarity",)
    topic = "distance.complement"

    def __init__(self, similarity: Num) -> None:
        self.similarity = similarity

    def compute(self, r: Rounding = EXACT) -> Num:
        return 1 - self.similarity

    def working(self) -> Formula:
        return formula("1 − {}", self.similarity)

    def slips(self) -> Iterator[Slip]:
        yield Slip("metrics.similarity-for-distance", self.similarity)
