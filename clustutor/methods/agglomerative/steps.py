"""Choosing a merge, reading its height, and measuring from the new cluster."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from clustutor.authoring import Space
from clustutor.authoring.steps.linkage import on_other_scale
from clustutor.authoring.steps.metrics import EUCLIDEAN, distance
from clustutor.data import Cluster, Pair, Point, cluster_of
from clustutor.document.inline import Inline
from clustutor.document.values import group
from clustutor.exact import ZERO, Num, greatest, least
from clustutor.methods.agglomerative.linkages import CentreLinkage, Linkage, Member, Merge, Ward
from clustutor.steps import Choice, Form, Formula, Known, Slip, Step, step
from clustutor.steps.terms import Max, Min, Term, Vector, WorkedOut, average, term

MemberPair = tuple[Member, Member]  # the earlier first
MEANS = ("average", "weighted")
MOST_PAIRS_SHOWN = 6
MOST_NAMED = 6
# Nobody measures between longer rows by hand.
MOST_ROW_LENGTH = 20
# More than any honest rounding moves a height.
SLACK = 0.06


def _union(pair: Sequence[Member]) -> Cluster:
    return cluster_of(pair[0].labels + pair[1].labels)


@step("solving.known")
class GivenDistance(Known):
    space: Space
    pair: Pair

    def slips(self) -> Iterator[Slip]:
        labels, pairs = self.space.labels, self.space.data.pairs
        if len(labels) <= MOST_ROW_LENGTH:
            one, other = (tuple(pairs.get((a, b), ZERO) for b in labels) for a in self.pair)
            yield Slip("agglomerative.rows-as-points", distance(EUCLIDEAN, one, other))


class DistanceMatrix(Space):
    """One that a student, or a library call, may take for a table of coordinates."""

    @cached_property
    def steps(self) -> dict[Pair, Step[Num]]:
        pairs = combinations(self.labels, 2)
        return {pair: GivenDistance(self.data.pairs[pair], self, pair) for pair in pairs}


@step("agglomerative.update")
class FirstCost(Step[Num]):
    """Ward's distance of two points. It is worked `afresh` from them if their own distance was rounded."""

    ward: Ward
    one: Member
    other: Member
    gap: Num
    afresh: bool

    def formula(self) -> Term:
        return self._route(self.afresh and bool(self.one.centre))

    def other_route(self) -> Term | None:
        return self._route(not self.afresh) if self.one.centre else None

    def _route(self, afresh: bool) -> Term:
        return self.ward.between(self.one, self.other) if afresh else self.ward.between_points(self.gap)


@step("agglomerative.closest", Form.SET)
class ClosestPair(Choice[Cluster]):
    """The union of the two closest clusters. Tied pairs go by their earlier first member, then the later."""

    linkage: Linkage
    members: Sequence[Member]
    closest: Sequence[MemberPair]
    gaps: Mapping[MemberPair, Num]

    def options(self) -> Sequence[Cluster]:
        return list(map(_union, sorted(self.closest, key=lambda pair: (pair[0].order, pair[1].order))))

    def formula(self) -> Term:
        gaps = (WorkedOut(self.gaps[pair]) for pair in combinations(self.members, 2))
        return Max(gaps) if self.linkage.similarities else Min(gaps)

    def touched(self, union: Cluster) -> list[Member]:
        inside = set(union)
        return [member for member in self.members if not inside.isdisjoint(member.labels)]

    def adopt(self, value: Cluster) -> Cluster | None:
        touched = self.touched(value)
        return _union(touched) if len(touched) == 2 else None

    def is_wild(self, value: Cluster) -> bool:
        others = {pair: self.gaps[pair] for pair in combinations(self.members, 2) if pair not in self.closest}
        next_best = (greatest if self.linkage.similarities else least)(others) if others else []
        return all(self.adopt(value) != _union(pair) for pair in next_best)

    def slips(self) -> Iterator[Slip]:
        if self.linkage.name == "complete" or self.linkage.similarities:
            farthest = least if self.linkage.similarities else greatest
            for pair in farthest({pair: self.gaps[pair] for pair in combinations(self.members, 2)}):
                yield Slip("agglomerative.merged-farthest", _union(pair))


@step("agglomerative.height")
class MergeHeight(Step[Num]):
    """The linkage distance of the pair that merges."""

    linkage: Linkage
    left: Member
    right: Member
    gap: Num

    def formula(self) -> Term:
        return term(self.gap)

    def slips(self) -> Iterator[Slip]:
        name = self.linkage.name
        yield from self.linkage.across(self.left, self.right).slips(name)
        if name in MEANS:
            yield Slip("agglomerative.halved-height", self.gap / 2)
        if name == "ward":
            yield Slip("agglomerative.ward-scale", on_other_scale(self.gap, self.linkage.scale))

    def rules_out(self, value: Num) -> bool:
        """Single and complete link merge at some pair's distance, and the two means within their range."""
        pairs = [gap.approx for (a, b), gap in self.linkage.table.items() if a != b]
        slack = SLACK * max(map(abs, pairs))
        if self.linkage.name in ("single", "complete"):
            return all(abs(value.approx - gap) > min(slack, SLACK) for gap in pairs)
        return self.linkage.name in MEANS and not min(pairs) - slack <= value.approx <= max(pairs) + slack


@step("agglomerative.update", by="linkage.name")
class Update(Step[Num]):
    """The distance from a merged cluster to another, which was `a` and `b` from the two halves."""

    linkage: Linkage
    merge: Merge
    other: Member
    a: Num
    b: Num

    def formula(self) -> Term:
        return self.linkage.update(self.merge, self.other, self.a, self.b)

    def other_route(self) -> Term | None:
        return self.linkage.other_route(self.merge, self.other, self.a, self.b)

    def subjects(self) -> Sequence[Inline]:
        return group(self.merge.merged.labels, MOST_NAMED), group(self.other.labels, MOST_NAMED)

    def working(self) -> Formula | None:
        """Average link shows all its pairs while they are few."""
        merged, other = self.merge.merged, self.other
        if self.linkage.name == "average" and merged.size * other.size <= MOST_PAIRS_SHOWN:
            by_pairs = average(self.linkage.across(merged, other).values())
            if by_pairs.value() == self.compute():
                return by_pairs.working()
        return super().working()

    def slips(self) -> Iterator[Slip]:
        linkage = self.linkage
        if linkage.name == "average":
            yield Slip("agglomerative.average-of-averages", (self.a + self.b) / 2)
        if isinstance(linkage, CentreLinkage) and linkage.squares:
            unsquared = linkage.by_formula(self.merge, self.other, self.a, self.b, on_squares=False)
            yield Slip("agglomerative.unsquared-update", unsquared.value())
        yield from linkage.across(self.merge.merged, self.other).slips(linkage.name)


@step("agglomerative.centre", Form.POINT, by="linkage.name")
class NewCentre(Step[Point]):
    linkage: Linkage
    left: Member
    right: Member

    def formula(self) -> Vector:
        return self.linkage.centre(self.left, self.right)

    def slips(self) -> Iterator[Slip]:
        midpoint = tuple((a + b) / 2 for a, b in zip(self.left.centre, self.right.centre, strict=True))
        yield Slip("agglomerative.midpoint-for-centroid", midpoint)
