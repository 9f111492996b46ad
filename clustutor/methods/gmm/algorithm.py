"""Expectation–maximisation: share the points out, refit each component, and repeat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.data import Partition, Point, Points
from clustutor.exact import Num, num
from clustutor.exact.matrix import Matrix
from clustutor.methods.gmm.e_step import Expectation, Likeliest, LogLikelihood, Rows, e_step
from clustutor.methods.gmm.m_step import Count, Covariance, Deviations, Shares, Variance, Weight, WeightedMean
from clustutor.methods.gmm.mixture import Gaussian, Mixture, without_closed_form
from clustutor.steps import EXACT, Also, Known, Slot, Step, Work
from clustutor.words import Refusal, say

# A spread below this share of the data's squared range is lost among the fifty digits carried.
VANISHING = num("1e-40")


class Setup(NamedTuple):
    """The start is `mixture`, or its weights with `densities`, or `responsibilities` alone."""

    points: Points
    k: int
    rounds: int
    mixture: Mixture = Mixture((), ())
    densities: Rows | None = None
    responsibilities: Rows | None = None
    stds: bool = False  # whether the question gives standard deviations

    @property
    def dimensions(self) -> int:
        return len(next(iter(self.points.values()), ()))

    @property
    def spread(self) -> str:
        return "variances" if self.dimensions == 1 else "covariances"


class Fit(NamedTuple):
    """An M-step's result: its steps by answer, and the mixture, unless a component has collapsed."""

    name: str
    steps: Mapping[str, Mapping[Any, Step[Any]]]
    means: tuple[Point, ...]
    mixture: Mixture | None


def gmm(work: Work, setup: Setup) -> Outcome:
    if not setup.rounds:
        # The question numbers the components, so they keep their places.
        expected = e_step(work, setup.points, setup.mixture, range(setup.k), setup.densities)
        return conclude(work, setup, setup.mixture, expected)
    slots = [Slot(j) for j in range(setup.k)]
    mixture, last = setup.mixture, None
    for number in range(1, setup.rounds + 1):
        now = work.at(f"round_{number}")
        if number == 1 and setup.responsibilities:
            given = setup.responsibilities
            now.each("responsibilities", {(x, j): Known(given[x][j]) for x in given for j in slots})
            expected = Expectation(given, {})
        else:
            expected = e_step(now, setup.points, mixture, slots, setup.densities if number == 1 else None)
        fit = m_step(work, setup, number, expected.responsibilities, mixture)
        last = fit or last
        if fit is None or fit.mixture is None:
            break
        mixture = fit.mixture
    if last is None:
        raise Refusal(say("gmm.nothing-to-fit"))
    for answer, steps in last.steps.items():
        work.each(answer, steps, Also(work.path(f"{last.name}.{answer}")))
    if last.mixture is None:
        return Outcome(hard_clusters(work, setup, expected.responsibilities), last.means)
    return conclude(work, setup, mixture, e_step(work, setup.points, mixture, slots), expected)


def m_step(outer: Work, setup: Setup, number: int, responsibilities: Rows, old: Mixture) -> Fit | None:
    """None if a component has no share of any point, so that it has no mean."""
    name, points = f"round_{number}", list(setup.points.values())
    work, steps = outer.at(name), dict[str, Mapping[Any, Step[Any]]]()

    def parameter(answer: str, cells: Mapping[Any, Step[Any]]) -> dict[Any, Any]:
        steps[answer] = cells
        return work.each(answer, cells, Also(outer.path(answer)) if number == setup.rounds else None)

    rows = [responsibilities[x] for x in setup.points]
    if number > 1 or setup.mixture.components:
        rows = [[without_closed_form(share) for share in row] for row in rows]
    shares = {Slot(j): Shares(points, rows, j) for j in range(setup.k)}
    counts = work.by_cluster("counts", map(Count, shares.values()))
    if not all(counts):
        work.note("collapse", "counts", say("gmm.collapse.empty", number=counts.index(num(0)) + 1))
        return None
    weights = parameter("weights", {j: Weight(shares[j], counts[j]) for j in shares})
    means = parameter("means", {j: WeightedMean(shares[j], counts[j]) for j in shares})
    cells: dict[Any, Step[Num]] = {}
    for j in shares:
        old_mean = old.components[j].mean if old.components else None
        cells |= spread_steps(j, Deviations(shares[j], means[j]), counts[j], old_mean)
    spreads = parameter(setup.spread, cells)

    components = []
    for j in shares:
        component = fitted(means[j], matrix_of(spreads, j, setup.dimensions), points)
        if component is None and (work.is_written(setup.spread) or outer.is_written(setup.spread)):
            # A student's matrix that no Gaussian can have is not carried.
            own = {key: step.compute(EXACT) for key, step in cells.items()}
            component = fitted(means[j], matrix_of(own, j, setup.dimensions), points)
        if component is None:
            work.note("collapse", setup.spread, say(f"gmm.collapse.{setup.spread}", number=j + 1))
            return Fit(name, steps, tuple(means.values()), None)
        components.append(component)
    return Fit(name, steps, tuple(means.values()), Mixture(tuple(weights.values()), components))


def spread_steps(j: Slot, deviations: Deviations, count: Num, old_mean: Point | None) -> dict[Any, Step[Num]]:
    """A variance is keyed by its component, and an entry of a covariance by component, row and column."""
    axes = range(len(deviations.mean))
    if len(axes) == 1:
        return {j: Variance(deviations, count, (0, 0), old_mean)}
    upper = {
        (a, b): Covariance(deviations, count, (a, b), old_mean)
        for a, b in combinations_with_replacement(axes, 2)
    }
    return {(j, a, b): upper[min(a, b), max(a, b)] for a in axes for b in axes}


def matrix_of(spreads: Mapping[Any, Num], j: int, dimensions: int) -> Matrix:
    if dimensions == 1:
        return ((spreads[j],),)
    return tuple(tuple(spreads[j, a, b] for b in range(dimensions)) for a in range(dimensions))


def fitted(mean: Point, covariance: Matrix, points: Sequence[Point]) -> Gaussian | None:
    """None if it has collapsed: along some axis, given the others, it has no spread left."""
    try:
        component = Gaussian(mean, covariance)
    except ArithmeticError:
        return None
    for axis, column in enumerate(zip(*points, strict=True)):
        if component.inverse[axis][axis] * (max(column) - min(column)) ** 2 * VANISHING > 1:
            return None
    return component


def hard_clusters(work: Work, setup: Setup, responsibilities: Rows) -> Partition:
    return work.assign("clusters", {x: Likeliest(row) for x, row in responsibilities.items()}, setup.k)


def conclude(
    work: Work, setup: Setup, mixture: Mixture, final: Expectation, earlier: Expectation | None = None
) -> Outcome:
    """The answers that follow from the last E-step."""

    def log_likelihood() -> dict[Any, Step[Num]]:
        if not mixture.components and not all(final.totals.values()):
            return {}
        return {(): LogLikelihood(final.totals, setup.points, mixture, earlier.totals if earlier else {})}

    work.aside("log_likelihood", log_likelihood)
    means = tuple(component.mean for component in mixture.components)
    return Outcome(hard_clusters(work, setup, final.responsibilities), means or None)
