"""The question and the worked solution of cluster features."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.narration import blocks as shared
from clustutor.authoring.narration.blocks import equation, paragraph, sentences
from clustutor.authoring.narration.centres import is_shown, named_clusters
from clustutor.authoring.solved import Solved
from clustutor.data import make_labels
from clustutor.document.blocks import Block, Lines, Section, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline
from clustutor.document.values import cluster
from clustutor.methods.cluster_features.reading import Setup
from clustutor.steps import Entry, Slot, Trace, formula
from clustutor.words import say

SUMMARY = ("counts", "sums", "square_sums")
SPREADS = ("variances", "radii", "diameters")


def _feature_table(rows: Sequence[Sequence[Inline]]) -> Table:
    return Table([say("solving.cluster"), *map(formula, ("N", "LS", "SS"))], rows)


def question(solved: Solved[Setup]) -> list[Block]:
    setup, given = solved.setup, solved.given
    blocks: list[Block] = [paragraph("cluster_features.question")]
    if "clusters" in given:
        blocks.append(
            paragraph(
                "cluster_features.question.clusters", clusters=shared.given_clusters(given, setup.clusters)
            )
        )
    elif setup.clusters:
        blocks.append(
            paragraph(
                "cluster_features.question.one", points=cluster(setup.clusters[0], shared.MOST_MEMBERS_SHOWN)
            )
        )
    if setup.features:
        numbered = enumerate(setup.features, len(setup.clusters) + 1)
        rows: list[list[Inline]] = [
            [j, each.size, coordinates(each.sums), coordinates(each.squares)] for j, each in numbered
        ]
        blocks += [paragraph("cluster_features.question.features"), _feature_table(rows)]
    usual = () if "ask" in given else setup.usual_answers()
    asked = [name for name in SPREADS if given.asks(name) or name in usual]
    rules = [say(f"cluster_features.question.{name}") for name in asked]
    if setup.added is not None:
        rules.append(say(f"cluster_features.question.{setup.assign}", x=coordinates(setup.added)))
    return [*blocks, sentences(rules)] if rules else blocks


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    sections = {"summaries": _summaries(setup, trace)}
    shown = [
        name for name in SPREADS if is_shown(solved, name) or (name == "variances" and setup.is_normalised)
    ]
    if shown or setup.added is not None or is_shown(solved, "centroids"):
        sections["spread"] = [block for name in ("centroids", *shown) for block in _explained(trace[name])]
    if setup.added is not None:
        sections["add"] = _addition(setup, trace)
    blocks = [
        Section(say(f"cluster_features.section.{name}"), body, foldable=True)
        for name, body in sections.items()
    ]
    return [*blocks, *_figure(solved)]


def _line(entry: Entry, j: int) -> Inline:
    return equation(formula(subscript(entry.answer.symbols[0], j)), entry, Slot(j))


def _explained(entry: Entry) -> list[Block]:
    step = entry.steps[0]
    how = [step.message(f"{step.topic}.{hint}") or "" for hint in ("idea", "formula")]
    return [sentences(how), Lines([_line(entry, j) for j in entry.steps])]


def _table(trace: Trace) -> Table:
    sizes, sums, squares = (trace[name] for name in SUMMARY)
    return _feature_table(
        [[j + 1, size, sums.result(j), squares.result(j)] for j, size in sizes.values.items()]
    )


def _summaries(setup: Setup, trace: Trace) -> list[Block]:
    blocks: list[Block] = [paragraph("cluster_features.summaries")]
    if setup.clusters:
        lines = [_line(trace[name], j) for j in range(len(setup.clusters)) for name in SUMMARY[1:]]
        blocks += [
            named_clusters(setup.clusters),
            Lines(lines if len(lines) <= shared.MOST_WORKED_ROWS else lines[:2]),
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
        *_explained(trace["distances"]),
        paragraph("cluster_features.joins", cluster=winner),
        *shared.remarks(trace.notes_on("winner")),
        Lines([size, *(_line(updated[name], j) for name in SUMMARY[1:])]),
        _table(updated),
    ]


def _figure(solved: Solved[Setup]) -> list[Block]:
    setup, points = solved.setup, dict(solved.setup.points)
    if setup.added is not None and setup.added not in points.values() and "x" not in points:
        points[make_labels("x")[0]] = setup.added
    return shared.plot(say("cluster_features.plot"), points, setup.clusters, solved.outcome.centres or ())
