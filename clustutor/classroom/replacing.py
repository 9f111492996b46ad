"""What would be lost if a new table took an old one's place."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress

from clustutor.classroom.intake.records import DELIMITERS
from clustutor.data import Key, grouped
from clustutor.words import Message, excerpt, say

Cells = dict[str, str]


def lost_from_marks(old: str, ours: Sequence[str]) -> list[Message]:
    """The old table may have been sorted, filled in, and saved again by a spreadsheet.

    Nothing is lost that is in one of `ours`: the new table, and those that earlier runs gave.
    """
    old_rows = _rows(old)
    if old.strip() and not (old_rows and {"id", "total"} <= old_rows[0].keys()):
        return [say("classroom.lost.other")]
    our_rows = grouped((row for table in ours for row in _rows(table)), lambda row: _loosely(row["id"]))
    lost = []
    for row in old_rows:
        rivals = our_rows.get(_loosely(row["id"]), [])
        changed = [column for column in _changed(row, rivals) if not _follows(row, column)]
        cells = [
            say("classroom.lost.cell", id=row["id"], column=each, text=excerpt(row[each])) for each in changed
        ]
        lost += cells if rivals else [say("classroom.lost.student", id=row["id"])]
    return lost


def lost_from_upload(old: str, ours: Sequence[str]) -> list[Message]:
    """`ours` are the bare roster and uploads made from it, which have the same rows in the same order."""
    tables = [_cells(text) for text in ours]
    lost = []
    for line, row in enumerate(_cells(old)):
        rivals = [dict(enumerate(table[line])) for table in tables if line < len(table)]
        for at in _changed(dict(enumerate(row)), rivals):
            lost.append(say("classroom.lost.line", line=line + 1, text=excerpt(row[at])))
    return lost


def _cells(text: str) -> list[list[str]]:
    text = text.removeprefix("\ufeff")
    delimiter = max(DELIMITERS, key=text.partition("\n")[0].count)
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter))
    except csv.Error:
        return [[text]]


def _rows(text: str) -> list[Cells]:
    """A cell under no heading, or under a repeated one, goes by its column's number."""
    header, *rows = _cells(text) or [[]]
    width = max(map(len, [header, *rows]))
    header += [""] * (width - len(header))
    names = [name if name and name not in header[:at] else f"#{at + 1}" for at, name in enumerate(header)]
    return [dict(zip(names, row + [""] * width, strict=False)) for row in rows if any(row)]


def _changed(old: dict[Key, str], rivals: Sequence[dict[Key, str]]) -> Iterator[Key]:
    for column, text in old.items():
        if text.strip() and all(_loosely(text) != _loosely(rival.get(column, "")) for rival in rivals):
            yield column


def _follows(row: Cells, column: str) -> bool:
    """Whether the cell only says what the others in its row do, as a total that is their sum."""
    if column != "total" and not column.endswith(".subtotal"):
        return column == "needs_review"
    start = column.removesuffix("subtotal") if column != "total" else ""
    names = list(row)
    terms = [row[name] for name in names[1 : names.index("total")] if name.startswith(start)]
    if not any(terms):
        return False
    terms += [] if start else [f"-{row.get('late_penalty') or 0}"]
    with suppress(ValueError):
        whole, *parts = (float(text.replace(",", ".") or 0) for text in (row[column], *terms))
        # Each is rounded to two places.
        return abs(whole - max(0, sum(parts))) < 0.005 * (len(parts) + 2)
    return False


def _loosely(text: str) -> str:
    """A spreadsheet writes 007 as 7, and 2.5 as 2,50."""
    text = text.strip().lstrip("'").casefold()
    whole, _, fraction = text.replace(",", ".").partition(".")
    return f"{whole.lstrip('0')}.{fraction.rstrip('0')}" if (whole + fraction).isdecimal() else text
