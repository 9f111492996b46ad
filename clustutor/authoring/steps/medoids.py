"""A cluster's medoid: the member with the least summed distance to the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from clustutor.data import Cluster, Label, PairTable
from clustutor.exact import Num, least, total
from clustutor.steps import Choice, Form, Slip, step
from clustutor.steps.terms import Min, Term


@step("centre.medoid", Form.LABEL)
class Medoid(Choice[Label]):
    table: PairTable
    cluster: Cluster

    def distances(self, label: Label) -> list[Num]:
        return [self.table[label, other] for other in self.cluster if other != label]

    @cached_property
    def sums(self) -> dict[Label, Num]:
        return {label: total(self.distances(label)) for label in self.cluster}

    def options(self) -> Sequence[Label]:
        return least(self.sums)

    def formula(self) -> Term:
        return Min(self.sums.values())

    def slips(self) -> Iterator[Slip]:
        # The least sum of squares is at the member nearest the mean.
        squares = {label: total(gap**2 for gap in self.distances(label)) for label in self.cluster}
        for label in least(squares):
            yield Slip("centre.nearest-to-mean", label)

    def adopt(self, value: Label) -> Label | None:
        return value if value in self.cluster else None
