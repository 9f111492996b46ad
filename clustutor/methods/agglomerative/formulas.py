"""The linkages' formulas. Each is worked out 19,900 times for 200 points, so it is one term, not a tree."""

from __future__ import annotations

from clustutor.authoring.steps.metrics import Metric, distance, distance_term
from clustutor.data import Point
from clustutor.exact import ZERO, Num, num
from clustutor.steps import EXACT, Formula, Rounding, formula
from clustutor.steps.terms import Binding, Term
from clustutor.words import Refusal, say


class WeightedMean(Term):
    """(m·a + n·b)/(m + n)"""

    binding = Binding.PRODUCT

    def __init__(self, m: int, a: Num, n: int, b: Num) -> None:
        self.m, self.a, self.n, self.b = m, a, n, b

    def value(self, r: Rounding = EXACT) -> Num:
        m, a, n, b = self.m, self.a, self.n, self.b
        return (a + b) / 2 if m == n else (a * m + b * n) / (m + n)

    def numbers(self) -> list[Num]:
        return [self.a, self.b]

    def written(self, tight: bool = False) -> Formula:
        return formula("({}×{} + {}×{})/{}", self.m, self.a, self.n, self.b, self.m + self.n)


class BetweenCentres(Term):
    """The distance between two centres, which a student may have rounded."""

    def __init__(self, metric: Metric, one: Point, other: Point) -> None:
        self.metric, self.one, self.other = metric, one, other

    def _in_full(self) -> Term:
        return distance_term(self.metric, self.one, self.other)

    def value(self, r: Rounding = EXACT) -> Num:
        try:
            if r is EXACT:
                return self._in_full().value()
            return distance(self.metric, tuple(map(r, self.one)), tuple(map(r, self.other)), r)
        except ZeroDivisionError:
            raise Refusal(say("agglomerative.centre-without-direction")) from None

    def numbers(self) -> list[Num]:
        return [*self.one, *self.other]

    def written(self, tight: bool = False) -> Formula:
        return self._in_full().written(tight)

    def bracketed(self, least: Binding, tight: bool = True) -> Formula:
        return self._in_full().bracketed(least, tight)


class LanceWilliams(Term):
    """(α·a + β·b − γ·d)/δ. With `on_squares`, the root of that for the squares of a, b and d."""

    def __init__(
        self, weights: tuple[int, int, int, int], gaps: tuple[Num, Num, Num], on_squares: bool
    ) -> None:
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
