"""Each linkage between two given clusters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from clustutor.authoring.steps.linkage import Across, WardDistance, on_other_scale, table_entry
from clustutor.authoring.steps.metrics import Distance
from clustutor.data import Cluster, cluster_of
from clustutor.exact import Num, total
from clustutor.steps import Choice, Form, Slip, Step, step
from clustutor.steps.terms import Sqrt, Term, term
from clustutor.words import Message, first_message


@step("cluster_distance.pair", Form.SET)
class DecidingPair(Choice[Cluster]):
    """The closest pair for single link, and the farthest for complete link."""

    linkage: str
    across: Across

    def options(self) -> Sequence[Cluster]:
        table, left, right, _ = self.across
        extreme = self.across.links()[self.linkage].value()
        pairs = (cluster_of(pair) for pair in product(left, right) if table[pair] == extreme)
        return sorted(pairs, key=lambda pair: [label.order for label in pair])

    def message(self, id: str) -> Message | None:
        return first_message(f"{id}.{self.linkage}", id)

    def slips(self) -> Iterator[Slip]:
        other = "complete" if self.linkage == "single" else "single"
        for pair in DecidingPair(other, self.across).options():
            yield Slip("linkage.wrong-linkage", pair, f"linkage.{other}")

    def adopt(self, value: Cluster) -> Cluster | None:
        sides = [sum(label in side for label in value) for side in (self.across.left, self.across.right)]
        return value if len(value) == 2 and sides == [1, 1] else None


@step("cluster_distance.of-pair")
class PairDistance(Step[Num]):
    """Single, complete or medoid link: the distance of the one pair that decides it."""

    linkage: str
    across: Across
    pair: Cluster

    def formula(self) -> Term:
        own = table_entry(
            self.across.table, self.pair[0], self.pair[1], "s" if self.across.similarities else "d"
        )
        extreme = self.across.links().get(self.linkage)
        return extreme if extreme and extreme.value() == own.value() else own

    def message(self, id: str) -> Message | None:
        return first_message(f"{id}.{self.linkage}", id)

    def slips(self) -> Iterator[Slip]:
        return self.across.slips(self.linkage)


@step("cluster_distance.average")
class Average(Step[Num]):
    across: Across
    between_centroids: Distance | None

    def formula(self) -> Term:
        return self.across.links()["average"]

    def slips(self) -> Iterator[Slip]:
        yield from self.across.slips("average")
        yield Slip("cluster_distance.not-divided", total(self.across.values()))
        if self.between_centroids:
            yield Slip("linkage.wrong-linkage", self.between_centroids.compute(), "linkage.centroid")


@step("cluster_distance.centroid")
class BetweenCentroids(Step[Num]):
    """With coordinates, `across` is called only to diagnose, so that no pair need be measured."""

    across: Callable[[], Across]
    gap: Distance | None

    def formula(self) -> Term:
        return self.gap.formula() if self.gap else Sqrt(self.across().squared_gap())

    def slips(self) -> Iterator[Slip]:
        yield from self.across().slips("centroid")
        yield from self.gap.slips() if self.gap else [Slip("metrics.forgot-root", self.compute() ** 2)]


@step("cluster_distance.ward")
class Ward(Step[Num]):
    across: Callable[[], Across]
    sizes: tuple[int, int]
    squared_gap: Term
    scale: str
    is_scale_stated: bool
    gap: Num | None  # the centroid distance, if that was worked out first

    def formula(self) -> Term:
        return WardDistance(*self.sizes, self.squared_gap, self.scale)

    def other_route(self) -> Term | None:
        return None if self.gap is None else WardDistance(*self.sizes, term(self.gap) ** 2, self.scale)

    def slips(self) -> Iterator[Slip]:
        yield from self.across().slips("ward")
        yield Slip("cluster_distance.ward-unweighted", self.squared_gap.value())
        if self.is_scale_stated:
            yield Slip("agglomerative.ward-scale", on_other_scale(self.compute(), self.scale))
