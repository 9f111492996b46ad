"""A table with a row per point: which row is the header, and which column holds the labels."""

from __future__ import annotations

import re

from clustutor.data import MOST_POINTS
from clustutor.notation.lists import listed
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.tables import (
    Row,
    counts_up,
    filled,
    is_name,
    is_tuple,
    rows_of,
    texts,
    without_titles,
)
from clustutor.notation.vocabulary import is_word

_AXES = (["x", "y"], ["x", "y", "z"], ["x1", "x2"], ["x1", "x2", "x3"])


def point_rows(node: Node) -> list[tuple[Node | None, Row]]:
    """Each point's label, if it has one, and its coordinates."""
    grid = without_titles(rows_of(node))
    if not grid:
        return []
    if len(grid) > MOST_POINTS + 1:
        raise node.refusal("reading.too-many-points", count=len(grid) - _has_header(grid), most=MOST_POINTS)
    grid = _turned(grid) if _is_transposed(grid) else grid
    header = grid[0] if _has_header(grid) else None
    body = [[part for cell in row for part in _spread(cell)] for row in _complete(grid, header)]
    if node.style == "csv":
        _refuse_bracketed_negatives(body)
    is_label_and_tuple = len(last := filled(grid[-1])) == 2 and is_tuple(last[1])
    column = 0 if is_label_and_tuple else _label_column(header, body)
    if header and column != -1 and all(len(row) > 1 + (column or 0) and is_name(row[-1]) for row in body):
        raise body[0][-1].refusal("reading.text-column", heading=filled(header)[-1].text)
    if column is None:
        return [(None, row) for row in body]
    if is_word(body[-1][column].text, "total") and len(body) > 1:
        raise body[-1][column].refusal("reading.total-row")
    return [(row[column], row[:-1] if column == -1 else row[column + 1 :]) for row in body]


def _has_header(grid: list[Row]) -> bool:
    """The first row holds a non-number beyond its label, or has an empty corner."""
    if len(grid) < 2:
        return False
    first = [part for cell in filled(grid[0]) for part in _spread(cell)]
    names = [cell for cell in first[1:] if is_name(cell)]
    if not grid[0][0].text and grid[1][0].text:
        return True
    if len(first) == len(filled(grid[1])) > 1 and _comes_before(first[0].text, filled(grid[1])[0].text):
        return False
    if names and len(names) == len(first) - 1:
        # Unless the labels stand last, as in `3 A`.
        return is_name(first[0]) or len(names) > 1
    if _names_labels(first):
        return not _is_row_of_points(first, grid[1:])
    if names:
        # A row of data with one bad cell must not vanish as a header.
        return len(names) > 1 and len(first) != len(filled(grid[1]))
    if len(first) == 1:
        return is_name(first[0])
    # NumPy and pandas number the columns.
    return counts_up(first) and all(len(filled(row)) == len(first) + 1 for row in grid[1:])


def _comes_before(label: str, following: str) -> bool:
    """`A` before `B` or `P1` before `P2` is a point's label, whatever stands beside it."""
    return label == following or (
        label[-1] + following[-1] in ("AB", "ab", "12") and label[:-1] == following[:-1]
    )


def _is_row_of_points(first: Row, body: list[Row]) -> bool:
    """`no 0 1` is a point, though `no` can head a column of labels; `name 2019 2020` is a header."""
    is_like_the_rest = all(map(is_number, first[1:])) and len(first) == len(filled(body[0])) > 1
    is_heading = first[0].text.lower() in ("id", "name", "label", "point", "sample")
    return is_like_the_rest and not is_heading and not counts_up([row[0] for row in body])


def _names_labels(header: Row) -> bool:
    """Whether its first words say that the column holds labels: `id`, `Data point`, `Customer ID`."""
    words = re.split(r"[\s_]+", header[0].text)
    return len(header) > 1 and (
        any(is_word(word, "label") for word in (header[0].text, words[-1]) if word)
        or (len(words) == 1 and is_word(header[0].text + header[1].text, "label"))
        or re.search(r"[a-z]I[Dd]$|[编序学]号$", header[0].text) is not None
    )


def _complete(grid: list[Row], header: Row | None) -> list[Row]:
    """The rows of points. In rows of one length an empty cell is a missing value, else mere spacing."""
    rows = grid[header is not None :]
    if len(set(map(len, rows))) == 1:
        aligned = grid if len(grid[0]) == len(rows[0]) else rows
        used = [any(cell.text for cell in column) for column in zip(*aligned, strict=True)]
        for row in rows:
            if len(filled(row)) < sum(used):
                raise row[0].holding(", ".join(texts(row))).refusal("reading.empty-cell")
    return [filled(row) for row in rows]


def _refuse_bracketed_negatives(body: list[Row]) -> None:
    for cell in (cell for row in body for cell in row):
        if cell.text[0] == "(" and re.fullmatch(r"\([\d.]+\)", cell.text):
            raise cell.refusal("reading.bracketed-cell", digits=cell.text[1:-1])


def _spread(cell: Node) -> Row:
    return listed(cell) if is_tuple(cell) else [cell]


def _label_column(header: Row | None, body: list[Row]) -> int | None:
    """0 or −1; or 1, after a column of row numbers."""
    first, last = [row[0] for row in body], [row[-1] for row in body]
    if all(len(row) == 1 for row in body):
        return None
    if counts_up(first) and all(len(row) > 2 and is_name(row[1]) for row in body):
        return 1
    if any(map(is_name, first)):
        return None if _has_typing_slip(header, first, len(body[0])) else 0
    if all(map(is_name, last)) and len(set(texts(last)) - set(texts(header or []))) == len(last) > 1:
        return -1
    return 0 if header and _heads_labels(header, first, len(body[0])) else None


def _has_typing_slip(header: Row | None, column: Row, width: int) -> bool:
    """Whether a word among numbers is a bad coordinate, as `1O` is, and does not make them all labels."""
    names = [cell for cell in column if is_name(cell)]
    if 2 * len(names) > len(column) or (header and _names_labels(filled(header))):
        return False
    is_axis = header is not None and len(header) == width and _is_axes(header)
    return (
        is_axis
        or any(not cell.text.isalnum() for cell in column if cell not in names)
        or all(name.text[0].isdigit() for name in names)
    )


def _heads_labels(header: Row, column: Row, width: int) -> bool:
    """Whether a first column of numbers holds labels."""
    words = filled(header)
    if not header[0].text or _names_labels(words):
        return True
    if len(words) == 1 and width == 2:
        raise words[0].refusal("reading.one-heading")
    if len(words) == width - 1:
        return True
    stands_before_axes = _is_axes(words[1:]) and not re.fullmatch(r"[a-z]\d?", words[0].text.lower())
    is_attribute = len(words[0].text) == 1 or words[0].text[-1].isdigit()
    if counts_up(column) and len(column) > 3 and not (stands_before_axes or is_attribute):
        raise words[0].refusal("reading.numbers-or-coordinate", heading=words[0].text)
    return stands_before_axes and counts_up(column)


def _is_axes(cells: Row) -> bool:
    return [text.lower().replace("_", "") for text in texts(cells)] in _AXES


def _is_transposed(grid: list[Row]) -> bool:
    """Rows x and y, or one row, under the names of points. Where those may be attributes, it is refused."""
    header, body = filled(grid[0]), [filled(row) for row in grid[1:]]
    count = len(_values(body[0])) if body else 0
    if count < 3 or len(header) not in (count, count + 1) or any(len(_values(row)) != count for row in body):
        return False
    if len(body) > 1 and not _is_axes([row[0] for row in body]):
        return False
    names, has_corner = header[-count:], len(header) > count
    are_letters = texts(names) == list("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:count])
    is_sure = (has_corner and is_word(header[0].text, "points")) or names[0].text.lower() == "p1"
    if len(body) == 1:
        return are_letters or names[0].text.lower() == "p1"
    if are_letters and not is_sure:
        raise header[0].refusal("reading.transposed", first=body[0][0].text, second=body[1][0].text)
    return is_sure


def _values(row: Row) -> Row:
    return row[1:] if is_name(row[0]) else row


def _turned(grid: list[Row]) -> list[Row]:
    body = [_values(filled(row)) for row in grid[1:]]
    names = filled(grid[0])[-len(body[0]) :]
    header = [names[0].holding(""), *(filled(row)[0] for row in grid[1:])]
    return [header, *map(list, zip(names, *body, strict=True))]
