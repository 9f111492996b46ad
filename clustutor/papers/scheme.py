"""The mark scheme of a part."""

from __future__ import annotations

from clustutor.document.blocks import Block, Table
from clustutor.document.inline import Inline, Strong
from clustutor.exact import total
from clustutor.papers.answers import request_title
from clustutor.problem.asking import Asked
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Result
from clustutor.words import say


def mark_scheme(part: SolvedPart) -> list[Block]:
    """How `check` shares the marks out. It is left out where there is nothing to share."""
    if part.stated_marks is None or sum(len(answer.cells) for answer in part.asked) < 2:
        return []
    by_request = [[answer for answer in part.asked if answer.request is request] for request in part.requests]
    header: list[Inline] = [
        Strong(say("solving.scheme")),
        say("solving.scheme.marks"),
        say("solving.scheme.how"),
    ]
    rows = [_row(answers) for answers in by_request if answers]
    columns = 3 if sum(len(answer.cells) for answer in part.asked) > len(rows) else 2
    return [Table(header[:columns], [row[:columns] for row in rows])]


def _row(answers: list[Asked]) -> list[Inline]:
    marks, cells = total(answer.marks for answer in answers), sum(len(answer.cells) for answer in answers)
    how = say("solving.scheme.shared", count=cells) if cells > 1 else say("solving.scheme.whole")
    return [
        request_title(answers[0].scope, answers[0].request, bare=True),
        Result(marks.rounded(2), marks.rounded(2) != marks),
        how,
    ]
