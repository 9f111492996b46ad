"""One LaTeX file, with its figures in TikZ."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.document.voice import Span
from clustutor.output.drawing.shapes import POINTS_TO_A_PIXEL
from clustutor.output.drawing.tikz import tikz
from clustutor.output.latex.scripts import with_scripts
from clustutor.output.maths.tex import CHINESE, tex_formula, tex_text
from clustutor.output.maths.tree import Row
from clustutor.output.paper import NARROWEST_PANEL, Band, Paper, squares

_TONES = {"right": "right", "wrong": "wrong"}


def latex(document: b.Document, language: str) -> str:
    booklets = [_booklet(paper, language) for paper in (document, *document.followed_by)]
    body, fonts = with_scripts("\n\n\\newsheet\n".join(booklets))
    has_chinese = bool(re.search(f"[{CHINESE}]", body))
    return "\n".join(
        [
            "% !TeX program = xelatex",
            "\\documentclass[11pt]{article}",
            "\\usepackage{iftex}",
            *(["\\usepackage[UTF8, scheme=plain, linespread=1.15]{ctex}"] if has_chinese else []),
            (Path(__file__).parent / "preamble.tex").read_text("utf-8"),
            *fonts,
            *(
                ["\\geometry{margin=12mm, twocolumn}\\AtBeginDocument{\\scriptsize}"]
                if document.is_compact
                else []
            ),
            "\\begin{document}\n",
            body or "\\null",
            "\n\\end{document}\n",
        ]
    )


def _booklet(document: b.Document, language: str) -> str:
    writer = Latex(language)
    student = f"\\gdef\\student{{{writer.brief(document.student)}}}" if document.student else ""
    return writer.joined([student, writer.whole(document)])


class Latex(Paper):
    def text(self, text: str) -> str:
        return "\\leavevmode\\newline\n".join(map(tex_text, text.split("\n")))

    def code(self, text: str) -> str:
        return f"\\texttt{{{tex_text(text)}}}"

    def strong(self, markup: str) -> str:
        return f"\\textbf{{\\boldmath {markup}}}"

    def italic(self, markup: str) -> str:
        return f"\\emph{{{markup}}}"

    def figure_cell(self, markup: str, is_chosen: bool, tail: str) -> str:
        return markup + "\\rlap{\\chosen{}}" * is_chosen + (f"\\hphantom{{{tail}}}" if tail else "")

    def chosen(self, markup: str) -> str:
        return f"\\chosen{{{markup}}}"

    def formula(self, row: Row, spans: Sequence[Span], roomy: bool) -> str:
        return f"\\({tex_formula(row, roomy)}\\)"

    def section(self, title: str, aside: str, body: str, depth: int, foldable: bool) -> str:
        size, rule = (
            ("\\Large", 1.0) if depth == 0 else ("\\large", 0.4) if depth == 1 and not foldable else ("", 0)
        )
        return self.joined([f"\\heading{{{size}}}{{{title}}}{{{aside}}}{{{rule}pt}}", body])

    def paragraph(self, markup: str) -> str:
        return markup

    def lead_in(self, markup: str) -> str:
        return f"{markup}\\par\\nobreak"

    def lines(self, lines: list[str]) -> str:
        return "\\smallskip\n" + "\n".join([f"\\working{{{line}}}" for line in lines])

    def bullets(self, items: list[str], numbered: bool) -> str:
        marks = [f"{number}." if numbered else "\\textbullet" for number in range(1, len(items) + 1)]
        return "\n".join(
            [_named(3, f"\\hfill {mark}", item) for mark, item in zip(marks, items, strict=True)]
        )

    def table(self, table: b.Table) -> str:
        return self.joined(map(_band, self.bands(table)))

    def remark(self, label: str, text: str) -> str:
        return f"\\remark{{{label}}}{{{text}}}"

    def option(self, label: str, text: str) -> str:
        return _named(3, f"\\hfill\\textbf{{{label}}}", text)

    def statement(self, markup: str) -> str:
        return markup if "\\begin{longtable}" in markup else f"\\statement{{{markup}}}"

    def answers(self, title: str, rows: Sequence[tuple[Inline, Inline]]) -> str:
        width = self.name_width(name for name, _ in rows)
        return "\n".join(
            [
                f"\\needs{{{min(len(rows), 6) + 3}\\baselineskip}}\\smallskip\\answerrule",
                f"{{\\parskip=5pt\\leavevmode\\color{{right}}\\bfseries {title}\\par}}\\nobreak",
                *(_named(width, self.brief(name), self.inline(value)) for name, value in rows),
                "\\answerrule\\penalty0\\medskip",
            ]
        )

    def feedback(self, findings: Sequence[b.Finding]) -> str:
        width = self.name_width(finding.name for finding in findings) + 3
        return "\n".join(
            [
                _named(
                    width,
                    f"\\hangindent=1.4em\\makebox[1.4em][l]{{\\color{{{_TONES.get(tone, 'note')}}}"
                    f"{tex_text(b.SIGNS[tone])}}}{self.brief(name)}",
                    "\\leavevmode\\newline\n".join(map(self.inline, lines)),
                )
                for tone, name, lines in findings
            ]
        )

    def room(self, count: int, grid: int) -> str:
        return f"\\squared{{{squares(grid)}}}" * bool(grid) + "\\ruled" * count

    def particulars(self, facts: list[str], fields: list[tuple[str, str]]) -> str:
        whole = 2 * len(fields) + 1
        boxes = [
            f"\\field{{{(2 if index else 3) / whole:.3f}}}{{{label}}}{{{value}}}"
            for index, (label, value) in enumerate(fields)
        ]
        box = f"\\fields{{{''.join(boxes)}}}" if fields else ""
        return self.joined(["\\newline\n".join(facts), box])

    def figures(self, figures: Sequence[Figure]) -> str:
        panels = [
            f"\\panel{{{max(drawing.width, NARROWEST_PANEL) * POINTS_TO_A_PIXEL + 1:.0f}pt}}"
            f"{{%\n{tikz(drawing)}}}{{{caption}}}"
            for drawing, caption in self.panels(figures)
        ]
        return "{\\centering\\lineskip=10pt\n" + "\\hskip 10pt\n".join(panels) + "\\par}"


def _named(width: int, name: str, text: str) -> str:
    return f"\\named{{{width / 2:g}em}}{{{name}}}{{{text}}}"


def _band(band: Band) -> str:
    """A long table has fixed widths, since it would otherwise need a second run to line up."""
    is_long = band.is_long
    columns = "".join(
        f"{'PR'[is_numeric]}{{{width / 2:g}em}}" if wraps or is_long else "lr"[is_numeric]
        for width, wraps, is_numeric in zip(band.widths, band.wraps, band.is_numeric, strict=True)
    )
    head = "\\toprule\n"
    if band.header:
        head += " & ".join([f"\\textbf{{\\boldmath {cell}}}" for cell in band.header]) + " \\\\\n\\midrule\n"
    is_tall = any("\\dfrac" in cell or "bmatrix" in cell for row in band.rows for cell in row)
    end = " \\\\ \\addlinespace\n" if is_tall else " \\\\\n"
    rows = "".join(["\\relax " + " & ".join(row) + end for row in band.rows])
    if is_long:
        body = f"{head}\\endhead\n{rows}\\bottomrule"
        return f"{{\\small\\begin{{longtable}}{{{columns}}}\n{body}\n\\end{{longtable}}}}"
    return f"\\fit{{\\begin{{tabular}}{{{columns}}}\n{head}{rows}\\bottomrule\n\\end{{tabular}}}}"
