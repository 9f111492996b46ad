"""How each linkage measures from a newly merged cluster to another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from clustutor.authoring.steps.linkage import Across, on_other_scale, ward_distance
from clustutor.authoring.steps.metrics import SQUARED
from clustutor.authoring.steps.space import Space
from clustutor.data import PairTable, Point, Tree
from clustutor.exact import Num
from clustutor.methods.agglomerative.formulas import BetweenCentres, LanceWilliams, WeightedMean
from clustutor.steps import Slip
from clustutor.steps.terms import Max, Min, Term, Vector, average


class Member:
    """A cluster in the forest. `centre` is its centroid, or for median link its midpoint."""

    def __init__(self, tree: Tree, centre: Point) -> None:
        self.tree, self.centre, self.labels = tree, centre, tree.members
        self.size, self.order = len(tree.members), tree.members[0].order


class Merge(NamedTuple):
    """`gap` is the distance between the two halves."""

    left: Member
    right: Member
    merged: Member
    gap: Num


class Linkage:
    """`table` holds the points' pairs, and `scale` is Ward's."""

    name: ClassVar[str]
    # Whether a cluster's distances depend on the order in which it was built.
    has_history = False

    def __init__(self, space: Space, table: PairTable, scale: str = "") -> None:
        self.space, self.table, self.scale = space, table, scale
        self.similarities = space.data.kind == "similarities"
        self.symbol = "s" if self.similarities else "Δ" if scale == "sse-increase" else "d"

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        """The distance from the merged cluster to another, which was `a` and `b` from the two halves."""
        raise NotImplementedError

    def centre(self, left: Member, right: Member) -> Vector:
        """Empty where the linkage uses no centres."""
        return Vector(())

    def across(self, one: Member, other: Member) -> Across:
        return Across(self.table, one.labels, other.labels, self.similarities)

    def update_slips(self, merge: Merge, other: Member, a: Num, b: Num) -> Iterator[Slip]:
        yield from ()

    def height_slips(self, gap: Num) -> Iterator[Slip]:
        yield from ()


class Single(Linkage):
    name = "single"

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        return Max((a, b)) if self.similarities else Min((a, b))


class Complete(Linkage):
    name = "complete"

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        return Min((a, b)) if self.similarities else Max((a, b))


class Average(Linkage):
    name = "average"

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        return WeightedMean(merge.left.size, a, merge.right.size, b)

    def update_slips(self, merge: Merge, other: Member, a: Num, b: Num) -> Iterator[Slip]:
        yield Slip("agglomerative.average-of-averages", (a + b) / 2)


class Weighted(Linkage):
    name, has_history = "weighted", True

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        return average((a, b))


class CentreLinkage(Linkage):
    """It measures between centres. Without coordinates, the Lance–Williams formula gives the same."""

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        if self.space.points:
            return self.between(merge.merged, other)
        weights = self.weights(merge.left.size, merge.right.size, other.size)
        return LanceWilliams(weights, (a, b, merge.gap), on_squares=self.scale != "sse-increase")

    def centre(self, left: Member, right: Member) -> Vector:
        pairs = zip(left.centre, right.centre, strict=True)
        return Vector(WeightedMean(left.size, a, right.size, b) for a, b in pairs)

    def between(self, one: Member, other: Member) -> Term:
        return BetweenCentres(self.space.metric, one.centre, other.centre)

    def weights(self, m: int, n: int, o: int) -> tuple[int, int, int, int]:
        """Lance and Williams's α, β, γ and δ, for halves of m and n points and another cluster of o."""
        raise NotImplementedError


class Centroid(CentreLinkage):
    name = "centroid"

    def weights(self, m: int, n: int, o: int) -> tuple[int, int, int, int]:
        return m * (m + n), n * (m + n), m * n, (m + n) ** 2


class Median(CentreLinkage):
    name, has_history = "median", True

    def centre(self, left: Member, right: Member) -> Vector:
        return Vector(map(average, zip(left.centre, right.centre, strict=True)))

    def weights(self, m: int, n: int, o: int) -> tuple[int, int, int, int]:
        return 2, 2, 1, 4


class Ward(CentreLinkage):
    name = "ward"

    def between(self, one: Member, other: Member) -> Term:
        square = BetweenCentres(SQUARED, one.centre, other.centre)
        return ward_distance(one.size, other.size, square, self.scale)

    def weights(self, m: int, n: int, o: int) -> tuple[int, int, int, int]:
        return m + o, n + o, o, m + n + o

    def height_slips(self, gap: Num) -> Iterator[Slip]:
        yield Slip("agglomerative.ward-scale", on_other_scale(gap, self.scale))


LINKAGES = {kind.name: kind for kind in (Single, Complete, Average, Weighted, Centroid, Median, Ward)}
