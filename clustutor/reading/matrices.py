"""Matrices of pairs: full or triangular, with or without header, row labels and diagonal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from clustutor.data import MOST_POINTS
from clustutor.exact import Num
from clustutor.reading.lists import items
from clustutor.reading.nesting import dashed, mapping
from clustutor.reading.node import Node
from clustutor.reading.numbers import is_number, read_number
from clustutor.reading.tables import Row, filled, is_ruled, rows_of, without_titles

_BLANKS = ("", "-", "--", "null", "~", "\\", "/", "*", "·")


class Grid(NamedTuple):
    """The rows' cells, with the names that were written beside and above them."""

    rows: list[Row]
    row_names: list[Node] | None = None
    header: list[Node] | None = None


class Cell(NamedTuple):
    row: str
    column: str
    value: Node


def is_gap(cell: Node) -> bool:
    return cell.text in _BLANKS


def _is_name(cell: Node) -> bool:
    return not is_gap(cell) and not is_number(cell)


def grid_of(node: Node) -> Grid:
    if not is_ruled(node):
        if (pairs := mapping(node, loose=True)) is not None:
            return Grid([_row(value) for _, value in pairs], [key for key, _ in pairs])
        entries = dashed(node)
        if entries is None and node.text[:1] in ("[", "("):
            inner = node.inside() or node
            nested = inner.text[:1] in ("[", "(") and all(item.inside() for item in items(inner))
            entries = items(inner) if nested else inner.split("[;\n]")
        elif entries is None and "\n" not in node.text:
            entries = node.split(";")
        if entries is not None:
            return _named([_row(entry) for entry in entries if entry.text])
    return _named(without_titles(rows_of(node)))


def _row(node: Node) -> Row:
    return items(node.inside("[(") or node, dashes_alone=True) if dashed(node) is None else items(node)


def _named(rows: list[Row]) -> Grid:
    rows = [row for row in rows if filled(row)] if any(map(filled, rows)) else []
    if len(rows) < 2:
        return Grid([rows[0][1:]], rows[0][:1]) if rows and _is_name(rows[0][0]) else Grid(rows)
    first, body = rows[0], rows[1:]
    starts = [row[0].text for row in body]
    repeats_column = [cell.text for cell in first] == starts and len(set(starts)) == len(starts) > 1
    empty_corner = not first[0].text and all(starts)
    numbered = _is_name(first[0]) and [cell.text for cell in first[1:]] == starts
    if repeats_column or empty_corner or numbered or any(map(_is_name, first[1:])):
        if not (repeats_column or empty_corner or numbered or all(_is_name(row[0]) for row in body)):
            return Grid(body, None, filled(first))
        header = filled(first)
        longest = max(len(row) - 1 for row in body)
        has_corner = (
            first[0].text
            and first[0].text not in starts
            and (
                len(header)
                > longest
                + (
                    header[-1].text in starts
                    and len(header) == len(body) + 1 == longest + 1
                    and len(filled(body[0])) == 2
                    and not _is_diagonal(body[0][1])
                )
            )
        )
        return Grid([row[1:] for row in body], [row[0] for row in body], header[1:] if has_corner else header)
    if all(_is_name(row[0]) for row in rows):
        return Grid([row[1:] for row in rows], [row[0] for row in rows])
    return Grid(rows)


def _is_diagonal(cell: Node, value: Num | int = 0) -> bool:
    return is_gap(cell) or (is_number(cell) and read_number(cell) == value)


def matrix_cells(node: Node, labels: Sequence[str] | None, diagonal: int = 0) -> tuple[list[str], list[Cell]]:
    """The names in order, and each cell that holds something. `diagonal` is the value expected there."""
    pairs = None if is_ruled(node) else mapping(node, loose=True)
    if pairs and any(mapping(value, loose=True) for _, value in pairs):
        cells = [
            Cell(key.text, column.text, cell)
            for key, value in pairs
            for column, cell in mapping(value, loose=True) or _no_row(value)
        ]
        names = [key.text for key, _ in pairs] + [cell.column for cell in cells]
        return list(
            dict.fromkeys([*names[:1], *(name for cell in cells for name in cell[:2]), *names])
        ), cells
    grid = grid_of(node)
    if not grid.rows:
        raise node.refusal("reading.no-rows")
    if max(len(grid.rows), *map(len, map(filled, grid.rows))) > MOST_POINTS:
        count = max(len(grid.rows), *map(len, grid.rows))
        raise node.refusal("reading.too-many-points", count=count, most=MOST_POINTS)
    for names_written in (grid.row_names, grid.header):
        refuse_repeats(names_written or [])
    return _placed(grid, labels, diagonal, node)


def _no_row(value: Node) -> list[tuple[Node, Node]]:
    if value.text not in ("", "{}"):
        raise value.refusal("reading.not-key-value")
    return []


def refuse_repeats(names: Sequence[Node]) -> None:
    seen: dict[str, Node] = {}
    for name in names:
        if not name.text:
            raise name.refusal("reading.empty-label")
        if seen.setdefault(name.text, name) is not name:
            raise name.refusal("reading.repeated-label", label=name.text)


def _trimmed(row: Row) -> Row:
    used = [column for column, cell in enumerate(row) if cell.text]
    return row[used[0] : used[-1] + 1] if used else []


def _placed(
    grid: Grid, labels: Sequence[str] | None, diagonal: int, node: Node
) -> tuple[list[str], list[Cell]]:
    rows = [_trimmed(row) for row in grid.rows]
    steps = {len(below) - len(above) for above, below in pairwise(rows)}
    lower, upper = steps == {1}, steps == {-1}
    edge = [row[-1 if lower else 0] for row in rows if row]
    # A triangle without its diagonal has one row fewer than there are points, or an empty row.
    lacks_row = (
        (lower or upper or list(map(len, rows)) == [1])
        and all(rows)
        and not all(_is_diagonal(cell, diagonal) for cell in edge)
    )
    written = [name.text for name in grid.row_names or []]
    columns = [name.text for name in grid.header or []] or list(labels or written)
    if not columns:
        columns = [f"P{i + 1}" for i in range(max(len(rows) + lacks_row, *map(len, rows)))]
    skipped = len(columns) - len(rows) if lacks_row and not upper else 0
    row_names = written or columns[max(skipped, 0) :]
    if len(row_names) < len(rows):
        raise node.refusal("reading.too-many-rows", rows=len(rows), labels=len(columns))

    def cells() -> Iterator[Cell]:
        for index, (name, row, whole) in enumerate(zip(row_names, rows, grid.rows, strict=False)):
            others = [column for column in columns if column != name]
            if len(whole) == len(columns):
                placed = zip(columns, whole, strict=True)
            elif len(row) <= len(columns) and (lower or upper or len(row) == len(columns)):
                placed = zip(columns[len(columns) - len(row) :] if upper else columns, row, strict=False)
            elif len(row) == len(others) and steps <= {0}:
                placed = zip(others, row, strict=True)
            else:
                where = grid.row_names[index] if grid.row_names else row[0] if row else node
                raise where.refusal("reading.row-length", row=name, has=len(row), wanted=len(columns))
            yield from (Cell(name, column, cell) for column, cell in placed if not is_gap(cell))

    rows_lead = written[:1] != [] and written[0] not in columns
    return list(dict.fromkeys([*written, *columns] if rows_lead else [*columns, *written])), list(cells())


def read_plain_matrix(node: Node) -> tuple[tuple[Num, ...], ...]:
    """A rectangle of numbers, such as a covariance matrix."""
    rows = grid_of(node).rows
    if not rows:
        raise node.refusal("reading.no-rows")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise (row[0] if row else node).refusal(
                "reading.row-length", row=number, has=len(row), wanted=len(rows[0])
            )
    return tuple(tuple(map(read_number, row)) for row in rows)
