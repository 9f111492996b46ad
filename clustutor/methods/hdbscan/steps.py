"""The steps of HDBSCAN."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.k_distance import KDistance
from clustutor.authoring.steps.spanning import Edge
from clustutor.data import Cluster, Partition, by_first_member, without
from clustutor.exact import Num, total
from clustutor.methods.hdbscan.condensed import Candidate
from clustutor.steps import Choice, Form, Goal, Settled, Slip, Step, step
from clustutor.steps.terms import Max, Spaced, Sum, Term, term

MOST_TERMS_SHOWN = 5


@step("hdbscan.core-distance")
class CoreDistance(KDistance):
    """The radius that just holds MinPts points, the point itself among them."""


@step("hdbscan.mutual")
class MutualReachability(Step[Num]):
    cores: tuple[Num, Num]
    gap: Num

    def formula(self) -> Term:
        return Max((*self.cores, self.gap))

    def slips(self) -> Iterator[Slip]:
        yield Slip("hdbscan.plain-distance", self.gap)
        yield Slip("hdbscan.least-for-greatest", min(*self.cores, self.gap))


@step("hdbscan.height")
class EdgeHeight(Step[Num]):
    """The length of one edge of the spanning tree."""

    edge: Edge

    def formula(self) -> Term:
        return term(self.edge.length)

    def adopt(self, value: Num) -> Num | None:
        return value if value >= 0 else None


@step("hdbscan.stability")
class Stability(Step[Num]):
    """Σ (λ at which a point leaves − λ at the cluster's birth), with λ = 1/d."""

    birth: Num
    exits: Sequence[tuple[Num, Cluster]]

    def formula(self) -> Term:
        stays = (
            len(points) * Spaced(1 / term(height) - 1 / term(self.birth)) for height, points in self.exits
        )
        return Sum(stays, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        heights = [height for height, points in self.exits for _ in points]
        yield Slip("hdbscan.forgot-birth", total(1 / height for height in heights))
        yield Slip("hdbscan.distance-for-lambda", total(self.birth - height for height in heights))


@step("hdbscan.selection", Form.PARTITION)
class Selection(Choice[Partition]):
    """A cluster, or the best choice `below` it: whichever is more stable. None stands for infinity."""

    members: Cluster
    own: Num
    below: Partition
    theirs: Num | None

    def options(self) -> Sequence[Partition]:
        if self.theirs is None or self.theirs > self.own:
            return [self.below]
        return [(self.members,), self.below] if self.theirs == self.own else [(self.members,)]

    def clashes(self, option: Partition, goal: Goal) -> bool:
        return goal.path == "clusters" and option == self.below and self.members in goal.value


@step("hdbscan.clusters", Form.PARTITION)
class StableClusters(Settled[Partition]):
    """The selected clusters, each with all the points that it had at its birth."""

    candidates: Sequence[Candidate]

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def slips(self) -> Iterator[Slip]:
        root, *others = self.candidates
        yield Slip(
            "hdbscan.kept-leaves", by_first_member(each.members for each in others if not each.children)
        )
        lasting = (each.exits[-1][1] for each in others if each.members in self.value)
        yield Slip("hdbscan.fallen-as-noise", by_first_member(lasting))
        noise = without(root.members, *self.value)
        for extra in ([noise], [[point] for point in noise]):
            yield Slip("dbscan.noise-as-cluster", by_first_member([*self.value, *extra]))


@step("hdbscan.noise", Form.SET)
class Unclustered(Settled[Cluster]):
    """The points that are in no selected cluster."""
