"""Indices that judge clusters by the data alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations

from clustutor.authoring.steps.centres import Sse
from clustutor.authoring.steps.linkage import table_entry
from clustutor.authoring.steps.metrics import SQUARED, distance_term
from clustutor.authoring.steps.space import pairs_within
from clustutor.data import PairTable, Partition, Point
from clustutor.document.formula import subscript
from clustutor.exact import ONE, Num, mean
from clustutor.steps import Slip, Step, step
from clustutor.steps.terms import Max, Min, Sqrt, Sum, Term, WorkedOut, average, term

MOST_CLUSTERS_SHOWN = 4
# Past this many pairs, nobody rounds each similarity on the way.
MOST_PAIRS_BY_HAND = 100


@step("internal_indices.ssb")
class Ssb(Step[Num]):
    sizes: Sequence[int]
    centroids: Sequence[Point]
    middle: Point
    as_rest: Term | None = None  # TSS − SSE

    def other_route(self) -> Term | None:
        return self.as_rest

    def formula(self) -> Term:
        squares = (distance_term(SQUARED, centroid, self.middle) for centroid in self.centroids)
        return Sum((size * each for size, each in zip(self.sizes, squares, strict=True)), MOST_CLUSTERS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        ones, unweighted = [1] * len(self.sizes), tuple(map(mean, zip(*self.centroids, strict=True)))
        yield Slip("internal_indices.not-weighted", Ssb(ones, self.centroids, self.middle).compute())
        yield Slip(
            "internal_indices.mean-of-centroids", Ssb(self.sizes, self.centroids, unweighted).compute()
        )


@step("centres.sse")
class Tss(Sse):
    sse: Num
    ssb: Num

    def other_route(self) -> Term:
        return term(self.sse) + self.ssb


@step("internal_indices.calinski_harabasz")
class CalinskiHarabasz(Step[Num]):
    ssb: Num
    sse: Num
    n: int
    k: int

    def formula(self) -> Term:
        return (term(self.ssb) / (term(self.k) - 1)) / (term(self.sse) / (term(self.n) - self.k))

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.no-degrees", self.ssb / self.sse)
        yield Slip("internal_indices.upside-down", 1 / self.compute())


@step("internal_indices.davies_bouldin")
class DaviesBouldin(Step[Num]):
    """The mean over clusters of the largest (Sᵢ + Sⱼ)/d(cᵢ, cⱼ)."""

    radii: Sequence[Sequence[Num]]  # each cluster's distances to its centroid
    gaps: Mapping[tuple[int, int], Num]  # the centroids' distances, for i < j

    @cached_property
    def scatters(self) -> list[Term]:
        return [average(map(WorkedOut, each)) for each in self.radii]

    def ratio(self, i: int, j: int) -> Term:
        both = WorkedOut(self.scatters[i]) + WorkedOut(self.scatters[j])
        return both / WorkedOut(self.gaps[min(i, j), max(i, j)])

    def rows(self) -> list[list[Term]]:
        """Each cluster's ratios with the others."""
        clusters = range(len(self.radii))
        return [[self.ratio(i, j) for j in clusters if j != i] for i in clusters]

    def lead_up(self) -> Iterator[tuple[str, Term]]:
        yield from ((subscript("S", j), each) for j, each in enumerate(self.scatters))
        yield from ((f"R({i + 1}, {j + 1})", self.ratio(i, j)) for i, j in self.gaps)

    def formula(self) -> Term:
        return average(WorkedOut(Max(row)) for row in self.rows())

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.best-ratio", average(map(Min, self.rows())).value())
        yield Slip("internal_indices.not-averaged", self.compute() * len(self.radii))


@step("internal_indices.dunn")
class Dunn(Step[Num]):
    """The least distance between points of different clusters, over the greatest within one."""

    table: PairTable
    clusters: Partition

    @cached_property
    def extremes(self) -> dict[str, Term]:
        across = [(a, b) for left, right in combinations(self.clusters, 2) for a in left for b in right]
        within = pairs_within(self.clusters)
        if not across or not within:
            raise ArithmeticError
        closest, widest = min(across, key=self.table.__getitem__), max(within, key=self.table.__getitem__)
        return {"min": table_entry(self.table, *closest), "max": table_entry(self.table, *widest)}

    def lead_up(self) -> Iterable[tuple[str, Term]]:
        return self.extremes.items()

    def formula(self) -> Term:
        return WorkedOut(self.extremes["min"]) / WorkedOut(self.extremes["max"])

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.upside-down", 1 / self.compute())


@step("internal_indices.ideal_correlation")
class IdealCorrelation(Step[Num]):
    """Pearson's r of the pairs' similarities s with y, which is 1 for a pair in one cluster. So Σy² = Σy."""

    values: Sequence[Num]  # for each pair, its distance or its similarity
    together: Sequence[bool]
    are_distances: bool
    points: int

    @cached_property
    def _extremes(self) -> tuple[Num, Num]:
        return min(self.values), max(self.values)

    def similarity(self, value: Num) -> Term:
        if not self.are_distances:
            return term(value)
        low, high = self._extremes
        return 1 - (term(value) - low) / (term(high) - low)

    @cached_property
    def similarities(self) -> list[Num]:
        """As `similarity`, in fewer operations, since 200 points have 19,900 pairs."""
        if not self.are_distances:
            return list(self.values)
        low, high = self._extremes
        width = high - low
        return [ONE if value == low else (high - value) / width for value in self.values]

    @cached_property
    def sums(self) -> dict[str, Term]:
        each: Sequence[Term | Num] = self.similarities
        if len(each) <= MOST_PAIRS_BY_HAND:
            each = list(map(WorkedOut, each))
        return {
            "Σs": Sum(each),
            "Σs²": Sum(s**2 for s in each),
            "Σsy": Sum(s for s, is_together in zip(each, self.together, strict=True) if is_together),
        }

    def lead_up(self) -> list[tuple[str, Term]]:
        return [("N", term(len(self.values))), ("Σy", term(sum(self.together))), *self.sums.items()]

    def formula(self) -> Term:
        s, squares, products = map(WorkedOut, self.sums.values())
        pairs, y = term(len(self.values)), term(sum(self.together))
        return (pairs * products - s * y) / Sqrt((pairs * squares - s**2) * (pairs * y - y**2))

    def slips(self) -> Iterator[Slip]:
        yield Slip("internal_indices.correlated-distances", -self.compute())
        values = self.similarities * 2 + [ONE] * self.points
        whole = IdealCorrelation(values, [*self.together] * 2 + [True] * self.points, False, self.points)
        yield Slip("internal_indices.counted-diagonal", whole.compute())
