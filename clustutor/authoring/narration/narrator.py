"""The default narrator. For each answer of a run it gives the idea, the first sums in full, and a table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from clustutor.authoring.narration.blocks import (
    MOST_MATRIX_SIZE,
    MOST_WORKED_ROWS,
    equation,
    pair_matrix,
    paragraph,
    plot,
    remarks,
)
from clustutor.authoring.narration.cells import cell_value, entry_table, entry_value, row_value
from clustutor.authoring.narration.titles import key_title, own_title, step_title
from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.document.blocks import Block, Lines, Section, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Inline, Strong
from clustutor.notation.writing import key_of
from clustutor.steps import Cell, Entry, Layout, formula, joined_by
from clustutor.steps.kinds import NUMERIC
from clustutor.words import say

# Of a longer run, only the first steps and the last are shown, unless the question asks for them.
MOST_STEPS_SHOWN = 6
EXAMPLES = 2


def cluster_plot(solved: Solved[Any]) -> list[Block]:
    clusters, centres = solved.outcome.clusters, solved.outcome.centres
    return plot(say("solving.plot"), solved.scope.data.points, clusters, centres or ()) if clusters else []


class Narrator:
    """`figure` draws what closes the working."""

    def __init__(self, figure: Callable[[Solved[Any]], list[Block]] = cluster_plot) -> None:
        self.figure = figure

    def __call__(self, solved: Solved[Any]) -> list[Block]:
        entries = [entry for entry in solved.trace.answers() if _belongs_in_working(solved, entry)]
        explained: set[str] = set()
        blocks: list[Block] = []
        for step, group in groupby(entries, key=lambda entry: entry.path.rpartition(".")[0]):
            if not step:
                blocks += _working(solved, list(group), explained)
            elif _is_shown(solved, step):
                blocks.append(
                    Section(step_title(step), _working(solved, list(group), explained), foldable=True)
                )
            elif step.endswith(f"_{MOST_STEPS_SHOWN}"):
                blocks.append(paragraph("solving.steps-left-out"))
        return blocks + self.figure(solved)


def _belongs_in_working(solved: Solved[Any], entry: Entry) -> bool:
    if entry.is_aside and not (entry.answer.asked or solved.given.asks(entry.answer.word)):
        return False
    only_repeats = bool(entry.answer.same_as) and "." not in entry.path and entry.also is not None
    return not only_repeats and not all(step.is_given for step in entry.steps.values())


def _is_shown(solved: Solved[Any], step: str) -> bool:
    stem, _, number = step.rpartition("_")
    is_last = int(number) == len(solved.trace.each(stem))
    return int(number) < MOST_STEPS_SHOWN or is_last or solved.given.asks(stem) or solved.given.asks(step)


def _working(solved: Solved[Any], entries: Sequence[Entry], explained: set[str]) -> list[Block]:
    """Answers that have too many points to work in full, and that stand together, share one table."""
    blocks: list[Block] = []
    for labels, group in groupby(entries, key=_long_column):
        together = list(group)
        for entry in together:
            is_new = entry.answer.name not in explained
            explained.add(entry.answer.name)
            if is_new or not labels:
                blocks += [_introduction(entry, is_new), *_values(entry, is_new)]
        if labels:
            blocks += [paragraph("solving.every-point"), _table_by_point(labels, together)]
        paths = [entry.path for entry in together]
        blocks += remarks(note for note in solved.trace.notes if note.at in paths)
    return blocks


def _introduction(entry: Entry, with_idea: bool) -> Block:
    step, title = next(iter(entry.steps.values())), Strong(own_title(entry))
    idea, general = (step.message(f"{step.topic}.{hint}") for hint in ("idea", "formula"))
    if not with_idea or idea is None:
        return paragraph("solving.answer-title", title=title)
    return paragraph("solving.answer-idea", title=title, idea=idea, formula=general or "")


def _values(entry: Entry, with_examples: bool) -> list[Block]:
    if entry.layout is Layout.ASSIGNMENT:
        return [Lines([entry_value(entry)])]
    cells = entry.cells()
    if len(cells) <= MOST_WORKED_ROWS:
        return [Lines([cell_line(cell) for cell in cells])]
    blocks: list[Block] = [Lines([cell_line(cell) for cell in cells[:EXAMPLES]])] if with_examples else []
    labels = entry.scope.data.labels
    if entry.layout is Layout.PAIRS:
        return (
            [*blocks, pair_matrix(labels, entry.pair_table())] if len(labels) <= MOST_MATRIX_SIZE else blocks
        )
    return blocks if _long_column(entry) else [*blocks, entry_table(entry) or Lines([entry_value(entry)])]


def cell_line(cell: Cell) -> Inline:
    """`γ₁(A) = numbers put in = result`, with the answer's first symbol; `A: …` if it has none."""
    entry, key = cell.entry, cell.name.key
    is_numeric = entry.form in NUMERIC
    value = entry.line(cell.key) if is_numeric else cell_value(entry, cell.key)
    if not entry.answer.symbols:
        return [key_title(entry.scope, entry.path, key), ": ", value] if key else value
    symbol, names = entry.answer.symbols[0], [key_of(piece) for piece in key if not isinstance(piece, int)]
    for number in (piece for piece in key if isinstance(piece, int)):
        symbol = subscript(symbol, number)
    name = formula("{}({})", symbol, joined_by(", ", names)) if names else formula(symbol)
    return equation(name, entry, cell.key) if is_numeric else formula("{} = {}", name, value)


def _long_column(entry: Entry) -> tuple[Label, ...]:
    """The points, if the answer has a value or a row for each, and too many values to work in full."""
    if entry.layout is not Layout.CELLS or len(entry.steps) <= MOST_WORKED_ROWS:
        return ()
    firsts = dict.fromkeys(cell.name.key[0] for cell in entry.cells())
    return tuple(first for first in firsts if isinstance(first, Label))


def _table_by_point(labels: Sequence[Label], entries: Sequence[Entry]) -> Table:
    header: list[Inline] = [say("solving.point")]
    rows: dict[Label, list[Inline]] = {label: [label] for label in labels}
    for entry in entries:
        header.append(own_title(entry))
        for label, cells in groupby(entry.cells(), key=lambda cell: cell.name.key[0]):
            rows[label].append(row_value(list(cells)))
    return Table(header, list(rows.values()))
