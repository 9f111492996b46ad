"""Tables as padded rows, which is many times faster than Rich's own `Table`."""

from __future__ import annotations

from itertools import zip_longest

from clustutor.document.blocks import Chosen, Table
from clustutor.document.inline import Inline
from clustutor.document.voice import Span, Voice
from clustutor.output.columns import bands, fitted, widest
from clustutor.output.terminal.text import Line, padded, width_of, wrapped

GAP = 2
Cell = tuple[list[Span], str]


def table_lines(table: Table, voice: Voice, width: int) -> list[Line]:
    with voice.briefly():
        header = [(voice.spans(cell), "bold") for cell in table.header]
        rows = [[_cell(cell, voice) for cell in row] for row in table.rows]
    body = widest([_lengths(row) for row in rows])
    widths = widest([_lengths(header), body])
    gap = GAP + 1 if sum(widths) + (GAP + 1) * (len(widths) - 1) <= width else GAP
    widths = fitted(widths, body, width, gap)
    lines: list[Line] = []
    for band in bands(widths, width, gap):
        lines += [[]] if lines else []
        for row in [header, *rows] if header else rows:
            if len(band) == len(widths) or any(row[i][0] for i in band[1:] if i < len(row)):
                cells = [wrapped(row[i][0], widths[i], row[i][1]) for i in band if i < len(row)]
                lines += _side_by_side(cells, [widths[i] + gap for i in band])
    return lines


def _side_by_side(cells: list[list[Line]], widths: list[int]) -> list[Line]:
    return [
        [run for part, width in zip(parts, widths, strict=False) for run in padded(part, width)][:-1]
        for parts in zip_longest(*cells, fillvalue=[])
    ]


def _cell(cell: Inline, voice: Voice) -> Cell:
    if isinstance(cell, Chosen):
        return [*voice.spans(cell.content), Span(" ◀", "math")], "bold green"
    return voice.spans(cell), ""


def _lengths(row: list[Cell]) -> list[int]:
    return [sum([width_of(span.text) for span in spans]) for spans, _ in row]
