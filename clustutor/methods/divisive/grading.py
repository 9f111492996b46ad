"""The halves of a split, as the marker needs them. Ties can be too many to search, so they are tested."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from clustutor.authoring.steps.partitions import cuts_through, union
from clustutor.data import Cluster, Partition, Tree, by_first_member
from clustutor.steps import Choice, Form, Goal, Work, step
from clustutor.steps.kinds import Steer


def needs_tree(work: Work) -> bool:
    return work.is_written("tree")


def shows_splits(work: Work, k: int) -> bool:
    return work.is_written("tree", *(f"split_{number}.clusters" for number in range(1, k)))


class Stage(NamedTuple):
    """The clusters before a split, the prefix of its answers, and whether it shapes the final clusters."""

    clusters: Partition
    prefix: str
    is_above_cut: bool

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
            return self.is_above_cut and members in goal.value
        return goal.path == f"{self.prefix}clusters" and self.wanted_halves(members, goal) is None

    def parts(self, members: Cluster, moved: Cluster, goal: Goal) -> bool:
        """Whether the goal has these points of the cluster in different halves, or move in another order."""
        if goal.path == f"{self.prefix}splinter":
            return tuple(goal.value[: len(moved)]) != moved
        halves = self.wanted_halves(members, goal)
        return halves is not None and not any(set(moved) <= set(half) for half in halves)


@step("divisive.halves", Form.PARTITION)
class Halves(Choice[Partition]):
    """The two clusters that a split makes."""

    stage: Stage
    listed: Sequence[Partition]

    def options(self) -> Sequence[Partition]:
        return self.listed

    def is_valid(self, halves: Partition) -> bool:
        return halves in self.listed

    def adopt(self, value: Partition) -> Partition | None:
        return self.stage.halves_in(value)

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        wanted = (self.stage.wanted_halves(each, goal) for goal in goals for each in self.stage.splittable())
        pairs = (by_first_member(halves) for halves in wanted if halves and len(halves) == 2)
        return Steer(unlisted=[halves for halves in pairs if self.is_valid(halves)])

    def clashes(self, option: Partition, goal: Goal) -> bool:
        if goal.path == "clusters":
            return self.stage.is_above_cut and cuts_through(option, goal.value)
        wanted = self.stage.wanted_halves(union(option), goal)
        return self.stage.spares(union(option), goal) if wanted is None else set(wanted) != set(option)

    def settle(self, work: Work) -> Partition:
        """Valid halves are right, with or without the other clusters beside them."""

        def if_valid(theirs: Partition) -> "Halves | None":
            is_valid = (halves := self.adopt(theirs)) and self.is_valid(halves)
            return replace(self, listed=[by_first_member(theirs)]) if is_valid else None

        return self.adopt(work.one("clusters", self, refit=if_valid)) or self.listed[0]
