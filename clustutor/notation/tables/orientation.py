"""Whether a table's points stand in its rows, as is usual, or in its columns."""

import re
from typing import NamedTuple

from clustutor.data import MOST_DIMENSIONS
from clustutor.notation.numbers import is_number
from clustutor.notation.tables.first_row import comes_before
from clustutor.notation.tables.grid import Row, filled, is_word_cell, texts
from clustutor.notation.tables.headings import are_axes, names_labels
from clustutor.notation.tables.layout import Layout
from clustutor.notation.vocabulary import read_word


class Block(NamedTuple):
    """A rectangle of numbers, with the texts around it."""

    width: int
    headings: list[str]  # above the numbers; empty without a header
    starts: list[str]  # each row's first cell
    has_row_names: bool
    has_corner: bool  # such as `Point`, before the headings

    @property
    def headings_are_points(self) -> bool:
        return self.headings[:3] in (["A", "B", "C"], ["P1", "P2", "P3"], ["p1", "p2", "p3"])


def lies_in_columns(grid: list[Row], layout: Layout) -> bool:
    if layout.points_in is not None:
        return read_word(layout.points_in, ("rows", "columns")) == "columns"
    if layout.stated or (block := _wide_block(grid)) is None:
        return False
    height = len(block.starts)
    if height == 1:
        is_list = block.has_corner or not block.headings
        needs_more = not layout.two_points_suffice and block.width != layout.dimensions
        return block.headings_are_points or (is_list and needs_more)
    if layout.dimensions in (block.width, height) and block.width != height:
        return layout.dimensions == height
    if block.starts == ["x", "y"] and _is_two_long_rows(block, layout):
        return True
    if are_axes(block.starts) and (
        block.has_corner or (block.headings_are_points and block.headings[0] != "A")
    ):
        return not re.fullmatch(r"[fxav]1", block.headings[0])
    if _reads_both_ways(block, layout):
        raise filled(grid[0])[0].refusal("tables.rows-or-columns", rows=height, columns=block.width)
    return False


def _wide_block(grid: list[Row]) -> Block | None:
    """None unless its columns could be three or more points."""
    if len(grid) > MOST_DIMENSIONS + 1:
        return None
    top, last = filled(grid[0]), filled(grid[-1])
    has_row_names = is_word_cell(last[0])
    width = len(last) - has_row_names
    is_headed = len(grid) > 1 and (is_word_cell(top[-1]) or names_labels(top[0].text) or len(top) < len(last))
    body = [filled(row) for row in (grid[1:] if is_headed else grid)]
    if width < 3 or not all(len(row) == len(last) and all(map(is_number, row[-width:])) for row in body):
        return None
    headings = texts(top[-width:]) if is_headed else []
    has_corner = is_headed and len(top) > width and names_labels(top[0].text)
    return Block(width, headings, [row[0].text for row in body], has_row_names, has_corner)


def _is_two_long_rows(block: Block, layout: Layout) -> bool:
    """As rows, they would be too few points for the method."""
    return len(block.starts) == 2 and block.width > 3 and not block.headings and not layout.two_points_suffice


def _reads_both_ways(block: Block, layout: Layout) -> bool:
    # Rows `x` and `y` may be two points of those names, as they are under `f1 f2 f3`.
    headings_are_features = block.headings[:1] in (["f1"], ["x1"])
    if (
        are_axes(block.starts)
        and not headings_are_features
        and (block.headings or not layout.two_points_suffice)
    ):
        return True
    if comes_before(*block.starts[:2]):
        return False
    headings_run_on = (
        block.headings_are_points
        or block.headings[:2] in (["S1", "S2"], ["O1", "O2"])
        or (block.has_corner and block.headings[:2] == ["1", "2"])
    )
    is_wider_than_high = block.width > len(block.starts)
    return _is_two_long_rows(block, layout) or (
        headings_run_on and is_wider_than_high and block.has_row_names
    )
