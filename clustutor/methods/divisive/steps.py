"""What both ways of splitting share: the two halves, and the clusters that remain."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from clustutor.data import Cluster, Partition, Tree, by_first_member, cluster_of
from clustutor.methods.agglomerative.steps import Cut
from clustutor.steps import Choice, Form, Goal, Slip, Work


def union(clusters: Partition) -> Cluster:
    return cluster_of(label for members in clusters for label in members)


class Stage(NamedTuple):
    """The clusters before a split, the prefix of its answers, and whether it shapes the final clusters."""

    clusters: Partition
    prefix: str
    binding: bool

    def splittable(self) -> list[Cluster]:
        return [members for members in self.clusters if len(members) > 1]

    def halves_in(self, value: Partition) -> Partition | None:
        """The two halves of one cluster. The clusters that stay whole may be listed beside them."""
        halves = tuple(members for members in by_first_member(value) if members not in self.clusters)
        return halves if len(halves) == 2 and union(halves) in self.clusters else None

    def wanted_halves(self, members: Cluster, goal: Goal) -> Partition | None:
        """How a sheet's tree, or its answer for this split, divides the cluster."""
        if isinstance(goal.value, Tree):
            node = next((node for node in goal.value.nodes() if node.members == members), None)
            return None if node is None else tuple(child.members for child in node.children)
        halves = self.halves_in(goal.value) if goal.path == f"{self.prefix}clusters" else None
        return halves if halves is not None and union(halves) == members else None

    def spares(self, members: Cluster, goal: Goal) -> bool:
        """Whether the goal needs this cluster to stay whole for now."""
        if goal.path == "clusters":
            return self.binding and members in goal.value
        return goal.path == f"{self.prefix}clusters" and self.wanted_halves(members, goal) is None


class Halves(Choice[Partition]):
    """The two clusters that a split makes."""

    __slots__ = ("is_valid", "known_slips", "stage", "valid")
    form = Form.PARTITION
    topic = "divisive.halves"

    def __init__(
        self,
        stage: Stage,
        valid: Sequence[Partition],
        is_valid: Callable[[Partition], bool],
        known_slips: Callable[[], Iterable[Slip]],
    ) -> None:
        self.stage, self.valid, self.is_valid, self.known_slips = stage, valid, is_valid, known_slips

    def options(self) -> Sequence[Partition]:
        return self.valid

    def unlisted(self, goal: Goal) -> Iterable[Partition]:
        wanted = (self.stage.wanted_halves(members, goal) for members in self.stage.splittable())
        pairs = (by_first_member(halves) for halves in wanted if halves and len(halves) == 2)
        return filter(self.is_valid, pairs)

    def slips(self) -> Iterable[Slip]:
        return self.known_slips()

    def adopt(self, value: Partition) -> Partition | None:
        return self.stage.halves_in(value)

    def clashes(self, option: Partition, goal: Goal) -> bool:
        whole = union(option)
        if goal.path == "clusters":
            cuts_through = (all(not set(half).isdisjoint(each) for half in option) for each in goal.value)
            return self.stage.binding and any(cuts_through)
        wanted = self.stage.wanted_halves(whole, goal)
        return self.stage.spares(whole, goal) if wanted is None else set(wanted) != set(option)

    def settle(self, work: Work) -> Partition:
        """Hands the step in. Halves that pass the test are right, however they are listed."""

        def refit(written: dict[Any, Any]) -> dict[Any, Halves]:
            halves = self.adopt(written.get((), ()))
            if halves is None or not self.is_valid(halves):
                return {(): self}
            return {
                (): type(self)(self.stage, [by_first_member(written[()])], self.is_valid, self.known_slips)
            }

        return self.adopt(work.each("clusters", {(): self}, refit=refit)[()]) or self.valid[0]


class Remaining(Cut):
    __slots__ = ()
    topic = "divisive.remaining"
