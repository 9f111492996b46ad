"""Blocks as lines of the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document import blocks as b
from clustutor.document.inline import Code, Inline, spaced
from clustutor.document.voice import Voice
from clustutor.output.terminal.tables import table_lines
from clustutor.output.terminal.text import INDENT, Line, indented, length, padded, styled, wrapped
from clustutor.words import say

COLOURS = {"right": "green", "carried": "yellow", "partial": "yellow", "wrong": "red", "open": "magenta"}
MOST_NAME_WIDTH = 30


class Layout:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    def document(self, document: b.Document, width: int) -> list[Line]:
        return self._section(b.Section(document.title, document.blocks, document.aside), width, 0)

    def _text(self, inline: Inline, width: int, style: str = "") -> list[Line]:
        return wrapped(self.voice.spans(inline), width, style)

    def _section(self, section: b.Section, width: int, depth: int) -> list[Line]:
        lines = self._heading(section, width, depth) if section.title else []
        with self.voice.within(section):
            for block in section.blocks:
                more = self._block(block, width, depth + bool(section.title))
                lines += [[], *more] if lines and more else more
        return lines

    def _heading(self, section: b.Section, width: int, depth: int) -> list[Line]:
        asides = self._text(section.aside, width // 2, "dim")
        aside = asides[0]
        room = width - length(aside)
        title = self.voice.capitalised(section.title) if depth else self.voice.spans(section.title)
        lines = wrapped(title, room - 2, "bold" if section.foldable else "bold blue")
        lines[0] = [*padded(lines[0], room), *aside] if aside else lines[0]
        lines += indented(asides[1:], [(" " * (width - width // 2), "")])
        if section.foldable:
            return lines
        return [*lines, [(("─" if depth else "━") * width, "dim")]]

    def _block(self, block: b.Block, width: int, depth: int) -> list[Line]:
        match block:
            case b.Section():
                return self._section(block, width, depth)
            case b.Paragraph(text):
                return self._text(text, width)
            case b.Lines(formulas):
                return [line for each in formulas for line in self._formula(each, width)]
            case b.Bullets(items, numbered):
                marks = [f"  {number}. " if numbered else "  • " for number in range(1, len(items) + 1)]
                return [
                    line
                    for mark, item in zip(marks, items, strict=True)
                    for line in indented(self._text(item, width - len(mark)), [(mark, "")])
                ]
            case b.Table():
                return indented(table_lines(block, self.voice, width - 2), INDENT)
            case b.Remark(label, text):
                return self._remark(label, text, width)
            case b.Answers(rows):
                title = styled(self.voice.spans(say("solving.answer")), "bold green")
                return [title, *self._named([(INDENT, name, [value]) for name, value in rows], width, "bold")]
            case b.Feedback(findings):
                signed = [
                    ([(f"{b.SIGNS[tone]} ", COLOURS[tone])], name, lines) for tone, name, lines in findings
                ]
                return self._named(signed, width, "")
            case b.Particulars(facts):
                return self._text(spaced(facts, "\n"), width) if facts else []
            case b.Room():
                return []
        from clustutor.output.terminal.figures import figure_lines

        with self.voice.briefly():
            return figure_lines(block, self.voice, width)

    def _remark(self, label: Inline, text: Inline, width: int) -> list[Line]:
        with self.voice.briefly():
            name = self._text(label, width, "bold yellow")
        if len(name) > 1 or length(name[0]) > width // 3:
            return name + indented(self._text(text, width - 2), INDENT)
        return indented(self._text(text, width - length(name[0]) - 2), [*name[0], *INDENT])

    def _formula(self, inline: Inline, width: int) -> list[Line]:
        spans = self.voice.spans(inline)
        # A command that is broken cannot be pasted, so a long one is left for the terminal to fold.
        lines = [styled(spans)] if isinstance(inline, Code) else wrapped(spans, width - 2)
        return indented(lines if len(lines) == 1 else wrapped(spans, width - 6), INDENT, 6)

    def _named(
        self, rows: Sequence[tuple[Line, Inline, Sequence[Inline]]], width: int, style: str
    ) -> list[Line]:
        """Names in a column, each with its text beside it; or under it, if the name is long."""
        with self.voice.briefly():
            names = [indented(self._text(name, width - 2), sign) for sign, name, _ in rows]
        fitting = [length(name[0]) for name in names if length(name[0]) <= min(MOST_NAME_WIDTH, width // 2)]
        column = max(fitting, default=3) + 3
        lines: list[Line] = []
        for name, (_, _, texts) in zip(names, rows, strict=True):
            body = [line for text in texts for line in self._text(text, width - column, style)]
            if body and len(name) == 1 and length(name[0]) < column - 2:
                lines += indented(body, padded(name[0], column))
            else:
                lines += name + indented(body, [(" " * column, "")])
        return lines
