"""Merge the two closest clusters, measure from the new one, and repeat."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.space import Space
from clustutor.authoring.steps.trees import CopheneticCorrelation, WholeTree, cut_at, past_the_cut
from clustutor.data import Partition, Tree, by_first_member, joined
from clustutor.exact import Num, greatest, least
from clustutor.methods.agglomerative.linkages import WARD_HEIGHTS, Linkage, Member
from clustutor.methods.agglomerative.steps import ClosestPair, Cut, MergeHeight
from clustutor.steps import Also, Group, Work


class Setup(NamedTuple):
    space: Space
    linkage: str
    k: int | None = None
    height: Num | None = None
    ward_height: str | None = None


class Forest:
    """The clusters so far, and the linkage distance of each pair of them."""

    def __init__(
        self, linkage: Linkage, members: list[Member], gaps: dict[tuple[Member, Member], Num]
    ) -> None:
        self.linkage, self.members, self.gaps = linkage, members, gaps
        # Distances are never overwritten, so steps may look back at them.
        self.ever = dict(gaps)

    def clusters(self) -> Partition:
        return by_first_member(member.labels for member in self.members)

    def merge(self, work: Work, position: int, binding: bool) -> None:
        """One merge. `binding` says that it lies below the cut, so that it shapes the final clusters."""
        closest = (greatest if self.linkage.similarities else least)(self.gaps)
        choice = ClosestPair(self.linkage, tuple(self.members), closest, self.ever, binding)
        left, right = choice.pair(work.one("cluster", choice))
        height = work.one(
            "height",
            MergeHeight(self.linkage, left, right, self.gaps.pop((left, right))),
            Also("heights", position),
        )
        merged = self.linkage.merged(left, right, joined((left.tree, right.tree), height))
        others = [member for member in self.members if member is not left and member is not right]
        between = self.ever[left, right]
        steps = {
            Group(other.labels): self.linkage.update(
                left, right, merged, other, self._take(left, other), self._take(right, other), between
            )
            for other in others
        }
        for other, gap in zip(others, work.each("distances", steps).values(), strict=True):
            pair = (merged, other) if merged.order < other.order else (other, merged)
            self.gaps[pair] = self.ever[pair] = gap
        self.members = sorted([*others, merged], key=lambda member: member.order)

    def _take(self, one: Member, other: Member) -> Num:
        return self.gaps.pop((one, other) if one.order < other.order else (other, one))

    def whole_tree(self, work: Work) -> Tree:
        """The tree that further merges would make."""
        rest = Forest(self.linkage, self.members, dict(self.gaps))
        while len(rest.members) > 1:
            rest.merge(work.at(f"of_{len(rest.members)}"), 0, binding=False)
        return rest.members[0].tree


def agglomerate(work: Work, setup: Setup) -> Outcome:
    space = setup.space
    table = space.distances(work)
    scale = work.convention("ward_height", setup.ward_height, WARD_HEIGHTS) if setup.linkage == "ward" else ""
    linkage = Linkage(setup.linkage, space, table, scale)
    members = [Member(Tree((label,)), space.points.get(label, ())) for label in space.labels]
    forest = Forest(linkage, members, linkage.first_gaps(work, list(combinations(members, 2))))
    needs_tree = work.is_written("tree") or work.is_written("cophenetic_correlation")
    needs_history = needs_tree or setup.linkage in ("weighted", "median") or setup.height is not None
    for position in range(len(members) - (setup.k or 1)):
        work.checkpoint(
            frozenset(member.tree if needs_history else member.labels for member in forest.members)
        )
        forest.merge(work.at(f"merge_{position + 1}"), position, binding=setup.k is not None)

    whole_tree = past_the_cut(work, forest.whole_tree, needs_tree)
    tree = work.aside("tree", lambda: {(): WholeTree(whole_tree())})
    work.aside("cophenetic_correlation", lambda: _correlation(tree[()] if tree else whole_tree(), forest))
    if setup.height is not None:
        clusters = cut_at(forest.members[0].tree, setup.height, linkage.similarities)
        return Outcome(work.one("clusters", Cut(clusters, None)))
    return Outcome(work.one("clusters", Cut(forest.clusters(), setup.k)) if setup.k else None)


def _correlation(tree: Tree, forest: Forest) -> dict[tuple[()], CopheneticCorrelation]:
    """There is none when all merges have one height, or all pairs one distance."""
    gaps = {gap for (a, b), gap in forest.linkage.table.items() if a != b}
    varies = len({node.height for node in tree.nodes()}) > 1 and len(gaps) > 1
    return {(): CopheneticCorrelation(tree, forest.linkage.table)} if varies else {}
