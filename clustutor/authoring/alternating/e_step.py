"""The E-step of any mixture: how much of each point belongs to each component."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.alternating.shares import Rows
from clustutor.data import Label
from clustutor.exact import ZERO, Num, num, total
from clustutor.exact.show import SMALLEST_EXPONENT
from clustutor.steps import Calculated, Known, Slip, Step, Work, step
from clustutor.steps.terms import Sum, Term, ln, term
from clustutor.steps.work import by_row
from clustutor.words import Refusal, say


class Density(Step[Num]):
    """One component's density at one point."""

    def logarithm(self) -> Num | None:
        """None where the density is truly 0. One that can be too small to hold overrides this."""
        return self.compute().ln() if self.compute() else None


class GivenDensity(Known, Density):
    """One that the question states."""


class Expectation(NamedTuple):
    responsibilities: Rows
    totals: Mapping[Label, Num]
    # ln p(x), where p(x) has been rounded to 0 or is too small to hold.
    vanished: Mapping[Label, Num]


def e_step(
    work: Work, weights: Sequence[Num], steps: Mapping[Label, Sequence[Density]], keys: Sequence[int]
) -> Expectation:
    """`keys` name the components on the sheet."""

    def table(name: str, rows: Mapping[Label, Sequence[Step[Num]]]) -> Rows:
        return by_row(work.each(name, {(x, j): row[j] for x, row in rows.items() for j in keys}))

    densities = table("densities", steps)
    weighted = table("weighted", {x: list(map(Weighted, weights, densities[x])) for x in steps})
    totals = work.each("total", {x: Calculated("gmm.total", Sum(weighted[x])) for x in steps})
    shares, vanished = {}, {}
    for x in steps:
        terms, whole = weighted[x], totals[x]
        if not whole:
            terms, vanished[x] = _rescaled(x, weights, steps[x])
            whole = total(terms)
        shares[x] = [Responsibility(densities[x], terms, whole, j) for j in keys]
    return Expectation(table("responsibilities", shares), totals, vanished)


def _rescaled(x: Label, weights: Sequence[Num], densities: Sequence[Density]) -> tuple[list[Num], Num]:
    """Each unrounded π·f over the largest, since only their ratios matter, and the logarithm of their sum."""
    logs = {
        j: weight.ln() + log
        for j, (weight, density) in enumerate(zip(weights, densities, strict=True))
        if weight and (log := density.logarithm()) is not None
    }
    if not logs:
        raise Refusal(say("gmm.impossible-point", point=x))
    largest = max(logs.values())
    ratios = [(logs[j] - largest).exp().simplified() if j in logs else ZERO for j in range(len(weights))]
    return ratios, largest + total(ratios).ln()


def is_too_small_to_write(density: Num) -> bool:
    return not density or density.digits.adjusted() < SMALLEST_EXPONENT


@step("gmm.weighted")
class Weighted(Step[Num]):
    weight: Num
    density: Num

    def formula(self) -> Term:
        return term(self.weight) * self.density

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.forgot-weights", self.density)


@step("gmm.responsibility")
class Responsibility(Step[Num]):
    densities: Sequence[Num]
    weighted: Sequence[Num]
    total: Num
    j: int

    def formula(self) -> Term:
        if not is_too_small_to_write(self.total) or not any(self.weighted):
            return term(self.weighted[self.j]) / self.total
        ratios = [each / max(self.weighted) for each in self.weighted]
        return term(ratios[self.j]) / Sum(ratios)

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.not-normalised", self.weighted[self.j])
        for other in (*self.weighted[self.j + 1 :], *self.weighted[: self.j]):
            yield Slip("gmm.other-component", other / self.total)
        yield Slip("gmm.forgot-weights", self.densities[self.j] / total(self.densities))


@step("gmm.log-likelihood")
class LogLikelihood(Step[Num]):
    final: Expectation
    earlier: Expectation | None  # from before the last M-step

    def formula(self) -> Term:
        totals, vanished = self.final.totals, self.final.vanished
        if any(map(is_too_small_to_write, totals.values())):
            return Sum(p.ln() if p else vanished[x] for x, p in totals.items())
        return Sum(map(ln, totals.values()))

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.log-base-ten", self.compute() / num(10).ln())
        if self.earlier and self.earlier.totals:
            yield Slip("gmm.old-parameters", LogLikelihood(self.earlier, None).compute())
