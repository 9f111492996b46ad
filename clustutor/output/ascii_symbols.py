"""ASCII stand-ins for symbols, on a console that is not UTF-8.

Importing this module registers the codec error handler named by `ERRORS`.
"""

from __future__ import annotations

import codecs
import re
import unicodedata
from functools import cache

ERRORS = "clustutor-ascii"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱʲᵏⁿᵐᵖᵗᵀ⁽⁾"
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
# What figures and tables are drawn with keeps its width.
_DRAWN = {
    "-": "─−–—‐",
    "=": "━",
    "|": "│┤",
    "+": "┘┐└┌├┴┬┼",
    ":": "┊",
    "#": "█▇■",
    "@": "●",
    "^": "▲",
    "%": "◆",
    "V": "▼",
    "$": "★",
    "o": "○",
    "n": "△",
    "0": "□",
    "&": "◇",
    "v": "▽✓",
    "s": "☆",
    "O": "◉",
    "*": "•·",
    "x": "×✗",
    "<": "◀⟨",
    ">": "↳▶⟩",
    "~": "≈",
    "'": "‘’′",
    '"': "“”",
    ",": "、",
    ".": "。∘",
    "?": "�",
}
_STAND_INS = {symbol: text for text, symbols in _DRAWN.items() for symbol in symbols} | {
    "√": "sqrt",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "±": "+/-",
    "→": "->",
    "←": "<-",
    "⇒": "=>",
    "↔": "<->",
    "∞": "inf",
    "∇": "grad ",
    "∂": "d",
    "⊆": "within",
    "∈": "in",
    "∉": "not in",
    "∪": "U",
    "∩": "n",
    "∅": "{}",
    "∝": "~",
    "‖": "||",
    "÷": "/",
    "Σ": "Sum",
    "∑": "Sum",
    "Π": "Prod",
    "∏": "Prod",
    "λ": "lambda",
    "ε": "eps",
    "½": "1/2",
    "°": "deg",
    "\u0304": "bar",
    "\u0302": "hat",
}


@cache
def stand_in(character: str) -> str:
    """A character with no likeness in ASCII gives its code, so that different labels stay different."""
    if character in _STAND_INS:
        return _STAND_INS[character]
    if "\u2800" <= character <= "\u28ff":
        upper, lower = ord(character) & 0x1B, ord(character) & 0xE4
        return ":" if upper and lower else "'" if upper else "."
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(character, "")):
        return greek[2].lower() if greek[1] == "SMALL" else greek[2].title()
    parts = unicodedata.normalize("NFKD", character)
    if parts != character:
        return "".join(p if p.isascii() else stand_in(p) for p in parts if not unicodedata.combining(p))
    return ascii(character)[1:-1]


def _spelled(text: str) -> str:
    """A run of superscripts gets one ^, and a root gets brackets."""

    def power(found: re.Match[str]) -> str:
        return "^" + "".join(map(stand_in, found[0]))

    text = re.sub(f"[{SUPERSCRIPTS}]+", power, text)
    text = re.sub(f"(?<=[^\\W\\d])(?=[{SUBSCRIPTS[15:]}])(?<![{SUBSCRIPTS}])", "_", text)
    text = re.sub(r"√([\w.]*\w)", r"√(\1)", re.sub(r"(?<=\d)√", "*√", text))
    return "".join([character if character.isascii() else stand_in(character) for character in text])


@cache
def _is_shown(character: str, encoding: str) -> bool:
    """A Chinese code page has many symbols, but draws them two cells wide, which breaks the layout."""
    try:
        size = len(character.encode(encoding))
    except UnicodeError:
        return False
    is_wide = unicodedata.east_asian_width(character) in "WF"
    return character != "√" and (size == 1 or is_wide or stand_in(character).startswith("\\"))


def readable(text: str, encoding: str) -> str:
    """The text, with a stand-in for whatever the console cannot show."""
    if text.isascii():
        return text
    # If one of a run of scripts is missing, all are spelled out.
    pieces = re.findall(f"\\d?√[\\d.a-z]*|[a-zA-Z]?[{SUBSCRIPTS}]+|[{SUPERSCRIPTS}]+|.", text, re.DOTALL)
    return "".join([p if all(_is_shown(c, encoding) for c in p) else _spelled(p) for p in pieces])


def _handle(error: UnicodeError) -> tuple[str, int]:
    if isinstance(error, UnicodeEncodeError):
        return _spelled(error.object[error.start : error.end]), error.end
    if isinstance(error, UnicodeDecodeError):
        return "�", error.end
    raise error


codecs.register_error(ERRORS, _handle)
