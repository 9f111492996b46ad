"""A mixture of coins, fitted by expectation–maximisation."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from math import comb, prod
from operator import mul

from clustutor.authoring import Given, Method, Outcome
from clustutor.authoring.alternating.e_step import Density
from clustutor.authoring.alternating.em import EM_ANSWERS, EM_MISTAKES, Em, Mixture, WeightedMean, parameter
from clustutor.authoring.alternating.narration import E_ANSWERS, EmStory
from clustutor.authoring.alternating.question import components_table, em_task
from clustutor.authoring.alternating.sampling import renew_weights, tenths, unequal_weights
from clustutor.authoring.alternating.settings import EM_ROUNDS, WEIGHTS, as_the_weights, holding
from clustutor.authoring.alternating.shares import Shares, WeightedCentre, manageable
from clustutor.authoring.effort import IRRATIONAL, Effort, kept
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.sampling.data import Spot, lettered, scatter
from clustutor.authoring.sampling.dice import Dice, until
from clustutor.authoring.sampling.like import Renewal
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.sampling.text import listing
from clustutor.authoring.settings import Centres, Count, Options
from clustutor.authoring.steps.centres import FixedPoint
from clustutor.data import Point
from clustutor.document.blocks import Block
from clustutor.document.formula import coordinates
from clustutor.exact import ONE, ZERO, Num
from clustutor.steps import Range, Slip, Work, formula, step
from clustutor.steps.terms import Dotted, Named, Term, Vector, term

MOST_TRIALS = 1000
# With more tosses than this to a point, a density is too long a fraction to keep exact.
MOST_EXACT_TOSSES = 50
PROBABILITIES = Centres("probabilities", ("p", "θ", "q"))
FIXED = Options("fixed", ("weights", "probabilities"))
# In tenths. A half is its own complement, and would hide a swap of success and failure.
CHANCES = (1, 2, 3, 4, 6, 7, 8, 9)
E_STEP = ["densities", "responsibilities"]
TRIALS = Count("trials", ("t", "n"), most=MOST_TRIALS)


class Coins:
    """A component: for each coordinate, the chance of a success in one trial."""

    def __init__(self, probabilities: Point, trials: int) -> None:
        shorten = manageable if trials * len(probabilities) <= MOST_EXACT_TOSSES else Num.carried
        # Rounding on the way may have left one just above 1.
        self.probabilities = tuple(shorten(min(max(p, ZERO), ONE)) for p in probabilities)
        self.trials = trials

    def density(self, x: Point) -> Chance:
        return Chance(self, x)


@dataclass(frozen=True)
class Setup(Em[Coins]):
    trials: int = 1

    @property
    def parameters(self) -> Sequence[str]:
        return "weights", "probabilities"

    def refit_components(
        self, work: Work, shares: Sequence[Shares], counts: Sequence[Num], old: Sequence[Coins]
    ) -> Sequence[Coins]:
        stay = [FixedPoint(coins.probabilities) for coins in old]
        fitted = [SuccessRate(*each, self.trials) for each in zip(shares, counts, strict=True)]
        found = work.by_cluster("probabilities", stay if "probabilities" in self.fixed else fitted)
        return [Coins(probabilities, self.trials) for probabilities in found]


def prepare(given: Given) -> Setup:
    points, weights, trials = given.points(), WEIGHTS.read(given), TRIALS.get(given) or 1
    for label, point in points.items():
        if not all(count.is_integer and 0 <= count <= trials for count in point):
            raise given.refusal("trials", "bernoulli_mixture.not-counts", point=label, trials=trials)
    starts = as_the_weights(given, "probabilities", PROBABILITIES.read(given), len(weights))
    if not all(0 <= p <= 1 for start in starts for p in start):
        raise given.refusal("probabilities", "bernoulli_mixture.not-probabilities")
    mixture = Mixture(weights, [Coins(start, trials) for start in starts])
    for label, x in points.items():
        possible = (
            w and coins.density(x).compute() for w, coins in zip(weights, mixture.components, strict=True)
        )
        if not any(possible):
            raise given.refusal("probabilities", "bernoulli_mixture.impossible-point", point=label)
    setup = Setup(points, len(weights), EM_ROUNDS.get(given) or 0, mixture, trials=trials)
    return holding(given, setup, FIXED.get(given) or ())


@step("bernoulli_mixture.density", by="coins.trials")
class Chance(Density):
    """Π C(t, x)·pˣ·(1 − p)ᵗ⁻ˣ, without the factors that are 1."""

    coins: Coins
    x: Point

    def formula(self) -> Term:
        trials = self.coins.trials
        factors: list[Term] = []
        for p, heads in zip(self.coins.probabilities, map(int, self.x), strict=True):
            if 0 < heads < trials:
                factors.append(Named(comb(trials, heads), formula("C({}, {})", trials, heads)))
            outcomes = (term(p), heads), (1 - term(p), trials - heads)
            factors += [chance**times if times > 1 else chance for chance, times in outcomes if times]
        return reduce(Dotted, factors)

    def slips(self) -> Iterator[Slip]:
        probabilities, trials = self.coins.probabilities, self.coins.trials
        ways = reduce(mul, (comb(trials, int(heads)) for heads in self.x))
        yield Slip("bernoulli_mixture.dropped-coefficient", self.compute() / ways)
        yield Slip("bernoulli_mixture.ignored-failures", reduce(mul, map(pow, probabilities, self.x)) * ways)
        other_way = Coins(tuple(1 - p for p in probabilities), trials)
        yield Slip("bernoulli_mixture.swapped-outcomes", other_way.density(self.x).compute())


@step("bernoulli_mixture.rate", by="trials")
class SuccessRate(WeightedMean):
    trials: int

    def formula(self) -> Vector:
        tosses = term(self.count) * self.trials if self.trials > 1 else self.count
        return WeightedCentre(self.shares.values, self.shares.points, tosses)

    def slips(self) -> Iterator[Slip]:
        yield Slip("bernoulli_mixture.forgot-trials", WeightedMean(self.shares, self.count).compute())
        yield from super().slips()


def start(setup: Setup) -> list[Block]:
    columns = {
        "weights": [formula("{}", weight) for weight in setup.mixture.weights],
        "probabilities": [coordinates(coins.probabilities) for coins in setup.mixture.components],
    }
    id = "bernoulli_mixture.given.counts" if setup.trials > 1 else "bernoulli_mixture.given.bits"
    return [paragraph(id, k=setup.k, trials=setup.trials), components_table(columns)]


def effort(setup: Setup) -> Effort:
    size = len(setup.mixture.components[0].probabilities) * (2 + setup.trials.bit_length())
    return kept(3 * len(setup.points), size * IRRATIONAL / 3) * setup.k * (setup.rounds + 1)


METHOD = Method(
    name="bernoulli-mixture",
    settings=(WEIGHTS, PROBABILITIES, TRIALS, EM_ROUNDS, FIXED),
    answers=(
        # The question numbers the coins, and their E-step follows it.
        *(answer._replace(keeps_numbers=answer.name in E_ANSWERS) for answer in EM_ANSWERS),
        parameter("probabilities", ("θ", "p", "q"), Range.PROBABILITY),
    ),
    results=("clusters",),
    needs=("points", "weights", "probabilities"),
    setup=prepare,
    run=lambda work, setup: Outcome(setup.run(work)[0]),
    effort=effort,
    asked=Setup.usually_asked,
    question=lambda solved: [*start(solved.setup), em_task(solved)],
    narrate=lambda solved: start(solved.setup) + EmStory(solved).told(),
    borrowed_mistakes=EM_MISTAKES,
)


def _divide_cleanly(points: Sequence[Spot], weights: Sequence[int], chances: Sequence[Spot]) -> bool:
    """Whether the responsibilities for single trials end within two decimals."""
    for x in points:
        first, second = (
            weight * prod(p if bit else 10 - p for p, bit in zip(coins, x, strict=True))
            for weight, coins in zip(weights, chances, strict=True)
        )
        if 100 * first % (first + second):
            return False
    return True


def _chances(dice: Dice, k: int, dimensions: int) -> list[Spot]:
    columns = [dice.sample(CHANCES * (1 + (k - 1) // len(CHANCES)), k) for _ in range(dimensions)]
    return list(zip(*columns, strict=True))


def _written(chances: Sequence[Spot]) -> str:
    return tenths([p for (p,) in chances]) if len(chances[0]) == 1 else listing(map(tenths, chances))


def propose(wish: Wish) -> Draft:
    """An E-step at levels 1 and 2, and a whole round at level 3."""
    dice = wish.dice
    count, dimensions, trials = wish.pick([(2, 2, 1)], [(3, 1, 4), (3, 3, 1)], [(4, 1, 6), (4, 3, 1)])
    points, weights, chances = until(
        lambda: (
            scatter(dice, count, dimensions, trials),
            unequal_weights(dice),
            _chances(dice, 2, dimensions),
        ),
        lambda drawn: wish.level > 1 or _divide_cleanly(*drawn),
    )
    # A coefficient cancels in the responsibilities, and with one trial there is nothing to forget.
    unseen = ["dropped-coefficient"] * (trials == 1 or wish.level == 3) + ["forgot-trials"] * (trials == 1)
    return Draft.of(
        *(f"bernoulli_mixture.{id}" for id in unseen),
        points=lettered(points),
        trials=trials if trials > 1 else None,
        weights=tenths(weights),
        probabilities=_written(chances),
        rounds=wish.by_level(None, None, 1),
        decimals=wish.by_level(None, 3, 3),
        ask=wish.by_level(
            E_STEP, [*E_STEP, "log likelihood"], ["round 1.responsibilities", "weights", "probabilities"]
        ),
    )


def _renew_probabilities(given: Given, key: str, renewal: Renewal) -> str:
    return _written(_chances(renewal.dice, len(WEIGHTS.read(given)), given.data.dimensions))


SAMPLER = Sampler(propose, renewers={"weights": renew_weights, "probabilities": _renew_probabilities})
