"""A table of points, from its grid of cells to each point's label and coordinates."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from clustutor.data import Reading
from clustutor.notation.lists import listed
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.tables.columns import Chosen, Column, choose
from clustutor.notation.tables.first_row import is_header
from clustutor.notation.tables.grid import (
    Row,
    filled,
    is_tuple,
    is_word_cell,
    refuse_date_or_range,
    rows_of,
    texts,
)
from clustutor.notation.tables.headings import names_classes, names_ids, names_labels
from clustutor.notation.tables.layout import Frame, Layout
from clustutor.notation.tables.margins import without_titles
from clustutor.notation.tables.orientation import lies_in_columns
from clustutor.notation.tables.summaries import is_summary, sums_up, without_summaries
from clustutor.notation.vocabulary import read_yes_no

PointRows = list[tuple[Node | None, Row]]


class PointTable(NamedTuple):
    """`rows` holds each point's label, if it has one, and its coordinates."""

    rows: PointRows
    reading: Reading


def point_rows(node: Node) -> PointRows:
    return read_table(node, rows_of(node), Layout()).rows


def read_table(node: Node, grid: list[Row], layout: Layout) -> PointTable:
    grid = without_titles(grid)
    if not grid:
        return PointTable([], Reading())
    is_turned = lies_in_columns(grid, layout)
    if is_turned:
        grid = _turned(grid)
    if layout.header is not None:
        has_header = read_yes_no(layout.header)
    else:
        has_header = (isinstance(node, Frame) and not is_turned) or is_header(grid, node)
    header, rows = _stacked(grid[0], grid[1:]) if has_header else _stacked(None, grid)
    body, summaries, restated = without_summaries(rows)
    node.limit_points(len(body))
    if not body:
        return PointTable([], Reading())
    columns = _columns(header, body)
    chosen = choose(columns, layout)
    if not chosen.coordinates:
        raise body[0][-1].refusal("tables.no-numbers")
    rows_left_out = [_checked_summary(row, chosen.coordinates, len(columns)) for row in summaries] + restated
    points = _points(body, chosen, node)
    reading = _reading(columns, chosen, len(points[0][1]), rows_left_out)
    return PointTable(points, reading._replace(in_columns=is_turned))


def _points(body: list[Row], chosen: Chosen, table: Node) -> PointRows:
    labels: list[Node | None] = [*chosen.labels.cells] if chosen.labels else [None] * len(body)
    places = list(zip(*(column.cells for column in chosen.coordinates), strict=True))
    for row, label, cells in zip(body, labels, places, strict=True):
        if not all(cell.text for cell in cells) or (label and not label.text):
            raise row[0].holding(", ".join(texts(row))).refusal("reading.empty-cell")
    return [
        (label, [value for cell in cells for value in _values(cell, table)])
        for label, cells in zip(labels, places, strict=True)
    ]


def _reading(columns: list[Column], chosen: Chosen, dimensions: int, rows_left_out: list[str]) -> Reading:
    """What the user is told was read, and left out."""
    coordinates, labels, classes = chosen
    unused = [column for column in columns if column not in (*coordinates, labels)]
    axes = tuple(column.heading or "" for column in coordinates)
    are_named = (
        all(axes) and len(axes) == dimensions and not is_number(coordinates[0].cells[0].holding(axes[0]))
    )
    return Reading(
        axes if are_named else (),
        (*(column.name for column in unused if column.heading), *rows_left_out),
        tuple(column.number for column in unused if not column.heading),
        labels.heading or "" if labels else "",
        tuple(texts(classes.cells)) if classes else (),
    )


def _values(cell: Node, table: Node) -> Row:
    if table.style == "csv" and re.fullmatch(r"\([\d.]+\)", cell.text):
        raise cell.refusal("reading.bracketed-cell", digits=cell.text[1:-1])
    refuse_date_or_range(cell)
    return listed(cell) if is_tuple(cell) else [cell]


def _turned(grid: list[Row]) -> list[Row]:
    width = len(grid[-1])
    top = [*[grid[0][0].holding("")] * (len(grid[0]) == width - 1), *grid[0]][-width:]
    _refuse_ragged([top, *grid[1:]], width)
    return [list(column) for column in zip(top, *grid[1:], strict=True)]


def _stacked(header: Row | None, body: list[Row]) -> tuple[Row | None, list[Row]]:
    """Blocks side by side, which repeat the headings or the labels, go one under the other."""
    if not body:
        return header, body
    # pandas reads a second `x` as `x.1`.
    shape = (
        [re.sub(r"(?<=\D)\.\d$", "", name) for name in texts(header)]
        if header
        else [str(is_word_cell(cell)) for cell in body[0]]
    )
    for width in range(2, len(shape) // 2 + 1):
        if shape == shape[:width] * (len(shape) // width) and len(set(shape)) > 1:
            rows = [row[start : start + width] for start in range(0, len(shape), width) for row in body]
            rows = [row for row in rows if filled(row)]
            are_labelled = shape[0] == "True" and len({row[0].text for row in rows}) == len(rows)
            if (header or are_labelled) and max(map(len, body)) == len(shape):
                return header and header[:width], rows
    return header, body


def _refuse_ragged(rows: list[Row], width: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            whole = row[0].holding(" ".join(texts(row)))
            raise whole.refusal("reading.ragged", row=number, has=len(row), wanted=width)


def _columns(header: Row | None, body: list[Row]) -> list[Column]:
    if len(set(map(len, body))) > 1:  # then empty cells are mere spacing
        body[:] = map(filled, body)
        header = header and [*header[:1], *filled(header[1:])]
    _refuse_ragged(body, len(body[0]))
    headings = _headings(header, body[0]) if header else [None] * len(body[0])
    cells = map(list, zip(*body, strict=True))
    columns = [Column(i, *each) for i, each in enumerate(zip(headings, cells, strict=True), 1)]
    columns = [column for column in columns if column.heading or filled(column.cells)]
    if len(columns) == 2 and is_tuple(columns[1].cells[0]) and not is_tuple(columns[0].cells[0]):
        columns[0] = columns[0]._replace(heading=columns[0].heading or "")
    return columns


def _headings(header: Row, row: Row) -> list[str | None]:
    """A heading for each column. The first column may lack one."""
    names = texts(header)
    if len(names) > len(row):
        names = re.sub(r"\0(?=[(\[])", " ", "\0".join(filter(None, names))).split("\0")  # `Height (cm)`
    if len(names) > len(row) and names_labels(" ".join(names[:2])):
        names[:2] = [" ".join(names[:2])]
    if len(names) == len(row) - 1 and names[0]:
        if any(re.fullmatch(r"0\d\d", cell.text) for cell in row[2:]):  # the end of `11 000`
            raise header[0].refusal("tables.heading-count")
        is_spilt = len(row) == 2 and not is_word_cell(row[0]) and row[0].text not in ("0",)
        if is_spilt or (names_labels(names[0]) and is_word_cell(row[0]) and not is_word_cell(row[1])):
            raise header[0].refusal("reading.one-heading" if is_spilt else "tables.heading-count")
        names.insert(0, "")
    if len(names) == len(row):
        for before, name in pairwise(sorted(filter(None, names))):
            if before == name:
                raise header[0].refusal("tables.repeated-heading", heading=name)
        return [*names]
    # Headings of several words cannot be placed, which matters unless they are all coordinates.
    if len(names) < len(row) or any(names_ids(name) or names_classes(name) for name in names):
        raise header[0].refusal("tables.heading-count")
    return [None] * len(row)


def _checked_summary(row: Row, coordinates: list[Column], width: int) -> str:
    name = next(filter(is_summary, row))
    cells = [name] * (width - len(row)) + row
    if not all(sums_up(name, cells[each.number - 1], each.cells) for each in coordinates):
        raise name.refusal("reading.total-row")
    return name.text
