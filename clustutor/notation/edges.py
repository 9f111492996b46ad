"""A graph's edges: `A-B, B-C: 0.8`, `[[A, B], [B, C, 0.8]]`, `A: [B, C]`, or a table with a row for each."""

from __future__ import annotations

import re

from clustutor.notation.lists import listed
from clustutor.notation.matrices import Cell
from clustutor.notation.names import refuse_repeats
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import FILLER, MOST_ITEMS, Node
from clustutor.notation.numbers import is_number
from clustutor.notation.tables import Row, filled, is_ruled, rows_of
from clustutor.notation.tables.margins import without_titles
from clustutor.notation.vocabulary import is_word

_LINK = r"(?<! ) *(?:<?-+>?|[↔→]) *"
_END = rf"""(?:["']{FILLER}*["']|[^\s,;:=()\[\]{{}}<>↔→"'-][^\s,;:=()\[\]{{}}<>↔→-]*)"""
_BRACKETS = rf"[(\[{{]{FILLER}*[)\]}}]"
_ENDS_ENTRY = r"(?= *(?:[,;\n]|$))"
# A comma is decimal where the weight then ends: `A-B: 0,8; B-C: 1`.
_WEIGHT = rf"\d+,\d+{_ENDS_ENTRY}(?!,\S)|[^\s,;]+(?: *[*/^] *[^\s,;]+| [+-] [\d.√][^\s,;:-]*(?![^\s,;]))*"
_EDGE = (
    rf"({_END}(?:{_LINK}{_END})*|{_BRACKETS})"
    rf"(?: *[:=] *({_WEIGHT})| *(\({FILLER}*\))| +([.\d](?:[^\s,;-]|(?<=\de)-)*){_ENDS_ENTRY})?"
)


def edge_cells(node: Node) -> tuple[list[str], list[Cell]]:
    """The nodes in order of appearance, and each edge with its weight. A lone name is a node."""
    rows = _rows(node.undecorated())
    for row in rows:
        if not 1 <= len(row) <= 3:
            raise (row[0] if row else node).refusal("reading.not-an-edge")
    cells = [Cell(row[0].text, row[1].text, (row[2:] or [row[0].holding("1")])[0]) for row in rows if row[1:]]
    if not cells:
        raise node.refusal("reading.not-an-edge")
    ends = {end.text: end for row in rows for end in row[:2]}
    refuse_repeats(list(ends.values()))
    return list(ends), cells


def is_edge_header(row: Row) -> bool:
    return len(row) in (2, 3) and is_word(row[0].text, "from") and is_word(row[1].text, "to")


def _rows(node: Node) -> list[Row]:
    """Each is one node, two, or two and a weight."""
    if is_ruled(node):
        return _table_rows([filled(row) for row in without_titles(rows_of(node))])
    if (entries := dashed(node)) is not None:
        return [row for entry in entries for row in _rows(entry)]
    if (pairs := _neighbour_lists(node)) is not None:
        return [row for key, ends in pairs for row in ([key], *_neighbour_rows(key, ends))]
    if (inner := node.inside()) is not None:
        is_one_edge = inner.text[:1] not in "([{" and not _has_link(inner)
        return [listed(node)] if is_one_edge else _rows(inner)
    if node.text[:1] in "([{" or _has_link(node):
        return _linked_rows(node)
    lines = node.split("[\n;]" if re.search("[\n;]", node.outline) else ",")
    return _table_rows([listed(line) for line in lines if line.text])


def _has_link(node: Node) -> bool:
    """Whether two names are joined by a dash, which the minus of `A B 1e-3` does not do."""
    text = node.outline if re.search(r"[\"']\s+[^\s-]", node.outline) else node.text
    return re.search(r"(?<!\de)-|[↔→]", text) is not None


def _table_rows(rows: list[Row]) -> list[Row]:
    rows = [row for row in rows if row]
    has_header = bool(rows) and (is_edge_header(rows[0]) or _is_weight_header(rows[0]))
    return [each for row in rows[has_header:] for each in _edges_in_row(row)]


def _is_weight_header(row: Row) -> bool:
    return len(row) in (2, 3) and (is_word(row[-1].text, "weight") or row[0].text.lower() == "edge")


def _edges_in_row(row: Row) -> list[Row]:
    """The first cell may hold both ends: `| A-B | 0.8 |`."""
    if len(row) <= 2 and all(map(is_number, row[1:])) and not row[0].style and _has_link(row[0]):
        return [[*ends, *row[1:]] for ends in _linked_rows(row[0])]
    return [row]


def _neighbour_lists(node: Node) -> list[tuple[Node, Node]] | None:
    """`A: [B, C]`, as opposed to `A-B: 0.8`."""
    first_key = (node.inside("{") or node).outline.partition(":")[0]
    if ":" not in node.text or re.search(r"[-↔→,(\[{]", first_key):
        return None
    pairs = mapping(node, loose=True)
    return None if pairs is None or ("-" in pairs[0][0].text and is_number(pairs[0][1])) else pairs


def _neighbour_rows(key: Node, ends: Node) -> list[Row]:
    weighted = mapping(ends, loose=True)
    if weighted is not None:
        return [[key, end, weight] for end, weight in weighted]
    return [] if ends.is_blank else [[key, end] for end in listed(ends)]


def _linked_rows(node: Node) -> list[Row]:
    outline, edge, gap = node.outline, re.compile(_EDGE), re.compile(r"[\s,;]*")
    spans: list[tuple[int, int]] = []
    position = 0
    while position < len(outline):
        found = edge.match(outline, position)
        if found is None:
            raise node.piece(position).refusal("reading.not-an-edge")
        if len(spans) > 2 * MOST_ITEMS:
            raise node.refusal("reading.too-many-items", most=MOST_ITEMS)
        # `(A,B) (B,C)` is two edges, but `A-B (0.8)` is one with its weight.
        is_weighted = found.lastindex != 1 and not (found[3] and found[1][0] in "([{")
        end = found.end() if is_weighted else found.end(1)
        spans += [found.span(1), found.span(found.lastindex or 0) if is_weighted else (end, end)]
        position = (gap.match(outline, end) or found).end()
    pieces = node.pieces(spans)
    return [
        row for ends, weight in zip(pieces[::2], pieces[1::2], strict=True) for row in _chain(ends, weight)
    ]


def _chain(written: Node, weight: Node) -> list[Row]:
    """`A-B-C` is two edges."""
    if (inner := written.inside()) is not None:
        ends = listed(written)
        return _rows(inner) if len(ends) == 1 else [[*ends, *filled([weight])]]
    if written.style and ":" in written.text:
        return _linked_rows(written.holding(written.text))
    ends = written.split(_LINK)
    if weight.text and len(ends) != 2:
        raise written.refusal("reading.not-an-edge")
    return [[*ends[i : i + 2], *filled([weight])] for i in range(max(1, len(ends) - 1))]
