"""The parts of a formula."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "number",
    "variable",
    "name",  # upright, as SSE
    "function",
    "word",  # literal text
    "sum",
    "sign",  # a plus or minus with nothing before it
    "operator",
    "relation",
    "comma",
    "open",
    "close",
    "tall",  # a bracket as high as a fraction, whose partner may be on another line
    "space",
    "other",
]


class Atom(NamedTuple):
    kind: Kind
    text: str


class Fenced(NamedTuple):
    left: str
    body: Row
    right: str


class Fraction(NamedTuple):
    """`linear` is the same on one line, for where a stacked fraction would be too small to read."""

    top: Row
    bottom: Row
    linear: Row


class Matrix(NamedTuple):
    rows: tuple[tuple[Row, ...], ...]


class Root(NamedTuple):
    body: Row


class Scripted(NamedTuple):
    base: Row
    below: Row = ()
    above: Row = ()


class Accented(NamedTuple):
    """`mark` is a combining character: a bar, a hat or a tilde."""

    base: Atom
    mark: str


Node: TypeAlias = Atom | Fenced | Fraction | Matrix | Root | Scripted | Accented
Row: TypeAlias = tuple[Node, ...]


def kind_of(node: Node) -> str:
    return node.kind if isinstance(node, Atom) else ""


def size(row: Row) -> int:
    """Roughly the width, in characters."""
    return sum([_size(node) for node in row])


def _size(node: Node) -> int:
    match node:
        case Atom(kind, text):
            return (
                len(text)
                + (kind in ("operator", "relation"))
                + (kind == "word" and not text.isascii()) * len(text)
            )
        case Fenced(_, body, _) | Root(body):
            return size(body) + 2
        case Fraction(top, bottom):
            return max(size(top), size(bottom))
        case Matrix(rows):
            return max(sum(size(cell) + 2 for cell in cells) for cells in rows)
        case Scripted(base, below, above):
            return size(base) + max(size(below), size(above))
    return 1


def is_tall(row: Row) -> bool:
    """Whether brackets round it must stretch."""
    return any(
        isinstance(node, (Fraction, Matrix))
        or (isinstance(node, (Fenced, Root)) and is_tall(node.body))
        or (isinstance(node, Scripted) and is_tall(node.base))
        for node in row
    )
