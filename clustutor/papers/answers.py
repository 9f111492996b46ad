"""The asked answers of any method: how they are named, and the box that closes a solution."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import Any

from clustutor.authoring.narration.cells import (
    cell_value,
    cells_lines,
    cells_matrix,
    cells_table,
    cells_value,
    is_one_matrix,
    is_table,
)
from clustutor.authoring.narration.titles import answer_title, cell_title, is_step, path_title, within
from clustutor.data import Label
from clustutor.document.blocks import Answers, Block, Paragraph
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.problem.asking import Asked, Request
from clustutor.steps import Cell, Layout, Scope, formula
from clustutor.words import say

MOST_CELLS_IN_A_LINE = 16
MOST_BOX_ROWS = 14


def request_title(scope: Scope, request: Request, bare: bool = False) -> Inline:
    """`the clusters`, `the centroids of round 1`; or bare, `height for each merge`"""
    *prefixes, last = request.path
    if is_step(last):
        prefixes, title = [*prefixes, last], say("solving.everything")
    else:
        title = answer_title(scope, ".".join(request.path))
        title = title if bare else say("solving.the", name=title)
    if request.key:
        title = say("solving.cell-of", name=title, key=request.key.replace(".", ", "))
    return within(title, prefixes)


def answer_blocks(asked: Sequence[Asked], complete: bool) -> list[Block]:
    """The asked answers. Unless `complete`, tables and long runs are left to the working above."""
    blocks: list[Block] = []
    for answer in asked if complete else ():
        if is_table(answer.cells):
            blocks += [Paragraph(Strong(path_title(answer.scope, answer.path))), cells_table(answer.cells)]
    short = [each for each in asked if not is_table(each.cells) and (complete or _is_short(each))]
    if not complete and not short:
        short = [each for each in asked if len(each.cells) <= MOST_CELLS_IN_A_LINE]
    rows = _rows(short)
    if not complete and len(rows) > MOST_BOX_ROWS:
        rows = _rows([answer for answer in short if "." not in answer.path])
    return [*blocks, Answers(rows)] if rows else blocks


def _is_short(answer: Asked) -> bool:
    return len(answer.cells) <= MOST_CELLS_IN_A_LINE or answer.cells[0].entry.layout is Layout.ASSIGNMENT


def _rows(asked: Sequence[Asked]) -> list[tuple[Inline, Inline]]:
    """A row for each answer; but single values of one round or merge share a row."""
    rows: list[tuple[Inline, Inline]] = []
    for prefix, group in groupby(asked, key=lambda answer: answer.path.rpartition(".")[0]):
        answers = list(group)
        singles = list(takewhile(lambda answer: not answer.cells[0].name.key, answers))
        if prefix and len(singles) > 1:
            named = [
                say(
                    "solving.named",
                    name=answer_title(answer.scope, answer.path),
                    value=cells_value(answer.cells),
                )
                for answer in singles
            ]
            rows.append((path_title(answers[0].scope, prefix), spaced(named, ";  ")))
            answers = answers[len(singles) :]
        for answer in answers:
            only = answer.cells[0] if len(answer.cells) == 1 else None
            if only is not None and (answer.request.key or _is_by_label(only)):
                rows.append((cell_title(answer.scope, only.name), cell_value(only.entry, only.key)))
            elif answer.request.key and is_one_matrix(answer.cells):
                name = answer.cells[0].name
                rows.append(
                    (cell_title(answer.scope, name._replace(key=name.key[:1])), cells_matrix(answer.cells))
                )
            else:
                # The box itself is headed "Answer".
                title = "" if answer.path == "answer" else path_title(answer.scope, answer.path)
                rows.append((title, spaced(cells_lines(answer.cells), "\n")))
    return rows


def _is_by_label(cell: Cell) -> bool:
    return any(isinstance(piece, Label) for piece in cell.name.key)


def marks_text(marks: Any) -> Inline:
    return "" if marks is None else say("solving.marks", marks=formula("{}", marks.rounded(2)), count=marks)
