"""The internal indices in words."""

from __future__ import annotations

from itertools import combinations, islice

from clustutor.authoring.narration import blocks as shared
from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, equation, paragraph
from clustutor.authoring.narration.centres import centroid_working, is_shown, named_clusters
from clustutor.authoring.narration.side_sums import shortened, worked
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Lines, Section, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Grid, Inline
from clustutor.exact import Num
from clustutor.methods.internal_indices.algorithm import INDICES, Setup, title
from clustutor.methods.internal_indices.correlation import IdealCorrelation
from clustutor.methods.internal_indices.scatter import SCATTERS
from clustutor.methods.internal_indices.steps import DaviesBouldin, Dunn
from clustutor.steps import Entry, Formula, Result, Step, Trace, formula
from clustutor.words import say

FROM_CENTROIDS = ("centroids", "sse", "cluster_sse", "ssb", "centroid_distances", *INDICES[:2], *SCATTERS)


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    clusters = shared.given_clusters(solved.given, setup.clusters)
    task = say("internal_indices.question", clusters=clusters)
    rules = [f"question.{name}" for name in ("davies_bouldin", "dunn") if name in setup.asked]
    if _shows_correlation(solved):
        rules.append("question.ideal_correlation")
        if setup.space.data.kind != "similarities":
            rules.append("similarity-rule")
    uses_metric = bool(rules) or solved.given.asks("centroid_distances")
    if any(name in setup.asked for name in SCATTERS):
        rules.append("question.scatter")
    if solved.given.asks("centroid_distances"):
        rules.append("question.numbers")
    text = [task, *(say(f"internal_indices.{rule}") for rule in rules)]
    return shared.with_metric(text, setup.space) if uses_metric else [shared.sentences(text)]


def _shows_correlation(solved: Solved[Setup]) -> bool:
    return "ideal_correlation" in solved.setup.asked or solved.setup.space.data.kind == "similarities"


def narrate(solved: Solved[Setup]) -> list[Block]:
    """A problem without `ask` gets the sums of squares and the three indices that are made of distances."""
    setup, trace, asks = solved.setup, solved.trace, solved.given.asks
    blocks: list[Block] = [named_clusters(setup.clusters)]
    if setup.space.points and is_shown(solved, *FROM_CENTROIDS):
        blocks += centroid_working(trace["centroids"])
    sections = {}
    if "sse" in trace:
        blocks += _squares(solved)
        sections = {name: _index(trace, name) for name in INDICES[:3] if is_shown(solved, name)}
    if asks("centroid_distances"):
        blocks += _centroid_distances(solved)
    for name in SCATTERS:
        if asks(name) or (name == "cluster_scatter" and asks("within_scatter")):
            sections[name] = _scatter(trace[name])
    if _shows_correlation(solved):
        sections["ideal_correlation"] = _correlation(solved)
    return blocks + [Section(title(name), body, foldable=True) for name, body in sections.items()]


def _centroid_distances(solved: Solved[Setup]) -> list[Block]:
    entry, space = solved.trace["centroid_distances"], solved.setup.space
    lines = [
        equation(f"d({subscript('c', a.order)}, {subscript('c', b.order)})", entry, (a, b))
        for a, b in entry.steps
    ]
    if not space.points:
        return [paragraph("internal_indices.gap-from-pairs.idea"), Lines(shortened(lines))]
    return [
        paragraph("internal_indices.centroid_distances", formula=shared.metric_formula(space)),
        Lines(shortened(lines)),
    ]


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
    return [shared.sentences(how), Lines([*examples, *lines])]


def _correlation(solved: Solved[Setup]) -> list[Block]:
    space, entry = solved.setup.space, solved.trace["ideal_correlation"]
    step = entry.steps.get(())
    if not isinstance(step, IdealCorrelation):
        return shared.remarks(solved.trace.notes_on("ideal_correlation"))
    blocks = shared.distance_working(space, solved.trace["distances"]) if space.points else []
    how = [say("internal_indices.similarity-rule")] if step.are_distances else []
    pairs = zip(combinations(space.labels, 2), map(step.similarity, step.values), step.together, strict=True)
    rows: list[list[Inline]] = [
        [[a, ", ", b], formula("{}{}", s.working() or "", Result(s.value())), int(is_together)]
        for (a, b), s, is_together in islice(pairs, shared.MOST_FULL_TABLE_ROWS)
    ]
    if len(rows) < len(step.values):
        rows[2:] = [["…"]]
    counts = formula("N = {}, Σy = {}", len(step.values), sum(step.together))
    return [
        *blocks,
        shared.sentences([*how, say("internal_indices.ideal")]),
        Table([say("internal_indices.pair"), formula("s"), formula("y")], rows),
        paragraph("internal_indices.pearson"),
        Lines([counts, *(worked(name, each) for name, each in step.sums.items()), equation("r", entry)]),
    ]


def _index(trace: Trace, name: str) -> list[Block]:
    entry = trace[name]
    if not entry.steps:
        why = shared.remarks(trace.notes_on(name))
        return why or [paragraph("internal_indices.rounded-to-zero", index=title(name))]
    step, result = entry.steps[()], entry.result()._replace(value=entry.value.simplified().brief())
    line = formula("{} = {}{}", entry.answer.symbols[0], step.working() or "", result)
    return [paragraph(f"internal_indices.{name}"), Lines([*_lead_up(step), line])]


def _squares(solved: Solved[Setup]) -> list[Block]:
    trace, blocks = solved.trace, list[Block]()
    shares = trace["cluster_sse"]
    by_cluster = [
        equation(subscript("SSE", j), shares, j) for j in shares.steps if solved.given.asks("cluster_sse")
    ]
    if not solved.setup.space.points:
        lines = [*by_cluster, *(equation(name.upper(), trace[name]) for name in ("sse", "tss", "ssb"))]
        shown = is_shown(solved, "cluster_sse", "sse", "ssb", "tss", *INDICES[:2])
        return [paragraph("internal_indices.from-pairs"), Lines(lines)] if shown else []
    if is_shown(solved, "cluster_sse", "sse", "calinski_harabasz"):
        blocks += [paragraph("internal_indices.sse"), Lines([*by_cluster, equation("SSE", trace["sse"])])]
    if is_shown(solved, "mean", "ssb", "tss", "calinski_harabasz", "between_scatter"):
        blocks += [paragraph("internal_indices.mean"), Lines([equation("c", trace["mean"])])]
    if is_shown(solved, "ssb", "calinski_harabasz"):
        blocks += [paragraph("internal_indices.ssb"), Lines([equation("SSB", trace["ssb"])])]
    if is_shown(solved, "tss"):
        blocks += [paragraph("internal_indices.tss"), Lines([equation("TSS", trace["tss"])])]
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
