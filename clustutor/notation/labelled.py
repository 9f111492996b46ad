"""A point with its label, from a record or from a row of a MATLAB matrix."""

import re
from typing import NamedTuple

from clustutor.notation.coordinates import (
    cells_of,
)
from clustutor.notation.named import name_of
from clustutor.notation.nesting import mapping
from clustutor.notation.node import Node
from clustutor.notation.records import Record, aligned, record_of
from clustutor.notation.tables import Row
from clustutor.words import Refusal


class Labelled(NamedTuple):
    """One point or one row of numbers, not yet read."""

    label: Node | None
    cells: Row
    whole: Node
    record: Record | None = None


def with_cells(row: Labelled, first: Record) -> Labelled:
    """A record's coordinates are its values, or the one list that it holds."""
    if row.record is None:
        return row
    values = aligned(row.record, first, row.whole)
    return row._replace(cells=cells_of(values[0], 1) if len(values) == 1 else values)


def record_row(pairs: list[tuple[Node, Node]], whole: Node, label: Node | None = None) -> Labelled:
    """Its cells are filled in when all the records are known."""
    record = record_of(pairs, label)
    return Labelled(record.label, [], whole, record)


def keyed_row(label: Node, value: Node, dimensions: int | None) -> Labelled:
    if (pairs := mapping(value, loose=True)) is not None:
        return record_row(pairs, value, label)
    cells = cells_of(value, dimensions)
    return with_names(Labelled(label, cells, value))


def with_names(row: Labelled) -> Labelled:
    """`A(width=2, height=3)` is a record too."""
    pairs = [(name, cell) for cell in row.cells if (name := name_of(cell))]
    return row._replace(record=Record(row.label, pairs)) if len(pairs) == len(row.cells) > 1 else row


def matlab_rows(node: Node, inner: Node, dimensions: int | None, is_assigned: bool) -> list[Labelled]:
    """`[1,0; 1,1]` is two rows, unless the points are known to lie on a line: then it is 1.0 and 1.1."""
    groups = [group for group in inner.split(";") if group.text] if node.text[0] == "[" else []
    if len(groups) < 2 or not all(re.fullmatch(r"[-+\d.]+(?:,[-+\d.]+)+", group.text) for group in groups):
        return []
    node.limit_points(len(groups))
    if all(re.fullmatch(r"[-+]?\d+,\d+", group.text) for group in groups):
        if dimensions == 1:
            return []
        if not dimensions and not is_assigned:
            raise rows_or_decimals(node, groups)
    return [Labelled(None, group.split(","), group) for group in groups]


def rows_or_decimals(node: Node, groups: Row) -> Refusal:
    texts = [group.text for group in groups[:3]]
    more = " …" * (len(groups) > 3)
    rows, decimals = " ".join(f"({text})" for text in texts), " ".join(texts).replace(",", ".")
    return node.refusal("reading.rows-or-decimals", rows=rows + more, decimals=decimals + more)


def transposed(rows: list[Labelled], whole: Node) -> list[Labelled]:
    if any(row.label or len(row.cells) != len(rows[0].cells) for row in rows):
        raise whole.refusal("reading.not-a-point")
    return [Labelled(None, list(column), whole) for column in zip(*(row.cells for row in rows), strict=True)]
