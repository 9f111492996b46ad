"""A problem's data, from whichever key gave it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from clustutor.data import MOST_POINTS, Cluster, Contingency, Data, Label, Pair, default_labels, make_labels
from clustutor.exact import ZERO, Num
from clustutor.notation.clusters import members_written
from clustutor.notation.edges import edge_cells, is_edge_header
from clustutor.notation.headers import Grid, has_diagonal, named_grid, slope
from clustutor.notation.lists import listed
from clustutor.notation.matrices import Cell, grid_of, matrix_cells, refuse_ragged, refuse_repeats
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_count, read_number
from clustutor.notation.points import Labelled, coordinates_of, labelled_rows, read_rows
from clustutor.notation.tables import Row, filled, rows_of, texts, without_titles
from clustutor.notation.vocabulary import is_word

DATA_KEYS = ("points", "distances", "similarities", "edges", "adjacency", "contingency")


def read_data(kind: str, node: Node, labels: Node | None) -> Data:
    if node.is_blank:
        raise node.refusal("reading.no-data", key=kind)
    names = _read_labels(labels)
    if kind == "points":
        return _points(labelled_rows(node), names, node)
    if kind == "contingency":
        return Data(kind, contingency=_contingency(node))
    found, cells = edge_cells(node) if kind == "edges" else matrix_cells(node, names, kind=kind)
    return _pairs(kind, _ordered(found, names, node), cells)


def _read_labels(node: Node | None) -> list[str] | None:
    if node is None:
        return None
    written = listed(node)
    node.limit_points(len(written))
    refuse_repeats(written)
    return texts(written)


def kind_of_table(node: Node) -> str:
    """A data file is a matrix when its header matches its row labels, and holds points otherwise."""
    rows = without_titles(rows_of(node))
    if rows and is_edge_header(filled(rows[0])):
        return "edges"
    grid = named_grid(rows[: MOST_POINTS + 2], "distances")
    if not _is_matrix(grid):
        return "points"
    has_ones = has_diagonal(grid.rows, "similarities") and not has_diagonal(grid.rows, "distances")
    is_whole = texts(grid.header or []) == texts(grid.row_names or []) and all(map(filled, grid.rows))
    return "similarities" if has_ones and is_whole else "distances"


def _is_matrix(grid: Grid) -> bool:
    header, names = texts(grid.header or []), texts(grid.row_names or [])
    if not header or not names:
        return False
    # A triangle without its diagonal names one point in the header only, and one in the rows only.
    return len(set(names) - set(header)) <= (slope(grid.rows) in (1, -1) and len(names) > 1)


def data_from_clusters(node: Node, labels: Node | None, as_coordinates: bool) -> Data:
    """The points that `clusters` names, in a problem that gives no other data."""
    members, names = list(members_written(node)), _read_labels(labels)
    node.limit_points(len(members))
    named = [member for member in members if member is not None]
    if not named:
        return Data(labels=make_labels(names) if names else default_labels(len(members)))
    if as_coordinates and all(cells and all(map(is_number, cells)) for cells in map(coordinates_of, named)):
        return _points([row for member in named for row in _member_rows(member)], names, node)
    return Data(labels=make_labels(names or dict.fromkeys(texts(named))))


def _member_rows(member: Node) -> list[Labelled]:
    return [Labelled(None, coordinates_of(member), member)] if member.inside() else labelled_rows(member)


def _ordered(found: Sequence[str], names: Sequence[str] | None, node: Node) -> Cluster:
    node.limit_points(len(found))
    for name in found:
        if names and name not in names:
            raise node.refusal("reading.not-in-labels", label=name)
    return make_labels(names or found)


def _points(rows: list[Labelled], names: list[str] | None, node: Node) -> Data:
    if not rows:
        raise node.refusal("reading.no-data", key="points")
    written = [row.label for row in rows if row.label is not None]
    if written and len(written) < len(rows):
        raise next(row.whole for row in rows if row.label is None).refusal("reading.some-labelled")
    refuse_repeats(written)
    points = read_rows(rows)
    if names is not None and len(names) != len(rows):
        raise node.refusal("reading.label-count", labels=len(names), points=len(rows))
    found = [label.text for label in written] or names
    if found is None:
        labels = default_labels(len(points), points)
        return Data("points", labels, dict(zip(labels, points, strict=True)))
    labels, by_name = _ordered(found, names, node), dict(zip(found, points, strict=True))
    return Data("points", labels, {label: by_name[label] for label in labels})


def _pairs(kind: str, labels: Cluster, cells: list[Cell]) -> Data:
    by_name: dict[str, Label] = {label: label for label in labels}
    pairs: dict[Pair, Num] = {}
    values: dict[str, Num] = {}  # a full matrix writes each value twice
    for row, column, cell in cells:
        if cell.text not in values:
            values[cell.text] = read_number(cell)
        a, b, value = by_name[row], by_name[column], values[cell.text]
        if a == b:
            if value and kind != "similarities":
                raise cell.refusal(
                    "reading.diagonal" if kind == "distances" else "reading.self-loop", point=a
                )
        elif value.sign < 0 and kind != "similarities":
            raise cell.refusal("reading.negative-pair", a=a, b=b)
        elif (earlier := pairs.get((a, b), value)) is not value and earlier != value:
            raise cell.refusal("reading.asymmetric", a=a, b=b, this=value, other=earlier)
        else:
            pairs[a, b] = pairs[b, a] = value
    if kind == "edges":
        for a, b in combinations(labels, 2):
            pairs[a, b] = pairs[b, a] = pairs.get((a, b), ZERO)
    return Data(kind, labels, pairs=pairs)


def _contingency(node: Node) -> Contingency:
    grid = grid_of(node, "contingency")
    refuse_ragged(grid.rows, node)
    if max(len(grid.rows), len(grid.rows[0])) > MOST_POINTS + 1:
        raise node.refusal("reading.too-many-items", most=MOST_POINTS)
    counts = [tuple(map(_count, row)) for row in grid.rows]
    clusters, counts = _without_total(grid.row_names, counts)
    classes, columns = _without_total(grid.header, list(zip(*counts, strict=True)))
    return Contingency(clusters, classes, tuple(zip(*columns, strict=True)))


def _count(cell: Node) -> int:
    count = read_count(cell)
    if count < 0:
        raise cell.refusal("reading.negative-count")
    return count


def _without_total(
    names: Row | None, rows: list[tuple[int, ...]]
) -> tuple[tuple[str, ...], list[tuple[int, ...]]]:
    """The rows' names and counts. A last row of totals is checked and left out."""
    if not names or len(names) < len(rows):
        return tuple(str(i + 1) for i in range(len(rows))), rows
    if len(rows) > 1 and is_word(names[-1].text, "total"):
        if rows[-1] != tuple(map(sum, zip(*rows[:-1], strict=True))):
            raise names[-1].refusal("reading.wrong-total")
        names, rows = names[:-1], rows[:-1]
    return tuple(texts(names[-len(rows) :])), rows
