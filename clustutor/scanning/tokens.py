"""A plain line as typed tokens. Arithmetic is one number, and a bracket is one token with others inside."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from clustutor.notation.node import MOST_NESTING
from clustutor.notation.numbers import FUNCTIONS

_HAN = "\u4e00-\u9fff"
_ATOM = re.compile(
    rf"(?P<NUMBER>(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][-+]?\d+)?%?)"
    rf"|(?P<WORD>[^\W\d_²³{_HAN}](?:[^\W²³{_HAN}]|\u0304|'(?=[a-z]))*(?:\+\+|['²]*\d*'*))"
    rf"|(?P<CHINESE>[{_HAN}]+)|(?P<COMMA>,)|(?P<STOP>[.;。?!])|(?P<SIGN>\S)"
)
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_OPERATORS = ("+", "-", "×", "*", "/", "^")


class Kind(Enum):
    NUMBER = auto()  # with its arithmetic: `(2+4)/2`, `2√5`, `46.2%`
    POINT = auto()  # two or more numbers in round or square brackets
    SET = auto()  # whatever stands in braces
    BRACKET = auto()  # any other bracket
    WORD = auto()  # a word, label or symbol: `centroid`, `P1`, `μ2'`, `σ1²`
    CHINESE = auto()
    COMMA = auto()
    STOP = auto()
    SIGN = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    start: int
    inner: Sequence[Token] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def touches(self, following: Token) -> bool:
        """As `d` touches `(A, B)` in `d(A, B)`."""
        return self.line == following.line and self.end == following.start


def tokens_of(text: str, line: int = 0) -> list[Token]:
    """A bracket without its partner is left as a sign."""
    levels: list[list[Token]] = [[]]
    for atom in _ATOM.finditer(text):
        token = Token(Kind[str(atom.lastgroup)], atom[0], line, atom.start())
        if token.text in _CLOSING and len(levels) <= MOST_NESTING:
            levels.append([token])
        elif len(levels) > 1 and token.text == _CLOSING[levels[-1][0].text]:
            opening, *inner = levels.pop()
            levels[-1].append(_bracket(text, opening, _with_arithmetic(text, inner), token))
        else:
            levels[-1].append(token)
    return _with_arithmetic(text, [token for level in levels for token in level])


def _bracket(text: str, opening: Token, inner: list[Token], closing: Token) -> Token:
    values = [token for token in inner if token.text not in (",", ";")]
    kind = Kind.SET if opening.text == "{" else Kind.BRACKET
    if kind is Kind.BRACKET and values and all(token.kind is Kind.NUMBER for token in values):
        kind = Kind.POINT if len(values) > 1 else Kind.NUMBER if opening.text == "(" else kind
    return Token(kind, text[opening.start : closing.end], opening.line, opening.start, inner)


def _with_arithmetic(text: str, tokens: Sequence[Token]) -> list[Token]:
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        first, end = tokens[at], _expression_end(tokens, at)
        if end > at + 1:
            first = Token(Kind.NUMBER, text[first.start : tokens[end - 1].end], first.line, first.start)
        joined.append(first)
        at = max(end, at + 1)
    return joined


def _expression_end(tokens: Sequence[Token], start: int) -> int:
    """Where the arithmetic that begins here ends; `start` if none does."""
    end = _operand_end(tokens, start)
    while start < end < len(tokens):
        last, sign = tokens[end - 1], tokens[end]
        # `1 -2` is two numbers, and `1 - 2` one.
        begins_another = sign.text == "-" and not last.touches(sign) and _touches_next(tokens, end)
        if sign.text in _OPERATORS and not begins_another:
            operand = end + 1
        elif last.touches(sign) and (sign.text[0] in "√π" or (last.text[-1] == ")" and sign.text[0] == "(")):
            operand = end
        else:
            break
        if (further := _operand_end(tokens, operand)) == operand:
            break
        end = further
    return end


def _operand_end(tokens: Sequence[Token], start: int) -> int:
    at = start
    if _text(tokens, at) == "-" and _touches_next(tokens, at) and not _is_hyphen(tokens, at):
        at += 1
    if _text(tokens, at) == "√":
        at += 1
    is_call = _text(tokens, at) in FUNCTIONS and _touches_next(tokens, at) and _holds_numbers(tokens[at + 1])
    is_constant = (_text(tokens, at), _text(tokens, at + 1)) == ("e", "^") or (
        _text(tokens, at) == "π" and at > 0 and tokens[at - 1].kind is Kind.NUMBER
    )
    if is_call:
        at += 2
    elif is_constant or (at < len(tokens) and tokens[at].kind is Kind.NUMBER):
        at += 1
    else:
        return start
    return at + (_text(tokens, at) in ("²", "³"))


def _holds_numbers(bracket: Token) -> bool:
    return bool(bracket.inner) and all(each.kind in (Kind.NUMBER, Kind.COMMA) for each in bracket.inner)


def _is_hyphen(tokens: Sequence[Token], at: int) -> bool:
    """As in `x-1` or `top-3`."""
    return at > 0 and tokens[at - 1].kind is Kind.WORD and tokens[at - 1].touches(tokens[at])


def _touches_next(tokens: Sequence[Token], at: int) -> bool:
    return at + 1 < len(tokens) and tokens[at].touches(tokens[at + 1])


def _text(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].text if at < len(tokens) else ""
