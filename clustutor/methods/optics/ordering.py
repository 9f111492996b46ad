"""The walk of OPTICS: always on to the waiting point that is easiest to reach."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.data import Label, PairTable
from clustutor.exact import INFINITY, Num, least

Order = tuple[Label, ...]
ByPoint = Mapping[Label, Num]


class Reach(NamedTuple):
    """How a visited point lowers the reachability of those that wait."""

    table: PairTable
    core: ByPoint
    eps: Num

    def reaches(self, source: Label, point: Label) -> bool:
        return not self.core[source].is_infinite and self.table[source, point] <= self.eps

    def updated(self, old: Num, source: Label, point: Label) -> Num:
        return min(old, max(self.core[source], self.table[source, point]))

    def after(self, source: Label, waiting: ByPoint) -> dict[Label, Num]:
        """The points that still wait once `source` is visited, with their reachability so far."""
        return {
            point: self.updated(old, source, point) if self.reaches(source, point) else old
            for point, old in waiting.items()
            if point != source
        }

    def at_start(self) -> dict[Label, Num]:
        return dict.fromkeys(self.core, INFINITY)

    def walk(self, first: Label | None, favoured: Sequence[Label] = ()) -> Order:
        """At a tie, or with no seed left, it takes what `favoured` has there, or else the earliest point."""
        order: list[Label] = []
        waiting = self.at_start()
        while waiting:
            tied = [first] if first and not order else least(waiting)
            order.append(next((x for x in favoured[len(order) : len(order) + 1] if x in tied), tied[0]))
            waiting = self.after(order[-1], waiting)
        return tuple(order)

    def heights(self, order: Order) -> dict[Label, Num]:
        """The reachability plot."""
        return {point: waiting[point] for point, waiting in self.along(order)}

    def along(self, order: Order) -> Iterator[tuple[Label, ByPoint]]:
        """Each point in turn, with all that wait as it is taken."""
        waiting = self.at_start()
        for point in order:
            yield point, waiting
            waiting = self.after(point, waiting)


class PlainDistance(Reach):
    def updated(self, old: Num, source: Label, point: Label) -> Num:
        return min(old, self.table[source, point])


class WrongCore(Reach):
    def updated(self, old: Num, source: Label, point: Label) -> Num:
        return min(old, max(self.core[point], self.table[source, point]))


class NeverLowered(Reach):
    def updated(self, old: Num, source: Label, point: Label) -> Num:
        return super().updated(old, source, point) if old.is_infinite else old


MISTAKEN = {
    "optics.plain-distance": PlainDistance,
    "optics.wrong-core": WrongCore,
    "optics.never-lowered": NeverLowered,
}
