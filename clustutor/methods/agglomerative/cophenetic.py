"""The heights at which pairs first meet, and how well those keep the pairs' distances."""

from __future__ import annotations

from itertools import combinations, product

from clustutor.authoring.steps.metrics import Metric, similarity_term
from clustutor.data import Pair, Point, Tree
from clustutor.exact import Num
from clustutor.methods.agglomerative.linkages import Linkage
from clustutor.steps import Entry, Settled, Step, Work, step
from clustutor.steps.terms import Term


@step("agglomerative.meeting")
class MeetingHeight(Settled[Num]):
    """A pair's cophenetic distance."""


@step("agglomerative.correlation")
class CopheneticCorrelation(Step[Num]):
    """Pearson's r between the pairs' distances and the heights at which they first meet."""

    distances: Point
    heights: Point

    def formula(self) -> Term:
        return similarity_term(Metric("correlation"), self.distances, self.heights)


def meeting_heights(tree: Tree) -> dict[Pair, Num]:
    """The height at which each pair first shares a cluster, the earlier point first."""
    heights = {
        frozenset(pair): node.height
        for node in tree.nodes()
        for left, right in combinations(node.children, 2)
        for pair in product(left.members, right.members)
        if node.height is not None
    }
    return {pair: heights[frozenset(pair)] for pair in combinations(tree.members, 2)}


def cophenetic(work: Work, tree: Entry, linkage: Linkage) -> None:
    def meetings() -> dict[Pair, MeetingHeight]:
        return {pair: MeetingHeight(height) for pair, height in meeting_heights(tree.value).items()}

    met = work.on_demand("cophenetic", meetings, pairs=True, diagonal=linkage.to_itself)

    def correlation() -> dict[tuple[()], CopheneticCorrelation]:
        """There is none when all merges have one height, or all pairs one distance."""
        distances, heights = tuple(linkage.table[pair] for pair in met.values), tuple(met.values.values())
        varies = len(set(heights)) > 1 and len(set(distances)) > 1
        return {(): CopheneticCorrelation(distances, heights)} if varies else {}

    work.on_demand("cophenetic_correlation", correlation)
