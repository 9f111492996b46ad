"""Cutting a list into its items, whichever way they are separated."""

from __future__ import annotations

import re
from itertools import islice

from clustutor.exact import Num
from clustutor.notation.named import by_name
from clustutor.notation.nesting import dashed
from clustutor.notation.node import FILLER, MOST_ITEMS, Node
from clustutor.notation.numbers import FUNCTIONS, read_number
from clustutor.notation.programs import are_numbered, as_brackets, without_statement

# Spaces beside an operator do not separate: `1 - 2` is one number, and `1 -2` is two.
# A wide gap before `≈` is the gap between two columns, and `**` around a cell is Markdown.
_BINDING = (
    r"(?<! ) *(?:[/^=×·÷]|(?<!\*)\*(?!\*)|\\approx|\\times|\\cdot) *(?:- +(?=\d))?|(?<! ) ?≈ *|≈ +| \*\* "
    r"|√ +|(?<! ) +%|\b(?:sqrt|ln|exp) +(?=\()"
)
_GLUE = rf"{_BINDING}|(?<=[^\s,;])(?: +[-+] +|[-+] +)(?=[^\s,;])|(?<![^,;\n]) *- +(?=[\d.])"
_GLUE_BUT_DASHES = rf"{_BINDING}|(?<=[^\s,;]) +\+ +"
_ITEM = re.compile(r"[^\s,;]+")
_GROUP = rf"(?<![^)\]}}])(?:[^\W\d]\w*\({FILLER}*\)|[(\[{{]{FILLER}*[)\]}}])"
_COMMA_NUMBER = r"(?<![^\s;=])[-+]?\d+,\d+(?:[eE][-+]?\d+)?%?(?![^\s;])"


def items(node: Node, dashes_alone: bool = False) -> list[Node]:
    """The top-level items. With `dashes_alone`, a lone dash is an item, as on a matrix's diagonal."""
    if not dashes_alone and (listed := dashed(node)) is not None:
        return listed
    outline = (
        node.outline if node.text.isascii() else re.sub(r"(?<=[)\]}])[和与](?=[(\[{])", " ", node.outline)
    )
    if ";" in outline or "\t" in outline:
        outline = re.sub(_COMMA_NUMBER, lambda number: number[0].replace(",", "."), outline)
    elif re.search(r"\d,\d", outline):
        _refuse_doubtful_commas(node, outline)
    if re.search(r"[^\w\s.,;\0()\[\]{}]| \(", outline):
        glue = _GLUE_BUT_DASHES if dashes_alone else _GLUE
        outline = re.sub(glue, lambda found: found[0].replace(" ", FILLER), outline)
    spans = [span for item in islice(_ITEM.finditer(outline), MOST_ITEMS + 1) for span in _apart(item)]
    if len(spans) > MOST_ITEMS:
        raise node.refusal("reading.too-many-items", most=MOST_ITEMS)
    return node.pieces(spans)


def _refuse_doubtful_commas(node: Node, outline: str) -> None:
    """`1,5 2,5` may be two decimals or two points, and `1,000` one number or two."""
    thousands = re.search(r"(?<![\w.])[1-9]\d{0,2},000\b", outline) or re.search(
        r"(?<![\w.,])[1-9]\d{0,2},\d{3}(?=, )|(?<=, )[1-9]\d{0,2},\d{3}(?![\w.,])", outline
    )
    if thousands:
        whole, decimal = (thousands[0].replace(",", mark) for mark in ("", "."))
        raise node.piece(*thousands.span()).refusal("reading.ambiguous-comma", whole=whole, decimal=decimal)
    if re.search(r"(?<![\w.])\d+(?:,\d+ +[-+]?\d| +[-+]?\d+,\d)|\.\d+,[\d.]+ +[-+]?\d", outline):
        raise node.refusal("reading.commas-and-spaces")


def _apart(item: re.Match[str]) -> list[tuple[int, int]]:
    """`(0,1)(2,1)` and `A(0,1)B(2,1)` are two items each."""
    text, start = item[0], item.start()
    if text[-1] in ")]}" and re.search(r"[)\]}].", text) and not text.lower().startswith(FUNCTIONS):
        groups = list(re.finditer(_GROUP, text))
        if sum(len(group[0]) for group in groups) == len(text):
            return [(start + group.start(), start + group.end()) for group in groups]
    return [item.span()]


def listed(node: Node) -> list[Node]:
    """The items, with or without brackets around them all."""
    node = as_brackets(without_statement(node).undecorated())
    cells = items(node.inside() or node)
    return cells[1::2] if are_numbered(cells) else cells


def words(node: Node) -> list[Node]:
    """A list whose items may hold spaces, so that only commas and lines separate them."""
    pieces = dashed(node) or (node.inside() or node).split("[,;\n]")
    return [piece for piece in pieces if piece.text]


def read_numbers(node: Node) -> tuple[Num, ...]:
    return tuple(map(read_number, by_name(listed(node))))
