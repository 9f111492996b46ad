"""Restarts in words."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.authoring.narration.blocks import numbered, paragraph, plot, remarks, sentences
from clustutor.authoring.narration.centres import brief_clusters, named_centroids
from clustutor.authoring.narration.distances import metric_matrix, metric_name
from clustutor.authoring.narration.lines import in_full
from clustutor.authoring.solved import Solved
from clustutor.data import by_first_member
from clustutor.document import figures
from clustutor.document.blocks import Block, Bullets, Chosen, Gallery, Section, Table
from clustutor.document.inline import Inline
from clustutor.document.numbering import part_label
from clustutor.methods.kmeans.narration import run_working
from clustutor.methods.kmeans.question import rules
from clustutor.methods.restarts.algorithm import Setups
from clustutor.steps import Trace
from clustutor.words import say

MOST_PLOTTED_RUNS = 4


def question(solved: Solved[Setups]) -> list[Block]:
    first = solved.setup[0]
    task = say("restarts.question", k=first.k, metric=metric_name(first.space))
    part = solved.given.source_of("inits")
    starts = [
        [
            say("answers.run", number=number),
            ": ",
            say("restarts.question.from-part", part=part_label(part))
            if part
            else named_centroids(setup.init),
        ]
        for number, setup in enumerate(solved.setup, 1)
    ]
    return [sentences([task, *rules(first)]), Bullets(starts), *metric_matrix(first.space)]


def narrate(solved: Solved[Setups]) -> list[Block]:
    runs = solved.trace.each("run")
    blocks: list[Block] = [paragraph("restarts.plan")]
    for number, (setup, run) in enumerate(zip(solved.setup, runs, strict=True), 1):
        body = [
            paragraph("restarts.start", centroids=named_centroids(setup.init)),
            *run_working(setup, run, is_whole=number == 1),
            *([paragraph("kmeans.sse")] if number == 1 else []),
            in_full(run["sse"]),
        ]
        blocks.append(numbered("run", number, body))
    return [*blocks, Section(say("restarts.compare"), _verdict(solved, runs), foldable=True)]


def runs_table(heading: Inline, runs: Sequence[Trace]) -> tuple[Table, int]:
    """Each run's clusters and SSE, and the number of the best."""
    best = min(runs, key=lambda run: run["sse"].value)
    rows = [
        [number, brief_clusters(run["clusters"].value), Chosen(sse) if run is best else sse]
        for number, run in enumerate(runs, 1)
        for sse in [run["sse"].result()]
    ]
    return Table([heading, say("kmeans.summary.clusters"), "SSE"], rows), runs.index(best) + 1


def _verdict(solved: Solved[Setups], runs: Sequence[Trace]) -> list[Block]:
    table, best = runs_table(say("restarts.run"), runs)
    agree = len({by_first_member(run["clusters"].value) for run in runs}) == 1
    verdict = paragraph("restarts.agree") if agree else paragraph("restarts.keep", number=best)
    blocks = [table, verdict, *remarks(solved.trace.notes_on("clusters"))]
    points = solved.setup[0].space.points
    if not figures.can_plot(points) or len(runs) > MOST_PLOTTED_RUNS:
        return blocks + plot(
            say("answers.run", number=best), points, solved.outcome.clusters, solved.outcome.centres
        )
    plots = [
        figures.Scatter(
            say("answers.run", number=number),
            figures.dots(points, run["clusters"].value),
            figures.centres(list(run["centroids"].values.values())),
        )
        for number, run in enumerate(runs, 1)
    ]
    return [*blocks, Gallery(plots)]
