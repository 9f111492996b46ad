"""One point, cut into its coordinates."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clustutor.data import MOST_DIMENSIONS, Point
from clustutor.notation.lists import items, listed
from clustutor.notation.named import by_name, in_named_order
from clustutor.notation.nesting import mapping
from clustutor.notation.node import FILLER, Node
from clustutor.notation.numbers import is_number, last_value, read_datum
from clustutor.notation.tables import Row

_ATTACHED = rf"""(["']{FILLER}*["']|[^\s(\[=≈]+(?<![*×·/]))[(\[]{FILLER}*[)\]]"""


def coordinates_of(node: Node) -> list[Node]:
    if node.text[:1] not in "([" and "=" in node.text and len(cells := items(node)) > 1:
        return by_name(cells)  # `x=0, y=1`
    last = last_value(node)
    attached = split_label(last)
    cells = by_name(listed(attached[1] if attached else last))
    if len(cells) == 1 and node.outline.count("=") > 1 and is_number(node):
        return [node]  # with its working, which `read_datum` checks
    return _with_exact_forms(node, cells) if "≈" in node.outline else cells


def _with_exact_forms(node: Node, rounded: Row) -> Row:
    """Of `(7/3, 1) ≈ (2.333, 1)`, each coordinate keeps both forms, as a lone number does."""
    exact = listed(last_value(node.undecorated().split("≈")[0]))
    if len(exact) != len(rounded) or not all(map(is_number, exact)):
        return rounded
    return [cell.holding(f"{form.text} ≈ {cell.text}") for form, cell in zip(exact, rounded, strict=True)]


def read_point(node: Node) -> Point:
    return point_from(coordinates_of(node), node)


def point_from(cells: Sequence[Node], whole: Node) -> Point:
    if len(cells) > MOST_DIMENSIONS:
        raise whole.refusal("reading.too-many-dimensions", most=MOST_DIMENSIONS)
    if not cells:
        raise whole.refusal("reading.no-coordinates")
    return tuple(map(read_datum, cells))


def is_bracketed(node: Node) -> bool:
    """Whether this is a list in brackets, and not a number such as `(1+√5)`."""
    inner = node.inside()
    return inner is not None and (node.text[0] != "(" or len(items(inner)) != 1)


def split_label(node: Node) -> tuple[Node, Node] | None:
    """The two halves of `A(0,1)`."""
    if node.text.startswith(("(", "[")) or not node.text.endswith((")", "]")):
        return None
    if (found := re.fullmatch(_ATTACHED, node.outline)) is None:
        return None
    label, rest = node.piece(*found.span(1)), node.piece(found.end(1))
    # `sqrt(2)`, `max(1, 2)` and `2(1+√5)` are numbers; `Max(1, 2)`, `2(5)` and `2(0, 1)` are points.
    is_label = label.text in ("Max", "Min") or (label.text.isdigit() and _is_plain(rest))
    return (label, rest) if is_label or not is_number(node) else None


def _is_plain(brackets: Node) -> bool:
    return re.fullmatch(r"-?[\d.]+", brackets.text[1:-1].strip()) is not None


def cells_of(node: Node, dimensions: int | None) -> Row:
    if (axes := mapping(node, loose=True)) is not None:  # `{x: 0, y: 1}`
        return in_named_order(axes)
    return [node] if dimensions == 1 and is_number(node) else coordinates_of(node)
