"""What Euclidean distances between points tell about centroids, where there are no coordinates."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from clustutor.data import Cluster, PairTable, Partition
from clustutor.exact import Num
from clustutor.steps import Slip, Step, step
from clustutor.steps.terms import Sum, Term, WorkedOut, average, term

MOST_CLUSTERS_SHOWN = 4


def cross_distances(table: PairTable, left: Cluster, right: Cluster) -> list[Num]:
    return [table[a, b] for a in left for b in right]


def sse_term(table: PairTable, cluster: Cluster) -> Term:
    """(Σ d² over its pairs)/size"""
    squares = [term(table[pair]) ** 2 for pair in combinations(cluster, 2)]
    return Sum(squares) / len(cluster) if squares else term(0)


@step("centre.sse-from-pairs")
class SseFromPairs(Step[Num]):
    table: PairTable
    clusters: Partition

    def formula(self) -> Term:
        return Sum((sse_term(self.table, cluster) for cluster in self.clusters), MOST_CLUSTERS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("centres.sse-averaged", self.compute() / sum(map(len, self.clusters)))


def mean_square(table: PairTable, left: Cluster, right: Cluster) -> Term:
    return average(term(gap) ** 2 for gap in cross_distances(table, left, right))


def variance(table: PairTable, cluster: Cluster) -> Term:
    """The mean squared distance to the centroid."""
    return sse_term(table, cluster) / len(cluster) if len(cluster) > 1 else term(0)


def squared_gap(table: PairTable, left: Cluster, right: Cluster) -> Term:
    """d(c₁, c₂)²: the mean d² across, less each cluster's variance."""
    first, second = (WorkedOut(variance(table, cluster).value()) for cluster in (left, right))
    return WorkedOut(mean_square(table, left, right).value()) - first - second
