"""Points: one, or many with or without labels."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.data import MOST_DIMENSIONS, MOST_POINTS, Point
from clustutor.reading.lists import items, listed
from clustutor.reading.nesting import dashed, mapping
from clustutor.reading.node import FILLER, Node
from clustutor.reading.numbers import is_number, last_value, read_number
from clustutor.reading.tables import Row, filled, is_ruled, rows_of, without_titles
from clustutor.reading.vocabulary import is_word

_ATTACHED = re.compile(rf"""(["']{FILLER}*["']|[^\s(\[=≈]+)[(\[]{FILLER}*[)\]]""")


class Labelled(NamedTuple):
    """One point or one row of numbers, not yet read."""

    label: Node | None
    cells: Row
    whole: Node


def coordinates_of(node: Node) -> list[Node]:
    node = last_value(node)
    attached = _attached(node)
    return listed(attached[1] if attached else node)


def read_point(node: Node) -> Point:
    return point_from(coordinates_of(node), node)


def point_from(cells: Sequence[Node], whole: Node) -> Point:
    if len(cells) > MOST_DIMENSIONS:
        raise whole.refusal("reading.too-many-dimensions", most=MOST_DIMENSIONS)
    if not cells:
        raise whole.refusal("reading.no-coordinates")
    return tuple(map(read_number, cells))


def is_bracketed(node: Node) -> bool:
    """Whether this is a list in brackets, and not a number such as `(1+√5)`."""
    inner = node.inside()
    return inner is not None and (node.text[0] != "(" or len(items(inner)) != 1)


def _attached(node: Node) -> tuple[Node, Node] | None:
    """The two halves of `A(0,1)`."""
    found = None if node.style or node.text[-1:] not in (")", "]") else _ATTACHED.fullmatch(node.outline)
    if found is None:
        return None
    label, rest = node.piece(*found.span(1)), node.piece(found.end(1))
    return (label, rest) if not is_number(node) or (is_bracketed(rest) and not label.text.isalpha()) else None


def labelled_rows(node: Node, dimensions: int | None = None) -> list[Labelled]:
    """Cuts any way of writing several points into one row for each."""
    rows = _rows(node.undecorated(), dimensions)
    if len(rows) > MOST_POINTS:
        raise node.refusal("reading.too-many-points", count=len(rows), most=MOST_POINTS)
    return rows


def _rows(node: Node, dimensions: int | None) -> list[Labelled]:
    if is_ruled(node):
        return _table_rows(node)
    if (pairs := mapping(node, loose=True)) is not None:
        return [Labelled(key, _cells(value, dimensions), value) for key, value in pairs]
    if (entries := dashed(node)) is not None:
        return [row for entry in entries for row in _entry_rows(entry, dimensions)]
    if (inner := node.inside()) is not None:
        flat = all(is_number(item) and "=" not in item.text for item in items(inner))
        if flat and is_bracketed(node) and (dimensions or 1 + (node.text[0] == "(")) > 1:
            return [Labelled(None, items(inner), node)] if inner.text else []
        return _rows(inner, dimensions)
    if "\n" in node.outline and not any(map(_holds_points, node.split("\n"))):
        return _table_rows(node)
    groups = [group for group in node.split(";") if group.text] if ";" in node.outline else []
    if groups and all(len(cells := items(group.holding(group.text + ";"))) > 1 for group in groups):
        cells = items(node)
        if all(is_number(cell) and "=" not in cell.text for cell in cells):
            return [Labelled(None, items(group), group) for group in groups]
    rows = _inline_rows(items(node), dimensions)
    if dimensions == len(rows) > 1 and all(not row.label and len(row.cells) == 1 for row in rows):
        return [Labelled(None, [row.whole for row in rows], node)]
    return rows


def _cells(node: Node, dimensions: int | None) -> Row:
    return [node] if dimensions == 1 and is_number(node) else coordinates_of(node)


def _entry_rows(entry: Node, dimensions: int | None) -> list[Labelled]:
    cells = items(entry)
    if len(cells) > 1 and all(map(is_number, cells[1:])) and ":" not in entry.text and "=" not in entry.text:
        return [Labelled(None, cells, entry) if is_number(cells[0]) else Labelled(cells[0], cells[1:], entry)]
    return _rows(entry, dimensions) if ":" in entry.text else _inline_rows(cells, dimensions)


def _holds_points(line: Node) -> bool:
    if "=" in line.outline:
        return True
    cells = items(line)
    has_bracket = any(map(is_bracketed, cells))
    is_header = all(cell.text[:1].isalpha() and not re.search(r"\([-\d.]", cell.text) for cell in cells)
    return (
        (not is_header and any(map(_attached, cells)))
        or (has_bracket and len(cells) > 2)
        or (sum(map(is_bracketed, cells)) > 1)
    )


def _inline_rows(cells: list[Node], dimensions: int | None) -> list[Labelled]:
    rows: list[Labelled] = []
    waiting: Node | None = None
    for cell in cells:
        if not cell.style and "=" in cell.outline and not is_bracketed(label := cell.split("=")[0]):
            is_working = is_number(label) and not label.text.isdigit()
            row = Labelled(None if is_working else label, _cells(cell, dimensions), cell)
        elif attached := _attached(cell):
            row = Labelled(attached[0], listed(attached[1]), cell)
        elif last_value(cell).inside() is not None or is_number(cell):
            row, waiting = Labelled(waiting, _cells(cell, dimensions), cell), None
        elif waiting is None and cell is not cells[-1] and not cell.text[:1].isdigit():
            waiting = cell
            continue
        else:
            raise (waiting or cell).refusal("reading.not-a-point")
        if waiting is not None:
            raise waiting.refusal("reading.not-a-point")
        rows.append(row)
    return rows


def _table_rows(node: Node) -> list[Labelled]:
    grid = without_titles(rows_of(node))
    if not grid:
        return []
    rows = [[part for cell in filled(row) for part in _spread(cell)] for row in grid]
    first, body = rows[0], rows[1:]
    names_first = any(not is_number(row[0]) for row in body)
    has_header = bool(body) and (
        not all(map(is_number, first[1:]))
        or (not is_number(first[0]) and not names_first)
        or (not grid[0][0].text and bool(grid[1][0].text))
    )
    if has_header:
        lacks_corner = len(first) < len(body[0]) and not any(map(is_bracketed, grid[1]))
        has_labels = names_first or lacks_corner or (len(first) > 1 and is_word(first[0].text, "label"))
        if len(first) > 1 and any(map(is_number, first[1:])) and not all(map(is_number, first[1:])):
            # A row of data with one bad cell must not vanish as a header.
            raise next(cell for cell in first[1:] if not is_number(cell)).refusal("reading.not-a-number")
    else:
        body, has_labels = rows, any(not is_number(row[0]) for row in rows)
    if has_labels and all(len(row) == 1 for row in body):
        raise next(row[0] for row in body if not is_number(row[0])).refusal("reading.not-a-number")
    return [
        Labelled(
            row[0] if has_labels else None, row[has_labels:], row[0].holding(" ".join(c.raw for c in row))
        )
        for row in body
    ]


def _spread(cell: Node) -> Row:
    is_point = cell.text[:1] in "([" and cell.text[-1] in ")]" and is_bracketed(cell)
    return listed(cell) if is_point and all(map(is_number, listed(cell))) else [cell]


def read_rows(rows: Sequence[Labelled], dimensions: int | None = None) -> list[Point]:
    """The points of these rows, which must all have the same number of coordinates."""
    points = [point_from(row.cells, row.label or row.whole) for row in rows]
    for number, (row, point) in enumerate(zip(rows, points, strict=True), 1):
        if len(point) != (wanted := dimensions or len(points[0])):
            name = row.label.text if row.label else number
            raise row.whole.refusal("reading.uneven-dimensions", point=name, has=len(point), wanted=wanted)
    return points
