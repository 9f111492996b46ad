"""Making a cluster feature, and what can be read from one."""

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.metrics import EUCLIDEAN, distance
from clustutor.data import Point
from clustutor.exact import ZERO, Num, total
from clustutor.steps import Form, Settled, Slip, Step, step
from clustutor.steps.terms import Number, Sqrt, Sum, Term, Vector, WorkedOut, term


class Plain(Number):
    """A count or a constant. Getting it right shows no work, so the marker does not weigh it as an input."""

    def numbers(self) -> list[Num]:
        return []


@step("cluster_features.count", Form.COUNT)
class Size(Settled[int]):
    is_given: bool = False

    def adopt(self, value: int) -> int | None:
        return value if value > 0 else None


@step("cluster_features.sums", Form.POINT)
class Sums(Step[Point]):
    """Adds some points to what a summary already holds, if it holds anything."""

    points: Sequence[Point]
    before: Point = ()
    is_given: bool = False

    def share(self, coordinate: Num) -> Term:
        return term(coordinate)

    def formula(self) -> Vector:
        axes = range(len(self.before or self.points[0]))
        return Vector(Sum([*self.before[i : i + 1], *(self.share(x[i]) for x in self.points)]) for i in axes)

    def slips(self) -> Iterator[Slip]:
        if not self.before:
            yield Slip("cluster_features.mean-for-sum", tuple(x / len(self.points) for x in self.compute()))


@step("cluster_features.squares")
class SquareSums(Sums):
    def share(self, coordinate: Num) -> Term:
        return term(coordinate) ** 2

    def adopt(self, value: Point) -> Point | None:
        return value if len(value) == len(self.compute()) else None

    def slips(self) -> Iterator[Slip]:
        plain = Sums(self.points, self.before).compute()
        if self.before:
            yield Slip("cluster_features.added-unsquared", plain)
        else:
            yield Slip("cluster_features.square-of-sum", tuple(x**2 for x in plain))


class SquareTotal(SquareSums):
    """BIRCH's SS: one total over all the coordinates."""

    def by_coordinate(self) -> SquareSums:
        return SquareSums(self.points, self.before)

    def formula(self) -> Vector:
        return Vector([Sum(self.by_coordinate().formula().parts)])

    def slips(self) -> Iterator[Slip]:
        return (slip._replace(value=(total(slip.value),)) for slip in self.by_coordinate().slips())


@step("cluster_features.centroid", Form.POINT)
class Centroid(Step[Point]):
    size: int
    sums: Point

    def formula(self) -> Vector:
        return Vector(term(each) / Plain(self.size) for each in self.sums)


@step("cluster_features.variances", Form.POINT)
class Variances(Step[Point]):
    size: int
    squares: Point
    centroid: Point

    def formula(self) -> Vector:
        pairs = zip(self.squares, self.centroid, strict=True)
        return Vector(term(squares) / Plain(self.size) - WorkedOut(mean) ** 2 for squares, mean in pairs)

    def slips(self) -> Iterator[Slip]:
        yield Slip("cluster_features.kept-the-mean", tuple(each / self.size for each in self.squares))
        corrected = tuple(each * self.size / (self.size - 1) for each in self.compute())
        yield Slip("cluster_features.sample-variance", corrected)


class Root(Step[Num]):
    def square(self) -> Term:
        raise NotImplementedError

    def formula(self) -> Term:
        # Rounded working can push the square of a tiny spread below 0.
        return Sqrt(square) if (square := self.square()).value() >= 0 else term(ZERO)

    def slips(self) -> Iterator[Slip]:
        yield Slip("cluster_features.forgot-root", self.square().value())


def squared_length(point: Point) -> Term:
    return Sum(WorkedOut(each) ** 2 for each in point)


@step("cluster_features.radius")
class Radius(Root):
    size: int
    squares: Sequence[Num]  # for each coordinate, or their total alone
    centroid: Point
    variances: Point

    def square(self) -> Term:
        return Sum(self.squares) / Plain(self.size) - squared_length(self.centroid)

    def other_route(self) -> Term:
        return Sqrt(Sum(map(WorkedOut, self.variances)))


@step("cluster_features.diameter")
class Diameter(Root):
    size: int
    squares: Sequence[Num]
    sums: Point

    def square(self) -> Term:
        if self.size == 1:
            return term(ZERO)
        n, squares = Plain(self.size), WorkedOut(Sum(self.squares))
        length = WorkedOut(squared_length(self.sums))
        return (2 * n * squares - 2 * length) / (n * Plain(self.size - 1))

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        with_itself = self.square().value() * (self.size - 1) / self.size
        yield Slip("cluster_features.paired-with-itself", with_itself.sqrt())


@step("cluster_features.normalised")
class NormalisedDistance(Root):
    x: Point
    centroid: Point
    variances: Point

    def square(self) -> Term:
        axes = zip(self.x, self.centroid, self.variances, strict=True)
        return Sum((term(x) - mean) ** 2 / variance for x, mean, variance in axes)

    def slips(self) -> Iterator[Slip]:
        yield from super().slips()
        yield Slip("cluster_features.not-normalised", distance(EUCLIDEAN, self.x, self.centroid))
        by_variance = NormalisedDistance(self.x, self.centroid, tuple(each**2 for each in self.variances))
        yield Slip("cluster_features.variance-for-deviation", by_variance.compute())
