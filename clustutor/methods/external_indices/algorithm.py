"""How well clusters agree with known classes."""

from __future__ import annotations

from collections import Counter
from math import comb
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.data import Contingency, Partition, membership
from clustutor.exact import ONE, Num
from clustutor.methods.external_indices.pairs import (
    F1,
    AdjustedRand,
    FalseNegatives,
    FalsePositives,
    FowlkesMallows,
    Jaccard,
    Pairs,
    Rand,
    TrueNegatives,
    TruePositives,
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
from clustutor.steps import EXACT, Step, Work
from clustutor.words import Message, say


class Setup(NamedTuple):
    """`clusters` and `classes` are empty where the problem gives only their table."""

    table: Contingency
    nmi_mean: str | None = None
    clusters: Partition = ()
    classes: Partition = ()


def cross_tabulate(clusters: Partition, classes: Partition) -> tuple[tuple[int, ...], ...]:
    """A point that is missing from either side is not counted."""
    slots = membership(classes)
    tallies = [Counter(slots.get(label) for label in cluster) for cluster in clusters]
    return tuple(tuple(tally[j] for j in range(len(classes))) for tally in tallies)


def pairs_of(counts: Counts) -> Pairs:
    tp, same_cluster, same_class, everything = map(pairs_within, groups_of(counts).values())
    return Pairs(tp, same_cluster - tp, same_class - tp, everything - same_cluster - same_class + tp)


def adjusted_rand(one: Partition, other: Partition) -> Num:
    """Over the points that both hold. Two equal partitions score 1, also where the formula gives 0/0."""
    pairs = pairs_of(cross_tabulate(one, other))
    return AdjustedRand(pairs).compute(EXACT) if pairs.fp or pairs.fn else ONE


def undefined(setup: Setup) -> dict[str, Message]:
    """The indices that would divide by zero, and why."""
    counts = setup.table.counts
    tp, fp, fn, tn = pairs_of(counts)
    single = [len(filled_rows(each)) == 1 for each in (counts, transposed(counts))]
    causes = {
        "adjusted_rand": "trivial" * (not (fp or fn) and not (tp and tn)),
        "jaccard": "no-pairs" * (not (tp or fp or fn)),
        "f1": "no-pairs" * (not (tp or fp or fn)),
        "fowlkes_mallows": "one-side-apart" * (not (tp + fp) * (tp + fn)),
        "nmi": "no-entropy" * (all if setup.nmi_mean in ("arithmetic", "max") else any)(single),
    }
    return {
        name: say(f"external_indices.undefined.{cause}", index=say(f"answers.{name}"))
        for name, cause in causes.items()
        if cause
    }


def external_indices(work: Work, setup: Setup) -> Outcome:
    counts, missing = setup.table.counts, undefined(setup)

    def optional(name: str, step: Step[Num]) -> None:
        work.aside(name, lambda: {} if name in missing else {(): step})

    work.one("purity", Purity(counts))
    optional("entropy", Entropy(counts))
    pairs = count_pairs(work, counts)
    work.one("rand", rand_step(work, pairs, sum(row_sums(counts))))
    (optional if "jaccard" in missing else work.one)("jaccard", Jaccard(pairs))
    optional("adjusted_rand", AdjustedRand(pairs))
    optional("f1", F1(pairs))
    optional("fowlkes_mallows", FowlkesMallows(pairs))
    kind = work.convention("nmi_mean", setup.nmi_mean, NMI_MEANS[: 1 if "nmi" in missing else None])
    optional("nmi", Nmi(counts, kind, stated=setup.nmi_mean is not None))
    for name, cause in missing.items():
        work.note("undefined", name, cause)
    return Outcome(setup.clusters or None)


def count_pairs(work: Work, counts: Counts) -> Pairs:
    cells, clusters, classes, everything = groups_of(counts).values()
    tp = work.one("tp", TruePositives(cells))
    fp = work.one("fp", FalsePositives(clusters, [tp], swapped=classes))
    fn = work.one("fn", FalseNegatives(classes, [tp], swapped=clusters))
    return Pairs(tp, fp, fn, work.one("tn", TrueNegatives(everything, [tp, fp, fn])))


def rand_step(work: Work, pairs: Pairs, size: int) -> Rand:
    """After a slip the four counts may not add up to C(n, 2), and a student may divide by either."""
    totals = {"sum": sum(pairs), "all": comb(size, 2)}
    choice = "sum" if totals["sum"] == totals["all"] else work.convention("pairs", None, list(totals))
    return Rand(pairs, size, totals[choice])
