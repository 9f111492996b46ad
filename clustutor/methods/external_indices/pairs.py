"""The four counts of pairs, and the indices made from them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import NamedTuple

from clustutor.exact import Num, num
from clustutor.methods.external_indices.steps import Counts, row_sums, transposed
from clustutor.steps import EXACT, Form, Formula, Rounding, Slip, Step, formula, joined_by

MOST_GROUPS_SHOWN = 7


def pairs_within(sizes: Iterable[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def groups_of(counts: Counts) -> dict[str, list[int]]:
    """For each count, the sizes of the groups whose pairs it starts from."""
    clusters, classes = row_sums(counts), row_sums(transposed(counts))
    return {
        "tp": [cell for row in counts for cell in row],
        "fp": clusters,
        "fn": classes,
        "tn": [sum(clusters)],
    }


class PairCount(Step[int]):
    """The pairs within some groups, less those already `counted`.

    `swapped` holds the groups that one would use with clusters and classes exchanged.
    """

    __slots__ = ("counted", "sizes", "swapped")
    form = Form.COUNT

    def __init__(
        self, sizes: Sequence[int], counted: Sequence[int] = (), swapped: Sequence[int] = ()
    ) -> None:
        self.sizes, self.counted, self.swapped = sizes, counted, swapped

    def compute(self, r: Rounding = EXACT) -> int:
        return pairs_within(self.sizes) - sum(self.counted)

    def working(self) -> Formula:
        terms = [formula("C({}, 2)", size) for size in self.sizes if size > 1]
        pairs = joined_by(" + ", terms or [formula("0")], MOST_GROUPS_SHOWN)
        in_full = joined_by(" − ", [pairs, *self.counted])
        if not self.counted or not terms:
            return in_full
        return formula("{} = {}", in_full, joined_by(" − ", [pairs_within(self.sizes), *self.counted]))

    def slips(self) -> Iterator[Slip]:
        pairs, counted = pairs_within(self.sizes), sum(self.counted)
        yield Slip("external_indices.ordered-pairs", 2 * pairs - counted)
        if self.swapped:
            yield Slip("external_indices.swapped-table", pairs_within(self.swapped) - counted)
            yield Slip("external_indices.not-subtracted", pairs)

    def adopt(self, value: int) -> int | None:
        return value if value >= 0 else None


class TruePositives(PairCount):
    __slots__ = ()
    topic = "external_indices.tp"


class FalsePositives(PairCount):
    __slots__ = ()
    topic = "external_indices.fp"


class FalseNegatives(PairCount):
    __slots__ = ()
    topic = "external_indices.fn"


class TrueNegatives(PairCount):
    __slots__ = ()
    topic = "external_indices.tn"


class Pairs(NamedTuple):
    tp: int
    fp: int
    fn: int
    tn: int


class PairIndex(Step[Num]):
    """An index made from the four counts. It is undefined where it would divide by zero."""

    __slots__ = ("pairs",)

    def __init__(self, pairs: Pairs) -> None:
        self.pairs = pairs


class Rand(PairIndex):
    """(TP + TN) over all pairs. `size` is n; `everything` is the number of pairs."""

    __slots__ = ("everything", "size")
    topic = "external_indices.rand"

    def __init__(self, pairs: Pairs, size: int, everything: int) -> None:
        self.pairs, self.size, self.everything = pairs, size, everything

    def compute(self, r: Rounding = EXACT) -> Num:
        return num(self.pairs.tp + self.pairs.tn) / self.everything

    def working(self) -> Formula:
        return formula("({} + {})/{}", self.pairs.tp, self.pairs.tn, self.everything)

    def slips(self) -> Iterator[Slip]:
        agreeing = num(self.pairs.tp + self.pairs.tn)
        yield Slip("external_indices.ordered-pairs", agreeing / (self.size * (self.size - 1)))
        yield Slip("external_indices.rand-for-jaccard", Jaccard(self.pairs).compute(EXACT))


class Jaccard(PairIndex):
    """TP/(TP + FP + FN)"""

    __slots__ = ()
    topic = "external_indices.jaccard"

    def compute(self, r: Rounding = EXACT) -> Num:
        return num(self.pairs.tp) / sum(self.pairs[:3])

    def working(self) -> Formula:
        return formula("{}/({} + {} + {})", self.pairs.tp, *self.pairs[:3])

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.rand-for-jaccard", num(self.pairs.tp + self.pairs.tn) / sum(self.pairs))


class PrecisionAndRecall(PairIndex):
    __slots__ = ()

    def _both(self, r: Rounding) -> tuple[Num, Num]:
        tp, fp, fn, _ = self.pairs
        return r(num(tp) / (tp + fp)), r(num(tp) / (tp + fn))


class F1(PrecisionAndRecall):
    """2 TP/(2 TP + FP + FN), the harmonic mean of precision and recall."""

    __slots__ = ()
    topic = "external_indices.f1"

    def compute(self, r: Rounding = EXACT) -> Num:
        if not self.pairs.tp:
            return num(0) / sum(self.pairs[:3])
        precision, recall = self._both(r)
        return r(precision * recall * 2) / (precision + recall)

    def working(self) -> Formula:
        return formula("(2×{})/(2×{} + {} + {})", self.pairs.tp, *self.pairs[:3])


class FowlkesMallows(PrecisionAndRecall):
    """TP/√((TP + FP)(TP + FN)), the geometric mean of precision and recall."""

    __slots__ = ()
    topic = "external_indices.fowlkes_mallows"

    def compute(self, r: Rounding = EXACT) -> Num:
        precision, recall = self._both(r)
        return r(precision * recall).sqrt()

    def working(self) -> Formula:
        tp, fp, fn, _ = self.pairs
        return formula("{}/√({} × {})", tp, tp + fp, tp + fn)

    def slips(self) -> Iterator[Slip]:
        yield Slip("external_indices.forgot-root", self.compute(EXACT) ** 2)


class AdjustedRand(PairIndex):
    """(TP − E)/(M − E), where chance gives E and the most possible is M."""

    __slots__ = ()
    topic = "external_indices.adjusted_rand"

    def bounds(self) -> tuple[Num, Num]:
        """E and M."""
        tp, fp, fn, _ = self.pairs
        return num((tp + fp) * (tp + fn)) / sum(self.pairs), num(2 * tp + fp + fn, 2)

    def compute(self, r: Rounding = EXACT) -> Num:
        expected, most = map(r, self.bounds())
        return (self.pairs.tp - expected) / (most - expected)

    def working(self) -> Formula:
        expected, most = self.bounds()
        return formula("({} − {})/({} − {})", self.pairs.tp, expected, most, expected)
