"""CSV files for a spreadsheet: the form that a class fills in, and its marks."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterable, Sequence

from clustutor.classroom.cohort import Result, marked_by_hand
from clustutor.classroom.columns import heading_of, question_of
from clustutor.document.voice import printable
from clustutor.exact import ZERO, Num
from clustutor.grading.score.marks import Marked, shown_score
from clustutor.grading.score.record import plain_number
from clustutor.problem.asking import Asked
from clustutor.problem.solution import Solution
from clustutor.steps.work import EACH_ROUND

# Rounds asked as `round *` get their columns in batches of this many, so as not to tell their number.
SPARE_ROUNDS = 10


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


def form_headings(solutions: Iterable[Solution]) -> list[str]:
    """The header of a table of answers that fits all these variants of a problem."""
    parts: dict[str, dict[str, float]] = {}
    for solution in solutions:
        for part in solution.parts:
            for answer in part.asked:
                for path in _paths_on_form(answer):
                    parts.setdefault(part.name, {})[heading_of(part.name, answer.request, path)] = _stage(
                        path
                    )
    return [
        "id",
        *(heading for stages in parts.values() for heading in sorted(stages, key=stages.__getitem__)),
    ]


def _paths_on_form(answer: Asked) -> list[str]:
    if answer.request.path[0] != EACH_ROUND:
        return [answer.path]
    rounds = SPARE_ROUNDS * math.ceil(_stage(answer.path) / SPARE_ROUNDS)
    return [f"round_{number}.{answer.path.partition('.')[2]}" for number in range(1, rounds + 1)]


def _stage(path: str) -> float:
    """The number of the round, merge or split. Final answers come after them all."""
    number = re.match(r"[a-z]+_(\d+)\.", path)
    return int(number[1]) if number else math.inf


def marks_by_question(marked: Marked) -> dict[str, Num]:
    marks: dict[str, Num] = {}
    for row in marked.rows:
        if row.request is not None:
            marks[question_of(row)] = marks.get(question_of(row), ZERO) + row.earned
    return marks


def marks_csv(results: Sequence[Result]) -> str:
    marks = [marks_by_question(result.marked) for result in results]
    questions = list(dict.fromkeys(question for each in marks for question in each))
    by_hand = [f"{part.name}.by_hand".lstrip(".") for part in marked_by_hand(results)]
    rows = [
        [
            id,
            *(
                plain_number(earned[question].rounded(2)) if question in earned else ""
                for question in questions
            ),
            *[""] * len(by_hand),
            plain_number(shown_score(marked.score, marked.out_of)),
            "true" if marked.needs_review else "false",
        ]
        for (id, _, marked, *_), earned in zip(results, marks, strict=True)
    ]
    return csv_text([["id", *questions, *by_hand, "total", "needs_review"], *rows])
