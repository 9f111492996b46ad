"""The distance between two clusters, in words."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, paragraph, remarks
from clustutor.authoring.narration.centres import centroid_working, medoid_working, named_clusters
from clustutor.authoring.narration.distances import metric_formula, metric_name, with_metric
from clustutor.authoring.narration.lines import in_full, worked
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.from_pairs import mean_square, variance
from clustutor.authoring.steps.linkage import Across, on_other_scale
from clustutor.data import Cluster, cluster_of
from clustutor.document import values
from clustutor.document.blocks import Block, Chosen, Lines, Paragraph, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.methods.cluster_distance.algorithm import CENTROID_LINKAGES, PAIR_LINKAGES, Setup
from clustutor.steps import Entry, Note, Result, Trace
from clustutor.words import say

MOST_WORKED_PAIRS = 6


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    if part := solved.given.source_of("clusters"):
        parts = [say("cluster_distance.question.from-part", part=part_label(part))]
    else:
        parts = [say("cluster_distance.question", clusters=Listed(list(map(values.cluster, setup.clusters))))]
    if "ward" in setup.linkages and setup.ward_height:
        parts.append(say(f"cluster_distance.question.{setup.ward_height}"))
    return with_metric(parts, setup.space)


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    similarities = setup.space.data.kind == "similarities"
    pairs = trace["similarities" if similarities else "distances"]
    blocks: list[Block] = [named_clusters(setup.clusters)]
    if set(setup.linkages) & set(PAIR_LINKAGES) or not setup.space.points:
        blocks += _cross_table(setup, trace, pairs)
    first_by_centroids = next((name for name in setup.linkages if name in CENTROID_LINKAGES), None)
    for name in setup.linkages:
        if name == first_by_centroids:
            blocks += (
                centroid_working(trace["centroids"]) if setup.space.points else _from_pairs(setup, pairs)
            )
        if name == "medoid":
            blocks += medoid_working(trace["medoids"]) + remarks(trace.notes_on("medoids"))
        blocks += _linkage(setup, trace, name, similarities)
    return blocks


def _cross_table(setup: Setup, trace: Trace, entry: Entry) -> list[Block]:
    space, (left, right) = setup.space, setup.clusters
    blocks: list[Block] = [paragraph("cluster_distance.read")]
    if space.points:
        count = MOST_WORKED_PAIRS if len(left) * len(right) <= MOST_WORKED_PAIRS else 2
        pairs = map(cluster_of, islice(product(left, right), count))
        metric, rule = metric_name(space), metric_formula(space)
        blocks = [paragraph("cluster_distance.measure", metric=metric, formula=rule)]
        # On a line, the table needs no working.
        if space.data.dimensions > 1 or max(len(left), len(right)) > MOST_MATRIX_SIZE:
            blocks.append(in_full(entry, pairs))
    if max(len(left), len(right)) > MOST_MATRIX_SIZE:
        return blocks if space.points else []
    chosen = [trace[f"{name}_pair"].value for name in setup.linkages if f"{name}_pair" in trace]

    def cell(pair: Cluster) -> Inline:
        return Chosen(entry.result(pair)) if pair in chosen else entry.result(pair)

    return [*blocks, Table(["", *right], [[a, *(cell(cluster_of((a, b))) for b in right)] for a in left])]


def _from_pairs(setup: Setup, entry: Entry) -> list[Block]:
    across = Across(entry.pair_table(), setup.clusters[0], setup.clusters[1])
    lines = [worked("M", mean_square(across.table, across.left, across.right))]
    lines += [
        worked(subscript("V", j), variance(across.table, each)) for j, each in enumerate(setup.clusters)
    ]
    return [paragraph("cluster_distance.from-pairs"), Lines(lines)]


def _linkage(setup: Setup, trace: Trace, name: str, similarities: bool) -> list[Block]:
    line: Inline = trace[name].line()
    if f"{name}_pair" in trace:
        line = say("cluster_distance.between", line=line, pair=Listed(trace[f"{name}_pair"].value))
    rule = f"cluster_distance.rule.{name}"
    if similarities and name != "average":
        rule += ".similarities"
    elif name == "ward" and setup.ward_height == "scipy":
        rule += ".scipy"
    notes = trace.notes_on(f"{name}_pair") + trace.notes_on(name)
    if f"{name}_pair" in trace:
        return [Paragraph([say(rule), say("solving.space"), line]), *remarks(notes)]
    return [paragraph(rule), Lines([line]), *remarks(notes)]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    if "ward" in solved.setup.linkages and solved.setup.ward_height != "scipy":
        rise = solved.trace["ward"].steps[()].compute()
        if (height := on_other_scale(rise, "sse-increase")) != rise:
            yield Note("library", "ward", say("cluster_distance.library.ward", height=Result(height)))
