"""The distance between two clusters, straight from its definition."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from clustutor.data import Cluster, PairTable
from clustutor.exact import Num, mean, total
from clustutor.steps import Slip

LINKAGE_MISTAKES = ("linkage.wrong-linkage", "linkage.wrong-pair-count", "linkage.ward-total")


def cross_distances(table: PairTable, left: Cluster, right: Cluster) -> list[Num]:
    return [table[a, b] for a in left for b in right]


def pair_linkage(linkage: str, distances: list[Num]) -> Num:
    """Single, complete or average link, from the distances across the two clusters."""
    return (
        mean(distances) if linkage == "average" else min(distances) if linkage == "single" else max(distances)
    )


def sse_from_pairs(table: PairTable, cluster: Cluster) -> Num:
    """A cluster's SSE is the sum of its pairs' squared distances over its size."""
    return total(table[pair] ** 2 for pair in combinations(cluster, 2)) / len(cluster)


def linkage_slips(
    linkage: str, table: PairTable, left: Cluster, right: Cluster, similarities: bool = False
) -> Iterator[Slip]:
    """What other linkages, and slips in this one, give for two clusters. `table` holds the points' pairs."""
    across = cross_distances(table, left, right)
    if linkage == "ward":
        yield Slip("linkage.ward-total", sse_from_pairs(table, left + right))
    if len(across) == 1:
        return
    for other in ("single", "complete", "average"):
        if other != linkage:
            value = (
                -pair_linkage(other, [-each for each in across])
                if similarities
                else pair_linkage(other, across)
            )
            yield Slip("linkage.wrong-linkage", value, f"linkage.{other}")
    if linkage == "average":
        yield Slip("linkage.wrong-pair-count", total(across) / (len(left) + len(right)))
