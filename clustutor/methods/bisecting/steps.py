"""Which cluster to split, from where, and the SSE afterwards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from clustutor.authoring.steps.centres import Sse, centroid
from clustutor.authoring.steps.metrics import SQUARED, distance
from clustutor.authoring.steps.partitions import Clustering
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Pair, Partition, Point, Points, by_first_member
from clustutor.document.formula import coordinates
from clustutor.exact import Num, greatest, num, total
from clustutor.methods.restarts.algorithm import BestRun
from clustutor.steps import EXACT, Choice, Form, Formula, Goal, Rounding, Slip, formula, joined_by

SPLIT_RULES = ("largest-sse", "largest")


def centre_of(points: Points, cluster: Cluster) -> Point:
    return centroid([points[label] for label in cluster])


def sse_of(points: Points, cluster: Cluster) -> Num:
    return Sse(points, (cluster,), [centre_of(points, cluster)]).compute()


class ClusterToSplit(Choice[Cluster]):
    """The cluster with the largest SSE, or the most points. One of equal points cannot be split."""

    __slots__ = ("points", "rule", "splittable")
    form = Form.SET
    topic = "bisecting.choose"

    def __init__(self, points: Points, clusters: Partition, rule: str) -> None:
        self.points, self.rule = points, rule
        self.splittable = [each for each in clusters if any(points[x] != points[each[0]] for x in each)]

    def scores(self, rule: str) -> dict[Cluster, Num]:
        return {
            each: num(len(each)) if rule == "largest" else sse_of(self.points, each)
            for each in self.splittable
        }

    def options(self) -> Sequence[Cluster]:
        return self.splittable if len(self.splittable) == 1 else greatest(self.scores(self.rule))

    def working(self) -> Formula:
        return formula("max({})", joined_by(", ", self.scores(self.rule).values(), 12))

    @property
    def is_given(self) -> bool:
        """The first split has only the whole data to choose."""
        return list(map(len, self.splittable)) == [len(self.points)]

    def adopt(self, value: Cluster) -> Cluster | None:
        return value if value in self.splittable else None

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        return goal.path == "clusters" and option in goal.value

    def slips(self) -> Iterator[Slip]:
        other = SPLIT_RULES[self.rule == SPLIT_RULES[0]]
        for cluster in greatest(self.scores(other)):
            yield Slip("bisecting.wrong-split-rule", cluster, f"bisecting.by.{other}")


class FarthestPair(Choice[Cluster]):
    __slots__ = ("gaps",)
    form = Form.SET
    topic = "bisecting.farthest-pair"

    def __init__(self, space: Space) -> None:
        metric, points = SQUARED if space.metric.is_euclidean else space.metric, space.points
        self.gaps: dict[Pair, Num] = {
            (a, b): distance(metric, points[a], points[b]) for a, b in combinations(points, 2)
        }

    def options(self) -> Sequence[Cluster]:
        return greatest(self.gaps)

    def adopt(self, value: Cluster) -> Cluster | None:
        return value if value in self.gaps else None


class Halves(BestRun):
    """The two clusters of the best trial."""

    __slots__ = ()
    topic = "bisecting.halves"

    def options(self) -> Sequence[Partition]:
        return [by_first_member(option) for option in super().options()]

    def working(self) -> Formula:
        if len(self.runs) > 1:
            return super().working()
        return formula("c₁ = {}, c₂ = {}", *map(coordinates, self.runs[0].final.centroids))

    def adopt(self, value: Partition) -> Partition | None:
        return value if self.covers_all(value) and sum(map(bool, value)) == 2 else None

    def rules_out(self, value: Partition) -> bool:
        return sum(map(bool, value)) != 2

    def clashes(self, option: Partition, goal: Goal) -> bool:
        """A split is final, so it cannot cut through one of the last clusters."""
        first, second = map(set, option)
        return goal.path == "clusters" and any(
            not first.isdisjoint(cluster) and not second.isdisjoint(cluster) for cluster in goal.value
        )


class FinalClusters(Clustering):
    __slots__ = ()
    topic = "bisecting.final"

    def rules_out(self, value: Partition) -> bool:
        return super().rules_out(value) or sum(map(bool, value)) != len(self.clusters)


class TotalSse(Sse):
    """The SSE of all the clusters, each about its own mean. `halves` are the two newest."""

    __slots__ = ("halves",)
    topic = "bisecting.total-sse"

    def __init__(self, points: Points, clusters: Partition, halves: Partition) -> None:
        super().__init__(points, clusters, [centre_of(points, cluster) for cluster in clusters])
        self.halves = halves

    def _shares(self, r: Rounding) -> list[Num]:
        return [
            r(Sse(self.points, (cluster,), [tuple(map(r, centre))]).compute(r))
            for cluster, centre in zip(self.clusters, self.centres, strict=True)
        ]

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self._shares(r))

    def working(self) -> Formula:
        return joined_by(" + ", self._shares(EXACT), 12) if self.halves else super().working()

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        if self.halves:
            yield Slip("bisecting.halves-only", total(sse_of(self.points, half) for half in self.halves))
