"""A similarity, and the distance that it gives."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from clustutor.authoring.steps.metrics import Metric, centred, similarity_term
from clustutor.data import Label, Point
from clustutor.exact import Num
from clustutor.exact.matrix import dot
from clustutor.steps import Choice, Form, Slip, Step, step
from clustutor.steps.terms import Sum, Term, term
from clustutor.words import Message, first_message

MATCHES = {"f11": (1, 1), "f10": (1, 0), "f01": (0, 1), "f00": (0, 0)}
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
    counted: Mapping[str, int]  # those of f₁₁ and the like that have been worked out

    def formula(self) -> Term:
        if not self.counted or self.metric.name not in ("jaccard", "smc"):
            return similarity_term(self.metric, self.x, self.y)
        f = {name: MatchCount(self.x, self.y, bits).result() for name, bits in MATCHES.items()} | dict(
            self.counted
        )
        agreeing = [f["f11"]] if self.metric.name == "jaccard" else [f["f11"], f["f00"]]
        whole = Sum([*agreeing, f["f10"], f["f01"]])
        return Sum(agreeing) / whole if whole.value() else term(1)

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


@step("distance.count", Form.COUNT)
class MatchCount(Step[int]):
    x: Point
    y: Point
    bits: tuple[int, int]

    def result(self) -> int:
        return sum((int(a), int(b)) == self.bits for a, b in zip(self.x, self.y, strict=True))


@step("distance.ranking", Form.SEQUENCE)
class Ranking(Choice[tuple[Label, ...]]):
    """The points from the least score to the greatest. Equal ones keep the order that they have here."""

    scores: Mapping[Label, Num]

    def options(self) -> Sequence[tuple[Label, ...]]:
        order = sorted(self.scores, key=self.scores.__getitem__)
        # Any order of equal points is right. One other is enough to tell of the tie.
        ties = [i for i, (a, b) in enumerate(pairwise(order)) if self.scores[a] == self.scores[b]]
        others = [(*order[:i], order[i + 1], order[i], *order[i + 2 :]) for i in ties[:1]]
        return [tuple(order), *others]

    def favouring(self, order: Sequence[Label]) -> Ranking:
        return Ranking({x: self.scores[x] for x in (*order, *self.scores) if x in self.scores})

    def slips(self) -> Iterator[Slip]:
        yield Slip("distance.ranked-backwards", self.options()[0][::-1])
