"""The four counts of pairs, and the indices made from them."""

from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import NamedTuple

from clustutor.exact import Num, num
from clustutor.methods.external_indices.steps import Counts, harmonic_mean, row_sums, transposed
from clustutor.steps import Form, Formula, Slip, Step, formula, joined_by, step
from clustutor.steps.terms import Function, Sqrt, Sum, Term, WorkedOut, term, terms

MOST_GROUPS_SHOWN = 7


def pairs_within(sizes: Iterable[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def groups_of(counts: Counts) -> list[list[int]]:
    """The sizes of the table's cells, of the clusters, of the classes, and of the whole."""
    clusters, classes = row_sums(counts), row_sums(transposed(counts))
    return [[cell for row in counts for cell in row], clusters, classes, [sum(clusters)]]


@step("external_indices.tp", Form.COUNT)
class PairCount(Step[int]):
    """The pairs within some groups, less those already counted. With none counted, that is TP."""

    sizes: Sequence[int]
    counted: Sequence[int] = ()
    swapped: Sequence[int] = ()  # the groups that one would use with clusters and classes exchanged

    def pairs(self) -> Term:
        sizes = (size for size in self.sizes if size > 1)
        return Sum(
            (Function("C({}, 2)", lambda m: m * (m - 1) / 2, size) for size in sizes), MOST_GROUPS_SHOWN
        )

    def result(self) -> int:
        return int(self.pairs().value()) - sum(self.counted)

    def working(self) -> Formula:
        written = joined_by(" − ", [self.pairs().written(), *self.counted])
        if not self.counted or max(self.sizes) < 2:
            return written
        return formula("{} = {}", written, joined_by(" − ", [self.pairs().value(), *self.counted]))

    def slips(self) -> Iterator[Slip]:
        pairs, counted = pairs_within(self.sizes), sum(self.counted)
        yield Slip("external_indices.ordered-pairs", 2 * pairs - counted)
        if self.swapped:
            yield Slip("external_indices.swapped-table", pairs_within(self.swapped) - counted)
            yield Slip("external_indices.not-subtracted", pairs)

    def adopt(self, value: int) -> int | None:
        return value if value >= 0 else None


class Pairs(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int

    def precision_and_recall(self) -> tuple[Term, Term]:
        tp = term(self.tp)
        return tp / (tp + self.fp), tp / (tp + self.fn)


@step("external_indices.rand")
class Rand(Step[Num]):
    pairs: Pairs
    n: int
    all_pairs: int

    def formula(self) -> Term:
        return (term(self.pairs.tp) + self.pairs.tn) / self.all_pairs

    def slips(self) -> Iterator[Slip]:
        yield Slip(
            "external_indices.ordered-pairs", Rand(self.pairs, self.n, self.n * (self.n - 1)).compute()
        )
        yield Slip("external_indices.rand-for-jaccard", Jaccard(self.pairs).compute())


@step("external_indices.jaccard")
class Jaccard(Step[Num]):
    pairs: Pairs

    def formula(self) -> Term:
        tp, fp, fn, _ = terms(*self.pairs)
        return tp / Sum([tp, fp, fn])

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.rand-for-jaccard", num(self.pairs.tp + self.pairs.tn) / sum(self.pairs))


@step("external_indices.f1")
class F1(Step[Num]):
    pairs: Pairs

    def formula(self) -> Term:
        if not self.pairs.tp:
            # Precision and recall are both 0, or one is 0/0. The limit is 0.
            return 0 / Sum(self.pairs[:3])
        return harmonic_mean(*self.pairs.precision_and_recall())

    def lead_up(self) -> Iterable[tuple[str, Term]]:
        return zip("PR", self.pairs.precision_and_recall(), strict=True) if self.pairs.tp else ()


@step("external_indices.fowlkes_mallows")
class FowlkesMallows(F1):
    def formula(self) -> Term:
        precision, recall = map(WorkedOut, self.pairs.precision_and_recall())
        return Sqrt(precision * recall)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.forgot-root", self.compute() ** 2)


@step("external_indices.adjusted_rand")
class AdjustedRand(Step[Num]):
    pairs: Pairs

    def bounds(self) -> tuple[Term, Term]:
        """The TP that chance gives, and the most that it could be."""
        tp, fp, fn, _ = self.pairs
        same_cluster, same_class = terms(tp + fp, tp + fn)
        return same_cluster * same_class / sum(self.pairs), (same_cluster + same_class) / 2

    def lead_up(self) -> Iterable[tuple[str, Term]]:
        return zip(("T₀", "M"), self.bounds(), strict=True)

    def formula(self) -> Term:
        expected, most = map(WorkedOut, self.bounds())
        return (self.pairs.tp - expected) / (most - expected)
