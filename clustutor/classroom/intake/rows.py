"""Each row of a class's table as a submission."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.classroom.intake.people import Person
from clustutor.classroom.intake.records import Record
from clustutor.classroom.intake.systems import start_of
from clustutor.classroom.intake.table import Table
from clustutor.classroom.intake.timing import Timing, read_span, read_times
from clustutor.notation.cost import refuse_costly
from clustutor.notation.files import refuse_large
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.words import Place, Refusal, say

# What a spreadsheet makes of `7/3` or `-sqrt2`: a date, or an error.
_YEAR, _MONTH = r"(?:19|20)\d\d", "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATES = (
    rf"{_YEAR}[-/.]\d\d?[-/.]\d\d?",
    rf"\d\d?[-/.]\d\d?[-/.]{_YEAR}",
    r"\d\d?/\d\d?/\d\d|\d\d?\.\d\d?\.\d\d|0\d-\d\d-\d\d|\d\d-0\d-\d\d",
    rf"\d\d?[-. ]+{_MONTH}(?:[-. ]+\d+)?|{_MONTH}[-. ]+\d+(?:, \d+)?",
    r"(?:\d+年)?\d\d?月(?:\d\d?日)?",
)
_MANGLED = re.compile(rf"(?:{'|'.join(_DATES)})(?:[ T][\d:]+(?: [AP]M)?)?|#[A-Z/0]+[?!]|#N/A|Err:\d+")


class Submission(NamedTuple):
    """One attempt. `answers` are a sheet's lines, or the cells of a row of `table` under its headings.

    A `fault` kept it from being read; `doubts` do not keep it from being marked.
    """

    person: Person
    file: str = ""
    answers: Sequence[Field] = ()
    fault: Refusal | None = None
    doubts: Sequence[Refusal] = ()
    table: Table | None = None
    timing: Timing = Timing()
    is_absent: bool = False
    # Canvas's number for the file, by which it takes feedback back.
    attachment: str = ""
    # Ties a teacher's `reviewed` to this submission, so that it does not cover one that comes later.
    fingerprint: str = ""
    # A file's whole text. It may be written working, which only the problem can make sense of.
    text: str = ""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def is_mangled(cell: Node) -> bool:
    return _MANGLED.fullmatch(cell.text) is not None


def timings(table: Table) -> list[Timing]:
    found = []
    for record, times in zip(
        table.rows, read_times([table.cell(row, "time") for row in table.rows]), strict=True
    ):
        status, attempt = table.cell(record, "status"), table.cell(record, "attempt")
        is_finished = not (start_of("unfinished", status) or start_of("abandoned", status))
        late = start_of("late", status)
        number = int(attempt) if attempt.isdecimal() and len(attempt) < 9 else None
        found.append(Timing(times, number, is_finished, bool(late), read_span(late["by"]) if late else None))
    return found


def rows_of(table: Table) -> list[Submission]:
    return [
        _submission(table, record, timing) for record, timing in zip(table.rows, timings(table), strict=True)
    ]


def _submission(table: Table, record: Record, timing: Timing) -> Submission:
    place, status = Place(table.source, record.line), table.cell(record, "status")
    # Not the other cells, since a later download of the same row may differ in its grade.
    written = [
        table.typed(index, cell).strip()
        for index, (cell, role) in enumerate(zip(record.cells, table.roles, strict=False))
        if role in ("", "response", "text")
    ]
    fingerprint = digest("\n".join(written).encode("utf-8", "replace"))
    row = Submission(table.person(record), table=table, timing=timing, fingerprint=fingerprint)
    try:
        answers = [Field(*pair) for pair in zip(table.headings, _cells(table, record, place), strict=False)]
    except Refusal as fault:
        return row._replace(fault=fault)
    if start_of("absent", status) and not any(written):
        return row._replace(is_absent=True)
    doubts = [say("classroom.may-hold-rows")] if record.may_hold_rows else []
    if start_of("unfinished", status) or (start_of("abandoned", status) and any(written)):
        doubts.append(say("classroom.unfinished", status=status[:60]))
    if "text" in table.roles and not any(written):
        doubts.append(say("classroom.no-text"))
    return row._replace(answers=answers, doubts=[Refusal(doubt, place) for doubt in doubts])


def _cells(table: Table, record: Record, place: Place) -> list[Node]:
    if record.is_broken:
        raise Refusal(say("classroom.broken-row"), place)
    width = len(table.headings)
    texts = [table.typed(index, cell) for index, cell in enumerate(record.cells[:width])]
    texts += record.cells[width:] + [""] * (width - len(texts))
    cells = [Node(text, table.source, record.line) for text in texts]
    pairs = list(zip(table.headings, cells, strict=False))
    beyond = [
        cell
        for at, (heading, cell) in enumerate(pairs)
        if at > table.id_column and not heading.text and not table.roles[at]
    ]
    is_cut = len(cells) > width and any(cell.text.count("(") > cell.text.count(")") for cell in cells)
    if is_cut or any(cell.text for cell in beyond + cells[width:]):
        raise Refusal(say("classroom.row-too-long"), place)
    id_heading, id = pairs[table.id_column]
    if any(heading.text == id_heading.text and cell.raw not in (id.raw, "") for heading, cell in pairs):
        raise Refusal(say("classroom.two-ids"), place)
    # A row has the limits of a sheet.
    refuse_large("\n".join(texts), place)
    refuse_costly("\n".join(texts), place)
    return cells
