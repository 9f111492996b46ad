"""A Gaussian, and its density at a point."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.alternating.e_step import Density
from clustutor.authoring.steps.metrics import QuadraticForm
from clustutor.data import Point
from clustutor.exact import Num
from clustutor.exact.matrix import GapForm, Matrix, diagonal, invert_positive_definite, quadratic_form
from clustutor.steps import EXACT, Rounding, Slip, step
from clustutor.steps.terms import Dotted, Pi, Quotient, Sqrt, Term, WorkedOut, exp, term


class Gaussian:
    """Raises ArithmeticError unless the covariance is positive definite.

    Only one that `is_given` in the question keeps its densities' closed forms.
    """

    def __init__(self, mean: Point, covariance: Matrix, is_given: bool = False) -> None:
        inverted = invert_positive_definite(covariance)
        if inverted is None:
            raise ArithmeticError
        self.mean, self.covariance, self.dimensions = mean, covariance, len(mean)
        self.inverse, self.determinant = GapForm(inverted[0]), inverted[1]
        self.scale = _scale(self.dimensions, self.determinant)
        self.peak = 1 / (self.scale.value() if is_given else self.scale.value().carried())

    @property
    def variances(self) -> Sequence[Num]:
        return [row[axis] for axis, row in enumerate(self.covariance)]

    def gap(self, x: Point) -> Point:
        return tuple([a - b for a, b in zip(x, self.mean, strict=True)])

    def exponent(self, x: Point) -> Term:
        if len(x) == 1:
            return -((term(x[0]) - self.mean[0]) ** 2) / Dotted(2, self.determinant)
        return -WorkedOut(QuadraticForm("Σ⁻¹", self.inverse, x, self.mean)) / 2

    def density(self, x: Point) -> GaussianDensity:
        return GaussianDensity(self, x)


def _scale(dimensions: int, determinant: Num) -> Term:
    """√((2π)ᵈ·|Σ|)"""
    two_pi = 2 * Pi()
    if dimensions == 2:
        return Dotted(two_pi, Sqrt(determinant))
    return Sqrt(Dotted(two_pi if dimensions == 1 else two_pi**dimensions, determinant))


class Bell(Quotient):
    """exp(…)/√(…). As by hand, the factor in front is worked out once, and serves every point."""

    def __init__(self, component: Gaussian, x: Point) -> None:
        super().__init__(exp(component.exponent(x)), component.scale)
        self.peak = component.peak

    def value(self, r: Rounding = EXACT) -> Num:
        fall, scale = self.parts
        return r(fall.value(r)) * (self.peak if r is EXACT else r(1 / r(scale.value(r))))


@step("gmm.density", by="component.dimensions")
class GaussianDensity(Density):
    component: Gaussian
    x: Point

    def formula(self) -> Term:
        return Bell(self.component, self.x)

    def adopt(self, value: Num) -> Num | None:
        return value if value > 0 else None

    def logarithm(self) -> Num:
        return self.component.peak.ln() + self.component.exponent(self.x).value()

    def slips(self) -> Iterator[Slip]:
        component, x, right = self.component, self.x, self.compute()
        if component.covariance == diagonal(component.variances):
            for variant, wrong in (
                ("gmm.variance-as-std", [each * each for each in component.variances]),
                ("gmm.std-as-variance", [each.sqrt() for each in component.variances]),
            ):
                other = Gaussian(component.mean, diagonal(wrong))
                yield Slip("gmm.variance-for-std", other.density(x).compute(), variant)
        fall, spread = right / component.peak, component.determinant.sqrt()
        yield Slip("gmm.variance-for-std", right / spread, "gmm.unrooted-factor")
        yield Slip("gmm.dropped-constant", right * spread, "gmm.without-spread")
        yield Slip("gmm.dropped-constant", right * fall, "gmm.without-half")
        yield Slip("gmm.dropped-constant", fall, "gmm.without-factor")
        uninverted = quadratic_form(component.covariance, component.gap(x))
        yield Slip("gmm.covariance-not-inverted", component.peak * (-uninverted / 2).exp())
