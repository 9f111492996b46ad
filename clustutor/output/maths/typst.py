"""Text and formulas in Typst's language. All literal text is a string, so none of it is markup."""

from __future__ import annotations

from clustutor.output.maths.breaking import pieces
from clustutor.output.maths.tree import (
    Accented,
    Atom,
    Fenced,
    Fraction,
    Matrix,
    Node,
    Root,
    Row,
    Scripted,
    is_tall,
    kind_of,
)

_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "macron"}
_SPELLED = {"·": "⋅", "*": "∗"}


def string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def typst_formula(row: Row, roomy: bool = False) -> str:
    """A line can end only between two boxes. The empty text keeps the gap before a leading sign."""
    written = ""
    for piece in pieces(row, roomy):
        lead = '""' if written and kind_of(piece[0]) in ("operator", "relation") else ""
        gap = '#" "' if written and not lead else ""
        written += f"{gap}#box(${lead}{_row(piece, roomy)}$)"
    return written


def _row(row: Row, roomy: bool = False) -> str:
    """A space beside text would be printed, so there is one only where two names would run together."""
    written = ""
    for node in row:
        more = _node(node, roomy)
        written += f" {more}" if written[-1:].isalnum() and more[:1].isalnum() else more
    return written or '""'


def _character(text: str) -> str:
    return "".join([f"\\u{{{ord(character):x}}}" for character in _SPELLED.get(text, text)])


def _node(node: Node, roomy: bool = False) -> str:
    match node:
        case Atom("number" | "variable", text):
            return text if text.isascii() else _character(text)
        case Atom("word" | "name" | "function", text):
            return f"upright({string(text)})"
        case Atom("tall", text):
            return f"stretch({_character(text)}, size: #2.2em)"
        case Atom("space"):
            return "thin"
        case Atom("open" | "close" as kind, "|" | "‖" as text):
            return f'class("{"opening" if kind == "open" else "closing"}", {_character(text)})'
        case Atom("other", "√"):
            return "sqrt(#box(height: 0.7em))"
        case Atom("other", text):
            return f'class("normal", {_character(text)})'
        case Atom(_, text):
            return _character(text)
        case Fenced(left, body, right):
            inner = _row((Atom("open", left), *body, Atom("close", right)), roomy)
            return f"lr({inner})" if left and is_tall(body) else inner
        case Fraction(top, bottom):
            fraction = f"frac({_row(top)}, {_row(bottom)})"
            return f"display({fraction})" if roomy else fraction
        case Matrix(rows):
            cells = "; ".join([", ".join(map(_row, row)) for row in rows])
            return f'display(mat(delim: "[", column-gap: #0.8em, {cells}))'
        case Root(body):
            return f"sqrt({_row(body, roomy)})"
        case Scripted(base, below, above):
            scripts = (f", br: {_row(below)}" if below else "") + (f", tr: {_row(above)}" if above else "")
            return f"attach({_row(base, roomy)}{scripts})"
        case Accented(base, mark):
            return f"{_ACCENTS[mark]}({_node(base)})"
