"""Noticing that an unquoted comma has cut an answer in two, and pushed the rest of its row along."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from clustutor.classroom.columns import Columns
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node

# Each costs another marking of the row.
MOST_JOINS_TRIED = 4


def cut_answer(
    examiner: Examiner, columns: Columns, cells: Sequence[Field], delimiter: str, marked: Marked
) -> Node | None:
    """The heading of a cell that earns more when the next is joined to it, and the others move back."""
    for index in islice(_suspects(columns, cells, marked), MOST_JOINS_TRIED):
        headings, texts = [heading for heading, _ in cells], [cell for _, cell in cells]
        first, second = texts[index : index + 2]
        # A comma between two digits may be a decimal comma, but not beside a decimal point.
        gap = "" if first.text.lstrip("-").isdecimal() and second.text.isdecimal() else " "
        texts[index : index + 2] = [first.holding(f"{first.raw}{delimiter}{gap}{second.raw}")]
        rejoined = [
            Field(*pair) for pair in zip(headings, texts, strict=False) if pair[0] in columns.answering
        ]
        if examiner.mark(rejoined).score > marked.score:
            return headings[index]
    return None


def _suspects(columns: Columns, cells: Sequence[Field], marked: Marked) -> Iterator[int]:
    """Cells before a filled one that are a value short, or unreadable, or a wrong whole number."""
    for index, (heading, cell) in enumerate(cells[:-1]):
        if heading is None or cell.is_blank or cells[index + 1].value.is_blank:
            continue
        addresses = columns.answering.get(heading, ())
        verdicts = {row.verdict for row in marked.rows if (row.name.part, row.name.path) in addresses}
        is_whole = cell.text.lstrip("-").isdecimal() and cells[index + 1].value.text.isdecimal()
        if verdicts & {Verdict.BLANK, Verdict.UNREADABLE} or (is_whole and verdicts - set(ACCEPTED)):
            yield index
