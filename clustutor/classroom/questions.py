"""The names that a paper's questions have in tables and in decisions."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable

from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.problem.asking import Asked
from clustutor.problem.solution import Solution, SolvedPart

# Rounds asked as `round *` get their columns in batches of this many, so as not to tell their number.
SPARE_ROUNDS = 10
BY_HAND = "by_hand"


def dotted(*words: str) -> str:
    return ".".join(filter(None, words))


def question_of(row: Row) -> str:
    """The column that a row's marks go to. The rounds of `round *` share one, as their number may vary."""
    assert row.request is not None
    path = ".".join(row.request.path) if row.is_of_every_step else row.name.path
    return dotted(row.name.part, path, row.request.key)


def address_of(examiner: Examiner, name: str) -> Address | None:
    """The part and path of an answer, however it is spelt. A whole part has no path."""
    if (part := examiner.directory.part(name.removesuffix(BY_HAND).removesuffix("."))) is not None:
        return part, ""
    key = Node(name, "")
    return next(iter(Sheet(examiner.directory, [Field(key, key.holding("0"))]).texts), None)


def written_at(row: Row) -> Address:
    """The final centroids may have been given as those of the last round."""
    return (row.cell.written.name if row.cell else row.name).address


def rows_of_question(examiner: Examiner, marked: Marked, name: str) -> list[Row]:
    """`name` is that of a column of marks, of an answer or of a part."""
    if rows := [row for row in marked.rows if row.request is not None and question_of(row) == name]:
        return rows
    address = address_of(examiner, name)
    return [row for row in marked.rows if address in ((row.name.part, ""), row.name.address, written_at(row))]


def in_paper_order(part: SolvedPart) -> list[str]:
    """The asked answers as the question lists them. Rounds and merges go one by one."""
    if part.is_in_prose:
        return [dotted(part.name, BY_HAND)]
    if any(request.is_for_each_step for request in part.requests):
        return _on_form([part])
    asked = sorted(part.asked, key=lambda answer: part.requests.index(answer.request))
    return [dotted(part.name, answer.path, answer.request.key) for answer in asked]


def form_headings(solutions: Iterable[Solution]) -> list[str]:
    """The header of a table of answers that fits all these variants of a problem."""
    return ["id", *_on_form(part for solution in solutions for part in solution.parts)]


def _on_form(solved: Iterable[SolvedPart]) -> list[str]:
    parts: dict[str, dict[str, float]] = {}
    for part in solved:
        for answer in part.asked:
            for path in _paths_on_form(answer):
                parts.setdefault(part.name, {})[dotted(part.name, path, answer.request.key)] = _stage(path)
    return [heading for stages in parts.values() for heading in sorted(stages, key=stages.__getitem__)]


def _paths_on_form(answer: Asked) -> list[str]:
    if answer.request.path[0] != "round_*":
        return [answer.path]
    rounds = SPARE_ROUNDS * math.ceil(_stage(answer.path) / SPARE_ROUNDS)
    return [f"round_{number}.{answer.path.partition('.')[2]}" for number in range(1, rounds + 1)]


def _stage(path: str) -> float:
    """The number of the round, merge or split. Final answers come after them all."""
    number = re.match(r"[a-z]+_(\d+)\.", path)
    return int(number[1]) if number else math.inf
