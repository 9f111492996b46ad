"""A problem's data, from whichever key gave it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from clustutor.data import (
    MOST_POINTS,
    Cluster,
    Contingency,
    Data,
    Label,
    Pair,
    Reading,
    default_labels,
    make_labels,
)
from clustutor.exact import ZERO, Num
from clustutor.notation.clusters import members_written
from clustutor.notation.coordinates import coordinates_of
from clustutor.notation.edges import edge_cells
from clustutor.notation.labelled import Labelled
from clustutor.notation.lists import listed
from clustutor.notation.matrices import Cell, grid_of, matrix_cells, refuse_ragged, refuse_repeats
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_count, read_number
from clustutor.notation.points import as_labelled, is_point_table, labelled_rows, read_rows
from clustutor.notation.programs import spelt_range
from clustutor.notation.tables import Row, rows_of, texts
from clustutor.notation.tables.grid import refuse_date_or_range
from clustutor.notation.tables.headers import is_noise
from clustutor.notation.tables.headings import are_axes
from clustutor.notation.tables.layout import Layout
from clustutor.notation.tables.points import read_table
from clustutor.notation.vocabulary import is_word

DATA_KEYS = ("points", "distances", "similarities", "edges", "adjacency", "contingency")


def read_data(kind: str, node: Node, labels: Node | None, layout: Layout) -> Data:
    if node.is_blank:
        raise node.refusal("reading.no-data", key=kind)
    names = _read_labels(labels)
    if kind == "points":
        return _read_points(node, names, layout)
    for key, setting in layout.stated.items():
        if key in ("columns", "class_column") or kind == "contingency":
            raise setting.refusal("tables.only-for-points", key=key, kind=kind)
    if kind == "contingency":
        return Data(kind, contingency=_contingency(node))
    if kind == "distances" and layout.is_kind_guessed and layout.is_graph_method:
        raise node.refusal("tables.distances-or-graph")
    found, cells = edge_cells(node) if kind == "edges" else matrix_cells(node, names, kind=kind)
    data = _pairs(kind, _ordered(found, names, node), cells)
    return data._replace(reading=Reading()) if node.style == "csv" else data


def _names_all_points(row: Labelled, dimensions: int | None) -> bool:
    """`X = [2 4 10 12]` is four points on a line, unless the space is known to be wider."""
    if row.label is None or len(row.cells) < 2 or (dimensions or 1) > 1:
        return False
    return dimensions == 1 or (row.label.text.lower() in ("x", "d", "data") and len(row.cells) > 2)


def _read_points(node: Node, names: list[str] | None, layout: Layout) -> Data:
    node = spelt_range(node)
    if is_point_table(node):
        grid = rows_of(node)
    else:
        rows = labelled_rows(node, layout.dimensions)
        if len(rows) == 1 and not layout.stated and _names_all_points(rows[0], layout.dimensions):
            rows = [Labelled(None, [cell], cell) for cell in rows[0].cells]
        is_matrix = (
            ";" in node.text and len(rows) > 1 and not rows[0].label and len(rows[0].cells) > len(rows)
        )
        are_coordinates = are_axes([row.label.text for row in rows if row.label])
        if not (layout.stated or is_matrix or are_coordinates):
            data, left_out = _points(rows, names, node), _left_out(rows)
            return data._replace(reading=Reading(left_out=left_out)) if left_out else data
        grid = [[row.label, *row.cells] if row.label else row.cells for row in rows]
    table = read_table(node, grid, layout)
    data = _points(as_labelled(table.rows), names, node)
    if layout.is_kind_guessed and not layout.stated and _may_be_matrix(data, table.reading):
        raise node.refusal("tables.points-or-matrix")
    reading = table.reading
    if reading.classes and table.rows[0][0] is not None:  # `labels` may have put them in another order
        by_name = dict(zip((label.text for label, _ in table.rows if label), reading.classes, strict=True))
        reading = reading._replace(classes=tuple(by_name[label] for label in data.labels))
    return data._replace(reading=reading)


def _left_out(rows: list[Labelled]) -> tuple[str, ...]:
    """The keys of records that are neither a label nor a coordinate."""
    return tuple(dict.fromkeys(key for row in rows if row.record for key in row.record.left_out))


def _may_be_matrix(data: Data, reading: Reading) -> bool:
    """The columns are named after the rows, or one value runs down the diagonal."""
    rows = list(data.points.values())
    if len(reading.axes) > 1 and set(reading.axes) <= set(data.labels):
        return True
    if len(rows) < 3 or len(rows) != len(rows[0]):
        return False
    return any(all(abs(float(row[i]) - usual) < 1e-6 for i, row in enumerate(rows)) for usual in (0, 1, 100))


def _read_labels(node: Node | None) -> list[str] | None:
    if node is None:
        return None
    written = listed(node)
    node.limit_points(len(written))
    refuse_repeats(written)
    return texts(written)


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
            refuse_date_or_range(cell)
            values[cell.text] = read_number(cell)
        a, b, value = by_name[row], by_name[column], values[cell.text]
        if a == b:
            if kind != "similarities" and not is_noise(value, 0):
                raise cell.refusal(
                    "reading.diagonal" if kind == "distances" else "reading.self-loop", point=a
                )
        elif value.sign < 0 and kind != "similarities":
            raise cell.refusal("reading.negative-pair", a=a, b=b)
        elif (earlier := pairs.get((a, b), value)) is not value and not is_noise(earlier, value):
            raise cell.refusal("reading.asymmetric", a=a, b=b, this=value, other=earlier)
        else:
            pairs[a, b] = pairs[b, a] = value if earlier is value else min(earlier, value, key=_length)
    if kind == "edges":
        for a, b in combinations(labels, 2):
            pairs[a, b] = pairs[b, a] = pairs.get((a, b), ZERO)
    return Data(kind, labels, pairs=pairs)


def _length(value: Num) -> int:
    """Of two values that differ by float noise, the shorter is the one that was meant."""
    return len(repr(value))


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
