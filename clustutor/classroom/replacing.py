"""What would be lost if a new table of marks took an old one's place."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from collections.abc import Iterator

from clustutor.classroom.records import DELIMITERS
from clustutor.words import Message, say

Cells = dict[str, str]


def losses(old: str, new: str) -> list[Message]:
    """The old table may have been sorted, filled in, and saved again by a spreadsheet."""
    try:
        old_rows = _rows(old)
    except csv.Error:
        return [say("marking.lost.other")]
    if old.strip() and not (old_rows and {"id", "total"} <= old_rows[0].keys()):
        return [say("marking.lost.other")]
    new_rows = defaultdict(list)
    for row in _rows(new):
        new_rows[_loosely(row["id"])].append(row)
    lost = []
    for row in old_rows:
        rivals = [list(_changes(row, rival)) for rival in new_rows[_loosely(row["id"])]]
        lost += min(rivals, key=len, default=[say("marking.lost.student", id=row["id"])])
    return lost


def _rows(text: str) -> list[Cells]:
    """A cell under no heading, or under a repeated one, goes by its column's number."""
    delimiter = max(DELIMITERS, key=text.partition("\n")[0].count)
    header, *rows = [*csv.reader(io.StringIO(text), delimiter=delimiter)] or [[]]
    width = max(map(len, [header, *rows]))
    header += [""] * (width - len(header))
    names = [name if name and name not in header[:at] else f"#{at + 1}" for at, name in enumerate(header)]
    return [dict(zip(names, row + [""] * width, strict=False)) for row in rows if any(row)]


def _changes(old: Cells, new: Cells) -> Iterator[Message]:
    for column, text in old.items():
        if text.strip() and column != "needs_review" and _loosely(text) != _loosely(new.get(column, "")):
            yield say("marking.lost.cell", id=old["id"], column=column, text=text[:40])


def _loosely(text: str) -> str:
    """A spreadsheet writes 007 as 7, and 2.5 as 2,50."""
    text = text.strip().lstrip("'").casefold()
    whole, _, fraction = text.replace(",", ".").partition(".")
    return f"{whole.lstrip('0')}.{fraction.rstrip('0')}" if (whole + fraction).isdecimal() else text
