"""The question and the worked solution of cluster features."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.narration.blocks import (
    MOST_MEMBERS_SHOWN,
    MOST_WORKED_ROWS,
    given_clusters,
    paragraph,
    plot,
    remarks,
    sections,
    sentences,
)
from clustutor.authoring.narration.centres import named_clusters
from clustutor.authoring.narration.lines import cell_line, explained
from clustutor.authoring.solved import Solved
from clustutor.data import make_labels
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.document.values import cluster
from clustutor.methods.cluster_features.reading import Setup
from clustutor.steps import Trace, formula
from clustutor.words import say

SUMMARY = ("counts", "sums", "square_sums")
SPREADS = ("variances", "radii", "diameters")


def _feature_table(rows: Sequence[Sequence[Inline]]) -> Table:
    return Table([say("solving.cluster"), *map(formula, ("N", "LS", "SS"))], rows)


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    blocks: list[Block] = [paragraph("cluster_features.question")]
    if "clusters" in given:
        clusters = given_clusters(given, setup.clusters)
        blocks.append(paragraph("cluster_features.question.clusters", clusters=clusters))
    elif setup.clusters:
        points = cluster(setup.clusters[0], MOST_MEMBERS_SHOWN)
        blocks.append(paragraph("cluster_features.question.one", points=points))
    if setup.features:
        known = enumerate(setup.features, len(setup.clusters) + 1)
        rows: list[list[Inline]] = [
            [j, each.size, coordinates(each.sums), coordinates(each.squares)] for j, each in known
        ]
        blocks += [paragraph("cluster_features.question.features"), _feature_table(rows)]
    rules = [say(f"cluster_features.question.{name}") for name in SPREADS if solved.asks(name)]
    if setup.added is not None:
        rules.append(say(f"cluster_features.question.{setup.assign}", x=coordinates(setup.added)))
    return [*blocks, sentences(rules)] if rules else blocks


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    bodies = {"summaries": _summaries(setup, trace)}
    shown = [name for name in SPREADS if solved.shows(name) or (name == "variances" and setup.is_normalised)]
    if shown or setup.added is not None or solved.shows("centroids"):
        bodies["spread"] = [block for name in ("centroids", *shown) for block in explained(trace[name])]
    if setup.added is not None:
        bodies["add"] = _addition(setup, trace)
    return sections("cluster_features.section", bodies) + _figure(solved)


def _table(trace: Trace) -> Table:
    sizes, sums, squares = (trace[name] for name in SUMMARY)
    return _feature_table(
        [[j + 1, size, sums.result(j), squares.result(j)] for j, size in sizes.values.items()]
    )


def _summaries(setup: Setup, trace: Trace) -> list[Block]:
    blocks: list[Block] = [paragraph("cluster_features.summaries")]
    if setup.clusters:
        lines = [
            cell_line(trace[name].cells()[j]) for j in range(len(setup.clusters)) for name in SUMMARY[1:]
        ]
        blocks += [
            named_clusters(setup.clusters),
            Lines(lines if len(lines) <= MOST_WORKED_ROWS else lines[:2]),
        ]
    return [*blocks, _table(trace)]


def _addition(setup: Setup, trace: Trace) -> list[Block]:
    winner, updated = trace["winner"].value, trace.at("updated")
    j = winner - 1
    size = formula(
        "{} = {} + 1 = {}", subscript("N", j), trace["counts"].values[j], updated["counts"].values[j]
    )
    return [
        paragraph("cluster_features.measure", x=coordinates(setup.added or ())),
        *explained(trace["distances"]),
        paragraph("cluster_features.joins", cluster=winner),
        *remarks(trace.notes_on("winner")),
        Lines([size, *(cell_line(updated[name].cells()[j]) for name in SUMMARY[1:])]),
        _table(updated),
    ]


def _figure(solved: Solved[Setup]) -> list[Block]:
    setup, points = solved.setup, dict(solved.setup.points)
    if setup.added is not None and setup.added not in points.values() and "x" not in points:
        points[make_labels("x")[0]] = setup.added
    return plot(say("cluster_features.plot"), points, setup.clusters, solved.outcome.centres)
