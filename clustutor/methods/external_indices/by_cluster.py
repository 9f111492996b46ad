"""The measures of one cluster, or of one cluster against one class, and their means over the points."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.data import Contingency, make_labels
from clustutor.exact import Num, mean, num
from clustutor.methods.external_indices.steps import (
    Bits,
    Counts,
    Share,
    filled_rows,
    harmonic_mean,
    in_other_bases,
    row_sums,
    transposed,
)
from clustutor.steps import Slip, Slot, Step, Work, step
from clustutor.steps.terms import Sum, Term, term


@step("external_indices.cluster_purity")
class ClusterPurity(Step[Num]):
    row: Sequence[int]
    n: int

    def formula(self) -> Term:
        return term(max(self.row)) / sum(self.row)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.over-all-points", num(max(self.row), self.n))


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
    count: int
    whole: int  # the cluster's size
    other_whole: int  # the class's
    n: int

    def formula(self) -> Term:
        return term(self.count) / self.whole

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.over-all-points", num(self.count, self.n))
        yield Slip("external_indices.precision-for-recall", num(self.count) / self.other_whole)


@step("external_indices.recall")
class Recall(Precision):
    """The same, with the class's size as the whole."""


@step("external_indices.f_measure")
class FMeasure(Step[Num]):
    precision: Num
    recall: Num

    def formula(self) -> Term:
        return harmonic_mean(self.precision, self.recall) if self.precision or self.recall else term(0)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.plain-mean-for-f", (self.precision + self.recall) / 2)


@step("external_indices.bcubed_precision")
class BCubedPrecision(Step[Num]):
    """Each of a cell's m points has the share m over its row's total."""

    counts: Counts

    def formula(self) -> Term:
        cells = (count * Share(count, sum(row)) for row in self.counts for count in row if count)
        return Sum(cells) / sum(row_sums(self.counts))

    def slips(self) -> Iterator[Slip]:
        yield Slip(
            "external_indices.precision-for-recall", BCubedPrecision(transposed(self.counts)).compute()
        )
        others = (num(m * (m - 1), max(1, sum(row) - 1)) for row in filled_rows(self.counts) for m in row)
        yield Slip("external_indices.left-itself-out", Sum(others).value() / sum(row_sums(self.counts)))


@step("external_indices.bcubed_recall")
class BCubedRecall(BCubedPrecision):
    """The same, with a row for each class."""


def against_each_class(work: Work, table: Contingency) -> None:
    """`precision`, `recall` and `f_measure`. An empty cluster or class has none."""
    counts, classes = table.counts, make_labels(table.classes)
    rows, columns = row_sums(counts), row_sums(transposed(counts))
    work, n = work.about(classes), sum(rows)
    clusters = map(Slot, range(len(rows) if all(rows) else 0))
    cells = [(i, name) for i in clusters for name in classes if columns[name.order]]
    precision = work.on_demand(
        "precision",
        lambda: {(i, c): Precision(counts[i][c.order], rows[i], columns[c.order], n) for i, c in cells},
    )
    recall = work.on_demand(
        "recall", lambda: {(i, c): Recall(counts[i][c.order], columns[c.order], rows[i], n) for i, c in cells}
    )
    work.on_demand(
        "f_measure", lambda: {key: FMeasure(precision.values[key], recall.values[key]) for key in cells}
    )
