"""Reading a typed line as a row, or as some of its values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from clustutor.document.inline import AsInExam, Inline, spaced
from clustutor.grading.sheet.written import Cells, lookup, plain_value, read_cells
from clustutor.notation.node import Node
from clustutor.notation.writing import value_of
from clustutor.papers.blank_sheet import typed_form
from clustutor.steps import Form, Layout, Slot
from clustutor.steps.entry import key_pieces, key_text
from clustutor.tutor.questions import Question
from clustutor.words import Refusal

MOST_CHARACTERS = 10_000


class Reading(NamedTuple):
    """`question` has the keys that the line gave values for."""

    question: Question
    cells: Cells

    @property
    def values(self) -> list[Any]:
        return [plain_value(self.cells[key][0]) for key in _places(self.question)]

    @property
    def is_several(self) -> bool:
        """Whether it has more than one value, or more than one cluster."""
        return len(self.values[0] if typed_form(self.question.entry) is Form.PARTITION else self.values) > 1

    def echo(self) -> Inline:
        entry = self.question.entry
        form = Form.PARTITION if entry.layout is Layout.ASSIGNMENT else entry.form
        return AsInExam(spaced([value_of(form, value) for value in self.values], ", "))

    def only(self, keys: list[Any]) -> Reading:
        places = map(key_pieces, keys)
        return Reading(self.question._replace(keys=keys), {place: self.cells[place] for place in places})

    def moved_to(self, keys: list[Any]) -> Reading:
        """The same values, as those of other cells."""
        name = self.question.entry.name
        cells = {
            key_pieces(key): [self.cells[place][0]._replace(name=name(key))]
            for key, place in zip(keys, _places(self.question), strict=True)
        }
        return Reading(self.question._replace(keys=keys), cells)


def _places(question: Question) -> list[tuple[Any, ...]]:
    return [()] if question.entry.layout is Layout.ASSIGNMENT else [key_pieces(key) for key in question.keys]


def read_row(question: Question, line: str) -> Reading:
    """Refuses a line that is not the whole row."""
    entry, node, wanted = question.entry, Node(line[:MOST_CHARACTERS], ""), _places(question)
    cells = read_cells(entry, entry.path, [("", node)], keys=question.keys, start=question.start)
    for found in cells.values():
        if isinstance(found[0].value, Refusal):
            raise found[0].value
    if cells.keys() != set(wanted):
        raise node.refusal("tutor.row-length", has=len(cells), wanted=len(wanted))
    if entry.layout is Layout.ASSIGNMENT:
        placed = {label for cluster in plain_value(lookup(cells, ())[0]) for label in cluster}
        for label in question.keys:
            if label not in placed:
                raise node.refusal("tutor.left-out", point=label)
    return Reading(question, cells)


def read_some(question: Question, wanted: list[Any], line: str) -> list[Reading]:
    """The whole row, or the next few of the `wanted` cells. The likeliest reading comes first."""
    try:
        return [read_row(question, line)]
    except Refusal:
        readings = [] if question.is_whole or len(question.keys) == 1 else _parts(question, wanted, line)
        if found := list(readings):
            return found
        raise


def _parts(question: Question, wanted: list[Any], line: str) -> Iterator[Reading]:
    if named := _named(question, line):
        yield named
        return
    pieces = key_pieces(wanted[0])
    is_list = isinstance(pieces[-1], int)
    for count in range(min(len(wanted), len(question.keys) - 1), 0, -1):
        with suppress(Refusal):
            # A list is always read from its start, and then moved along.
            reading = read_row(question._replace(keys=(question.keys if is_list else wanted)[:count]), line)
            yield reading.moved_to(wanted[:count])
            if count == 1 == len(pieces) and isinstance(pieces[0], Slot):
                # The student may have the clusters in another order.
                yield from (reading.moved_to([key]) for key in wanted[1:])
            return


def _named(question: Question, line: str) -> Reading | None:
    """Values under their own names, as in `D: 10`, belong where the names say."""
    entry, node = question.entry, Node(line[:MOST_CHARACTERS], "")
    cells = read_cells(entry, entry.path, [("", node)], keys=question.keys, start=question.start)
    keys = [key for key in question.keys if key_pieces(key) in cells]
    if (
        not keys
        or len(keys) < len(cells)
        or any(isinstance(each[0].value, Refusal) for each in cells.values())
    ):
        return None
    name = re.escape(key_text(key_pieces(keys[0])[-1]))
    is_named = keys != question.keys[: len(keys)] or re.match(rf"{name} *[:=](?![^,]*=)", node.text)
    return Reading(question._replace(keys=keys), cells) if is_named else None
