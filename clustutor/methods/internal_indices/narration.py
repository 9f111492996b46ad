"""The internal indices in words."""

from __future__ import annotations

from itertools import islice

from clustutor.authoring.narration import blocks as shared
from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, equation, paragraph
from clustutor.authoring.narration.centres import centroid_working, is_shown, named_clusters
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Lines, Section
from clustutor.document.formula import subscript
from clustutor.exact import Num
from clustutor.methods.internal_indices.algorithm import INDICES, Setup
from clustutor.methods.internal_indices.steps import DaviesBouldin, Dunn
from clustutor.steps import Formula, Result, Step, formula
from clustutor.steps.terms import WorkedOut, average
from clustutor.words import say

SYMBOLS = {"calinski_harabasz": "CH", "davies_bouldin": "DB", "dunn": "D"}


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    clusters = shared.given_clusters(solved.given, setup.clusters)
    task = say("internal_indices.question", clusters=clusters)
    definitions = [say(f"internal_indices.question.{name}") for name in setup.asked if name != INDICES[0]]
    return (
        shared.with_metric([task, *definitions], setup.space) if definitions else [shared.sentences([task])]
    )


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    blocks: list[Block] = [named_clusters(setup.clusters)]
    if setup.space.points and is_shown(solved, "centroids", "sse", "ssb", *INDICES[:2]):
        blocks += centroid_working(trace["centroids"])
    blocks += _squares(solved)
    for name in INDICES:
        if not is_shown(solved, name):
            continue
        body = shared.remarks(trace.notes_on(name)) or [
            paragraph("internal_indices.rounded-to-zero", index=say(f"answers.{name}"))
        ]
        if trace[name].steps:
            step, result = (
                trace[name].steps[()],
                trace[name].result()._replace(value=trace[name].value.simplified().brief()),
            )
            lines = [*_lead_up(step), formula("{} = {}{}", SYMBOLS[name], step.working() or "", result)]
            body = [paragraph(f"internal_indices.{name}"), Lines(lines)]
        blocks.append(Section(say(f"answers.{name}"), body, foldable=True))
    return blocks


def _squares(solved: Solved[Setup]) -> list[Block]:
    trace, blocks = solved.trace, list[Block]()
    if not solved.setup.space.points:
        lines = [equation(name.upper(), trace[name]) for name in ("sse", "tss", "ssb")]
        shown = is_shown(solved, "sse", "ssb", "tss", *INDICES[:2])
        return [paragraph("internal_indices.from-pairs"), Lines(lines)] if shown else []
    if is_shown(solved, "sse", "calinski_harabasz"):
        blocks += [paragraph("internal_indices.sse"), Lines([equation("SSE", trace["sse"])])]
    if is_shown(solved, "mean", "ssb", "tss", "calinski_harabasz"):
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
    scatters = [each.simplified().brief() for each in step.scatters()]
    own = [
        formula(
            "{} = {}{}",
            subscript("S", j),
            average(map(WorkedOut, radii)).working() or "",
            Result(scatters[j]),
        )
        for j, radii in enumerate(step.radii)
    ]
    ratios = [
        formula(
            "R({}, {}) = ({} + {})/{}{}",
            i + 1,
            j + 1,
            scatters[i],
            scatters[j],
            step.gaps[i, j],
            Result(ratio.simplified().brief()),
        )
        for (i, j), ratio in islice(step.ratios().items(), MOST_WORKED_ROWS + 1)
    ]
    return [*_shortened(own), *_shortened(ratios)]


def _shortened(lines: list[Formula]) -> list[Formula]:
    return lines if len(lines) <= MOST_WORKED_ROWS else [*lines[:2], formula("…")]
