"""Starting points that lie far apart."""

from collections.abc import Iterator, Mapping

from clustutor.authoring.steps.metrics import SquaredDistance
from clustutor.data import Label, Points
from clustutor.exact import Num
from clustutor.steps import Form, Goal, Greatest, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Min, Term


@step("kmeans_plus_plus.nearest-square")
class ToNearestPick(Step[Num]):
    """The least of the distance so far and that to the newest pick, or of their squares."""

    so_far: Num | None
    to_newest: Step[Num]

    def formula(self) -> Term:
        newest = self.to_newest.formula()
        assert isinstance(newest, Term)
        return newest if self.so_far is None else Min([self.so_far, newest])

    def own_slips(self) -> Iterator[Slip]:
        yield Slip("kmeans_plus_plus.not-nearest-centre", self.to_newest.compute())

    def slips(self) -> Iterator[Slip]:
        yield from self.own_slips()
        for slip in self.to_newest.slips():
            yield slip if self.so_far is None else slip._replace(value=min(self.so_far, slip.value))


@step("kmeans_plus_plus.farthest", Form.LABEL)
class Farthest(Greatest[Label]):
    """Of the points not yet picked, the one that is farthest from its nearest pick."""

    picked: int  # how many there are so far

    def clashes(self, option: Label, goal: Goal) -> bool:
        return goal.path == "picks" and option not in goal.value[self.picked :][:1]


@step("solving.known", Form.LABEL)
class GivenPick(Settled[Label]):
    is_given = True

    def adopt(self, value: Label) -> Label:
        return self.value


@step("kmeans_plus_plus.picks", Form.SEQUENCE)
class Picks(Settled[tuple[Label, ...]]):
    def adopt(self, value: tuple[Label, ...]) -> tuple[Label, ...] | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: tuple[Label, ...]) -> bool:
        return not len(value) == len(set(value)) == len(self.value)


def nearest_squares(
    work: Work, so_far: Mapping[Label, Num], to_newest: Mapping[Label, Step[Num]]
) -> dict[Label, Num]:
    """Each point's squared distance to its nearest pick."""
    steps = {label: ToNearestPick(so_far.get(label), square) for label, square in to_newest.items()}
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
        left = {x: square for x, square in squares.items() if x not in picks}
        picks.append(pick.one("point", Farthest(left, len(picks))))
    return tuple(picks)
