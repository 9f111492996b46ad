"""Fitting to a width. A table wraps its longest cells, or else goes on below in further bands."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import zip_longest

NARROWEST_HEADING, NARROWEST_CELL = 10, 18


def cut_to(width: float, text: str, measure: Callable[[str], float], mark: str) -> str:
    """The text on one line, with the mark in place of what does not fit."""
    text = text.replace("\n", " ")
    if measure(text) <= width:
        return text
    text = text[: int(width)]
    while text and measure(text) > width - measure(mark):
        text = text[:-1]
    return text + mark


def widest(lengths: Sequence[Sequence[int]]) -> list[int]:
    return [max(1, *column) for column in zip_longest(*lengths, fillvalue=0)]


def fitted(widths: list[int], body: list[int], width: int, gap: int) -> list[int]:
    """`widths` are those of the whole columns, and `body` those without the headings."""
    room = width - gap * (len(widths) - 1)
    if sum(widths) <= room:
        return widths
    body = body + [0] * (len(widths) - len(body))
    for floors in ([max(each, NARROWEST_HEADING) for each in body], [NARROWEST_CELL] * len(widths)):
        if sum(map(min, widths, floors)) <= room:
            return _narrowed(widths, floors, room)
    return [min(each, (width - gap) // 2) for each in widths]


def _narrowed(widths: list[int], floors: list[int], room: int) -> list[int]:
    widths = [min(each, room) for each in widths]
    while sum(widths) > room:
        spare = [i for i, each in enumerate(widths) if each > floors[i]]
        widths[max(spare, key=widths.__getitem__)] -= 1
    return widths


def bands(widths: list[int], width: int, gap: int) -> list[list[int]]:
    """The columns of each band. Every band repeats the first."""
    found = [[0]] if widths else []
    for column in range(1, len(widths)):
        if len(found[-1]) > 1 and sum(widths[i] + gap for i in found[-1]) + widths[column] > width:
            found.append([0])
        found[-1].append(column)
    return found
