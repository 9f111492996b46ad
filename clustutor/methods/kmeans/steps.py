"""Where a run of K-means stands, and its steps, with the mistakes that belong to its rounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from clustutor.authoring import Space
from clustutor.authoring.effort import Effort, distances, kept
from clustutor.authoring.steps.centres import FixedPoint, Mean, Median, Nearest, Sse, centroid
from clustutor.authoring.steps.metrics import SQUARED, Distance, SquaredDistance, distance, squared_distance
from clustutor.data import Cluster, Label, Partition, Point
from clustutor.exact import Num, least
from clustutor.steps import Form, Settled, Slip, Step, step
from clustutor.words import Message

Centroids = tuple[Point, ...]
USUAL_ROUNDS = 5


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


@dataclass(eq=False, repr=False)
class Round:
    """The state after a round: its clusters, their new centroids, and the centroids it began with."""

    setup: Setup
    number: int
    clusters: Partition
    centroids: Centroids
    previous: Centroids = ()
    earlier: Sequence[Round] = ()  # for the final answers, the rounds at which one may stop too soon

    def largest_move(self) -> Num:
        return max(map(squared_distance, self.previous, self.centroids)).sqrt()

    def sse(self) -> RoundSse:
        return RoundSse(self.setup.space.points, self.clusters, self.centroids, self)

    @cached_property
    def hasty_assignment(self) -> dict[Label, int]:
        """The next round's clusters if, by mistake, a centroid were moved after every point."""
        space, centroids, assigned = self.setup.space, list(self.centroids), {}
        members: list[list[Point]] = [[] for _ in centroids]
        for label, point in space.points.items():
            gaps = {j: distance(space.metric, point, c) for j, c in enumerate(centroids)}
            j = assigned[label] = least(gaps)[0]
            members[j].append(point)
            centroids[j] = centroid(members[j])
        return assigned


def lloyd_effort(space: Space, k: int, rounds: int | None = None) -> Effort:
    """Few points to a cluster settle in fewer rounds."""
    count = len(space.labels)
    one_round = distances(space, count * k, to_means=True) + kept(count, space.data.dimensions)
    return one_round * min(rounds or USUAL_ROUNDS, USUAL_ROUNDS, 1 + count / k)


@step("kmeans.distance")
class ToCentroid(Distance):
    stale: Sequence[Point]  # that centroid as it was a round earlier, if it was

    def message(self, id: str) -> Message | None:
        if self.metric is SQUARED and id.endswith(".formula"):
            return Step.message(self, f"{SquaredDistance.topic}.formula")
        return super().message(id)

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("kmeans.stale-centroids", distance(self.metric, self.x, old)) for old in self.stale)
        yield from SquaredDistance(self.x, self.y).slips() if self.metric is SQUARED else super().slips()


@step("centres.nearest")
class NearestCentroid(Nearest):
    label: Label
    before: Round

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans.updated-too-early", self.before.hasty_assignment[self.label])


@step("centres.mean")
class NewMean(Mean):
    old: Point = ()
    earlier: Sequence[Point] = ()  # for a final answer, this centroid in the earlier rounds

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("kmeans.stopped-early", point) for point in self.earlier)
        yield from super().slips()
        yield Slip("kmeans.counted-old-centroid", centroid([self.old, *self.members]))


def new_centre(setup: Setup, cluster: Cluster, old: Point, earlier: Sequence[Point] = ()) -> Step[Point]:
    members = [setup.space.points[label] for label in cluster]
    if not members:
        return FixedPoint(old)
    if setup.update == "median":
        return Median(members)
    return NewMean(members, (len(setup.space.points), setup.k), old, earlier)


@step("centres.sse")
class RoundSse(Sse):
    state: Round

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        yield Slip("kmeans.stale-centroids", Sse(self.points, self.clusters, self.state.previous).compute())
        yield from (Slip("kmeans.stopped-early", each.sse().compute()) for each in self.state.earlier)


@step("kmeans.converged", Form.YES_NO)
class Converged(Step[bool]):
    first: Round

    def result(self) -> bool:
        return self.first.number == 1 and self.first.centroids == self.first.previous


@step("kmeans.round-count", Form.COUNT)
class RoundCount(Settled[int]):
    reason: str  # why it stopped
    history: Sequence[Round] = ()  # the start, and then every round
