"""A quick search for the order of tied merges that a sheet has taken.

A 5×5 grid has millions of such orders, and the marker can replay only a few dozen. So this search makes
thousands of them side by side, in floats, with each cluster as the bits of an int.
"""

from collections.abc import Sequence
from itertools import chain
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from clustutor.data import Cluster
from clustutor.methods.agglomerative.linkages import Complete, Linkage, Member, Single
from clustutor.steps import Goal
from clustutor.steps.kinds import Steer

Array = NDArray[Any]
# How many orders each pass keeps. The first is the conventional one, and the last holds all of a 5×5 grid's.
WIDTHS = (1, 100, 2_000, 65_000)
MOST_CLUSTERS_AT_WIDEST = 25
# What a height costs if only rounding could excuse it. A miss costs 1.
NEAR_MISS = 0.01


def bits(cluster: Cluster) -> int:
    return sum(1 << label.order for label in cluster)


class Wanted(NamedTuple):
    """What a sheet says of the merges, by their numbers. Only its heights may be missed."""

    heights: dict[int, float]
    unions: dict[int, int]
    clusters: dict[int, list[int]]  # all that are left after that merge
    nodes: dict[int, list[int]]  # of a tree that ends with it

    def allows(self, made: Array, number: int) -> Array:
        """Two clusters of one tree are nested or apart."""
        allowed = np.ones(len(made), bool)
        bounds = [each for last, clusters in self.clusters.items() if last >= number for each in clusters]
        for node in chain(bounds, self.unions.values(), *self.nodes.values()):
            shared = made & node
            allowed &= (shared == 0) | (shared == made) | ((shared == node) & (node not in bounds))
        return allowed


class Plan(NamedTuple):
    """The best order found from merge number `first` on. None has fewer misses in all than `least`."""

    first: int
    unions: Sequence[int] = ()
    misses: Sequence[float] = (inf,)  # at each merge
    least: float = 0

    def leads_to(self, members: Sequence[Member]) -> bool:
        made = self.unions[: sum(each.size - 1 for each in members) + 1 - self.first]
        return all(any(union & ~bits(each.labels) == 0 for each in members) for union in made)

    def advice(self, number: int, options: Sequence[Cluster]) -> Steer:
        done = number - self.first
        first = next((each for each in options if bits(each) in self.unions[done : done + 1]), None)
        return Steer(first, max(0, int(self.least) - self.misses[:done].count(1)))


class Orders(NamedTuple):
    """Each array has a row for each order of merging. A move is an order, and two of its clusters."""

    gaps: Array  # between its clusters, with infinity on the diagonal
    clusters: Array
    sizes: Array
    unions: Array  # of each merge so far
    misses: Array  # likewise

    def ranked(self, moves: Array, has_history: bool, by_convention: bool) -> Array:
        """Fewest misses first, and then at random. Of moves that go on alike, only the first is listed."""
        order, (left, right) = moves[0], self.clusters[moves[0], moves[1:]]
        state = _hashed(self.unions if has_history else self.clusters).sum(axis=1)[order]
        state += _hashed(left | right) - (0 if has_history else _hashed(left) + _hashed(right))
        among_equals = np.sort([left & -left, right & -right], axis=0)[::-1] if by_convention else [state]
        ranks = np.lexsort([*among_equals, self.misses.sum(axis=1)[order]])
        return np.take(ranks, np.sort(np.unique(state[ranks], return_index=True)[1]))

    def merged(self, linkage: Linkage, moves: Array) -> "Orders":
        """The union takes the place of cluster `a`, and the last cluster that of `b`."""
        order, a, b = moves
        gaps, clusters, sizes, unions, misses = (each[order] for each in self)
        row = np.arange(len(order))
        to_a, to_b = gaps[row, a], gaps[row, b]
        if isinstance(linkage, (Single, Complete)):
            gap = (np.minimum if isinstance(linkage, Single) else np.maximum)(to_a, to_b)
        else:
            alpha, beta, gamma, delta = linkage.weights(sizes[row, a, None], sizes[row, b, None], sizes)
            gap = (alpha * to_a + beta * to_b - gamma * gaps[row, a, b, None]) / delta
        gap[row, a] = inf
        gaps[row, a] = gaps[row, :, a] = gap
        clusters[row, a] |= clusters[row, b]
        sizes[row, a] += sizes[row, b]
        unions = np.column_stack([unions, clusters[row, a]])
        for each in (gaps, gaps.swapaxes(1, 2), clusters, sizes):
            each[row, b] = each[:, -1]
        return Orders(gaps[:, :-1, :-1], clusters[:, :-1], sizes[:, :-1], unions, misses)


class Search:
    """From these clusters, whose `gaps` are listed pair by pair."""

    def __init__(
        self, linkage: Linkage, members: Sequence[Member], gaps: Sequence[float], is_wide: bool
    ) -> None:
        self.linkage, self.sign = linkage, -1 if linkage.similarities else 1
        self.points = len(linkage.space.labels)
        self.first = self.points - len(members) + 1
        table, pairs = np.full((len(members), len(members)), inf), np.triu_indices(len(members), 1)
        table[pairs] = table.T[pairs] = np.square(gaps) if linkage.squares else np.multiply(gaps, self.sign)
        clusters, sizes = zip(*((bits(each.labels), each.size) for each in members), strict=True)
        none = np.zeros((1, 0), np.int64)
        self.start = Orders(table[None], np.array([clusters], np.int64), np.array([sizes]), none, none)
        self.widths = WIDTHS[: 2 if not is_wide else 3 if len(members) > MOST_CLUSTERS_AT_WIDEST else 4]

    def plan_for(self, goals: Sequence[Goal], k: int | None) -> Plan:
        wanted = self._wanted(goals, k)
        heights = self._wanted([goal for goal in goals if goal.path.endswith(".height")], k)
        plan = self._best(wanted)
        if wanted == heights or sum(plan.misses) < 2:
            return plan
        # The clusters or the tree may be what is wrong, which is one miss.
        other = self._best(heights)
        better = plan if sum(plan.misses) <= 1 + sum(other.misses) else other
        return better._replace(least=min(plan.least, 1 + other.least))

    def _wanted(self, goals: Sequence[Goal], k: int | None) -> Wanted:
        wanted, last = Wanted({}, {}, {}, {}), self.points - 1
        for path, value in goals:
            merge, _, word = path.rpartition(".")
            number = int(merge.removeprefix("merge_")) if merge else self.points - (k or self.points)
            if word == "height":
                wanted.heights[number] = value.approx
            elif word == "cluster" and number > self.first:
                wanted.unions[number] = bits(value)
            elif word == "clusters" and number >= self.first:
                wanted.clusters[number] = list(map(bits, value))
            elif word == "tree":
                wanted.nodes[last] = [bits(node.members) for node in value.nodes()]
                drawn = [node.height for node in value.nodes() for _ in node.children[1:]]
                if None not in drawn and len(drawn) == last and self.linkage.merges_commute:
                    wanted.heights.update(enumerate(sorted(map(float, drawn), reverse=self.sign < 0), 1))
        return wanted

    def _best(self, wanted: Wanted) -> Plan:
        """Searches ever wider, until the best order is surely found."""
        if not wanted.allows(self.start.clusters[0], self.first).all():
            return Plan(self.first, least=inf)
        plan = Plan(self.first)
        for width in self.widths:
            # Ward's heights that miss from the very start are on the other scale.
            if plan.least < sum(plan.misses) and not (self.linkage.scale and plan.least > 2):
                plan = self._improved(plan, wanted, width)
        return plan

    def _improved(self, plan: Plan, wanted: Wanted, width: int) -> Plan:
        """One pass, which keeps the `width` orders with fewest misses at each merge."""
        orders, linkage, to_beat = self.start, self.linkage, sum(plan.misses)
        # Where merges do not commute, a last pass that takes them to may find the order, but proves nothing.
        reorders = width > 1 if linkage.merges_commute else width == WIDTHS[-1]
        least = plan.least if reorders and not linkage.merges_commute else to_beat
        for number in range(self.first, max(chain(*wanted), default=0) + 1):
            low = orders.gaps.min(axis=(1, 2))
            heights = np.sqrt(abs(low)) if linkage.squares else self.sign * low
            misses = np.column_stack([orders.misses, _miss(wanted.heights.get(number), heights)])
            order, a, b = np.nonzero(orders.gaps <= (low + 1e-9 * abs(low))[:, None, None])
            union = orders.clusters[order, a] | orders.clusters[order, b]
            fits = wanted.allows(union, number) & (union == wanted.unions.get(number, union))
            moves = np.array([order, a, b])[:, fits & (a < b) & (misses.sum(axis=1) < to_beat)[order]]
            if not moves.size:
                return plan._replace(least=least)
            if reorders and number > max(wanted.unions, default=0):
                moves = moves[:, _around_one_pair(moves, isinstance(linkage, Single))]
            orders = orders._replace(misses=misses)
            moves = moves[:, orders.ranked(moves, linkage.has_history, by_convention=width == 1)]
            least = misses[moves[0, width:]].sum(axis=1).min(initial=least)
            orders = orders.merged(linkage, moves[:, :width])
        best = orders.misses[0].tolist()
        return Plan(self.first, orders.unions[0].tolist(), best, min(least, sum(best)))


def _around_one_pair(moves: Array, is_single_link: bool) -> Array:
    """A tied pair must merge or be broken up, so only the merges that touch one pair need be tried now.

    We take the pair with fewest. In single link, no merge breaks another up.
    """
    order, ends = moves[0], moves[0] * (moves[2].max() + 1) + moves[1:]
    ways = np.bincount(ends.ravel())[ends].sum(axis=0)
    pair = np.lexsort((ways, order))[np.searchsorted(order, order)]
    shared = (ends[:, None] == ends[:, pair]).sum(axis=(0, 1))
    return np.flatnonzero(shared >= (2 if is_single_link else 1))


def _hashed(clusters: Array) -> Array:
    """Scattered over 64 bits, so that a sum of these tells sets of clusters apart."""
    for _ in range(3):
        clusters = (clusters ^ (clusters >> 29)) * 0x2545F4914F6CDD1D
    return clusters


def _miss(written: float | None, heights: Array) -> Array:
    """Allowing for rounding, to one place if it has no more."""
    if written is None:
        return np.zeros(len(heights))
    off, places = abs(written - heights), len(f"{written:.9f}".rstrip("0").partition(".")[2])
    slack = 0.5 if written >= 10 and not places else 0.051 if places < 2 else 0.011
    is_right, is_near = off <= 0.501 * 0.1 ** max(places, 2), off <= slack + 0.003 * abs(heights)
    return np.where(is_right, 0, np.where(is_near, NEAR_MISS, 1))
