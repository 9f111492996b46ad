"""Gaussian kernel density estimation (Parzen windows)."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import exp as float_exp
from math import pi, sqrt
from typing import Any

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Solved, optional, unless
from clustutor.authoring.effort import IRRATIONAL, Effort, all_pairs, distances, kept
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.sampling.data import labelled, lettered, scatter
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.settings import Count, Number
from clustutor.authoring.steps.metrics import Distance
from clustutor.authoring.steps.neighbours import NEIGHBOURS, Neighbours, neighbours_of
from clustutor.authoring.steps.space import require_pairs
from clustutor.data import MOST_DIMENSIONS, Cluster, Label, PairTable
from clustutor.document.blocks import Block
from clustutor.document.figures import Curves, Dot, Series, can_plot
from clustutor.exact import PI, ZERO, Num, num, total
from clustutor.methods.kernel_density.places import Places, renew_places
from clustutor.steps import Answer, Calculated, Range, Slip, Step, Work, formula, step
from clustutor.steps.terms import Pi, Sqrt, SquaredLength, Sum, Term, WorkedOut, average, exp, ln, term
from clustutor.words import say

# A closed form with more exponentials than this is of use to nobody, and slow to write.
MOST_EXACT_TERMS = 8
CURVE_SAMPLES = 120
MOST_DOTS = 8


class Setup(Settings):
    """`places` holds the coordinates of those `targets` that are not data points."""

    space = Distances(complete=False)
    sigma = unless("variance", Number("sigma", ("σ", "h", "λ"), above=0))
    stated_variance = optional(Number("variance", ("σ²",), above=0), ZERO)
    at = optional(Places("at", ("x",)))
    dimensions = optional(Count("dimensions", ("M", "d"), most=1000 * MOST_DIMENSIONS), 0)
    k = optional(Count("k", ("k", "K")))

    def check(self, given: Given) -> None:
        labels, size = self.space.labels, given.data.dimensions or self.dimensions
        self.variance = term(self.sigma) ** 2 if self.sigma else term(self.stated_variance)
        self.targets, self.places = self.at or (labels, {})
        require_pairs(given, [(x, y) for x in self.targets for y in labels])
        if not size:
            raise given.missing("dimensions")
        if self.dimensions not in (0, size):
            raise given.refusal("dimensions", "kernel_density.other-dimensions", size=size)
        self.dimensions, others = size, len(labels) if self.places else len(labels) - 1
        if not others:
            raise given.refusal(given.data.kind, "kernel_density.alone")
        if self.k and self.k > others:
            raise given.refusal("k", "kernel_density.too-many", k=self.k, count=others)
        if self.places and self.space.metric.name in ("cosine", "correlation", "jaccard"):
            raise given.refusal("metric", "kernel_density.no-similarity")


@step("kernel_density.exponential")
class Exponential(Step[Num]):
    distance: Num
    variance: Term

    def formula(self) -> Term:
        square = term(self.distance) ** 2
        return exp(
            -(square if self.distance.ratio is not None else SquaredLength(WorkedOut(square)))
            / (2 * self.variance)
        )

    def slips(self) -> Iterator[Slip]:
        square, variance = self.distance**2, self.variance.value()
        mistaken = mistaken_variance(self.variance)
        yield Slip("kernel_density.sigma-for-variance", (-square / mistaken / 2).exp())
        yield Slip("kernel_density.not-squared", (-self.distance / variance / 2).exp())
        yield Slip("kernel_density.no-half", (-square / variance).exp())


def mistaken_variance(variance: Term) -> Num:
    """A given σ is left unsquared, or a given σ² is squared again."""
    given = variance.numbers()[0]
    return given if variance.parts else given**2


@step("kernel_density.density")
class Density(Step[Num]):
    exponentials: Sequence[Num]
    setup: Setup

    def constant(self) -> Term:
        base, size = 2 * Pi() * self.setup.variance, self.setup.dimensions
        return Sqrt(base) if size == 1 else base if size == 2 else base ** num(size, 2)

    def formula(self) -> Term:
        is_long = len(self.exponentials) > MOST_EXACT_TERMS
        added = Sum(each.carried() if is_long else each for each in self.exponentials)
        return added / (len(self.exponentials) * self.constant())

    def other_route(self) -> Term:
        return average(term(each) / self.constant() for each in self.exponentials)

    def slips(self) -> Iterator[Slip]:
        right, count, size = self.compute(), len(self.exponentials), self.setup.dimensions
        variance, constant = self.setup.variance.value(), self.constant().value()
        mistaken = mistaken_variance(self.setup.variance)
        yield Slip("kernel_density.sigma-for-variance", right * (variance / mistaken) ** num(size, 2))
        yield Slip("kernel_density.sum-for-mean", right * count)
        yield Slip("kernel_density.no-constant", right * constant)
        if size > 1:
            yield Slip("kernel_density.one-dimension", right * constant / (PI * variance * 2).sqrt())
        if not self.setup.places and not self.setup.k:
            yield Slip(
                "kernel_density.self-included", (total(self.exponentials) + 1) / constant / (count + 1)
            )
            yield Slip("kernel_density.divided-by-n", right * count / (count + 1))


@step("kernel_density.log-likelihood")
class LogLikelihood(Step[Num]):
    densities: Sequence[Num]

    def formula(self) -> Term:
        return Sum(ln(each.carried()) for each in self.densities)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kernel_density.log-base-ten", self.compute() / num(10).ln())


def measure(work: Work, setup: Setup) -> PairTable:
    space = setup.space
    if not setup.places:
        return space.distances(work)
    pairs = ((x, y) for x in setup.targets for y in space.labels)
    return work.each(
        "distances", {(x, y): Distance(space.metric, setup.places[x], space.points[y]) for x, y in pairs}
    )


def kernel_density(work: Work, setup: Setup) -> Outcome:
    if setup.places:
        work = work.about((*setup.space.labels, *setup.places))
    labels, d = setup.space.labels, measure(work, setup)
    near: Mapping[Label, Cluster] = {x: tuple(y for y in labels if y != x) for x in setup.targets}
    if setup.k:
        near = neighbours_of(work, [Neighbours(x, {y: d[x, y] for y in near[x]}, setup.k) for x in near])
    if setup.targets == labels and not setup.k:
        steps = {pair: Exponential(d[pair], setup.variance) for pair in combinations(labels, 2)}
        e = work.pairs("exponentials", steps, diagonal=num(1))
    else:
        e = work.each(
            "exponentials",
            {(x, y): Exponential(d.get((x, y), num(0)), setup.variance) for x in near for y in near[x]},
        )
    density = work.each("densities", {x: Density([e[x, y] for y in near[x]], setup) for x in near})
    if all(density.values()):
        logs = work.on_demand("log_likelihood", lambda: {(): LogLikelihood(list(density.values()))})
        topic = "kernel_density.mean-negative-log"
        work.on_demand("mean_negative_log", lambda: {(): Calculated(topic, -term(logs.value) / len(density))})
    else:
        for name in ("log_likelihood", "mean_negative_log"):
            work.undefined(name)
            work.excuse(name, say("kernel_density.no-logarithm"))
    return Outcome()


def curve(solved: Solved[Setup]) -> list[Block]:
    """On a line, the estimate from all the data."""
    setup, points = solved.setup, solved.setup.space.points
    variance = float(setup.variance.value())
    is_plain = setup.space.metric.name == "euclidean" and not setup.k and 1e-50 < variance < 1e50
    if setup.dimensions > 1 or not is_plain or not can_plot({**points, **setup.places}) or not points:
        return []
    data = [float(x) for (x,) in points.values()]
    marked = {label: float(x) for label, (x,) in setup.places.items()}

    def height(x: float) -> float:
        return (
            sum(float_exp(-((x - y) ** 2) / (2 * variance)) for y in data)
            / len(data)
            / sqrt(2 * pi * variance)
        )

    everything, margin = [*data, *marked.values()], 3 * sqrt(variance)
    low, high = min(everything) - margin, max(everything) + margin
    xs = sorted([*data, *(low + (high - low) * i / CURVE_SAMPLES for i in range(CURVE_SAMPLES + 1))])
    series = Series(formula("p(x)"), [(x, height(x)) for x in xs], marked=False)
    dots = [Dot((x, height(x)), label) for label, x in marked.items()] if len(marked) <= MOST_DOTS else []
    return [Curves(say("kernel_density.figure"), formula("x"), formula("p(x)"), [series], dots)]


def effort(setup: Setup) -> Effort:
    cells = len(setup.targets) * len(setup.space.labels)
    return (distances(setup.space, cells) if setup.places else all_pairs(setup.space)) + kept(
        cells, 5 * IRRATIONAL
    )


METHOD = Method(
    name="kernel-density",
    setup=Setup,
    answers=(
        NEIGHBOURS,
        Answer("exponentials", ("e",), Range.PROBABILITY),
        Answer("densities", ("p", "f", "density"), Range.NOT_NEGATIVE, asked=True),
        Answer("log_likelihood", ("ℓ", "L", "LL", "ln L")),
        Answer("mean_negative_log", ("E",)),
    ),
    run=kernel_density,
    narrate=Narrator(closing=curve),
    effort=effort,
)


def propose(wish: Wish) -> Draft:
    size, count = wish.by_level((1, 3), (2, 3), (1, 3))
    cloud = labelled(wish.dice, [scatter(wish.dice, count + 1, size, 12 if size == 1 else 6)])
    width = {wish.dice.choice(("sigma", "variance")): wish.dice.between(2, 3)}
    if wish.level == 3:
        return cloud.draft(**width, decimals=4, ask=["densities", "log_likelihood"])
    at, *spots = wish.dice.shuffled(cloud.points.values())
    return cloud._replace(points=lettered(sorted(spots))).draft(at=at, **width, decimals=wish.by_level(4, 5))


def is_worthwhile(solved: Solved[Any]) -> bool:
    """The decimals asked for give each density at least two digits."""
    return all(density * 1000 >= 1 for density in solved.trace["densities"].values.values())


SAMPLER = Sampler(propose, is_worthwhile, renewers={"at": renew_places})
