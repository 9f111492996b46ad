"""Assigning to medoids, their cost, and BUILD."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.steps.centres import Nearest
from clustutor.authoring.steps.medoids import Medoid
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.data import Cluster, Label, PairTable, Partition, cluster_of
from clustutor.exact import Num, least, mean, total
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by

Medoids = tuple[Label, ...]  # in the order of their clusters
MOST_TERMS_SHOWN = 12


class State(NamedTuple):
    table: PairTable
    medoids: Medoids
    clusters: Partition

    def gaps(self) -> dict[Label, Num]:
        """Each point's distance to its own medoid, in file order."""
        own = {
            x: medoid for medoid, cluster in zip(self.medoids, self.clusters, strict=True) for x in cluster
        }
        return {x: self.table[x, own[x]] for x in cluster_of(own)}

    def in_place(self, medoids: Cluster) -> Medoids:
        """These medoids, with those that stay keeping their numbers."""
        new = (medoid for medoid in medoids if medoid not in self.medoids)
        return tuple(medoid if medoid in medoids else next(new) for medoid in self.medoids)


class NearestMedoid(Nearest):
    """A medoid stays in its own cluster, even where another is at distance 0."""

    __slots__ = ()
    topic = "kmedoids.nearest"

    def __init__(self, label: Label, medoids: Medoids, table: PairTable) -> None:
        super().__init__([table[label, medoid] for medoid in medoids])
        if label in medoids:
            self._options = [medoids.index(label)]

    def adopt(self, value: int) -> int | None:
        return value if min(self.distances) or value in self._options else None


class Cost(Step[Num]):
    """Σ d(x, its medoid). For a final answer, `earlier` holds the states on the way."""

    __slots__ = ("earlier", "state")
    topic = "kmedoids.cost"

    def __init__(self, state: State, earlier: Sequence[State] = ()) -> None:
        self.state, self.earlier = state, earlier

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.state.gaps().values())

    def working(self) -> Formula:
        return joined_by(" + ", self.state.gaps().values(), MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        gaps = self.state.gaps().values()
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in gaps))
        yield Slip("kmedoids.cost-averaged", mean(gaps))
        yield from (Slip("kmedoids.stopped-early", total(each.gaps().values())) for each in self.earlier)


class CostWith(Step[Num]):
    """The cost with one more medoid, whose distances are `row`.

    `gaps` are each point's distance to the nearest medoid then.
    """

    __slots__ = ("gaps", "row")
    topic = "kmedoids.cost-with"

    def __init__(self, row: Sequence[Num], gaps: Sequence[Num]) -> None:
        self.row, self.gaps = row, gaps

    def after(self, nearer: Mapping[int, Num]) -> CostWith:
        """The same candidate, once another medoid has brought the points at these places nearer."""
        gaps = list(self.gaps)
        for place, gap in nearer.items():
            gaps[place] = min(gaps[place], gap)
        return CostWith(self.row, gaps)

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.gaps)

    def working(self) -> Formula:
        return joined_by(" + ", self.gaps, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmedoids.build-by-row-sum", total(self.row))
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in self.gaps))


class BestAddition(Choice[Label]):
    """The candidate that makes the cost least."""

    __slots__ = ("costs", "labels", "table")
    form = Form.LABEL
    topic = "kmedoids.addition"

    def __init__(self, costs: Mapping[Label, Num], labels: Sequence[Label], table: PairTable) -> None:
        self.costs, self.labels, self.table = costs, labels, table

    def options(self) -> Sequence[Label]:
        return least(self.costs)

    def working(self) -> Formula:
        return formula("min({})", joined_by(", ", self.costs.values(), MOST_TERMS_SHOWN))

    def adopt(self, value: Label) -> Label | None:
        return value if value in self.costs else None

    def slips(self) -> Iterator[Slip]:
        rows = {x: total(self.table[x, other] for other in self.labels) for x in self.costs}
        yield from (Slip("kmedoids.build-by-row-sum", label) for label in least(rows))


class SettledMedoid(Medoid):
    """The medoid of a cluster that has not changed. A tie that was broken for it stays broken."""

    __slots__ = ("medoid",)

    def __init__(self, table: PairTable, cluster: Cluster, medoid: Label) -> None:
        super().__init__(table, cluster)
        self.medoid = medoid

    def options(self) -> Sequence[Label]:
        best = super().options()
        return [self.medoid] if self.medoid in best else best


class FinalMedoids(Step[Cluster]):
    __slots__ = ("earlier", "medoids")
    form = Form.SET
    topic = "kmedoids.final-medoids"

    def __init__(self, medoids: Medoids, earlier: Sequence[State]) -> None:
        self.medoids, self.earlier = medoids, earlier

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return cluster_of(self.medoids)

    def adopt(self, value: Cluster) -> Cluster | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: Cluster) -> bool:
        return len(value) != len(self.medoids)

    def slips(self) -> Iterator[Slip]:
        return (Slip("kmedoids.stopped-early", cluster_of(each.medoids)) for each in self.earlier)


class FinalMedoid(Step[Label]):
    """One cluster's medoid, where each cluster finds its own."""

    __slots__ = ("earlier", "medoid")
    form = Form.LABEL
    topic = "kmedoids.final-medoids"

    def __init__(self, slot: int, medoids: Medoids, earlier: Sequence[State]) -> None:
        self.medoid, self.earlier = medoids[slot], [each.medoids[slot] for each in earlier]

    def compute(self, r: Rounding = EXACT) -> Label:
        return self.medoid

    def slips(self) -> Iterator[Slip]:
        return (Slip("kmedoids.stopped-early", medoid) for medoid in self.earlier)


class FinalClusters(NumberedClustering):
    """The clusters of the final medoids, in their order."""

    __slots__ = ()
    topic = "kmedoids.nearest"

    def __init__(self, clusters: Partition, earlier: Sequence[State]) -> None:
        super().__init__(clusters, [Slip("kmedoids.stopped-early", each.clusters) for each in earlier])
