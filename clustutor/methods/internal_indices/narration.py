"""The internal indices in words."""

from __future__ import annotations

from itertools import islice

from clustutor.authoring.narration import blocks as shared
from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, equation, paragraph
from clustutor.authoring.narration.centres import centroid_working, is_shown, named_clusters
from clustutor.authoring.narration.side_sums import shortened, worked
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Lines, Section
from clustutor.document.formula import subscript
from clustutor.exact import Num
from clustutor.methods.internal_indices.algorithm import INDICES, Setup, title
from clustutor.methods.internal_indices.steps import DaviesBouldin, Dunn
from clustutor.steps import Formula, Result, Step, Trace, formula
from clustutor.words import say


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
    shown = [name for name in INDICES if is_shown(solved, name)]
    return blocks + [Section(title(name), _index(trace, name), foldable=True) for name in shown]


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
    scatters = [worked(subscript("S", j), each) for j, each in enumerate(step.scatters)]
    first = islice(step.gaps, MOST_WORKED_ROWS + 1)
    ratios = [worked(f"R({i + 1}, {j + 1})", step.ratio(i, j)) for i, j in first]
    return [*shortened(scatters), *shortened(ratios)]
