"""The steps of DBSCAN. A slip that several of them offer gives the same result when it is made twice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nsmallest

from clustutor.data import Cluster, Label, PairTable, Partition, by_first_member, cluster_of
from clustutor.exact import Num
from clustutor.methods.dbscan.graph import Neighbours, Rule, beside, linked_groups, without
from clustutor.steps import EXACT, Choice, Form, Formula, Goal, Rounding, Slip, Step, formula, joined_by

MOST_DISTANCES_SHOWN = 8


def _miscounted(counts_self: bool) -> str:
    return "dbscan.self-not-counted" if counts_self else "dbscan.self-counted"


def _recounted(rule: Rule, point: Label, near: Cluster) -> Cluster:
    """The neighbourhood by the other rule about the point itself."""
    return without(near, [point]) if rule.counts_self else cluster_of({*near, point})


class Neighbourhood(Step[Cluster]):
    """N(p) = {q : d(p, q) ≤ eps}"""

    __slots__ = ("point", "rule")
    form = Form.SET
    topic = "dbscan.neighbours"

    def __init__(self, rule: Rule, point: Label) -> None:
        self.rule, self.point = rule, point

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return self.rule.within(self.point)

    def working(self) -> Formula | None:
        rule, point = self.rule, self.point
        nearest = sorted(without(rule.labels, [point]), key=lambda other: rule.table[point, other])
        inside = len(without(rule.within(point), [point]))
        # The first point outside shows where the neighbourhood ends.
        patterns = ["d({}, {}) = {} ≤ ε"] * inside + ["d({}, {}) = {} > ε"]
        gaps = [
            formula(pattern, point, other, rule.table[point, other])
            for pattern, other in zip(patterns, nearest, strict=False)
        ]
        return joined_by(", ", gaps, MOST_DISTANCES_SHOWN) if gaps else None

    def slips(self) -> Iterator[Slip]:
        near = self.rule.within(self.point)
        yield Slip(_miscounted(self.rule.counts_self), _recounted(self.rule, self.point, near))
        yield Slip("dbscan.strict-eps", self.rule.strictly(self.point, near))


class CorePoints(Step[Cluster]):
    """The points with at least min_pts neighbours."""

    __slots__ = ("neighbours", "rule")
    form = Form.SET
    topic = "dbscan.core"

    def __init__(self, rule: Rule, neighbours: Neighbours) -> None:
        self.rule, self.neighbours = rule, neighbours

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return self.rule.core(self.neighbours)

    def working(self) -> Formula:
        sizes = (formula("|N({})| = {}", point, len(near)) for point, near in self.neighbours.items())
        return joined_by(", ", sizes, 2 * MOST_DISTANCES_SHOWN)

    def slips(self) -> Iterator[Slip]:
        rule = self.rule
        recounted = {point: _recounted(rule, point, near) for point, near in self.neighbours.items()}
        yield Slip(_miscounted(rule.counts_self), rule.core(recounted))
        yield Slip("dbscan.strict-eps", rule.core(rule.all_strictly(self.neighbours)))


class BorderPoints(Step[Cluster]):
    """The other points in the neighbourhood of a core point."""

    __slots__ = ("core", "neighbours", "rule")
    form = Form.SET
    topic = "dbscan.border"

    def __init__(self, rule: Rule, neighbours: Neighbours, core: Cluster) -> None:
        self.rule, self.neighbours, self.core = rule, neighbours, core

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return beside(self.core, self.neighbours)

    def slips(self) -> Iterator[Slip]:
        yield Slip("dbscan.border-as-noise", ())
        yield Slip("dbscan.strict-eps", beside(self.core, self.rule.all_strictly(self.neighbours)))
        groups = linked_groups(self.rule.labels, self.neighbours)
        grown = (point for group in groups if set(group) & set(self.core) for point in group)
        yield Slip("dbscan.grew-through-border", without(cluster_of(grown), self.core))


class NoisePoints(Step[Cluster]):
    """The points that are neither core nor border."""

    __slots__ = ("border", "core", "labels")
    form = Form.SET
    topic = "dbscan.noise"

    def __init__(self, labels: Cluster, core: Cluster, border: Cluster) -> None:
        self.labels, self.core, self.border = labels, core, border

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return without(self.labels, self.core, self.border)

    def slips(self) -> Iterator[Slip]:
        yield Slip("dbscan.border-as-noise", without(self.labels, self.core))


class Host(Choice[Label]):
    """The core point whose cluster a border point joins. Each cluster within reach offers one."""

    __slots__ = ("hosts", "point")
    form = Form.LABEL
    topic = "dbscan.host"

    def __init__(self, point: Label, hosts: Sequence[Label]) -> None:
        self.point, self.hosts = point, hosts

    def options(self) -> Sequence[Label]:
        return self.hosts

    def clashes(self, option: Label, goal: Goal) -> bool:
        return goal.path == "clusters" and any(
            self.point in each and option not in each for each in goal.value
        )


class DenseClusters(Step[Partition]):
    """Linked core points with their border points. Noise is in none of them."""

    __slots__ = ("clusters", "core", "neighbours", "rule")
    form = Form.PARTITION
    topic = "dbscan.clusters"

    def __init__(self, rule: Rule, neighbours: Neighbours, core: Cluster, clusters: Partition) -> None:
        self.rule, self.neighbours, self.core, self.clusters = rule, neighbours, core, clusters

    def compute(self, r: Rounding = EXACT) -> Partition:
        return self.clusters

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def rules_out(self, value: Partition) -> bool:
        # A tie only moves a border point from one cluster to another.
        return self._skeleton(value) != self._skeleton(self.clusters)

    def _skeleton(self, clusters: Partition) -> tuple[Partition, Cluster]:
        cores = by_first_member(set(each).intersection(self.core) for each in clusters)
        return cores, without(self.rule.labels, *clusters)

    def slips(self) -> Iterator[Slip]:
        cores, noise = self._skeleton(self.clusters)
        members = without(self.rule.labels, noise)
        yield Slip("dbscan.border-as-noise", cores)
        # Border points may pass a cluster on to any neighbour, or only to core points.
        to_core = {
            point: near if point in self.core else tuple(other for other in near if other in self.core)
            for point, near in self.neighbours.items()
        }
        for links in (self.neighbours, to_core):
            yield Slip("dbscan.grew-through-border", linked_groups(members, links))
        for extra in ([noise], [[point] for point in noise]):
            yield Slip("dbscan.noise-as-cluster", by_first_member([*self.clusters, *extra]))


class KDistance(Step[Num]):
    """The distance to the k-th nearest point. Unless `is_stated`, neither way of counting is a slip."""

    __slots__ = ("counts_self", "is_stated", "k", "labels", "point", "table")
    topic = "dbscan.k-distance"

    def __init__(
        self, labels: Cluster, table: PairTable, point: Label, k: int, counts_self: bool, is_stated: bool
    ) -> None:
        self.labels, self.table, self.point, self.k = labels, table, point, k
        self.counts_self, self.is_stated = counts_self, is_stated

    def nearest(self, counts_self: bool) -> list[Num]:
        others = (other for other in self.labels if counts_self or other != self.point)
        return nsmallest(self.k, [self.table[self.point, other] for other in others])

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.nearest(self.counts_self)[-1]

    def working(self) -> Formula:
        return formula("max({})", joined_by(", ", self.nearest(self.counts_self), MOST_DISTANCES_SHOWN))

    def slips(self) -> Iterator[Slip]:
        if self.is_stated and len(other_way := self.nearest(not self.counts_self)) == self.k:
            yield Slip(_miscounted(self.counts_self), other_way[-1])
