"""What a run of K-means starts from, and where it stands after each round."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from clustutor.authoring.effort import Effort, distances, kept
from clustutor.authoring.steps.centres import centroid
from clustutor.authoring.steps.metrics import distance, squared_distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Cluster, Label, Partition, Point
from clustutor.exact import Num, least

Centroids = tuple[Point, ...]


class Setup(NamedTuple):
    """Start from `init` or from `init_clusters`. `seeds` names the starts where they are data points."""

    space: Space
    init: Centroids = ()
    init_clusters: Partition = ()
    seeds: Cluster = ()
    rounds: int | None = None
    tolerance: Num | None = None
    update: str = "mean"
    empty: str | None = None

    @property
    def k(self) -> int:
        return len(self.init or self.init_clusters or self.seeds)


class Round:
    """The state after a round: its clusters, their new centroids, and the centroids it began with."""

    def __init__(
        self, space: Space, number: int, clusters: Partition, centroids: Centroids, previous: Centroids = ()
    ) -> None:
        self.space, self.number, self.k = space, number, len(centroids)
        self.clusters, self.centroids, self.previous = clusters, centroids, previous

    def moved(self, clusters: Partition, centroids: Mapping[int, Point]) -> Round:
        """The next state. A cluster that has no new centroid is dropped."""
        kept, previous = tuple(clusters[j] for j in centroids), tuple(self.centroids[j] for j in centroids)
        return Round(self.space, self.number + 1, kept, tuple(centroids.values()), previous)

    def largest_move(self) -> Num:
        return max(map(squared_distance, self.previous, self.centroids)).sqrt()

    @cached_property
    def hasty_assignment(self) -> dict[Label, int]:
        """The next round's clusters if, by mistake, a centroid were moved after every point."""
        centroids, assigned = list(self.centroids), {}
        members: list[list[Point]] = [[] for _ in centroids]
        for label, point in self.space.points.items():
            gaps = {j: distance(self.space.metric, point, c) for j, c in enumerate(centroids)}
            j = assigned[label] = least(gaps)[0]
            members[j].append(point)
            centroids[j] = centroid(members[j])
        return assigned


USUAL_ROUNDS = 5


def lloyd_effort(space: Space, k: int, rounds: int | None = None) -> Effort:
    """Few points to a cluster settle in fewer rounds."""
    count = len(space.labels)
    one_round = distances(space, count * k, to_means=True) + kept(count, space.data.dimensions)
    return one_round * min(rounds or USUAL_ROUNDS, USUAL_ROUNDS, 1 + count / k)
