"""A problem's data, from whichever key gave it."""

from __future__ import annotations

import re

from clustutor.data import (
    Data,
    Reading,
    default_labels,
    make_labels,
)
from clustutor.notation.coordinates import coordinates_of
from clustutor.notation.labelled import Labelled
from clustutor.notation.lists import listed
from clustutor.notation.names import ordered, refuse_repeats
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.points import as_labelled, is_point_table, labelled_rows, read_rows
from clustutor.notation.programs import spelt_range
from clustutor.notation.tables import rows_of, texts
from clustutor.notation.tables.headings import are_axes
from clustutor.notation.tables.layout import Layout

DATA_KEYS = ("points", "distances", "similarities", "edges", "adjacency", "contingency")


def read_data(kind: str, node: Node, labels: Node | None, layout: Layout) -> Data:
    if node.is_blank:
        raise node.refusal("reading.no-data", key=kind)
    names = _read_labels(labels)
    if kind == "points":
        return _read_points(node, names, layout)
    from clustutor.notation.pair_data import read_pair_data

    return read_pair_data(kind, node, names, layout)


def _names_all_points(row: Labelled, dimensions: int | None) -> bool:
    """`X = [2 4 10 12]` is four points on a line, unless the space is known to be wider."""
    if row.label is None or len(row.cells) < 2 or (dimensions or 1) > 1:
        return False
    return dimensions == 1 or (row.label.text.lower() in ("x", "d", "data") and len(row.cells) > 2)


def _read_points(node: Node, names: list[str] | None, layout: Layout) -> Data:
    node = spelt_range(node)
    _refuse_groups(node)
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
        if not (
            layout.stated
            or is_matrix
            or are_coordinates
            or ("(" not in node.text and _may_be_columns(rows, layout))
        ):
            data, left_out = _points(rows, names, node), _left_out(rows)
            return data._replace(reading=Reading(left_out=left_out)) if left_out else data
        grid = [[row.label, *row.cells] if row.label else row.cells for row in rows]
    from clustutor.notation.tables.points import read_table

    table = read_table(node, grid, layout)
    data = _points(as_labelled(table.rows), names, node)
    if layout.is_kind_guessed and not layout.stated and _may_be_matrix(data, table.reading):
        raise node.refusal("tables.points-or-matrix")
    reading = table.reading
    if reading.classes and table.rows[0][0] is not None:  # `labels` may have put them in another order
        by_name = dict(zip((label.text for label, _ in table.rows if label), reading.classes, strict=True))
        reading = reading._replace(classes=tuple(by_name[label] for label in data.labels))
    return data._replace(reading=reading)


def _refuse_groups(node: Node) -> None:
    """In a bare line of numbers, `0 1, 2 1` may be two points or four, and `1-5` is no subtraction."""
    line = (node.inside() or node).text
    if line.strip("-0123456789., ") or " - " in line:
        return
    if re.search(r"\d-\d", line):
        raise node.refusal("tables.date-or-range")
    widths = {len(group.split()) for group in line.split(", ")}
    if ", " in line and len(widths) == 1 and min(widths) > 1:
        raise node.refusal("reading.commas-and-spaces")


def _may_be_columns(rows: list[Labelled], layout: Layout) -> bool:
    """`height: […]` and `weight: […]`, which as points would be too few for the method."""
    are_words = all(row.label and row.label.text.isalpha() and row.label.text[1:] for row in rows)
    return len(rows) == 2 and are_words and len(rows[0].cells) > 3 and not layout.two_points_suffice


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
    from clustutor.notation.clusters import members_written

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
    labels, by_name = ordered(found, names, node), dict(zip(found, points, strict=True))
    return Data("points", labels, {label: by_name[label] for label in labels})
