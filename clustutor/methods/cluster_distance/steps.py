"""Each linkage between two given clusters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.steps.from_pairs import mean_square, variance_from_pairs
from clustutor.authoring.steps.linkage import cross_distances, linkage_slips, pair_linkage
from clustutor.data import Cluster, Pair, PairTable, cluster_of
from clustutor.exact import Num, greatest, least, num, total
from clustutor.steps import EXACT, Choice, Form, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN


class Across(NamedTuple):
    """Two clusters, and the table of their points' distances or similarities."""

    table: PairTable
    left: Cluster
    right: Cluster
    similarities: bool = False

    def values(self) -> list[Num]:
        return cross_distances(self.table, self.left, self.right)

    def takes_least(self, linkage: str) -> bool:
        return (linkage == "single") != self.similarities

    def slips(self, linkage: str) -> Iterator[Slip]:
        return linkage_slips(linkage, self.table, self.left, self.right, self.similarities)


class DecidingPair(Choice[Cluster]):
    """The closest pair for single link, and the farthest for complete link."""

    __slots__ = ("across", "linkage")
    form = Form.SET
    topic = "cluster_distance.pair"

    def __init__(self, linkage: str, across: Across) -> None:
        self.linkage, self.across = linkage, across

    def _extremes(self, linkage: str) -> list[Cluster]:
        table, left, right, _ = self.across
        values: Mapping[Pair, Num] = {(a, b): table[a, b] for a in left for b in right}
        pairs = map(cluster_of, (least if self.across.takes_least(linkage) else greatest)(values))
        return sorted(pairs, key=lambda pair: [label.order for label in pair])

    def options(self) -> Sequence[Cluster]:
        return self._extremes(self.linkage)

    def slips(self) -> Iterator[Slip]:
        other = "complete" if self.linkage == "single" else "single"
        for pair in self._extremes(other):
            yield Slip("linkage.wrong-linkage", pair, f"linkage.{other}")

    def adopt(self, value: Cluster) -> Cluster | None:
        sides = [sum(label in side for label in value) for side in (self.across.left, self.across.right)]
        return value if len(value) == 2 and sides == [1, 1] else None


class PairDistance(Step[Num]):
    """Single, complete or medoid link: the distance of the one pair that decides it."""

    __slots__ = ("across", "linkage", "pair")
    topic = "cluster_distance.of-pair"

    def __init__(self, linkage: str, across: Across, pair: Cluster) -> None:
        self.linkage, self.across, self.pair = linkage, across, pair

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.across.table[self.pair[0], self.pair[1]]

    def working(self) -> Formula:
        values, least_wins = self.across.values(), self.across.takes_least(self.linkage)
        if self.linkage == "medoid" or (min if least_wins else max)(values) != self.compute(EXACT):
            return formula("{}({}, {})", "s" if self.across.similarities else "d", *self.pair)
        return formula("{}({})", "min" if least_wins else "max", joined_by(", ", values, MOST_TERMS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        return self.across.slips(self.linkage)


class Average(Step[Num]):
    """The mean over all m × n pairs."""

    __slots__ = ("across", "centroid")
    topic = "cluster_distance.average"

    def __init__(self, across: Across, centroid: Step[Num] | None) -> None:
        self.across, self.centroid = across, centroid

    def compute(self, r: Rounding = EXACT) -> Num:
        return pair_linkage("average", self.across.values())

    def working(self) -> Formula:
        terms = joined_by(" + ", self.across.values(), MOST_TERMS_SHOWN)
        return formula("({})/({}×{})", terms, len(self.across.left), len(self.across.right))

    def slips(self) -> Iterator[Slip]:
        yield from self.across.slips("average")
        yield Slip("cluster_distance.not-divided", total(self.across.values()))
        if self.centroid is not None:
            yield Slip("linkage.wrong-linkage", self.centroid.compute(EXACT), "linkage.centroid")


class BetweenCentroids(Step[Num]):
    """d(c₁, c₂). `across` is called only to diagnose, so that no pair need be measured."""

    __slots__ = ("across", "gap")
    topic = "cluster_distance.centroid"

    def __init__(self, gap: Step[Num], across: Callable[[], Across]) -> None:
        self.gap, self.across = gap, across

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.gap.compute(r)

    def working(self) -> Formula | None:
        return self.gap.working()

    def slips(self) -> Iterator[Slip]:
        yield from self.across().slips("centroid")
        yield from self.gap.slips()


class SquaredGapFromPairs(Step[Num]):
    """d(c₁, c₂)² from a Euclidean matrix: the mean d² across, less each cluster's SSE over its size."""

    __slots__ = ("terms",)
    topic = "cluster_distance.centroid"

    def __init__(self, across: Across) -> None:
        table, left, right, _ = across
        self.terms = mean_square(table, left, right), *(variance_from_pairs(table, c) for c in (left, right))

    def compute(self, r: Rounding = EXACT) -> Num:
        between, left, right = map(r, self.terms)
        return between - left - right

    def working(self) -> Formula:
        return joined_by(" − ", self.terms)


class Root(Step[Num]):
    __slots__ = ("square",)
    topic = "cluster_distance.centroid"

    def __init__(self, square: Step[Num]) -> None:
        self.square = square

    def compute(self, r: Rounding = EXACT) -> Num:
        return r(self.square.compute(r)).sqrt()

    def working(self) -> Formula:
        return formula("√({})", self.square.working() or "")

    def slips(self) -> Iterator[Slip]:
        yield Slip("metrics.forgot-root", self.square.compute(EXACT))


class Ward(Step[Num]):
    """The rise in SSE, mn/(m + n) × d(c₁, c₂)²; on SciPy's scale, the root of twice that."""

    __slots__ = ("across", "is_stated", "scale", "sizes", "square")
    topic = "cluster_distance.ward"

    def __init__(
        self,
        square: Step[Num],
        sizes: Sequence[int],
        scale: str,
        is_stated: bool,
        across: Callable[[], Across],
    ) -> None:
        self.square, self.sizes, self.across = square, sizes, across
        self.scale, self.is_stated = scale, is_stated

    def rise(self, r: Rounding = EXACT) -> Num:
        m, n = self.sizes
        return r(self.square.compute(r)) * r(num(m * n, m + n))

    def compute(self, r: Rounding = EXACT) -> Num:
        return (r(self.rise(r)) * 2).sqrt() if self.scale == "scipy" else self.rise(r)

    def working(self) -> Formula:
        rise = formula("({}×{})/({}+{}) × ({})", *self.sizes, *self.sizes, self.square.working() or "")
        return formula("√(2 × {})", rise) if self.scale == "scipy" else rise

    def slips(self) -> Iterator[Slip]:
        yield from self.across().slips("ward")
        yield Slip("cluster_distance.ward-unweighted", self.square.compute(EXACT))
        if self.is_stated:
            other = self.rise() if self.scale == "scipy" else (self.rise() * 2).sqrt()
            yield Slip("agglomerative.ward-scale", other)
