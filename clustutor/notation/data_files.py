"""What a data file holds, where no key says so."""

from __future__ import annotations

from clustutor.data import MOST_POINTS
from clustutor.notation.edges import is_edge_header
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.tables.grid import filled, rows_of, texts
from clustutor.notation.tables.headers import Grid, has_diagonal, named_grid, slope, whole_square
from clustutor.notation.tables.margins import without_titles


def kind_of_table(node: Node) -> str:
    """A matrix is symmetric about a zero diagonal, is a triangle, or has its row labels as its header."""
    rows = without_titles(rows_of(node))[: MOST_POINTS + 2]
    if rows and is_edge_header(filled(rows[0])):
        return "edges"
    if whole_square(rows) is not None:
        return "distances"
    grid = named_grid(rows, "distances")
    if not _is_matrix(grid):
        return "points"
    has_ones = has_diagonal(grid.rows, "similarities") and not has_diagonal(grid.rows, "distances")
    is_whole = texts(grid.header or []) == texts(grid.row_names or []) and all(map(filled, grid.rows))
    return "similarities" if has_ones and is_whole else "distances"


def _is_matrix(grid: Grid) -> bool:
    header, names = texts(grid.header or []), texts(grid.row_names or [])
    is_triangle = slope(grid.rows) in (1, -1) and len(grid.rows) > 1
    if not header or not names:
        if all(len(row) == len(grid.rows) > 2 and row[i].text == "-" for i, row in enumerate(grid.rows)):
            return True
        return is_triangle and len(grid.rows) > 2 and min(len(filled(row)) for row in grid.rows) == 1
    if len(set(names) - set(header)) > is_triangle:
        return False  # a triangle without its diagonal names one point in the rows only
    # pandas numbers both the rows and the columns of any table.
    is_numbered = all(map(is_number, grid.row_names or []))
    return is_triangle or not is_numbered or has_diagonal(grid.rows, "distances") or _has_ones(grid)


def _has_ones(grid: Grid) -> bool:
    return len(grid.rows) == len(grid.rows[0]) and has_diagonal(grid.rows, "similarities")
