"""Assigning to medoids, their cost, and BUILD."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from clustutor.authoring.steps.centres import Medoid, Nearest
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.data import Cluster, Label, PairTable, Partition, cluster_of
from clustutor.exact import Num, least, mean, total
from clustutor.methods.kmedoids.grading import likeliest_addition, share_a_cluster
from clustutor.steps import Form, Goal, Least, Settled, Slip, Step, step
from clustutor.steps.kinds import Steer
from clustutor.steps.terms import Sum, Term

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


@step("kmedoids.nearest")
class NearestMedoid(Nearest):
    point: Label
    medoids: Medoids

    def options(self) -> Sequence[int]:
        """A medoid stays in its own cluster, even where another is at distance 0."""
        return [self.medoids.index(self.point)] if self.point in self.medoids else super().options()

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        likely = (j for j in self.options() if share_a_cluster(self.point, [self.medoids[j]], goals))
        return Steer(next(likely, None))

    def adopt(self, value: int) -> int | None:
        return value if min(self.distances) or value in self.options() else None


@step("kmedoids.cost")
class Cost(Step[Num]):
    state: State
    earlier: Sequence[State] = ()  # for a final answer, the states on the way

    def formula(self) -> Term:
        return Sum(self.state.gaps().values(), MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        gaps = self.state.gaps().values()
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in gaps))
        yield Slip("kmedoids.cost-averaged", mean(gaps))
        yield from (Slip("kmedoids.stopped-early", total(each.gaps().values())) for each in self.earlier)


@step("kmedoids.cost-with")
class CostWith(Step[Num]):
    """The cost with one more medoid."""

    row: Sequence[Num]  # its distances
    gaps: Sequence[Num]  # each point's distance to the nearest medoid then

    def after(self, nearer: Mapping[int, Num]) -> CostWith:
        """The same candidate, once another medoid has brought the points at these places nearer."""
        gaps = list(self.gaps)
        for place, gap in nearer.items():
            gaps[place] = min(gaps[place], gap)
        return CostWith(self.row, gaps)

    def formula(self) -> Term:
        return Sum(self.gaps, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmedoids.build-by-row-sum", total(self.row))
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in self.gaps))


@step("kmedoids.addition", Form.LABEL)
class BestAddition(Least[Label]):
    """The candidate that makes the cost least."""

    rows: Mapping[Label, Sequence[Num]]

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        return Steer(likeliest_addition(self.options(), self.rows.keys() - self.scores.keys(), goals))

    def slips(self) -> Iterator[Slip]:
        sums = {x: total(self.rows[x]) for x in self.scores}
        yield from (Slip("kmedoids.build-by-row-sum", label) for label in least(sums))


@step("centre.medoid")
class SettledMedoid(Medoid):
    """The medoid of a cluster that has not changed. A tie that was broken for it stays broken."""

    medoid: Label

    def options(self) -> Sequence[Label]:
        best = super().options()
        return [self.medoid] if self.medoid in best else best


@step("kmedoids.final-medoids", Form.SET)
class FinalMedoids(Settled[Cluster]):
    def adopt(self, value: Cluster) -> Cluster | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: Cluster) -> bool:
        return len(value) != len(self.value)


@step("kmedoids.final-medoids", Form.LABEL)
class FinalMedoid(Settled[Label]):
    """One cluster's medoid, where each cluster finds its own."""


@step("kmedoids.nearest")
class FinalClusters(NumberedClustering):
    """The clusters of the final medoids, in their order."""
