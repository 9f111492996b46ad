"""The values of a sentence: numbers, points, sets and names. Those of one shape in a row form a run."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, groupby
from typing import NamedTuple

from clustutor.exact import total
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.pasting.language.spelled import SPELLED
from clustutor.scanning.cues import Phrase
from clustutor.scanning.tokens import Kind, Token

SHARE = re.compile(r"\(?(?:0?\.\d+|[01](?:\.0+)?|\d+(?:\.\d+)?%|\d+/[1-9]\d*)\)?")


class Shape(Enum):
    NOTHING = auto()
    NUMBER = auto()
    POINT = auto()
    MATRIX = auto()
    SET = auto()
    LABEL = auto()
    REFERENCE = auto()  # to the result of an earlier part


class Value(NamedTuple):
    """`members` are a point's coordinates, a matrix's rows or what a set holds."""

    shape: Shape
    text: str
    name: str = ""
    members: Sequence[Value] = ()
    is_spelled: bool = False
    is_ordinal: bool = False


@dataclass(eq=False)
class Run:
    """`use` says what accounts for it."""

    values: list[Value]
    use: str = ""

    @property
    def first(self) -> Value:
        return self.values[0]

    @property
    def shape(self) -> Shape:
        return self.first.shape

    @property
    def text(self) -> str:
        return ", ".join(f"{each.name} = {each.text}" if each.name else each.text for each in self.values)

    @property
    def entries(self) -> Sequence[Value]:
        """What it lists, whether that is in one bracket or not."""
        return self.values if self.values[1:] else self.first.members or self.values

    @property
    def is_one_or_two(self) -> bool:
        """In words, where it often means any one or any pair, and counts nothing."""
        return self.first.is_spelled and self.count in (1, 2)

    @property
    def size(self) -> int:
        """How many points it could be."""
        return 0 if self.shape is Shape.LABEL else len(self.entries)

    @property
    def small_numbers(self) -> list[int]:
        """Its values, if they could all number something."""
        are_small = all(each.text.isdecimal() and len(each.text) < 4 for each in self.values)
        return [int(each.text) for each in self.values] if are_small else []

    @property
    def count(self) -> int | None:
        """Its value, if it is one whole number."""
        text = self.first.text
        return int(text) if len(self.values) == 1 and text.isdecimal() and len(text) < 7 else None


Item = Token | Phrase | Run


def value_of(token: Token) -> Value | None:
    if token.kind is Kind.NUMBER:
        return Value(Shape.NUMBER, token.text)
    if token.kind is Kind.POINT:
        pieces = groupby(token.inner, key=lambda each: each.text == ";")
        rows = [[*filter(None, map(value_of, row))] for is_break, row in pieces if not is_break]
        is_matrix = ";" in token.text and max(map(len, rows)) > 1
        return matrix([point(row) for row in rows if row]) if is_matrix else point([*chain(*rows)])
    if re.fullmatch(r"\[[\d. ]*I\]", token.text):
        return Value(Shape.MATRIX, token.text[1:-1].replace(" ", ""))
    inner = [each for each in token.inner if each.text not in (",", ";", "and", "=")]
    members = [member for each in inner if (member := value_of(each) or _label(each))]
    if not members or len(members) < len(inner):
        return None
    if token.kind is Kind.SET:
        return _set_of(members, "=" in token.text)
    return matrix(members) if members[1:] and shapes_of(members) == {Shape.POINT} else None


def _set_of(members: Sequence[Value], has_equals: bool) -> Value | None:
    """In `{A(0, 0), B(0, 2)}` the points have names."""
    names, points, shapes = members[::2], members[1::2], shapes_of(members)
    if shapes_of(names) == {Shape.LABEL} and shapes_of(points) == {Shape.POINT} and len(names) == len(points):
        return group([each._replace(name=name.text) for name, each in zip(names, points, strict=True)])
    is_mixed = has_equals or members[0].shape is Shape.SET or shapes > {Shape.POINT}
    return None if is_mixed else group(members)


def _label(token: Token) -> Value | None:
    is_name = token.kind in (Kind.WORD, Kind.CHINESE) and not SPELLED.fullmatch(token.text)
    return Value(Shape.LABEL, token.text) if is_name else None


def group(members: Sequence[Value]) -> Value:
    return Value(Shape.SET, "{" + ", ".join(each.name or each.text for each in members) + "}", "", members)


def texts_of(values: Iterable[Value]) -> list[str]:
    return [value.text for value in values]


def shapes_of(values: Iterable[Value]) -> set[Shape]:
    return {value.shape for value in values}


def members_of(values: Iterable[Value]) -> list[Value]:
    return [member for value in values for member in value.members]


def point(coordinates: Sequence[Value]) -> Value:
    return Value(Shape.POINT, f"({', '.join(each.text for each in coordinates)})", "", coordinates)


def matrix(rows: Sequence[Value]) -> Value:
    return Value(Shape.MATRIX, f"[{', '.join(f'[{row.text[1:-1]}]' for row in rows)}]", "", rows)


def text_of(piece: Item | Value | None) -> str:
    return "" if piece is None else piece.token.text if isinstance(piece, Phrase) else piece.text


def add_up_to_one(texts: Sequence[str]) -> bool:
    """As shares do."""
    return all(map(SHARE.fullmatch, texts)) and total(read_number(Node(each, "")) for each in texts) == 1
