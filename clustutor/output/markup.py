"""What the markup formats share: the walk over blocks, and over the spans of running text."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

from clustutor.document import blocks as b
from clustutor.document.figures import Figure
from clustutor.document.inline import Inline
from clustutor.document.voice import Span, Voice
from clustutor.output.maths.parsing import parse
from clustutor.output.maths.tree import Row
from clustutor.words import say

LONGEST_UNBROKEN_VALUE = 24
# Numbers, points and sets need no typesetting. As text they can be searched for and copied.
_PLAIN = re.compile(r"(?:[0-9.,(){}:…% ]|(?<![0-9)])−(?=[0-9]))*")
# A cell that ends in its value, as `√5 ≈ 2.24` does, or has none.
_NUMBER = re.compile(r"(?:[^≈=]{1,16} [≈=] |≈ )?−?[0-9]+(\.[0-9]+)?|[–—∞]?")


class Markup(ABC):
    """One writing of one document. Each method returns finished markup; strings passed in are markup too,
    except to `text`, `code` and `plain_formula`."""

    def __init__(self, language: str) -> None:
        self.voice = Voice(language)

    def inline(self, inline: Inline, roomy: bool = False) -> str:
        return self.spans(self.voice.spans(inline), roomy)

    def brief(self, inline: Inline, roomy: bool = False) -> str:
        with self.voice.briefly():
            return self.inline(inline, roomy)

    def spans(self, spans: Iterable[Span], roomy: bool = False) -> str:
        written = []
        for (is_strong, is_italic), same in groupby(spans, key=lambda span: (span.strong, span.italic)):
            markup = "".join([self._run(kind, list(run), roomy) for kind, run in groupby(same, key=run_kind)])
            markup = self.italic(markup) if is_italic and markup else markup
            written.append(self.strong(markup) if is_strong and markup else markup)
        return "".join(written)

    def _run(self, kind: str, run: list[Span], roomy: bool) -> str:
        text = "".join([span.text for span in run])
        if not text:
            return ""
        if kind != "math":
            return self.code(text) if kind == "code" else self.text(text)
        if is_plain(run):
            return self.plain_formula(text)
        return self.formula(parse(run), run, roomy)

    def blocks(self, blocks: Sequence[b.Block], depth: int) -> str:
        if len(blocks) > 1 and isinstance(blocks[-1], b.Room):
            statement = self.statement(self.blocks(blocks[:-1], depth))
            return self.joined([statement, self._block(blocks[-1], depth)])
        return self.joined(
            [
                self.lead_in(self.inline(block.text))
                if isinstance(block, b.Paragraph) and isinstance(after, (b.Table, b.Lines, b.Bullets))
                else self._block(block, depth)
                for block, after in zip_longest(blocks, blocks[1:])
            ]
        )

    def lead_in(self, markup: str) -> str:
        """A paragraph that should stay on one page with what follows it."""
        return self.paragraph(markup)

    def statement(self, markup: str) -> str:
        """A question. Unless it is long, it stays on one page with the start of the room for its answer."""
        return markup

    def option(self, label: str, text: str) -> str:
        return self.remark(label, text)

    def whole(self, document: b.Document) -> str:
        title = self.inline(document.title)
        body = self.blocks(document.blocks, 1)
        return self.section(title, self.brief(document.aside), body, 0, False) if title else body

    def joined(self, parts: Iterable[str]) -> str:
        return "\n\n".join(filter(None, parts))

    def _block(self, block: b.Block, depth: int) -> str:
        match block:
            case b.Section():
                title = self.spans(self.voice.capitalised(block.title)) if block.title else ""
                with self.voice.within(block):
                    body = self.blocks(block.blocks, depth + bool(title))
                return (
                    self.section(title, self.brief(block.aside), body, depth, block.foldable)
                    if title
                    else body
                )
            case b.Paragraph(text):
                return self.paragraph(self.inline(text))
            case b.Lines(lines):
                return self.lines([self.inline(line, roomy=True) for line in lines]) if lines else ""
            case b.Bullets(items, numbered):
                return self.bullets([self.inline(item) for item in items], numbered) if items else ""
            case b.Table(header, rows):
                with self.voice.briefly():
                    return self.table(block) if header or any(rows) else ""
            case b.Remark(label, text):
                return (self.option if block.is_plain else self.remark)(self.brief(label), self.inline(text))
            case b.Answers(rows):
                return self.answers(self.brief(say("solving.answer")), rows) if rows else ""
            case b.Feedback(findings):
                return self.feedback(findings) if findings else ""
            case b.Room(count, grid):
                return self.room(count, grid) if count or grid else ""
            case b.Particulars(facts, fields):
                boxed = [(self.brief(label), self.brief(value)) for label, value in fields]
                return self.particulars([self.brief(fact) for fact in facts], boxed)
            case b.Gallery(figures):
                with self.voice.briefly():
                    return self.figures(figures) if figures else ""
        with self.voice.briefly():
            return self.figures([block])

    def cell(self, cell: Inline) -> str:
        if isinstance(cell, b.Chosen):
            return self.chosen(self.inline(cell.content, roomy=True))
        return self.inline(cell, roomy=True)

    def decimal_tails(self, table: b.Table) -> dict[int, list[str]]:
        """For each column of numbers: what each row lacks, such as `.00`, for the points to line up."""
        tails = {}
        for column in range(1, column_count(table)):
            texts = [self.voice.plain(row[column]) if column < len(row) else "" for row in table.rows]
            found = [_NUMBER.fullmatch(text) for text in texts]
            if all(found) and any(text[-1:].isdigit() for text in texts):
                ends = [re.sub(r"\d", "0", each[1] or "") for each in found if each]
                tails[column] = [max(ends, key=len)[len(end) :] for end in ends]
        return tails

    def plain_formula(self, text: str) -> str:
        return self.text(text)

    @abstractmethod
    def text(self, text: str) -> str: ...
    @abstractmethod
    def code(self, text: str) -> str: ...
    @abstractmethod
    def strong(self, markup: str) -> str: ...
    @abstractmethod
    def italic(self, markup: str) -> str: ...
    @abstractmethod
    def chosen(self, markup: str) -> str: ...
    @abstractmethod
    def formula(self, row: Row, spans: Sequence[Span], roomy: bool) -> str: ...
    @abstractmethod
    def section(self, title: str, aside: str, body: str, depth: int, foldable: bool) -> str: ...
    @abstractmethod
    def paragraph(self, markup: str) -> str: ...
    @abstractmethod
    def lines(self, lines: list[str]) -> str: ...
    @abstractmethod
    def bullets(self, items: list[str], numbered: bool) -> str: ...
    @abstractmethod
    def table(self, table: b.Table) -> str: ...
    @abstractmethod
    def remark(self, label: str, text: str) -> str: ...
    @abstractmethod
    def answers(self, title: str, rows: Sequence[tuple[Inline, Inline]]) -> str: ...
    @abstractmethod
    def feedback(self, findings: Sequence[b.Finding]) -> str: ...
    @abstractmethod
    def room(self, count: int, grid: int) -> str: ...
    @abstractmethod
    def particulars(self, facts: list[str], fields: list[tuple[str, str]]) -> str: ...
    @abstractmethod
    def figures(self, figures: Sequence[Figure]) -> str: ...


def is_plain(formula: Iterable[Span]) -> bool:
    return all(span.kind == "word" or _PLAIN.fullmatch(span.text) for span in formula)


def run_kind(span: Span) -> str:
    return "math" if span.kind == "word" else span.kind


def column_count(table: b.Table) -> int:
    return max(map(len, (table.header, *table.rows)))


def filled(row: Sequence[Inline], count: int) -> list[Inline]:
    return [*row, *[""] * (count - len(row))]
