"""One answer's working: the idea, the sums in full, and a table where they are many."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import Any

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE, MOST_WORKED_ROWS, paragraph
from clustutor.authoring.narration.cells import (
    cell_value,
    cells_table,
    entry_table,
    entry_value,
    is_matrices,
    matrices_of,
    row_value,
)
from clustutor.authoring.narration.distances import distance_working, metric_name, pair_matrix
from clustutor.authoring.narration.lines import equation, full_line, worked
from clustutor.authoring.narration.task import own_words
from clustutor.authoring.narration.titles import own_title
from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import Distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Label
from clustutor.document.blocks import Block, Chosen, Lines, Paragraph, Table
from clustutor.document.formula import subscript
from clustutor.document.inline import Capitalised, Inline, Strong, spaced
from clustutor.steps import Cell, Entry, Form, Layout, Step, formula
from clustutor.words import Message, first_message, say, template

MOST_LINES = 12
MOST_NEEDED_LINES = 30
MOST_ROWS = 20
MOST_COLUMNS = 4
EXAMPLES = 2
ROWS_AROUND_PICK = 2


def passage(solved: Solved[Any], entry: Entry) -> list[Block]:
    step = _first_step(entry)
    is_table_of_distances = entry.layout is Layout.PAIRS and (isinstance(step, Distance) or step.is_given)
    if is_table_of_distances and not _own_words(solved, entry):
        space = (
            Space(entry.scope.data, step.metric) if isinstance(step, Distance) else Space(entry.scope.data)
        )
        return distance_working(space, entry)
    return introduced(solved, entry, lines_of(solved, entry)) + table_of(solved, entry)


def side_by_side(solved: Solved[Any], entries: Sequence[Entry]) -> list[Block]:
    """Answers with too many points to work in full share one table."""
    examples = (introduced(solved, each, lines_of(solved, each)) for each in entries if _is_new(solved, each))
    return [*(block for blocks in examples for block in blocks), *_table_by_point(solved, entries)]


def names_of(entry: Entry) -> tuple[str, str]:
    """`round.cost`, and then `cost`."""
    *steps, word = entry.path.split(".")
    return ".".join([*(step.rstrip("_0123456789") for step in steps[-1:]), word]), word


def _first_step(entry: Entry) -> Step[Any]:
    return next(iter(entry.steps.values()))


def _is_new(solved: Solved[Any], entry: Entry) -> bool:
    """Whether no earlier round or pick has explained it."""
    word, topic = entry.answer.word, _first_step(entry).topic
    told = solved.entries_in_play() if entry.is_aside else solved.trace.answers()
    alike = (each for each in told if each.answer.word == word and each.steps)
    return entry is next((each for each in alike if _first_step(each).topic == topic), entry)


def _own_words(solved: Solved[Any], entry: Entry) -> Message | None:
    general = _hint(entry, "formula") or ""
    value = entry_value(entry) if len(entry.steps) == 1 or entry.layout is Layout.ASSIGNMENT else ""
    found = (own_words(solved, f"working.{name}", value=value, formula=general) for name in names_of(entry))
    return next(filter(None, found), None)


def introduced(solved: Solved[Any], entry: Entry, lines: list[Inline]) -> list[Block]:
    """The lines under the method's own words, or else the title, the idea and the general formula."""
    own, title = _own_words(solved, entry), Strong(Capitalised(own_title(entry)))
    if own and "value" in own.arguments:
        return [Paragraph(own)]
    if own and not template("en", own.id):
        return [Lines(lines)]
    if not _is_new(solved, entry):
        heading = say("solving.answer-title", title=title)
        if len(lines) == 1:
            return [Paragraph([heading, say("solving.space"), lines[0]])]
        return [Paragraph(heading), Lines(lines)]
    if own:
        return [Paragraph(own), Lines(lines)]
    idea, general = _hint(entry, "idea"), _hint(entry, "formula")
    if general and template("en", general.id).startswith("$"):
        lines, general = [general, *lines], None
    return [
        paragraph("solving.answer-idea", title=title, idea=idea or "", formula=general or ""),
        Lines(lines),
    ]


def _hint(entry: Entry, kind: str) -> Message | None:
    step = _first_step(entry)
    if isinstance(step, Distance) and kind == "idea":
        return say("metrics.use", metric=metric_name(Space(entry.scope.data, step.metric)))
    id = f"{step.topic}.{kind}"
    return first_message(f"{entry.scope.answers.catalogue}.borrowed.{id}") or step.message(id)


def lines_of(solved: Solved[Any], entry: Entry) -> list[Inline]:
    """Each cell in full, after the sums that lead up to it. Of too many cells, only the first."""
    if entry.layout is Layout.ASSIGNMENT:
        return [entry_value(entry)]
    if is_matrices(entry):
        return _matrix_lines(entry)
    pick = _pick_after(solved, entry)
    cells = _in_full(solved, entry) or _examples(entry, pick)
    lead_up = [worked(*each) for each in islice(entry.steps[cells[0].key].lead_up(), MOST_NEEDED_LINES)]
    lines = [Chosen(full_line(cell)) if cell.key is pick else full_line(cell) for cell in cells]
    return [*lead_up, *lines]


def _matrix_lines(entry: Entry) -> list[Inline]:
    """The top left corner of the first matrix in full, and then every matrix."""
    symbol, matrices = entry.answer.symbols[0], matrices_of(entry)
    names = [subscript(symbol, key[0]) if key else symbol for key in matrices]
    lines: list[Inline] = [worked(*each) for each in _first_step(entry).lead_up()]
    corner = ((*next(iter(matrices)), *at) for at in ((0, 0), (0, 1), (1, 1)))
    examples = [key for key in corner if key in entry.steps and entry.steps[key].working()]
    lines += [equation(f"{names[0]}[{key[-2] + 1},{key[-1] + 1}]", entry, key) for key in examples]
    return lines + [
        formula("{} = {}", formula(name), grid) for name, grid in zip(names, matrices.values(), strict=True)
    ]


def _examples(entry: Entry, pick: Label | None) -> list[Cell]:
    # A point that lies on a centre, say, would show nothing of the formula.
    telling = (cell for cell in entry.cells() if entry.steps[cell.key].working() and cell.key is not pick)
    picked = [cell for cell in entry.cells() if cell.key is pick]
    return [*islice(telling, EXAMPLES - len(picked)), *picked] or entry.cells()[:EXAMPLES]


def _in_full(solved: Solved[Any], entry: Entry) -> list[Cell]:
    """The cells that the question needs, or none if they are too many."""
    cells, keys = entry.cells(), solved.needed_keys.get(entry, ())
    if 0 < len(keys) < len(cells) and len(keys) <= MOST_NEEDED_LINES:
        return [cell for cell in cells if cell.key in keys]
    return cells if len(cells) <= (MOST_LINES if _is_new(solved, entry) else MOST_WORKED_ROWS) else []


def _pick_after(solved: Solved[Any], entry: Entry) -> Label | None:
    """The point that this step goes on to choose."""
    step = entry.path.rpartition(".")[0]
    others = (each for each in solved.trace.answers() if step and each.path.startswith(f"{step}."))
    picks = (each for each in others if not each.is_aside and () in each.steps and each.form is Form.LABEL)
    return next((each.value for each in picks), None)


def table_of(solved: Solved[Any], entry: Entry) -> list[Block]:
    """The results, where the lines do not give them all, or where they make a matrix."""
    labels, cells = entry.scope.data.labels, _in_full(solved, entry)
    is_matrix = entry.layout is Layout.PAIRS and len(entry.steps) == len(labels) * (len(labels) - 1) // 2
    if is_matrix and len(labels) > 2 and len(cells) in (0, len(entry.steps)):
        is_asked = solved.asks(entry.answer.word)
        if len(labels) <= (MOST_ROWS if is_asked else MOST_MATRIX_SIZE):
            return [paragraph("solving.half-matrix"), pair_matrix(labels, entry.pair_table())]
        return [paragraph("solving.every-pair", count=len(entry.steps))] if is_asked else []
    has_diagonal = entry.layout is Layout.PAIRS and len(entry.steps) == len(labels) * (len(labels) + 1) // 2
    if has_diagonal and 2 < len(labels) <= MOST_MATRIX_SIZE and len(cells) == len(entry.steps):
        return [cells_table(cells)]
    if cells or entry.layout is Layout.ASSIGNMENT or is_matrices(entry):
        return []
    if points_to_tabulate(solved, entry):
        return _table_by_point(solved, [entry])
    if entry.layout is Layout.PAIRS and len(entry.steps) > max(len(labels), MOST_MATRIX_SIZE**2):
        return []
    if len(entry.steps) <= MOST_ROWS or solved.asks(entry.answer.word):
        return [entry_table(entry) or Lines([entry_value(entry)])]
    firsts = [cell_value(entry, key) for key in islice(entry.steps, MOST_LINES)]
    return [entry_table(entry) or Lines([spaced([*firsts, "…"], ", ")])]


def points_to_tabulate(solved: Solved[Any], entry: Entry) -> tuple[Label, ...]:
    """The points, if the answer has a value or a row for each, and they are too many to work in full."""
    if entry.layout is not Layout.CELLS or _in_full(solved, entry):
        return ()
    firsts = (cell.name.key[0] for cell in entry.cells())
    return tuple(dict.fromkeys(first for first in firsts if isinstance(first, Label)))


def _table_by_point(solved: Solved[Any], entries: Sequence[Entry]) -> list[Block]:
    first, heading = entries[0], paragraph("solving.every-point")
    labels, pick = points_to_tabulate(solved, first), _pick_after(solved, first)
    is_rectangular = all(isinstance(cell.name.key[-1], int) for cell in first.cells())
    if len(entries) == 1 and is_rectangular and len(first.steps) <= MOST_COLUMNS * len(labels):
        return [heading, cells_table(first.cells())]
    rows: dict[Label, list[Inline]] = {label: [label] for label in labels}
    for entry in entries:
        for label, cells in groupby(entry.cells(), key=lambda cell: cell.name.key[0]):
            rows[label].append(row_value(list(cells)))
    if pick is not None and pick in rows:
        rows[pick][-1] = Chosen(rows[pick][-1])
        if len(labels) > MOST_ROWS:
            at, heading = labels.index(pick), paragraph("solving.excerpt", count=len(labels))
            labels = labels[max(0, at - ROWS_AROUND_PICK) : at + ROWS_AROUND_PICK + 1]
    titles = (Capitalised(own_title(entry)) for entry in entries)
    return [heading, Table([say("solving.point"), *titles], [rows[label] for label in labels])]
