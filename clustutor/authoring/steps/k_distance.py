"""A point's distance to its k-th nearest point."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import nsmallest

from clustutor.data import Cluster, Label, PairTable
from clustutor.exact import Num
from clustutor.steps import Slip, Step, step
from clustutor.steps.terms import Max, Term


def miscounted(counts_self: bool) -> str:
    return "dbscan.self-not-counted" if counts_self else "dbscan.self-counted"


@step("dbscan.k-distance")
class KDistance(Step[Num]):
    labels: Cluster
    table: PairTable
    point: Label
    k: int
    counts_self: bool

    def nearest(self, counts_self: bool) -> list[Num]:
        others = (other for other in self.labels if counts_self or other != self.point)
        return nsmallest(self.k, [self.table[self.point, other] for other in others])

    def formula(self) -> Term:
        return Max(self.nearest(self.counts_self))

    def slips(self) -> Iterator[Slip]:
        if len(other_way := self.nearest(not self.counts_self)) == self.k:
            yield Slip(miscounted(self.counts_self), other_way[-1])
