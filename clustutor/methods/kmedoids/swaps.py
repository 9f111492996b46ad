"""PAM's swaps: what each would change, and which is best."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from clustutor.data import Cluster, Label, Pair, cluster_of, membership
from clustutor.exact import Num, least, total
from clustutor.methods.kmedoids.steps import MOST_TERMS_SHOWN, Medoids, State
from clustutor.steps import Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by


class Swap(Step[Num]):
    """The cost with `candidate` in place of `medoid`, less the cost now.

    `fallback` is each point's distance to the nearest of the medoids that stay.
    """

    __slots__ = ("candidate", "cost", "fallback", "medoid", "state")
    topic = "kmedoids.swap"

    def __init__(
        self, state: State, cost: Num, medoid: Label, candidate: Label, fallback: Mapping[Label, Num | None]
    ) -> None:
        self.state, self.cost, self.fallback = state, cost, fallback
        self.medoid, self.candidate = medoid, candidate

    def gaps(self) -> list[Num]:
        table, candidate = self.state.table, self.candidate
        return [
            table[x, candidate] if other is None else min(other, table[x, candidate])
            for x, other in self.fallback.items()
        ]

    def compute(self, r: Rounding) -> Num:
        return r(total(self.gaps())) - self.cost

    def working(self) -> Formula:
        return formula("({}) − {}", joined_by(" + ", self.gaps(), MOST_TERMS_SHOWN), self.cost)

    def slips(self) -> Iterator[Slip]:
        after = total(self.gaps())
        yield Slip("kmedoids.swap-sign", self.cost - after)
        yield Slip("kmedoids.cost-for-change", after)
        # A student who costs the medoids wrongly costs each swap in the same way.
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in self.gaps()) - self.cost)
        yield Slip("kmedoids.cost-averaged", after / len(self.fallback) - self.cost)
        medoids = tuple(self.candidate if each == self.medoid else each for each in self.state.medoids)
        unmoved = self.state._replace(medoids=medoids)
        yield Slip("kmedoids.not-reassigned", total(unmoved.gaps().values()) - self.cost)


def all_swaps(state: State, cost: Num) -> dict[Pair, Swap]:
    """By medoid, then by candidate, each in file order."""
    labels, swaps = cluster_of(membership(state.clusters)), {}
    for medoid in cluster_of(state.medoids):
        others = [other for other in state.medoids if other != medoid]
        fallback = {x: min((state.table[x, other] for other in others), default=None) for x in labels}
        for candidate in labels:
            if candidate not in state.medoids:
                swaps[medoid, candidate] = Swap(state, cost, medoid, candidate, fallback)
    return swaps


class BestSwap(Choice[Cluster]):
    """The medoids after the swap that lowers the cost most. They stay if none lowers it."""

    __slots__ = ("changes", "medoids")
    form = Form.SET
    topic = "kmedoids.best-swap"

    def __init__(self, medoids: Medoids, changes: Mapping[Pair, Num]) -> None:
        self.medoids, self.changes = medoids, changes

    def helpful(self) -> dict[Pair, Num]:
        return {swap: change for swap, change in self.changes.items() if change.sign < 0}

    def best(self) -> list[Pair]:
        helpful = self.helpful()
        return least(helpful) if helpful else []

    def _after(self, swap: Pair) -> Cluster:
        return cluster_of(swap[1] if medoid == swap[0] else medoid for medoid in self.medoids)

    def options(self) -> Sequence[Cluster]:
        return [self._after(swap) for swap in self.best()] or [cluster_of(self.medoids)]

    def working(self) -> Formula | None:
        changes = self.changes.values()
        return formula("min({})", joined_by(", ", changes, MOST_TERMS_SHOWN)) if changes else None

    def adopt(self, value: Cluster) -> Cluster | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: Cluster) -> bool:
        return len(value) != len(self.medoids)

    def slips(self) -> Iterator[Slip]:
        for swap in list(self.helpful())[:1]:
            yield Slip("kmedoids.first-improving-swap", self._after(swap))
