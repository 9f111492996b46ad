"""Sharing the points out and refitting in turn, and the sums that are weighted by a cluster's shares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import mul

from clustutor.data import Label, Point, Points
from clustutor.document.formula import coordinates
from clustutor.document.inline import Inline
from clustutor.exact import ONE, ZERO, Num, greatest, total
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, formula, joined_by, step
from clustutor.steps.terms import Binding, Max, Operand, Sum, Term, Vector, term, terms

Rows = Mapping[Label, Sequence[Num]]  # for each point, a number for each cluster
MOST_PRODUCTS_SHOWN = 7
# Nobody copies out a term that is below this share of the largest.
NEGLIGIBLE = 1e-4
LARGEST_DENOMINATOR = 10**30


class Shares:
    """Cluster j's share of each point, from a row of shares for each."""

    def __init__(self, points: Sequence[Point], rows: Sequence[Sequence[Num]], j: int) -> None:
        self.points, self.rows, self.j = points, rows, j
        self.values = [row[j] for row in rows]

    @cached_property
    def hard(self) -> Shares:
        """As if each point belonged wholly to the cluster with its largest share."""
        winners = (greatest(dict(enumerate(row)))[0] for row in self.rows)
        return Shares(self.points, [[ONE if winner == self.j else ZERO] for winner in winners], 0)


def by_cluster(points: Points, shares: Rows, k: int) -> list[Shares]:
    rows = [[manageable(share) for share in shares[x]] for x in points]
    return [Shares(list(points.values()), rows, j) for j in range(k)]


def shortened(
    shown: Sequence[Inline], shares: Sequence[Num], values: Sequence[Num], most: int = MOST_PRODUCTS_SHOWN
) -> Formula:
    """A sum over the points, where `…` stands for two or more terms of negligible share and value."""
    sizes = [abs(float(value)) for value in values]
    least_share, least_size = NEGLIGIBLE * float(max(shares)), NEGLIGIBLE * max(sizes)
    kept = [
        text
        for text, share, size in zip(shown, shares, sizes, strict=True)
        if not 0 < float(share) < least_share or size > least_size
    ]
    is_cut = len(kept) <= min(most, len(shown) - 2)
    return joined_by(" + ", [*kept, "…"]) if is_cut else joined_by(" + ", shown, most)


class SumOfShares(Sum):
    def written(self, tight: bool = False) -> Formula:
        return shortened(self.numbers(), self.numbers(), self.numbers(), self.most)


class WeightedCentre(Vector):
    """(Σ w·x)/divisor, written with whole points."""

    def __init__(self, weights: Sequence[Operand], points: Sequence[Point], divisor: Operand) -> None:
        self.weights, self.points, self.divisor = terms(*weights), points, term(divisor)

    def value(self, r: Rounding = EXACT) -> Point:
        weights, divisor = [w.jotted(r) for w in self.weights], self.divisor.jotted(r)
        columns = zip(*self.points, strict=True)
        return tuple(total(map(r, map(mul, weights, column))) / divisor for column in columns)

    def numbers(self) -> list[Num]:
        return [number for part in (*self.weights, self.divisor) for number in part.numbers()]

    def working(self) -> Formula:
        weights = [w.value() for w in self.weights]
        shown = [
            formula("{}·{}", w.written(), coordinates(x))
            for w, x in zip(self.weights, self.points, strict=True)
        ]
        top = shortened(
            shown, weights, [w * max(map(abs, x)) for w, x in zip(weights, self.points, strict=True)]
        )
        return formula("({})/{}", top, self.divisor.bracketed(Binding.POWER, tight=False))


@step("gmm.likeliest", Form.SLOT)
class LargestShare(Choice[int]):
    shares: Sequence[Num]

    def options(self) -> Sequence[int]:
        return greatest(dict(enumerate(self.shares)))

    def formula(self) -> Term:
        return Max(self.shares)


def manageable(value: Num) -> Num:
    """Exact forms multiply in length with every round, so all but short fractions go on at fifty digits."""
    is_short = value.ratio is not None and value.ratio.denominator <= LARGEST_DENOMINATOR
    return value if is_short or not value.is_exact else value.carried()
