"""Which column of a class's table goes with which answer."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.written import Sheet
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import nearest, squashed
from clustutor.problem.asking import Request, answer_word, answer_words

# Headings, squashed, over cells that are words; and over others that hold no answer either.
_OF_WORDS = re.compile(
    r"(your|student|first|last|sur|full|given|family)*name|(your)?email(address)?"
    r"|(remark|comment|note)s?|姓名|邮箱|电子邮件|备注"
)
_CLERICAL = re.compile(
    r"(start|completion|lastmodified|submission)time|date|score|totalpoints|section|(sis)?(user|login)?id"
    r"|(开始|完成|提交)时间|序号"
)


class Columns(NamedTuple):
    """The headings to mark under, the unknown ones that are left out, and the answers that have a heading."""

    answering: dict[Node, set[tuple[str, str]]]
    ignored: list[Node]
    found: set[tuple[str, str]]

    def missing(self, marked: Marked) -> list[str]:
        """Asked answers that have no column, and that this student gave under no other name."""
        blank = (row for row in marked.rows if row.request is not None and row.cell is None)
        headless = (row for row in blank if (row.name.part, row.name.path) not in self.found)
        return list(dict.fromkeys(map(question_of, headless)))

    def unplaced(self, cells: Sequence[Field]) -> list[Node]:
        """Unknown headings under which this student wrote what may be an answer."""
        return [
            heading
            for heading, cell in cells
            if heading is not None
            and heading in self.ignored
            and not cell.is_blank
            and not any(kind.fullmatch(squashed(heading.text)) for kind in (_OF_WORDS, _CLERICAL))
        ]

    def spilt(self, cells: Sequence[Field]) -> tuple[Node, Node] | None:
        """A number where words belong, right of an answer: an unquoted comma has pushed it there."""
        for heading, cell in dropwhile(lambda field: field[0] not in self.answering, cells):
            is_number = any(map(str.isdigit, cell.text)) and not any(map(str.isalpha, cell.text))
            if is_number and heading is not None and _OF_WORDS.fullmatch(squashed(heading.text)):
                return heading, cell
        return None


@lru_cache(maxsize=1)
def columns_of(examiner: Examiner, headings: tuple[Node, ...]) -> Columns:
    """While an asked answer has no column, a heading that resembles an answer stays in, for review."""
    sheets = {each: Sheet(examiner.directory, [Field(each, each.holding("0"))]) for each in headings}
    found = {address for sheet in sheets.values() for address in sheet.texts}
    parts = examiner.solution.parts
    is_complete = all((part.name, answer.path) in found for part in parts for answer in part.asked)
    words = [word for part in parts for word in answer_words(part.trace)]

    def is_meant(heading: Node) -> bool:
        pieces = re.split(r"[.:]", heading.text[:200])
        return examiner.directory.part(pieces[0]) is not None or any(
            answer_word(piece, words) or nearest(piece, words) for piece in pieces
        )

    # Only a cell's own keys can tell what stands under a heading such as `round 1`.
    ignored = [
        each for each in headings if _is_unknown(sheets[each], each) and (is_complete or not is_meant(each))
    ]
    answering = {
        each: set(sheets[each].texts)
        for each in headings
        if (sheets[each].texts or sheets[each].strays) and each not in ignored
    }
    return Columns(answering, ignored, found)


def _is_unknown(sheet: Sheet, heading: Node) -> bool:
    return any(stray.refusal.place == heading.place for stray in sheet.strays)


def heading_of(part: str, request: Request, path: str) -> str:
    return ".".join(filter(None, (part, path, request.key)))


def question_of(row: Row) -> str:
    """The column that a row's marks go to. The rounds of `round *` share one, as their number may vary."""
    assert row.request is not None
    is_open = any("*" in word for word in row.request.path)
    return heading_of(row.name.part, row.request, ".".join(row.request.path) if is_open else row.name.path)
