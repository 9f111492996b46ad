"""The silhouette of every point, and their mean."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import centroids_of
from clustutor.authoring.steps.metrics import Distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Label, PairTable, Partition, cluster_of, membership
from clustutor.exact import Num
from clustutor.methods.silhouette.steps import (
    Clustered,
    Cohesion,
    MeanSilhouette,
    NearestOtherCentroid,
    Separation,
    Silhouette,
)
from clustutor.steps import Known, Slot, Work
from clustutor.words import Refusal, say

SINGLETONS = ("zero", "one")
ByPoint = Mapping[Label, Num]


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
    a, b = by_pairs(work, Clustered(clusters, table, None), cluster_of(membership(clusters)))
    return averages(work, clusters, scores(work, clusters, a, b))


def silhouette(work: Work, setup: Setup) -> Outcome:
    space, clusters = setup.space, setup.clusters
    a: ByPoint
    b: ByPoint
    if setup.stated is not None:
        a, b = (
            work.each(name, dict.fromkeys(setup.scored, Known(value)))
            for name, value in zip("ab", setup.stated, strict=True)
        )
        scores(work, (), a, b)
        return Outcome()
    if setup.variant == "simplified":
        space.distances_on_demand(work)
        a, b = by_centroids(work, space, clusters)
    else:
        a, b = by_pairs(work, Clustered(clusters, space.distances(work), space), setup.scored)
    is_open = setup.variant == "simplified" and min(map(len, clusters)) == 1
    singleton = work.convention("singleton", setup.singleton, SINGLETONS) if is_open else setup.singleton
    # With a = 0 the formula gives 1, so then no point is set apart as alone.
    s = scores(work, () if singleton == "one" else clusters, a, b)
    if len(setup.scored) == len(space.labels):
        averages(work, clusters, s)
    return Outcome(clusters)


def by_pairs(work: Work, clustered: Clustered, labels: Cluster) -> tuple[ByPoint, ByPoint]:
    a = work.each("a", {label: Cohesion(clustered, label) for label in labels})
    b = work.each("b", {label: Separation(clustered, label) for label in labels})
    return a, b


def by_centroids(work: Work, space: Space, clusters: Partition) -> tuple[ByPoint, ByPoint]:
    points, slots = space.points, membership(clusters)
    centroids = centroids_of(work, points, clusters)
    gaps = {label: [Distance(space.metric, point, c) for c in centroids] for label, point in points.items()}
    own = {label: gaps[label].pop(slots[label]) for label in points}
    try:
        a = work.each("a", own)
        b = work.each("b", {label: NearestOtherCentroid(gaps[label]) for label in points})
    except ZeroDivisionError:
        raise Refusal(say("silhouette.centroid-without-direction")) from None
    return a, b


def scores(work: Work, clusters: Partition, a: ByPoint, b: ByPoint) -> ByPoint:
    alone = {cluster[0] for cluster in clusters if len(cluster) == 1}
    return work.each("s", {label: Silhouette(a[label], b[label], label in alone) for label in a})


def averages(work: Work, clusters: Partition, s: ByPoint) -> Num:
    grouped = [[s[label] for label in cluster] for cluster in clusters]
    work.on_demand(
        "cluster_means", lambda: {Slot(j): MeanSilhouette([each]) for j, each in enumerate(grouped)}
    )
    return work.one("mean", MeanSilhouette(grouped))
