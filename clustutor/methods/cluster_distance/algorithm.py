"""The distance between two clusters, by each linkage."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from clustutor.authoring import Distances, Given, Outcome, Settings, optional
from clustutor.authoring.settings import Clusters, Options
from clustutor.authoring.steps.centres import Medoid, centre_of, centroids_of
from clustutor.authoring.steps.linkage import (
    WARD_HEIGHT,
    WARD_SCALE,
    Across,
    WardDistance,
    mean_square,
    on_other_scale,
    table_entry,
    variance,
)
from clustutor.authoring.steps.metrics import EUCLIDEAN, SQUARED, Distance, distance_term
from clustutor.authoring.steps.space import pairs_within, require_pairs
from clustutor.data import Cluster, Pair, PairTable, Point, Points, cluster_of
from clustutor.document.inline import Inline, Listed
from clustutor.document.values import cluster
from clustutor.exact import Num, total
from clustutor.methods.cluster_distance import grading
from clustutor.steps import Choice, Form, Slip, Step, Work, step
from clustutor.steps.terms import Sqrt, Sum, Term, WorkedOut, term
from clustutor.words import Refusal, say

PAIR_LINKAGES = ("single", "complete", "average")
CENTROID_LINKAGES = {"centroid", "ward"}
LINKAGES = (*PAIR_LINKAGES, "centroid", "medoid", "ward")
ROUNDING = 0.005  # at two places


class TwoClusters(Clusters):
    def shown(self, given: Given) -> Inline:
        return Listed(list(map(cluster, self.read(given))))


class Setup(Settings):
    """`linkages` are those of the question, and `possible` all that the data allow."""

    clusters = TwoClusters("clusters", cover=False)
    space = Distances(similarities=True, complete=False)
    linkages = optional(Options("linkage", LINKAGES), ())
    ward_height = WARD_SCALE

    def check(self, given: Given) -> None:
        if len(self.clusters) != 2:
            raise given.refusal("clusters", "cluster_distance.needs-two", count=len(self.clusters))
        across, within = list(product(self.clusters[0], self.clusters[1])), pairs_within(self.clusters)
        require_pairs(given, across)
        asked = [name for name in LINKAGES if given.asks(name) or given.asks(f"{name}_pair")]
        self.linkages = tuple(dict.fromkeys([*self.linkages, *asked])) or LINKAGES[:1]
        self.possible = self._possible(within)
        for name in (name for name in self.linkages if name not in self.possible):
            if given.data.kind == "similarities":
                raise given.refusal("linkage", "cluster_distance.needs-distances", linkage=name)
            require_pairs(given, within)
            raise given.refusal("metric", "agglomerative.ward-needs-euclidean")
        self.space.require(given, across + within if "medoid" in self.linkages else across)

    def _possible(self, within: Sequence[Pair]) -> Sequence[str]:
        data = self.space.data
        if data.points:
            return [name for name in LINKAGES if name != "ward" or self.space.metric.is_euclidean]
        is_whole = data.kind == "distances" and all(pair in data.pairs for pair in within)
        return LINKAGES if is_whole else PAIR_LINKAGES


class Sides(NamedTuple):
    """The two clusters. With coordinates, centroids may do, so that no pair need be measured."""

    setup: Setup
    table: Callable[[], PairTable]
    centroids: tuple[Point, ...]  # none for a matrix

    def across(self) -> Across:
        left, right = self.setup.clusters
        return Across(self.table(), left, right, self.setup.space.data.kind == "similarities")

    def gap(self) -> Distance | None:
        return Distance(self.setup.space.metric, *self.centroids) if self.centroids else None

    def squared_gap(self) -> Term:
        return distance_term(SQUARED, *self.centroids) if self.centroids else self.across().squared_gap()

    def has_value(self, linkage: str) -> bool:
        """A zero centroid has no cosine, and a matrix that is not Euclidean may imply a negative square."""
        try:
            return linkage not in CENTROID_LINKAGES or BetweenCentroids(self).compute() >= 0
        except ArithmeticError:
            return False


@step("cluster_distance.pair", Form.SET, by="linkage")
class DecidingPair(Choice[Cluster]):
    """The closest pair for single link, and the farthest for complete link."""

    linkage: str
    across: Across

    def options(self) -> Sequence[Cluster]:
        table, left, right, _ = self.across
        extreme = self.across.links()[self.linkage].value()
        pairs = (cluster_of(pair) for pair in product(left, right) if table[pair] == extreme)
        return sorted(pairs, key=lambda pair: [label.order for label in pair])

    def slips(self) -> Iterator[Slip]:
        other = "complete" if self.linkage == "single" else "single"
        for pair in DecidingPair(other, self.across).options():
            yield Slip("linkage.wrong-linkage", pair, f"linkage.{other}")

    def adopt(self, value: Cluster) -> Cluster | None:
        sides = [sum(label in side for label in value) for side in (self.across.left, self.across.right)]
        return value if len(value) == 2 and sides == [1, 1] else None


@step("cluster_distance.of-pair", by="linkage")
class PairDistance(Step[Num]):
    """Single, complete or medoid link: the distance of the one pair that decides it."""

    linkage: str
    across: Across
    pair: Cluster

    def formula(self) -> Term:
        a, b = self.pair
        own = table_entry(self.across.table, a, b, "s" if self.across.similarities else "d")
        extreme = self.across.links().get(self.linkage)
        return extreme if extreme and extreme.value() == own.value() else own

    def slips(self) -> Iterator[Slip]:
        return self.across.slips(self.linkage)


@step("cluster_distance.average")
class Average(Step[Num]):
    two: Sides

    def formula(self) -> Term:
        return self.two.across().links()["average"]

    def slips(self) -> Iterator[Slip]:
        yield from self.two.across().slips("average")
        yield Slip("cluster_distance.not-divided", total(self.two.across().values()))
        if gap := self.two.gap():
            yield Slip("linkage.wrong-linkage", gap.compute(), "linkage.centroid")


@step("cluster_distance.centroid")
class BetweenCentroids(Step[Num]):
    two: Sides

    def formula(self) -> Term:
        return gap.formula() if (gap := self.two.gap()) else Sqrt(self.two.squared_gap())

    def lead_up(self) -> Iterator[tuple[str, Term]]:
        if not self.two.centroids:
            table, left, right, _ = self.two.across()
            yield "M", mean_square(table, left, right)
            yield "V₁", variance(table, left)
            yield "V₂", variance(table, right)

    def slips(self) -> Iterator[Slip]:
        gap = self.two.gap()
        yield from self.two.across().slips("centroid")
        yield from gap.slips() if gap else [Slip("metrics.forgot-root", self.compute() ** 2)]


@step("cluster_distance.ward")
class Ward(BetweenCentroids):
    scale: str
    gap: Num | None  # the centroid distance, if that was worked out first

    def formula(self) -> Term:
        return self._from(self.two.squared_gap())

    def _from(self, squared_gap: Term) -> Term:
        left, right = self.two.setup.clusters
        return WardDistance(len(left), len(right), squared_gap, self.scale)

    def other_route(self) -> Term | None:
        """From the centroid distance, if that has gone astray. Otherwise, as the rise in the SSE."""
        (left, right), points = self.two.setup.clusters, self.two.setup.space.points
        exact_gap = self.two.squared_gap().value().approx ** 0.5
        if self.gap is not None and abs(self.gap.approx - exact_gap) > ROUNDING:
            return self._from(term(self.gap) ** 2)
        if not points or self.scale == "scipy":
            return None
        return _sse_of(points, left + right) - _sse_of(points, left) - _sse_of(points, right)

    def slips(self) -> Iterator[Slip]:
        yield from self.two.across().slips("ward")
        yield Slip("cluster_distance.ward-unweighted", self.two.squared_gap().value())
        if self.two.setup.ward_height:
            yield Slip("agglomerative.ward-scale", on_other_scale(self.compute(), self.scale))


def _sse_of(points: Points, members: Cluster) -> Term:
    middle = centre_of(points, members)
    return WorkedOut(Sum(distance_term(SQUARED, points[each], middle) for each in members))


def cluster_distances(work: Work, setup: Setup) -> Outcome:
    space, wanted = setup.space, {*setup.linkages, *grading.on_sheet(work, setup.possible)}
    table = space.distances_on_demand(work, needed=bool(wanted - CENTROID_LINKAGES))
    centres_work = work if wanted & CENTROID_LINKAGES else work.privately()
    centroids = centroids_of(centres_work, space.points, setup.clusters) if space.points else ()
    two, found = Sides(setup, table, centroids), dict[str, Num]()
    for name in setup.possible:
        if name not in wanted:
            _offer(work, name, two)
        elif two.has_value(name):
            found[name] = work.one(name, _link(work, name, two, found.get("centroid")))
        else:
            cause = "centroid-without-direction" if space.points else "not-euclidean"
            raise Refusal(say(f"cluster_distance.{cause}"))
    return Outcome(setup.clusters, centroids or None)


def _offer(work: Work, name: str, two: Sides) -> None:
    """A linkage that nobody asked for is still an answer, worked out only if wanted."""
    if name in ("single", "complete"):
        work.on_demand(f"{name}_pair", lambda: {(): DecidingPair(name, two.across())})
    work.on_demand(name, lambda: {(): _link(work.privately(), name, two)} if two.has_value(name) else {})


def _link(work: Work, name: str, two: Sides, centroid_distance: Num | None = None) -> Step[Num]:
    """A linkage's step, after the steps that lead to it."""
    match name:
        case "average":
            return Average(two)
        case "centroid":
            return BetweenCentroids(two)
        case "ward":
            scale = work.convention("ward_height", two.setup.ward_height, WARD_HEIGHT.options)
            return Ward(two, scale, centroid_distance if two.setup.space.metric == EUCLIDEAN else None)
        case "medoid":
            pair = work.by_cluster("medoids", (Medoid(two.table(), each) for each in two.setup.clusters))
        case _:
            pair = work.one(f"{name}_pair", DecidingPair(name, two.across()))
    return PairDistance(name, two.across(), pair)
