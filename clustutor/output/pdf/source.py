"""A document in Typst's language."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.document.voice import Span
from clustutor.output.drawing.shapes import FONT_SIZE, POINTS_TO_A_PIXEL, TINTS, Drawing, Text
from clustutor.output.drawing.svg import inline_svg
from clustutor.output.maths.tree import Row
from clustutor.output.maths.typst import string, typst_formula
from clustutor.output.paper import MOST_UNBROKEN_ROWS, NARROWEST_PANEL, Band, Paper, squares

# The typst package has these inside it.
TEXT_FONT, MATHS_FONT, SYMBOL_FONT = "New Computer Modern", "New Computer Modern Math", "DejaVu Sans Mono"
COMPACT_SCALE = 0.8
_SIDES = {"start": "left", "middle": "center", "end": "right"}


def typst_body(document: b.Document, language: str) -> str:
    writer = Typst(language)
    with writer.voice.briefly():
        name = f"#set document(title: {string(writer.voice.plain(document.title))})"
    papers = [document, *document.followed_by]
    booklets = [_booklet(paper, language, paper is not papers[-1]) for paper in papers]
    return writer.joined([name, "#show: compact" * document.is_compact, *booklets])


def _booklet(document: b.Document, language: str, is_followed: bool) -> str:
    writer = Typst(language)
    writer.scale = COMPACT_SCALE if document.is_compact else 1
    student = f"[{writer.brief(document.student)}]"
    return f"#booklet({student}, {str(is_followed).lower()})[\n{writer.whole(document)}\n]"


def typst_preamble(language: str, chinese_font: str | None) -> str:
    chinese = [string(chinese_font)] if chinese_font else []
    # A Chinese font has quotation marks and dashes of its own, which suit its text.
    covers = ', covers: "latin-in-cjk"' if language == "zh" and chinese else ""
    text = [
        *(f"(name: {string(name)}{covers})" for name in (TEXT_FONT, MATHS_FONT)),
        *chinese,
        string(SYMBOL_FONT),
    ]
    return (
        f'#set text(lang: "{language}", font: {_array(text)})\n'
        f"#show math.equation: set text(font: {_array([string(MATHS_FONT), *chinese])})\n"
        f"#show raw: set text(font: {_array([string(SYMBOL_FONT), *chinese])})\n"
        + (Path(__file__).parent / "template.typ").read_text("utf-8")
    )


class Typst(Paper):
    scale: float = 1  # of the headings

    def text(self, text: str) -> str:
        return f"#{string(text)}"

    def code(self, text: str) -> str:
        return f"#raw({string(text)})"

    def strong(self, markup: str) -> str:
        return f"#strong[{markup}]"

    def italic(self, markup: str) -> str:
        return f"#emph[{markup}]"

    def figure_cell(self, markup: str, is_chosen: bool, tail: str) -> str:
        return markup + "#hanging-mark" * is_chosen + (f"#hide({string(tail)})" if tail else "")

    def chosen(self, markup: str) -> str:
        return f"#chosen[{markup}]"

    def formula(self, row: Row, spans: Sequence[Span], roomy: bool) -> str:
        return typst_formula(row, roomy)

    def section(self, title: str, aside: str, body: str, depth: int, foldable: bool) -> str:
        size, rule = (16, 1.0) if depth == 0 else (12.5, 0.4) if depth == 1 and not foldable else (11, 0)
        return self.joined(
            [f"#titled({depth + 1}, {size * self.scale:g}pt, {rule}pt)[{title}][{aside}]", body]
        )

    def paragraph(self, markup: str) -> str:
        return markup

    def lead_in(self, markup: str) -> str:
        return f"#block(sticky: true)[{markup}]"

    def lines(self, lines: list[str]) -> str:
        return f"#working{_contents(lines)}"

    def bullets(self, items: list[str], numbered: bool) -> str:
        return f"#{'enum' if numbered else 'list'}(indent: 1em, spacing: 0.55em, ..{_contents(items)})"

    def table(self, table: b.Table) -> str:
        return self.joined(map(_band, self.bands(table)))

    def remark(self, label: str, text: str) -> str:
        return f"#remark[{label}][{text}]"

    def option(self, label: str, text: str) -> str:
        return f"#option[{label}][{text}]"

    def statement(self, markup: str) -> str:
        return f"#statement[{markup}]"

    def answers(self, title: str, rows: Sequence[tuple[Inline, Inline]]) -> str:
        # Typst adds space between Chinese and digits, which a count of cells misses.
        width = self.name_width(name for name, _ in rows) + 2
        named = [_named(width, self.brief(name), self.inline(value)) for name, value in rows]
        is_long = len(rows) > MOST_UNBROKEN_ROWS or sum(map(len, named)) > 4000
        return f"#answers([{title}], {str(is_long).lower()})[{self.joined(named)}]"

    def feedback(self, findings: Sequence[b.Finding]) -> str:
        width = self.name_width(finding.name for finding in findings) + 3
        return self.joined(
            _named(
                width,
                f'#sign("{tone}", "{b.SIGNS[tone]}"){self.brief(name)}',
                '#"\\n"'.join(map(self.inline, lines)),
            )
            for tone, name, lines in findings
        )

    def room(self, count: int, grid: int) -> str:
        return f"#squared({squares(grid)})" * bool(grid) + f"#block(above: 0pt, room({count}))" * bool(count)

    def particulars(self, facts: list[str], fields: list[tuple[str, str]]) -> str:
        return f"#particulars({_contents(facts)}, {_array(map(_contents, fields))})"

    def figures(self, figures: Sequence[Figure]) -> str:
        panels = [
            f"#panel({_points(max(drawing.width, NARROWEST_PANEL))}, {_picture(drawing)})[{caption}]"
            for drawing, caption in self.panels(figures)
        ]
        return f"#align(center)[{'#h(10pt, weak: true)'.join(panels)}]"


def _picture(drawing: Drawing) -> str:
    svg = inline_svg(drawing._replace(shapes=[each for each in drawing.shapes if not isinstance(each, Text)]))
    labels = [_label(each) for each in drawing.shapes if isinstance(each, Text)]
    sizes = map(_points, (round(drawing.width) + 1, drawing.height, FONT_SIZE))
    return f"picture{_array([*sizes, string(svg), *labels])}"


def _label(label: Text) -> str:
    tint = TINTS.get(label.colour)
    colour = f'rgb("{label.colour}")' if tint is None else f"luma({1 - tint:.0%})"
    return _array([*map(_points, label.at), _SIDES[label.anchor], colour, string(label.text)])


def _points(pixels: float) -> str:
    return f"{pixels * POINTS_TO_A_PIXEL:.1f}pt"


def _array(items: Iterable[str]) -> str:
    return f"({''.join([f'{item}, ' for item in items])})"


def _contents(items: Iterable[str]) -> str:
    return _array(f"[{item}]" for item in items)


def _named(width: int, name: str, text: str) -> str:
    return f"#named({width / 2:g}em)[{name}][{text}]"


def _band(band: Band) -> str:
    columns = _array(
        f"{width / 2 + 1.3:g}em" if wraps else "auto"
        for width, wraps in zip(band.widths, band.wraps, strict=True)
    )
    rows = "".join([f"\n  ..{_contents(row)}," for row in band.rows])
    sides = _array("right" if is_numeric else "left" for is_numeric in band.is_numeric)
    return f"#cells({columns}, {sides}, {str(band.is_long).lower()}, {_contents(band.header)},{rows})"
