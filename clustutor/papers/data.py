"""The data, as a question states them."""

from __future__ import annotations

from itertools import combinations

from clustutor.authoring.narration.blocks import paragraph
from clustutor.data import Data
from clustutor.document.blocks import Block, Table
from clustutor.document.formula import coordinates, subscript
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.steps import formula, joined_by
from clustutor.words import say

MOST_LISTED_POINTS = 6


def data_blocks(data: Data, introduced: bool = True) -> list[Block]:
    """Unless `introduced`, a table comes without the sentence that says what it is."""
    if introduced:
        return _introduced(data)
    if data.kind == "points":
        return [_point_table(data)]
    blocks = _introduced(data)
    return blocks[-1:]


def _introduced(data: Data) -> list[Block]:
    labels = data.labels
    if data.kind == "points":
        return _point_blocks(data)
    if data.kind == "edges":
        edges = [(a, b, data.pairs[a, b]) for a, b in combinations(labels, 2) if data.pairs[a, b]]
        weighted = any(weight != 1 for _, _, weight in edges)
        listed: list[Inline] = [
            [a, "–", b, [" (", weight, ")"] if weighted else ""] for a, b, weight in edges
        ]
        id = "solving.data.weighted-edges" if weighted else "solving.data.edges"
        return [paragraph(id, nodes=Listed(labels), edges=spaced(listed, ", "))]
    if data.contingency is not None:
        clusters, classes, counts = data.contingency
        rows: list[list[Inline]] = [[name, *row] for name, row in zip(clusters, counts, strict=True)]
        return [paragraph("solving.data.contingency"), Table(["", *classes], rows)]
    if not data.kind:
        return []
    diagonal: Inline = int(data.kind == "similarities")
    if diagonal and any(value > 1 for value in data.pairs.values()):
        diagonal = "–"  # on another scale, a point's similarity to itself is not 1
    whole = [a for a in labels if all(a == b or (a, b) in data.pairs for b in labels)]
    covers = all(a in whole or b in whole for a, b in data.pairs)
    rows = [
        [a, *(diagonal if a == b else data.pairs.get((a, b), "") for b in labels)]
        for a in (whole if covers else labels)
    ]
    return [paragraph(f"solving.data.{data.kind}"), Table(["", *labels], rows)]


def _point_blocks(data: Data) -> list[Block]:
    count = len(data.labels)
    if not _has_named_axes(data) and (count <= MOST_LISTED_POINTS or data.dimensions == 1):
        return [paragraph("solving.data.listed", count=count, points=listed_points(data))]
    return [paragraph("solving.data.points", count=count), _point_table(data)]


def listed_points(data: Data) -> Inline:
    points = data.points
    if data.dimensions == 1 and all(label.shown != label and label.shown[0] != '"' for label in points):
        return joined_by(", ", points)
    return spaced([formula("{} = {}", label, coordinates(point)) for label, point in points.items()], ", ")


def _has_named_axes(data: Data) -> bool:
    return data.reading is not None and len(data.reading.axes) > 1 and data.reading.axes != ("x", "y")


def _point_table(data: Data) -> Table:
    points = data.points
    if data.reading and _has_named_axes(data):
        header: list[Inline] = [data.reading.label_heading or say("solving.point"), *data.reading.axes]
        return Table(header, [[label, *(formula("{}", x) for x in at)] for label, at in points.items()])
    many = [subscript("x", i) for i in range(data.dimensions)]
    axes = ["x", "y"][: data.dimensions] if data.dimensions <= 2 else many
    rows: list[list[Inline]] = [
        [formula(axis), *(formula("{}", point[i]) for point in points.values())]
        for i, axis in enumerate(axes)
    ]
    return Table([say("solving.point"), *points], rows)
