"""The walk of OPTICS, always on to the waiting point that is easiest to reach. Undefined is INFINITY."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from clustutor.authoring.steps.neighbours import KDistance
from clustutor.data import Label, PairTable, Partition, by_first_member
from clustutor.exact import INFINITY, Num, least
from clustutor.steps import Form, Slip, Step, step
from clustutor.steps.terms import Max, Min, Term, term

Order = tuple[Label, ...]
ByPoint = Mapping[Label, Num]
MISTAKES = ("optics.plain-distance", "optics.wrong-core", "optics.never-lowered")
MOST_SOURCES_SHOWN = 4


class Reach(NamedTuple):
    """How a visited point lowers the reachability of those that wait: rightly, or by one of `MISTAKES`."""

    table: PairTable
    core: ByPoint
    eps: Num
    mistake: str = ""

    def reaches(self, source: Label, point: Label) -> bool:
        return not self.core[source].is_infinite and self.table[source, point] <= self.eps

    def updated(self, old: Num, source: Label, point: Label) -> Num:
        gap = self.table[source, point]
        match self.mistake:
            case "optics.plain-distance":
                return min(old, gap)
            case "optics.wrong-core":
                return min(old, max(self.core[point], gap))
            case "optics.never-lowered" if not old.is_infinite:
                return old
        return min(old, max(self.core[source], gap))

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

    def along(self, order: Order) -> Iterator[tuple[Label, ByPoint]]:
        """Each point in turn, with all that wait as it is taken."""
        waiting = self.at_start()
        for point in order:
            yield point, waiting
            waiting = self.after(point, waiting)

    def heights(self, order: Order) -> dict[Label, Num]:
        """The reachability plot."""
        return {point: waiting[point] for point, waiting in self.along(order)}


@step("optics.core-distance")
class CoreDistance(KDistance):
    eps: Num

    def _within_eps(self, nearest: Sequence[Num]) -> bool:
        return len(nearest) == self.k and nearest[-1] <= self.eps

    def formula(self) -> Term:
        nearest = self.nearest(counts_self=True)
        return Max(nearest) if self._within_eps(nearest) else term(INFINITY)

    def slips(self) -> Iterator[Slip]:
        others, nearest = self.nearest(counts_self=False), self.nearest(counts_self=True)
        yield Slip("dbscan.self-not-counted", others[-1] if self._within_eps(others) else INFINITY)
        if len(nearest) == self.k and not self._within_eps(nearest):
            yield Slip("optics.ignored-eps", nearest[-1])


@step("optics.order", Form.SEQUENCE)
class Ordering(Step[Order]):
    reach: Reach
    first: Label | None
    favoured: Order = ()

    def result(self) -> Order:
        return self.reach.walk(self.first, self.favoured)

    def adopt(self, value: Order) -> Order | None:
        return tuple(value) if sorted(value) == sorted(self.reach.core) else None

    def slips(self) -> Iterator[Slip]:
        for mistake in MISTAKES:
            order = self.reach._replace(mistake=mistake).walk(self.first, self.favoured)
            if order != self.reach.walk(self.first, favoured=order):
                yield Slip(mistake, order)


@step("optics.reachability")
class Reachability(Step[Num]):
    reach: Reach
    order: Order
    point: Label

    @cached_property
    def sources(self) -> list[Label]:
        """The core points before it that have it within ε."""
        earlier = self.order[: self.order.index(self.point)]
        return [source for source in earlier if self.reach.reaches(source, self.point)]

    def formula(self) -> Term:
        offers = [Max((self.reach.core[x], self.reach.table[x, self.point])) for x in self.sources]
        return Min(offers, MOST_SOURCES_SHOWN) if offers else term(INFINITY)

    def slips(self) -> Iterator[Slip]:
        for mistake in MISTAKES:
            value, mistaken = INFINITY, self.reach._replace(mistake=mistake)
            for source in self.sources:
                value = mistaken.updated(value, source, self.point)
            yield Slip(mistake, value)


@step("optics.clusters", Form.PARTITION)
class Valleys(Step[Partition]):
    order: Order
    reachability: ByPoint
    core: ByPoint
    cut: Num

    def result(self) -> Partition:
        """A point reachable only above the cut starts a cluster if it is core there, and else is noise."""
        clusters: list[list[Label]] = [[]]
        for point in self.order:
            if self.reachability[point] <= self.cut:
                clusters[-1].append(point)
            elif self.core[point] <= self.cut:
                clusters.append([point])
        return by_first_member(clusters)

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def slips(self) -> Iterator[Slip]:
        below = ([x for x in members if self.reachability[x] <= self.cut] for members in self.compute())
        yield Slip("optics.peak-as-noise", by_first_member(below))
