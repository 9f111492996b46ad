"""Text and formulas in TeX's language.

A formula has no backslash before punctuation, and no `<`, `|` or `*`, since Markdown would take those
for its own.
"""

from __future__ import annotations

import re
import unicodedata

from clustutor.output.ascii_symbols import SUBSCRIPTS, SUPERSCRIPTS
from clustutor.output.maths.breaking import pieces
from clustutor.output.maths.tokens import plain_script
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


def _commands(listing: str) -> dict[str, str]:
    return {entry[0]: f"\\{entry[1:]} " for entry in listing.split()}


SYMBOLS = {
    "−": "-",
    "′": "{}'",
    "°": "{}^\\circ ",
    "ο": "o",
    **dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", [f"\\mathrm{{{letter}}}" for letter in "ABEZHIKMNOPTX"], strict=True)),
    **_commands(
        "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho "
        "ςvarsigma σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ϵepsilon ϕphi ΓGamma ΔDelta ΘTheta ΛLambda "
        "ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ×times ·cdot ±pm ÷div ∪cup ∩cap ∖setminus ≈approx ≤le ≥ge "
        "≠ne ∈in ∉notin ⊂subset ⊆subseteq →to ←leftarrow ⇒Rightarrow ↔leftrightarrow ∝propto ≡equiv ∼sim "
        "∑sum ∏prod √surd ∞infty ∅emptyset ∂partial ‖Vert ⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil "
        "∇nabla ∫int ∀forall ∃exists ∧wedge ∨vee ¬neg ≪ll ≫gg ⊃supset ⊇supseteq ⇔Leftrightarrow ⋯cdots "
        "↑uparrow ↓downarrow ⊤top ∣mid ⋅cdot ∗ast ≃simeq ∆Delta µmu "
        "ℓell ⊥perp ∘circ ✓checkmark ✗times ◀blacktriangleleft ▶blacktriangleright ↳hookrightarrow "
        "■blacksquare □square ●bullet ○circ ▲blacktriangle △vartriangle ◆blacklozenge ★bigstar"
    ),
}
_IN_MATHS = (
    SYMBOLS
    | _commands("{lbrace }rbrace [lbrack ]rbrack |vert *ast …ldots <lt >gt")
    | {character: character for character in "+=(),;./!'?"}
    | {":": "{:}"}
)
_IN_TEXT = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},
    **{
        character: f"{command.strip()}{{}}"
        for character, command in _commands(
            "\\textbackslash ^textasciicircum ~textasciitilde <textless >textgreater |textbar "
            '"textquotedbl `textasciigrave'
        ).items()
    },
    **{character: f"\\ensuremath{{{{{command}}}}}" for character, command in SYMBOLS.items()},
    "\u00a0": "~",
    "\n": " ",
    "�": "?",
}
CHINESE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_SPECIAL = re.compile(
    rf"(?P<above>[{SUPERSCRIPTS}]+)|(?P<below>[{SUBSCRIPTS}]+)|(?P<accented>[A-Za-zΑ-ω][\u0302-\u0304])"
    rf"|[{re.escape(''.join(_IN_TEXT))}]|(?P<ligature>[-',](?=[-',]))"
    rf"|(?P<foreign>[^\x20-\u017f–—‘’“”…•€{CHINESE}{''.join(_IN_TEXT.keys() & SYMBOLS.keys())}]+)"
)
_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar"}


def tex_text(text: str) -> str:
    """Literal text. Symbols become commands, so that no special font is needed."""
    return _SPECIAL.sub(_special, unicodedata.normalize("NFC", text))


def _special(found: re.Match[str]) -> str:
    text = found[0]
    match found.lastgroup:
        case "above" | "below":
            return f"\\text{'super' if found['above'] else 'sub'}script{{{tex_text(plain_script(text))}}}"
        case "accented":
            return f"\\ensuremath{{{_node(Accented(Atom('variable', text[0]), text[1]))}}}"
        case "ligature":
            return text + "\\kern0pt "
        case "foreign":
            return f"\\otherscript{{{text}}}"
    return _IN_TEXT[text]


def tex_formula(row: Row, roomy: bool = False, breaks: bool = True) -> str:
    """`roomy` enlarges fractions, and `breaks` marks the places where a line may end."""
    joint = "\\allowbreak " if breaks else ""
    return joint.join([_row(piece, roomy) for piece in pieces(row, roomy)]).strip() or "{}"


def _row(row: Row, roomy: bool = False) -> str:
    return "".join([_node(node, roomy) for node in row])


def _node(node: Node, roomy: bool = False) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Fenced(left, body, right) if left and is_tall(body):
            return f"\\left{_IN_MATHS[left]}{_row(body, roomy)}\\right{_IN_MATHS[right]}"
        case Fenced(left, body, right):
            return _atom(Atom("open", left)) + _row(body, roomy) + _atom(Atom("close", right))
        case Fraction(top, bottom):
            return f"\\{'dfrac' if roomy else 'frac'}{{{_row(top)}}}{{{_row(bottom)}}}"
        case Matrix(rows):
            cells = "\\cr ".join([" & ".join(map(_row, row)) for row in rows])
            return f"\\begin{{bmatrix}}{cells}\\end{{bmatrix}}"
        case Root(body):
            return f"\\sqrt{{{_row(body, roomy)}}}"
        case Scripted(base, below, above):
            # With a space on both sides, Markdown does not take an underscore for emphasis.
            scripts = (f" _ {{{_row(below)}}}" if below else "") + (f"^{{{_row(above)}}}" if above else "")
            inner = _row(base, roomy)
            return (inner if inner and kind_of(base[-1]) != "other" else f"{{{inner}}}") + scripts
        case Accented(base, mark):
            return f"\\{_ACCENTS[mark]}{{{_atom(base)}}}"


def _atom(atom: Atom) -> str:
    kind, text = atom
    if kind == "space":
        return "\\thinspace "
    if kind == "tall":
        return f"\\bigg{'r' if text in ')]}' else 'l'}{_IN_MATHS[text]}"
    if kind in ("name", "function"):
        return f"\\mathrm{{{text}}}"
    if kind in ("open", "close") and text in ("|", "‖"):
        return f"\\{'l' if kind == 'open' else 'r'}{_IN_MATHS[text][1:]}"
    if kind != "word" and (not text or text in _IN_MATHS or (kind != "other" and text.isascii())):
        return "{'}" if text == "'" else _IN_MATHS.get(text, text)
    return f"\\text{{{tex_text(text)}}}"
