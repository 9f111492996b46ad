"""A cluster's medoid, and what a distance matrix can tell about centroids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from clustutor.authoring.steps.linkage import cross_distances, sse_from_pairs
from clustutor.data import Cluster, Label, PairTable, Partition
from clustutor.exact import Num, least, mean, total
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN


class Medoid(Choice[Label]):
    """The member with the least summed distance to its cluster."""

    __slots__ = ("cluster", "sums", "table")
    form = Form.LABEL
    topic = "centre.medoid"

    def __init__(self, table: PairTable, cluster: Cluster) -> None:
        self.table, self.cluster = table, cluster
        self.sums = {label: total(self.distances(label)) for label in cluster}

    def distances(self, label: Label) -> list[Num]:
        return [self.table[label, other] for other in self.cluster if other != label]

    def options(self) -> Sequence[Label]:
        return least(self.sums)

    def working(self) -> Formula:
        return formula("min({})", joined_by(", ", self.sums.values(), MOST_TERMS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        # The least sum of squares is at the member nearest the mean.
        squares = {label: total(gap**2 for gap in self.distances(label)) for label in self.cluster}
        for label in least(squares):
            yield Slip("centre.nearest-to-mean", label)

    def adopt(self, value: Label) -> Label | None:
        return value if value in self.cluster else None


def pair_sse_working(table: PairTable, cluster: Cluster) -> Formula:
    squares = [formula("{}²", table[pair]) for pair in combinations(cluster, 2)]
    if not squares:
        return formula("0")
    pattern = "({})/{}" if len(squares) > 1 else "{}/{}"
    return formula(pattern, joined_by(" + ", squares, MOST_TERMS_SHOWN), len(cluster))


class SseFromPairs(Step[Num]):
    """Σ over clusters of (Σ d² over its pairs)/size. The distances must be Euclidean."""

    __slots__ = ("clusters", "table")
    topic = "centre.sse-from-pairs"

    def __init__(self, table: PairTable, clusters: Partition) -> None:
        self.table, self.clusters = table, clusters

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(r(sse_from_pairs(self.table, cluster)) for cluster in self.clusters)

    def working(self) -> Formula:
        return joined_by(" + ", (pair_sse_working(self.table, each) for each in self.clusters), 4)

    def slips(self) -> Iterator[Slip]:
        yield Slip("centres.sse-averaged", self.compute(EXACT) / sum(map(len, self.clusters)))


def mean_square(table: PairTable, left: Cluster, right: Cluster) -> Num:
    return mean(gap**2 for gap in cross_distances(table, left, right))


def variance_from_pairs(table: PairTable, cluster: Cluster) -> Num:
    """The mean squared distance to the centroid."""
    return sse_from_pairs(table, cluster) / len(cluster)
