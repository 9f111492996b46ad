"""The steps of DBSCAN. A slip that several of them offer gives the same result when it is made twice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from clustutor.authoring.steps.neighbours import KDistance, miscounted
from clustutor.authoring.steps.partitions import noise_as_clusters
from clustutor.data import Cluster, Label, Partition, by_first_member, cluster_of, without
from clustutor.methods.dbscan.graph import Neighbours, Rule, beside, linked_groups
from clustutor.steps import Choice, Form, Formula, Goal, Slip, Step, formula, joined_by, step
from clustutor.words import Message, first_message

MOST_DISTANCES_SHOWN = 8


def _recounted(rule: Rule, point: Label, near: Cluster) -> Cluster:
    """The neighbourhood by the other rule about the point itself."""
    return without(near, [point]) if rule.counts_self else cluster_of({*near, point})


@step("dbscan.neighbours", Form.SET, by="rule.measure")
class Neighbourhood(Step[Cluster]):
    """N(p) = {q : d(p, q) ≤ eps}"""

    rule: Rule
    point: Label

    def result(self) -> Cluster:
        return self.rule.within(self.point)

    def working(self) -> Formula | None:
        rule, point = self.rule, self.point
        nearest = sorted(without(rule.labels, [point]), key=lambda other: rule.remoteness(point, other))
        inside = len(without(rule.within(point), [point]))
        symbol, near, far = ("s", "≥", "<") if rule.by_similarity else ("d", "≤", ">")
        # The first point outside shows where the neighbourhood ends.
        gaps = [
            formula("{}({}, {}) = {} {} ε", symbol, point, other, rule.table[point, other], sign)
            for other, sign in zip(nearest, [near] * inside + [far], strict=False)
        ]
        return joined_by(", ", gaps, MOST_DISTANCES_SHOWN) if gaps else None

    def slips(self) -> Iterator[Slip]:
        near = self.rule.within(self.point)
        yield Slip(miscounted(self.rule.counts_self), _recounted(self.rule, self.point, near))
        yield Slip("dbscan.strict-eps", self.rule.strictly(self.point, near))
        if self.rule.by_similarity:
            yield Slip(
                "dbscan.similarity-as-distance", self.rule._replace(by_similarity=False).within(self.point)
            )


@step("dbscan.core", Form.SET)
class CorePoints(Step[Cluster]):
    """The points with at least min_pts neighbours."""

    rule: Rule
    neighbours: Neighbours

    def result(self) -> Cluster:
        return self.rule.core(self.neighbours)

    def working(self) -> Formula:
        sizes = (formula("|N({})| = {}", point, len(near)) for point, near in self.neighbours.items())
        return joined_by(", ", sizes, 2 * MOST_DISTANCES_SHOWN)

    def slips(self) -> Iterator[Slip]:
        rule = self.rule
        recounted = {point: _recounted(rule, point, near) for point, near in self.neighbours.items()}
        yield Slip(miscounted(rule.counts_self), rule.core(recounted))
        yield Slip("dbscan.strict-eps", rule.core(rule.all_strictly(self.neighbours)))


@step("dbscan.border", Form.SET)
class BorderPoints(Step[Cluster]):
    """The other points in the neighbourhood of a core point."""

    rule: Rule
    neighbours: Neighbours
    core: Cluster

    def result(self) -> Cluster:
        return beside(self.core, self.neighbours)

    def slips(self) -> Iterator[Slip]:
        yield Slip("dbscan.border-as-noise", ())
        yield Slip("dbscan.strict-eps", beside(self.core, self.rule.all_strictly(self.neighbours)))
        groups = linked_groups(self.rule.labels, self.neighbours)
        grown = (point for group in groups if set(group) & set(self.core) for point in group)
        yield Slip("dbscan.grew-through-border", without(cluster_of(grown), self.core))


@step("dbscan.host", Form.LABEL)
class Host(Choice[Label]):
    """The core point whose cluster a border point joins. Each cluster within reach offers one."""

    point: Label
    hosts: Sequence[Label]

    def options(self) -> Sequence[Label]:
        return self.hosts

    def clashes(self, option: Label, goal: Goal) -> bool:
        """The point's cluster must hold this host, and none of the others."""
        return goal.path == "clusters" and not any(
            self.point in each and set(each).intersection(self.hosts) == {option} for each in goal.value
        )


@step("dbscan.clusters", Form.PARTITION)
class DenseClusters(Step[Partition]):
    """Linked core points with their border points. Noise is in none of them."""

    rule: Rule
    neighbours: Neighbours
    core: Cluster
    groups: Partition  # of core points
    hosts: Mapping[Label, Label]

    def result(self) -> Partition:
        return by_first_member(
            [*group, *(point for point, host in self.hosts.items() if host in group)] for group in self.groups
        )

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def slips(self) -> Iterator[Slip]:
        noise = without(self.rule.labels, *self.compute())
        members = without(self.rule.labels, noise)
        yield Slip("dbscan.border-as-noise", self.groups)
        # Border points may pass a cluster on to any neighbour, or only to core points.
        to_core = {
            point: near if point in self.core else tuple(other for other in near if other in self.core)
            for point, near in self.neighbours.items()
        }
        for links in (self.neighbours, to_core):
            yield Slip("dbscan.grew-through-border", linked_groups(members, links))
        yield from noise_as_clusters(self.compute(), noise)


@step("dbscan.reachable", Form.YES_NO)
class Relation(Step[bool]):
    """Whether `end` is reachable from `start`, or connected to it. It is if `find` finds anything."""

    find: Callable[[Label, Label, Neighbours, Cluster], object]
    start: Label
    end: Label
    neighbours: Neighbours
    core: Cluster

    def result(self) -> bool:
        return bool(self.find(self.start, self.end, self.neighbours, self.core))

    def message(self, id: str) -> Message | None:
        return first_message(id, start=self.start, end=self.end)

    def slips(self) -> Iterator[Slip]:
        yield Slip("dbscan.reversed-reach", replace(self, start=self.end, end=self.start).result())
        passing_on = tuple(self.neighbours) if self.core else ()
        yield Slip("dbscan.grew-through-border", replace(self, core=passing_on).result())


class OpenKDistance(KDistance):
    """The problem does not say whether a point counts itself, so neither way is a mistake."""

    def slips(self) -> Iterator[Slip]:
        return iter(())
