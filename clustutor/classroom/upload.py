"""What goes back to Moodle or Canvas: the roster with its marks, and the reports."""

from __future__ import annotations

import codecs
import csv
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from clustutor.classroom.grades import Grade
from clustutor.classroom.intake.people import safe_file_name
from clustutor.classroom.intake.records import Record
from clustutor.classroom.intake.systems import is_a
from clustutor.classroom.intake.table import Table
from clustutor.classroom.marking.columns import column_named
from clustutor.classroom.roster import Roster
from clustutor.grading.score.record import plain_marks
from clustutor.notation.files import is_workbook
from clustutor.words import Place, Refusal, say

ZIP_COMMENT = b"clustutor reports"
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")


class Upload(NamedTuple):
    """`kept` have a word such as `EX` for a grade, and `changed` had another mark. `most` is the column's."""

    text: str
    heading: str
    filled: list[str]
    kept: list[str]
    changed: list[str]
    most: float | None


def upload_of(roster: Roster, grades: Sequence[Grade], into: str | None) -> Upload:
    """Every other cell stays as it was, and every other row to the letter."""
    table = roster.table
    column = grade_column(table, into)
    totals = {grade.id: str(plain_marks(grade.total)) for grade in grades if grade.is_final}
    old = {
        record.line: "".join(record.cells[column : column + 1]).strip()
        for record in table.rows + table.others
    }
    has_commas = table.delimiter == ";" and any(re.fullmatch(r"\d+,\d+", cell) for cell in old.values())
    heading = table.headings[column].raw if column < len(table.headings) else into or ""
    upload = Upload("", heading, [], [], [], _most(table, old))
    new = {} if column < len(table.headings) else {table.header.line: heading}
    for record in table.rows:
        id, was = table.person(record).id, old[record.line]
        if id not in totals:
            continue
        if was and not is_a("no_value", was) and not _NUMBER.fullmatch(was):
            upload.kept.append(id)
            continue
        if _NUMBER.fullmatch(was) and float(was.replace(",", ".")) != float(totals[id]):
            upload.changed.append(id)
        upload.filled.append(id)
        new[record.line] = totals[id].replace(".", ",") if has_commas else totals[id]
    return upload._replace(text=_written(roster, column, new))


def grade_column(table: Table, into: str | None) -> int:
    """One past the last, for a new column in a table that has none for grades."""
    grades = [
        index
        for index, (heading, role) in enumerate(zip(table.headings, table.roles, strict=True))
        if role == "grade" or (not role and is_a("canvas_assignment", heading.text))
    ]
    if into is None:
        found = grades
    else:
        named = column_named(into, table)
        is_free = named is not None and table.roles[named] in ("", "grade", "sum")
        found = [index for index in grades if into.casefold() in table.headings[index].raw.casefold()]
        found = [named] if named is not None and is_free else found
        if named is None and not grades:
            return len(table.headings)
    if len(found) != 1:
        headings = "; ".join(table.headings[index].raw for index in grades)
        raise Refusal(
            say("classroom.which-grade" if grades else "classroom.no-grade", headings=headings),
            Place(table.source),
        )
    return found[0]


def _most(table: Table, cells: Mapping[int, str]) -> float | None:
    stated = [cells[row.line] for row in table.others if any(is_a("most_row", cell) for cell in row.cells)]
    stated += [table.cell(table.rows[0], "most")]
    return next((float(each.replace(",", ".")) for each in stated if _NUMBER.fullmatch(each)), None)


def _written(roster: Roster, column: int, new: Mapping[int, str]) -> str:
    table = roster.table
    is_book = is_workbook(table.source)
    lines = list(table.lines)
    titles = [Record(line, []) for line in range(1, table.header.line)]
    for record in sorted([*titles, table.header, *table.rows, *table.others], reverse=True):
        span = slice(record.line - 1, record.line - 1 + record.length)
        is_widened = column == len(table.headings) and any(record.cells)
        if record.line in new or is_book or is_widened:
            cells = next(csv.reader(io.StringIO("\n".join(lines[span])), delimiter=table.delimiter), [])
            if record.line in new or is_widened:
                cells += [""] * (column + 1 - len(cells))
                cells[column] = new.get(record.line, "")
            out = io.StringIO()
            csv.writer(out, delimiter="," if is_book else table.delimiter, lineterminator="\n").writerow(
                cells
            )
            lines[span] = [out.getvalue()[:-1]]
    line_end = "\r\n" if not is_book and roster.content.partition(b"\n")[0].endswith(b"\r") else "\n"
    return "\ufeff" * roster.content.startswith(codecs.BOM_UTF8) + line_end.join(lines)


def returned_name(grade: Grade) -> str | None:
    """How the name of a report must start for Moodle or Canvas to take it, if either can."""
    ids, name = grade.person.ids, " ".join(re.findall(r"[^\W\d_]+", grade.person.name))[:60] or "student"
    if ids.get("participant", "").isdecimal():
        return f"{name}_{ids['participant']}_assignsubmission_file_feedback"
    if grade.attachment:
        return f"{name.replace(' ', '').lower()}_{ids['canvas']}_{grade.attachment}_feedback"
    return None


def report_names(grades: Sequence[Grade], is_returned: bool) -> list[str]:
    names, used = [], dict[str, int]()
    for grade in grades:
        name = (returned_name(grade) if is_returned else None) or safe_file_name(grade.id)
        count = used[name.casefold()] = used.get(name.casefold(), 0) + 1
        names.append(name if count == 1 else f"{name}.{count}")
    return names


def is_our_zip(path: Path) -> bool:
    """Such a file holds nothing that cannot be made again."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == ZIP_COMMENT
    except (OSError, zipfile.BadZipFile):
        return False


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no date in it, so that a rerun gives the same bytes."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.comment = ZIP_COMMENT
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return out.getvalue()
