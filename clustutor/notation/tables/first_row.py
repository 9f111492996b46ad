"""Whether the first row of a table of points is a header, or the first point."""

import re

from clustutor.notation.node import Node
from clustutor.notation.tables.grid import Row, counts_up, filled, has_header_rule, is_word_cell, texts
from clustutor.notation.tables.headings import names_labels


def is_header(grid: list[Row], node: Node) -> bool:
    """It is if it has words where the rows below have numbers."""
    if len(grid) < 2:
        return False
    if not grid[0][0].text and grid[1][0].text:
        return True
    first, below = filled(grid[0]), filled(grid[1])
    if node.style == "csv" and texts(first) == [str(len(grid) - 1), str(len(below))] and len(grid) > 4:
        raise first[0].refusal("tables.header-or-point")  # it may be the table's size
    if len(first) == len(below) > 1 and comes_before(first[0].text, below[0].text):
        return False
    if len(first) > len(below):
        return sum(map(is_word_cell, first)) > 1 + sum(map(is_word_cell, below))
    names, numbers = _above_numbers(first, below)
    if not numbers:
        return bool(names) or len(first) > 1
    if len(names) > 1 or _heads_labels(first[0].text, [row[0] for row in grid[1:]]):
        return True
    if len(first) < len(below):
        is_series = counts_up(first) or all(map(_is_year, texts(first)))
        return is_series and all(len(filled(row)) == len(first) + 1 for row in grid[1:])
    return _numbers_are_headings(numbers, first, grid[1:], node)


def _above_numbers(first: Row, below: Row) -> tuple[Row, Row]:
    """The names, and the numbers, that stand above a number. The two rows end in the same column."""
    cells = [cell for cell, under in zip(first, below[-len(first) :], strict=True) if not is_word_cell(under)]
    names = [cell for cell in cells if is_word_cell(cell) and not re.fullmatch(r"[\d.]+\w?", cell.text)]
    return names, [cell for cell in cells if cell not in names]


def _heads_labels(corner: str, column: Row) -> bool:
    """`No` and `I` may be a point's own name, unless the column counts up."""
    return names_labels(corner) and (corner.lower() not in ("no", "i") or counts_up(column))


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


def comes_before(label: str, following: str) -> bool:
    """`A` before `B` or `P1` before `P2` is a point's label, whatever stands beside it."""
    is_next = label[-1] + following[-1] in ("AB", "ab", "12") and label[:-1] == following[:-1]
    return label[0].isalpha() and (is_next or label == following)
