"""Each coordinate's spread, and a point on the new scale."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.data import Point
from clustutor.document.formula import coordinates
from clustutor.exact import ZERO, Num, total
from clustutor.steps import EXACT, Form, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN

Z_SCORES = ("z-score", "z-score-sample")
SCALES = (*Z_SCORES, "mad", "min-max")
Column = Sequence[Num]


def spread(scale: str, column: Column, mean: Num, r: Rounding = EXACT) -> Num:
    if scale == "min-max":
        return max(column) - min(column)
    if scale == "mad":
        return total(r(abs(value - mean)) for value in column) / len(column)
    squares = total(r(r(value - mean) ** 2) for value in column)
    return r(squares / (len(column) - (scale == "z-score-sample"))).sqrt()


def spread_working(scale: str, column: Column, mean: Num) -> Formula:
    if scale == "min-max":
        return formula("{} − {}", max(column), min(column))
    term = "|{}−{}|" if scale == "mad" else "({}−{})²"
    terms = joined_by(" + ", (formula(term, value, mean) for value in column), MOST_TERMS_SHOWN)
    divisor = len(column) - (scale == "z-score-sample")
    return formula("({})/{}" if scale == "mad" else "√(({})/{})", terms, divisor)


class Spread(Step[Point]):
    """Each coordinate's standard deviation, mean absolute deviation or range.

    `stated` is false where the problem leaves ÷n or ÷(n − 1) open, so that neither is a mistake.
    """

    __slots__ = ("columns", "mean", "scale", "stated")
    form = Form.POINT
    topic = "standardise.spread"

    def __init__(self, scale: str, columns: Sequence[Column], mean: Point, stated: bool) -> None:
        self.scale, self.columns, self.mean, self.stated = scale, columns, mean, stated

    def _by(self, scale: str, r: Rounding = EXACT) -> Point:
        return tuple(spread(scale, *each, r) for each in zip(self.columns, self.mean, strict=True))

    def compute(self, r: Rounding = EXACT) -> Point:
        return self._by(self.scale, r)

    def working(self) -> Formula:
        pairs = zip(self.columns, self.mean, strict=True)
        return coordinates([spread_working(self.scale, *each) for each in pairs])

    def slips(self) -> Iterator[Slip]:
        if self.scale == "min-max":
            yield Slip("standardise.maximum-for-range", tuple(map(max, self.columns)))
            return
        yield Slip("standardise.other-spread", self._by("z-score" if self.scale == "mad" else "mad"))
        if self.scale in Z_SCORES:
            yield Slip("standardise.variance-for-std", tuple(value**2 for value in self.compute(EXACT)))
            if self.stated:
                yield Slip("standardise.other-divisor", self._by(Z_SCORES[self.scale == "z-score"]))

    def adopt(self, value: Point) -> Point | None:
        return value if len(value) == len(self.columns) and min(value) >= 0 else None


class Rescaled(Step[Point]):
    """(x − origin)/spread, where the origin is the mean or the minimum. A spread of 0 gives 0."""

    __slots__ = ("origin", "point", "spread")
    form = Form.POINT
    topic = "standardise.point"

    def __init__(self, point: Point, origin: Point, spread: Point) -> None:
        self.point, self.origin, self.spread = point, origin, spread

    def _columns(self) -> Iterator[tuple[Num, Num, Num]]:
        return zip(self.point, self.origin, self.spread, strict=True)

    def compute(self, r: Rounding = EXACT) -> Point:
        return tuple(r(x - origin) / width if width else ZERO for x, origin, width in self._columns())

    def working(self) -> Formula:
        return coordinates([formula("({}−{})/{}", *each) if each[2] else 0 for each in self._columns()])

    def slips(self) -> Iterator[Slip]:
        yield Slip("standardise.reversed", tuple(-value for value in self.compute(EXACT)))
        yield Slip(
            "standardise.not-shifted", tuple(x / width if width else x for x, _, width in self._columns())
        )
        yield Slip("standardise.not-divided", tuple(x - origin for x, origin, _ in self._columns()))
