"""The probabilities of a pick, and the pick."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from clustutor.data import Label, Point
from clustutor.exact import Num, greatest, total
from clustutor.steps import EXACT, Form, Formula, Rounding, Slip, Step, formula, joined_by


class Weights:
    """Every point's D², and the sums that its probabilities share."""

    def __init__(self, squares: Mapping[Label, Num]) -> None:
        self.squares, self.sum = squares, total(squares.values())

    @cached_property
    def sum_of_roots(self) -> Num:
        return total(square.sqrt() for square in self.squares.values())


class Probability(Step[Num]):
    """D² / ΣD²"""

    __slots__ = ("square", "weights")
    topic = "kmeans_plus_plus.probability"

    def __init__(self, label: Label, weights: Weights) -> None:
        self.square, self.weights = weights.squares[label], weights

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.square / (r(self.weights.sum) or self.weights.sum)

    def working(self) -> Formula:
        return formula("{}/{}", self.square, self.weights.sum)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans_plus_plus.not-normalised", self.square)
        yield Slip("kmeans_plus_plus.weights-not-squared", self.square.sqrt() / self.weights.sum_of_roots)


class GivenPick(Step[Label]):
    __slots__ = ("label",)
    form = Form.LABEL
    topic = "solving.known"

    def __init__(self, label: Label) -> None:
        self.label = label

    def compute(self, r: Rounding = EXACT) -> Label:
        return self.label

    def adopt(self, value: Label) -> Label:
        return self.label

    @property
    def is_given(self) -> bool:
        return True


class Drawn(Step[Label]):
    """The first point whose cumulative probability exceeds the draw."""

    __slots__ = ("cumulative", "draw", "picks", "probabilities")
    form = Form.LABEL
    topic = "kmeans_plus_plus.drawn"

    def __init__(self, probabilities: Mapping[Label, Num], draw: Num, picks: Sequence[Label]) -> None:
        self.probabilities, self.draw, self.picks = probabilities, draw, picks
        self.cumulative = dict(zip(probabilities, accumulate(probabilities.values()), strict=True))

    def compute(self, r: Rounding = EXACT) -> Label:
        left = [label for label in self.probabilities if label not in self.picks]
        possible = [label for label in left if self.probabilities[label]] or left
        # Rounded probabilities may add up to less than the draw.
        return next((label for label in possible if self.cumulative[label] > self.draw), possible[-1])

    def working(self) -> Formula:
        sums = (formula("{}: {}", label, value) for label, value in self.cumulative.items())
        return formula("u = {};  {}", self.draw, joined_by(", ", sums, 12))

    def adopt(self, value: Label) -> Label | None:
        return None if value in self.picks else value

    def slips(self) -> Iterator[Slip]:
        yield from (Slip("kmeans_plus_plus.ignored-draw", label) for label in greatest(self.probabilities))


class Picks(Step[tuple[Label, ...]]):
    __slots__ = ("picks",)
    form = Form.SEQUENCE
    topic = "kmeans_plus_plus.picks"

    def __init__(self, picks: tuple[Label, ...]) -> None:
        self.picks = picks

    def compute(self, r: Rounding = EXACT) -> tuple[Label, ...]:
        return self.picks

    def adopt(self, value: tuple[Label, ...]) -> tuple[Label, ...] | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: tuple[Label, ...]) -> bool:
        return not len(value) == len(set(value)) == len(self.picks)


class PickedPoint(Step[Point]):
    """A pick's coordinates."""

    __slots__ = ("point",)
    form = Form.POINT
    topic = "kmeans_plus_plus.centroid"

    def __init__(self, point: Point) -> None:
        self.point = point

    def compute(self, r: Rounding = EXACT) -> Point:
        return self.point
