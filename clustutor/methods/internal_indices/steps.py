"""Indices that judge clusters by the data alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from clustutor.authoring.steps.metrics import SquaredGaps, squared_distance
from clustutor.authoring.steps.space import pairs_within
from clustutor.data import Pair, PairTable, Partition, Point
from clustutor.exact import Num, greatest, least, mean, total
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN


class Ssb(Step[Num]):
    """Σ over clusters of size × d(centroid, overall mean)²."""

    __slots__ = ("centroids", "middle", "sizes")
    topic = "internal_indices.ssb"

    def __init__(self, sizes: Sequence[int], centroids: Sequence[Point], middle: Point) -> None:
        self.sizes, self.centroids, self.middle = sizes, centroids, middle

    def _squares(self, r: Rounding) -> list[Num]:
        return [r(r.square(squared_distance(c, self.middle, r))) for c in self.centroids]

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(square * size for square, size in zip(self._squares(r), self.sizes, strict=True))

    def working(self) -> Formula:
        pattern = "{} × ({})" if len(self.middle) > 1 else "{} × {}"
        squares = (SquaredGaps(c, self.middle).written() for c in self.centroids)
        return joined_by(
            " + ", (formula(pattern, *each) for each in zip(self.sizes, squares, strict=True)), 4
        )

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.not-weighted", total(self._squares(EXACT)))
        unweighted = tuple(map(mean, zip(*self.centroids, strict=True)))
        yield Slip(
            "internal_indices.mean-of-centroids", Ssb(self.sizes, self.centroids, unweighted).compute(EXACT)
        )


class Remainder(Step[Num]):
    """TSS = SSE + SSB, solved for TSS (`sign` 1) or for SSB (`sign` −1)."""

    __slots__ = ("other", "sign", "sse")
    topic = "internal_indices.identity"

    def __init__(self, other: Num, sign: int, sse: Num) -> None:
        self.other, self.sign, self.sse = other, sign, sse

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.other + self.sse * self.sign

    def working(self) -> Formula:
        return formula("{} + {}" if self.sign > 0 else "{} − {}", self.other, self.sse)


class CalinskiHarabasz(Step[Num]):
    """(SSB/(k − 1))/(SSE/(n − k))"""

    __slots__ = ("k", "n", "ssb", "sse")
    topic = "internal_indices.calinski_harabasz"

    def __init__(self, ssb: Num, sse: Num, n: int, k: int) -> None:
        self.ssb, self.sse, self.n, self.k = ssb, sse, n, k

    def compute(self, r: Rounding = EXACT) -> Num:
        return r(self.ssb / (self.k - 1)) / r(self.sse / (self.n - self.k))

    def working(self) -> Formula:
        return formula("({}/({} − 1))/({}/({} − {}))", self.ssb, self.k, self.sse, self.n, self.k)

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.no-degrees", self.ssb / self.sse)
        yield Slip("internal_indices.upside-down", 1 / self.compute(EXACT))


class DaviesBouldin(Step[Num]):
    """The mean over clusters of the largest (Sᵢ + Sⱼ)/d(cᵢ, cⱼ).

    `radii` holds each cluster's distances to its centroid, and `gaps` the centroids' distances, for i < j.
    """

    __slots__ = ("gaps", "radii")
    topic = "internal_indices.davies_bouldin"

    def __init__(self, radii: Sequence[Sequence[Num]], gaps: Mapping[tuple[int, int], Num]) -> None:
        self.radii, self.gaps = radii, gaps

    def scatters(self, r: Rounding = EXACT) -> list[Num]:
        return [r(mean(map(r, each))) for each in self.radii]

    def ratios(self, r: Rounding = EXACT) -> dict[tuple[int, int], Num]:
        scatters = self.scatters(r)
        return {(i, j): r((scatters[i] + scatters[j]) / r(gap)) for (i, j), gap in self.gaps.items()}

    def _by_cluster(self, r: Rounding = EXACT) -> list[list[Num]]:
        rows: list[list[Num]] = [[] for _ in self.radii]
        for pair, ratio in self.ratios(r).items():
            for i in pair:
                rows[i].append(ratio)
        return rows

    def compute(self, r: Rounding = EXACT) -> Num:
        return mean(map(max, self._by_cluster(r)))

    def working(self) -> Formula:
        worst = (jotted(max(row)) for row in self._by_cluster())
        return formula("({})/{}", joined_by(" + ", worst, MOST_TERMS_SHOWN), len(self.radii))

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.best-ratio", mean(map(min, self._by_cluster())))
        yield Slip("internal_indices.not-averaged", self.compute(EXACT) * len(self.radii))


class Dunn(Step[Num]):
    """The least distance between points of different clusters, over the greatest within one."""

    __slots__ = ("closest", "table", "widest")
    topic = "internal_indices.dunn"

    def __init__(self, table: PairTable, clusters: Partition) -> None:
        across = ((a, b) for left, right in combinations(clusters, 2) for a in left for b in right)
        within = pairs_within(clusters)
        self.table = table
        self.closest: Pair = least({pair: table[pair] for pair in across})[0]
        self.widest: Pair = greatest({pair: table[pair] for pair in within})[0]

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.table[self.closest] / self.table[self.widest]

    def working(self) -> Formula:
        return formula("{}/{}", self.table[self.closest], self.table[self.widest])

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.upside-down", 1 / self.compute(EXACT))


def jotted(value: Num) -> Num:
    return value.simplified().brief()
