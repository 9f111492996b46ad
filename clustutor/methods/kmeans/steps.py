"""The steps of K-means, with the mistakes that belong to its rounds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from clustutor.authoring.steps.centres import Mean, Nearest, Sse, centroid
from clustutor.authoring.steps.metrics import Distance, Metric, SquaredDistance, distance, squared_distance
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.authoring.steps.space import Space
from clustutor.data import Label, Partition, Point
from clustutor.exact import Num, greatest, least, mean
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula


class Round:
    """The state after a round: its clusters, their new centroids, and the centroids it began with."""

    def __init__(
        self,
        space: Space,
        name: str,
        clusters: Partition,
        centroids: tuple[Point, ...],
        previous: tuple[Point, ...] = (),
    ) -> None:
        self.space, self.name = space, name
        self.clusters, self.centroids, self.previous = clusters, centroids, previous

    def largest_move(self) -> Num:
        return max(map(squared_distance, self.previous, self.centroids)).sqrt()

    @cached_property
    def hasty_assignment(self) -> dict[Label, int]:
        """The next round's clusters if a centroid were moved after every point."""
        centroids, assigned = list(self.centroids), {}
        members: list[list[Point]] = [[] for _ in centroids]
        for label, point in self.space.points.items():
            j = assigned[label] = least(
                {i: distance(self.space.metric, point, c) for i, c in enumerate(centroids)}
            )[0]
            members[j].append(point)
            centroids[j] = centroid(members[j])
        return assigned


class ToCentroid(Step[Num]):
    """A point's distance to a centroid. `stale` holds that centroid as it was a round earlier, if it was."""

    __slots__ = ("stale", "step")
    topic = "kmeans.distance"

    def __init__(self, metric: Metric, point: Point, centre: Point, stale: Sequence[Point]) -> None:
        squared = metric.name == "squared-euclidean"
        self.step = SquaredDistance(point, centre) if squared else Distance(metric, point, centre)
        self.stale = stale

    def compute(self, r: Rounding) -> Num:
        return self.step.compute(r)

    def working(self) -> Formula:
        return self.step.working()

    def slips(self) -> Iterator[Slip]:
        step = self.step
        for old in self.stale:
            value = (
                distance(step.metric, step.x, old)
                if isinstance(step, Distance)
                else squared_distance(step.x, old)
            )
            yield Slip("kmeans.stale-centroids", value)
        yield from step.slips()


class Root(Step[Num]):
    """A distance from its square. `source` is the step that gave the square."""

    __slots__ = ("source", "square")
    topic = "metrics.distance"

    def __init__(self, square: Num, source: Step[Num]) -> None:
        self.square, self.source = square, source

    def compute(self, r: Rounding) -> Num:
        return self.square.sqrt()

    def working(self) -> Formula:
        working = self.source.working()
        follows = self.source.compute(EXACT) == self.square
        return formula("√({})", working) if working and follows else formula("√{}", self.square)

    def slips(self) -> Iterator[Slip]:
        yield Slip("metrics.forgot-root", self.square)
        for slip in self.source.slips():
            if slip.mistake != "metrics.took-root":
                yield (
                    slip if slip.mistake == "metrics.wrong-metric" else slip._replace(value=slip.value.sqrt())
                )


class Square(Step[Num]):
    __slots__ = ("distance",)
    topic = "kmeans.square"

    def __init__(self, distance: Num) -> None:
        self.distance = distance

    def compute(self, r: Rounding) -> Num:
        return r(self.distance) ** 2

    def working(self) -> Formula:
        return formula("{}²", self.distance)

    def slips(self) -> Iterator[Slip]:
        yield Slip("metrics.took-root", self.distance)


class NearestCentroid(Nearest):
    __slots__ = ("before", "label")

    def __init__(self, distances: Sequence[Num], label: Label, before: Round) -> None:
        super().__init__(distances)
        self.label, self.before = label, before

    def adopt(self, value: int) -> int | None:
        # Another slip may have dropped that cluster.
        return value if value < len(self.distances) else None

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans.updated-too-early", self.before.hasty_assignment[self.label])


class NewMean(Mean):
    """A mean that replaces `old`. For a final answer, `earlier` holds that centroid in the earlier rounds."""

    __slots__ = ("earlier", "old")

    def __init__(
        self, members: Sequence[Point], divisors: Sequence[int], old: Point, earlier: Sequence[Point]
    ) -> None:
        super().__init__(members, divisors)
        self.old, self.earlier = old, earlier

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("kmeans.stopped-early", point) for point in self.earlier)
        yield from super().slips()
        yield Slip("kmeans.counted-old-centroid", tuple(map(mean, zip(self.old, *self.members, strict=True))))


class RoundSse(Sse):
    __slots__ = ("earlier", "state")

    def __init__(self, state: Round, earlier: Sequence[Round] = ()) -> None:
        super().__init__(state.space.points, state.clusters, state.centroids)
        self.state, self.earlier = state, earlier

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        yield Slip(
            "kmeans.stale-centroids", Sse(self.points, self.clusters, self.state.previous).compute(EXACT)
        )
        yield from (Slip("kmeans.stopped-early", RoundSse(each).compute(EXACT)) for each in self.earlier)


class FinalClusters(NumberedClustering):
    """The last round's clusters, in centroid order."""

    __slots__ = ()
    topic = "kmeans.final-clusters"

    def __init__(self, last: Round, earlier: Sequence[Round]) -> None:
        super().__init__(last.clusters, (Slip("kmeans.stopped-early", each.clusters) for each in earlier))


class RoundCount(Step[int]):
    __slots__ = ("count", "reason")
    form = Form.COUNT
    topic = "kmeans.round-count"

    def __init__(self, count: int, reason: str) -> None:
        self.count, self.reason = count, reason

    def compute(self, r: Rounding) -> int:
        return self.count


class FarthestPoint(Choice[Label]):
    __slots__ = ("errors",)
    form = Form.LABEL
    topic = "kmeans.farthest-point"

    def __init__(self, errors: Mapping[Label, Num]) -> None:
        self.errors = errors

    def options(self) -> Sequence[Label]:
        return greatest(self.errors)

    def adopt(self, value: Label) -> Label | None:
        return value if value in self.errors else None


class WorstCluster(Choice[int]):
    __slots__ = ("sse",)
    form = Form.SLOT
    topic = "kmeans.worst-cluster"

    def __init__(self, sse: Mapping[int, Num]) -> None:
        self.sse = sse

    def options(self) -> Sequence[int]:
        return greatest(self.sse)

    def adopt(self, value: int) -> int | None:
        return value if value in self.sse else None
