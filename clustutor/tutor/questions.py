"""Which cells the tutor asks for, a row at a time, and how it words them."""

from __future__ import annotations

from itertools import groupby
from typing import Any, NamedTuple

from clustutor.authoring.narration.blocks import named_point
from clustutor.authoring.narration.titles import cell_phrase, entry_title, key_title, path_title
from clustutor.data import Label
from clustutor.document.blocks import Block, Paragraph
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.notation.writing import key_of
from clustutor.papers.blank_sheet import form_hint, typed_form
from clustutor.papers.wording import empty_set_rule, order_of
from clustutor.problem.asking import asked_answers
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout, Slot, Step, Trace
from clustutor.steps.entry import key_pieces
from clustutor.words import say

LONGEST_ROW = 8
_FITS_IN_A_ROW = (Form.NUMBER, Form.POINT, Form.LABEL)


class Question(NamedTuple):
    """One row of an entry. `start` is the part of the key that its cells share."""

    entry: Entry
    keys: list[Any]
    start: tuple[Any, ...]
    is_asked: bool


def questions(part: SolvedPart, trace: Trace) -> list[Question]:
    """The working up to the last asked answer. Where one cell of a table is asked, only its point."""
    asked: dict[str, set[Any]] = {}
    for answer in asked_answers(part.requests, trace, None):
        for cell in answer.cells:
            asked.setdefault(cell.entry.path, set()).add(cell.key)
    entries = trace.answers()
    last = max((index for index, entry in enumerate(entries) if entry.path in asked), default=-1)
    found = []
    for entry in entries[: last + 1]:
        if entry.path in asked:
            found += _rows(entry, [key for key in entry.steps if key in asked[entry.path]], True)
        elif not entry.is_aside:
            found += _rows(entry, [key for key, step in entry.steps.items() if _is_worked(step)], False)
    return found


def _is_worked(step: Step[Any]) -> bool:
    return not step.is_given and not step.is_spare


def _rows(entry: Entry, keys: list[Any], is_asked: bool) -> list[Question]:
    if (
        not keys
        or entry.layout is Layout.ASSIGNMENT
        or (entry.refit is not None and len(key_pieces(keys[0])) == 1)
    ):
        return [Question(entry, list(entry.steps), (), is_asked)] if keys else []
    if entry.form not in _FITS_IN_A_ROW or (len(keys) == 1 < len(entry.steps)):
        return [Question(entry, [key], key_pieces(key), is_asked) for key in keys]
    rows = []
    for start, group in groupby(keys, key=lambda key: key_pieces(key)[:-1]):
        cells = list(group)
        is_list = cells != [()] and isinstance(key_pieces(cells[0])[-1], int)
        if is_list and len(cells) < sum(key_pieces(key)[:-1] == start for key in entry.steps):
            rows += [Question(entry, [key], key_pieces(key), is_asked) for key in cells]
            continue
        size = len(cells) if is_list else LONGEST_ROW
        rows += [Question(entry, cells[i : i + size], start, is_asked) for i in range(0, len(cells), size)]
    return rows


def prompt(part: SolvedPart, question: Question) -> Block:
    entry, keys, start, _ = question
    axes, form = key_pieces(keys[0])[len(start) :], typed_form(entry)
    order = order_of(part, entry.path.rpartition(".")[2])
    if not axes or entry.layout is Layout.ASSIGNMENT:
        how = form_hint(entry, ())
        if form is Form.SET and empty_set_rule(part):
            how = say("tutor.or-none", how=how)
        elif order:
            how = say("tutor.ordered", how=how, order=order)
    elif order:
        how = say("tutor.ordered", how=say("tutor.row.numbers", count=len(keys)), order=order)
    elif isinstance(axes[0], int):
        is_by_cluster = isinstance(axes[0], Slot) and len(keys) > 1 and form is Form.NUMBER
        how = say(f"tutor.row.{'by-cluster' if is_by_cluster else form.name.lower()}", count=len(keys))
    else:
        names = spaced([key_of(key_pieces(key)[-1]) for key in keys], ", ")
        how = say("tutor.row.named" if len(keys) > 1 else "tutor.row.one", names=names)
    return Paragraph(say("tutor.prompt", title=Strong(_title(entry, start, is_one_cell=not axes)), how=how))


def _title(entry: Entry, start: tuple[Any, ...], is_one_cell: bool) -> Inline:
    steps, _, word = entry.path.rpartition(".")
    is_numbered = is_one_cell and any(isinstance(piece, int) for piece in start)
    if phrase := is_numbered and cell_phrase(entry.scope, word, start):
        return [path_title(entry.scope, steps), " · ", phrase] if steps else phrase
    subjects = [spaced([_subject(entry, start, i) for i in range(len(start))], ", ")] if start else []
    return spaced([entry_title(entry), *subjects], " · ")


def _subject(entry: Entry, start: tuple[Any, ...], index: int) -> Inline:
    piece = start[index]
    if index and type(piece) is int and isinstance(start[0], Slot):
        return say("tutor.matrix-row" if index == 1 else "tutor.matrix-column", number=piece + 1)
    point = entry.scope.data.points.get(piece) if isinstance(piece, Label) else None
    return (
        named_point(piece, point)
        if point and len(point) <= 4
        else key_title(entry.scope, entry.path, [piece])
    )
