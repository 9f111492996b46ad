"""Each cluster's centroid and medoid."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import Mean, Sse
from clustutor.authoring.steps.space import Space
from clustutor.data import Partition, Point, Points
from clustutor.methods.centre.steps import Medoid, SseFromPairs
from clustutor.steps import Work
from clustutor.words import say


class Setup(NamedTuple):
    space: Space
    clusters: Partition


def centroids_of(work: Work, points: Points, clusters: Partition) -> tuple[Point, ...]:
    """The answer `centroids`."""
    divisors = sum(map(len, clusters)), len(clusters)
    return work.by_cluster(
        "centroids", (Mean([points[label] for label in each], divisors) for each in clusters)
    )


def centres(work: Work, setup: Setup) -> Outcome:
    (space, clusters), points = setup, setup.space.points
    centroids = centroids_of(work, points, clusters) if points else ()
    table = space.distances(work)
    medoids = work.by_cluster("medoids", (Medoid(table, cluster) for cluster in clusters))
    if not points:
        work.note("no-mean", "medoids", say("centre.no-mean"))
        work.aside("sse", lambda: {(): SseFromPairs(table, clusters)})
        return Outcome(clusters, picks=medoids)
    work.aside("sse", lambda: {(): Sse(points, clusters, centroids)})
    return Outcome(clusters, centroids, medoids)
