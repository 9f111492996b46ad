"""Density from a point's nearest neighbours, and that density beside its neighbours' own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement
from math import factorial

from clustutor.authoring import Distances, Given, Method, Outcome, Settings, Space, optional, unless
from clustutor.authoring.effort import all_pairs
from clustutor.authoring.narration.narrator import Narrator
from clustutor.authoring.narration.neighbourhoods import score_bars
from clustutor.authoring.sampling.data import loose_cloud
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish, has_tie
from clustutor.authoring.settings import Number, Option
from clustutor.authoring.steps import neighbours
from clustutor.authoring.steps.metrics import EUCLIDEAN, MANHATTAN, Metric
from clustutor.data import Cluster, Label, PairTable, cluster_of
from clustutor.exact import ZERO, Num, mean, num, total
from clustutor.steps import Answer, Form, Range, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Pi, Term, average, term
from clustutor.words import say

CHEBYSHEV = Metric("chebyshev")


def has_volume(space: Space) -> bool:
    return bool(space.points) and space.metric in (EUCLIDEAN, MANHATTAN, CHEBYSHEV)


def volume(metric: Metric, size: int, radius: Num) -> Term:
    """Of the points within `radius` in `size` dimensions: a sphere, a diamond or a cube."""
    if size == 1:
        return term(2) * radius
    power, half = term(radius) ** size, size // 2
    if metric != EUCLIDEAN:
        return term(num(2**size, factorial(size) if metric == MANHATTAN else 1)) * power
    if size == 2:
        return Pi() * power
    factor = num(2**size * factorial(half), factorial(size)) if size % 2 else num(1, factorial(half))
    return term(factor) * ((Pi() if half == 1 else Pi() ** half) * power)


@step("knn_density.ball", by="shape")
class BallDensity(Step[Num]):
    count: int  # with the point at its centre
    radius: Num
    space: Space

    def _share(self, count: int, metric: Metric) -> Term:
        return count / (len(self.space.labels) * volume(metric, self.space.data.dimensions, self.radius))

    def formula(self) -> Term:
        return self._share(self.count, self.space.metric)

    @property
    def shape(self) -> str:
        return {1: "line", 2: self.space.metric.name}.get(self.space.data.dimensions, "solid")

    def slips(self) -> Iterator[Slip]:
        yield Slip("knn_density.centre-not-counted", self._share(self.count - 1, self.space.metric).value())
        yield Slip("knn_density.not-over-n", self.compute() * len(self.space.labels))
        if self.space.metric != EUCLIDEAN and self.space.data.dimensions > 1:
            yield Slip("knn_density.round-ball", self._share(self.count, EUCLIDEAN).value())


class Setup(Settings):
    space = Distances(complete=False)
    k = unless("eps", neighbours.NeighbourCount("k", ("k", "K")))
    eps = optional(Number("eps", ("ε", "r"), above=0), ZERO)
    ties = Option("ties", ("break", "keep"))

    def check(self, given: Given) -> None:
        self.rows = neighbours.whole_rows(given, self.space)


def within(x: Label, near: Cluster) -> Step[Cluster]:
    with_itself = Slip("neighbours.own-neighbour", cluster_of([x, *near]))
    return Settled(near, known_slips=[with_itself]).worded_as("knn_density.within", Form.SET)


def shared(a: Label, b: Label, near: Mapping[Label, Cluster]) -> Step[int]:
    without_centres = Slip("knn_density.centre-not-counted", len({*near[a]} & {*near[b]}))
    count = len({a, *near[a]} & {b, *near[b]})
    return Settled(count, known_slips=[without_centres]).worded_as("knn_density.shared", Form.COUNT)


@step("knn_density.mean")
class MeanDistance(Step[Num]):
    distances: Sequence[Num]

    def formula(self) -> Term:
        return average(sorted(self.distances))

    def slips(self) -> Iterator[Slip]:
        yield Slip("knn_density.sum-for-mean", total(self.distances))
        yield Slip("knn_density.kth-for-mean", max(self.distances))


@step("knn_density.density")
class Density(Step[Num]):
    mean_distance: Num

    def formula(self) -> Term:
        return 1 / term(self.mean_distance)

    def slips(self) -> Iterator[Slip]:
        yield Slip("knn_density.not-inverted", self.mean_distance)


@step("knn_density.relative")
class RelativeDensity(Step[Num]):
    own: Num
    others: Sequence[Num]

    def formula(self) -> Term:
        return term(self.own) / average(self.others)

    def slips(self) -> Iterator[Slip]:
        yield Slip("knn_density.sum-of-densities", self.own / total(self.others))
        yield Slip("knn_density.inverted-ratio", mean(self.others) / self.own)


def knn_density(work: Work, setup: Setup) -> Outcome:
    labels, d = setup.space.labels, setup.space.distances(work)
    if setup.k is None:
        lists = {x: tuple(y for y in labels if y != x and d[x, y] <= setup.eps) for x in setup.rows}
        near = work.each("neighbours", {x: within(x, lists[x]) for x in lists})
    else:
        near = neighbours.nearest_others(work, d, labels, setup.rows, setup.k, setup.ties == "keep")
    count_in_balls(work, setup, d, near)
    pairs = combinations_with_replacement(near, 2)
    work.on_demand("shared", lambda: {pair: shared(*pair, near) for pair in pairs}, pairs=True, diagonal=None)

    gaps = {x: [d[x, y] for y in near[x]] for x in near if near[x]}
    means = work.each("mean_distances", {x: MeanDistance(gaps[x]) for x in gaps})
    density = work.each("densities", {x: Density(means[x]) for x in means if means[x]})
    neighbours.note_gaps(work, "densities", setup.rows, means, "knn_density.no-neighbours")
    neighbours.note_gaps(work, "densities", tuple(means), density, "neighbours.coincide")
    compared = neighbours.comparable(work, near, density)
    steps = {x: RelativeDensity(density[x], [density[y] for y in near[x]]) for x in compared}
    work.each("relative_densities", steps)
    neighbours.excuse_gaps(work, "neighbours", "mean_distances", "densities", "relative_densities")
    return Outcome()


def count_in_balls(work: Work, setup: Setup, d: PairTable, near: Mapping[Label, Cluster]) -> None:
    space, eps = setup.space, setup.eps
    if not eps:
        kth = work.on_demand("k_distances", lambda: neighbours.kth_distances(d, near))

    def ball(x: Label) -> BallDensity:
        radius = eps or kth.values[x]
        # A radius that was rounded down still holds the neighbour that gave it.
        reach = max([radius, *(d[x, y] for y in near[x])])
        return BallDensity(sum(d[x, y] <= reach for y in space.labels), radius, space)

    centres = near if has_volume(space) else ()
    work.on_demand("ball_densities", lambda: {x: ball(x) for x in centres if eps or kth.values[x]})
    work.excuse("ball_densities", say("knn_density.no-volume"))


def asked(setup: Setup) -> Sequence[str]:
    is_ball = setup.eps and has_volume(setup.space)
    return ["ball_densities"] if is_ball else ["densities", "relative_densities"]


def propose(wish: Wish) -> Draft:
    kind, count, k = wish.pick(
        [("line", 4, 2)], [("matrix", 5, 2), ("manhattan", 5, 2)], [("manhattan", 6, 3), ("matrix", 6, 3)]
    )
    cloud = loose_cloud(wish.dice, kind, count)
    if wish.level == 1:
        return cloud.draft(k=k, ask=["densities.A", "relative_densities.A"])
    return cloud.draft(k=k, decimals=3)


METHOD = Method(
    name="knn-density",
    setup=Setup,
    answers=(
        neighbours.NEIGHBOURS,
        neighbours.K_DISTANCES,
        Answer("ball_densities", ("f", "p"), Range.NOT_NEGATIVE),
        Answer("shared", ("SNN",), Range.POINTS),
        Answer("mean_distances", ("m", "avg"), Range.DISTANCE),
        Answer("densities", ("ρ", "density", "dens"), Range.DISTANCE, asked=True),
        Answer("relative_densities", ("ard", "a.r.d."), Range.DISTANCE, asked=True),
    ),
    run=knn_density,
    asked=asked,
    narrate=Narrator(closing=score_bars),
    borrowed_mistakes=neighbours.NEIGHBOUR_MISTAKES,
    effort=lambda setup: all_pairs(setup.space, 2),
)
SAMPLER = Sampler(propose, traps={"tie": has_tie})
