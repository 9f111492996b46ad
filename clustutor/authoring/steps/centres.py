"""A cluster's mean, median, medoid and SSE, and the cluster that a point is nearest to."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from clustutor.authoring.steps.metrics import SQUARED, distance_term, squared_distance
from clustutor.data import Cluster, Label, PairTable, Partition, Point, Points
from clustutor.exact import Num, least, mean, total
from clustutor.steps import Answer, Choice, Form, Range, Settled, Slip, Slot, Step, Work, step
from clustutor.steps.terms import Middle, Min, Sum, Term, Vector, WorkedOut, average

MEAN_MISTAKES = ("centres.forgot-to-divide", "centres.wrong-divisor", "centres.medoid-for-mean")
SSE_MISTAKES = ("centres.sse-not-squared", "centres.sse-averaged")
MOST_ERRORS_SHOWN = 12
CENTROIDS = Answer("centroids", ("c", "μ", "m"))
SSE = Answer("sse", ("SSE", "J", "E", "WCSS"), Range.DISTANCE)


def centroid(members: Sequence[Point]) -> Point:
    return Mean(members).compute()


def centre_of(points: Points, cluster: Cluster) -> Point:
    return centroid([points[label] for label in cluster])


def centroids_of(work: Work, points: Points, clusters: Partition) -> tuple[Point, ...]:
    """The answer `centroids`."""
    divisors = sum(map(len, clusters)), len(clusters)
    return work.by_cluster("centroids", (Mean([points[x] for x in each], divisors) for each in clusters))


@step("centres.mean", Form.POINT)
class Mean(Step[Point]):
    members: Sequence[Point]
    divisors: Sequence[int] = ()  # the other counts in sight: n and k

    def formula(self) -> Vector:
        return Vector(average(column) for column in zip(*self.members, strict=True))

    def slips(self) -> Iterator[Slip]:
        middle, size = self.compute(), len(self.members)
        yield Slip("centres.forgot-to-divide", tuple(value * size for value in middle))
        for divisor, variant in zip(self.divisors, ("by-points", "by-clusters"), strict=False):
            if divisor > 1:
                wrong = tuple(value * size / divisor for value in middle)
                yield Slip("centres.wrong-divisor", wrong, f"centres.{variant}")
        for member in least({member: squared_distance(member, middle) for member in self.members}):
            yield Slip("centres.medoid-for-mean", member)


@step("centres.median", Form.POINT)
class Median(Step[Point]):
    members: Sequence[Point]

    def formula(self) -> Vector:
        return Vector(Middle(sorted(column)) for column in zip(*self.members, strict=True))

    def slips(self) -> Iterator[Slip]:
        yield Slip("centres.mean-for-median", centroid(self.members))


@step("solving.known", Form.POINT)
class FixedPoint(Settled[Point]):
    """A point that needs no arithmetic: a given centre, or one that stays where it is."""

    is_given = True


@step("centres.sse")
class Sse(Step[Num]):
    points: Points
    clusters: Partition
    centres: Sequence[Point]

    def errors(self) -> list[Term]:
        return [
            WorkedOut(distance_term(SQUARED, self.points[label], centre))
            for cluster, centre in zip(self.clusters, self.centres, strict=True)
            for label in cluster
        ]

    def formula(self) -> Term:
        return Sum(self.errors(), MOST_ERRORS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        errors = [error.value() for error in self.errors()]
        yield Slip("centres.sse-not-squared", total(error.sqrt() for error in errors))
        yield Slip("centres.sse-averaged", mean(errors))


def cluster_sse(points: Points, clusters: Partition, centres: Sequence[Point]) -> dict[Slot, Sse]:
    pairs = enumerate(zip(clusters, centres, strict=True))
    return {Slot(j): Sse(points, (cluster,), [centre]) for j, (cluster, centre) in pairs}


@step("centres.nearest", Form.SLOT)
class Nearest(Choice[int]):
    """The cluster at the least of these distances."""

    distances: Sequence[Num]

    @cached_property
    def _options(self) -> list[int]:
        return least(dict(enumerate(self.distances)))

    def options(self) -> Sequence[int]:
        return self._options

    def formula(self) -> Term:
        return Min(self.distances)

    def adopt(self, value: int) -> int | None:
        # Another slip may have dropped that cluster.
        return value if value < len(self.distances) else None


@step("centre.medoid", Form.LABEL)
class Medoid(Choice[Label]):
    table: PairTable
    cluster: Cluster

    def distances(self, label: Label) -> list[Num]:
        return [self.table[label, other] for other in self.cluster if other != label]

    @cached_property
    def sums(self) -> dict[Label, Num]:
        return {label: total(self.distances(label)) for label in self.cluster}

    def options(self) -> Sequence[Label]:
        return least(self.sums)

    def formula(self) -> Term:
        return Min(self.sums.values())

    def slips(self) -> Iterator[Slip]:
        # The least sum of squares is at the member nearest the mean.
        squares = {label: total(gap**2 for gap in self.distances(label)) for label in self.cluster}
        for label in least(squares):
            yield Slip("centre.nearest-to-mean", label)

    def adopt(self, value: Label) -> Label | None:
        return value if value in self.cluster else None
