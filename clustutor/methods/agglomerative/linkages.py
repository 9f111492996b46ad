"""How each linkage measures from a newly merged cluster to another."""

from typing import Any, ClassVar, NamedTuple

from clustutor.authoring import Space
from clustutor.authoring.steps.linkage import Across, WardDistance
from clustutor.authoring.steps.metrics import SQUARED, Metric, distance, distance_term
from clustutor.data import PairTable, Point, Tree
from clustutor.exact import ONE, ZERO, Num, num
from clustutor.exact.number import weighted_mean
from clustutor.steps import EXACT, Formula, Rounding, formula
from clustutor.steps.terms import Binding, Max, Min, Spaced, Sqrt, Term, Vector, average, term
from clustutor.words import Refusal, say

# Lance and Williams's α, β, γ and δ. The search over ties has arrays in place of ints.
Weights = tuple[Any, Any, Any, Any]


class WeightedMean(Term):
    """(m·a + n·b)/(m + n). It is worked out 19,900 times for 200 points, so it is one term, not a tree."""

    binding = Binding.PRODUCT

    def __init__(self, m: int, a: Num, n: int, b: Num) -> None:
        self.m, self.a, self.n, self.b = m, a, n, b

    def value(self, r: Rounding = EXACT) -> Num:
        return weighted_mean(self.m, self.a, self.n, self.b)

    def numbers(self) -> list[Num]:
        return [self.a, self.b]

    def written(self, tight: bool = False) -> Formula:
        return formula("({}×{} + {}×{})/{}", self.m, self.a, self.n, self.b, self.m + self.n)


class BetweenCentres(Spaced):
    """The distance between two centres, which a student may have rounded."""

    def __init__(self, metric: Metric, one: Point, other: Point) -> None:
        super().__init__(distance_term(metric, one, other))
        self.metric, self.centres = metric, (one, other)

    def value(self, r: Rounding = EXACT) -> Num:
        try:
            if r is EXACT:
                return self.inside.value()
            one, other = (tuple(map(r.aside, centre)) for centre in self.centres)
            return distance(self.metric, one, other, r)
        except ZeroDivisionError:
            raise Refusal(say("agglomerative.centre-without-direction")) from None


class LanceWilliams(Term):
    """(α·a + β·b − γ·d)/δ. With `on_squares`, the root of that for the squares of a, b and d."""

    def __init__(self, weights: Weights, gaps: tuple[Num, Num, Num], on_squares: bool) -> None:
        self.weights, self.gaps, self.on_squares = weights, gaps, on_squares

    def value(self, r: Rounding = EXACT) -> Num:
        a, b, d = (r(gap**2 if self.on_squares else gap) for gap in self.gaps)
        *weights, delta = self.weights
        alpha, beta, gamma = (r(num(weight, delta)) for weight in weights)
        value = a * alpha + b * beta - d * gamma
        if value < ZERO:
            raise Refusal(say("agglomerative.not-euclidean"))
        return r(value).sqrt() if self.on_squares else value

    def numbers(self) -> list[Num]:
        return list(self.gaps)

    def written(self, tight: bool = False) -> Formula:
        (alpha, beta, gamma, delta), (a, b, d) = self.weights, self.gaps
        pattern = "√(({}×{}² + {}×{}² − {}×{}²)/{})" if self.on_squares else "({}×{} + {}×{} − {}×{})/{}"
        return formula(pattern, alpha, a, beta, b, gamma, d, delta)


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
    # Whether a merge never brings two clusters closer, so that tied merges may come in any order.
    merges_commute = True
    # Whether each new distance follows from three old ones, and whether those must first be squared.
    has_formula, squares = True, False

    def __init__(self, space: Space, table: PairTable, scale: str = "") -> None:
        self.space, self.table, self.scale = space, table, scale
        self.similarities = space.data.kind == "similarities"
        self.to_itself = ONE if self.similarities else ZERO
        self.symbol = "s" if self.similarities else "Δ" if scale == "sse-increase" else "d"

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        """The distance from the merged cluster to another, which was `a` and `b` from the two halves."""
        raise NotImplementedError

    def other_route(self, merge: Merge, other: Member, a: Num, b: Num) -> Term | None:
        """The same distance afresh from the points' pairs, where the linkage is defined by those."""
        return self.across(merge.merged, other).links().get(self.name)

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        """For halves of m and n points, and another cluster of o."""
        raise NotImplementedError

    def centre(self, left: Member, right: Member) -> Vector:
        pairs = zip(left.centre, right.centre, strict=True)
        if left.size == right.size or isinstance(self, Median):
            return Vector(map(average, pairs))
        return Vector(WeightedMean(left.size, a, right.size, b) for a, b in pairs)

    def across(self, one: Member, other: Member) -> Across:
        return Across(self.table, one.labels, other.labels, self.similarities)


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

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        return m, n, 0, m + n


class Weighted(Linkage):
    name, has_history, merges_commute = "weighted", True, False

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        return average((a, b))

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        return 1, 1, 0, 2


class CentreLinkage(Linkage):
    """It measures between centres. Where distances are Euclidean, Lance and Williams's formula does too."""

    merges_commute = False

    def __init__(self, space: Space, table: PairTable, scale: str = "") -> None:
        super().__init__(space, table, scale)
        self.has_formula = space.metric.is_euclidean
        self.squares = scale == "scipy" if scale else space.metric != SQUARED

    def update(self, merge: Merge, other: Member, a: Num, b: Num) -> Term:
        if self.space.points:
            return self.between(merge.merged, other)
        return self.by_formula(merge, other, a, b, self.squares)

    def other_route(self, merge: Merge, other: Member, a: Num, b: Num) -> Term | None:
        has_both = self.space.points and self.has_formula
        return self.by_formula(merge, other, a, b, self.squares) if has_both else None

    def by_formula(self, merge: Merge, other: Member, a: Num, b: Num, on_squares: bool) -> Term:
        weights = self.weights(merge.left.size, merge.right.size, other.size)
        return LanceWilliams(weights, (a, b, merge.gap), on_squares)

    def between(self, one: Member, other: Member) -> Term:
        return BetweenCentres(self.space.metric, one.centre, other.centre)


class Centroid(CentreLinkage):
    name = "centroid"

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        return m * (m + n), n * (m + n), m * n, (m + n) ** 2


class Median(CentreLinkage):
    name, has_history = "median", True

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        return 2, 2, 1, 4


class Ward(CentreLinkage):
    name, merges_commute = "ward", True

    def between_points(self, gap: Num) -> Term:
        """d²/2, which on SciPy's scale is d."""
        is_squared = self.space.metric == SQUARED
        if self.scale == "scipy":
            return Sqrt(gap) if is_squared else term(gap)
        return (term(gap) if is_squared else term(gap) ** 2) / 2

    def between(self, one: Member, other: Member) -> Term:
        square = BetweenCentres(SQUARED, one.centre, other.centre)
        return WardDistance(one.size, other.size, square, self.scale)

    def weights(self, m: Any, n: Any, o: Any) -> Weights:
        return m + o, n + o, o, m + n + o


LINKAGES = {kind.name: kind for kind in (Single, Complete, Average, Weighted, Centroid, Median, Ward)}
