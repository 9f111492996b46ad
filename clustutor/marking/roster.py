"""A CSV file with a row for each student."""

from __future__ import annotations

import hashlib
import re
from typing import NamedTuple

from clustutor.reading.files import read_text
from clustutor.reading.node import Node
from clustutor.reading.tables import Row, csv_rows
from clustutor.reading.vocabulary import squashed
from clustutor.words import Place, Refusal, say

MOST_BYTES = 20_000_000
MOST_STUDENTS = 5000
ID_HEADINGS = ("id", "studentid", "sid", "studentnumber", "unikey", "学号")
_SAFE_NAME = re.compile(r"[^\W_][\w-]{0,59}")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Student(NamedTuple):
    """`cells` pairs each other heading with this student's cell. `fault` is what is wrong with the row."""

    id: str
    cells: list[tuple[Node, Node]]
    fault: Refusal | None = None


def read_students(path: str) -> list[Student]:
    """The header is the first row with an `id` column, so a title may stand above it."""
    table = Node(read_text(path, MOST_BYTES), path, 1, "csv")
    rows = [row for row in csv_rows(table) if any(cell.text for cell in row)]
    for index, header in enumerate(rows):
        headings = [squashed(cell.text) for cell in header]
        column = next((headings.index(name) for name in ID_HEADINGS if name in headings), None)
        if column is not None:
            if len(rows) - index - 1 > MOST_STUDENTS:
                raise Refusal(say("marking.too-many-students", most=MOST_STUDENTS), Place(path))
            return [_student(header, column, row) for row in rows[index + 1 :]]
    raise Refusal(say("marking.no-id-column"), Place(path))


def _student(header: Row, column: int, row: Row) -> Student:
    id = row[column].raw if column < len(row) else ""
    cells = [pair for index, pair in enumerate(zip(header, row, strict=False)) if index != column]
    named = [(heading, cell) for heading, cell in cells if heading.text]
    is_shifted = any(cell.text for cell in row[len(header) :])
    if is_shifted or (
        len(row) > len(header) and any("(" in cell.text and ")" not in cell.text for cell in row)
    ):
        return Student(id, [], Refusal(say("marking.row-too-long"), row[0].place._replace(text="")))
    return Student(id, named)


def read_roster(path: str) -> list[str]:
    """The ids, each present and different in more than letter case, which some file systems ignore."""
    ids: dict[str, str] = {}
    for student in read_students(path):
        if not student.id or student.id.casefold() in ids:
            raise Refusal(
                say("marking.repeated-id" if student.id else "marking.empty-id", id=student.id), Place(path)
            )
        ids[student.id.casefold()] = student.id
    if not ids:
        raise Refusal(say("marking.no-students"), Place(path))
    return list(ids.values())


def safe_file_name(id: str) -> str:
    """A name that stays inside its folder, and differs for different ids."""
    if _SAFE_NAME.fullmatch(id) and not _DEVICES.fullmatch(id.lower()):
        return id
    readable = re.sub(r"[^\w-]+", "_", id).strip("_-")[:40]
    return f"{readable or 'id'}.{hashlib.sha256(id.encode('utf-8', 'replace')).hexdigest()[:8]}"
