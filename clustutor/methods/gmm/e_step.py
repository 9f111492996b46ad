"""The E-step: how much of each point belongs to each component."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.data import Label, Point, Points
from clustutor.exact import Num, greatest, num, total
from clustutor.exact.matrix import quadratic_form
from clustutor.exact.show import SMALLEST_EXPONENT
from clustutor.methods.gmm.mixture import MINUS_HALF, Gaussian, Mixture, diagonal
from clustutor.steps import (
    EXACT,
    Choice,
    Form,
    Formula,
    Known,
    Rounding,
    Slip,
    Step,
    Work,
    formula,
    joined_by,
)
from clustutor.steps.terms import MOST_TERMS_SHOWN

Rows = Mapping[Label, Sequence[Num]]  # for each point, a number for each component


class Expectation(NamedTuple):
    responsibilities: Rows
    totals: Mapping[Label, Num]


def is_too_small_to_write(density: Num) -> bool:
    return not density or density.digits.adjusted() < SMALLEST_EXPONENT


def e_step(
    work: Work, points: Points, mixture: Mixture, keys: Sequence[int], known: Rows | None = None
) -> Expectation:
    """`keys` name the components on the sheet. `known` holds densities that the question gives."""
    labels = known or points

    def table(name: str, steps: Mapping[tuple[Label, int], Step[Num]]) -> Rows:
        cells = work.each(name, steps)
        return {x: [cells[x, j] for j in keys] for x in labels}

    def density(x: Label, j: int) -> Step[Num]:
        return Known(known[x][j]) if known else Density(mixture.components[j], points[x])

    densities = table("densities", {(x, j): density(x, j) for x in labels for j in keys})
    weighted = table(
        "weighted", {(x, j): Weighted(mixture.weights[j], densities[x][j]) for x in labels for j in keys}
    )
    totals = work.each("total", {x: Total(weighted[x]) for x in labels})
    shares: dict[tuple[Label, int], Step[Num]] = {}
    for x in labels:
        if totals[x]:
            shares |= {(x, j): Responsibility(densities[x], weighted[x], totals[x], j) for j in keys}
        else:
            # Rounding has left 0/0, but the ratio of the unrounded terms is still defined.
            terms = (
                [weight * value for weight, value in zip(mixture.weights, known[x], strict=True)]
                if known
                else mixture.log_terms(points[x])[1]
            )
            shares |= {(x, j): Responsibility(densities[x], terms, total(terms), j) for j in keys}
    return Expectation(table("responsibilities", shares), totals)


class Density(Step[Num]):
    """exp(−½ (x − μ)ᵀ Σ⁻¹ (x − μ)) / √((2π)ᵈ |Σ|)"""

    __slots__ = ("component", "x")
    topic = "gmm.density"

    def __init__(self, component: Gaussian, x: Point) -> None:
        self.component, self.x = component, x

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.component.density(self.x, r)

    def working(self) -> Formula:
        component, x = self.component, self.x
        if len(x) == 1:
            variance = component.determinant
            return formula("exp(−({}−{})²/(2·{}))/√(2π·{})", x[0], component.mean[0], variance, variance)
        scale = formula("(2π·√{})" if len(x) == 2 else f"√((2π)^{len(x)}·{{}})", component.determinant)
        return formula("exp(−{}/2)/{}", component.squared_distance(x), scale)

    def slips(self) -> Iterator[Slip]:
        component, x = self.component, self.x
        right, distance = component.density(x), component.squared_distance(x)
        variances = [row[a] for a, row in enumerate(component.covariance)]
        if component.covariance == diagonal(variances):
            for variant, wrong in (
                ("gmm.variance-as-std", [each * each for each in variances]),
                ("gmm.std-as-variance", [each.sqrt() for each in variances]),
            ):
                yield Slip(
                    "gmm.variance-for-std", Gaussian(component.mean, diagonal(wrong)).density(x), variant
                )
        yield Slip("gmm.variance-for-std", right / component.determinant.sqrt(), "gmm.unrooted-factor")
        yield Slip("gmm.dropped-constant", right * component.determinant.sqrt(), "gmm.without-spread")
        yield Slip("gmm.dropped-constant", component.peak * (-distance).exp(), "gmm.without-half")
        yield Slip("gmm.dropped-constant", right / component.peak, "gmm.without-factor")
        uninverted = quadratic_form(component.covariance, component.gap(x))
        yield Slip("gmm.covariance-not-inverted", component.peak * (uninverted * MINUS_HALF).exp())


class Weighted(Step[Num]):
    """π · f(x)"""

    __slots__ = ("density", "weight")
    topic = "gmm.weighted"

    def __init__(self, weight: Num, density: Num) -> None:
        self.weight, self.density = weight, density

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.weight * self.density

    def working(self) -> Formula:
        return formula("{} × {}", self.weight, self.density)

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.forgot-weights", self.density)


class Total(Step[Num]):
    """p(x) = Σ π · f(x)"""

    __slots__ = ("terms",)
    topic = "gmm.total"

    def __init__(self, terms: Sequence[Num]) -> None:
        self.terms = terms

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(self.terms)

    def working(self) -> Formula:
        return joined_by(" + ", self.terms, MOST_TERMS_SHOWN)


class Responsibility(Step[Num]):
    """γ = π · f(x) / p(x)"""

    __slots__ = ("densities", "j", "total", "weighted")
    topic = "gmm.responsibility"

    def __init__(self, densities: Sequence[Num], weighted: Sequence[Num], total: Num, j: int) -> None:
        self.densities, self.weighted, self.total, self.j = densities, weighted, total, j

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.weighted[self.j] / self.total

    def working(self) -> Formula:
        if not is_too_small_to_write(self.total):
            return formula("{}/{}", self.weighted[self.j], self.total)
        largest = max(self.weighted) or self.total
        ratios = [each / largest for each in self.weighted]
        return formula("{}/({})", ratios[self.j], joined_by(" + ", ratios, MOST_TERMS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.not-normalised", self.weighted[self.j])
        for other in (*self.weighted[self.j + 1 :], *self.weighted[: self.j]):
            yield Slip("gmm.other-component", other / self.total)
        yield Slip("gmm.forgot-weights", self.densities[self.j] / total(self.densities))


class Likeliest(Choice[int]):
    """The component with the largest responsibility."""

    __slots__ = ("responsibilities",)
    form = Form.SLOT
    topic = "gmm.likeliest"

    def __init__(self, responsibilities: Sequence[Num]) -> None:
        self.responsibilities = responsibilities

    def options(self) -> Sequence[int]:
        return greatest(dict(enumerate(self.responsibilities)))

    def working(self) -> Formula:
        return formula("max({})", joined_by(", ", self.responsibilities))


class LogLikelihood(Step[Num]):
    """Σ ln p(x). `earlier` holds the totals from before the last M-step, if there was one."""

    __slots__ = ("earlier", "mixture", "points", "totals")
    topic = "gmm.log-likelihood"

    def __init__(
        self, totals: Mapping[Label, Num], points: Points, mixture: Mixture, earlier: Mapping[Label, Num]
    ) -> None:
        self.totals, self.points, self.mixture, self.earlier = totals, points, mixture, earlier

    def _logarithms(self) -> list[Num]:
        return [p.ln() if p else self.mixture.log_density(self.points[x]) for x, p in self.totals.items()]

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(map(r, self._logarithms()))

    def working(self) -> Formula | None:
        if not any(map(is_too_small_to_write, self.totals.values())):
            return joined_by(" + ", (formula("ln({})", p) for p in self.totals.values()), MOST_TERMS_SHOWN)
        return joined_by(" + ", self._logarithms(), MOST_TERMS_SHOWN) if len(self.totals) > 1 else None

    def slips(self) -> Iterator[Slip]:
        right = total(self._logarithms())
        yield Slip("gmm.log-base-ten", right / num(10).ln())
        if self.earlier:
            yield Slip("gmm.old-parameters", total(p.ln() for p in self.earlier.values()))
