"""The indices that read the contingency table cell by cell: purity, entropy, NMI, precision and recall."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from clustutor.exact import Num, mean, num, total
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula, joined_by, step
from clustutor.steps.terms import (
    Binding,
    Marked,
    Max,
    Min,
    Operand,
    Sqrt,
    Sum,
    Term,
    WorkedOut,
    average,
    term,
)

Counts = Sequence[Sequence[int]]  # a row for each cluster, a column for each class
MOST_LOGARITHMS_SHOWN = 5


NMI_MEANS: dict[str, Callable[[Sequence[Term]], Term]] = {
    "geometric": lambda both: Sqrt(both[0] * both[1]),
    "arithmetic": average,
    "min": Min,
    "max": Max,
}


def transposed(counts: Counts) -> Counts:
    return list(zip(*counts, strict=True))


def row_sums(counts: Counts) -> list[int]:
    return [sum(row) for row in counts]


def filled_rows(counts: Counts) -> Counts:
    return [row for row in counts if any(row)]


def harmonic_mean(precision: Operand, recall: Operand) -> Term:
    p, r = WorkedOut(precision), WorkedOut(recall)
    return 2 * p * r / (p + r)


@lru_cache(maxsize=4096)
def _log2(top: int, bottom: int) -> Num:
    return (num(top, bottom).ln() / num(2).ln()).simplified()


class Share(Marked):
    """A count over a count, in brackets, as it stands in a longer formula."""

    def __init__(self, part: int, whole: int) -> None:
        super().__init__(term(part) / whole)

    def written(self, tight: bool = False) -> Formula:
        return formula("({})", self.inside.written())


class Bits(Term):
    """−Σ p log₂ p, over the shares that these counts have of their sum."""

    binding = Binding.SUM

    def __init__(self, counts: Sequence[int]) -> None:
        self.counts, self.whole = [count for count in counts if count], sum(counts)

    def value(self, r: Rounding = EXACT) -> Num:
        return total(r(r(num(count, self.whole)) * r(_log2(self.whole, count))) for count in self.counts)

    def written(self, tight: bool = False) -> Formula:
        shares = (Share(count, self.whole).written() for count in self.counts)
        terms = (formula("{} log₂{}", share, share) for share in shares)
        return formula("−{}", joined_by(" − ", terms, MOST_LOGARITHMS_SHOWN))


@step("external_indices.purity")
class Purity(Step[Num]):
    counts: Counts

    def formula(self) -> Term:
        return Sum(map(max, self.counts)) / sum(row_sums(self.counts))

    def other_route(self) -> Term:
        rows = filled_rows(self.counts)
        return Sum(sum(row) * Share(max(row), sum(row)) for row in rows) / sum(row_sums(rows))

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.swapped-table", Purity(transposed(self.counts)).compute())
        purities = (num(max(row), sum(row)) for row in filled_rows(self.counts))
        yield Slip("external_indices.not-weighted", mean(purities))


@step("external_indices.entropy")
class Entropy(Step[Num]):
    """Each cluster's entropy in bits, weighted by its size."""

    counts: Counts

    def formula(self) -> Term:
        n = sum(row_sums(self.counts))
        return Sum(Share(sum(row), n) * WorkedOut(Bits(row)) for row in filled_rows(self.counts))

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.swapped-table", Entropy(transposed(self.counts)).compute())
        yield Slip(
            "external_indices.not-weighted", mean(Bits(row).value() for row in filled_rows(self.counts))
        )
        yield from in_other_bases(self.compute())


def in_other_bases(bits: Num) -> Iterator[Slip]:
    for base in (num(1).exp(), num(10)):
        yield Slip("external_indices.wrong-base", bits * num(2).ln() / base.ln())


@step("external_indices.nmi")
class Nmi(Step[Num]):
    """The mutual information, over a mean of the clusters' entropy and the classes'."""

    counts: Counts
    mean: str
    is_mean_stated: bool = False
    entropy_left: Num | None = None  # H(Y|C), where the answer `entropy` has given it

    def entropies(self) -> tuple[Term, Term]:
        """The clusters' and the classes'."""
        return Bits(row_sums(self.counts)), Bits(row_sums(transposed(self.counts)))

    def information(self) -> Term:
        left = Entropy(self.counts).formula() if self.entropy_left is None else self.entropy_left
        return WorkedOut(self.entropies()[1]) - WorkedOut(left)

    def lead_up(self) -> Iterable[tuple[str, Term]]:
        return zip(("H(C)", "H(Y)", "I"), (*self.entropies(), self.information()), strict=True)

    def formula(self) -> Term:
        return WorkedOut(self.information()) / NMI_MEANS[self.mean](list(map(WorkedOut, self.entropies())))

    def other_route(self) -> Term:
        """I = H(C) + H(Y) − H(C, Y)"""
        both, joint = self.entropies(), Bits([count for row in self.counts for count in row])
        return (Sum(both) - joint) / NMI_MEANS[self.mean](both)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.not-normalised", self.information().value())
        for other in NMI_MEANS:
            if self.is_mean_stated and other != self.mean:
                yield Slip("external_indices.other-mean", Nmi(self.counts, other).compute())


@step("external_indices.cluster_entropy")
class ClusterEntropy(Step[Num]):
    row: Sequence[int]

    def formula(self) -> Term:
        return Bits(self.row)

    def slips(self) -> Iterator[Slip]:
        return in_other_bases(self.compute())


@step("external_indices.weighted")
class WeightedMean(Step[Num]):
    """The purity or the entropy, from that of each cluster."""

    sizes: Sequence[int]
    values: Sequence[Num]

    def formula(self) -> Term:
        n = sum(self.sizes)
        return Sum(Share(size, n) * value for size, value in zip(self.sizes, self.values, strict=True))

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.not-weighted", mean(self.values))


@step("external_indices.precision")
class Precision(Step[Num]):
    """A cell's share of its cluster. So is purity; and recall, with cluster and class exchanged."""

    n: int
    count: int
    whole: int
    other_whole: int | None = None

    def formula(self) -> Term:
        return term(self.count) / self.whole

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.over-all-points", num(self.count, self.n))
        if self.other_whole:
            yield Slip("external_indices.precision-for-recall", num(self.count, self.other_whole))


@step("external_indices.f_measure")
class FMeasure(Step[Num]):
    precision: Num
    recall: Num

    def formula(self) -> Term:
        return harmonic_mean(self.precision, self.recall) if self.precision or self.recall else term(0)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.plain-mean-for-f", (self.precision + self.recall) / 2)


@step("external_indices.bcubed_precision")
class BCubed(Step[Num]):
    """Each of a cell's m points has the share m over its row's total. Recall has a row for each class."""

    counts: Counts

    def formula(self) -> Term:
        cells = (count * Share(count, sum(row)) for row in self.counts for count in row if count)
        return Sum(cells) / sum(row_sums(self.counts))

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.precision-for-recall", BCubed(transposed(self.counts)).compute())
        others = (num(m * (m - 1), max(1, sum(row) - 1)) for row in filled_rows(self.counts) for m in row)
        yield Slip("external_indices.left-itself-out", Sum(others).value() / sum(row_sums(self.counts)))
