"""The indices that read the contingency table cell by cell: purity, entropy and NMI."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from clustutor.exact import Num, mean, num, total
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula, joined_by
from clustutor.steps.terms import MOST_TERMS_SHOWN

Counts = Sequence[Sequence[int]]  # a row for each cluster, a column for each class
NMI_MEANS = ("geometric", "arithmetic", "min", "max")
MOST_LOGARITHMS_SHOWN = 5


def transposed(counts: Counts) -> Counts:
    return list(zip(*counts, strict=True))


def row_sums(counts: Counts) -> list[int]:
    return [sum(row) for row in counts]


def filled_rows(counts: Counts) -> Counts:
    return [row for row in counts if any(row)]


@lru_cache(maxsize=4096)
def _log2(top: int, bottom: int) -> Num:
    return (num(top, bottom).ln() / num(2).ln()).simplified()


def entropy_of(sizes: Sequence[int], r: Rounding = EXACT) -> Num:
    """−Σ p log₂ p"""
    whole = sum(sizes)
    return total(r(r(num(size, whole)) * r(_log2(whole, size))) for size in sizes if size)


def entropy_working(sizes: Sequence[int]) -> Formula:
    terms = [formula("({}/{}) log₂({}/{})", size, sum(sizes), size, sum(sizes)) for size in sizes if size]
    return formula("−{}", joined_by(" − ", terms, MOST_LOGARITHMS_SHOWN))


class Purity(Step[Num]):
    """The sum of each cluster's largest count, over n."""

    __slots__ = ("counts",)
    topic = "external_indices.purity"

    def __init__(self, counts: Counts) -> None:
        self.counts = counts

    def compute(self, r: Rounding = EXACT) -> Num:
        return num(sum(map(max, self.counts)), sum(row_sums(self.counts)))

    def working(self) -> Formula:
        largest = joined_by(" + ", map(max, self.counts), MOST_TERMS_SHOWN)
        return formula("({})/{}", largest, sum(row_sums(self.counts)))

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.swapped-table", Purity(transposed(self.counts)).compute(EXACT))
        purities = (num(max(row), sum(row)) for row in filled_rows(self.counts))
        yield Slip("external_indices.not-weighted", mean(purities))


class Entropy(Step[Num]):
    """Each cluster's entropy in bits, weighted by its size."""

    __slots__ = ("rows", "size")
    topic = "external_indices.entropy"

    def __init__(self, counts: Counts) -> None:
        self.rows, self.size = filled_rows(counts), sum(row_sums(counts))

    def compute(self, r: Rounding = EXACT) -> Num:
        return total(r(r(num(sum(row), self.size)) * r(entropy_of(row, r))) for row in self.rows)

    def working(self) -> Formula:
        terms = (formula("({}/{}) × {}", sum(row), self.size, entropy_of(row)) for row in self.rows)
        return joined_by(" + ", terms, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.swapped-table", Entropy(transposed(self.rows)).compute(EXACT))
        yield Slip("external_indices.not-weighted", mean(map(entropy_of, self.rows)))
        for base in (num(1).exp(), num(10)):
            yield Slip("external_indices.wrong-base", self.compute(EXACT) * num(2).ln() / base.ln())


class Nmi(Step[Num]):
    """The mutual information, over a mean of the clusters' entropy and the classes'."""

    __slots__ = ("counts", "kind", "stated")
    topic = "external_indices.nmi"

    def __init__(self, counts: Counts, kind: str, stated: bool = False) -> None:
        self.counts, self.kind, self.stated = counts, kind, stated

    def parts(self, r: Rounding = EXACT) -> tuple[Num, Num, Num]:
        """The mutual information, the clusters' entropy and the classes'."""
        clusters = r(entropy_of(row_sums(self.counts), r))
        classes = r(entropy_of(row_sums(transposed(self.counts)), r))
        return classes - r(Entropy(self.counts).compute(r)), clusters, classes

    def compute(self, r: Rounding = EXACT) -> Num:
        information, u, v = self.parts(r)
        if self.kind == "geometric":
            return information / r(r(u * v).sqrt())
        return information / {"arithmetic": r((u + v) / 2), "min": min(u, v), "max": max(u, v)}[self.kind]

    def working(self) -> Formula:
        patterns = {"geometric": "{}/√({} × {})", "arithmetic": "{}/(({} + {})/2)"}
        return formula(patterns.get(self.kind, f"{{}}/{self.kind}({{}}, {{}})"), *self.parts())

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.not-normalised", self.parts()[0])
        for kind in NMI_MEANS:
            if self.stated and kind != self.kind:
                yield Slip("external_indices.other-mean", Nmi(self.counts, kind).compute(EXACT))
