"""Starting points that lie far apart."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from clustutor.authoring.steps.metrics import SquaredDistance
from clustutor.data import Label, Points
from clustutor.exact import Num, greatest
from clustutor.steps import EXACT, Choice, Form, Formula, Goal, Rounding, Slip, Step, Work, formula


class NearestSquare(Step[Num]):
    """D² = min(D² so far, d² to the newest pick)"""

    __slots__ = ("so_far", "to_newest")
    topic = "kmeans_plus_plus.nearest-square"

    def __init__(self, so_far: Num | None, to_newest: Step[Num]) -> None:
        self.so_far, self.to_newest = so_far, to_newest

    def _nearer(self, square: Num) -> Num:
        return square if self.so_far is None else min(self.so_far, square)

    def compute(self, r: Rounding = EXACT) -> Num:
        return self._nearer(self.to_newest.compute(r))

    def working(self) -> Formula | None:
        working = self.to_newest.working()
        return (
            working
            if self.so_far is None or working is None
            else formula("min({}, {})", self.so_far, working)
        )

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmeans_plus_plus.not-nearest-centre", self.to_newest.compute(EXACT))
        yield from (slip._replace(value=self._nearer(slip.value)) for slip in self.to_newest.slips())


class Farthest(Choice[Label]):
    """The point with the largest D², of those not yet picked."""

    __slots__ = ("picks", "squares")
    form = Form.LABEL
    topic = "kmeans_plus_plus.farthest"

    def __init__(self, squares: Mapping[Label, Num], picks: Sequence[Label]) -> None:
        self.squares, self.picks = squares, picks

    def options(self) -> Sequence[Label]:
        return greatest({label: square for label, square in self.squares.items() if label not in self.picks})

    def adopt(self, value: Label) -> Label | None:
        return None if value in self.picks else value

    def clashes(self, option: Label, goal: Goal) -> bool:
        return goal.path == "picks" and option not in goal.value[len(self.picks) :][:1]


def nearest_squares(
    work: Work, so_far: Mapping[Label, Num], to_newest: Mapping[Label, Step[Num]]
) -> dict[Label, Num]:
    """Each point's squared distance to its nearest pick."""
    steps = {label: NearestSquare(so_far.get(label), step) for label, step in to_newest.items()}
    return work.each("squared_distances", steps)


def farthest_first(work: Work, points: Points, k: int) -> tuple[Label, ...]:
    """The first point, then each time the point farthest from its nearest pick. `k` is at most their count.

    It records `pick_N.squared_distances` and `pick_N.point`, from pick 2 on.
    """
    picks = [next(iter(points))]
    squares: dict[Label, Num] = {}
    while len(picks) < k:
        pick, newest = work.at(f"pick_{len(picks) + 1}"), points[picks[-1]]
        squares = nearest_squares(pick, squares, {x: SquaredDistance(points[x], newest) for x in points})
        picks.append(pick.one("point", Farthest(squares, tuple(picks))))
    return tuple(picks)
