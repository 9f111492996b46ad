"""Answers by name and value, for any method."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any, cast

from clustutor.data import Label
from clustutor.document.blocks import Answers, Block, Paragraph, Table
from clustutor.document.inline import Grid, Inline, Strong, spaced
from clustutor.document.values import partition
from clustutor.exact import Num
from clustutor.notation.writing import key_of, value_of
from clustutor.papers.particulars import worded_for
from clustutor.problem.asking import Asked, AskedCell, Request
from clustutor.steps import Entry, Layout, Name, Result, Slot, formula
from clustutor.steps.step import NUMERIC
from clustutor.words import Message, say

MOST_CELLS_IN_A_LINE = 16
MOST_BOX_ROWS = 14
# In these answers a number stands for a component of a mixture, and not for a cluster.
_BY_COMPONENT = {
    *("densities", "weighted", "responsibilities", "counts"),
    *("weights", "means", "variances", "covariances"),
}


def word_of(word: str) -> Message:
    """`round_1` or `squared_distances`, as a reader would say it."""
    stem, _, number = word.rpartition("_")
    return say(f"answers.{stem}", number=int(number)) if number.isdigit() else say(f"answers.{word}")


def own_name(entry: Entry, word: str) -> Message:
    """As `word_of`, but `standard deviation` where that is the problem's `spread`."""
    return worded_for(next(iter(entry.steps.values())), f"answers.{word}") or word_of(word)


def entry_title(entry: Entry) -> Inline:
    *steps, word = entry.path.split(".")
    return spaced([*map(word_of, steps), own_name(entry, word)], " · ")


def path_title(path: str) -> Inline:
    return spaced([word_of(word) for word in path.split(".")], " · ")


def request_title(request: Request, bare: bool = False) -> Inline:
    """`the clusters`, `the centroids of round 1`; or bare, `each merge · height`"""
    *prefixes, last = request.path
    if is_step(last):
        prefixes, title = [*prefixes, last], say("solving.everything")
    else:
        title = word_of(last) if bare else say("solving.the", name=word_of(last))
    if request.key:
        title = say("solving.cell-of", name=title, key=request.key.replace(".", ", "))
    return spaced([*map(step_title, prefixes), title], " · ") if bare else within(title, prefixes)


def is_step(word: str) -> bool:
    """Whether this word of a path is such as `round_1` or `merge_*`."""
    return word.rpartition("_")[2].isdigit() or word.endswith("*")


def within(title: Inline, steps: Sequence[str]) -> Inline:
    for step in reversed(steps):
        title = say("solving.for" if step.endswith("*") else "solving.of", name=title, step=step_title(step))
    return title


def step_title(step: str) -> Message:
    """`round 1`, or `each round`"""
    return say(f"answers.each-{step[:-2]}") if step.endswith("*") else word_of(step)


def slot_message(path: str) -> str:
    """The id of `cluster 2` or of `component 2`, whichever suits the answer at this path."""
    return (
        "solving.component-number" if path.rpartition(".")[2] in _BY_COMPONENT else "solving.cluster-number"
    )


def key_title(key: Sequence[Any], path: str) -> Inline:
    """`A, B` or `A, cluster 2`, as a key of the answer at this path."""
    slot = slot_message(path)
    pieces = [say(slot, number=each + 1) if isinstance(each, Slot) else key_of(each) for each in key]
    return spaced(pieces, ", ")


def cell_title(name: Name) -> Inline:
    title = path_title(name.path)
    return [title, " · ", key_title(name.key, name.path)] if name.key else title


def cell_value(entry: Entry, key: Any) -> Inline:
    form = entry.steps[key].form
    return entry.result(key) if form in NUMERIC else value_of(form, entry.values[key])


def _cells_of(entry: Entry) -> list[AskedCell]:
    return [AskedCell(entry.name(key), entry, key) for key in entry.steps]


def entry_value(entry: Entry) -> Inline:
    return cells_value(_cells_of(entry))


def entry_lines(entry: Entry) -> list[Inline]:
    return _lines(_cells_of(entry))


def entry_table(entry: Entry) -> Table | None:
    """The entry as a table, if it has rows and columns."""
    cells = _cells_of(entry)
    return _table(cells) if _is_table(cells) else None


def cells_value(cells: Sequence[AskedCell]) -> Inline:
    """Cells on one line, in the notation of a sheet."""
    return spaced(_lines(cells))


def _lines(cells: Sequence[AskedCell]) -> list[Inline]:
    """One line, but for matrices, which are easier to read with a line each."""
    entry = cells[0].entry
    if entry.layout is Layout.ASSIGNMENT and len(cells) == len(entry.steps):
        return [partition(entry.partition())]
    if len(cells[0].name.key) == 3 and len(cells) == len(entry.steps):
        *others, last = (_matrix(list(group)) for _, group in groupby(cells, key=lambda cell: cell.key[0]))
        lines: list[Inline] = [[matrix, ","] for matrix in others]
        return [*lines, last]
    values = [(cell.name.key, cell_value(cell.entry, cell.key)) for cell in cells]
    return [_nested(values, whole=len(cells) >= len(entry.steps))]


def _matrix(cells: Sequence[AskedCell]) -> Grid:
    rows = [
        [cell.entry.result(cell.key) for cell in row]
        for _, row in groupby(cells, key=lambda cell: cell.name.key[1])
    ]
    rounded = any(result.rounded for row in rows for result in row)
    return Grid([[cast(Num, result.value) for result in row] for row in rows], rounded)


def _is_one_matrix(cells: Sequence[AskedCell]) -> bool:
    keys = [cell.name.key for cell in cells]
    return len(keys[0]) == 3 and keys == [key for key in cells[0].entry.steps if key[0] == keys[0][0]]


def _nested(cells: list[tuple[tuple[Any, ...], Inline]], whole: bool) -> Inline:
    if not cells[0][0]:
        return cells[0][1]
    pieces: list[Inline] = []
    for head, group in groupby(cells, key=lambda cell: cell[0][0]):
        inner = [(key[1:], value) for key, value in group]
        if whole and (row := _as_point(inner)):
            pieces.append(row if isinstance(head, int) else [key_of(head), ": ", row])
            continue
        value = _nested(inner, whole)
        is_list = isinstance(inner[0][0][0], int) and whole if inner[0][0] else False
        value = value if not inner[0][0] else ["(", value, ")"] if is_list else ["{", value, "}"]
        pieces.append(value if isinstance(head, int) and whole else [key_of(head), ": ", value])
    return spaced(pieces, ", ")


def _as_point(cells: list[tuple[tuple[Any, ...], Inline]]) -> Result | None:
    """A list of several numbers as one point, which needs a single ≈."""
    results = [cell for key, cell in cells if isinstance(cell, Result) and key and isinstance(key[0], int)]
    numbers = tuple(result.value for result in results if isinstance(result.value, Num))
    is_list = len(cells[0][0]) == 1 and len(numbers) == len(cells) > 1
    return Result(numbers, any(result.rounded for result in results)) if is_list else None


def _is_table(cells: Sequence[AskedCell]) -> bool:
    return len(cells[0].name.key) == 2 and len(cells) > 3


def _table(cells: Sequence[AskedCell]) -> Table:
    grid = {cell.name.key: cell_value(cell.entry, cell.key) for cell in cells}
    if cells[0].entry.layout is Layout.PAIRS:
        grid = {key[::-1]: value for key, value in grid.items()}
    rows, columns = (list(dict.fromkeys(key[axis] for key in grid)) for axis in (0, 1))
    path = cells[0].name.path
    body = [[key_title([row], path), *(grid.get((row, column), "") for column in columns)] for row in rows]
    return Table(["", *(key_title([column], path) for column in columns)], body)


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
            elif answer.request.key and _is_one_matrix(answer.cells):
                name = answer.cells[0].name
                rows.append((cell_title(name._replace(key=name.key[:1])), _matrix(answer.cells)))
            else:
                # The box itself is headed "Answer".
                title = "" if answer.path == "answer" else path_title(answer.path)
                rows.append((title, spaced(_lines(answer.cells), "\n")))
    return rows


def _is_by_label(cell: AskedCell) -> bool:
    return any(isinstance(piece, Label) for piece in cell.name.key)


def marks_text(marks: Any) -> Inline:
    return "" if marks is None else say("solving.marks", marks=formula("{}", marks.rounded(2)), count=marks)
