"""How well clusters agree with known classes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from math import comb
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.data import Contingency, Partition, membership
from clustutor.exact import ONE, Num
from clustutor.methods.external_indices.by_cluster import (
    BCubedPrecision,
    BCubedRecall,
    ClusterEntropy,
    ClusterPurity,
    WeightedMean,
    against_each_class,
)
from clustutor.methods.external_indices.pairs import (
    F1,
    AdjustedRand,
    FalseNegatives,
    FalsePositives,
    FowlkesMallows,
    Jaccard,
    PairCount,
    Pairs,
    Rand,
    TrueNegatives,
    groups_of,
    pairs_within,
)
from clustutor.methods.external_indices.steps import (
    NMI_MEANS,
    Counts,
    Entropy,
    Nmi,
    Purity,
    filled_rows,
    row_sums,
    transposed,
)
from clustutor.steps import Slot, Step, Work
from clustutor.words import Message, say


class Setup(NamedTuple):
    """`clusters` and `classes` are empty where the problem gives only their table."""

    table: Contingency
    nmi_mean: str | None = None
    clusters: Partition = ()
    classes: Partition = ()


def title(name: str) -> Message:
    return say(f"external_indices.answer.{name}")


def cross_tabulate(clusters: Partition, classes: Partition) -> tuple[tuple[int, ...], ...]:
    """A point that is missing from either side is not counted."""
    slots = membership(classes)
    tallies = [Counter(slots.get(label) for label in cluster) for cluster in clusters]
    return tuple(tuple(tally[j] for j in range(len(classes))) for tally in tallies)


def pairs_of(counts: Counts) -> Pairs:
    tp, same_cluster, same_class, everything = map(pairs_within, groups_of(counts))
    return Pairs(tp, same_cluster - tp, same_class - tp, everything - same_cluster - same_class + tp)


def adjusted_rand(one: Partition, other: Partition) -> Num:
    """Over the points that both hold. Two equal partitions score 1, also where the formula gives 0/0."""
    pairs = pairs_of(cross_tabulate(one, other))
    return AdjustedRand(pairs).compute() if pairs.fp or pairs.fn else ONE


def undefined(setup: Setup) -> dict[str, Message]:
    """The indices that would divide by zero, and why."""
    counts = setup.table.counts
    tp, fp, fn, tn = pairs_of(counts)
    single = [len(filled_rows(each)) == 1 for each in (counts, transposed(counts))]
    causes: dict[str, str] = {}
    if not all(row_sums(counts)):
        causes |= dict.fromkeys(("cluster_purity", "cluster_entropy", "precision", "recall"), "empty-cluster")
    if not (fp or fn) and not (tp and tn):
        causes["adjusted_rand"] = "trivial"
    if not (tp or fp or fn):
        causes["jaccard"] = causes["f1"] = "no-pairs"
    if not (tp + fp and tp + fn):
        causes["fowlkes_mallows"] = "one-side-apart"
    if all(single) or (any(single) and setup.nmi_mean not in ("arithmetic", "max")):
        causes["nmi"] = "no-entropy"
    return {
        name: say(f"external_indices.undefined.{cause}", index=title(name)) for name, cause in causes.items()
    }


def external_indices(work: Work, setup: Setup) -> Outcome:
    counts, missing = setup.table.counts, undefined(setup)
    n = sum(row_sums(counts))

    def index(name: str, step: Step[Num], is_usual: bool = False) -> None:
        if name in missing:
            work.undefined(name, missing[name])
        elif is_usual:
            work.one(name, step)
        else:
            work.on_demand(name, lambda: {(): step})

    def overall(name: str, of_row: Callable[[Sequence[int]], Step[Num]], at_once: Step[Num]) -> Step[Num]:
        """Purity and entropy may go by way of each cluster's."""
        rows = () if name in missing else counts
        values = work.alternative(name, lambda: {Slot(i): of_row(row) for i, row in enumerate(rows)})
        return WeightedMean(row_sums(counts), list(values.values())) if values else at_once

    work.one("purity", overall("cluster_purity", lambda row: ClusterPurity(row, n), Purity(counts)))
    entropy = overall("cluster_entropy", ClusterEntropy, Entropy(counts))
    entropy_left = work.alternative("entropy", lambda: {(): entropy}).get(())
    against_each_class(work, setup.table)
    index("bcubed_precision", BCubedPrecision(counts))
    index("bcubed_recall", BCubedRecall(transposed(counts)))
    pairs = count_pairs(work, counts)
    work.one("rand", rand_step(work, pairs, n))
    index("jaccard", Jaccard(pairs), is_usual=True)
    index("adjusted_rand", AdjustedRand(pairs))
    index("f1", F1(pairs))
    index("fowlkes_mallows", FowlkesMallows(pairs))
    mean = "" if "nmi" in missing else work.convention("nmi_mean", setup.nmi_mean, list(NMI_MEANS))
    index("nmi", Nmi(counts, mean, setup.nmi_mean is not None, entropy_left))
    return Outcome(setup.clusters or None)


def count_pairs(work: Work, counts: Counts) -> Pairs:
    cells, clusters, classes, everything = groups_of(counts)
    tp = work.one("tp", PairCount(cells))
    fp = work.one("fp", FalsePositives(clusters, [tp], swapped=classes))
    fn = work.one("fn", FalseNegatives(classes, [tp], swapped=clusters))
    return Pairs(tp, fp, fn, work.one("tn", TrueNegatives(everything, [tp, fp, fn])))


def rand_step(work: Work, pairs: Pairs, size: int) -> Rand:
    """After a slip the four counts may not add up to C(n, 2), and a student may divide by either."""
    totals = {"sum": sum(pairs), "all": comb(size, 2)}
    choice = "sum" if totals["sum"] == totals["all"] else work.convention("pairs", None, list(totals))
    return Rand(pairs, size, totals[choice])
