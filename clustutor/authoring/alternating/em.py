"""Expectation–maximisation for any kind of component."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from clustutor.authoring.alternating.e_step import Density, Expectation, GivenDensity, LogLikelihood, e_step
from clustutor.authoring.alternating.shares import (
    LargestShare,
    Rows,
    Shares,
    SumOfShares,
    WeightedCentre,
    by_cluster,
    manageable,
)
from clustutor.data import Partition, Point, Points
from clustutor.exact import ZERO, Num, num, total
from clustutor.steps import Answer, Form, Known, Range, Slip, Slot, Step, Work, step
from clustutor.steps.terms import Term, Vector, term
from clustutor.words import Refusal, say

EM_MISTAKES = tuple(
    f"gmm.{id}"
    for id in (
        *("not-normalised", "forgot-weights", "other-component", "divided-by-n", "hard-assignment"),
        *("count-for-weight", "log-base-ten", "old-parameters"),
    )
)


def by_component(name: str, symbols: tuple[str, ...], possible: Range = Range.ANY) -> Answer:
    return Answer(name, symbols, possible, numbered="component")


def parameter(name: str, symbols: tuple[str, ...], possible: Range = Range.ANY) -> Answer:
    return by_component(name, symbols, possible)._replace(same_as=f"round_last.{name}")


EM_ANSWERS = (
    by_component("densities", ("f", "φ", "N", "b"), Range.NOT_NEGATIVE),
    by_component("weighted", tuple(weight + f for weight in "πwα" for f in "fNpφ"), Range.NOT_NEGATIVE),
    Answer("total", ("p", "P"), Range.NOT_NEGATIVE),
    by_component("responsibilities", ("γ", "r", "τ"), Range.PROBABILITY),
    by_component("counts", ("N", "n"), Range.POINTS),
    parameter("weights", ("π", "α", "w"), Range.PROBABILITY),
    Answer("log_likelihood", ("ln L", "log L", "LL", "ℓ")),
    Answer("clusters", ("C",)),
)


class Component(Protocol):
    def density(self, x: Point) -> Density: ...


C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Mixture(Generic[C]):
    """It has no components where the question gives none, or once one of them has collapsed."""

    weights: Sequence[Num] = ()
    components: Sequence[C] = ()


@dataclass(frozen=True)
class Em(Generic[C]):
    """A problem. The start is `mixture`, or its weights with `densities`, or `responsibilities` alone."""

    points: Points
    k: int
    rounds: int
    mixture: Mixture[C]
    densities: Rows | None = None
    responsibilities: Rows | None = None
    fixed: Sequence[str] = ()  # the parameters that the M-step leaves alone

    @property
    def parameters(self) -> Sequence[str]:
        """The answers of an M-step: the weights, where the components lie, and any others."""
        raise NotImplementedError

    def refit_components(
        self, work: Work, shares: Sequence[Shares], counts: Sequence[Num], old: Sequence[C]
    ) -> Sequence[C]:
        """The M-step, after the weights. Empty if a component has collapsed."""
        raise NotImplementedError

    def usually_asked(self) -> Sequence[str]:
        fitted = [name for name in self.parameters if name not in self.fixed]
        return fitted if self.rounds else ("responsibilities",)

    def run(self, work: Work) -> tuple[Partition, Mixture[C]]:
        if not self.rounds:
            return self.conclude(work, self.mixture), self.mixture
        mixture = self.mixture
        for this_round in work.rounds(self.rounds):
            last = self.expect(this_round, mixture)
            before, mixture = mixture, self.maximise(this_round, last, mixture)
            if mixture is before or not mixture.components:
                break
        if mixture is self.mixture:
            raise Refusal(say("gmm.nothing-to-fit"))
        for name in self.parameters:
            work.repeat(name)
        if not mixture.components:
            return self.hard_clusters(work, last), mixture
        return self.conclude(work, mixture, last), mixture

    def expect(self, work: Work, mixture: Mixture[C]) -> Expectation:
        # Without an M-step the question numbers the components, so they keep their places.
        keys = [Slot(j) if self.rounds else j for j in range(self.k)]
        if mixture.components:
            steps = {x: [each.density(at) for each in mixture.components] for x, at in self.points.items()}
            return e_step(work, mixture.weights, steps, keys)
        if self.densities:
            known = {x: [GivenDensity(value) for value in row] for x, row in self.densities.items()}
            return e_step(work, mixture.weights, known, keys)
        given = self.responsibilities or {}
        work.table("responsibilities", {x: map(Known, row) for x, row in given.items()})
        return Expectation(given, {}, {})

    def maximise(self, work: Work, expected: Expectation, old: Mixture[C]) -> Mixture[C]:
        """The old mixture stays if a component has no share of any point, and so cannot be fitted."""
        shares = by_cluster(self.points, expected.responsibilities, self.k)
        counts = work.by_cluster("counts", map(EffectiveCount, shares))
        if not all(counts):
            work.note("collapse", "counts", say("gmm.collapse.empty", number=counts.index(ZERO) + 1))
            return old
        steps = map(Known, old.weights) if "weights" in self.fixed else map(Weight, shares, counts)
        weights = work.by_cluster("weights", steps)
        components = self.refit_components(work, shares, counts, old.components)
        return Mixture([manageable(weight) for weight in weights], components)

    def conclude(self, work: Work, mixture: Mixture[C], earlier: Expectation | None = None) -> Partition:
        """The answers that follow from an E-step on the final parameters."""
        final = self.expect(work, mixture)
        if final.vanished and not mixture.components:
            work.undefined("log_likelihood", say("gmm.no-log-likelihood"))
        else:
            work.on_demand("log_likelihood", lambda: {(): LogLikelihood(final, earlier)})
        return self.hard_clusters(work, final)

    def hard_clusters(self, work: Work, expected: Expectation) -> Partition:
        steps = {x: LargestShare(row) for x, row in expected.responsibilities.items()}
        return work.assign("clusters", steps, self.k)


@step("gmm.count")
class EffectiveCount(Step[Num]):
    shares: Shares

    def formula(self) -> Term:
        return SumOfShares(self.shares.values)

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.hard-assignment", total(self.shares.hard.values))

    def adopt(self, value: Num) -> Num | None:
        return value if value > 0 else None


@step("gmm.weight")
class Weight(EffectiveCount):
    count: Num

    def formula(self) -> Term:
        return term(self.count) / len(self.shares.points)

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.count-for-weight", self.count)
        yield Slip("gmm.hard-assignment", total(self.shares.hard.values) / len(self.shares.points))


@step("gmm.mean", Form.POINT)
class WeightedMean(Step[Point]):
    shares: Shares
    count: Num

    def formula(self) -> Vector:
        return WeightedCentre(self.shares.values, self.shares.points, self.count)

    def of_hard_shares(self) -> Point:
        return replace(self, shares=self.shares.hard, count=total(self.shares.hard.values)).compute()

    def slips(self) -> Iterator[Slip]:
        yield Slip("gmm.divided-by-n", replace(self, count=num(len(self.shares.points))).compute())
        yield Slip("gmm.hard-assignment", self.of_hard_shares())
