"""Answers by name and value, for any method."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from clustutor.data import Label
from clustutor.document.blocks import Answers, Block, Paragraph, Table
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.document.values import key_of, partition, value_of
from clustutor.problem.asking import Asked, AskedCell, Request
from clustutor.steps import Entry, Layout, Name, Result, Slot, formula
from clustutor.steps.step import NUMERIC
from clustutor.words import Message, say

MOST_CELLS_IN_A_LINE = 16
MOST_BOX_ROWS = 14


def word_of(word: str) -> Message:
    """`round_1` or `squared_distances`, as a reader would say it."""
    stem, _, number = word.rpartition("_")
    return say(f"answers.{stem}", number=int(number)) if number.isdigit() else say(f"answers.{word}")


def path_title(path: str) -> Inline:
    return spaced([word_of(word) for word in path.split(".")], " · ")


def request_title(request: Request, bare: bool = False) -> Inline:
    """`the clusters`, `the height of each merge`, `the centroids of round 1`"""
    *prefixes, last = request.path
    if is_step(last):
        prefixes, title = [*prefixes, last], say("solving.everything")
    else:
        title = word_of(last) if bare else say("solving.the", name=word_of(last))
    if request.key:
        title = say("solving.cell-of", name=title, key=request.key.replace(".", ", "))
    return within(title, prefixes)


def is_step(word: str) -> bool:
    """Whether this word of a path is such as `round_1` or `merge_*`."""
    return word.rpartition("_")[2].isdigit() or word.endswith("*")


def within(title: Inline, steps: Sequence[str]) -> Inline:
    for step in reversed(steps):
        title = say("solving.of", name=title, step=step_title(step))
    return title


def step_title(step: str) -> Message:
    """`round 1`, or `each round`"""
    return say(f"answers.each-{step[:-2]}") if step.endswith("*") else word_of(step)


def key_title(key: Sequence[Any]) -> Inline:
    """`A, B` or `A, cluster 2`"""
    pieces = [
        say("solving.cluster-number", number=each + 1) if isinstance(each, Slot) else key_of(each)
        for each in key
    ]
    return spaced(pieces, ", ")


def cell_title(name: Name) -> Inline:
    return [path_title(name.path), " · ", key_title(name.key)] if name.key else path_title(name.path)


def cell_value(entry: Entry, key: Any) -> Inline:
    form = entry.steps[key].form
    return entry.result(key) if form in NUMERIC else value_of(form, entry.values[key])


def _cells_of(entry: Entry) -> list[AskedCell]:
    return [AskedCell(entry.name(key), entry, key) for key in entry.steps]


def entry_value(entry: Entry) -> Inline:
    return cells_value(_cells_of(entry))


def entry_table(entry: Entry) -> Table | None:
    """The entry as a table, if it has rows and columns."""
    cells = _cells_of(entry)
    return _table(cells) if _is_table(cells) else None


def cells_value(cells: Sequence[AskedCell]) -> Inline:
    """Cells on one line, in the notation of a sheet."""
    entry = cells[0].entry
    if entry.layout is Layout.ASSIGNMENT and len(cells) == len(entry.steps):
        return partition(entry.partition())
    return _nested(
        [(cell.name.key, cell_value(cell.entry, cell.key)) for cell in cells],
        whole=len(cells) >= len(entry.steps),
    )


def _nested(cells: list[tuple[tuple[Any, ...], Inline]], whole: bool) -> Inline:
    if not cells[0][0]:
        return cells[0][1]
    pieces = []
    for head, group in groupby(cells, key=lambda cell: cell[0][0]):
        inner = [(key[1:], value) for key, value in group]
        if whole and len(inner[0][0]) == 1 < len(inner) and all(_is_listed_number(*cell) for cell in inner):
            # As one point, a row of rounded numbers needs a single ≈.
            row = Result(tuple(cell.value for _, cell in inner), any(cell.rounded for _, cell in inner))
            pieces.append(row if isinstance(head, int) else [key_of(head), ": ", row])
            continue
        value = _nested(inner, whole)
        is_list = isinstance(inner[0][0][0], int) and whole if inner[0][0] else False
        value = value if not inner[0][0] else ["(", value, ")"] if is_list else ["{", value, "}"]
        pieces.append(value if isinstance(head, int) and whole else [key_of(head), ": ", value])
    return spaced(pieces, ", ")


def _is_listed_number(key: tuple[Any, ...], value: Inline) -> bool:
    return isinstance(key[0], int) and isinstance(value, Result) and not isinstance(value.value, tuple)


def _is_table(cells: Sequence[AskedCell]) -> bool:
    return len(cells[0].name.key) == 2 and len(cells) > 3


def _table(cells: Sequence[AskedCell]) -> Table:
    grid = {cell.name.key: cell_value(cell.entry, cell.key) for cell in cells}
    if cells[0].entry.layout is Layout.PAIRS:
        grid = {key[::-1]: value for key, value in grid.items()}
    rows, columns = (list(dict.fromkeys(key[axis] for key in grid)) for axis in (0, 1))
    body = [[key_title([row]), *(grid.get((row, column), "") for column in columns)] for row in rows]
    return Table(["", *(key_title([column]) for column in columns)], body)


def answer_blocks(asked: Sequence[Asked], complete: bool) -> list[Block]:
    """The asked answers. Unless `complete`, tables and long runs are left to the working above."""
    blocks: list[Block] = []
    for answer in asked if complete else ():
        if _is_table(answer.cells):
            blocks += [Paragraph(Strong(path_title(answer.path))), _table(answer.cells)]
    short = [each for each in asked if not _is_table(each.cells) and (complete or _is_short(each))]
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
        if prefix and len(answers) > 1 and all(not answer.cells[0].name.key for answer in answers):
            named = [
                say(
                    "solving.named",
                    name=word_of(answer.path.rpartition(".")[2]),
                    value=cells_value(answer.cells),
                )
                for answer in answers
            ]
            rows.append((path_title(prefix), spaced(named, ";  ")))
            continue
        for answer in answers:
            only = answer.cells[0] if len(answer.cells) == 1 else None
            if only is not None and (answer.request.key or _is_by_label(only)):
                rows.append((cell_title(only.name), cell_value(only.entry, only.key)))
            else:
                # The box itself is headed "Answer".
                rows.append(
                    ("" if answer.path == "answer" else path_title(answer.path), cells_value(answer.cells))
                )
    return rows


def _is_by_label(cell: AskedCell) -> bool:
    return any(isinstance(piece, Label) for piece in cell.name.key)


def marks_text(marks: Any) -> Inline:
    return "" if marks is None else say("solving.marks", marks=formula("{}", marks.rounded(2)), count=marks)
