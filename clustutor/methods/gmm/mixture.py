"""Gaussians and their mixture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clustutor.data import Point
from clustutor.exact import ONE, PI, ZERO, Num, total
from clustutor.exact.matrix import Matrix, invert_positive_definite, quadratic_form
from clustutor.steps import EXACT, Rounding

MINUS_HALF = -ONE / 2


def diagonal(values: Sequence[Num]) -> Matrix:
    return tuple(
        tuple(value if a == b else ZERO for b in range(len(values))) for a, value in enumerate(values)
    )


def without_closed_form(value: Num) -> Num:
    """Closed forms multiply in length with every round, so only rationals stay exact."""
    return value if value.ratio is not None or not value.is_exact else value.carried()


class Gaussian:
    """Raises ArithmeticError unless the covariance is positive definite.

    Only one that `is_given` in the question keeps its densities' closed forms.
    """

    def __init__(self, mean: Point, covariance: Matrix, is_given: bool = False) -> None:
        inverted = invert_positive_definite(covariance)
        if inverted is None:
            raise ArithmeticError
        self.mean, self.covariance = mean, covariance
        self.inverse, self.determinant = inverted
        self._two_pi = PI * 2 if is_given else (PI * 2).carried()
        self._half = MINUS_HALF if is_given else MINUS_HALF.carried()
        self.peak = 1 / (self._two_pi ** len(mean) * self.determinant).sqrt()

    def gap(self, x: Point) -> Point:
        return tuple([a - b for a, b in zip(x, self.mean, strict=True)])

    def squared_distance(self, x: Point) -> Num:
        """(x − μ)ᵀ Σ⁻¹ (x − μ)"""
        return quadratic_form(self.inverse, self.gap(x))

    def density(self, x: Point, r: Rounding = EXACT) -> Num:
        if r is EXACT:
            return self.peak * (self.squared_distance(x) * self._half).exp()
        # By hand, one dimension needs no inverse: the squared gap is divided by the variance.
        if len(x) == 1:
            distance = r(self.gap(x)[0] ** 2) / self.covariance[0][0]
        else:
            distance = quadratic_form([[r(cell) for cell in row] for row in self.inverse], self.gap(x))
        scale = r((self._two_pi ** len(x)).sqrt()) * r(r(self.determinant).sqrt())
        return r(1 / r(scale)) * r(r(r(distance) * self._half).exp())


class Mixture(NamedTuple):
    weights: Sequence[Num]
    components: Sequence[Gaussian]

    def log_terms(self, x: Point) -> tuple[Num, list[Num]]:
        """Each π·f(x) as e^shift times a term, for a point so far away that all of them vanish."""
        exponents = [component.squared_distance(x) * MINUS_HALF for component in self.components]
        shift = max(each for each, weight in zip(exponents, self.weights, strict=True) if weight)
        return shift, [
            weight and weight * component.peak * (exponent - shift).exp()
            for weight, component, exponent in zip(self.weights, self.components, exponents, strict=True)
        ]

    def log_density(self, x: Point) -> Num:
        shift, terms = self.log_terms(x)
        return shift + total(terms).ln()
