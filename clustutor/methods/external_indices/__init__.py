"""Indices that compare clusters with known classes."""

from collections.abc import Iterator
from typing import Any

from clustutor.authoring import Given, Method, Solved
from clustutor.authoring.narration.blocks import paragraph
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.sampling.like import Renewal, renew_clusters
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.document.blocks import Block, Chosen, Table
from clustutor.document.inline import Inline
from clustutor.methods.external_indices.algorithm import external_indices
from clustutor.methods.external_indices.pairs import Pairs
from clustutor.methods.external_indices.settings import KEYS, Setup
from clustutor.methods.external_indices.steps import Nmi, row_sums, transposed
from clustutor.steps import Answer, Note, Range, Result
from clustutor.words import say

EXTRAS = ("adjusted_rand", "f1", "fowlkes_mallows", "nmi")


def contingency(solved: Solved[Setup]) -> list[Block]:
    table, marks_largest = solved.setup.table, solved.shows("purity", "cluster_purity")

    def cells(row: tuple[int, ...]) -> list[Inline]:
        largest = row.index(max(row)) if marks_largest and any(row) else None
        return [Chosen(count) if j == largest else count for j, count in enumerate(row)]

    total, sums = say("external_indices.total"), row_sums(transposed(table.counts))
    header = [say("solving.cluster"), *(say("external_indices.class", name=name) for name in table.classes)]
    rows = [[name, *cells(row), sum(row)] for name, row in zip(table.clusters, table.counts, strict=True)]
    return [paragraph("external_indices.table"), Table([*header, total], [*rows, [total, *sums, sum(sums)]])]


RESTS_ON = {
    **dict.fromkeys(
        ["fp", "fn", "tn", "rand", "jaccard", "adjusted_rand", "f1", "fowlkes_mallows"], Pairs._fields
    ),
    "entropy": ["cluster_entropy"],
    "nmi": ["entropy"],
    "f_measure": ["precision", "recall"],
}


def remarks(solved: Solved[Setup]) -> Iterator[Note]:
    yield from solved.undefined("jaccard", *EXTRAS)
    ours = solved.trace["nmi"]
    if ours.steps and solved.setup.nmi_mean is None and solved.shows("nmi"):
        theirs = Nmi(solved.setup.table.counts, "arithmetic").compute()
        if theirs.rounded(3) != ours.steps[()].compute().rounded(3):
            yield Note("library", "nmi", say("external_indices.library.nmi", value=Result(theirs)))


METHOD = Method(
    name="external-indices",
    setup=Setup,
    answers=(
        Answer("purity", ("purity",), Range.PROBABILITY, asked=True),
        Answer("entropy", ("H(Y|C)", "H", "e", "E"), Range.NOT_NEGATIVE),
        Answer("cluster_purity", ("purity", "p"), Range.PROBABILITY),
        Answer("cluster_entropy", ("H", "e", "E"), Range.NOT_NEGATIVE),
        Answer("precision", ("P",), Range.PROBABILITY),
        Answer("recall", ("R",), Range.PROBABILITY),
        Answer("f_measure", ("F",), Range.PROBABILITY, without_key="f1"),
        Answer("bcubed_precision", ("P",), Range.PROBABILITY),
        Answer("bcubed_recall", ("R",), Range.PROBABILITY),
        Answer("tp", ("TP", "f₁₁", "a", "SS"), Range.PAIRS),
        Answer("fp", ("FP", "b", "SD"), Range.PAIRS),
        Answer("fn", ("FN", "c", "DS"), Range.PAIRS),
        Answer("tn", ("TN", "f₀₀", "d", "DD"), Range.PAIRS),
        Answer("rand", ("RI", "Rand", "R"), Range.PROBABILITY, asked=True),
        Answer("jaccard", ("J", "JC"), Range.PROBABILITY, asked=True),
        Answer("adjusted_rand", ("ARI",), Range.SIGNED_SHARE),
        Answer("f1", ("F₁", "F"), Range.PROBABILITY),
        Answer("fowlkes_mallows", ("FM", "FMI"), Range.PROBABILITY),
        Answer("nmi", ("NMI",), Range.PROBABILITY),
    ),
    run=external_indices,
    rests_on=lambda _: RESTS_ON,
    narrate=Narrator(opening=contingency, closing=nothing, extras=EXTRAS),
    remarks=remarks,
)


# The clusters, the classes, the numbers of points that may be drawn, and what is asked.
FORMS = (
    (3, 3, (20, 25), ("purity", "tp", "fp", "fn", "tn")),
    (3, 3, range(15, 25), ("purity", "tp", "fp", "fn", "tn", "rand", "jaccard")),
    (3, 3, range(24, 40), ("purity", "entropy", "rand", "adjusted rand", "fowlkes mallows", "nmi")),
)


def propose(wish: Wish) -> Draft:
    """Contingency tables in which each cluster has a favourite class."""
    dice, (clusters, classes, totals, ask) = wish.dice, wish.by_level(*FORMS)
    counts = [[0] * classes for _ in range(clusters)]
    favourites = dice.shuffled(range(classes))
    for _ in range(dice.choice(totals)):
        row = dice.between(0, clusters - 1)
        counts[row][dice.choice([favourites[row], *range(classes)])] += 1
    table = {f"C{number}": row for number, row in enumerate(counts, 1)}
    return Draft.of(contingency=table, decimals=wish.by_level(None, 3, 3), ask=list(ask))


def is_worthwhile(solved: Solved[Any]) -> bool:
    counts = solved.setup.table.counts
    return all(sum(line) > 1 for line in (*counts, *zip(*counts, strict=True)))


def _renew_grouping(given: Given, key: str, renewal: Renewal) -> str:
    """A few points change places, so that every group keeps its size."""
    dice, labels, names = renewal.dice, given.data.labels, dict(renewal.names)
    for _ in range(1 + len(labels) // 4):
        a, b = dice.sample(labels, 2)
        names[a], names[b] = names[b], names[a]
    return renew_clusters(given, key, renewal._replace(names=names))


SAMPLER = Sampler(propose, is_worthwhile, renewers=dict.fromkeys(KEYS, _renew_grouping))
