"""Telling a matrix's header and row labels from its values."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from clustutor.exact import Num
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_number
from clustutor.notation.tables.grid import Row, counts_up, filled, is_gap, is_name, texts
from clustutor.notation.vocabulary import is_word

_PAIR_KINDS = ("distances", "similarities", "adjacency")


class Grid(NamedTuple):
    """The rows' cells, with the names that were written beside and above them."""

    rows: list[Row]
    row_names: list[Node] | None = None
    header: list[Node] | None = None


def trimmed(row: Row) -> Row:
    """Without the empty cells at either end."""
    used = [column for column, cell in enumerate(row) if cell.text]
    return row[used[0] : used[-1] + 1] if used else []


def slope(rows: Sequence[Row]) -> int | None:
    """How much longer each row is than the last: 1 in a lower triangle, −1 in an upper, else 0 or None."""
    steps = {len(below) - len(above) for above, below in pairwise(map(filled, rows))} or {0}
    return steps.pop() if steps in ({1}, {0}, {-1}) else None


def is_noise(value: Num, other: Num | int) -> bool:
    """Whether two values differ by no more than a computer's rounding, as 0.3 and 0.30000000000000004 do."""
    is_short = value.is_integer or abs(float(value)) > 1e9
    return value == other or math.isclose(
        float(value), float(other), rel_tol=0 if is_short else 1e-13, abs_tol=1e-14
    )


def whole_square(rows: list[Row]) -> Grid | None:
    """A symmetric table with a zero diagonal, whatever names stand above and beside it."""
    for top, left in ((0, 0), (1, 0), (0, 1), (1, 1), (1, 2)):
        first_row, body = rows[0] if top and rows else [], rows[top:]
        values = [row[left:] for row in body]
        # Of two columns beside it, the first can only be an index.
        if not _is_distance_matrix(values) or (left == 2 and not counts_up([row[0] for row in body])):
            continue
        header = first_row[-len(values) :] if len(first_row) >= len(values) else []
        names = [row[left - 1] for row in body] if left else []
        if _are_names(first_row, header, names):
            is_reordered = set(texts(header)) == set(texts(names)) and texts(header) != texts(names)
            return None if is_reordered else Grid(values, _better_names(header, names) or None)
    return None


def _is_distance_matrix(values: list[Row]) -> bool:
    if len(values) < 2 or not all(len(row) == len(values) for row in values):
        return False
    if not all(is_number(cell) for row in values for cell in row) or not has_diagonal(values, ""):
        return False
    pairs = ((cell, values[j][i]) for i, row in enumerate(values) for j, cell in enumerate(row[:i]))
    return all(a.text == b.text or is_noise(read_number(a), read_number(b)) for a, b in pairs)


def _better_names(header: Row, names: Row) -> Row:
    """Those beside the rows, unless they only count them, and the header is no program's `V1 V2…`."""
    if not header or not names:
        return names or header
    is_default = re.fullmatch(r"[VX.]?[01]|x", header[0].text)
    return header if counts_up(names) and not is_default else names


def _are_names(first_row: Row, header: Row, names: Row) -> bool:
    """Numbers beside a square are labels only if they count its rows, or stand both above and beside it."""
    if header and texts(header) == texts(names):
        return True
    has_corner = len(first_row) > len(header) and bool(first_row[0].text)
    is_numbered = counts_up(header) and (len(header) > 2 or (bool(names) and not has_corner))
    is_header = all(map(is_name, filled(header or first_row))) or is_numbered
    return is_header and (all(map(is_name, names)) or counts_up(names) or all(map(is_name, header or names)))


def has_diagonal(rows: Sequence[Row], kind: str) -> bool:
    """Whether the rows hold a diagonal of 0s or dashes. Among similarities it may be 1 or 100."""
    step, rows = slope(rows), [trimmed(row) for row in rows]
    columns = [len(row) - 1 if step == 1 else 0 if step == -1 else i for i, row in enumerate(rows)]
    if not all(0 <= column < len(row) for column, row in zip(columns, rows, strict=True)):
        return False
    cells = [row[column] for column, row in zip(columns, rows, strict=True) if not is_gap(row[column])]
    usual = (0, 1, 100) if kind == "similarities" else (0,)
    return all(map(is_number, cells)) and any(all(is_noise(read_number(c), v) for c in cells) for v in usual)


def named_grid(rows: list[Row], kind: str = "") -> Grid:
    """`kind` is the key that the matrix stands under. Only a matrix of pairs has a diagonal to go by."""
    rows = [row for row in rows if filled(row)]
    if kind in _PAIR_KINDS and (square := whole_square(rows)) is not None:
        return square
    if len(rows) > 1 and _is_header(rows[0], rows[1:], kind):
        header, body = filled(rows[0]), rows[1:]
        if not _has_labels_under(rows[0], body):
            return Grid(body, None, header)
        names, values = [row[0] for row in body], [row[1:] for row in body]
        return Grid(values, names, _column_names(header, names, values, kind))
    if _has_labels(rows, kind):
        return Grid([row[1:] for row in rows], [row[0] for row in rows])
    return Grid(rows)


def _is_header(first: Row, body: list[Row], kind: str) -> bool:
    """It holds a non-number, has an empty corner or repeats the first column."""
    if any(map(is_name, first[1:])):
        return not _is_mistyped_row(first, body)
    if not first[0].text:
        return all(row[0].text for row in body)
    if is_name(first[0]) and len(filled(first)) == 1:
        # The one column of two points, or a title; but not the bare first row of a lower triangle.
        return len(body) == 1 or slope([first, *body]) != 1
    if is_name(first[0]):
        numbers = filled(first[1:])
        are_classes = kind == "contingency" and _is_corner(first[0]) and counts_up(numbers)
        return are_classes or _repeats_column(numbers, body, kind)
    if all(is_name(row[0]) for row in body) and len(first) == max(map(len, body)) - 1 and counts_up(first):
        return True
    return _repeats_column(first, body, kind) or _numbers_the_columns(first, body, kind)


def _is_mistyped_row(first: Row, body: list[Row]) -> bool:
    """`A 0 3 x 10` has one bad cell, and must not vanish as a header."""
    starts_at_diagonal = not {"0", "-"}.isdisjoint(texts(first[:2]))
    return starts_at_diagonal and sum(map(is_name, first[1:])) == 1 and body[0][0].text != "0"


def _is_corner(cell: Node) -> bool:
    return any(is_word(cell.text, word) for word in ("label", "cluster", "clusters", "classes"))


def _repeats_column(first: Row, body: list[Row], kind: str) -> bool:
    """Numbers as labels. A triangle without its diagonal repeats all but one of them."""
    header, starts = texts(filled(first)), [row[0].text for row in body]
    if len(set(header)) < len(header) or len(set(starts)) < len(starts):
        return False
    step, widest = slope(body), max(len(filled(row)) for row in body) - 1
    if kind not in _PAIR_KINDS:
        return header == starts and widest == len(header) > 1
    if header == starts:
        return len(starts) > 1
    if step == 1 and widest == len(body):
        return header[1:] in (starts, starts[:-1])
    if step == -1 and widest == len(body):
        return header[:-1] in (starts, starts[1:])
    return step == 0 and widest == len(header) > 1 and set(starts) <= set(header)


def _numbers_the_columns(first: Row, body: list[Row], kind: str) -> bool:
    """`1 2 3` above a whole matrix of three rows."""
    return (
        kind in _PAIR_KINDS and len(first) == len(body) > 1 and counts_up(first) and has_diagonal(body, kind)
    )


def _has_labels(rows: list[Row], kind: str) -> bool:
    """Words, or the numbers 1, 2, 3… where the rows are one cell too long without them."""
    starts = [row[0] for row in rows]
    if any(map(is_name, starts)):
        return True
    is_too_wide = max(map(len, map(filled, rows)), default=0) == len(rows) + 1 > 2
    is_numbered = kind in _PAIR_KINDS and is_too_wide and starts[0].text == "1" and counts_up(starts)
    return is_numbered and has_diagonal([row[1:] for row in rows], kind)


def _has_labels_under(first: Row, body: list[Row]) -> bool:
    starts = [row[0] for row in body]
    if not first[0].text or any(map(is_name, starts)) or (_is_corner(first[0]) and counts_up(starts)):
        return all(cell.text for cell in starts)
    is_wider = max(map(len, map(filled, body))) > len(filled(first))
    return is_wider or any(_repeats_column(header, body, "distances") for header in (first, first[1:]))


def _column_names(header: Row, names: Row, rows: list[Row], kind: str) -> Row | None:
    """The header without the words in its corner. None if it is only a title."""
    widest, row_names = max(map(len, rows)), set(texts(names))
    if kind not in _PAIR_KINDS:
        return header[-widest:] if len(header) >= widest else None
    by_lower_case = {name.text.lower(): name for name in names}
    if row_names.isdisjoint(texts(header)):
        header = [by_lower_case.get(cell.text.lower(), cell) for cell in header]
    if row_names.isdisjoint(texts(header)) and len(rows) == widest > 1 and has_diagonal(rows, kind):
        return None
    is_lower = slope(rows) == 1 or widest == 1
    if is_lower and header[-1].text == names[-1].text and not has_diagonal(rows, kind):
        # The last point may be named above a column that holds nothing.
        widest = max(widest, len(trimmed(rows[-1])) + 1)
    # The corner may hold a `D` for distance, though a point is called D too.
    if len(header) > widest and header[0].text == names[-1].text and slope(rows) == 1:
        header = header[1:]
    while len(header) > widest and (header[0].text not in row_names or header[0].text in texts(header[1:])):
        header = header[1:]
    return header
