"""Tables as padded rows, which is many times faster than Rich's own `Table`."""

from __future__ import annotations

from itertools import zip_longest

from clustutor.document.blocks import Chosen, Table
from clustutor.document.inline import Inline
from clustutor.document.voice import Span, Voice
from clustutor.output.terminal.text import Line, padded, width_of, wrapped

GAP = 2
NARROWEST = 18
Cell = tuple[list[Span], str]


def table_lines(table: Table, voice: Voice, width: int) -> list[Line]:
    """A table that is too wide wraps its longest cells, or else goes on below in further bands."""
    with voice.briefly():
        header = [(voice.spans(cell), "bold") for cell in table.header]
        rows = [[_cell(cell, voice) for cell in row] for row in table.rows]
    body_widths = _widths(rows)
    widths = _widths([header, *rows])
    gap = GAP + 1 if sum(widths) + (GAP + 1) * (len(widths) - 1) <= width else GAP
    room = width - gap * (len(widths) - 1)
    if sum(widths) > room:
        widths = _narrowed(widths, body_widths, room) or [min(each, (width - gap) // 2) for each in widths]
    lines: list[Line] = []
    for band in _bands(widths, width, gap):
        lines += [[]] if lines else []
        for row in [header, *rows] if header else rows:
            cells = [wrapped(row[i][0], widths[i], row[i][1]) for i in band if i < len(row)]
            if len(band) == len(widths) or any(row[i][0] for i in band[1:] if i < len(row)):
                for parts in zip_longest(*cells, fillvalue=[]):
                    lines.append(
                        [
                            run
                            for i, part in zip(band, parts, strict=False)
                            for run in padded(part, widths[i] + gap)
                        ][:-1]
                    )
    return lines


def _cell(cell: Inline, voice: Voice) -> Cell:
    if isinstance(cell, Chosen):
        return [*voice.spans(cell.content), Span(" ◀", "math")], "bold green"
    return voice.spans(cell), ""


def _widths(rows: list[list[Cell]]) -> list[int]:
    lengths = [[sum([width_of(span.text) for span in spans]) for spans, _ in row] for row in rows]
    return [max(1, *column) for column in zip_longest(*lengths, fillvalue=0)]


def _narrowed(widths: list[int], body: list[int], room: int) -> list[int] | None:
    """Wraps headings first, then long cells. None if that is not enough."""
    body = body + [0] * (len(widths) - len(body))
    for floors in ([max(each, 10) for each in body], [NARROWEST] * len(widths)):
        widths = list(widths)
        while sum(widths) > room:
            spare = [i for i, each in enumerate(widths) if each > floors[i]]
            if not spare:
                break
            widths[max(spare, key=widths.__getitem__)] -= 1
        else:
            return widths
    return None


def _bands(widths: list[int], width: int, gap: int) -> list[list[int]]:
    """The columns of each band. Every band repeats the first."""
    bands = [[0]] if widths else []
    for column in range(1, len(widths)):
        if len(bands[-1]) > 1 and sum(widths[i] + gap for i in bands[-1]) + widths[column] > width:
            bands.append([0])
        bands[-1].append(column)
    return bands
