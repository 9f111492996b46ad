"""What stands around a table's rows: titles, footnotes, a second line of headings and empty columns."""

from __future__ import annotations

import re

from clustutor.notation.node import Node
from clustutor.notation.tables.grid import Row, filled, is_gap, is_name, is_word_cell, texts

MOST_TITLE_LINES = 10


def without_titles(rows: list[Row]) -> list[Row]:
    """Drops the lines of prose above and below a table, and the empty columns beside it."""
    rows = _with_one_header(rows)
    for _ in range(MOST_TITLE_LINES):
        is_title = len(rows) > 2 and _is_title(filled(rows[0]), filled(rows[1]), rows[-1])
        if is_title and not _is_lone_heading(rows[0], rows[1]):
            rows = rows[1:]
        if len(rows) > 2 and _is_footnote(filled(rows[-1])):
            rows = rows[:-1]
    if len({len(row) for row in rows}) > 1:
        margin = min(next(column for column, cell in enumerate(row) if cell.text) for row in rows)
        return [row[margin:] for row in rows]
    used = {column for row in rows for column, cell in enumerate(row) if cell.text}
    return [[cell for column, cell in enumerate(row) if column in used] for row in rows]


def _with_one_header(grid: list[Row]) -> list[Row]:
    """pandas gives the index's name a line of its own, and a spreadsheet may have a line of units."""
    for at, (upper, lower, row) in enumerate(zip(grid[:4], grid[1:], grid[2:], strict=False)):
        headings = upper if len(upper) == len(row) else [upper[0].holding(""), *upper]
        if len(headings) != len(row) or len(row) < 2 or not all(cell.text for cell in headings[1:]):
            continue
        if not headings[0].text and filled(lower) == lower[:1] and _is_index_name(lower[0], upper, row):
            return [*grid[:at], headings, *grid[at + 2 :]]
        units = [cell for cell in lower if not is_gap(cell)]
        is_units = not lower[0].text or (
            units and all(re.fullmatch(r"[(\[].*[)\]]", cell.text) for cell in units)
        )
        if is_units and len(lower) == len(row) and all(map(is_word_cell, filled(upper) + units)):
            return [*grid[: at + 1], *grid[at + 2 :]]
    return grid


def _is_index_name(cell: Node, header: Row, below: Row) -> bool:
    """The bare first row of a triangle looks the same, but names a column."""
    return is_word_cell(cell) and cell.text not in texts(header) and filled(below) == below


def _is_lone_heading(row: Row, below: Row) -> bool:
    """`sepal length` above the second of two columns."""
    used = [[at for at, cell in enumerate(each) if cell.text] for each in (row, below)]
    return len(used[1]) == 2 and used[0] == used[1][1:] and not is_name(below[used[0][0]])


def _is_title(cells: Row, below: Row, last: Row) -> bool:
    if not is_name(cells[0]):
        return False
    if len(cells) == 1 and re.search(r"[ :]", cells[0].text) and len(filled(last)) > 1:
        return len(below) > 1 or is_name(below[0])
    if all(map(is_name, below)):
        return _is_above_header(cells, below)
    # One word above wide rows is a title, unless it is the bare first row of a triangle.
    return len(cells) == 1 and len(below) > 2


def _is_above_header(cells: Row, below: Row) -> bool:
    """The row below has no numbers. It is a header or more prose, unless it is a row without values."""
    if len(below) == 1:
        return below[0].text not in texts(cells[:2])
    return not any(cell.text.lower() in ("na", "n/a", "?") for cell in below[1:])


def _is_footnote(cells: Row) -> bool:
    return (
        len(cells) == 1
        and is_name(cells[0])
        and re.search(r":\s*\D|(?:\S+ ){3}", cells[0].text[:100]) is not None
    )
