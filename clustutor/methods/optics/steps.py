"""The steps of OPTICS. An undefined distance is INFINITY."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from clustutor.authoring.steps.k_distance import KDistance
from clustutor.data import Cluster, Label, Partition, by_first_member
from clustutor.exact import INFINITY, Num
from clustutor.methods.optics.ordering import MISTAKEN, ByPoint, Order, Reach
from clustutor.steps import Form, Settled, Slip, Step, step
from clustutor.steps.terms import Max, Min, Term, term

MOST_SOURCES_SHOWN = 4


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
        for mistake, rule in MISTAKEN.items():
            order = rule(*self.reach).walk(self.first, self.favoured)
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
        for mistake, rule in MISTAKEN.items():
            value, mistaken = INFINITY, rule(*self.reach)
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


@step("optics.noise", Form.SET)
class Noise(Settled[Cluster]):
    """The points that are in no valley."""
