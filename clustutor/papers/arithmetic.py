"""Printed arithmetic comes out as printed: never 0.121/0.125 ≈ 0.965, but 0.1210/0.1254 ≈ 0.965."""

from __future__ import annotations

import re
from collections.abc import Sequence

from clustutor.document.blocks import Block, Feedback, Lines, Paragraph, Section, Table
from clustutor.document.formula import formula
from clustutor.document.inline import Chosen, Formula, Inline, Result
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.exact.show import show
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.words import Message, Refusal, say

MOST_EXTRA_PLACES = 5


def with_enough_places(blocks: Sequence[Block], places: int | None) -> list[Block]:
    """Each sum's rounded operands get the fewest extra places that give its printed result."""

    def inline(item: Inline) -> Inline:
        return line_with_enough_places(item, places)

    def block(item: Block) -> Block:
        if isinstance(item, Lines):
            return Lines(list(map(inline, item.lines)))
        if isinstance(item, Paragraph):
            return Paragraph(inline(item.text))
        if isinstance(item, Feedback):
            return Feedback([each._replace(lines=list(map(inline, each.lines))) for each in item.findings])
        if isinstance(item, Table):
            return item._replace(rows=[list(map(inline, row)) for row in item.rows])
        return item._replace(blocks=list(map(block, item.blocks))) if isinstance(item, Section) else item

    return list(map(block, blocks))


def line_with_enough_places(item: Inline, places: int | None) -> Inline:
    if isinstance(item, Formula):
        return _refined(item, places)
    if isinstance(item, Chosen):
        return Chosen(line_with_enough_places(item.content, places))
    if isinstance(item, Message):
        return say(
            item.id, **{name: line_with_enough_places(x, places) for name, x in item.arguments.items()}
        )
    return [line_with_enough_places(each, places) for each in item] if isinstance(item, list) else item


def sum_to_work_out(working: Formula, result: Result, places: int | None) -> Formula:
    """A hint's sum, without its result, but with the places that a student needs to reach it."""
    return working._replace(extra_places=_refined(formula("{}{}", working, result), places).extra_places)


def _refined(line: Formula, places: int | None) -> Formula:
    *working, result = line.pieces or [""]
    has_rounded = any(isinstance(piece, Num) and show(piece, places).exact is None for piece in working)
    if not isinstance(result, Result) or not has_rounded:
        return line
    voice = Voice("en")
    voice.places = places
    wanted = result.value if isinstance(result.value, tuple) else (result.value,)
    for extra in range(MOST_EXTRA_PLACES + 1):
        values = _values_of(voice.plain(Formula(tuple(working), extra)), len(wanted))
        if values is None:
            break
        if all(_prints_as(value, right, places) for value, right in zip(values, wanted, strict=True)):
            return line._replace(extra_places=extra)
    return line


def _values_of(working: str, count: int) -> list[Num] | None:
    """What a calculator gives for the last sum in the text; None if it is not one that can be typed."""
    node = Node(re.sub(r"\|([^|]+)\|", r"abs(\1)", re.split("[=≈]", working.rstrip(" =≈"))[-1]), "")
    try:
        sums = (node.inside() or node).split(",") if count > 1 else [node]
        return list(map(read_number, sums)) if len(sums) == count else None
    except Refusal:
        return None


def _prints_as(value: Num, right: Num, places: int | None) -> bool:
    printed = show(right, places).decimal
    if "e" in printed:
        return show(value.carried(), places).decimal == printed
    shown_places = len(printed.partition(".")[2]) or 2
    return value.rounded(shown_places) == right.rounded(shown_places)
