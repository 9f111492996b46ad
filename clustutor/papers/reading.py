"""Saying how a table was read, and calling the axes by its headings."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.data import Data
from clustutor.document.blocks import Block, Gallery, Paragraph, Section
from clustutor.document.figures import Scatter, position
from clustutor.document.inline import Inline, Listed, spaced
from clustutor.words import say


def what_was_read(data: Data) -> list[Block]:
    """`8 points in x and y; left out: id, class.` Nothing for data that were no table."""
    reading, count = data.reading, len(data.labels)
    if reading is None:
        return []
    line: Inline = say(f"tables.read.{data.kind}", count=count, dimensions=data.dimensions)
    if reading.axes:
        line = say("tables.read.named", count=count, axes=Listed(reading.axes))
    if reading.in_columns:
        line = say("tables.read.in-columns", read=line)
    unnamed = [say("tables.column", number=number) for number in reading.unnamed_left_out]
    if left_out := list[Inline]((*unnamed, *reading.left_out)):
        line = say("tables.read.left-out", read=line, names=spaced(left_out, say("tables.comma")))
    return [Paragraph(say("tables.read", read=line))]


def with_named_axes(blocks: Sequence[Block], data: Data) -> list[Block]:
    """Each plot of the points themselves says which column runs across, and which up."""
    axes = data.reading.axes if data.reading else ()
    if not 0 < len(axes) <= 2 or axes in (("x",), ("x", "y")):
        return list(blocks)
    places = set(map(position, data.points.values()))

    def plot(scatter: Scatter) -> Scatter:
        is_of_points = scatter.axes and all(dot.position in places for dot in scatter.dots)
        return scatter._replace(axis_names=axes) if is_of_points else scatter

    def named(block: Block) -> Block:
        if isinstance(block, Section):
            return block._replace(blocks=list(map(named, block.blocks)))
        if isinstance(block, Gallery):
            return Gallery([plot(figure) for figure in block.figures])
        return plot(block) if isinstance(block, Scatter) else block

    return list(map(named, blocks))
