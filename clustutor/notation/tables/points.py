"""A table of points: its header, which way it lies, its blocks and its summary rows."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from clustutor.data import MOST_DIMENSIONS, Reading
from clustutor.notation.lists import listed
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.tables.columns import Column, choose
from clustutor.notation.tables.grid import (
    Row,
    counts_up,
    filled,
    has_header_rule,
    is_tuple,
    is_word_cell,
    refuse_date_or_range,
    rows_of,
    texts,
)
from clustutor.notation.tables.headings import are_axes, names_classes, names_ids, names_labels
from clustutor.notation.tables.layout import Frame, Layout
from clustutor.notation.tables.margins import without_titles
from clustutor.notation.tables.summaries import is_summary, restates, sums_up
from clustutor.notation.vocabulary import read_word, read_yes_no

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
    is_turned = _lies_in_columns(grid, node, layout)
    if is_turned:
        grid = _turned(grid)
    has_header = _has_header(grid, node, layout, is_turned)
    header, body = (grid[0], grid[1:]) if has_header else (None, grid)
    header, body = _stacked(header, body)
    summaries = [row for row in body if any(map(is_summary, row[:2]))] if len(body) > 1 else []
    summaries = [row for row in summaries if is_summary(row[0]) or row in body[-2:]]
    body = [row for row in body if row not in summaries]
    restated = []
    while body and restates(body[-1], body[:-1]):
        restated.append(body.pop()[0].text)
    node.limit_points(len(body))
    if not body:
        return PointTable([], Reading())
    columns = _columns(header, body)
    coordinates, labels, classes = choose(columns, layout)
    if not coordinates:
        raise body[0][-1].refusal("tables.no-numbers")
    left_out = [each.name for each in columns if each not in (*coordinates, labels) and each.heading]
    unnamed = [each.number for each in columns if each not in (*coordinates, labels) and not each.heading]
    left_out += [_checked_summary(row, coordinates, len(columns)) for row in summaries] + restated[::-1]
    for row, *cells in zip(body, *(each.cells for each in coordinates), strict=True):
        if not all(cell.text for cell in cells) or (labels and not row[labels.number - 1].text):
            raise row[0].holding(", ".join(texts(row))).refusal("reading.empty-cell")
    values = [
        [part for cell in row for part in _values(cell, node)]
        for row in zip(*(each.cells for each in coordinates), strict=True)
    ]
    axes = [each.heading or "" for each in coordinates]
    reading = Reading(
        tuple(axes)
        if all(axes) and len(axes) == len(values[0]) and not is_number(node.holding(axes[0]))
        else (),
        tuple(left_out),
        tuple(unnamed),
        labels.heading or "" if labels else "",
        tuple(texts(classes.cells)) if classes else (),
        is_turned,
    )
    names: list[Node | None] = [*labels.cells] if labels else [None] * len(body)
    return PointTable(list(zip(names, values, strict=True)), reading)


def _values(cell: Node, table: Node) -> Row:
    if table.style == "csv" and re.fullmatch(r"\([\d.]+\)", cell.text):
        raise cell.refusal("reading.bracketed-cell", digits=cell.text[1:-1])
    refuse_date_or_range(cell)
    return listed(cell) if is_tuple(cell) else [cell]


def _has_header(grid: list[Row], node: Node, layout: Layout, is_turned: bool) -> bool:
    """The first row is a header if it has words where the rows below have numbers."""
    if layout.header is not None:
        return read_yes_no(layout.header)
    if isinstance(node, Frame) and not is_turned:
        return True
    if len(grid) < 2:
        return False
    first, below = grid[0], grid[1]
    if not first[0].text and below[0].text:
        return True
    first, below = filled(first), filled(below)
    if node.style == "csv" and texts(first) == [str(len(grid) - 1), str(len(below))] and len(grid) > 4:
        raise first[0].refusal("tables.header-or-point")  # it may be the table's size
    if len(first) == len(below) > 1 and _comes_before(first[0].text, below[0].text):
        return False
    if len(first) > len(below):
        return sum(map(is_word_cell, first)) > 1 + sum(map(is_word_cell, below))
    pairs = list(zip(reversed(first), reversed(below), strict=False))[::-1]
    above_numbers = [cell for cell, under in pairs if not is_word_cell(under)]
    names = [
        cell for cell in above_numbers if is_word_cell(cell) and not re.fullmatch(r"[\d.]+\w?", cell.text)
    ]
    numbers = [cell for cell in above_numbers if cell not in names]
    if not numbers:
        return bool(names) or len(first) > 1
    is_word_too = first[0].text.lower() in ("no", "i") and not counts_up([row[0] for row in grid[1:]])
    if len(names) > 1 or (names_labels(first[0].text) and not is_word_too):
        return True
    if len(first) < len(below):
        is_series = counts_up(first) or all(map(_is_year, texts(first)))
        return is_series and all(len(filled(row)) == len(first) + 1 for row in grid[1:])
    return _numbers_are_headings(numbers, first, grid[1:], node)


def _numbers_are_headings(numbers: Row, first: Row, body: list[Row], node: Node) -> bool:
    """Years, or the 0, 1, 2… that pandas writes."""
    below = [cell.text for row in body for cell in filled(row)[-len(numbers) :]]
    years, is_data = texts(numbers), node.style == "csv"
    if all(map(_is_year, years)) and years == sorted(set(years)) and not any(map(_is_year, below)):
        if len(first) > 1:
            return True
    elif years[0] != "0" or not counts_up(numbers):
        return False
    elif has_header_rule(node) or (
        all("." in text for text in below) and any(text.endswith(".0") for text in below)
    ):
        return True
    elif len(numbers) < (2 if is_data else 3):
        return False
    raise first[0].holding(" ".join(texts(first))).refusal("tables.header-or-point")


def _is_year(text: str) -> bool:
    return re.fullmatch(r"(?:19|20)\d\d", text) is not None


def _comes_before(label: str, following: str) -> bool:
    """`A` before `B` or `P1` before `P2` is a point's label, whatever stands beside it."""
    is_next = label[-1] + following[-1] in ("AB", "ab", "12") and label[:-1] == following[:-1]
    return label[0].isalpha() and (is_next or label == following)


def _lies_in_columns(grid: list[Row], node: Node, layout: Layout) -> bool:
    if layout.points_in is not None:
        return read_word(layout.points_in, ("rows", "columns")) == "columns"
    if layout.stated or len(grid) > MOST_DIMENSIONS + 1:
        return False
    top, last = filled(grid[0]), filled(grid[-1])
    count = len(last) - is_word_cell(last[0])
    is_headed = len(grid) > 1 and (is_word_cell(top[-1]) or names_labels(top[0].text) or len(top) < len(last))
    body = [filled(row) for row in grid[is_headed:]]
    if count < 3 or not all(len(row) == len(last) and all(map(is_number, row[-count:])) for row in body):
        return False
    names, starts = texts(top[-count:]) if is_headed else [], [row[0].text for row in body]
    are_points = names[:3] in (["A", "B", "C"], ["P1", "P2", "P3"], ["p1", "p2", "p3"])
    has_corner = is_headed and len(top) > count and names_labels(top[0].text)
    if len(body) == 1:
        is_list = has_corner or not is_headed
        return are_points or (is_list and not layout.two_points_suffice and count != layout.dimensions)
    if layout.dimensions in (count, len(body)) and count != len(body):
        return layout.dimensions == len(body)
    if starts == ["x", "y"] and count > 3 and not is_headed and not layout.two_points_suffice:
        return True
    if are_axes(starts) and (has_corner or (are_points and names[0] != "A")):
        return not re.fullmatch(r"[fxav]1", names[0])
    is_odd = (
        are_axes(starts)
        and names[:1] not in (["f1"], ["x1"])
        and (is_headed or not layout.two_points_suffice)
    )
    is_wide = (
        len(body) == 2
        and count > 3
        and not is_headed
        and not _comes_before(*starts)
        and not layout.two_points_suffice
    )
    is_series = (
        are_points or names[:2] in (["S1", "S2"], ["O1", "O2"]) or (has_corner and names[:2] == ["1", "2"])
    )
    is_named = is_series and count > len(body) and is_word_cell(last[0]) and not _comes_before(*starts[:2])
    if is_odd or is_wide or is_named:
        raise top[0].refusal("tables.rows-or-columns", rows=len(body), columns=count)
    return False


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
