"""A table as data: whether it holds points, a matrix or counts, and which way round."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from clustutor.notation.data_files import kind_of_table
from clustutor.notation.datasets import read_data
from clustutor.notation.node import Node
from clustutor.notation.tables.layout import Layout
from clustutor.pasting.ledger import Doubt, Ledger, Placed
from clustutor.pasting.sentences import Sentence
from clustutor.pasting.tables import Table, is_number
from clustutor.pasting.values import Run
from clustutor.words import Refusal, say


def keep_data(ledger: Ledger, kind: str, text: str, line: int, **others: str) -> None:
    ledger.data_keys = {kind: text, **others}
    nodes = {key: Node(value, "") for key, value in others.items()}
    layout = Layout(points_in=nodes.get("points_in"), columns=nodes.get("columns"))
    try:
        ledger.data = read_data(
            kind, Node(text, "", 0, "|" if "\n" in text else ""), nodes.get("labels"), layout
        )
    except Refusal as refusal:
        # The problem's own settings may yet make sense of it, and it is read again with them.
        ledger.unread = Doubt(say("pasting.bad-data", cause=refusal.message), kind, line=line)


def first_said(sentences: Iterable[Sentence], *kinds: str) -> str:
    return next((kind for each in sentences for kind in kinds if each.has(kind)), "")


def from_table(ledger: Ledger, placed: Placed) -> None:
    table, sentences = placed.table, [*placed.neighbours, *ledger.sentences]
    ledger.headings |= {each for cell in table.rows[0] for each in cell.lower().split()}
    cells = [[cell for cell in row if is_number(cell)] for row in table.rows]
    if not table.has_header and any(each.has("given_matrix") and not each.asks for each in placed.neighbours):
        keep_data(ledger, "distances", _with_diagonal(table).text, table.line)
        return
    try:
        kind = kind_of_table(Node(table.text, "", 1, "csv"))
    except Refusal:
        kind = ""
    is_square = len(cells[-1]) == len([row for row in cells if row]) and cells[-1][-1:] != cells[-1][:0]
    is_symmetric = is_square and [list(row) for row in zip(*filter(None, cells), strict=False)] == list(
        filter(None, cells)
    )
    if "classes" in ledger.method.keys and "points" not in ledger.method.needs:
        kind = "contingency"
    elif kind != "edges" and (kind != "points" or (is_symmetric and len(cells[-1]) > 2)):
        kind = _kind_of_matrix(ledger, sentences, kind)
    others = _layout(ledger, table, sentences) if kind == "points" else {}
    keep_data(ledger, kind, table.text, table.line, **others)
    prose, headings = " ".join(each.source.text for each in sentences).lower(), table.rows[0][1:]
    if (
        ledger.unread
        and kind == "points"
        and table.has_header
        and all(each.lower() in prose for each in headings)
    ):
        # The text names them all as attributes.
        ledger.unread = None
        keep_data(ledger, kind, table.text, table.line, columns=", ".join(headings))


def _with_diagonal(table: Table) -> Table:
    """A diagonal that was left blank is lost in copying, and leaves each row one short."""
    if any(len(row) != len(table.rows) - 1 or not is_number(row[0]) for row in table.rows):
        return table
    return Table(table.line, [[*row[:i], "0", *row[i:]] for i, row in enumerate(table.rows)])


def _kind_of_matrix(ledger: Ledger, sentences: Sequence[Sentence], by_shape: str) -> str:
    said = first_said(sentences, "adjacency", "similarities", "distances")
    if "edges" in ledger.method.needs:
        return said or "adjacency"
    if by_shape == "distances" and said == "similarities" and first_said(sentences, "distances"):
        return by_shape
    return (
        said
        if said == "similarities" or (by_shape not in ("distances", "similarities") and said)
        else by_shape or "points"
    )


def _layout(ledger: Ledger, table: Table, sentences: Sequence[Sentence]) -> dict[str, str]:
    """Whether points stand in columns, and which columns the text says to ignore."""
    if not table.has_header:
        way = first_said(sentences, "in_columns", "in_rows")
        is_long = len(table.rows[0]) > len(table.rows) and all(map(is_number, table.rows[0]))
        counted = _counts(ledger)
        is_turned = way == "in_columns" or (
            not way and is_long and len(table.rows[0]) in counted and len(table.rows) not in counted
        )
        return {"points_in": "columns"} if is_turned else {}
    across, down, counted = len(table.rows[-1]) - 1, len(table.rows) - 1, _counts(ledger)
    if (down == 1 and across > 1) or (across in counted and down not in counted and across > down):
        return {"points_in": "columns"}
    numeric = [column[0] for column in table.columns()[1:] if all(map(is_number, column[1:]))]
    ignoring = " ".join(each.source.text for each in sentences if each.has("ignore")).lower()
    kept = [
        name for name in numeric if not re.search(rf"(?<![a-z]){re.escape(name.lower())}(?![a-z])", ignoring)
    ]
    return (
        {"columns": ", ".join(kept)} if kept and kept != numeric and not is_number(table.rows[1][0]) else {}
    )


def _counts(ledger: Ledger) -> list[int | None]:
    """The numbers of points that the text speaks of."""
    return [
        item.count
        for each in ledger.sentences
        for at, item in enumerate(each.items)
        if isinstance(item, Run) and each.has("point", start=at + 1, end=at + 3)
    ]
