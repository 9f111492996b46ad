"""The internal indices in words."""

from __future__ import annotations

from itertools import combinations, islice

from clustutor.authoring.narration.blocks import (
    MOST_FULL_TABLE_ROWS,
    MOST_WORKED_ROWS,
    given_clusters,
    paragraph,
    remarks,
    sections,
    sentences,
)
from clustutor.authoring.narration.centres import centroid_working, named_clusters
from clustutor.authoring.narration.distances import distance_working, metric_formula, with_metric
from clustutor.authoring.narration.lines import cell_line, equation, in_full, shortened, worked
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Grid, Inline
from clustutor.exact import Num
from clustutor.methods.internal_indices.algorithm import BY_CENTROIDS, Setup, title
from clustutor.methods.internal_indices.correlation import IdealCorrelation
from clustutor.methods.internal_indices.scatter import SCATTERS
from clustutor.methods.internal_indices.steps import DaviesBouldin, Dunn
from clustutor.steps import Entry, Formula, Result, Step, Trace, formula
from clustutor.words import say

USED_BY = {
    "mean": ("ssb", "tss", "calinski_harabasz", "between_scatter"),
    "ssb": ("calinski_harabasz",),
    "tss": (),
}

FROM_CENTROIDS = ("centroids", "sse", "cluster_sse", "ssb", "centroid_distances", *BY_CENTROIDS, *SCATTERS)


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    clusters = given_clusters(solved.given, setup.clusters)
    task = say("internal_indices.question", clusters=clusters)
    rules = [f"question.{name}" for name in ("davies_bouldin", "dunn") if name in setup.asked]
    if solved.asks("ideal_correlation"):
        rules.append("question.ideal_correlation")
        if setup.space.data.kind != "similarities":
            rules.append("similarity-rule")
    uses_metric = bool(rules) or solved.asks("centroid_distances")
    if any(name in setup.asked for name in SCATTERS):
        rules.append("question.scatter")
    if solved.asks("centroid_distances"):
        rules.append("question.numbers")
    text = [task, *(say(f"internal_indices.{rule}") for rule in rules)]
    return with_metric(text, setup.space) if uses_metric else [sentences(text)]


def narrate(solved: Solved[Setup]) -> list[Block]:
    """A problem without `ask` gets the sums of squares and the three indices that are made of distances."""
    setup, trace = solved.setup, solved.trace
    blocks: list[Block] = [named_clusters(setup.clusters)]
    if setup.space.points and solved.shows(*FROM_CENTROIDS):
        blocks += centroid_working(trace["centroids"])
    bodies = {}
    if "sse" in trace:
        blocks += _squares(solved)
        bodies = {name: _index(trace, name) for name in (*BY_CENTROIDS, "dunn") if solved.shows(name)}
    if solved.asks("centroid_distances"):
        blocks += _centroid_distances(solved)
    for name in SCATTERS:
        if solved.asks(name) or (name == "cluster_scatter" and solved.asks("within_scatter")):
            bodies[name] = _scatter(trace[name])
    if solved.asks("ideal_correlation") or setup.space.data.kind == "similarities":
        bodies["ideal_correlation"] = _correlation(solved)
    return blocks + sections("internal_indices.answer", bodies)


def _centroid_distances(solved: Solved[Setup]) -> list[Block]:
    entry, space = solved.trace["centroid_distances"], solved.setup.space
    lines = [
        equation(f"d({subscript('c', a.order)}, {subscript('c', b.order)})", entry, (a, b))
        for a, b in entry.steps
    ]
    id = "centroid_distances" if space.points else "gap-from-pairs.idea"
    return [paragraph(f"internal_indices.{id}", formula=metric_formula(space)), Lines(shortened(lines))]


def _scatter(entry: Entry) -> list[Block]:
    """The first row of the first matrix in full, and then every matrix."""
    name, symbol = entry.answer.name, entry.answer.symbols[0]
    matrices: dict[str, dict[int, list[Num]]] = {}
    examples: list[Formula] = []
    for key, value in entry.values.items():
        *cluster, i, j = key
        own = subscript(symbol, cluster[0]) if cluster else symbol
        matrices.setdefault(own, {}).setdefault(i, []).append(value)
        if len(examples) < min(2, entry.scope.data.dimensions):
            examples.append(equation(formula(f"{own}({i + 1}, {j + 1})"), entry, key))
    lines = [formula("{} = {}", formula(own), Grid(list(rows.values()))) for own, rows in matrices.items()]
    how = [say(f"internal_indices.{name}.{hint}") for hint in ("idea", "formula")]
    return [sentences(how), Lines([*examples, *lines])]


def _correlation(solved: Solved[Setup]) -> list[Block]:
    space, entry = solved.setup.space, solved.trace["ideal_correlation"]
    step = entry.steps.get(())
    if not isinstance(step, IdealCorrelation):
        return remarks(solved.trace.notes_on("ideal_correlation"))
    blocks = distance_working(space, solved.trace["distances"]) if space.points else []
    how = [say("internal_indices.similarity-rule")] if step.are_distances else []
    pairs = zip(combinations(space.labels, 2), map(step.similarity, step.values), step.together, strict=True)
    rows: list[list[Inline]] = [
        [[a, ", ", b], formula("{}{}", s.working() or "", Result(s.value())), int(is_together)]
        for (a, b), s, is_together in islice(pairs, MOST_FULL_TABLE_ROWS)
    ]
    if len(rows) < len(step.values):
        rows[2:] = [["…"]]
    counts = formula("N = {}, Σy = {}", len(step.values), sum(step.together))
    return [
        *blocks,
        sentences([*how, say("internal_indices.ideal")]),
        Table([say("internal_indices.pair"), formula("s"), formula("y")], rows),
        paragraph("internal_indices.pearson"),
        Lines([counts, *(worked(name, each) for name, each in step.sums.items()), equation("r", entry)]),
    ]


def _index(trace: Trace, name: str) -> list[Block]:
    entry = trace[name]
    if not entry.steps:
        why = remarks(trace.notes_on(name))
        return why or [paragraph("internal_indices.rounded-to-zero", index=title(name))]
    step, result = entry.steps[()], entry.result()._replace(value=entry.value.simplified().brief())
    line = formula("{} = {}{}", entry.answer.symbols[0], step.working() or "", result)
    return [paragraph(f"internal_indices.{name}"), Lines([*_lead_up(step), line])]


def _squares(solved: Solved[Setup]) -> list[Block]:
    trace, blocks = solved.trace, list[Block]()
    by_cluster = [cell_line(cell) for cell in trace["cluster_sse"].cells() if solved.asks("cluster_sse")]
    if not solved.setup.space.points:
        lines = [*by_cluster, *(equation(name.upper(), trace[name]) for name in ("sse", "tss", "ssb"))]
        shown = solved.shows("cluster_sse", "sse", "ssb", "tss", *BY_CENTROIDS)
        return [paragraph("internal_indices.from-pairs"), Lines(lines)] if shown else []
    if solved.shows("cluster_sse", "sse", "calinski_harabasz"):
        blocks += [paragraph("internal_indices.sse"), Lines([*by_cluster, equation("SSE", trace["sse"])])]
    for name, users in USED_BY.items():
        if solved.shows(name, *users):
            blocks += [paragraph(f"internal_indices.{name}"), in_full(trace[name])]
    return blocks


def _lead_up(step: Step[Num]) -> list[Formula]:
    if isinstance(step, Dunn):
        pairs = {"min": step.closest, "max": step.widest}
        return [
            formula("{} = d({}, {}){}", end, *pair, Result(step.table[pair])) for end, pair in pairs.items()
        ]
    if not isinstance(step, DaviesBouldin):
        return []
    scatters = [worked(subscript("S", j), each) for j, each in enumerate(step.scatters)]
    first = islice(step.gaps, MOST_WORKED_ROWS + 1)
    ratios = [worked(f"R({i + 1}, {j + 1})", step.ratio(i, j)) for i, j in first]
    return [*shortened(scatters), *shortened(ratios)]
