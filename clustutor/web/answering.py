"""A student's answers, typed freely or in boxes, with what was read or found beside each line or box."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from textwrap import indent
from typing import Any

from clustutor.document.blocks import Paragraph
from clustutor.document.inline import AsInExam
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.grading.score.feedback import feedback
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.placed import Unused
from clustutor.notation.files import refuse_large
from clustutor.papers.worked import part_section
from clustutor.practice.exam.boxes import Box, boxes
from clustutor.practice.exam.marking import fields_of
from clustutor.problem.solution import Solution
from clustutor.web.margin import Margin, unread
from clustutor.web.request import Request
from clustutor.web.writer import PageWriter
from clustutor.words import Place, say

SOURCE = "working"
# Text that means the same after a key's colon as it does alone.
_PLAIN = re.compile(r"[\w(][^\n#:]*")


class AnswerBook:
    """For one problem. A request has `boxes`, by their places on a sheet, or else free `working`."""

    def __init__(self, solution: Solution) -> None:
        self.solution, self.examiner = solution, Examiner(solution)

    def show(self, request: Request, is_marking: bool) -> dict[str, Any]:
        """A box or line that is unchanged since the last marking keeps a verdict while others are mended."""
        writer, hints = PageWriter(request.language, gloss=False), request.get("hints", bool)
        margin = Margin(writer, hints, names_answers="boxes" not in request.fields)
        if "boxes" in request.fields:
            answers = self._filled(request)
            marked = self.examiner.mark(fields_of(answers))
            last = request.texts("boxes" if is_marking else "markedBoxes")
            judged = {place for place, text in answers.items() if text == last.get(place, "").strip()}
            response: dict[str, Any] = {"boxes": list(self._boxes(answers, marked, margin, judged))}
        else:
            text = request.get("working", str)
            fields = answers_in(text, SOURCE, self.examiner.directory)
            marked = self.examiner.mark(fields)
            unused = {value.line for _, value in fields if isinstance(value, Unused)}
            judged = set((text if is_marking else request.get("markedWorking", str)).split("\n"))
            response = {"lines": list(_lines(text, marked, unused, margin, judged))}
        if all(part.is_in_prose for part in self.solution.parts):
            return {"note": writer.piece([Paragraph(say("grading.by-hand"))])}
        if not is_marking:
            return response
        lead, *details, score = feedback(self.solution, marked, hints).blocks
        return response | {"verdict": writer.piece([score, lead]), "details": writer.piece(details)}

    def sheet(self, request: Request) -> str:
        """As a file for `clustutor check`."""
        if "boxes" not in request.fields:
            return request.get("working", str).rstrip() + "\n"
        return "".join(
            f"{place}: {text}\n" if _PLAIN.fullmatch(text) else f"{place}: |-\n{indent(text, '  ')}\n"
            for place, text in self._filled(request).items()
        )

    def _filled(self, request: Request) -> dict[str, str]:
        """A pasted question may have changed, and left answers that have no box any more."""
        typed = {place: text.strip() for place, text in request.texts("boxes").items() if text.strip()}
        refuse_large("".join(typed.values()), Place(SOURCE))
        return {box.place: typed[box.place] for box in boxes(self.solution, typed) if box.place in typed}

    def _boxes(
        self, answers: Mapping[str, str], marked: Marked, margin: Margin, judged: set[str]
    ) -> Iterator[dict[str, str]]:
        writer, written = margin.writer, [row for row in marked.rows if row.cell]
        for part, group in groupby(boxes(self.solution, answers), key=lambda box: box.part):
            heading = writer.brief(AsInExam(part_section(part, []).title))
            for number, box in enumerate(group):
                faults = [unread(fault) for name, fault in marked.strays if name == box.place]
                rows = [row for row in written if _is_in(box, row)]
                yield {
                    "place": box.place,
                    "heading": "" if number else heading,
                    "label": writer.brief(AsInExam(box.prompt())),
                    "beside": margin.beside(rows, faults, box.place in judged),
                }


def _is_in(box: Box, row: Row) -> bool:
    assert row.cell is not None
    part, path, key = row.cell.written.name
    return (part, path, key[: len(box.start)]) == (box.part.name, box.path, box.start)


def _lines(
    text: str, marked: Marked, unused: set[int], margin: Margin, judged: set[str]
) -> Iterator[dict[str, Any]]:
    rows, notes = defaultdict(list), defaultdict(list)
    for row in marked.rows:
        if row.cell:
            rows[row.cell.written.line].append(row)
    for _, fault in marked.strays:
        notes[fault.place.line if fault.place else 0].append(unread(fault))
    for number in unused:
        notes[number].append(say("web.unused"))
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield {
                "number": number,
                "text": line,
                "beside": margin.beside(rows[number], notes[number], line in judged),
            }
