"""Emphasis, mathematics and placeholders in a teacher's text, as inlines.

LaTeX is turned into our own one-line formulas, which every writer typesets. None of it is passed on.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from clustutor.data import Label
from clustutor.document.formula import formula
from clustutor.document.inline import Emphasis, Formula, Inline, Strong
from clustutor.document.voice import printable
from clustutor.notation.node import MOST_NESTING, Node
from clustutor.output.ascii_symbols import SUBSCRIPTS, SUPERSCRIPTS
from clustutor.output.maths.tex import SYMBOLS
from clustutor.output.maths.tokens import FUNCTIONS, plain_script
from clustutor.problem.layout import PLACEHOLDER

LONGEST_RUN = 1000
MATHS = (
    rf"\$\$[^$]{{1,{LONGEST_RUN}}}\$\$|\\\(.{{1,{LONGEST_RUN}}}?\\\)|\\\[.{{1,{LONGEST_RUN}}}?\\\]"
    # As in `$5 or $6`, a dollar sign before a digit or after a space closes nothing.
    rf"|\$(?!\s)[^$]{{1,{LONGEST_RUN}}}(?<![\s\\])\$(?![0-9])"
)
_MARK = re.compile(
    rf"\\(?P<escaped>[$*{{}}])|(?P<maths>{MATHS})|(?P<placeholder>{PLACEHOLDER})"
    # Stars between letters or digits, as in `2*3*4`, multiply.
    rf"|(?<![A-Za-z0-9*)])(?P<stars>\*{{1,3}})(?![\s*])(?P<stressed>.{{1,{LONGEST_RUN}}}?)"
    r"(?<![\s*\\^])(?P=stars)(?![A-Za-z0-9*])",
    re.DOTALL,
)
_STRAY = re.compile(r"\$(?![0-9])|\\[A-Za-z]+|\\[(\[]")
# What YAML's double quotes leave of `\theta`, `\rangle` and `\neq`.
_EATEN = re.compile(r"[\t\r][a-z]|\n(?:u|eq?|abla|otin)(?![a-z])")
_TOKEN = re.compile(rf"{PLACEHOLDER}|\\[A-Za-z]+|\\.|[0-9]+(?:\.[0-9]+)?|.", re.DOTALL)
_SIGNS = {
    **{command.strip()[1:]: sign for sign, command in reversed(SYMBOLS.items()) if command[-1] == " "},
    **{name: f" {name}" for name in FUNCTIONS | {"arg"}},
    **dict.fromkeys(("left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "limits", "!"), ""),
    **dict.fromkeys((",", ";", ":", " ", "quad", "qquad"), " "),
    **dict.fromkeys(("|", "lVert", "rVert"), "‖"),
    **dict.fromkeys(("vert", "lvert", "rvert"), "|"),
    **dict.fromkeys(("dots", "ldots"), "…"),
    **{sign: sign for sign in "{}%&#_"},
    "leq": "≤",
    "geq": "≥",
    "neq": "≠",
    "lt": "<",
    "gt": ">",
    "rightarrow": "→",
    "prime": "′",
    "epsilon": "ε",
    "phi": "φ",
    "circ": "∘",
    "varnothing": "∅",
}
_SMALL = {"^": {plain_script(x): x for x in SUPERSCRIPTS}, "_": {plain_script(x): x for x in SUBSCRIPTS}}
_ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304", "overline": "\u0304"}
_UPRIGHT = ("text", "textrm", "mathrm", "operatorname")
# Formulas have one typeface.
_TYPEFACES = ("mathbf", "boldsymbol", "bm", "mathit", "mathcal", "mathbb", "vec")


class RichText:
    """`value_of` fills in a placeholder, and `node` takes the blame for what cannot be read."""

    def __init__(self, value_of: Callable[[str], Inline], node: Node) -> None:
        self.value_of, self.node = value_of, node

    def read(self, text: str) -> list[Inline]:
        pieces: list[Inline] = []
        done = 0
        for mark in _MARK.finditer(text):
            pieces += [self._plain(text[done : mark.start()]), self._marked(mark)]
            done = mark.end()
        return [*pieces, self._plain(text[done:])]

    def _plain(self, text: str) -> str:
        if stray := _STRAY.search(text):
            raise self.node.refusal("paper.stray", mark=stray[0])
        return text

    def _marked(self, mark: re.Match[str]) -> Inline:
        if maths := mark["maths"]:
            if _EATEN.search(maths):
                raise self.node.refusal("paper.stray", mark=" ".join(maths.split()))
            edge = 2 if maths.startswith(("$$", "\\")) else 1
            tokens = (found[0] for found in _TOKEN.finditer(" ".join(maths[edge:-edge].split())))
            return _trimmed(self._group(tokens, 0))
        if mark["placeholder"]:
            return self.value_of(mark["placeholder"][2:-2].strip())
        if stars := mark["stars"]:
            inside: Inline = self.read(mark["stressed"])
            inside = inside if stars == "**" else Emphasis(inside)
            return inside if stars == "*" else Strong(inside)
        return mark["escaped"]

    def _group(self, tokens: Iterator[str], depth: int) -> Formula:
        """Up to the closing brace; or at the top, to the end."""
        pieces: list[Inline] = []
        for token in tokens:
            if token == "}" and depth:
                return _joined(pieces)
            pieces.append(self._item(token, tokens, depth))
        if depth:
            raise self.node.refusal("paper.unbalanced")
        return _joined(pieces)

    def _item(self, token: str, tokens: Iterator[str], depth: int) -> Formula:
        def argument() -> Formula:
            return self._item(next((each for each in tokens if each != " "), "}"), tokens, depth + 1)

        if token == "}" or depth > MOST_NESTING:
            raise self.node.refusal("paper.unbalanced")
        if token == "{":
            return self._group(tokens, depth + 1)
        if token.startswith("{{"):
            return formula("{}", _as_operand(self.value_of(token[2:-2].strip())))
        if token in ("^", "_"):
            return _script(token, argument())
        if token[0] != "\\":
            return Formula((printable(token).replace("-", "−"),))
        command = token[1:]
        if command in ("frac", "dfrac", "tfrac"):
            return formula(" {}/{} ", _enclosed(argument()), _enclosed(argument()))
        if command == "sqrt" and (radicand := argument()).pieces != ("[",):
            return formula("√{}", _enclosed(radicand))
        if command in _ACCENTS and len(letter := _typed(argument())) == 1:
            return Formula((letter + _ACCENTS[command],))
        if command in _UPRIGHT:
            return Formula(tuple([each] if type(each) is str else each for each in argument().pieces))
        if command in _TYPEFACES:
            return argument()
        if command not in _SIGNS:
            raise self.node.refusal("paper.unknown-command", command=f"\\{command}")
        return Formula((_SIGNS[command],))


def _joined(items: list[Inline]) -> Formula:
    """Neighbouring mathematics becomes one piece, so that a number knows what stands beside it."""
    pieces: list[Inline] = []
    for piece in formula("{}" * len(items), *items).pieces:
        if type(piece) is str and pieces and type(pieces[-1]) is str:
            pieces[-1] = re.sub(r"(?<=[ (]) | (?=\))", "", pieces[-1] + piece)
        else:
            pieces.append(piece)
    return Formula(tuple(pieces))


def _as_operand(value: Inline) -> Inline:
    """A setting's own text is no mathematics."""
    return [value] if isinstance(value, str) and not isinstance(value, Label) else value


def _typed(maths: Formula) -> str:
    return "".join([piece if isinstance(piece, str) else "??" for piece in maths.pieces])


def _script(sign: str, script: Formula) -> Formula:
    """In small characters where there are such, since a terminal shows the formula as it stands."""
    text, small = _typed(script), _SMALL[sign]
    if text not in ("", "(") and all(character in small for character in text):
        return Formula(("".join([small[character] for character in text]),))
    # `x^(ij)` is in our own notation already.
    return formula(sign + "{}", script if text == "(" else _enclosed(script))


def _enclosed(maths: Formula) -> Formula:
    return maths if re.fullmatch(r"[^\W_]|[0-9]+", _typed(maths)) else formula("({})", _trimmed(maths))


def _trimmed(maths: Formula) -> Formula:
    pieces = list(maths.pieces)
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if pieces and type(piece := pieces[end]) is str:
            pieces[end] = strip(piece)
    return Formula(tuple(pieces))
