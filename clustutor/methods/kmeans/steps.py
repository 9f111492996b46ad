"""The steps of K-means, with the mistakes that belong to its rounds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.centres import FixedPoint, Mean, Median, Nearest, Sse, centroid
from clustutor.authoring.steps.metrics import SQUARED, Distance, SquaredDistance, distance
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.data import Cluster, Label, Point
from clustutor.methods.kmeans.setup import Round, Setup
from clustutor.steps import Form, Settled, Slip, Step, step
from clustutor.words import Message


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
    previous: Sequence[Point]
    earlier: Sequence[Round]

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        yield Slip("kmeans.stale-centroids", Sse(self.points, self.clusters, self.previous).compute())
        yield from (Slip("kmeans.stopped-early", round_sse(each).compute()) for each in self.earlier)


def round_sse(state: Round, earlier: Sequence[Round] = ()) -> RoundSse:
    return RoundSse(state.space.points, state.clusters, state.centroids, state.previous, earlier)


@step("kmeans.converged", Form.YES_NO)
class Converged(Step[bool]):
    first: Round

    def result(self) -> bool:
        return self.first.number == 1 and self.first.centroids == self.first.previous


@step("kmeans.final-clusters")
class FinalClusters(NumberedClustering):
    """The last round's clusters, in centroid order."""

    @classmethod
    def after(cls, last: Round, earlier: Sequence[Round]) -> FinalClusters:
        return cls(
            last.clusters, known_slips=[Slip("kmeans.stopped-early", each.clusters) for each in earlier]
        )


@step("kmeans.round-count", Form.COUNT)
class RoundCount(Settled[int]):
    reason: str  # why it stopped
