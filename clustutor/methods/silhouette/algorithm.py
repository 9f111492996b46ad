"""The silhouette of every point, and their mean."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from clustutor.authoring import Outcome, Space
from clustutor.authoring.steps.centres import centre_of, centroids_of
from clustutor.authoring.steps.metrics import Distance
from clustutor.data import Cluster, Label, PairTable, Partition, Point, cluster_of, membership
from clustutor.exact import ONE, Num, mean
from clustutor.steps import Known, Slip, Slot, Step, Work, step
from clustutor.steps.terms import Max, Min, Term, WorkedOut, average, term
from clustutor.words import Refusal, say

ByPoint = Mapping[Label, Num]
T = TypeVar("T")
MOST_TERMS_IN_A_MINIMUM = 6
SINGLETONS = ("zero", "one")


@step("silhouette.a")
class Cohesion(Step[Num]):
    within: Sequence[Num]  # the distances to the rest of its cluster
    to_centroid: Sequence[Distance]  # empty without coordinates

    def formula(self) -> Term:
        return average(self.within) if self.within else term(0)

    def slips(self) -> Iterator[Slip]:
        yield Slip("silhouette.counted-itself", average([0, *self.within]).value())
        for gap in self.to_centroid:
            yield Slip("silhouette.a-centroid", gap.compute())


@step("silhouette.b")
class Separation(Step[Num]):
    across: Sequence[Sequence[Num]]  # the distances to the points of each other cluster
    to_centroids: Sequence[Distance]

    def formula(self) -> Term:
        is_short = len(self.across) == 1 or sum(map(len, self.across)) <= MOST_TERMS_IN_A_MINIMUM
        return Min(average(each) if is_short else WorkedOut(average(each)) for each in self.across)

    def slips(self) -> Iterator[Slip]:
        outside = [gap for each in self.across for gap in each]
        yield Slip("silhouette.b-nearest-point", min(outside))
        yield Slip("silhouette.b-all-others", mean(outside))
        yield Slip("silhouette.b-farthest-cluster", max(map(mean, self.across)))
        if self.to_centroids:
            yield Slip("silhouette.b-centroid", min(map(Distance.compute, self.to_centroids)))


@step("silhouette.simplified-b")
class NearestOtherCentroid(Step[Num]):
    gaps: Sequence[Distance]

    def formula(self) -> Term:
        gaps = [gap.formula() for gap in self.gaps]
        return gaps[0] if len(gaps) == 1 else Min(map(WorkedOut, gaps))

    def slips(self) -> Iterator[Slip]:
        gaps = sorted(self.gaps, key=Distance.compute)
        yield Slip("silhouette.b-farthest-cluster", gaps[-1].compute())
        yield from gaps[0].slips()


@step("silhouette.s")
class Silhouette(Step[Num]):
    a: Num
    b: Num
    is_alone: bool

    def formula(self) -> Term:
        if self.is_alone or not (self.a or self.b):
            return term(0)
        a, b = WorkedOut(self.a), WorkedOut(self.b)
        return (b - a) / WorkedOut(Max([a, b]))

    def slips(self) -> Iterator[Slip]:
        if self.is_alone:
            yield Slip("silhouette.singleton-one", ONE)
            return
        yield Slip("silhouette.swapped-a-b", -self.compute())
        yield Slip("silhouette.wrong-denominator", (self.b - self.a) / min(self.a, self.b))


@step("silhouette.mean")
class MeanSilhouette(Step[Num]):
    scores: Sequence[Sequence[Num]]  # cluster by cluster

    def formula(self) -> Term:
        return average(WorkedOut(score) for cluster in self.scores for score in cluster)

    def slips(self) -> Iterator[Slip]:
        yield Slip("silhouette.mean-of-clusters", mean(map(mean, self.scores)))


class Setup(NamedTuple):
    """`scored` are the points whose distances are all known. `stated` is a and b, given without clusters."""

    space: Space
    scored: Cluster
    clusters: Partition = ()
    variant: str = "standard"
    stated: tuple[Num, Num] | None = None
    singleton: str | None = None  # the score of a point alone in its cluster


def mean_silhouette(work: Work, clusters: Partition, table: PairTable) -> Num:
    """For other methods: it writes the answers `a`, `b`, `s`, `cluster_means` and `mean` to `work`.

    Empty clusters are passed over. Fewer than two others are refused.
    """
    clusters = tuple(filter(None, clusters))
    if len(clusters) < 2:
        raise Refusal(say("silhouette.one-cluster"))
    a, b = by_pairs(work, clusters, table, dict.fromkeys(cluster_of(membership(clusters)), ()))
    return averages(work, clusters, scores(work, clusters, a, b))


def silhouette(work: Work, setup: Setup) -> Outcome:
    space, clusters, singleton = setup.space, setup.clusters, setup.singleton
    if setup.stated is not None:
        (x,), (stated_a, stated_b) = setup.scored, setup.stated
        scores(work, (), work.each("a", {x: Known(stated_a)}), work.each("b", {x: Known(stated_b)}))
        return Outcome()
    if setup.variant == "simplified":
        space.distances_on_demand(work)
        a, b = by_centroids(work, to_centroids(setup, centroids_of(work, space.points, clusters)))
        if min(map(len, clusters)) == 1:
            singleton = work.convention("singleton", singleton, SINGLETONS)
    else:
        centroids = [centre_of(space.points, each) for each in clusters if space.points]
        a, b = by_pairs(work, clusters, space.distances(work), to_centroids(setup, centroids))
    # With a = 0 the formula gives 1, so then no point is set apart as alone.
    s = scores(work, () if singleton == "one" else clusters, a, b)
    if len(setup.scored) == len(space.labels):
        averages(work, clusters, s)
    return Outcome(clusters)


def own_first(by_cluster: list[T], own: int) -> list[T]:
    return by_cluster[own : own + 1] + by_cluster[:own] + by_cluster[own + 1 :]


def to_centroids(setup: Setup, centroids: Sequence[Point]) -> dict[Label, list[Distance]]:
    """Each point's distance to its own centroid, and then to the others."""
    metric, points, home = setup.space.metric, setup.space.points, membership(setup.clusters)
    return {x: own_first([Distance(metric, points[x], c) for c in centroids], home[x]) for x in setup.scored}


def by_pairs(
    work: Work, clusters: Partition, table: PairTable, gaps: Mapping[Label, Sequence[Distance]]
) -> tuple[ByPoint, ByPoint]:
    """a and b for the points of `gaps`, whose distances to the centroids serve only to name mistakes."""
    home = membership(clusters)
    rows = {x: own_first([[table[x, y] for y in each if y != x] for each in clusters], home[x]) for x in gaps}
    a = work.each("a", {x: Cohesion(rows[x][0], gaps[x][:1]) for x in gaps})
    return a, work.each("b", {x: Separation(rows[x][1:], gaps[x][1:]) for x in gaps})


def by_centroids(work: Work, gaps: Mapping[Label, Sequence[Distance]]) -> tuple[ByPoint, ByPoint]:
    try:
        a = work.each("a", {x: gaps[x][0] for x in gaps})
        return a, work.each("b", {x: NearestOtherCentroid(gaps[x][1:]) for x in gaps})
    except ZeroDivisionError:
        raise Refusal(say("silhouette.centroid-without-direction")) from None


def scores(work: Work, clusters: Partition, a: ByPoint, b: ByPoint) -> ByPoint:
    alone = {cluster[0] for cluster in clusters if len(cluster) == 1}
    return work.each("s", {label: Silhouette(a[label], b[label], label in alone) for label in a})


def averages(work: Work, clusters: Partition, s: ByPoint) -> Num:
    grouped = [[s[label] for label in cluster] for cluster in clusters]
    work.on_demand(
        "cluster_means", lambda: {Slot(j): MeanSilhouette([each]) for j, each in enumerate(grouped)}
    )
    return work.one("mean", MeanSilhouette(grouped))
