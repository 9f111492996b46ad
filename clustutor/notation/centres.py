"""Places in the points' space, each by a point's label or by its coordinates."""

from __future__ import annotations

import re

from clustutor.data import MOST_POINTS, Point
from clustutor.notation.labelled import Labelled, rows_or_decimals
from clustutor.notation.lists import listed
from clustutor.notation.named import by_name, in_named_order
from clustutor.notation.names import Names
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, last_value
from clustutor.notation.points import labelled_rows, places_in, read_rows
from clustutor.notation.tables import is_table
from clustutor.notation.vocabulary import is_word
from clustutor.words import Refusal


def read_centres(node: Node, names: Names) -> tuple[Point, ...]:
    cells = _cells(node)
    if len(cells) <= 2 * MOST_POINTS and _names_points(node, cells, names):
        return tuple(centre for cell in cells for centre in _centres_in(cell, names))
    if names.data.dimensions == 2 and re.fullmatch(r"-?\d+,\d+(?: *; *-?\d+,\d+)+", node.text):
        raise rows_or_decimals(node, node.split(";"))
    rows = places_in(node, names.data.dimensions)
    if _have_own_names(rows, names):
        rows = in_named_order([(row.label, row) for row in rows])
    return tuple(read_rows(rows, names.data.dimensions))


def _have_own_names(rows: list[Labelled], names: Names) -> bool:
    """`μ2 = 5, μ1 = 1` tells their order. `A4(5, 8), A1(2, 10)` only tells which points they are."""
    return not any(row.label and names.labelled(row.label.text) for row in rows)


def _cells(node: Node) -> list[Node]:
    """The items that may be labels. Of `c1: A`, that is the value."""
    if is_table(node):
        return []
    if ":" not in node.text:
        cells = listed(node)
        return by_name(cells) if all(map(_is_bare_name, cells)) else cells
    pairs = mapping(node, loose=True) or []
    are_names = all(len(listed(value)) == 1 and _is_bare_name(value) for _, value in pairs)
    return in_named_order(pairs) if are_names else []


def _is_bare_name(cell: Node) -> bool:
    """`A`, `AD` or `c1=A`, but no coordinates."""
    value = last_value(cell)
    return not is_number(value) and not value.text.endswith((")", "]"))


def _names_points(node: Node, cells: list[Node], names: Names) -> bool:
    """Whether labels stand for centres here, and do not merely precede their coordinates."""
    if not cells or any(cell.text[:1] == "{" for cell in cells):
        return False
    if all(map(is_number, cells)) and names.data.dimensions > 1:
        # `(1, 4)` is a place even where 1 and 4 are labels, and so is each row of a table.
        is_place = node.inside("(") and len(cells) == names.data.dimensions
        is_table = "\n" in node.text and not dashed(node) and len(cells) > node.text.count("\n") + 1
        return not is_place and not is_table and all(names.labelled(cell.text) for cell in cells)
    words = [cell for cell in cells if _is_bare_name(cell)]
    return len(words) == len(cells) or (
        any(names.labelled(cell.text) for cell in cells) and not _are_labelled_places(node, names)
    )


def _are_labelled_places(node: Node, names: Names) -> bool:
    """`A (0, 1), D (8, 3)` is two centres. `A, (8, 3)` is two as well."""
    try:
        rows = labelled_rows(node, names.data.dimensions)
        places = read_rows(rows, names.data.dimensions)
    except Refusal:
        return False
    labels = [names.labelled(row.label.text) if row.label else None for row in rows]
    named = [(label, place) for label, place in zip(labels, places, strict=True) if label]
    return all(row.label for row in rows) and all(names.data.points[label] == place for label, place in named)


def _centres_in(cell: Node, names: Names) -> list[Point]:
    if names.labelled(cell.text) or _is_bare_name(cell):
        is_and = is_word(cell.text, "and") and not names.labelled(cell.text)
        return [] if is_and else [names.data.points[label] for label in names.sequence(cell)]
    return read_rows(labelled_rows(cell, names.data.dimensions), names.data.dimensions)
