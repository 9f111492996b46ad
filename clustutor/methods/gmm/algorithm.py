"""The M-step of a Gaussian mixture: each component's mean, and then its spread about that mean."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from clustutor.authoring import Outcome
from clustutor.authoring.alternating.em import Em, WeightedMean
from clustutor.authoring.alternating.shares import Shares, shortened
from clustutor.authoring.steps.centres import FixedPoint
from clustutor.data import Point
from clustutor.document.formula import subscript
from clustutor.exact import ZERO, Num, num, total
from clustutor.exact.matrix import Matrix
from clustutor.methods.gmm.gaussian import Gaussian
from clustutor.steps import EXACT, Formula, Known, Rounding, Slip, Slot, Step, Work, formula, step
from clustutor.steps.terms import Binding, Term, WorkedOut, average
from clustutor.words import say

# A spread below this share of the data's squared range is lost among the fifty digits carried.
VANISHING = num("1e-40")


@dataclass(frozen=True)
class Setup(Em[Gaussian]):
    stds: bool = False  # whether the question gives standard deviations
    covariance_type: str = "full"

    @property
    def dimensions(self) -> int:
        return len(next(iter(self.points.values()), ()))

    @property
    def spread(self) -> str:
        return "variances" if self.dimensions == 1 else "covariances"

    @property
    def parameters(self) -> Sequence[str]:
        return "weights", "means", self.spread

    def refit_components(
        self, work: Work, shares: Sequence[Shares], counts: Sequence[Num], old: Sequence[Gaussian]
    ) -> Sequence[Gaussian]:
        kept = (FixedPoint(component.mean) for component in old)
        means = work.by_cluster("means", kept if "means" in self.fixed else map(WeightedMean, shares, counts))
        steps: dict[Hashable, Step[Num]] = {}
        for j, mean in enumerate(means):
            cells = self.spread_steps(shares[j], counts[j], mean, old[j] if old else None)
            # A variance is keyed by its component, and an entry of a covariance by its row and column too.
            steps |= {(Slot(j), *at) if self.dimensions > 1 else Slot(j): cells[at] for at in cells}
        spreads, components = work.each(self.spread, steps), []
        for j, mean in enumerate(means):
            # A slip may give a matrix that no Gaussian has. Only the calculated one shows a collapse.
            component = self.fitted(j, mean, spreads) or self.fitted(j, mean, work.calculated(self.spread))
            if component is None:
                work.note("collapse", self.spread, say(f"gmm.collapse.{self.spread}", number=j + 1))
                return ()
            components.append(component)
        return components

    def spread_steps(
        self, shares: Shares, count: Num, mean: Point, old: Gaussian | None
    ) -> Mapping[tuple[int, int], Step[Num]]:
        """A step for each row and column of one component's matrix."""
        axes, old_mean = range(self.dimensions), old.mean if old else None
        cells = list(product(axes, axes))
        if old and self.spread in self.fixed:
            return {(a, b): Known(old.covariance[a][b]) for a, b in cells}
        if self.dimensions == 1:
            return {(0, 0): Covariance(shares, count, mean, (0, 0), old_mean).worded_as("gmm.variance")}
        upper = {(a, b): Covariance(shares, count, mean, (a, b), old_mean) for a, b in cells if a <= b}
        if self.covariance_type == "full":
            return {(a, b): upper[min(a, b), max(a, b)] for a, b in cells}
        diagonal: list[Step[Num]] = [upper[a, a] for a in axes]
        if self.covariance_type == "spherical":
            diagonal = [SphericalVariance([upper[a, a] for a in axes])] * self.dimensions
        return {(a, b): diagonal[a] if a == b else Known(ZERO) for a, b in cells}

    def matrix(self, j: int, spreads: Mapping[Hashable, Num]) -> Matrix:
        axes = range(self.dimensions)
        if self.dimensions == 1:
            return ((spreads[j],),)
        return tuple(tuple(spreads[j, a, b] for b in axes) for a in axes)

    def fitted(self, j: int, mean: Point, spreads: Mapping[Hashable, Num]) -> Gaussian | None:
        """None if it has collapsed: along some axis, given the others, it has no spread left."""
        try:
            component = Gaussian(mean, self.matrix(j, spreads))
        except ArithmeticError:
            return None
        for axis, column in enumerate(zip(*self.points.values(), strict=True)):
            if component.inverse.matrix[axis][axis] * (max(column) - min(column)) ** 2 * VANISHING > 1:
                return None
        return component


def gmm(work: Work, setup: Setup) -> Outcome:
    clusters, mixture = setup.run(work)
    if setup.rounds and not mixture.components:
        return Outcome(clusters, tuple(work.calculated("means").values()))
    return Outcome(clusters, tuple(component.mean for component in mixture.components) or None)


class WeightedGaps(Term):
    """Σ γ·(xₐ − μₐ)(x_b − μ_b). It is one term and not a tree, since each round has many long ones."""

    binding = Binding.SUM

    def __init__(self, shares: Shares, mean: Point, axes: tuple[int, int]) -> None:
        self.shares, self.mean, self.axes = shares, mean, axes

    def products(self, r: Rounding = EXACT) -> list[Num]:
        (a, b), points = self.axes, self.shares.points
        first = [x[a] - self.mean[a] for x in points]
        second = first if a == b else [x[b] - self.mean[b] for x in points]
        return [r(w * r(u * v)) for w, u, v in zip(self.shares.values, first, second, strict=True)]

    def value(self, r: Rounding = EXACT) -> Num:
        return total(self.products(r))

    def numbers(self) -> list[Num]:
        return [*self.shares.values, *self.mean]

    def written(self, tight: bool = False) -> Formula:
        def product(share: Num, x: Point) -> Formula:
            first, second = (formula("({}−{})", x[axis], self.mean[axis]) for axis in self.axes)
            return formula("{}·{}{}", share, first, "²" if self.axes[0] == self.axes[1] else second)

        shares = self.shares.values
        return shortened(list(map(product, shares, self.shares.points)), shares, self.products())


@step("gmm.covariance")
class Covariance(Step[Num]):
    shares: Shares
    count: Num
    mean: Point
    axes: tuple[int, int]
    old_mean: Point | None

    def formula(self) -> Term:
        return WeightedGaps(self.shares, self.mean, self.axes) / self.count

    def slips(self) -> Iterator[Slip]:
        shares, right = self.shares, self.compute()
        if self.old_mean is not None:
            about_old = WeightedGaps(shares, self.old_mean, self.axes)
            yield Slip("gmm.old-mean-in-variance", about_old.value() / self.count)
        yield Slip("gmm.divided-by-n", right * self.count / len(shares.points))
        if len(self.mean) == 1:
            yield Slip("gmm.variance-for-std", right.sqrt(), "gmm.std-as-variance")
        hard = WeightedGaps(shares.hard, WeightedMean(shares, self.count).of_hard_shares(), self.axes)
        yield Slip("gmm.hard-assignment", hard.value() / total(shares.hard.values))


@step("gmm.spherical")
class SphericalVariance(Step[Num]):
    axes: Sequence[Covariance]  # the variance along each

    def lead_up(self) -> Iterator[tuple[str, Term]]:
        return ((subscript("v", a), axis.formula()) for a, axis in enumerate(self.axes[:2]))

    def formula(self) -> Term:
        return average(WorkedOut(axis.formula()) for axis in self.axes)

    def slips(self) -> Iterator[Slip]:
        for slips in zip(*(axis.slips() for axis in self.axes), strict=True):
            yield slips[0]._replace(value=total(slip.value for slip in slips) / len(slips))
