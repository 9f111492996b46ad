"""A problem's data, from whichever key gave it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations

from clustutor.data import MOST_POINTS, Cluster, Contingency, Data, Label, Pair, default_labels, make_labels
from clustutor.exact import ONE, ZERO, Num
from clustutor.reading.clusters import members_written
from clustutor.reading.lists import listed
from clustutor.reading.matrices import Cell, grid_of, matrix_cells, refuse_repeats
from clustutor.reading.nesting import dashed, mapping
from clustutor.reading.node import FILLER, Node
from clustutor.reading.numbers import is_number, read_count, read_number
from clustutor.reading.points import Labelled, coordinates_of, labelled_rows, read_rows
from clustutor.reading.tables import filled, is_ruled, rows_of, without_titles

DATA_KEYS = ("points", "distances", "similarities", "edges", "adjacency", "contingency")
_END = rf"""(["']{FILLER}*["']|[^\s,;:=()\[\]{{}}-]+)"""
_EDGE = re.compile(
    rf"{_END} *(?:<?-+>? *{_END}(?: *[:=] *([^\s,;]+)| *(\({FILLER}*\))| +([.\d][^\s,;-]*)(?= *(?:[,;\n]|$)))?)?"
)


def read_data(kind: str, node: Node, labels: Node | None) -> Data:
    if node.is_blank:
        raise node.refusal("reading.no-data", key=kind)
    written = None if labels is None else listed(labels)
    refuse_repeats(written or [])
    if written and len(written) > MOST_POINTS:
        raise node.refusal("reading.too-many-points", count=len(written), most=MOST_POINTS)
    names = None if written is None else [name.text for name in written]
    if kind == "points":
        return _points(labelled_rows(node), names, node)
    if kind == "contingency":
        return Data(kind, contingency=_contingency(node))
    found, cells = _edges(node) if kind == "edges" else matrix_cells(node, names, int(kind == "similarities"))
    return _pairs(kind, _ordered(found, names, node), cells)


def kind_of_table(node: Node) -> str:
    """A data file is a matrix when its header matches its row labels, and holds points otherwise."""
    rows = without_titles(rows_of(node))
    if len(rows) < 2:
        return "points"
    header, starts = [cell.text for cell in filled(rows[0])], [row[0].text for row in rows[1:]]
    named = not rows[0][0].text or not is_number(rows[0][0]) or header == starts
    shared = len(set(starts) & set(header))
    return "distances" if named and shared >= max(1 + (len(starts) > 1), len(starts) - 1) else "points"


def data_from_clusters(node: Node, labels: Node | None, as_coordinates: bool) -> Data:
    """The points that `clusters` names, in a problem that gives no other data."""
    members = list(members_written(node))
    names = None if labels is None else [name.text for name in listed(labels)]
    if len(members) > MOST_POINTS:
        raise node.refusal("reading.too-many-points", count=len(members), most=MOST_POINTS)
    named = [member for member in members if member is not None]
    if not named:
        return Data(labels=make_labels(names) if names else default_labels(len(members)))
    if as_coordinates and all(cells and all(map(is_number, cells)) for cells in map(coordinates_of, named)):
        return _points([row for member in named for row in _member_rows(member)], names, node)
    return Data(labels=make_labels(names or dict.fromkeys(member.text for member in named)))


def _member_rows(member: Node) -> list[Labelled]:
    return [Labelled(None, coordinates_of(member), member)] if member.inside() else labelled_rows(member)


def _ordered(found: Sequence[str], names: Sequence[str] | None, node: Node) -> Cluster:
    for name in found if names else ():
        if names and name not in names:
            raise node.refusal("reading.not-in-labels", label=name)
    if len(found) > MOST_POINTS:
        raise node.refusal("reading.too-many-points", count=len(found), most=MOST_POINTS)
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
    for row, column, cell in cells:
        a, b, value = by_name[row], by_name[column], read_number(cell)
        if a == b:
            if value and kind != "similarities":
                raise cell.refusal(
                    "reading.diagonal" if kind == "distances" else "reading.self-loop", point=a
                )
        elif value.sign < 0 and kind != "similarities":
            raise cell.refusal("reading.negative-pair", a=a, b=b)
        elif pairs.get((a, b), value) != value:
            raise cell.refusal("reading.asymmetric", a=a, b=b, this=value, other=pairs[a, b])
        else:
            pairs[a, b] = pairs[b, a] = value
    if kind == "edges":
        for a, b in combinations(labels, 2):
            pairs[a, b] = pairs[b, a] = pairs.get((a, b), ZERO)
    return Data(kind, labels, pairs=pairs)


def _edges(node: Node) -> tuple[list[str], list[Cell]]:
    """`A-B, B-C: 0.8`, `[[A, B], [B, C, 0.8]]` or a table with those columns. A lone name is a node."""
    rows = _edge_rows(node)
    for row in rows:
        if not 1 <= len(row) <= 3:
            raise (row[0] if row else node).refusal("reading.not-an-edge")
    one = node.holding(str(ONE))
    cells = [Cell(row[0].text, row[1].text, row[2] if row[2:] else one) for row in rows if row[1:]]
    return list(dict.fromkeys(end.text for row in rows for end in row[:2])), cells


def _edge_rows(node: Node) -> list[list[Node]]:
    if is_ruled(node):
        rows = [filled(row) for row in without_titles(rows_of(node))]
        has_header = rows and rows[0][0].text.lower() in ("from", "source", "node", "node1", "起点")
        return rows[1:] if has_header else rows
    if (entries := dashed(node)) is not None:
        return [row for entry in entries for row in _edge_rows(entry)]
    pairs = mapping(node, loose=True)
    if (
        pairs
        and all(not is_number(value) or "-" not in key.text for key, value in pairs)
        and "-" not in node.text
    ):
        return [row for key, ends in pairs for row in ([key], *([key, end] for end in listed(ends)))]
    if (inner := node.inside()) is not None:
        nested = inner.text[:1] in ("(", "[", "{") or "-" in inner.text
        return _edge_rows(inner) if nested else [listed(node)]
    if node.text[:1] in ("(", "[", "{"):
        return [listed(item) for item in listed(node)]
    if "-" not in node.text:
        return [listed(line) for line in node.split("[\n;]" if "\n" in node.text else "[,;]") if line.text]
    return _dashed_edges(node)


def _dashed_edges(node: Node) -> list[list[Node]]:
    rows, outline, position = [], node.outline, 0
    while position < len(outline):
        if outline[position] in " \t\n,;":
            position += 1
            continue
        edge = _EDGE.match(outline, position)
        if edge is None:
            raise node.piece(position).refusal("reading.not-an-edge")
        rows.append(node.pieces([edge.span(group) for group in range(1, 6) if edge[group]]))
        if len(rows[-1]) == 1 and (quoted := rows[-1][0]).style and "-" in quoted.text:
            weight = re.compile(r" *: *([^\s,;]+)").match(outline, edge.end())
            rows[-1] = _dashed_edges(quoted)[0] + ([node.piece(*weight.span(1))] if weight else [])
            edge = weight or edge
        position = edge.end()
    return rows


def _contingency(node: Node) -> Contingency:
    grid = grid_of(node)
    if not grid.rows or not grid.rows[0]:
        raise node.refusal("reading.no-rows")
    if max(len(grid.rows), len(grid.rows[0])) > MOST_POINTS:
        raise node.refusal("reading.too-many-items", most=MOST_POINTS)
    for number, row in enumerate(grid.rows, 1):
        if len(row) != len(grid.rows[0]):
            where = row[0] if row else node
            raise where.refusal("reading.row-length", row=number, has=len(row), wanted=len(grid.rows[0]))
        for cell in row:
            if read_count(cell) < 0:
                raise cell.refusal("reading.negative-count")

    def names(written: list[Node] | None, count: int) -> tuple[str, ...]:
        return (
            tuple(name.text for name in written[-count:]) if written else tuple(map(str, range(1, count + 1)))
        )

    counts = tuple(tuple(map(read_count, row)) for row in grid.rows)
    return Contingency(names(grid.row_names, len(counts)), names(grid.header, len(counts[0])), counts)
