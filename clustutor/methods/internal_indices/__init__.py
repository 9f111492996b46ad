"""Indices that judge clusters without known classes."""

from collections.abc import Iterator
from itertools import combinations, islice

from clustutor.authoring import Method, Solved
from clustutor.authoring.effort import FRACTION, Effort, all_pairs, kept
from clustutor.authoring.narration.blocks import MOST_FULL_TABLE_ROWS, sentences
from clustutor.authoring.narration.lines import equation
from clustutor.authoring.narration.narrator import Narrator, nothing
from clustutor.authoring.narration.passage import MOST_LINES, introduced, passage
from clustutor.authoring.sampling.data import grouped_cloud
from clustutor.authoring.sampling.sampler import Draft, Sampler, Wish
from clustutor.authoring.steps.centres import CENTROIDS, MEAN_MISTAKES, SSE, SSE_MISTAKES
from clustutor.document.blocks import Block, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.methods.internal_indices.algorithm import Setup, internal_indices
from clustutor.methods.internal_indices.steps import IdealCorrelation
from clustutor.steps import Answer, Entry, Note, Range, Result, formula
from clustutor.words import say

EXTRAS = ("tss", "calinski_harabasz", "davies_bouldin", "dunn")


def between_centroids(solved: Solved[Setup], entry: Entry) -> list[Block]:
    names = {(a, b): f"d({subscript('c', a.order)}, {subscript('c', b.order)})" for a, b in entry.steps}
    return introduced(
        solved, entry, [equation(names[pair], entry, pair) for pair in islice(names, MOST_LINES)]
    )


def correlation(solved: Solved[Setup], entry: Entry) -> list[Block]:
    step, pairs = entry.step(IdealCorrelation), combinations(solved.setup.space.labels, 2)
    how = [say("internal_indices.similarity-rule")] if step.are_distances else []
    columns = zip(pairs, map(step.similarity, step.values), step.together, strict=True)
    rows: list[list[Inline]] = [
        [[a, ", ", b], formula("{}{}", s.working() or "", Result(s.value())), int(is_together)]
        for (a, b), s, is_together in islice(columns, MOST_FULL_TABLE_ROWS)
    ]
    if len(rows) < len(step.values):
        rows[2:] = [["…"]]
    return [
        sentences([*how, say("internal_indices.ideal")]),
        Table([say("internal_indices.pair"), formula("s"), formula("y")], rows),
        *passage(solved, entry),
    ]


RESTS_ON = {
    "sse": ["centroids"],
    "cluster_sse": ["centroids"],
    "ssb": ["centroids", "mean"],
    "tss": ["mean"],
    "centroid_distances": ["centroids"],
    "calinski_harabasz": ["sse", "ssb"],
    "davies_bouldin": ["centroids"],
    "cluster_scatter": ["centroids"],
    "within_scatter": ["cluster_scatter"],
    "between_scatter": ["centroids", "mean"],
    "ideal_correlation": ["distances"],
}


def remarks(solved: Solved[Setup]) -> Iterator[Note]:
    is_only_correlation = solved.setup.space.data.kind == "similarities"
    return solved.undefined(*["ideal_correlation"] if is_only_correlation else EXTRAS)


def effort(setup: Setup) -> Effort:
    space, k = setup.space, len(setup.clusters)
    cells = space.data.dimensions**2 if setup.has_scatter else 0
    return all_pairs(space) + kept(cells * (k + 2), 4 * FRACTION * len(space.labels) / k)


METHOD = Method(
    name="internal-indices",
    setup=Setup,
    answers=(
        CENTROIDS,
        Answer("mean", ("c", "μ", "m", "x̄")),
        SSE._replace(symbols=(*SSE.symbols, "WSS", "SSW"), asked=True),
        Answer("cluster_sse", SSE.symbols, Range.DISTANCE),
        Answer("ssb", ("SSB", "BSS", "BCSS"), Range.NOT_NEGATIVE, asked=True),
        Answer("tss", ("TSS", "SST"), Range.DISTANCE),
        Answer("calinski_harabasz", ("CH", "VRC"), Range.NOT_NEGATIVE),
        Answer("davies_bouldin", ("DB", "DBI"), Range.NOT_NEGATIVE),
        Answer("dunn", ("D", "DI"), Range.NOT_NEGATIVE),
        Answer("centroid_distances", ("d",), Range.NOT_NEGATIVE),
        Answer("cluster_scatter", ("S",)),
        Answer("within_scatter", ("S_W", "Sw", "W")),
        Answer("between_scatter", ("S_B", "Sb", "B")),
        Answer("ideal_correlation", ("r", "corr", "ρ"), Range.SIGNED_SHARE),
    ),
    run=internal_indices,
    effort=effort,
    asked=lambda setup: ("ideal_correlation",) if setup.space.data.kind == "similarities" else ("sse", "ssb"),
    # Without coordinates, the SSB is what the SSE leaves of the TSS.
    rests_on=lambda setup: RESTS_ON if setup.space.points else {**RESTS_ON, "ssb": ["sse", "tss"]},
    narrate=Narrator(
        {"centroid_distances": between_centroids, "ideal_correlation": correlation},
        closing=nothing,
        extras=EXTRAS,
    ),
    remarks=remarks,
    borrowed_mistakes=(*SSE_MISTAKES, *MEAN_MISTAKES),
)


FORMS = (
    ("line", (2, 3), ("sse", "ssb", "tss")),
    ("plane", (2, 3), ("sse", "ssb", "tss", "calinski harabasz")),
    ("plane", (2, 3, 3), ("sse", "ssb", "calinski harabasz", "davies bouldin", "dunn")),
)


def propose(wish: Wish) -> Draft:
    kind, sizes, ask = wish.by_level(*FORMS)
    cloud = grouped_cloud(wish.dice, kind, sizes)
    return cloud.draft(clusters=sorted(cloud.groups), decimals=wish.by_level(None, 2, 2), ask=list(ask))


SAMPLER = Sampler(propose)
