"""Cohesion, separation, and the indices that weigh one against the other."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from clustutor.authoring import Distances, Given, Outcome, Settings
from clustutor.authoring.settings import CLUSTERS
from clustutor.authoring.steps.centres import Mean, Sse, centroids_of, cluster_sse
from clustutor.authoring.steps.graphs import inexact
from clustutor.authoring.steps.linkage import SseFromPairs, mean_square, squared_gap, variance
from clustutor.authoring.steps.metrics import Distance, distance
from clustutor.data import Pair, PairTable, Point, make_labels, membership
from clustutor.exact import Num
from clustutor.methods.internal_indices import steps
from clustutor.methods.internal_indices.scatter import SCATTERS, scatter_matrices
from clustutor.steps import Calculated, Slot, Step, Work
from clustutor.steps.terms import Sqrt, Sum, term
from clustutor.words import Message, say

INDICES = ("calinski_harabasz", "davies_bouldin", "dunn", "ideal_correlation")
# With more coordinates than this, scatter matrices are worked out only if they are asked for.
MOST_SCATTER_DIMENSIONS = 6


class Setup(Settings):
    clusters = CLUSTERS
    space = Distances(similarities=True)

    def check(self, given: Given) -> None:
        self.asked = tuple(filter(given.asks, INDICES))
        is_wanted = self.space.data.dimensions <= MOST_SCATTER_DIMENSIONS or any(map(given.asks, SCATTERS))
        self.has_scatter = bool(self.space.points) and is_wanted


def internal_indices(work: Work, setup: Setup) -> Outcome:
    space, clusters = setup.space, setup.clusters
    n, k = len(space.labels), len(clusters)
    table = space.distances_on_demand(
        work, needed="dunn" in setup.asked or "ideal_correlation" in setup.asked
    )

    def index(name: str, step: Callable[[], Step[Num]], cause: Callable[[], str]) -> None:
        def why() -> Message:
            title = say(f"internal_indices.answer.{name}")
            return say(f"internal_indices.undefined.{cause() if k > 1 else 'one-cluster'}", index=title)

        work.if_defined(name, step, why, needed=name in setup.asked)

    centroids = centroids_of(work, space.points, clusters) if space.points else ()
    if space.data.kind != "similarities":
        if centroids:
            sse, ssb = squares_by_centroids(work, setup, centroids)
        else:
            sse, ssb = squares_by_pairs(work, setup, table())
        centres = Centres(setup, table, centroids)
        work.about(centres.numbers).on_demand("centroid_distances", lambda: centres.gaps, pairs=True)
        index("calinski_harabasz", lambda: steps.CalinskiHarabasz(ssb, sse, n, k), lambda: "no-width")
        index("davies_bouldin", centres.davies_bouldin, centres.trouble)
        index("dunn", lambda: steps.Dunn(table(), clusters), lambda: "no-width")
    cause = "all-apart" if k == n else "all-equal"
    index("ideal_correlation", lambda: ideal_correlation(setup, table()), lambda: cause)
    return Outcome(clusters, centroids or None)


class Centres:
    """Distances to and between the centroids. Without coordinates, they come from the pairs' distances."""

    def __init__(self, setup: Setup, table: Callable[[], PairTable], centroids: Sequence[Point]) -> None:
        self.clusters, self.space, self.table, self.centroids = setup.clusters, setup.space, table, centroids
        self.numbers = make_labels(str(j + 1) for j in range(len(setup.clusters)))

    def radii(self, j: int) -> list[Num]:
        members, space = self.clusters[j], self.space
        if self.centroids:
            return [distance(space.metric, space.points[x], self.centroids[j]) for x in members]
        # A point is like a cluster with no variance.
        spread = variance(self.table(), members).value()
        return [(mean_square(self.table(), (x,), members).value() - spread).sqrt() for x in members]

    def gap(self, i: int, j: int) -> Step[Num]:
        if self.centroids:
            return Distance(self.space.metric, self.centroids[i], self.centroids[j])
        square = squared_gap(self.table(), self.clusters[i], self.clusters[j])
        return Calculated("internal_indices.gap-from-pairs", Sqrt(square))

    @cached_property
    def gaps(self) -> dict[Pair, Step[Num]]:
        """By the clusters' numbers. Empty unless every one can be measured."""
        gaps = {(a, b): self.gap(a.order, b.order) for a, b in combinations(self.numbers, 2)}
        try:
            for each in gaps.values():
                each.compute()
        except ArithmeticError:
            return {}
        return gaps

    def davies_bouldin(self) -> steps.DaviesBouldin:
        if not self.gaps:
            raise ArithmeticError
        gaps = {(a.order, b.order): each.compute() for (a, b), each in self.gaps.items()}
        return steps.DaviesBouldin([self.radii(j) for j in range(len(self.clusters))], gaps)

    def trouble(self) -> str:
        """Why there is no Davies–Bouldin index."""
        if not all(each.compute() for each in self.gaps.values()):
            return "same-centroid"
        return "no-direction" if self.centroids else "not-euclidean"


def ideal_correlation(setup: Setup, table: PairTable) -> steps.IdealCorrelation:
    labels, home = setup.space.labels, membership(setup.clusters)
    pairs = list(combinations(labels, 2))
    together = [home[a] == home[b] for a, b in pairs]
    # Sums over many different roots would grow without end.
    values = [inexact(table[pair]) for pair in pairs]
    are_distances = setup.space.data.kind != "similarities"
    return steps.IdealCorrelation(values, together, are_distances, len(labels))


def sse_of(work: Work, by_cluster: Callable[[], Mapping[Slot, Step[Num]]], at_once: Step[Num]) -> Num:
    shares = work.alternative("cluster_sse", by_cluster)
    return work.one("sse", Calculated("centres.sse", Sum(shares.values())) if shares else at_once)


def squares_by_centroids(work: Work, setup: Setup, centroids: tuple[Point, ...]) -> tuple[Num, Num]:
    """SSE and SSB."""
    points, clusters = setup.space.points, setup.clusters
    middle = work.one("mean", Mean(list(points.values())))
    sse = sse_of(work, lambda: cluster_sse(points, clusters, centroids), Sse(points, clusters, centroids))
    tss = Sse(points, (setup.space.labels,), [middle])
    ssb = work.one("ssb", steps.Ssb([len(each) for each in clusters], centroids, middle, tss.formula() - sse))
    work.on_demand("tss", lambda: {(): steps.Tss(points, tss.clusters, tss.centres, sse, ssb)})
    if setup.has_scatter:
        scatter_matrices(work, points, clusters, centroids, middle)
    return sse, ssb


def squares_by_pairs(work: Work, setup: Setup, table: PairTable) -> tuple[Num, Num]:
    shares = {Slot(j): SseFromPairs(table, (cluster,)) for j, cluster in enumerate(setup.clusters)}
    sse = sse_of(work, lambda: shares, SseFromPairs(table, setup.clusters))
    tss = work.one("tss", SseFromPairs(table, (setup.space.labels,)))
    return sse, work.one("ssb", Calculated("internal_indices.identity", term(tss) - sse))
