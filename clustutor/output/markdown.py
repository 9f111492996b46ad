"""Markdown that renders alike on GitHub and in Obsidian."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Sequence
from urllib.parse import quote

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.document.voice import Span
from clustutor.output.markup import Markup, column_count, filled
from clustutor.output.maths.tex import tex_formula
from clustutor.output.maths.tree import Row

TEXT_FIGURE_WIDTH = 76
# Marks both ends of a formula until its neighbours are known. `printable` keeps it out of any text.
_EDGE = "\x00"
_ESCAPES = {"<": "&lt;", ">": "&gt;", "&": "&amp;", "$": "<span>\\$</span>", "\n": "<br>"}
_SPECIAL = re.compile(r"[\\`*_\[\]|#~^<>&$\n]|(?<==)=|=(?==)|(?<=%)%|%(?=%)")
_LIST_MARK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")
_SAFE_IN_MATHS = re.compile(r"[A-Za-z0-9 .\u4e00-\u9fff]*")


def markdown(document: b.Document, language: str, stem: str | None = None) -> tuple[str, dict[str, str]]:
    """The text, and the SVG files that it links to, by name. With no `stem`, figures are drawn as text."""
    writer = Markdown(language, stem)
    return writer.whole(document) + "\n", writer.files


class Markdown(Markup):
    def __init__(self, language: str, stem: str | None) -> None:
        super().__init__(language)
        self.stem = stem
        self.files: dict[str, str] = {}

    def spans(self, spans: Iterable[Span], roomy: bool = False) -> str:
        """GitHub sees a formula only if it stands clear of the words on both sides."""
        text = re.sub(f"(?<=[^ (]){_EDGE}(?=<)", f" {_EDGE}", super().spans(spans, roomy))
        text = re.sub(f"{_EDGE}>(?=[^ .,;:)])", _EDGE + "> ", text)
        return re.sub(f"{_EDGE}[<>]", "$", text).strip(" ")

    def text(self, text: str) -> str:
        return _SPECIAL.sub(lambda found: _ESCAPES.get(found[0], "\\" + found[0]), text)

    def code(self, text: str) -> str:
        return f"<code>{self.text(text)}</code>" if re.search(r"[`|\n]", text) else f"`{text}`"

    def strong(self, markup: str) -> str:
        # Asterisks do not count between punctuation and a Chinese character.
        return f"<strong>{markup}</strong>"

    def italic(self, markup: str) -> str:
        return f"<em>{markup}</em>"

    def chosen(self, markup: str) -> str:
        return f"{markup} ◀"

    def formula(self, row: Row, spans: Sequence[Span], roomy: bool) -> str:
        """No escape of a strange label is safe in both renderers, so such a formula stays linear."""
        source = tex_formula(row, breaks=False)
        words = [span.text for span in spans if span.kind == "word"]
        if not all(map(_SAFE_IN_MATHS.fullmatch, words)) or re.search(
            r"\\[^a-zA-Z]|\\(text\w|other|ensure)", source
        ):
            return self.text("".join([span.text for span in spans]))
        return f"{_EDGE}<{source}{_EDGE}>"

    def section(self, title: str, aside: str, body: str, depth: int, foldable: bool) -> str:
        return self.joined([f"{'#' * min(6, depth + 1)} {title}" + (f" ({aside})" if aside else ""), body])

    def paragraph(self, markup: str) -> str:
        return _LIST_MARK.sub(r"\1\\", markup)

    def lines(self, lines: list[str]) -> str:
        return "  \n".join([f"&emsp; {line}" for line in lines])

    def bullets(self, items: list[str], numbered: bool) -> str:
        marks = [f"{number}." if numbered else "-" for number in range(1, len(items) + 1)]
        return "\n".join([f"{mark} {self.paragraph(item)}" for mark, item in zip(marks, items, strict=True)])

    def table(self, table: b.Table) -> str:
        count = column_count(table)
        rows = [[self.cell(cell) for cell in filled(row, count)] for row in (table.header, *table.rows)]
        return _table(rows, self.decimal_tails(table))

    def remark(self, label: str, text: str) -> str:
        return f"> **{label}** {text}"

    def answers(self, title: str, rows: Sequence[tuple[Inline, Inline]]) -> str:
        return _table([[title, ""], *([self.brief(name), self.inline(value)] for name, value in rows)])

    def feedback(self, findings: Sequence[b.Finding]) -> str:
        return "\n".join(
            [
                f"- {b.SIGNS[tone]} {_bold(self.brief(name))} "
                + "  \n  ".join([self.paragraph(self.inline(line)) for line in lines])
                for tone, name, lines in findings
            ]
        )

    def room(self, count: int, grid: int) -> str:
        return ""

    def particulars(self, facts: list[str], fields: list[tuple[str, str]]) -> str:
        labels, values = [label for label, _ in fields], [value or "&emsp;" * 10 for _, value in fields]
        return self.joined([self.paragraph("  \n".join(facts)), _table([labels, values]) if fields else ""])

    def figures(self, figures: Sequence[Figure]) -> str:
        if self.stem is None:
            return self.joined(map(self._drawn_as_text, figures))
        from clustutor.output.drawing.layout import drawings
        from clustutor.output.drawing.svg import svg_file

        parts = []
        for figure in figures:
            caption = self.voice.plain(figure.caption).replace("\n", " ")
            for drawing in drawings(figure, self.voice, len(figures) > 1):
                name = f"{self.stem}-figure-{len(self.files) + 1}.svg"
                self.files[name] = svg_file(drawing, caption)
                link = f"![{self.text(caption)}]({quote(name, errors='surrogateescape')})"
                parts.append(f"{link}  \n{self.paragraph(self.inline(figure.caption))}".rstrip())
        return self.joined(parts)

    def _drawn_as_text(self, figure: Figure) -> str:
        from clustutor.output.terminal.figures import figure_lines
        from clustutor.output.terminal.text import unstyled

        picture = unstyled(figure_lines(figure, self.voice, TEXT_FIGURE_WIDTH))
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", picture)), default=0))
        return f"{fence}text\n{picture}{fence}"


def _bold(markup: str) -> str:
    return f"**{markup}**" if markup else ""


def _table(rows: list[list[str]], numeric: Container[int] = ()) -> str:
    header, *body = rows
    rule = ["--:" if column in numeric else "---" for column in range(len(header))]
    return "\n".join([f"| {' | '.join(row)} |" for row in (header, rule, *body)])
