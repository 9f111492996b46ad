"""Linear mathematics as a flat list of atoms and scripts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator

from clustutor.document.voice import Span
from clustutor.output.ascii_symbols import SUBSCRIPTS, SUPERSCRIPTS
from clustutor.output.maths.tree import Accented, Atom, Fenced, Kind, Node, Scripted

FUNCTIONS = frozenset(
    [
        "argmax",
        "argmin",
        "cos",
        "det",
        "diag",
        "exp",
        "ln",
        "log",
        "max",
        "mean",
        "median",
        "min",
        "sin",
        "tr",
    ]
)
_CHARACTERS: dict[Kind, str] = {
    "operator": "+−×·±÷∪∩∖*",
    "relation": "=≈<>≤≥≠∈∉⊂⊆→←⇒↔∝≡∼",
    "comma": ",;",
    "open": "([{⟨⌊⌈",
    "close": ")]}⟩⌋⌉",
    "sum": "∑∏",
}
_KINDS = {character: kind for kind, characters in _CHARACTERS.items() for character in characters}
_TOKEN = re.compile(
    r"(?P<number>[0-9]+(?:\.[0-9]+)?)(?:e(?P<exponent>[−+][0-9]+))?"
    rf"|(?P<above>[{SUPERSCRIPTS}]+)|(?P<below>[{SUBSCRIPTS}]+)"
    # A sigma with a term after it is a sum. Otherwise it is a covariance matrix.
    rf"|(?P<sum>[ΣΠ](?=(?:[{SUBSCRIPTS[15:]}]*|_\w|_\([^()]*\))(?: (?![=≈+×·])|[(‖])))"
    r"|(?P<accented>[A-Za-zΑ-ω][\u0302-\u0305])"
    r"|(?P<name>[A-Za-z]{3,}|[A-Z]{2}|ln|tr)(?![\u0302-\u0305])|(?P<variable>[A-Za-zΑ-ω])"
    r"|(?P<space>\s+)|(?P<word>[\u2e80-\U0010ffff]+)|.",
    re.DOTALL,
)


def plain_script(text: str) -> str:
    """`⁻¹` as `−1`."""
    return unicodedata.normalize("NFKC", text)


def tokens(spans: Iterable[Span]) -> Iterator[Node]:
    """A Unicode script comes out as `^` or `_` and a bracket, as if it had been typed so."""
    for span in spans:
        if span.kind == "math":
            yield from _tokens(span.text)
        elif span.text:
            yield Atom("word", span.text.replace("\n", " "))


def _tokens(text: str) -> Iterator[Node]:
    for found in _TOKEN.finditer(text.replace("-", "−")):
        token = found[0]
        match found.lastgroup:
            case "exponent":
                power = Scripted((Atom("number", "10"),), (), _exponent(found["exponent"]))
                yield Fenced("", (Atom("number", found["number"]), Atom("operator", "×"), power), "")
            case "above" | "below":
                yield Atom("other", "^" if found["above"] else "_")
                script = [_as_sign(node) for node in _tokens(plain_script(token))]
                yield Fenced("", tuple(script), "")
            case "accented":
                yield Accented(Atom("variable", token[0]), token[1].replace("\u0305", "\u0304"))
            case "sum":
                yield Atom("sum", "∑" if token == "Σ" else "∏")
            case "name":
                yield Atom("function" if token in FUNCTIONS else "name", token)
            case "number" | "variable" | "word" | "space" as kind:
                yield Atom(kind, " " if kind == "space" else token)
            case _:
                yield Atom(_KINDS.get(token, "other"), token)


def _exponent(text: str) -> tuple[Node, ...]:
    digits = Atom("number", text[1:].lstrip("0") or "0")
    return (Atom("sign", "−"), digits) if text[0] == "−" else (digits,)


def _as_sign(node: Node) -> Node:
    return Atom("sign", node.text) if isinstance(node, Atom) and node.kind == "operator" else node
