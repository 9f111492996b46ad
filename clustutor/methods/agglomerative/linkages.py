"""How each linkage measures from a newly merged cluster to another."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.steps.linkage import cross_distances, linkage_slips
from clustutor.authoring.steps.metrics import (
    SquaredGaps,
    distance,
    distance_term,
    squared_distance,
)
from clustutor.authoring.steps.space import Space
from clustutor.data import PairTable, Point, Tree
from clustutor.exact import ZERO, Num, mean, num
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, Work, formula, joined_by
from clustutor.words import Refusal, say

CENTRE_LINKAGES = ("centroid", "median", "ward")
LINKAGES = ("single", "complete", "average", "weighted", *CENTRE_LINKAGES)
WARD_HEIGHTS = ("sse-increase", "scipy")
MOST_PAIRS_SHOWN = 6


class Member:
    """A cluster in the forest. `centre` is its centroid, or for median link its midpoint."""

    __slots__ = ("centre", "labels", "order", "size", "tree")

    def __init__(self, tree: Tree, centre: Point) -> None:
        self.tree, self.centre, self.labels = tree, centre, tree.members
        self.size, self.order = len(tree.members), tree.members[0].order


class Linkage:
    """`table` holds the points' pairs. `scale` is Ward's: one of WARD_HEIGHTS."""

    def __init__(self, name: str, space: Space, table: PairTable, scale: str) -> None:
        self.name, self.space, self.table, self.scale = name, space, table, scale
        self.similarities = space.data.kind == "similarities"
        self.by_centres = name in CENTRE_LINKAGES and bool(space.points)

    def first_gaps(self, work: Work, pairs: list[tuple[Member, Member]]) -> dict[tuple[Member, Member], Num]:
        """Between single points, every linkage is their distance; but Ward's is a rise in SSE."""
        labels = [(left.labels[0], right.labels[0]) for left, right in pairs]
        if self.name != "ward":
            return {pair: self.table[key] for pair, key in zip(pairs, labels, strict=True)}
        costs = {key: FirstCost(self, self.table[key]) for key in labels}
        return dict(zip(pairs, work.unseen("start").each("costs", costs).values(), strict=True))

    def merged(self, left: Member, right: Member, tree: Tree) -> Member:
        m, n = (1, 1) if self.name == "median" else (left.size, right.size)
        pairs = zip(left.centre, right.centre, strict=True) if self.by_centres else ()
        return Member(tree, tuple((a * m + b * n) / (m + n) for a, b in pairs))

    def update(
        self,
        left: Member,
        right: Member,
        merged: Member,
        other: Member,
        to_left: Num,
        to_right: Num,
        between: Num,
    ) -> Update:
        kind = ByCentres if self.by_centres else ByLanceWilliams if self.name in CENTRE_LINKAGES else Update
        return kind(self, left, right, merged, other, to_left, to_right, between)

    def slips(self, one: Member, other: Member) -> Iterator[Slip]:
        return linkage_slips(self.name, self.table, one.labels, other.labels, self.similarities)


class FirstCost(Step[Num]):
    """Ward's cost of merging two single points: d²/2, which on SciPy's scale is d."""

    __slots__ = ("gap", "linkage")
    topic = "agglomerative.update"

    def __init__(self, linkage: Linkage, gap: Num) -> None:
        self.linkage, self.gap = linkage, gap

    def compute(self, r: Rounding = EXACT) -> Num:
        square = self.gap if self.linkage.space.metric.name == "squared-euclidean" else self.gap**2
        return square.sqrt() if self.linkage.scale == "scipy" else square / 2


class Update(Step[Num]):
    """Single, complete, average or weighted link, from the distances to the two halves."""

    __slots__ = ("between", "left", "linkage", "merged", "other", "right", "to_left", "to_right")
    topic = "agglomerative.update"

    def __init__(
        self,
        linkage: Linkage,
        left: Member,
        right: Member,
        merged: Member,
        other: Member,
        to_left: Num,
        to_right: Num,
        between: Num,
    ) -> None:
        self.linkage, self.left, self.right, self.merged, self.other = linkage, left, right, merged, other
        self.to_left, self.to_right, self.between = to_left, to_right, between

    def _takes_least(self) -> bool:
        return (self.linkage.name == "single") != self.linkage.similarities

    def compute(self, r: Rounding = EXACT) -> Num:
        a, b, m, n = self.to_left, self.to_right, self.left.size, self.right.size
        if self.linkage.name in ("single", "complete"):
            return min(a, b) if self._takes_least() else max(a, b)
        if self.linkage.name == "weighted" or m == n:
            return (a + b) / 2
        return (a * m + b * n) / (m + n)

    def working(self) -> Formula:
        a, b, m, n = self.to_left, self.to_right, self.left.size, self.right.size
        if self.linkage.name in ("single", "complete"):
            return formula("min({}, {})" if self._takes_least() else "max({}, {})", a, b)
        if self.linkage.name == "weighted":
            return formula("({} + {})/2", a, b)
        if (m + n) * self.other.size <= MOST_PAIRS_SHOWN:
            across = cross_distances(self.linkage.table, self.merged.labels, self.other.labels)
            if mean(across) == self.compute(EXACT):
                return formula("({})/{}", joined_by(" + ", across), len(across))
        return formula("({}×{} + {}×{})/{}", m, a, n, b, m + n)

    def slips(self) -> Iterator[Slip]:
        if self.linkage.name == "average":
            yield Slip("agglomerative.average-of-averages", (self.to_left + self.to_right) / 2)
        yield from self.linkage.slips(self.merged, self.other)


class ByCentres(Update):
    """Centroid and median link are d(c, c′). Ward's rise in SSE is mn/(m + n) · d(c, c′)²."""

    __slots__ = ()

    def compute(self, r: Rounding = EXACT) -> Num:
        one, other = tuple(map(r, self.merged.centre)), tuple(map(r, self.other.centre))
        if self.linkage.name != "ward":
            try:
                return distance(self.linkage.space.metric, one, other, r)
            except ZeroDivisionError:
                raise Refusal(say("agglomerative.centre-without-direction")) from None
        m, n = self.merged.size, self.other.size
        rise = r(r.square(squared_distance(one, other, r))) * r(num(m * n, m + n))
        return (r(rise) * 2).sqrt() if self.linkage.scale == "scipy" else rise

    def working(self) -> Formula:
        one, other, m, n = self.merged.centre, self.other.centre, self.merged.size, self.other.size
        if self.linkage.name != "ward":
            return distance_term(self.linkage.space.metric, one, other).written()
        square = SquaredGaps(one, other).written()
        rise = formula(
            "({}×{})/({}+{}) × ({})" if len(one) > 1 else "({}×{})/({}+{}) × {}", m, n, m, n, square
        )
        return formula("√(2 × {})", rise) if self.linkage.scale == "scipy" else rise


class ByLanceWilliams(Update):
    """The same three from a matrix alone: (α·a + β·b − γ·d)/δ, on squared distances or on rises in SSE."""

    __slots__ = ()

    def _weights(self) -> tuple[int, int, int, int]:
        m, n, o = self.left.size, self.right.size, self.other.size
        if self.linkage.name == "ward":
            return m + o, n + o, o, m + n + o
        return (
            (2, 2, 1, 4) if self.linkage.name == "median" else (m * (m + n), n * (m + n), m * n, (m + n) ** 2)
        )

    def compute(self, r: Rounding = EXACT) -> Num:
        power = 1 if self.linkage.scale == "sse-increase" else 2
        a, b, d = (r(value**power) for value in (self.to_left, self.to_right, self.between))
        *weights, delta = self._weights()
        alpha, beta, gamma = (r(num(weight, delta)) for weight in weights)
        value = a * alpha + b * beta - d * gamma
        if value < ZERO:
            raise Refusal(say("agglomerative.not-euclidean"))
        return value if power == 1 else r(value).sqrt()

    def working(self) -> Formula:
        alpha, beta, gamma, delta = self._weights()
        operands = (alpha, self.to_left, beta, self.to_right, gamma, self.between, delta)
        if self.linkage.scale == "sse-increase":
            return formula("({}×{} + {}×{} − {}×{})/{}", *operands)
        return formula("√(({}×{}² + {}×{}² − {}×{}²)/{})", *operands)
