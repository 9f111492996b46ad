"""Who lies in whose neighbourhood, and what can be reached from where."""

from collections.abc import Collection, Mapping
from operator import ge, le
from typing import NamedTuple

from clustutor.data import Cluster, Label, PairTable, Partition, cluster_of
from clustutor.exact import Num

Neighbours = Mapping[Label, Cluster]


class Rule(NamedTuple):
    """What makes a neighbour, and a core point."""

    labels: Cluster
    table: PairTable
    eps: Num
    min_pts: int
    counts_self: bool
    by_similarity: bool = False

    @property
    def measure(self) -> str:
        return "similar" if self.by_similarity else "near"

    def remoteness(self, point: Label, other: Label) -> Num:
        return -self.table[point, other] if self.by_similarity else self.table[point, other]

    def within(self, point: Label) -> Cluster:
        is_near = ge if self.by_similarity else le
        return tuple(
            other
            for other in self.labels
            if (self.counts_self if other == point else is_near(self.table[point, other], self.eps))
        )

    def strictly(self, point: Label, near: Cluster) -> Cluster:
        """The neighbourhood without the points at exactly eps."""
        return tuple(other for other in near if other == point or self.table[point, other] != self.eps)

    def all_strictly(self, neighbours: Neighbours) -> Neighbours:
        return {point: self.strictly(point, near) for point, near in neighbours.items()}

    def mirrored(self, neighbours: Neighbours) -> Neighbours:
        """Being neighbours is mutual, so a student's slip in one list holds for the other point too."""
        lists = {point: set(near) for point, near in neighbours.items()}
        for point, near in neighbours.items():
            for other in set(near).symmetric_difference(self.within(point)):
                (lists[other].add if other in near else lists[other].discard)(point)
        return {point: cluster_of(near) for point, near in lists.items()}

    def core(self, neighbours: Neighbours) -> Cluster:
        return tuple(point for point, near in neighbours.items() if len(near) >= self.min_pts)


def reached_from(start: Label, neighbours: Neighbours, core: Collection[Label]) -> dict[Label, Label]:
    """Each point that is density-reachable from `start`, in the order found, with the one that found it."""
    finder = {start: start} if start in core else {}
    queue = list(finder)
    for point in queue:
        for other in neighbours[point]:
            if other not in finder:
                finder[other] = point
                if other in core:
                    queue.append(other)
    return finder


def chain(start: Label, end: Label, neighbours: Neighbours, core: Collection[Label]) -> list[Label]:
    """A shortest chain of directly reachable points, or an empty one if there is none."""
    finder = reached_from(start, neighbours, core)
    path = [end] if end in finder else []
    while path and path[-1] != start:
        path.append(finder[path[-1]])
    return path[::-1]


def linked_groups(core: Cluster, neighbours: Neighbours) -> Partition:
    """The core points of each cluster, in the order in which the clusters grow."""
    free, groups = set(core), []
    for seed in core:
        if seed in free:
            groups.append(cluster_of(free.intersection(reached_from(seed, neighbours, free))))
            free.difference_update(groups[-1])
    return tuple(groups)


def beside(core: Collection[Label], neighbours: Neighbours) -> Cluster:
    """The other points in the neighbourhoods of these."""
    return cluster_of({other for point in core for other in neighbours[point]}.difference(core))


def reaches_directly(start: Label, end: Label, neighbours: Neighbours, core: Cluster) -> bool:
    return start in core and (end == start or end in neighbours[start])


def common_origin(start: Label, end: Label, neighbours: Neighbours, core: Cluster) -> Label | None:
    """A core point that reaches both, which makes them density-connected: `start`, or else one beside it."""
    origins = [start] if start in core else [point for point in core if start in neighbours[point]]
    return next((origin for origin in origins if end in reached_from(origin, neighbours, core)), None)
