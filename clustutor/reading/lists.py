"""Cutting a list into its items, whichever way they are separated."""

from __future__ import annotations

import re

from clustutor.exact import Num
from clustutor.reading.nesting import dashed
from clustutor.reading.node import FILLER, Node
from clustutor.reading.numbers import FUNCTIONS, read_number

MOST_ITEMS = 50_000
# Spaces beside an operator do not separate: `1 - 2` is one number, and `1 -2` is two.
_BINDING = r"(?<! ) *(?:[*/^=≈×·÷]|\\approx|\\times|\\cdot) *|√ +|(?<! ) +%"
_GLUE = re.compile(rf"{_BINDING}|(?<=[^\s,;])(?: +[-+] +|[-+] +)(?=[^\s,;])")
_GLUE_BUT_DASHES = re.compile(rf"{_BINDING}|(?<=[^\s,;]) +\+ +")
_ITEM = re.compile(r"[^\s,;]+")
_GROUP = re.compile(rf"[^\W\d]\w*\({FILLER}*\)|[(\[{{]{FILLER}*[)\]}}]")
_COMMA_NUMBER = re.compile(r"(?<![^\s;=])[-+]?\d+,\d+(?:[eE][-+]?\d+)?%?(?![^\s;])")


def items(node: Node, dashes_alone: bool = False) -> list[Node]:
    """The top-level items. With `dashes_alone`, a lone dash is an item, as on a matrix's diagonal."""
    if not dashes_alone and (listed := dashed(node)) is not None:
        return listed
    outline = node.outline
    if ";" in outline or "\t" in outline:
        outline = _COMMA_NUMBER.sub(lambda number: number[0].replace(",", "."), outline)
    elif re.search(r"\d,\d+ +[-+]?\d", outline) or re.search(r"(?<![\w.])\d+ +[-+]?\d+,\d", outline):
        raise node.refusal("reading.commas-and-spaces")
    glue = _GLUE_BUT_DASHES if dashes_alone else _GLUE
    outline = glue.sub(lambda found: found[0].replace(" ", FILLER), outline)
    spans = [span for item in _ITEM.finditer(outline) for span in _apart(item)]
    if len(spans) > MOST_ITEMS:
        raise node.refusal("reading.too-many-items", most=MOST_ITEMS)
    return node.pieces(spans)


def _apart(item: re.Match[str]) -> list[tuple[int, int]]:
    """`(0,1)(2,1)` and `A(0,1)B(2,1)` are two items each."""
    if item[0][-1] in ")]}" and not item[0].lower().startswith(FUNCTIONS):
        groups = list(_GROUP.finditer(item.string, *item.span()))
        if sum(len(group[0]) for group in groups) == len(item[0]):
            return [group.span() for group in groups]
    return [item.span()]


def listed(node: Node) -> list[Node]:
    """The items, with or without brackets around them all."""
    node = node.undecorated()
    return items(node.inside() or node)


def words(node: Node) -> list[Node]:
    """A list whose items may hold spaces, so that only commas and lines separate them."""
    pieces = dashed(node) or (node.inside() or node).split("[,;\n]")
    return [piece for piece in pieces if piece.text]


def read_numbers(node: Node) -> tuple[Num, ...]:
    return tuple(map(read_number, listed(node)))
