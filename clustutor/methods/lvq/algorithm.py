"""Each point in turn moves the prototype that is nearest to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import Nearest
from clustutor.authoring.steps.metrics import Distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Label, Point
from clustutor.exact import ONE, Num
from clustutor.steps import Form, Least, Settled, Slip, Step, Work, step
from clustutor.steps.terms import Spaced, Vector, term


class Setup(NamedTuple):
    space: Space
    classes: Mapping[Label, str]
    prototypes: tuple[Point, ...]
    own_classes: tuple[str, ...]
    rate: Num
    order: tuple[Label, ...]


@step("lvq.winner", Form.COUNT)
class NearestPrototype(Least[int]):
    of_own_class: Sequence[int]

    def slips(self) -> Iterator[Slip]:
        yield Slip("lvq.own-class-only", min(self.of_own_class, key=self.scores.__getitem__))


@step("lvq.move", Form.POINT)
class Moved(Step[Point]):
    prototype: Point
    point: Point
    rate: Num
    is_same_class: bool

    def _moved(self, towards: bool, rate: Num) -> Vector:
        pulls = [
            (term(p), term(rate) * (term(x) - p)) for p, x in zip(self.prototype, self.point, strict=True)
        ]
        return Vector(p + pull if towards else Spaced(p - pull) for p, pull in pulls)

    def formula(self) -> Vector:
        return self._moved(self.is_same_class, self.rate)

    def slips(self) -> Iterator[Slip]:
        opposite = self._moved(not self.is_same_class, self.rate).value()
        if not self.is_same_class:
            yield Slip("lvq.always-towards", opposite)
            yield Slip("lvq.no-push", self.prototype)
        yield Slip("lvq.wrong-sign", opposite)
        yield Slip("lvq.no-rate", self._moved(self.is_same_class, ONE).value())


@step("lvq.prototypes", Form.POINT)
class Latest(Settled[Point]):
    """A prototype after its last move."""


def lvq(work: Work, setup: Setup) -> Outcome:
    points, metric, prototypes = setup.space.points, setup.space.metric, list(setup.prototypes)
    for count, x in enumerate(setup.order, 1):
        turn = work.at(f"step_{count}")
        gaps = turn.row("distances", [Distance(metric, points[x], each) for each in prototypes])
        alike = [number for number, name in enumerate(setup.own_classes, 1) if name == setup.classes[x]]
        winner = turn.one("winner", NearestPrototype(dict(enumerate(gaps, 1)), alike))
        move = Moved(prototypes[winner - 1], points[x], setup.rate, winner in alike)
        prototypes[winner - 1] = turn.one("prototype", move)
    final = work.row("prototypes", map(Latest, prototypes))
    table = work.table(
        "centre_distances", {x: [Distance(metric, points[x], each) for each in final] for x in points}
    )
    return Outcome(work.assign("clusters", {x: Nearest(table[x]) for x in points}, len(final)), final)
