"""Standardisation in words."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.blocks import MOST_WORKED_ROWS, paragraph, remarks
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.centres import Mean
from clustutor.data import Label, Point, quoted
from clustutor.document.blocks import Block, Lines, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.methods.standardise.algorithm import Setup
from clustutor.methods.standardise.steps import Z_SCORES, UnitPoint, spread
from clustutor.steps import Entry, Formula, Note, Result, formula
from clustutor.words import say

SYMBOLS = {"z-score": "σ", "z-score-sample": "s", "mad": "MAD", "min-max": "R"}


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace, scale = solved.setup, solved.trace, solved.setup.scale or Z_SCORES[0]
    if scale == "unit-length":
        lengths = [
            formula("‖{}‖ = {}{}", quoted(label), length.written(), Result(length.value()))
            for label, length in ((x, UnitPoint(point).length()) for x, point in setup.points.items())
        ]
        return [
            paragraph("standardise.lengths"),
            Lines(lengths[:MOST_WORKED_ROWS]),
            *_points(setup, trace["points"]),
        ]
    columns, mean, blocks = setup.columns, trace["mean"].value, list[Block]()
    if scale != "min-max" or solved.asks("mean"):
        means = [Mean([(value,) for value in column]).working() for column in columns]
        blocks += [paragraph("standardise.mean"), _by_column("μ", means, trace["mean"])]
    spreads: list[Formula | None] = []
    for column, middle in zip(columns, mean, strict=True):
        width = spread(scale, column, middle)
        working = width.written()
        if scale in Z_SCORES:
            working = formula("{} = √{}", working, width.value() ** 2)
        spreads.append(working)
    blocks += [paragraph(f"standardise.spread.{scale}"), _by_column(SYMBOLS[scale], spreads, trace["spread"])]
    blocks += remarks(trace.notes_on("spread"))
    id = "standardise.points.min-max" if scale == "min-max" else "standardise.points"
    rescale = paragraph(id, spread=formula(SYMBOLS[scale]), name=say(f"answers.spread.{scale}"))
    return [*blocks, rescale, *_points(setup, trace["points"])]


def _by_column(symbol: str, workings: list[Formula | None], entry: Entry) -> Lines:
    names = [subscript(symbol, i) if len(workings) > 1 else symbol for i in range(len(workings))]
    rounded = entry.result().rounded
    return Lines(
        [
            formula("{} = {}{}", name, working or "", Result(value, rounded))
            for name, working, value in zip(names, workings, entry.value, strict=True)
        ]
    )


def _points(setup: Setup, entry: Entry) -> list[Block]:
    is_whole = len(setup.points) <= MOST_WORKED_ROWS and len(setup.columns) == 1

    def row(label: Label, point: Point) -> list[Inline]:
        return [quoted(label), Result(point), entry.line(label) if is_whole else entry.result(label)]

    header = [say("solving.point"), say("standardise.before"), say("standardise.after")]
    table = Table(header, [row(label, point) for label, point in setup.points.items()])
    if is_whole:
        return [table]
    first = next(iter(setup.points))
    return [Lines([[quoted(first), ": ", entry.line(first)]]), paragraph("standardise.likewise"), table]


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    scale = solved.setup.scale or Z_SCORES[0]
    if scale in Z_SCORES and any(solved.trace["spread"].value):
        yield Note("library", "spread", say(f"standardise.library.{scale}"))
