"""How well clusters agree with known classes."""

from collections.abc import Callable, Sequence
from math import comb

from clustutor.authoring import Outcome
from clustutor.data import Contingency, Partition, make_labels
from clustutor.exact import ONE, Num
from clustutor.methods.external_indices import pairs, steps
from clustutor.methods.external_indices.settings import Setup, cross_tabulate
from clustutor.steps import Slot, Step, Work
from clustutor.words import Message, say


def external_indices(work: Work, setup: Setup) -> Outcome:
    counts, n = setup.table.counts, setup.size
    sizes = steps.row_sums(counts)

    def index(name: str, step: Step[Num], cause: str) -> None:
        work.if_defined(name, lambda: step, lambda: undefined(name, cause), needed=name == "jaccard")

    def overall(name: str, of_row: Callable[[Sequence[int]], Step[Num]], at_once: Step[Num]) -> Step[Num]:
        """Purity and entropy may go by way of each cluster's."""
        rows = counts if all(sizes) else ()
        values = work.alternative(name, lambda: {Slot(i): of_row(row) for i, row in enumerate(rows)})
        return steps.WeightedMean(sizes, list(values.values())) if values else at_once

    def purity(row: Sequence[int]) -> Step[Num]:
        return steps.Precision(n, max(row), sum(row)).worded_as("external_indices.cluster_purity")

    work.one("purity", overall("cluster_purity", purity, steps.Purity(counts)))
    entropy = overall("cluster_entropy", steps.ClusterEntropy, steps.Entropy(counts))
    entropy_left = work.alternative("entropy", lambda: {(): entropy}).get(())
    against_each_class(work, setup.table)
    for name in ("cluster_purity", "cluster_entropy", "precision", "recall"):
        if not all(sizes):
            work.excuse(name, undefined(name, "empty-cluster"))
    recall = steps.BCubed(steps.transposed(counts)).worded_as("external_indices.bcubed_recall")
    work.on_demand("bcubed_precision", lambda: {(): steps.BCubed(counts)})
    work.on_demand("bcubed_recall", lambda: {(): recall})

    tally = count_pairs(work, counts)
    # After a slip the four counts may not add up to C(n, 2), and a student may divide by either.
    is_all = sum(tally) == comb(n, 2) or work.convention("pairs", None, ("sum", "all")) == "all"
    work.one("rand", pairs.Rand(tally, n, comb(n, 2) if is_all else sum(tally)))
    index("jaccard", pairs.Jaccard(tally), "no-pairs")
    index("adjusted_rand", pairs.AdjustedRand(tally), "trivial")
    index("f1", pairs.F1(tally), "no-pairs")
    index("fowlkes_mallows", pairs.FowlkesMallows(tally), "one-side-apart")
    mean = work.convention("nmi_mean", setup.nmi_mean, list(steps.NMI_MEANS))
    index("nmi", steps.Nmi(counts, mean, setup.nmi_mean is not None, entropy_left), "no-entropy")
    return Outcome(setup.clusters or None)


def undefined(name: str, cause: str) -> Message:
    return say(f"external_indices.undefined.{cause}", index=say(f"external_indices.answer.{name}"))


def against_each_class(work: Work, table: Contingency) -> None:
    """`precision`, `recall` and `f_measure`. An empty cluster or class has none."""
    counts, classes = table.counts, make_labels(table.classes)
    rows, columns = steps.row_sums(counts), steps.row_sums(steps.transposed(counts))
    work, n = work.about(classes), sum(rows)
    cells = {
        (Slot(i), name): (counts[i][j], rows[i], columns[j])
        for i in range(len(rows))
        for j, name in enumerate(classes)
        if all(rows) and columns[j]
    }

    def recall(count: int, row: int, column: int) -> Step[Num]:
        return steps.Precision(n, count, column, row).worded_as("external_indices.recall")

    p = work.on_demand("precision", lambda: {at: steps.Precision(n, *cells[at]) for at in cells})
    r = work.on_demand("recall", lambda: {at: recall(*cells[at]) for at in cells})
    work.on_demand("f_measure", lambda: {at: steps.FMeasure(p.values[at], r.values[at]) for at in cells})


def count_pairs(work: Work, counts: steps.Counts) -> pairs.Pairs:
    def count(name: str, step: pairs.PairCount) -> int:
        return work.one(name, step.worded_as(f"external_indices.{name}"))

    cells, clusters, classes, everything = pairs.groups_of(counts)
    tp = count("tp", pairs.PairCount(cells))
    fp = count("fp", pairs.PairCount(clusters, [tp], swapped=classes))
    fn = count("fn", pairs.PairCount(classes, [tp], swapped=clusters))
    return pairs.Pairs(tp, fp, fn, count("tn", pairs.PairCount(everything, [tp, fp, fn])))


def adjusted_rand(one: Partition, other: Partition) -> Num:
    """Over the points that both hold. Two equal partitions score 1, also where the formula gives 0/0."""
    tp, by_one, by_other, everything = map(pairs.pairs_within, pairs.groups_of(cross_tabulate(one, other)))
    tally = pairs.Pairs(tp, by_one - tp, by_other - tp, everything - by_one - by_other + tp)
    return pairs.AdjustedRand(tally).compute() if tally.fp or tally.fn else ONE
