"""Summarise each cluster, read its centre and spread from the summary, and add a point to the nearest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.metrics import EUCLIDEAN, Distance
from clustutor.data import Point
from clustutor.exact import Num
from clustutor.methods.cluster_features import steps
from clustutor.methods.cluster_features.reading import Feature, Setup
from clustutor.steps import Slot, Step, Work
from clustutor.words import Refusal, say


class Growth(NamedTuple):
    """A feature and the points that join it. Features add, so making one and updating it are the same."""

    old: Feature
    new: Sequence[Point]
    is_given: bool = False


def summarise(work: Work, clusters: Sequence[Growth]) -> tuple[list[Feature], list[Point]]:
    """The features, and their squares as a sheet has them, which may be one total."""
    sizes = work.by_cluster(
        "counts", (steps.Size(old.size + len(new), given) for old, new, given in clusters)
    )
    sums = work.by_cluster("sums", (steps.Sums(new, old.sums, given) for old, new, given in clusters))
    adding = {
        Slot(j): steps.SquareSums(new, old.squares, given) for j, (old, new, given) in enumerate(clusters)
    }

    def as_written(written: Mapping[Slot, Point]) -> Mapping[Slot, Step[Point]]:
        if any(len(each) > 1 for each in written.values()):
            return adding
        return {j: steps.SquareTotal(each.points, each.before, each.is_given) for j, each in adding.items()}

    squares = list(work.each("square_sums", adding, refit=as_written).values())
    is_total = len(squares[0]) < len(sums[0])
    by_coordinate = [each.compute() for each in adding.values()] if is_total else squares
    return list(map(Feature, sizes, sums, by_coordinate)), squares


def cluster_features(work: Work, setup: Setup) -> Outcome:
    made = [Growth(Feature(0, (), ()), members) for members in setup.members]
    features, squares = summarise(work, made + [Growth(each, [], is_given=True) for each in setup.features])
    centroids = work.by_cluster("centroids", (steps.Centroid(each.size, each.sums) for each in features))
    spreads = {
        Slot(j): steps.Variances(each.size, each.squares, centroids[j]) for j, each in enumerate(features)
    }
    if setup.is_normalised:
        variances = work.each("variances", spreads)
    else:
        variances = work.on_demand("variances", lambda: spreads).values
    work.on_demand(
        "radii",
        lambda: {j: steps.Radius(features[j].size, squares[j], centroids[j], variances[j]) for j in spreads},
    )
    work.on_demand(
        "diameters",
        lambda: {j: steps.Diameter(features[j].size, squares[j], features[j].sums) for j in spreads},
    )
    if setup.added is not None:
        x = setup.added
        winner = nearest_cluster(work, x, centroids, list(variances.values()) if setup.is_normalised else [])
        grown = [Growth(each, [x] if j == winner else []) for j, each in enumerate(features, 1)]
        summarise(work.at("updated"), grown)
    return Outcome(None if setup.features else setup.clusters, centroids)


def nearest_cluster(work: Work, x: Point, centroids: Sequence[Point], variances: Sequence[Point]) -> int:
    """Its number. With variances, the distances are in standard deviations."""
    for number, each in enumerate(variances, 1):
        if (least := min(each)) <= 0:
            raise Refusal(say("cluster_features.no-spread", cluster=number, axis=each.index(least) + 1))
    measures: list[Step[Num]] = [
        steps.NormalisedDistance(x, centroid, variances[j]) if variances else Distance(EUCLIDEAN, x, centroid)
        for j, centroid in enumerate(centroids)
    ]
    distances = work.by_cluster("distances", measures)
    return work.one("winner", steps.Winner(dict(enumerate(distances, 1))))
