"""Matrices of pairs: full or triangular, with or without header, row labels and diagonal."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from clustutor.data import MOST_POINTS
from clustutor.exact import Num
from clustutor.notation.lists import items
from clustutor.notation.names import refuse_repeats
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.notation.programs import as_brackets, without_statement
from clustutor.notation.tables import Row, filled, is_gap, is_table, rows_of, texts
from clustutor.notation.tables.headers import Grid, has_diagonal, named_grid, slope, trimmed
from clustutor.notation.tables.margins import without_titles


class Cell(NamedTuple):
    row: str
    column: str
    value: Node


def grid_of(node: Node, kind: str = "") -> Grid:
    """`kind` is the key that it stands under, if it is a problem's data."""
    node = node.undecorated()
    if not is_table(node):
        node = as_brackets(without_statement(node))
        if (pairs := mapping(node, loose=True)) is not None:
            node.limit_points(len(pairs))
            return Grid([_row(value) for _, value in pairs], [key for key, _ in pairs])
        if (entries := _listed_rows(node)) is not None:
            node.limit_points(len(entries), MOST_POINTS + 1)  # one may be a header
            return named_grid([_row(entry) for entry in entries if entry.text], kind)
    return named_grid(without_titles(rows_of(node)), kind)


def _listed_rows(node: Node) -> list[Node] | None:
    """Rows after dashes, in brackets or between semicolons. None for a table."""
    entries = dashed(node)
    if entries is not None:
        # An upper triangle with dashes on its diagonal starts like a list, but steps inwards or is square.
        is_list = all("\n" not in entry.text or entry.text[0] in "-[(" for entry in entries)
        is_square = all(len(line.split()) == len(entries) for line in node.text.split("\n"))
        return entries if is_list and (not is_square or re.search(r"[,\[(]", node.text)) else None
    if node.text[:1] in ("[", "("):
        inner = node.inside() or node
        is_nested = inner.text[:1] in ("[", "(") and all(item.inside() for item in items(inner))
        return filled(items(inner) if is_nested else inner.split("[;\n]"))
    return None if "\n" in node.text else filled(node.split(";"))


def _row(node: Node) -> Row:
    if node.below or "\n" in node.text:
        entries = dashed(node)
        if entries is not None and all(len(items(entry)) <= 1 for entry in entries):
            return entries
    return [cell.undecorated() for cell in items(node.inside() or node, dashes_alone=True)]


def matrix_cells(
    node: Node, labels: Sequence[str] | None, kind: str = "distances"
) -> tuple[list[str], list[Cell]]:
    """The names in order, and each cell that holds something."""
    pairs = None if is_table(node) else mapping(node, loose=True)
    if pairs and any(mapping(value, loose=True) for _, value in pairs):
        return _nested_cells(pairs)
    grid = grid_of(node, kind)
    if not any(map(filled, grid.rows)):
        raise node.refusal("reading.no-rows")
    node.limit_points(max(len(grid.rows), len(grid.header or []), *map(len, map(filled, grid.rows))))
    for names in (grid.row_names, grid.header):
        refuse_repeats(names or [])
    return _placed(grid, labels, kind, node)


def _nested_cells(pairs: list[tuple[Node, Node]]) -> tuple[list[str], list[Cell]]:
    """`A: {B: 3, C: 8}`"""
    refuse_repeats([key for key, _ in pairs])
    names, cells = [], []
    for key, value in pairs:
        row = mapping(value, loose=True)
        if row is None and not (value.is_blank or value.text == "{}"):
            raise value.refusal("reading.not-key-value")
        names += [key.text, *(column.text for column, _ in row or [])]
        cells += [Cell(key.text, column.text, cell) for column, cell in row or [] if not is_gap(cell)]
    return list(dict.fromkeys(names)), cells


def _placed(grid: Grid, labels: Sequence[str] | None, kind: str, node: Node) -> tuple[list[str], list[Cell]]:
    step, written = slope(grid.rows), texts(grid.row_names or [])
    lacks_row = _lacks_row(grid.rows, kind, len(labels or ()))
    starts = [row[0] for row in grid.rows if row]
    is_bare = not (grid.header or written or labels)
    if (
        is_bare
        and lacks_row
        and step == 1
        and texts(starts) == [str(i + 1) for i in range(max(3, len(starts)))]
    ):
        raise starts[0].refusal("tables.numbered-triangle")
    columns = _columns(grid, labels, kind, lacks_row)
    first_row = max(0, len(columns) - len(grid.rows)) if lacks_row and step == 1 else 0
    row_names = written or columns[first_row:]
    if len(row_names) < len(grid.rows):
        raise node.refusal("reading.too-many-rows", rows=len(grid.rows), labels=len(columns))
    cells = []
    for index, (name, row) in enumerate(zip(row_names, grid.rows, strict=False)):
        placed = _placed_row(name, row, columns, step)
        if placed is None:
            where = grid.row_names[index] if grid.row_names else row[0]
            raise where.refusal("reading.row-length", row=name, has=len(filled(row)), wanted=len(columns))
        cells += [Cell(name, column, cell) for column, cell in placed if not is_gap(cell)]
    rows_lead = bool(written) and written[0] not in columns and (len(written), len(columns)) != (1, 1)
    return list(dict.fromkeys([*written, *columns] if rows_lead else [*columns, *written])), cells


def _lacks_row(rows: list[Row], kind: str, count: int) -> bool:
    """A triangle without its diagonal has one row fewer than there are points, or else an empty row."""
    lengths = [len(trimmed(row)) for row in rows]
    if min(lengths) != 1 or (slope(rows) not in (1, -1) and lengths != [1]):
        return False
    return count == len(rows) + 1 or (count != len(rows) and not has_diagonal(rows, kind))


def _columns(grid: Grid, labels: Sequence[str] | None, kind: str, lacks_row: bool) -> list[str]:
    written = texts(grid.row_names or [])
    if grid.header:
        return texts(grid.header)
    # Where `labels` only reorders the rows, the columns still follow the rows as written.
    if labels and not (set(labels) == set(written) and has_diagonal(grid.rows, kind)):
        return list(labels)
    if grid.row_names and lacks_row:
        raise grid.row_names[0].refusal("reading.unnamed-point")
    return written or [f"P{i + 1}" for i in range(max(len(grid.rows) + lacks_row, *map(len, grid.rows)))]


def _placed_row(
    name: str, row: Row, columns: list[str], step: int | None
) -> Iterable[tuple[str, Node]] | None:
    """Each cell with its column. None if the row's length fits no shape."""
    if len(row) == len(columns):
        return zip(columns, row, strict=True)
    cells = filled(row)
    if len(cells) == len(columns) or (step == 1 and len(cells) < len(columns)):
        return zip(columns, cells, strict=False)
    if step == -1 and len(cells) < len(columns):
        return zip(columns[len(columns) - len(cells) :], cells, strict=True)
    others = [column for column in columns if column != name]
    return zip(others, cells, strict=True) if len(cells) == len(others) and step == 0 else None


def refuse_ragged(rows: list[Row], node: Node) -> None:
    if not rows or not rows[0]:
        raise node.refusal("reading.no-rows")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            where = row[0] if row else node
            raise where.refusal("reading.ragged", row=number, has=len(row), wanted=len(rows[0]))


def read_plain_matrix(node: Node) -> tuple[tuple[Num, ...], ...]:
    """A rectangle of numbers, such as a covariance matrix."""
    rows = grid_of(node).rows
    refuse_ragged(rows, node)
    return tuple(tuple(map(read_number, row)) for row in rows)
