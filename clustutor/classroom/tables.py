"""CSV files for a spreadsheet, and the table of marks."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from clustutor.classroom.grades import Grade
from clustutor.classroom.questions import BY_HAND, dotted
from clustutor.document.voice import printable
from clustutor.exact import Num
from clustutor.grading.score.record import plain_marks


def csv_text(rows: Iterable[Sequence[object]], delimiter: str = ",") -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\n")
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue()


def for_spreadsheet(text: str) -> str:
    """Without a byte-order mark, Excel reads a file in the local code page."""
    return text if text.isascii() else f"\ufeff{text}"


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula. Some start a new cell at a semicolon."""
    if not isinstance(cell, str):
        return cell
    text = re.sub(r"[\n\t]", " ", printable(cell))
    return re.sub(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])', r"\1'", text)


def marks_csv(grades: Sequence[Grade]) -> str:
    """A column that no student has anything in is left out, unless it waits for a mark by hand."""
    rows = [_cell_groups(grade) for grade in grades]
    groups = zip(*rows, strict=True)
    headings = [
        heading for group in groups for heading in dict.fromkeys(key for cells in group for key in cells)
    ]
    merged = ({key: cell for cells in row for key, cell in cells.items()} for row in rows)
    return csv_text([headings, *([row.get(heading, "") for heading in headings] for row in merged)])


def _cell_groups(grade: Grade) -> list[dict[str, object]]:
    parts, total = grade.subtotals, _number(None if grade.is_absent else grade.total)
    return [
        {"id": grade.id},
        # GMM has an answer called `total`.
        {
            "answer.total" if question == "total" else question: _number(answered.earned)
            for question, answered in grade.questions.items()
        },
        {dotted(part, BY_HAND): _number(marks) for part, marks in grade.by_hand.items()},
        {"total": total, "needs_review": "true" if grade.needs_review else "false"},
        {"name": grade.person.name} if grade.person.name else {},
        {f"{part}.subtotal": _number(marks) for part, marks in parts.items() if len(parts) > 1},
        {"late_penalty": _number(grade.penalty)} if grade.penalty else {},
    ]


def _number(marks: Num | None) -> object:
    return "" if marks is None else plain_marks(marks)
