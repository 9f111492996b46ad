"""Ways of writing numbers by hand that may also be read as a list of several."""

from __future__ import annotations

import re
from unicodedata import normalize

from clustutor.notation.lists import listed
from clustutor.notation.node import FILLER, Node
from clustutor.notation.numbers import is_number

_MIXED = r"(?<![\w./^√])([1-9]\d{0,8}) (\d{1,9})/(\d{1,9})(?![\w./^√])"
_WITH_DECIMAL = r"([/√]\d+|sqrt\(\d+\)) *\(≈? *(-?\d+\.\d+)\)"
_RUNS_ON = r"(?<=\.\d)(\d*)(?:…|\.+)(?![\w.])"
_AXIS = r"\b([xyz]) *= *"
_GROUP = rf"[(\[]{FILLER}+[)\]]"
_FACTOR = rf"(?:{_GROUP}|(?:sqrt{_GROUP}|[\d./√])+)"
_SCALED = (
    rf"(?<![^\s,;=≈:])(?:(?P<front>-?{_FACTOR}) ?[*×·]? ?)?(?P<list>{_GROUP})(?: ?/ ?(?P<under>{_FACTOR}))?"
    r"(?![^\s,;=≈])"
)
_MULTIPLE = r"(?:\([^()]*\)|[\d./^²√]+)"
_DIAGONAL = re.compile(
    rf"(?<![^\s,;=≈:(\[{{])(?:(?P<front>{_MULTIPLE}) ?[*×·]? ?)?(?:np\.)?"
    r"(?:diag ?(?P<values>\((?:[^()]|\([^()]*\))+\)|[\[{][^][{}]+[\]}])|identity|"
    r"(?:I_?|(?P<call>eye\())(?P<size>\d{1,2}|[₁-₉])(?(call)\))|I)"
    r"(?:/(?P<under>[\d.]+))?(?![^\s,;=≈)\]}])",
    re.IGNORECASE,
)
MOST_CHARACTERS, MOST_ROWS = 5000, 10


def spelt_out(node: Node) -> Node:
    """With `2 1/3`, `7/3 (2.33)` and `2.33…` as one number each, and `(4, 4)/3` and `x=0, y=1` as points."""
    if len(node.text) > MOST_CHARACTERS:
        return node
    text = _scaled(node)
    text = re.sub(_MIXED, _improper, text)
    text = re.sub(_RUNS_ON, r"\1", re.sub(_WITH_DECIMAL, r"\1≈\2", text))
    if re.fullmatch(
        "(?:xyz)+|(?:xy)+|x+", "".join(re.findall(_AXIS, text))
    ):  # only in order may the names go
        text = re.sub(_AXIS, "", text)
    return node if text == node.text else node.holding(" " * node.indent + text)


def with_whole_matrices(node: Node, size: int, copies: int = 0) -> Node:
    """With `diag(1, 4)` and `0.1I` written row by row. A plain `I` has `size` rows.

    Where a list of `copies` matrices is due, a lone one stands for them all.
    """

    def rows(found: re.Match[str]) -> str:
        if found["values"]:
            inside = listed(node.piece(*found.span("values")))
            values = [cell.text for cell in (listed(inside[0]) if len(inside) == 1 else inside)]
        else:
            values = ["1"] * int(normalize("NFKC", found["size"] or str(size)))
        if front := found["front"]:
            values = [front if value == "1" else f"({front})*({value})" for value in values]
        if under := found["under"]:
            values = [f"({value})/{under}" for value in values]
        if len(values) > max(size, MOST_ROWS):
            return found[0]
        padded = (["0"] * row + [value] + ["0"] * (len(values) - row - 1) for row, value in enumerate(values))
        return "[" + ", ".join(f"[{', '.join(cells)}]" for cells in padded) + "]"

    text = _DIAGONAL.sub(rows, node.text) if len(node.text) <= MOST_CHARACTERS else node.text
    if copies and text != node.text and _DIAGONAL.fullmatch(node.text):
        text = f"[{', '.join([text] * copies)}]"
    return node if text == node.text else node.holding(" " * node.indent + text)


def _improper(found: re.Match[str]) -> str:
    whole, top, bottom = map(int, found.groups())
    return f"{whole * bottom + top}/{bottom}" if top < bottom else found[0]


def _scaled(node: Node) -> str:
    text = node.text
    for found in reversed(list(re.finditer(_SCALED, node.outline))):
        front, under = (node.piece(*found.span(name)) if found[name] else None for name in ("front", "under"))
        cells = listed(node.piece(*found.span("list")))
        factors = [factor for factor in (front, under) if factor]
        if factors and len(cells) > 1 and all(map(is_number, (*factors, *cells))):
            before, after = f"({front.text})*" if front else "", f"/({under.text})" if under else ""
            scaled = ", ".join(f"{before}({cell.text}){after}" for cell in cells)
            text = f"{text[: found.start()]}({scaled}){text[found.end() :]}"
    return text
