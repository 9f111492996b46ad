"""Each coordinate's spread, and a point on the new scale."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.data import Point
from clustutor.exact import Num, total
from clustutor.steps import Form, Slip, Step, step
from clustutor.steps.terms import Sqrt, Sum, Term, Vector, WorkedOut, term
from clustutor.words import Message, first_message

Z_SCORES = ("z-score", "z-score-sample")
SCALES = (*Z_SCORES, "mad", "min-max", "unit-length")
Column = Sequence[Num]


def spread(scale: str, column: Column, mean: Num) -> Term:
    n, gaps = len(column), [term(x) - mean for x in column]
    if scale == "min-max":
        return term(max(column)) - min(column)
    if scale == "mad":
        return Sum(map(abs, gaps)) / n
    return Sqrt(Sum(gap**2 for gap in gaps) / (n - 1 if scale == "z-score-sample" else n))


@step("standardise.spread", Form.POINT)
class Spread(Step[Point]):
    """Each coordinate's standard deviation, mean absolute deviation or range."""

    scale: str
    columns: Sequence[Column]
    mean: Point
    stated: bool  # False where the problem leaves ÷n or ÷(n − 1) open, so that neither is a mistake

    def formula(self) -> Vector:
        return Vector(spread(self.scale, *each) for each in zip(self.columns, self.mean, strict=True))

    def message(self, id: str) -> Message | None:
        return first_message(f"{id}.{self.scale}", id)

    def _by(self, scale: str) -> Point:
        return Spread(scale, self.columns, self.mean, self.stated).compute()

    def slips(self) -> Iterator[Slip]:
        if self.scale == "min-max":
            yield Slip("standardise.maximum-for-range", tuple(map(max, self.columns)))
            return
        yield Slip("standardise.other-spread", self._by("z-score" if self.scale == "mad" else "mad"))
        if self.scale in Z_SCORES:
            yield Slip("standardise.variance-for-std", tuple(value**2 for value in self.compute()))
            if self.stated:
                yield Slip("standardise.other-divisor", self._by(Z_SCORES[self.scale == "z-score"]))

    def adopt(self, value: Point) -> Point | None:
        return value if len(value) == len(self.columns) and min(value) >= 0 else None


@step("standardise.point", Form.POINT)
class Rescaled(Step[Point]):
    point: Point
    origin: Point  # the mean, or the minimum
    spread: Point

    def _columns(self) -> Iterator[tuple[Num, Num, Num]]:
        return zip(self.point, self.origin, self.spread, strict=True)

    def formula(self) -> Vector:
        return Vector((term(x) - origin) / width if width else 0 for x, origin, width in self._columns())

    def slips(self) -> Iterator[Slip]:
        yield Slip("standardise.reversed", tuple(-value for value in self.compute()))
        yield Slip(
            "standardise.not-shifted", tuple(x / width if width else x for x, _, width in self._columns())
        )
        yield Slip("standardise.not-divided", tuple(x - origin for x, origin, _ in self._columns()))


@step("standardise.unit-point", Form.POINT)
class UnitPoint(Step[Point]):
    point: Point

    def length(self) -> Term:
        return Sqrt(Sum(term(x) ** 2 for x in self.point))

    def formula(self) -> Vector:
        length = WorkedOut(self.length())
        return Vector(term(x) / length for x in self.point)

    def slips(self) -> Iterator[Slip]:
        for divisor, variant in (
            (self.length().value() ** 2, "squared-length"),
            (total(map(abs, self.point)), "sum"),
        ):
            yield Slip(
                "standardise.wrong-length",
                tuple(x / divisor for x in self.point),
                f"standardise.by.{variant}",
            )
