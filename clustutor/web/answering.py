"""A student's answers, typed freely or in boxes, with what was read or found beside each line or box."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from textwrap import indent
from typing import Any

from clustutor.authoring.narration.titles import path_title
from clustutor.document.blocks import Block, Feedback, Paragraph
from clustutor.document.inline import AsInExam, Inline, spaced
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.score.feedback import feedback, findings_on
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.written import plain_value
from clustutor.notation.files import refuse_large
from clustutor.notation.writing import value_of
from clustutor.practice.exam.boxes import Box, boxes
from clustutor.practice.exam.marking import fields_of
from clustutor.problem.solution import Solution
from clustutor.steps import Layout
from clustutor.web.request import Request
from clustutor.web.writer import PageWriter
from clustutor.words import Place, Refusal, say

SOURCE = "working"
MOST_VALUES_ECHOED = 12
# Text that means the same after a key's colon as it does alone.
_PLAIN = re.compile(r"[\w(][^\n#:]*")


class AnswerBook:
    """For one problem. A request has `boxes`, by their places on a sheet, or else free `working`."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.examiner = solution, Examiner(solution)

    def show(self, request: Request, with_verdicts: bool) -> dict[str, Any]:
        writer, hints = PageWriter(request.language, gloss=with_verdicts), request.get("hints", bool)

        def beside(rows: Sequence[Row]) -> list[Block]:
            return _findings(rows, hints) if with_verdicts else _reading(rows)

        if "boxes" in request.fields:
            answers = _filled(request)
            marked = self.examiner.mark(fields_of(answers))
            response = {"boxes": self._boxes(answers, marked, beside, writer)}
        else:
            text = request.get("working", str)
            marked = self.examiner.mark(read_sheet(text, SOURCE))
            response = {"lines": _lines(text, marked, beside, writer)}
        if not with_verdicts:
            return response
        lead, *details, score = feedback(self.solution, marked, hints).blocks
        return response | {"verdict": writer.piece([score, lead]), "details": writer.piece(details)}

    def sheet(self, request: Request) -> str:
        """As a file for `clustutor check`."""
        if "boxes" not in request.fields:
            return request.get("working", str).rstrip() + "\n"
        return "".join(
            f"{place}: {text}\n" if _PLAIN.fullmatch(text) else f"{place}: |-\n{indent(text, '  ')}\n"
            for place, text in _filled(request).items()
        )

    def _boxes(
        self, answers: Mapping[str, str], marked: Marked, beside: Beside, writer: PageWriter
    ) -> list[dict[str, Any]]:
        return [
            {
                "place": box.place,
                "label": writer.brief(AsInExam(box.prompt())),
                "beside": _piece(writer, beside([row for row in marked.rows if _is_in(box, row)])),
            }
            for box in boxes(self.solution, answers)
        ]


Beside = Callable[[Sequence[Row]], list[Block]]


def _filled(request: Request) -> dict[str, str]:
    answers = {place: text.strip() for place, text in request.texts("boxes").items() if text.strip()}
    refuse_large("".join(answers.values()), Place(SOURCE))
    return answers


def _is_in(box: Box, row: Row) -> bool:
    if row.cell is None:
        return False
    part, path, key = row.cell.written.name
    return (part, path, key[: len(box.start)]) == (box.part.name, box.path, box.start)


def _lines(text: str, marked: Marked, beside: Beside, writer: PageWriter) -> list[dict[str, str]]:
    return []


def _piece(writer: PageWriter, blocks: Sequence[Block]) -> str:
    return writer.piece(blocks) if blocks else ""


def _by_answer(rows: Sequence[Row]) -> list[list[Row]]:
    return [list(group) for _, group in groupby(rows, key=lambda row: (row.name.part, row.name.path))]


def _findings(rows: Sequence[Row], hints: bool) -> list[Block]:
    findings = [
        finding
        for answer in _by_answer(rows)
        if (cell := answer[0].cell)
        for finding in findings_on(cell.entry.scope, answer, hints)
    ]
    return [Feedback(findings)] if findings else []


def _reading(rows: Sequence[Row]) -> list[Block]:
    """What each answer was read as. It says nothing of right or wrong."""
    return [Paragraph(_read_as(answer)) for answer in _by_answer(rows)]


def _read_as(rows: Sequence[Row]) -> Inline:
    cells = [row.cell for row in rows if row.cell]
    for cell in cells:
        if isinstance(cell.written.value, Refusal):
            return say("web.unread", reason=cell.written.value.message)
    first = cells[0]
    if first.entry.layout is Layout.ASSIGNMENT:
        values = [value_of(first.step.form, plain_value(first.written))]
    else:
        values = [
            value_of(cell.step.form, plain_value(cell.written))
            for cell in cells
            if cell.written.value is not None
        ]
    if len(values) > MOST_VALUES_ECHOED:
        values[MOST_VALUES_ECHOED:] = ["…"]
    return say(
        "web.read-as",
        name=path_title(first.entry.scope, rows[0].name.path),
        values=AsInExam(spaced(values, ", ")),
    )
