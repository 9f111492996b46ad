"""Running text: the `Inline` and its kinds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from clustutor.exact import Num
from clustutor.words import Message


class Formula(NamedTuple):
    """A plain `str` piece is mathematics. A Label, or any other inline, stays text."""

    pieces: tuple[Inline, ...]
    extra_places: int = 0  # for its rounded operands


class Result(NamedTuple):
    """A number or a point in full, `7/3 ≈ 2.333`. After other pieces it brings its own = or ≈."""

    value: Num | tuple[Num, ...]
    rounded: bool = False


class Grid(NamedTuple):
    """A matrix as a result: the list of its rows, with one ≈ for them all."""

    rows: Sequence[Sequence[Num]]
    rounded: bool = False


class Prose(NamedTuple):
    """A user's own text, by language. It is literal, and falls back on whichever language it has."""

    by_language: Mapping[str, str]
    # The same, with any dollar sign that stood at either end. Only a marked-up text needs those.
    as_typed: Mapping[str, str] = {}


class Translations(NamedTuple):
    """As `Prose`, for a text that has been read into inlines."""

    by_language: Mapping[str, Inline]


class Emphasis(NamedTuple):
    content: Inline


class Strong(NamedTuple):
    content: Inline


class Capitalised(NamedTuple):
    """A name that begins a sentence."""

    content: Inline


class Chosen(NamedTuple):
    """A table cell that wins its row or its matrix, such as the nearest centroid."""

    content: Inline


class AsInExam(NamedTuple):
    """Text that stays in the exam's language where explanations have another."""

    content: Inline


class Code(NamedTuple):
    """Something to type."""

    text: str


class Listed(NamedTuple):
    """`A, B and C`, in the reader's language."""

    items: Sequence[Inline]


# A `str` is always literal, and may be a Label. A list is its items, one after the other.
Inline: TypeAlias = (
    str
    | int
    | Num
    | Message
    | Formula
    | Result
    | Grid
    | Prose
    | Strong
    | Chosen
    | Code
    | Listed
    | Translations
    | Emphasis
    | Capitalised
    | AsInExam
    | list["Inline"]
)


def spaced(items: Sequence[Inline], gap: Inline = " ") -> list[Inline]:
    return [piece for item in items for piece in (gap, item)][1:]
