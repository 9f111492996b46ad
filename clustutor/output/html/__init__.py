"""HTML with MathML and inline SVG. It needs no script and no network."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.document.voice import Span
from clustutor.output.drawing.layout import drawings
from clustutor.output.drawing.svg import inline_svg
from clustutor.output.markup import LONGEST_UNBROKEN_VALUE, Markup, column_count, filled
from clustutor.output.maths.mathml import mathml
from clustutor.output.maths.tree import Row
from clustutor.output.paper import squares
from clustutor.words import say

FOLDER = Path(__file__).parent
LANGUAGE_TAGS = {"en": "en", "zh": "zh-Hans"}
# A browser will break a line between a formula and its full stop.
_FORMULA_AND_STOP = re.compile(r"<math[^>]*>(?:(?!</math>).)*</math>[.,;:?，。；：？、]")


def page(document: b.Document, language: str) -> str:
    """A whole file."""
    writer = Html(language)
    with writer.voice.briefly():
        title = escape(writer.voice.plain(document.title)) or "clustutor"
    return f"""<!DOCTYPE html>
<html lang="{LANGUAGE_TAGS[writer.voice.language]}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
{_style("page.css", "document.css")}{_page_head(document.student)}
</head>
<body>
{writer.document(document)}
</body>
</html>
"""


def fragment(document: b.Document, language: str) -> str:
    """For another page, such as a notebook. Its styles touch nothing else, and it inherits its colours."""
    return f"{_style('document.css')}\n{Html(language).document(document)}\n"


def _page_head(student: str) -> str:
    """The id at the head of each printed page. Every character is escaped, so none can end the string."""
    codes = "".join([f"\\{ord(character):06x}" for character in student])
    return f'<style>@page {{ @top-right {{ content: "{codes}"; font-size: 9pt; }} }}</style>' * bool(student)


def _style(*names: str) -> str:
    return f"<style>\n{''.join((FOLDER / name).read_text('utf-8') for name in names)}</style>"


class Html(Markup):
    has_steps = False

    def document(self, document: b.Document) -> str:
        title, aside = self.inline(document.title), self.brief(document.aside)
        body = self.blocks(document.blocks, 1)
        heading = f"<h1>{_heading(title, aside)}</h1>" if title else ""
        hide = self.brief(say("output.hide-steps"))
        switch = f'<label class="ct-hide"><input type="checkbox"> {hide}</label>' if self.has_steps else ""
        # The two last classes keep a notebook's MathJax away from dollar signs in the text.
        classes = f"clustutor{' ct-compact' * document.is_compact} tex2jax_ignore mathjax_ignore"
        start = f'<article class="{classes}" lang="{LANGUAGE_TAGS[self.voice.language]}">'
        return self.joined([start, heading, switch, body, "</article>"])

    def joined(self, parts: Iterable[str]) -> str:
        return "\n".join(filter(None, parts))

    def spans(self, spans: Iterable[Span], roomy: bool = False) -> str:
        return _FORMULA_AND_STOP.sub(r'<span class="ct-whole">\g<0></span>', super().spans(spans, roomy))

    def text(self, text: str) -> str:
        return escape(text, quote=False).replace("\n", "<br>")

    def code(self, text: str) -> str:
        return f"<code>{self.text(text)}</code>"

    def strong(self, markup: str) -> str:
        return f"<strong>{markup}</strong>"

    def italic(self, markup: str) -> str:
        return f"<em>{markup}</em>"

    def chosen(self, markup: str) -> str:
        return f'<span class="ct-chosen">{markup}</span>'

    def plain_formula(self, text: str) -> str:
        is_whole = " " in text and len(text) <= LONGEST_UNBROKEN_VALUE
        return f'<span class="ct-whole">{self.text(text)}</span>' if is_whole else self.text(text)

    def formula(self, row: Row, spans: Sequence[Span], roomy: bool) -> str:
        return mathml(row, roomy)

    def section(self, title: str, aside: str, body: str, depth: int, foldable: bool) -> str:
        tag = f"h{min(6, depth + 1)}"
        heading = f"<{tag}>{_heading(title, aside)}</{tag}>"
        if not foldable:
            return f"<section>{heading}\n{body}\n</section>"
        self.has_steps = True
        return f"<details open><summary>{heading}</summary>\n{body}\n</details>"

    def paragraph(self, markup: str) -> str:
        return f"<p>{markup}</p>"

    def lead_in(self, markup: str) -> str:
        return f'<p class="ct-lead">{markup}</p>'

    def lines(self, lines: list[str]) -> str:
        return f'<div class="ct-lines">{_each("div", lines)}</div>'

    def bullets(self, items: list[str], numbered: bool) -> str:
        return _each("ol" if numbered else "ul", [_each("li", items)])

    def table(self, table: b.Table) -> str:
        count = column_count(table)
        tails = self.decimal_tails(table)

        def cell(tag: str, column: int, content: Inline, row: int | None = None) -> str:
            if column not in tails:
                return f"<{tag}>{self.cell(content)}</{tag}>"
            tail = "" if row is None else tails[column][row]
            unseen = f' data-tail="{tail}"' if tail else ""
            return f'<{tag} class="ct-number"{unseen}>{self.cell(content)}</{tag}>'

        header = "".join([cell("th", *each) for each in enumerate(filled(table.header, count))])
        rows = [
            "".join([cell("td", *each, n) for each in enumerate(filled(row, count))]) + "\n"
            for n, row in enumerate(table.rows)
        ]
        head = f"<thead><tr>{header}</tr></thead>" if table.header else ""
        wide = " ct-wide" if count > 12 else ""
        return f'<div class="ct-table{wide}"><table>{head}<tbody>{_each("tr", rows)}</tbody></table></div>'

    def remark(self, label: str, text: str) -> str:
        return f'<p class="ct-remark"><strong>{label}</strong> {text}</p>'

    def option(self, label: str, text: str) -> str:
        return f'<p class="ct-option"><strong>{label}</strong> {text}</p>'

    def statement(self, markup: str) -> str:
        return f'<div class="ct-statement">{markup}</div>'

    def answers(self, title: str, rows: Sequence[tuple[Inline, Inline]]) -> str:
        pairs = "".join(
            [f"<dt>{self.brief(name)}</dt><dd>{self.inline(value)}</dd>\n" for name, value in rows]
        )
        return f'<details open class="ct-answers"><summary>{title}</summary><dl>\n{pairs}</dl></details>'

    def feedback(self, findings: Sequence[b.Finding]) -> str:
        pairs = [
            f'<dt><span class="ct-sign ct-{tone}">{b.SIGNS[tone]}</span> {self.brief(name)}</dt>'
            f"<dd>{_each('div', map(self.inline, lines))}</dd>\n"
            for tone, name, lines in findings
        ]
        return f'<dl class="ct-feedback">\n{"".join(pairs)}</dl>'

    def room(self, count: int, grid: int) -> str:
        squared = f"<table>{('<tr>' + '<td></td>' * 33 + '</tr>') * squares(grid)}</table>" if grid else ""
        return f'<div class="ct-room">{squared}{"<div></div>" * count}</div>'

    def particulars(self, facts: list[str], fields: list[tuple[str, str]]) -> str:
        boxes = _each("div", [f"<small>{label}</small> <strong>{value}</strong>" for label, value in fields])
        line = self.paragraph("<br>".join(facts)) if facts else ""
        return self.joined([line, f'<div class="ct-fields">{boxes}</div>' if fields else ""])

    def figures(self, figures: Sequence[Figure]) -> str:
        panels = [
            inline_svg(drawing, self.voice.plain(figure.caption))
            + f"<figcaption>{self.inline(figure.caption)}</figcaption>"
            for figure in figures
            for drawing in drawings(figure, self.voice, len(figures) > 1)
        ]
        return f'<div class="ct-figures">{_each("figure", panels)}</div>'


def _each(tag: str, contents: Iterable[str]) -> str:
    return "".join([f"<{tag}>{content}</{tag}>" for content in contents])


def _heading(title: str, aside: str) -> str:
    return f"<span>{title}</span>" + (f" <small>{aside}</small>" if aside else "")
