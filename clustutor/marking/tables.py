"""CSV files for a spreadsheet: the form that a class fills in, and its marks."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from clustutor.document.voice import printable
from clustutor.exact import ZERO, Num
from clustutor.grading.marks import Marked, Row, shown_score
from clustutor.marking.cohort import Result
from clustutor.output.marks import plain_number
from clustutor.problem.asking import Request
from clustutor.solving.solution import Solution

# Rounds asked as `round *` get a column for each of at least this many, so as not to tell their number.
SPARE_ROUNDS = 10


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell).replace("\n", " ")
    return f"'{text}" if re.match(r"\s*[=+\-@＝＋－＠]", text) else text


def _heading(part: str, request: Request, path: str) -> str:
    return ".".join(filter(None, (part, path, request.key)))


def form_csv(solution: Solution) -> str:
    """The header of a class's table of answers."""
    headings: dict[str, None] = {"id": None}
    for part in solution.parts:
        repeated = [each for each in part.asked if any("*" in word for word in each.request.path)]
        is_open_ended = any(each.path.startswith("round_") for each in repeated)
        for answer in part.asked:
            headings[_heading(part.name, answer.request, answer.path)] = None
            if is_open_ended and answer is repeated[-1]:
                last = int(re.findall(r"\d+", answer.path)[0])
                for number in range(2, SPARE_ROUNDS * (last // SPARE_ROUNDS + 1) + 1):
                    for first in (each for each in repeated if each.path.startswith("round_1.")):
                        path = first.path.replace("round_1.", f"round_{number}.")
                        headings[_heading(part.name, first.request, path)] = None
    # Within a part, the columns of one round stand together.
    parts = {part.name: index for index, part in enumerate(solution.parts)}
    return csv_text([["id", *sorted(list(headings)[1:], key=lambda name: _column_order(name, parts))]])


def _column_order(name: str, parts: dict[str, int]) -> tuple[int, float]:
    part = max((each for each in parts if not each or name.startswith(f"{each}.")), key=len)
    number = re.match(r"\.?[a-z]+_(\d+)\.", name[len(part) :])
    return parts[part], int(number[1]) if number else float("inf")


def question_of(row: Row) -> str:
    """The column that a row's marks go to. All the rounds of `round *` share one, as their number may vary."""
    assert row.request is not None
    is_open = any("*" in word for word in row.request.path)
    return _heading(row.name.part, row.request, ".".join(row.request.path) if is_open else row.name.path)


def marks_by_question(marked: Marked) -> dict[str, Num]:
    marks: dict[str, Num] = {}
    for row in marked.rows:
        if row.request is not None:
            marks[question_of(row)] = marks.get(question_of(row), ZERO) + row.earned
    return marks


def marks_csv(results: Sequence[Result]) -> str:
    marks = [marks_by_question(result.marked) for result in results]
    questions = list(dict.fromkeys(question for each in marks for question in each))
    rows = [
        [
            id,
            *(
                plain_number(earned[question].rounded(2)) if question in earned else ""
                for question in questions
            ),
            plain_number(shown_score(marked.score, marked.out_of)),
            "true" if marked.needs_review else "false",
        ]
        for (id, _, marked), earned in zip(results, marks, strict=True)
    ]
    return csv_text([["id", *questions, "total", "needs_review"], *rows])
