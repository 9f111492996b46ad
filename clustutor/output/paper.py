"""What LaTeX and PDF share: an A4 page, on which widths are reckoned in digits."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.output.columns import bands, fitted, widest
from clustutor.output.drawing.layout import drawings
from clustutor.output.drawing.shapes import Drawing, text_width
from clustutor.output.markup import LONGEST_UNBROKEN_VALUE, Markup, column_count, filled, is_plain, run_kind
from clustutor.output.maths.parsing import parse
from clustutor.output.maths.tree import size

LINE_WIDTH, GAP = 85, 3
MOST_NAME_WIDTH = 30
MOST_UNBROKEN_ROWS = 14
# What `text_width` gives for a digit. Its guess for other letters is as generous.
DIGIT = 7.2
NARROWEST_PANEL = 200
LINE_MM, SQUARE_MM = 8.5, 5


def squares(lines: int) -> int:
    """The rows of squared paper that are as high as so many ruled lines."""
    return round(lines * LINE_MM / SQUARE_MM)


class Band(NamedTuple):
    """As much of a table as fits across the page. `wraps` says which columns had to be narrowed."""

    widths: list[int]
    wraps: list[bool]
    header: list[str]
    rows: list[list[str]]
    is_long: bool
    is_numeric: list[bool]


class Paper(Markup):
    @abstractmethod
    def figure_cell(self, markup: str, is_chosen: bool, tail: str) -> str:
        """A number in its column. The tail takes up room unseen, and a chosen cell's mark takes none."""

    def width(self, inline: Inline) -> int:
        if isinstance(inline, b.Chosen):
            return self.width(inline.content) + 3
        total = 0.0
        with self.voice.briefly():
            for kind, run in groupby(self.voice.spans(inline), key=run_kind):
                spans = list(run)
                text = "".join([span.text for span in spans])
                is_typeset = kind == "math" and not is_plain(spans)
                total += size(parse(spans)) * 1.1 if is_typeset else text_width(text) / DIGIT
        return math.ceil(total)

    def name_width(self, names: Iterable[Inline]) -> int:
        return min(MOST_NAME_WIDTH, max(map(self.width, names)) + 1)

    def bands(self, table: b.Table) -> Iterator[Band]:
        count = column_count(table)
        header, *rows = [filled(row, count) for row in (table.header, *table.rows)]
        lengths = [[self.width(cell) for cell in row] for row in rows]
        body = widest(lengths)
        natural = widest([[math.ceil(self.width(cell) * 1.1) for cell in header], body])
        widths = fitted(natural, body, LINE_WIDTH, GAP)
        cells = [[self.cell(cell) for cell in row] for row in rows]
        tails = {i: each for i, each in self.decimal_tails(table).items() if widths[i] >= body[i]}
        for i, column in tails.items():
            for row, written, tail in zip(rows, cells, column, strict=True):
                markup = self.inline(row[i], roomy=True)
                written[i] = markup and self.figure_cell(markup, isinstance(row[i], b.Chosen), tail)
        parts = bands(widths, LINE_WIDTH, GAP)
        for band in parts:
            kept = [n for n, row in enumerate(cells) if len(parts) == 1 or any(row[i] for i in band[1:])]
            lines = sum(max(math.ceil(lengths[n][i] / widths[i]) for i in band) for n in kept)
            yield Band(
                [widths[i] for i in band],
                [widths[i] < natural[i] for i in band],
                [self.cell(header[i]) for i in band] if table.header else [],
                [[cells[n][i] for i in band] for n in kept],
                lines > MOST_UNBROKEN_ROWS,
                [i in tails for i in band],
            )

    def panels(self, figures: Sequence[Figure]) -> Iterator[tuple[Drawing, str]]:
        """Each drawing, and the caption if it is the last of its figure."""
        for figure in figures:
            *firsts, last = drawings(figure, self.voice, len(figures) > 1, paged=True)
            yield from ((drawing, "") for drawing in firsts)
            yield last, self.inline(figure.caption)

    def plain_formula(self, text: str) -> str:
        return self.text(text.replace(" ", "\u00a0") if len(text) <= LONGEST_UNBROKEN_VALUE else text)
