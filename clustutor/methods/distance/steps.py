"""A similarity, and the distance that it gives."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.steps.metrics import Metric, centred, similarity_term
from clustutor.data import Point
from clustutor.exact import Num
from clustutor.exact.matrix import dot
from clustutor.steps import Slip, Step, step
from clustutor.steps.terms import Term, term
from clustutor.words import Message, first_message

# Each metric's near twin, and the mistake of using it.
TWINS = {
    "jaccard": ("smc", "distance.counted-shared-zeros"),
    "smc": ("jaccard", "distance.ignored-shared-zeros"),
    "correlation": ("cosine", "distance.not-centred"),
}


@step("distance.similarity")
class Similarity(Step[Num]):
    """Cosine, correlation, Jaccard or simple matching."""

    metric: Metric
    x: Point
    y: Point

    def formula(self) -> Term:
        return similarity_term(self.metric, self.x, self.y)

    def message(self, id: str) -> Message | None:
        return first_message(f"{id}.{self.metric.name}", id)

    def slips(self) -> Iterator[Slip]:
        name, x, y = self.metric.name, self.x, self.y
        yield Slip("metrics.similarity-for-distance", 1 - self.compute())
        if name in TWINS:
            twin, mistake = TWINS[name]
            yield Slip(mistake, similarity_term(Metric(twin), x, y).value())
        if name in ("cosine", "correlation"):
            x, y = (x, y) if name == "cosine" else (centred(x), centred(y))
            yield Slip("distance.not-divided", dot(x, y))
            yield Slip("distance.squared-lengths", dot(x, y) / (dot(x, x) * dot(y, y)))


@step("distance.complement")
class Complement(Step[Num]):
    similarity: Num

    def formula(self) -> Term:
        return 1 - term(self.similarity)

    def slips(self) -> Iterator[Slip]:
        yield Slip("metrics.similarity-for-distance", self.similarity)
