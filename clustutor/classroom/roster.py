"""A CSV file with a row for each student."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.classroom.records import DELIMITERS, Record, Shape, cells_of, records
from clustutor.notation.cost import refuse_costly
from clustutor.notation.files import read_text, refuse_large
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import squashed
from clustutor.words import Message, Place, Refusal, say

MOST_TABLE_BYTES = 20_000_000
MOST_STUDENTS = 5000
MOST_TITLE_LINES = 50
# Best first. Online forms number their responses in a column `ID`, so only `id` in lower case beats them all.
ID_HEADINGS = ("studentid", "sid", "studentnumber", "studentno", "idnumber", "unikey", "学号", "id")
_ASKS_FOR_ID = re.compile(r"(?i)\b(?:student[\s_-]*(?:id|number|num|no)|id[\s_-]*number|sid|unikey)\b|学号")
# In Microsoft Forms, this column follows the `ID` that counts the responses.
_FORMS_HEADINGS = ("starttime", "开始时间")
# Canvas puts these rows under the header of its gradebook.
_NOT_STUDENTS = {"points possible", "manual posting", "muted"}
_ROUNDED_ID = re.compile(r"(?i)\d(?:[.,]\d+)?E\+\d+")
_FOOTERS = ("total", "totals", "average", "合计", "总计", "平均")
_NO_ROW = re.compile(r"\s*(?:```\w*)?")
_SAFE_NAME = re.compile(r"[^\W_][\w-]{0,59}")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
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


class Student(NamedTuple):
    """`cells` pairs each other heading with this student's cell. `fault` is what is wrong with the row.

    A `doubt` does not keep it from being marked. `delimiter` is empty where none can have cut an answer.
    """

    id: str
    cells: list[Field]
    fault: Refusal | None = None
    place: Place | None = None
    doubt: Refusal | None = None
    delimiter: str = ""


class _Header(NamedTuple):
    line: int
    delimiter: str
    headings: list[Node]
    id_column: int


def table_text(path: str) -> str:
    return read_text(path, MOST_TABLE_BYTES)


def starts_as_table(text: str) -> bool:
    """For standard input and text files, whose names do not tell."""
    first = text.lstrip()[:10_000].partition("\n")[0]
    header = None if ":" in first or first.startswith("#") else _find_header([first], "")
    return header is not None and len(header.headings) > 1


def read_students(text: str, path: str) -> list[Student]:
    """The header is the first row with an `id` column, so a title may stand above it."""
    lines = text.split("\n")
    header = _find_header(lines, path)
    if header is None:
        raise Refusal(say("marking.no-id-column"), Place(path))
    header = header._replace(id_column=_real_id_column(header))
    id_heading = header.headings[header.id_column]
    students = []
    shape = Shape(header.delimiter, len(header.headings), header.id_column)
    for record in records(lines, header.line, shape):
        if not _NO_ROW.fullmatch("".join(record.cells)):
            student = _student(header, record, path)
            is_note = not student.id and any(
                cell.strip().casefold() in _NOT_STUDENTS for cell in record.cells
            )
            # Tables that were joined end to end repeat the header.
            if student.id != id_heading.raw and student.id.casefold() not in _FOOTERS and not is_note:
                students.append(student._replace(place=Node(lines[record.line - 1], path, record.line).place))
        if len(students) > MOST_STUDENTS:
            raise Refusal(say("marking.too-many-students", most=MOST_STUDENTS), Place(path))
    if not students:
        raise Refusal(say("marking.no-students"), Place(path))
    return students


def _find_header(lines: Sequence[str], path: str) -> _Header | None:
    """The header alone settles the delimiter, so that no student's answers can."""
    for number, line in enumerate(lines[:MOST_TITLE_LINES], 1):
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            headings = [Node(cell, path, number) for cell in cells_of(line, delimiter)]
            names = [squashed(heading.text) for heading in headings]
            ranked = [index for index, heading in enumerate(headings) if heading.text == "id"] or [
                index for wanted in ID_HEADINGS for index, name in enumerate(names) if name == wanted
            ]
            if ranked:
                return _Header(number, delimiter, headings, ranked[0])
    return None


def _real_id_column(header: _Header) -> int:
    """A bare `ID` may only count the rows, while another column asks for the student's number."""
    bare = header.headings[header.id_column]
    if bare.text == "id" or squashed(bare.text) != "id":
        return header.id_column
    asking = [index for index, heading in enumerate(header.headings) if _ASKS_FOR_ID.search(heading.text)]
    following = header.headings[header.id_column + 1 :][:1]
    is_counter = any(squashed(heading.text) in _FORMS_HEADINGS for heading in following)
    if is_counter and len(asking) == 1:
        return asking[0]
    if asking:
        rivals = [*([] if is_counter else [bare]), *(header.headings[index] for index in asking)]
        raise bare.refusal("marking.which-id", headings=", ".join(heading.raw for heading in rivals))
    if is_counter:
        raise bare.refusal("marking.id-counts")
    return header.id_column


def _student(header: _Header, record: Record, path: str) -> Student:
    # An apostrophe in front is how a spreadsheet is told to leave a cell alone.
    texts = [cell[1:] if cell[:1] == "'" and cell.count("'") == 1 else cell for cell in record.cells]
    row = [Node(text, path, record.line) for text in texts]
    row += [Node("", path, record.line)] * (len(header.headings) - len(row))
    # pandas writes whole numbers so, if their column has a gap.
    id, place = re.sub(r"^(\d+)\.0$", r"\1", row[header.id_column].raw), Place(path, record.line)
    if record.is_broken:
        return Student(id, [], Refusal(say("marking.broken-row"), place))
    pairs = list(zip(header.headings, row, strict=False))
    beyond = [cell for heading, cell in pairs[header.id_column :] if not heading.text] + row[len(pairs) :]
    is_cut = len(row) > len(pairs) and any(cell.text.count("(") > cell.text.count(")") for cell in row)
    if is_cut or any(cell.text for cell in beyond):
        return Student(id, [], Refusal(say("marking.row-too-long"), place))
    id_heading = header.headings[header.id_column].text
    if any(
        heading.text == id_heading and cell.raw not in (row[header.id_column].raw, "")
        for heading, cell in pairs
    ):
        return Student(id, [], Refusal(say("marking.two-ids"), place))
    try:
        _refuse_oversized("\n".join(texts), place)
    except Refusal as fault:
        return Student(id, [], fault)
    cells = [Field(heading, cell) for heading, cell in pairs if heading.text not in ("", id_heading)]
    doubt = Refusal(say("marking.may-hold-rows"), place) if record.may_hold_rows else None
    return Student(id, cells, doubt=doubt, delimiter=header.delimiter.strip())


def _refuse_oversized(text: str, place: Place) -> None:
    """A row has the limits of a sheet."""
    refuse_large(text, place)
    refuse_costly(text, place)


def is_mangled(cell: Node) -> bool:
    return _MANGLED.fullmatch(cell.text) is not None


def id_fault(id: str, is_repeated: bool) -> Message | None:
    if not id:
        return say("marking.empty-id")
    if _ROUNDED_ID.fullmatch(id):
        return say("marking.rounded-id", id=id)
    return say("marking.repeated-id", id=id) if is_repeated else None


def read_roster(path: str) -> list[str]:
    """The ids, each present and different in more than letter case, which some file systems ignore."""
    ids: dict[str, str] = {}
    for student in read_students(table_text(path), path):
        if student.fault is not None and student.fault.message.id == "marking.broken-row":
            raise student.fault
        if student.doubt is not None:
            raise student.doubt
        if (fault := id_fault(student.id, is_repeated=student.id.casefold() in ids)) is not None:
            raise Refusal(fault, student.place)
        ids[student.id.casefold()] = student.id
    return list(ids.values())


def safe_file_name(id: str) -> str:
    """A name that stays inside its folder, and differs for different ids."""
    if _SAFE_NAME.fullmatch(id) and not _DEVICES.fullmatch(id.lower()):
        return id
    readable = re.sub(r"[^\w-]+", "_", id).strip("_-")[:40]
    return f"{readable or 'id'}.{hashlib.sha256(id.encode('utf-8', 'replace')).hexdigest()[:8]}"
