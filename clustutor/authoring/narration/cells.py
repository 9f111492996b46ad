"""The values of an answer's cells: on one line, or as a table."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from clustutor.authoring.narration.titles import key_title
from clustutor.data import Label, cluster_of
from clustutor.document.blocks import Table
from clustutor.document.inline import Grid, Inline, spaced
from clustutor.document.values import partition
from clustutor.exact import Num
from clustutor.notation.writing import key_of, value_of
from clustutor.steps import Cell, Entry, Layout, Result
from clustutor.steps.kinds import NUMERIC


def cell_value(entry: Entry, key: object) -> Inline:
    form = entry.steps[key].form
    return entry.result(key) if form in NUMERIC else value_of(form, entry.values[key])


def brief_result(entry: Entry, key: object) -> Result:
    """A number, as a decimal if its closed form is long."""
    return entry.result(key)._replace(value=entry.values[key].simplified().brief())


def entry_value(entry: Entry) -> Inline:
    return cells_value(entry.cells())


def entry_lines(entry: Entry) -> list[Inline]:
    return cells_lines(entry.cells())


def entry_table(entry: Entry) -> Table | None:
    """The entry as a table, if it has rows and columns."""
    cells = entry.cells()
    return cells_table(cells) if is_table(cells) else None


def cells_value(cells: Sequence[Cell]) -> Inline:
    """Cells on one line, in the notation of a sheet."""
    return spaced(cells_lines(cells))


def row_value(cells: Sequence[Cell]) -> Inline:
    """The cells that share the first piece of their key, without that piece."""
    values = [(cell.name.key[1:], cell_value(cell.entry, cell.key)) for cell in cells]
    return (_as_point(values) if values[0][0] else None) or _nested(values, whole=True)


def cells_lines(cells: Sequence[Cell]) -> list[Inline]:
    """One line, but for matrices, which are easier to read with a line each."""
    entry = cells[0].entry
    if entry.layout is Layout.ASSIGNMENT and len(cells) == len(entry.steps):
        return [partition(entry.partition())]
    if len(cells[0].name.key) == 3 and len(cells) == len(entry.steps):
        *others, last = matrices_of(entry).values()
        lines: list[Inline] = [[matrix, ","] for matrix in others]
        return [*lines, last]
    values = [(cell.name.key, cell_value(cell.entry, cell.key)) for cell in cells]
    return [_nested(values, whole=len(cells) >= len(entry.steps))]


def cells_matrix(cells: Sequence[Cell]) -> Grid:
    rows = [
        [cell.entry.result(cell.key) for cell in row]
        for _, row in groupby(cells, key=lambda cell: cell.name.key[-2])
    ]
    rounded = any(result.rounded for row in rows for result in row)
    return Grid([[cast(Num, result.value) for result in row] for row in rows], rounded)


def is_matrices(entry: Entry) -> bool:
    """Whether its keys end with a row and a column."""
    return [type(piece) for piece in entry.name(next(iter(entry.steps))).key[-2:]] == [int, int]


def matrices_of(entry: Entry) -> dict[tuple[Any, ...], Grid]:
    """By what stands before the row and the column in their keys."""
    groups = groupby(entry.cells(), key=lambda cell: cell.name.key[:-2])
    return {key: cells_matrix(list(cells)) for key, cells in groups}


def is_one_matrix(cells: Sequence[Cell]) -> bool:
    keys = [cell.name.key for cell in cells]
    return len(keys[0]) == 3 and keys == [key for key in cells[0].entry.steps if key[0] == keys[0][0]]


def _nested(cells: list[tuple[tuple[Any, ...], Inline]], whole: bool) -> Inline:
    if not cells[0][0]:
        return cells[0][1]
    pieces: list[Inline] = []
    for head, group in groupby(cells, key=lambda cell: cell[0][0]):
        inner = [(key[1:], value) for key, value in group]
        if whole and (row := _as_point(inner)):
            pieces.append(row if isinstance(head, int) else [key_of(head), ": ", row])
            continue
        value = _nested(inner, whole)
        is_list = isinstance(inner[0][0][0], int) and whole if inner[0][0] else False
        value = value if not inner[0][0] else ["(", value, ")"] if is_list else ["{", value, "}"]
        pieces.append(value if isinstance(head, int) and whole else [key_of(head), ": ", value])
    return spaced(pieces, ", ")


def _as_point(cells: list[tuple[tuple[Any, ...], Inline]]) -> Result | None:
    """A list of several numbers as one point, which needs a single ≈."""
    results = [cell for key, cell in cells if isinstance(cell, Result) and key and isinstance(key[0], int)]
    numbers = tuple(result.value for result in results if isinstance(result.value, Num))
    is_list = len(cells[0][0]) == 1 and len(numbers) == len(cells) > 1
    return Result(numbers, any(result.rounded for result in results)) if is_list else None


def is_table(cells: Sequence[Cell]) -> bool:
    return len(cells[0].name.key) == 2 and len(cells) > 3


def cells_table(cells: Sequence[Cell]) -> Table:
    grid = {cell.name.key: cell_value(cell.entry, cell.key) for cell in cells}
    if cells[0].entry.layout is Layout.PAIRS:
        grid = {key[::-1]: value for key, value in grid.items()}
    rows, columns = (list(dict.fromkeys(key[axis] for key in grid)) for axis in (0, 1))
    if cells[0].entry.layout is Layout.PAIRS and isinstance(rows[0], Label):
        rows, columns = list(cluster_of(rows)), list(cluster_of(columns))
    scope, path = cells[0].entry.scope, cells[0].name.path
    body = [
        [key_title(scope, path, [row]), *(grid.get((row, column), "") for column in columns)] for row in rows
    ]
    return Table(["", *(key_title(scope, path, [column]) for column in columns)], body)
