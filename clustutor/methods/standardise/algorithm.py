"""Shift and scale each coordinate, so that none outweighs the others by its units."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import Mean
from clustutor.data import Label, Point, Points, make_labels
from clustutor.exact import Num
from clustutor.methods.standardise.steps import Z_SCORES, Rescaled, Spread, UnitPoint
from clustutor.steps import Work
from clustutor.words import Refusal, say


class Setup(NamedTuple):
    """`scale` is None where the problem does not state it."""

    points: Points
    scale: str | None = None

    @property
    def columns(self) -> list[tuple[Num, ...]]:
        return list(zip(*self.points.values(), strict=True))


def standardise(work: Work, setup: Setup) -> Outcome:
    if setup.scale == "unit-length":
        points = work.each("points", {label: UnitPoint(point) for label, point in setup.points.items()})
    else:
        points = by_coordinate(work, setup)
    # Fresh labels, since a point that was shown by its value no longer has that value.
    return Outcome(points=dict(zip(make_labels(points), points.values(), strict=True)))


def by_coordinate(work: Work, setup: Setup) -> dict[Label, Point]:
    scale, columns = work.convention("scale", setup.scale, Z_SCORES), setup.columns
    members = list(setup.points.values())
    if scale == "min-max":
        work.on_demand("mean", lambda: {(): Mean(members)})
        origin = tuple(map(min, columns))
    else:
        origin = work.one("mean", Mean(members))
    spread = work.one("spread", Spread(scale, columns, origin, stated=setup.scale is not None))
    for number, (column, width) in enumerate(zip(columns, spread, strict=True), 1):
        if min(column) == max(column):
            work.note("degenerate", "spread", say("standardise.constant", number=number))
        elif not width:
            raise Refusal(say("standardise.rounded-to-zero", number=number))
    steps = {label: Rescaled(point, origin, spread) for label, point in setup.points.items()}
    return work.each("points", steps)
