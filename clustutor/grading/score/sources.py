"""Tying the marks for written working to the student's own lines."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document.inline import Code, spaced
from clustutor.grading.judged import Judged
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.placed import Placed, Unused
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import MISSED
from clustutor.notation.nesting import Field
from clustutor.steps import Name
from clustutor.steps.entry import key_text
from clustutor.words import Message, excerpt, say

MOST_LINES_LISTED = 5


def note_sources(marked: Marked, sheet: Sheet, entries: Sequence[Field]) -> None:
    values = [value for _, value in entries if isinstance(value, (Placed, Unused))]
    unused = [value for value in values if isinstance(value, Unused)]
    # An answer that was not found may stand on a line that was not used, or was taken for another.
    may_be_there = bool(unused) or any(isinstance(value, Placed) and value.is_inferred for value in values)
    for part in marked.parts if values else ():
        for row in part.rows:
            cell = row.cause or row.cell
            row.source = _source_of(cell, sheet) if cell else None
            if row.source and any(0 <= each.line - row.source.line <= 1 for each in unused):
                row.source.is_inferred = True  # what was passed over may have been a correction
        if may_be_there or any(row.request is None and row.verdict in MISSED for row in part.rows):
            _note_missing(part.rows)
        if own := [each for each in unused if each.part == part.part.name]:
            part.notes.append(_listing(own))


def _source_of(cell: Judged, sheet: Sheet) -> Placed | None:
    name = cell.written.name
    texts = [
        (key, node) for key, node in sheet.texts.get((name.part, name.path), ()) if isinstance(node, Placed)
    ]
    own = {".".join(map(key_text, key)) for key in (name.key, name.key[::-1])}
    return next((node for key, node in texts if key in own), texts[-1][1] if texts else None)


def _note_missing(rows: Sequence[Row]) -> None:
    """Only the first missing round of each request, so as not to tell how many there are."""
    first: dict[object, str] = {}
    for row in rows:
        if row.cell is None and first.setdefault(row.request, row.name.path) == row.name.path:
            name = Name(row.name.part, row.name.path)
            row.not_found = say("working.not-found", name=Code(f"{name}: …"))


def _listing(unused: Sequence[Unused]) -> Message:
    lines = [
        say("working.line", line=each.line, text=Code(excerpt(" ".join(each.raw.split()))))
        for each in unused[:MOST_LINES_LISTED]
    ]
    rest = ", ".join(str(each.line) for each in unused[MOST_LINES_LISTED : 6 * MOST_LINES_LISTED])
    return say("working.unused", count=len(unused), lines=spaced([*lines, *filter(None, [rest])], "; "))
