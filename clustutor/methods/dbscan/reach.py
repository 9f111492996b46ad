"""The three questions about a pair of points: directly reachable, reachable, connected."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.data import Cluster, Label
from clustutor.methods.dbscan.graph import Neighbours, chain, linked_groups, reached_from
from clustutor.steps import Form, Slip, Step, step
from clustutor.words import Message, first_message


@step("dbscan.reachable", Form.YES_NO)
class Relation(Step[bool]):
    """Whether `end` stands in some relation to `start`."""

    start: Label
    end: Label
    neighbours: Neighbours
    core: Cluster

    def holds(self, start: Label, end: Label, core: Cluster) -> bool:
        raise NotImplementedError

    def result(self) -> bool:
        return self.holds(self.start, self.end, self.core)

    def message(self, id: str) -> Message | None:
        return first_message(id, start=self.start, end=self.end)

    def slips(self) -> Iterator[Slip]:
        yield Slip("dbscan.reversed-reach", self.holds(self.end, self.start, self.core))
        passing_on = tuple(self.neighbours) if self.core else ()
        yield Slip("dbscan.grew-through-border", self.holds(self.start, self.end, passing_on))


@step("dbscan.directly-reachable")
class DirectlyReachable(Relation):
    """`start` is a core point, and `end` is within eps of it."""

    def holds(self, start: Label, end: Label, core: Cluster) -> bool:
        return start in core and (end == start or end in self.neighbours[start])


@step("dbscan.reachable")
class Reachable(Relation):
    """A chain of directly reachable points leads from `start` to `end`."""

    def holds(self, start: Label, end: Label, core: Cluster) -> bool:
        return end in reached_from(start, self.neighbours, core)


@step("dbscan.connected")
class Connected(Relation):
    """Both are reachable from one core point."""

    def holds(self, start: Label, end: Label, core: Cluster) -> bool:
        return self.origin(core) is not None

    def origin(self, core: Cluster) -> Label | None:
        """A core point that reaches both: the one nearest `start` along a chain."""
        for group in linked_groups(core, self.neighbours):
            if chain(group[0], self.end, self.neighbours, core):
                hosts = [point for point in group if self.start in self.neighbours[point]]
                if self.start in group or hosts:
                    return self.start if self.start in group else hosts[0]
        return None
