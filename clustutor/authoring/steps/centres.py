"""A cluster's mean, median and SSE, and the cluster that a point is nearest to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.metrics import squared_distance
from clustutor.data import Partition, Point, Points
from clustutor.document.formula import coordinates
from clustutor.exact import Num, least, mean, total
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by

MEAN_MISTAKES = ("centres.forgot-to-divide", "centres.wrong-divisor", "centres.medoid-for-mean")
SSE_MISTAKES = ("centres.sse-not-squared", "centres.sse-averaged")
MOST_TERMS_SHOWN = 8


def centroid(members: Sequence[Point]) -> Point:
    return tuple(mean(column) for column in zip(*members, strict=True))


def squared_errors(
    points: Points, clusters: Partition, centres: Sequence[Point], r: Rounding = EXACT
) -> list[Num]:
    return [
        r(r.square(squared_distance(points[label], centre, r)))
        for cluster, centre in zip(clusters, centres, strict=True)
        for label in cluster
    ]


class Mean(Step[Point]):
    """(x₁ + … + xₘ) / m. `divisors` are the other counts in sight, such as n and k."""

    __slots__ = ("divisors", "members")
    form = Form.POINT
    topic = "centres.mean"

    def __init__(self, members: Sequence[Point], divisors: Sequence[int] = ()) -> None:
        self.members, self.divisors = members, divisors

    def compute(self, r: Rounding) -> Point:
        return centroid(self.members)

    def working(self) -> Formula | None:
        size = len(self.members)
        if size == 1:
            return None
        sums = (joined_by("+", column, MOST_TERMS_SHOWN) for column in zip(*self.members, strict=True))
        return coordinates([formula("({})/{}", terms, size) for terms in sums])

    def slips(self) -> Iterator[Slip]:
        middle, size = centroid(self.members), len(self.members)
        yield Slip("centres.forgot-to-divide", tuple(value * size for value in middle))
        for divisor, variant in zip(
            self.divisors, ("centres.by-points", "centres.by-clusters"), strict=False
        ):
            if divisor > 1:
                yield Slip(
                    "centres.wrong-divisor", tuple(value * size / divisor for value in middle), variant
                )
        for index in least({i: squared_distance(member, middle) for i, member in enumerate(self.members)}):
            yield Slip("centres.medoid-for-mean", self.members[index])


class Median(Step[Point]):
    """The middle value of each coordinate; of two middle values, their midpoint."""

    __slots__ = ("members",)
    form = Form.POINT
    topic = "centres.median"

    def __init__(self, members: Sequence[Point]) -> None:
        self.members = members

    def _columns(self) -> list[list[Num]]:
        return [sorted(column) for column in zip(*self.members, strict=True)]

    def compute(self, r: Rounding) -> Point:
        middle = (len(self.members) - 1) // 2
        return tuple((column[middle] + column[-1 - middle]) / 2 for column in self._columns())

    def working(self) -> Formula:
        return coordinates(
            [formula("median({})", joined_by(", ", each, MOST_TERMS_SHOWN)) for each in self._columns()]
        )

    def slips(self) -> Iterator[Slip]:
        yield Slip("centres.mean-for-median", centroid(self.members))


class FixedPoint(Step[Point]):
    """A point that needs no arithmetic: a given centre, or one that stays where it is."""

    __slots__ = ("point",)
    form = Form.POINT
    topic = "solving.known"

    def __init__(self, point: Point) -> None:
        self.point = point

    def compute(self, r: Rounding) -> Point:
        return self.point

    @property
    def is_given(self) -> bool:
        return True


class Sse(Step[Num]):
    """Σ over clusters, Σ over their points, of d(x, c)²."""

    __slots__ = ("centres", "clusters", "points")
    topic = "centres.sse"

    def __init__(self, points: Points, clusters: Partition, centres: Sequence[Point]) -> None:
        self.points, self.clusters, self.centres = points, clusters, centres

    def compute(self, r: Rounding) -> Num:
        return total(squared_errors(self.points, self.clusters, self.centres, r))

    def working(self) -> Formula:
        return joined_by(" + ", squared_errors(self.points, self.clusters, self.centres), 12)

    def slips(self) -> Iterator[Slip]:
        errors = squared_errors(self.points, self.clusters, self.centres)
        yield Slip("centres.sse-not-squared", total(error.sqrt() for error in errors))
        yield Slip("centres.sse-averaged", mean(errors))


class Nearest(Choice[int]):
    """The cluster at the least of these distances."""

    __slots__ = ("_options", "distances")
    form = Form.SLOT
    topic = "centres.nearest"

    def __init__(self, distances: Sequence[Num]) -> None:
        self.distances = distances
        self._options = least(dict(enumerate(distances)))

    def options(self) -> Sequence[int]:
        return self._options

    def working(self) -> Formula:
        return formula("min({})", joined_by(", ", self.distances))
