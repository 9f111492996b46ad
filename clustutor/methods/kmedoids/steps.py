"""Assigning to medoids, their cost, BUILD, and PAM's swaps."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from typing import Any, NamedTuple

from clustutor.authoring.steps.centres import Medoid, Nearest
from clustutor.data import Cluster, Label, Pair, PairTable, Partition, cluster_of, membership
from clustutor.exact import Num, least, mean, total
from clustutor.methods.kmedoids.grading import likeliest_addition, share_a_cluster
from clustutor.steps import Choice, Form, Formula, Goal, Least, Slip, Step, formula, step
from clustutor.steps.kinds import Steer
from clustutor.steps.terms import Min, Sum, Term, WorkedOut, term

Medoids = tuple[Label, ...]  # in the order of their clusters
MOST_TERMS_SHOWN = 12
# From this many, swaps share their sums, in place of each adding up every point.
MANY_MEDOIDS = 8


class State(NamedTuple):
    table: PairTable
    medoids: Medoids
    clusters: Partition

    def gaps(self) -> dict[Label, Num]:
        """Each point's distance to its own medoid, in file order."""
        own = {
            x: medoid for medoid, cluster in zip(self.medoids, self.clusters, strict=True) for x in cluster
        }
        return {x: self.table[x, own[x]] for x in cluster_of(own)}

    def in_place(self, medoids: Cluster) -> Medoids:
        """These medoids, with those that stay keeping their numbers."""
        new = (medoid for medoid in medoids if medoid not in self.medoids)
        return tuple(medoid if medoid in medoids else next(new) for medoid in self.medoids)


@step("kmedoids.nearest")
class NearestMedoid(Nearest):
    point: Label
    medoids: Medoids

    def options(self) -> Sequence[int]:
        """A medoid stays in its own cluster, even where another is at distance 0."""
        return [self.medoids.index(self.point)] if self.point in self.medoids else super().options()

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        likely = (j for j in self.options() if share_a_cluster(self.point, [self.medoids[j]], goals))
        return Steer(next(likely, None))

    def adopt(self, value: int) -> int | None:
        return value if min(self.distances) or value in self.options() else None


@step("kmedoids.cost")
class Cost(Step[Num]):
    state: State
    earlier: Sequence[State] = ()  # for a final answer, the states on the way

    def formula(self) -> Term:
        return Sum(self.state.gaps().values(), MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        gaps = self.state.gaps().values()
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in gaps))
        yield Slip("kmedoids.cost-averaged", mean(gaps))
        yield from (Slip("kmedoids.stopped-early", total(each.gaps().values())) for each in self.earlier)


@step("kmedoids.cost-with")
class CostWith(Step[Num]):
    """The cost with one more medoid."""

    row: Sequence[Num]  # its distances
    gaps: Sequence[Num]  # each point's distance to the nearest medoid then

    def after(self, nearer: Mapping[int, Num]) -> CostWith:
        """The same candidate, once another medoid has brought the points at these places nearer."""
        gaps = list(self.gaps)
        for place, gap in nearer.items():
            gaps[place] = min(gaps[place], gap)
        return CostWith(self.row, gaps)

    def formula(self) -> Term:
        return Sum(self.gaps, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("kmedoids.build-by-row-sum", total(self.row))
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in self.gaps))


@step("kmedoids.addition", Form.LABEL)
class BestAddition(Least[Label]):
    """The candidate that makes the cost least."""

    rows: Mapping[Label, Sequence[Num]]

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        return Steer(likeliest_addition(self.options(), self.rows.keys() - self.scores.keys(), goals))

    def slips(self) -> Iterator[Slip]:
        sums = {x: total(self.rows[x]) for x in self.scores}
        yield from (Slip("kmedoids.build-by-row-sum", label) for label in least(sums))


@step("centre.medoid")
class SettledMedoid(Medoid):
    """The medoid of a cluster that has not changed. A tie that was broken for it stays broken."""

    medoid: Label

    def options(self) -> Sequence[Label]:
        best = super().options()
        return [self.medoid] if self.medoid in best else best


class Standing:
    """Each point's two nearest medoids. They tell which few points a swap can move."""

    def __init__(self, state: State, cost: Num) -> None:
        self.state, self.cost, table = state, cost, state.table
        labels = cluster_of(membership(state.clusters))
        self.nearest = {x: nsmallest(2, state.medoids, key=lambda m: table[x, m]) for x in labels}
        self.gaps = {x: table[x, self.nearest[x][0]] for x in labels}
        self.served = {m: [x for x in labels if self.nearest[x][0] == m] for m in state.medoids}
        self.gain, self.loss_alone = cache(self._gain), cache(self._loss_alone)

    def _gain(self, candidate: Label) -> Num:
        """The cost with the candidate added, less the cost now."""
        return total(min(gap, self.state.table[x, candidate]) for x, gap in self.gaps.items()) - self.cost

    def loss(self, medoid: Label, candidate: Label) -> Num:
        """What it then costs to drop the medoid. Only the points that it serves can move."""
        table, served = self.state.table, self.served[medoid]
        if all(table[x, candidate] >= table[x, self.nearest[x][1]] for x in served):
            return self.loss_alone(medoid)
        before = total(min(self.gaps[x], table[x, candidate]) for x in served)
        return total(self.gap_after(x, medoid, candidate) for x in served) - before

    def _loss_alone(self, medoid: Label) -> Num:
        """The loss is the same for every candidate that is too far away to take any of them."""
        return total(self.state.table[x, self.nearest[x][1]] - self.gaps[x] for x in self.served[medoid])

    def gap_after(self, x: Label, medoid: Label, candidate: Label) -> Num:
        table, nearest = self.state.table, self.nearest[x]
        staying = nearest[1:] if nearest[0] == medoid else nearest
        return min(table[x, staying[0]], table[x, candidate]) if staying else table[x, candidate]


@step("kmedoids.swap")
class Swap(Step[Num]):
    """The cost with `candidate` in place of `medoid`, less the cost now."""

    now: Standing
    medoid: Label
    candidate: Label

    def gaps(self) -> list[Num]:
        return [self.now.gap_after(x, self.medoid, self.candidate) for x in self.now.gaps]

    def formula(self) -> Term:
        now = self.now
        if len(now.served) >= MANY_MEDOIDS:
            return WorkedOut(now.gain(self.candidate)) + WorkedOut(now.loss(self.medoid, self.candidate))
        return Sum(self.gaps(), MOST_TERMS_SHOWN) - now.cost

    def slips(self) -> Iterator[Slip]:
        after, cost = total(self.gaps()), self.now.cost
        yield Slip("kmedoids.swap-sign", cost - after)
        yield Slip("kmedoids.cost-for-change", after)
        # A student who costs the medoids wrongly costs each swap in the same way.
        yield Slip("kmedoids.cost-squared", total(gap**2 for gap in self.gaps()) - cost)
        yield Slip("kmedoids.cost-averaged", after / len(self.now.gaps) - cost)
        state = self.now.state
        medoids = tuple(self.candidate if each == self.medoid else each for each in state.medoids)
        unmoved = state._replace(medoids=medoids)
        yield Slip("kmedoids.not-reassigned", total(unmoved.gaps().values()) - cost)


def all_swaps(state: State, cost: Num) -> dict[Pair, Swap]:
    """By medoid, then by candidate, each in file order."""
    now, medoids = Standing(state, cost), cluster_of(state.medoids)
    return {(old, new): Swap(now, old, new) for old in medoids for new in now.gaps if new not in medoids}


@step("kmedoids.best-swap", Form.SET)
class BestSwap(Choice[Cluster]):
    """The medoids after the swap that lowers the cost most. They stay if none lowers it."""

    medoids: Medoids
    changes: Mapping[Pair, Num]

    def helpful(self) -> dict[Pair, Num]:
        return {swap: change for swap, change in self.changes.items() if change.sign < 0}

    def best(self) -> list[Pair]:
        return least(helpful) if (helpful := self.helpful()) else []

    def _after(self, swap: Pair) -> Cluster:
        return cluster_of(swap[1] if medoid == swap[0] else medoid for medoid in self.medoids)

    def options(self) -> Sequence[Cluster]:
        return [self._after(swap) for swap in self.best()] or [cluster_of(self.medoids)]

    def formula(self) -> Term | None:
        return Min(self.changes.values(), MOST_TERMS_SHOWN) if self.changes else None

    def lead_up(self) -> Iterator[tuple[Formula, Term]]:
        if self.changes:
            swap = least(self.changes)[0]
            yield formula("min Δ = Δ({}, {})", *swap), term(self.changes[swap])

    def adopt(self, value: Cluster) -> Cluster | None:
        return None if self.rules_out(value) else value

    def rules_out(self, value: Cluster) -> bool:
        return len(value) != len(self.medoids)

    def slips(self) -> Iterator[Slip]:
        for swap in list(self.helpful())[:1]:
            yield Slip("kmedoids.first-improving-swap", self._after(swap))
