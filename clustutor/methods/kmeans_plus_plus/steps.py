"""The probabilities of a pick, and the pick."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from clustutor.data import Label, Point
from clustutor.exact import Num, greatest, total
from clustutor.steps import Form, Formula, Settled, Slip, Step, formula, joined_by, step
from clustutor.steps.terms import Term, WorkedOut, term


class Weights:
    """Every point's D², and the sums that its probabilities share."""

    def __init__(self, squares: Mapping[Label, Num]) -> None:
        self.squares, self.sum = squares, total(squares.values())

    @cached_property
    def sum_of_roots(self) -> Num:
        return total(square.sqrt() for square in self.squares.values())


@step("kmeans_plus_plus.probability")
class Probability(Step[Num]):
    square: Num
    weights: Weights

    def formula(self) -> Term:
        return term(self.square) / WorkedOut(self.weights.sum)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans_plus_plus.not-normalised", self.square)
        yield Slip("kmeans_plus_plus.weights-not-squared", self.square.sqrt() / self.weights.sum_of_roots)


@step("kmeans_plus_plus.drawn", Form.LABEL)
class Drawn(Step[Label]):
    """The first point whose cumulative probability exceeds the draw."""

    probabilities: Mapping[Label, Num]
    draw: Num
    picks: Sequence[Label]

    @cached_property
    def cumulative(self) -> dict[Label, Num]:
        return dict(zip(self.probabilities, accumulate(self.probabilities.values()), strict=True))

    def result(self) -> Label:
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


@step("kmeans_plus_plus.centroid", Form.POINT)
class PickedPoint(Settled[Point]):
    """A pick's coordinates."""
