"""The M-step: each component refitted to its shares of the points."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from clustutor.data import Point
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.exact import ONE, ZERO, Num, greatest, num, total
from clustutor.steps import EXACT, Form, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN

MOST_PRODUCTS_SHOWN = 7
# Nobody copies out a term whose responsibility is below this share of the largest.
NEGLIGIBLE = 1e-4


class Shares:
    """Component j's responsibility for each point, from a row of responsibilities for each."""

    def __init__(self, points: Sequence[Point], rows: Sequence[Sequence[Num]], j: int) -> None:
        self.points, self.rows, self.j = points, rows, j
        self.values = [row[j] for row in rows]

    @cached_property
    def hard(self) -> Shares:
        """As if each point belonged wholly to its likeliest component."""
        winners = (greatest(dict(enumerate(row)))[0] for row in self.rows)
        return Shares(self.points, [[ONE if winner == self.j else ZERO] for winner in winners], 0)

    def written_sum(self, term: Callable[[Num, Point], Inline], most: int) -> Formula:
        """The sum of a term for each point, where `…` stands for those that are negligible."""
        least = NEGLIGIBLE * max(map(float, self.values))
        pairs = zip(self.values, self.points, strict=True)
        terms = [term(share, point) for share, point in pairs if not share or float(share) >= least]
        is_cut = len(terms) < len(self.values) and len(terms) <= most
        return joined_by(" + ", [*terms, "…"]) if is_cut else joined_by(" + ", terms, most)

    def first_moment(self, divisor: Num, r: Rounding = EXACT) -> Point:
        """Σ γ·x / divisor"""
        return tuple(
            total([r(share * x) for share, x in zip(self.values, column, strict=True)]) / divisor
            for column in zip(*self.points, strict=True)
        )


class Deviations:
    """The gaps x − μ along each axis, which every entry of a covariance needs."""

    def __init__(self, shares: Shares, mean: Point) -> None:
        self.shares, self.mean = shares, mean

    def along(self, axis: int) -> list[Num]:
        return [point[axis] - self.mean[axis] for point in self.shares.points]

    def second_moment(self, a: int, b: int, r: Rounding = EXACT) -> Num:
        """Σ γ·(xₐ − μₐ)(x_b − μ_b)"""
        first = self.along(a)
        terms = zip(self.shares.values, first, first if a == b else self.along(b), strict=True)
        return total([r(share * r(u * v)) for share, u, v in terms])


class Count(Step[Num]):
    """N = Σ γ"""

    __slots__ = ("shares",)
    topic = "gmm.count"

    def __init__(self, shares: Shares) -> None:
        self.shares = shares

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.shares.values)

    def working(self) -> Formula:
        return self.shares.written_sum(lambda share, _: share, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.hard-assignment", total(self.shares.hard.values))

    def adopt(self, value: Num) -> Num | None:
        return value if value > 0 else None


class Weight(Step[Num]):
    """π = N / n"""

    __slots__ = ("count", "shares")
    topic = "gmm.weight"

    def __init__(self, shares: Shares, count: Num) -> None:
        self.shares, self.count = shares, count

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.count / len(self.shares.points)

    def working(self) -> Formula:
        return formula("{}/{}", self.count, len(self.shares.points))

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.count-for-weight", self.count)
        yield Slip("gmm.hard-assignment", total(self.shares.hard.values) / len(self.shares.points))

    def adopt(self, value: Num) -> Num | None:
        return value if value > 0 else None


class WeightedMean(Step[Point]):
    """μ = Σ γ·x / N"""

    __slots__ = ("count", "shares")
    form = Form.POINT
    topic = "gmm.mean"

    def __init__(self, shares: Shares, count: Num) -> None:
        self.shares, self.count = shares, count

    def compute(self, r: Rounding = EXACT) -> Point:
        return self.shares.first_moment(self.count, r)

    def working(self) -> Formula:
        def term(share: Num, x: Point) -> Formula:
            return formula("{}·{}", share, coordinates(x))

        return formula("({})/{}", self.shares.written_sum(term, MOST_PRODUCTS_SHOWN), self.count)

    def slips(self) -> Iterator[Slip]:
        shares = self.shares
        yield Slip("gmm.divided-by-n", shares.first_moment(num(len(shares.points))))
        yield Slip("gmm.hard-assignment", shares.hard.first_moment(total(shares.hard.values)))


class Covariance(Step[Num]):
    """Σ γ·(xₐ − μₐ)(x_b − μ_b) / N about the new mean; a variance where the axes are the same."""

    __slots__ = ("_exact", "axes", "count", "deviations", "old_mean")
    topic = "gmm.covariance"

    def __init__(
        self, deviations: Deviations, count: Num, axes: tuple[int, int], old_mean: Point | None
    ) -> None:
        self.deviations, self.count, self.axes, self.old_mean = deviations, count, axes, old_mean
        self._exact: Num | None = None

    def compute(self, r: Rounding = EXACT) -> Num:
        if r is not EXACT:
            return self.deviations.second_moment(*self.axes, r) / self.count
        # One step serves both entries of a symmetric pair.
        if self._exact is None:
            self._exact = self.deviations.second_moment(*self.axes) / self.count
        return self._exact

    def working(self) -> Formula:
        (a, b), shares, mean = self.axes, self.deviations.shares, self.deviations.mean

        def term(share: Num, x: Point) -> Formula:
            if a == b:
                return formula("{}·({}−{})²", share, x[a], mean[a])
            return formula("{}·({}−{})({}−{})", share, x[a], mean[a], x[b], mean[b])

        return formula("({})/{}", shares.written_sum(term, MOST_PRODUCTS_SHOWN), self.count)

    def slips(self) -> Iterator[Slip]:
        (a, b), shares, right = self.axes, self.deviations.shares, self.compute(EXACT)
        if self.old_mean is not None:
            about_old = Deviations(shares, self.old_mean).second_moment(a, b)
            yield Slip("gmm.old-mean-in-variance", about_old / self.count)
        yield Slip("gmm.divided-by-n", right * self.count / len(shares.points))
        if len(self.deviations.mean) == 1:
            yield Slip("gmm.variance-for-std", right.sqrt(), "gmm.std-as-variance")
        size = total(shares.hard.values)
        hard = Deviations(shares.hard, shares.hard.first_moment(size))
        yield Slip("gmm.hard-assignment", hard.second_moment(a, b) / size)


class Variance(Covariance):
    __slots__ = ()
    topic = "gmm.variance"
