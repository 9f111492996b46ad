"""Merge the two closest clusters, measure from the new one, and repeat."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from itertools import combinations, product

from clustutor.authoring import Distances, Given, Outcome, Settings, optional
from clustutor.authoring.settings import K, Number, OptionPerPart
from clustutor.authoring.steps.linkage import WARD_HEIGHT, WARD_SCALE
from clustutor.authoring.steps.metrics import Metric, similarity_term
from clustutor.authoring.steps.partitions import Clustering
from clustutor.authoring.steps.trees import Cut, cut_at, whole_tree
from clustutor.data import Pair, Point, Tree, cluster_of, joined
from clustutor.exact import Num, greatest, least
from clustutor.methods.agglomerative import grading, steps
from clustutor.methods.agglomerative.linkages import LINKAGES, CentreLinkage, Linkage, Member, Merge, Ward
from clustutor.steps import Calculated, Entry, Group, Settled, Step, Work

MOST_CLUSTERS_IN_A_MATRIX = 20


class Linkages(OptionPerPart):
    def read(self, given: Given) -> tuple[str, ...]:
        if self.name not in given:
            raise given.refusal(self.name, "agglomerative.needs-linkage")
        return super().read(given)


class Setup(Settings):
    space = Distances(similarities=True, one_point="agglomerative.one-point")
    linkages = Linkages("linkage", tuple(LINKAGES))
    k = optional(K)
    height = optional(Number("height", ("h", "T", "t"), excludes=("k",)))
    ward_height = WARD_SCALE

    def check(self, given: Given) -> None:
        self.linkage, self.similarities = LINKAGES[self.linkages[0]], given.data.kind == "similarities"
        if issubclass(self.linkage, CentreLinkage) and self.similarities:
            raise given.refusal("linkage", "agglomerative.needs-distances", linkage=self.linkage.name)
        if self.linkage is Ward and not self.space.metric.is_euclidean:
            raise given.refusal("metric", "agglomerative.ward-needs-euclidean")
        if given.data.kind == "distances":
            self.space = steps.DistanceMatrix(given.data)


def agglomerate(work: Work, setup: Setup) -> Outcome:
    forest = Forest(work, setup)
    for number in range(1, len(forest.members) - (setup.k or 1) + 1):
        forest.lookout.checkpoint(forest.members, forest.gaps)
        forest.merge(work.at(f"merge_{number}"))

    left = forest.members
    cophenetic(work, whole_tree(work, forest.finish, forest.lookout.needs_tree), forest.linkage)
    if setup.height is not None:
        return Outcome(work.one("clusters", Cut(cut_at(left[0].tree, setup.height, setup.similarities))))
    return Outcome(work.one("clusters", Cut(tuple(x.labels for x in left), k=setup.k)) if setup.k else None)


class Forest:
    """The clusters so far, and the linkage distance of each pair of them."""

    def __init__(self, work: Work, setup: Setup) -> None:
        """Between single points every linkage is their distance, but for Ward's, which is a rise in SSE."""
        space, table, is_ward = setup.space, setup.space.distances(work), setup.linkage is Ward
        scale = work.convention("ward_height", setup.ward_height, WARD_HEIGHT.options) if is_ward else ""
        self.linkage = setup.linkage(space, table, scale)
        self.rounds_centres = "working_decimals" in setup.given and isinstance(self.linkage, CentreLinkage)
        alone = {label: Member(Tree((label,)), space.points.get(label, ())) for label in space.labels}
        if isinstance(ward := self.linkage, Ward):
            costs = {
                (a, b): steps.FirstCost(ward, alone[a], alone[b], table[a, b], self.rounds_centres)
                for a, b in space.steps
            }
            table = work.unseen("start", is_rounded=True).each("costs", costs)
        self.members = list(alone.values())
        self.gaps = {(a, b): table[a.labels[0], b.labels[0]] for a, b in combinations(self.members, 2)}
        # Nothing is taken out of these, so that a step can look back at its own matrix.
        self.ever = dict(self.gaps)
        self.lookout = grading.Lookout(work, setup.linkage, setup.k, setup.given)

    def merge(self, work: Work) -> None:
        linkage = self.linkage
        closest = (greatest if linkage.similarities else least)(self.gaps)
        choice = grading.SteeredPair(linkage, self.members, closest, self.ever, self.lookout)
        left, right = choice.touched(work.one("cluster", choice))
        gap = self._take(left, right)
        height = work.one("height", steps.MergeHeight(linkage, left, right, gap))
        merged = Member(joined((left.tree, right.tree), height), self._centre(work, left, right))
        merge = Merge(left, right, merged, gap)
        others = [member for member in self.members if member is not left and member is not right]
        self.members = sorted([*others, merged], key=lambda member: member.order)
        so_far = Clustering(tuple(member.labels for member in self.members))
        work.on_demand("clusters", lambda: {(): so_far.worded_as("agglomerative.so-far")})
        updates = {
            _in_order(merged, x): steps.Update(linkage, merge, x, self._take(left, x), self._take(right, x))
            for x in others
        }
        row = work.each("distances", {Group(each.other.labels): each for each in updates.values()})
        self._enter(zip(updates, row.values(), strict=True))
        if len(self.members) <= MOST_CLUSTERS_IN_A_MATRIX:
            self._whole_matrix(work, updates)

    def finish(self, work: Work) -> Tree:
        while len(self.members) > 1:
            self.merge(work.at(f"of_{len(self.members)}"))
        return self.members[0].tree

    def _centre(self, work: Work, left: Member, right: Member) -> Point:
        if not left.centre:
            return ()
        centre = steps.NewCentre(self.linkage, left, right)
        if self.rounds_centres:
            return work.one("centroid", centre)
        return work.alternative("centroid", lambda: {(): centre}).get(()) or centre.compute()

    def _whole_matrix(self, work: Work, updates: Mapping[steps.MemberPair, steps.Update]) -> None:
        """Some exams have the whole matrix written out again, and not only its new row."""
        members, gaps = self.members, dict(self.gaps)

        def entry(pair: steps.MemberPair) -> Step[Num]:
            """One of the new row has its working, unless that row has a slip."""
            update = updates.get(pair)
            step = copy(update) if update and update.compute() == gaps[pair] else Settled(gaps[pair])
            return step.worded_as("agglomerative.matrix")

        def entries() -> dict[tuple[Group, Group], Step[Num]]:
            return {(Group(a.labels), Group(b.labels)): entry((a, b)) for a, b in combinations(members, 2)}

        if matrix := work.alternative("matrix", entries, pairs=True, diagonal=self.linkage.to_itself):
            self._enter(zip(combinations(members, 2), matrix.values(), strict=True))

    def _enter(self, gaps: Iterable[tuple[steps.MemberPair, Num]]) -> None:
        for pair, gap in gaps:
            self.gaps[pair] = self.ever[pair] = gap

    def _take(self, one: Member, other: Member) -> Num:
        return self.gaps.pop(_in_order(one, other))


def _in_order(one: Member, other: Member) -> steps.MemberPair:
    return (one, other) if one.order < other.order else (other, one)


def cophenetic(work: Work, tree: Entry, linkage: Linkage) -> None:
    """The height at which each pair first shares a cluster, and how well those keep the pairs' distances."""

    def meetings() -> dict[Pair, Settled[Num]]:
        heights = {
            cluster_of(pair): Settled(node.height).worded_as("agglomerative.meeting")
            for node in tree.value.nodes()
            for left, right in combinations(node.children, 2)
            for pair in product(left.members, right.members)
        }
        return {pair: heights[pair] for pair in combinations(tree.value.members, 2)}

    met = work.on_demand("cophenetic", meetings, pairs=True, diagonal=linkage.to_itself)

    def correlation() -> dict[tuple[()], Calculated]:
        """There is none when all merges have one height, or all pairs one distance."""
        distances, heights = tuple(linkage.table[pair] for pair in met.values), tuple(met.values.values())
        if len(set(heights)) == 1 or len(set(distances)) == 1:
            return {}
        pearson = similarity_term(Metric("correlation"), distances, heights)
        return {(): Calculated("agglomerative.correlation", pearson)}

    work.on_demand("cophenetic_correlation", correlation)
