"""Memberships, the centroids that they weight, and the objective."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from clustutor.authoring.alternating.shares import (
    MOST_PRODUCTS_SHOWN,
    Shares,
    WeightedCentre,
    manageable,
)
from clustutor.authoring.steps.metrics import SquaredGaps
from clustutor.data import Point
from clustutor.exact import ONE, Num, total
from clustutor.steps import EXACT, Form, Rounding, Slip, Step, step
from clustutor.steps.terms import Dotted, Power, Sum, Term, Vector, WorkedOut, term
from clustutor.words import Message, first_message

Centroids = tuple[Point, ...]


def carried_on(centroids: Centroids) -> Centroids:
    return tuple(tuple(map(manageable, centroid)) for centroid in centroids)


class SharedPower(Power):
    """A fractional power is slow, and each stands in several places."""

    @cached_property
    def exact(self) -> Num:
        return super().value()

    def value(self, r: Rounding = EXACT) -> Num:
        return self.exact if r is EXACT else super().value(r)


class Pulls:
    """How strongly each centroid draws one point: (1/d²)^(1/(m−1))."""

    def __init__(self, squares: Sequence[Term], m: Num) -> None:
        self.squares, self.power = squares, 1 / (m - 1)
        self.terms = [SharedPower(1 / square, self.power) for square in squares]


class TwoDigits(WorkedOut):
    """A small result on the way, of which a student keeps at least two digits."""

    def jotted(self, r: Rounding) -> Num:
        value = self.value(r)
        two_digits = value.rounded(max(0, 1 - value.digits.adjusted()))
        return min(r(value), two_digits, key=lambda kept: abs(kept - value))


class Unrounded(Sum):
    def jotted(self, r: Rounding) -> Num:
        return self.value(r)


@step("fuzzy_cmeans.membership")
class Membership(Step[Num]):
    pulls: Pulls
    j: int

    def formula(self) -> Term:
        squares, j = self.pulls.squares, self.j
        is_on = [not square.value() for square in squares]
        if any(is_on):
            return term(1) / sum(is_on) if is_on[j] and sum(is_on) > 1 else term(int(is_on[j]))
        if self.pulls.power != 1:
            return self.pulls.terms[j] / Sum(self.pulls.terms)
        if len(squares) == 2:
            return squares[1 - j] / Sum(squares)
        return 1 / Sum(squares[j] / square for square in squares)

    def other_route(self) -> Term | None:
        """By reciprocals."""
        nearest = min(square.value() for square in self.pulls.squares)
        if not nearest or self.pulls.power != 1:
            return None
        reciprocals = [TwoDigits(1 / square) for square in self.pulls.squares]
        return reciprocals[self.j] / Unrounded(reciprocals)

    def message(self, id: str) -> Message | None:
        variant = "pair" if len(self.pulls.squares) == 2 else "two"
        return first_message(f"{id}.{variant}", id) if self.pulls.power == 1 else first_message(id)

    def slips(self) -> Iterator[Slip]:
        right = [pull.value() for pull in self.pulls.terms]
        yield Slip("fuzzy_cmeans.not-normalised", right[self.j])
        for mistake, pulls in (
            ("fuzzy_cmeans.inverted-ratio", [1 / pull for pull in right]),
            ("fuzzy_cmeans.wrong-power", [pull.sqrt() for pull in right]),
        ):
            yield Slip(mistake, pulls[self.j] / total(pulls))


@step("fuzzy_cmeans.centroid", Form.POINT)
class FuzzyCentroid(Step[Point]):
    shares: Shares
    m: Num

    @cached_property
    def weights(self) -> list[Term]:
        return [SharedPower(u, self.m) for u in self.shares.values]

    def formula(self) -> Vector:
        return WeightedCentre(self.weights, self.shares.points, Sum(self.weights, MOST_PRODUCTS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        shares = self.shares
        yield Slip("fuzzy_cmeans.not-raised", FuzzyCentroid(shares, ONE).compute())
        for divisor, variant in ((total(shares.values), "by-memberships"), (len(shares.points), "by-points")):
            wrong = WeightedCentre(self.weights, shares.points, divisor).value()
            yield Slip("fuzzy_cmeans.wrong-divisor", wrong, f"fuzzy_cmeans.{variant}")


@step("fuzzy_cmeans.objective")
class Objective(Step[Num]):
    shares: Sequence[Shares]
    m: Num
    centroids: Centroids
    old: Centroids

    def formula(self) -> Term:
        errors = (
            Dotted(term(u) ** self.m, WorkedOut(SquaredGaps(x, centroid)))
            for each, centroid in zip(self.shares, carried_on(self.centroids), strict=True)
            for u, x in zip(each.values, each.points, strict=True)
        )
        return Sum(errors, 2 * MOST_PRODUCTS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("fuzzy_cmeans.not-raised", Objective(self.shares, ONE, self.centroids, ()).compute())
        yield Slip("fuzzy_cmeans.old-centroids", Objective(self.shares, self.m, self.old, ()).compute())
