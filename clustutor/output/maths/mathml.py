"""Formulas as MathML Core, which browsers draw without a script."""

from __future__ import annotations

from html import escape

from clustutor.output.maths.breaking import LONGEST_WHOLE, pieces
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
)

LONGEST_ON_A_PHONE = 16
_ACCENTS = {"\u0302": "ˆ", "\u0303": "˜", "\u0304": "¯"}
_TIGHT = '<mo lspace="0" rspace="0" stretchy="false">{}</mo>'
_ATOMS = {
    "number": "<mn>{}</mn>",
    "variable": "<mi>{}</mi>",
    "name": "<mi>{}</mi>",
    "function": "<mi>{}</mi>",
    # Browsers take `mtext` for a space, and then misplace the gaps round an operator next to it.
    "word": '<mi mathvariant="normal">{}</mi>',
    "sum": '<mo largeop="false" movablelimits="false">{}</mo>',
    "operator": '<mo form="infix">{}</mo>',
    "relation": '<mo form="infix" stretchy="false">{}</mo>',
    "comma": '<mo lspace="0" rspace=".25em">{}</mo>',
    "tall": '<mrow><mo lspace="0" rspace="0">{}</mo><mspace height="1.2em" depth=".7em"></mspace></mrow>',
    "space": '<mspace width=".2em"></mspace>',
}


def mathml(row: Row, roomy: bool = False) -> str:
    """Browsers do not break a `math` element, so a long formula is several. `roomy` enlarges fractions."""
    start = '<math displaystyle="true">' if roomy else "<math>"
    parts = pieces(row, roomy, LONGEST_ON_A_PHONE if roomy else LONGEST_WHOLE)
    return "<wbr>".join([f"{start}{_row(piece)}</math>" for piece in parts])


def _row(row: Row) -> str:
    inner = "".join([_node(node) for node in row])
    return inner if len(row) == 1 else f"<mrow>{inner}</mrow>"


def _node(node: Node) -> str:
    match node:
        case Atom("variable", text) if "Α" <= text <= "Ω":
            return f'<mi mathvariant="normal">{text}</mi>'
        case Atom("other", "√"):
            return '<msqrt><mspace height=".7em"></mspace></msqrt>'
        case Atom(kind, text):
            return _ATOMS.get(kind, _TIGHT).format(escape(text))
        case Fenced(left, body, right):
            fence = '<mo lspace="0" rspace="0">{}</mo>' if is_tall(body) else _TIGHT
            return (
                f"<mrow>{fence.format(left)}{_row(body)}{fence.format(right)}</mrow>" if left else _row(body)
            )
        case Fraction(top, bottom):
            return f"<mfrac>{_row(top)}{_row(bottom)}</mfrac>"
        case Matrix(rows):
            cells = ["".join([f"<mtd>{_row(cell)}</mtd>" for cell in row]) for row in rows]
            return f"<mrow><mo>[</mo><mtable><mtr>{'</mtr><mtr>'.join(cells)}</mtr></mtable><mo>]</mo></mrow>"
        case Root(body):
            return f"<msqrt>{_row(body)}</msqrt>"
        case Scripted(base, below, above):
            tag = "msubsup" if below and above else "msub" if below else "msup"
            scripts = (_row(below) if below else "") + (_row(above) if above or not below else "")
            return f"<{tag}>{_row(base)}{scripts}</{tag}>"
        case Accented(base, mark):
            return f'<mover accent="true">{_node(base)}<mo>{_ACCENTS[mark]}</mo></mover>'
