"""Split one cluster in two with K-means, until there are k."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Partition, Point, by_first_member
from clustutor.methods.bisecting.steps import ClusterToSplit, FarthestPair, FinalClusters, Halves, TotalSse
from clustutor.methods.kmeans import algorithm as kmeans
from clustutor.methods.kmeans.setup import Setup as KMeansSetup
from clustutor.steps import Work
from clustutor.words import Refusal, say

Trials = Sequence[tuple[Point, ...]]


class Setup(NamedTuple):
    """`inits` holds the trial pairs of the first splits. Any others start from the farthest pair."""

    space: Space
    k: int
    split: str = "largest-sse"
    inits: Sequence[Trials] = ()


def bisecting(work: Work, setup: Setup) -> Outcome:
    space = setup.space
    space.distances_on_demand(work)
    clusters: Partition = (space.labels,)
    halves: Partition = ()
    for number in range(1, setup.k):
        work.checkpoint(clusters)
        split = work.at(f"split_{number}")
        chosen = split.one("cluster", ClusterToSplit(space.points, clusters, setup.split))
        runs = trials(split, setup, chosen, number)
        halves = by_first_member(split.one("clusters", Halves(runs[0].final.clusters, runs=runs)))
        clusters = by_first_member([*(other for other in clusters if other != chosen), *halves])
        split.one("sse", TotalSse.about_means(space.points, clusters, halves))
    clusters = by_first_member(work.one("clusters", FinalClusters(clusters)))
    sse = TotalSse.about_means(space.points, clusters, halves)
    work.one("sse", sse)
    return Outcome(clusters, tuple(sse.centres))


def trials(work: Work, setup: Setup, cluster: Cluster, number: int) -> list[kmeans.Run]:
    """K-means with k = 2 on one cluster, from each of its starts."""
    space = Space(setup.space.data.only(cluster), setup.space.metric)
    if number <= len(setup.inits):
        starts = setup.inits[number - 1]
    else:
        pair = work.unseen("start").one("pair", FarthestPair.among(space))
        starts = [tuple(space.points[label] for label in pair)]
    # A half that ends empty would be no split, so its centroid moves to the farthest point.
    runs = [
        kmeans.scored_kmeans(work.unseen(f"trial_{trial}"), KMeansSetup(space, start, empty="farthest"))
        for trial, start in enumerate(starts, 1)
    ]
    if not all(all(run.final.clusters) for run in runs):
        raise Refusal(say("bisecting.no-split", number=number))
    return runs
