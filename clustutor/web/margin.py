"""What stands beside a student's line or box: how it was read, or how it was marked."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from clustutor.authoring.narration.titles import cell_title
from clustutor.document.blocks import Block, Feedback, Paragraph, Section
from clustutor.document.inline import AsInExam, Inline, spaced
from clustutor.grading.judged import Judged
from clustutor.grading.score.feedback import findings_on
from clustutor.grading.score.marks import Row
from clustutor.grading.sheet.written import plain_value
from clustutor.notation.writing import value_of
from clustutor.steps import Form, Layout
from clustutor.web.writer import PageWriter
from clustutor.words import Message, Refusal, say

MOST_VALUES_ECHOED = 12


class Margin(NamedTuple):
    """A box needs no name, since it has a label."""

    writer: PageWriter
    hints: bool
    names_answers: bool

    def beside(self, rows: Sequence[Row], notes: Sequence[Message], has_verdicts: bool) -> str:
        """Without verdicts, it says nothing of right or wrong."""
        answers = groupby(rows, key=lambda row: (row.name.part, row.name.path))
        blocks = [self._on_answer(list(answer), has_verdicts) for _, answer in answers]
        blocks += map(Paragraph, notes)
        return self.writer.piece(blocks) if blocks else ""

    def _on_answer(self, rows: list[Row], has_verdicts: bool) -> Block:
        cells = [row.cell for row in rows if row.cell]
        scope = cells[0].entry.scope
        if has_verdicts:
            return Section("", [Feedback(findings_on(scope, rows, self.hints))], decimals=scope.decimals)
        for cell in cells:
            if isinstance(cell.written.value, Refusal):
                return Paragraph(unread(cell.written.value))
        # A row of a table is named too, since taking it for another point's is the likeliest misreading.
        names = [cell.written.name for cell in cells]
        shared = takewhile(lambda pieces: len(set(pieces)) == 1, zip(*(x.key for x in names), strict=False))
        title = cell_title(scope, names[0]._replace(key=tuple(pieces[0] for pieces in shared)))
        values = AsInExam(spaced(_values(cells), ", "))
        return Paragraph(
            say("web.read-as.named" if self.names_answers else "web.read-as", name=title, values=values)
        )


def unread(fault: Refusal) -> Message:
    return say("web.unread", reason=fault.message)


def _values(cells: Sequence[Judged]) -> list[Inline]:
    if cells[0].entry.layout is Layout.ASSIGNMENT:
        clusters: dict[object, list[Any]] = {}
        for cell in cells:
            clusters.setdefault(cell.written.value, []).append(cell.key)
        return [value_of(Form.PARTITION, tuple(map(tuple, clusters.values())))]
    # The marker has the clusters in its own order, and the student may have another.
    rows = groupby(cells, key=lambda cell: cell.written.name.key[:-1])
    cells = [cell for _, row in rows for cell in sorted(row, key=_own_number)]
    values = [value_of(cell.step.form, plain_value(cell.written)) for cell in cells[:MOST_VALUES_ECHOED]]
    return [*values, "…"] if len(cells) > MOST_VALUES_ECHOED else values


def _own_number(cell: Judged) -> int:
    return next((piece for piece in cell.written.name.key[-1:] if isinstance(piece, int)), 0)
