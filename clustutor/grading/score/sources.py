"""Tying the marks for written working to the student's own lines, and saying where the reading is in doubt.

A doubt never earns a mark. It only keeps us from calling an answer wrong or blank that may be there.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, cast

from clustutor.document.inline import Code, spaced
from clustutor.grading.judged import Judged
from clustutor.grading.matching import match
from clustutor.grading.score.comments import line_to_add
from clustutor.grading.score.marks import Marked, Row, later_blanks
from clustutor.grading.sheet.placed import Basis, Mention, Placed, Unused
from clustutor.grading.sheet.written import Sheet, plain_value
from clustutor.grading.verdict import ACCEPTED, RIGHT, Verdict
from clustutor.notation.cells import read_value
from clustutor.notation.names import Names
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.steps import Form
from clustutor.steps.entry import key_text
from clustutor.words import Message, Refusal, excerpt, say

MOST_LINES_LISTED = 5


def note_sources(marked: Marked, sheet: Sheet, entries: Sequence[Field]) -> None:
    placed = [value for _, value in entries if isinstance(value, Placed)]
    unused = [value for _, value in entries if isinstance(value, Unused)]
    if not placed and not unused:
        return
    for row in marked.rows:
        cell = row.cause or row.cell
        row.source = _source_of(cell, sheet) if cell else None
    _note_doubts(marked.rows)
    _note_unread_slips(marked.rows, unused)
    if unused or _has_loose_ends(marked.rows, placed):
        _note_missing(marked.rows)
    for part in marked.parts:
        _drop_stray_guesses(part.rows)
        if own := [each for each in unused if each.part == part.part.name]:
            part.notes.append(_listing(own))


def _source_of(cell: Judged, sheet: Sheet) -> Placed | None:
    name = cell.written.name
    texts = [(key, node) for key, node in sheet.texts.get(name.address, ()) if isinstance(node, Placed)]
    own = {".".join(map(key_text, key)) for key in (name.key, name.key[::-1])}
    return next((node for key, node in texts if key in own), texts[-1][1] if texts else None)


def _note_doubts(rows: Sequence[Row]) -> None:
    """A value is called wrong only if no other value of the working could stand in its place and be right."""
    # What only its shape has placed earns nothing unless it is right, or shows a known mistake.
    missed = [row for row in rows if row.verdict is Verdict.WRONG]
    guessed = [row for row in missed if _is_a_guess(row, rows) and not row.mistakes]
    for row in rows:
        cell, source = row.cause or row.cell, row.source
        if cell is None or source is None or row.verdict not in (Verdict.WRONG, Verdict.FOLLOW_THROUGH):
            continue
        settled = _spoken_for(rows, row)
        # Against a value with its own name, only what was passed over later counts: it may be a correction.
        rivals = [
            each
            for each in source.mentions
            if (each.line, each.value) not in settled
            and (source.is_inferred or (not each.is_used and each.line >= source.line))
        ]
        if (
            row in guessed
            or guessed == missed != []
            or (row in missed and _may_be_among(rivals, source, cell))
        ):
            name = line_to_add(cell.written.name)
            row.not_found = say("working.in-doubt", text=Code(excerpt(source.text)), name=name)


def _is_a_guess(row: Row, rows: Sequence[Row]) -> bool:
    """Placed by its shape alone, or taken for unasked working though it also answers something else."""
    source, word = row.source, row.name.path.rpartition(".")[2]
    others = [x.source for x in rows if x.source and x.request is not None and not x.name.path.endswith(word)]
    if source is None or source.basis is Basis.NAME:
        return False
    is_taken_twice = any((x.line, x.text) == (source.line, source.text) for x in others)
    return source.basis is Basis.SHAPE or (row.request is None and is_taken_twice)


def _spoken_for(rows: Sequence[Row], rival: Row) -> set[tuple[int, str]]:
    """The values that are right where they stand. One for the same answer in another round may be ours."""
    word = rival.name.path.rpartition(".")[2]
    return {
        (row.source.line, row.source.text.replace("≈", "=").rpartition("=")[2].strip())
        for row in rows
        if row.source and row.verdict in ACCEPTED
        if row.name.path == rival.name.path
        or row.name.key[1:]
        or not row.name.key
        or not row.name.path.endswith(word)
    }


def _note_unread_slips(rows: Sequence[Row], unused: Sequence[Unused]) -> None:
    """After the first, a miss that no known mistake explains may follow from a slip on a line not used."""
    missed = [row for row in rows if row.verdict is Verdict.WRONG and row.request is not None]
    for row in missed[1:]:
        lines = [each.line for each in unused if row.source and each.line <= row.source.line]
        if lines and row.source and not row.mistakes and not row.cause:
            row.not_found = say("working.may-follow", text=Code(excerpt(row.source.text)), line=lines[-1])


def _may_be_among(rivals: Sequence[Mention], source: Placed, cell: Judged) -> bool:
    dues = [each for each in (cell.expected, cell.twin and cell.twin.expected) if each is not None]
    form = cell.step.form
    if form in (Form.NUMBER, Form.POINT, Form.COUNT):
        return any(_gives(text, due, cell) for text in {each.value for each in rivals} for due in dues)
    if source.is_inferred and any(
        each.value and not each.is_used and each.line > source.line for each in rivals
    ):
        return True
    if form not in (Form.SET, Form.PARTITION) or cell.written.value is None:
        return any(each.points and not each.is_used for each in rivals)
    read = _groups(form, plain_value(cell.written))
    for due in (_groups(form, each) for each in dues):
        is_written = due <= {
            x.points for x in (*rivals, *source.mentions) if x in rivals or x.line > source.line
        }
        if is_written or any(each.points & _astray(read, due) and not each.is_used for each in rivals):
            return True
    return False


def _gives(text: str, due: object, cell: Judged) -> bool:
    with suppress(Refusal):
        value = read_value(cell.step.form, Node(text, ""), Names(cell.entry.scope.data))
        return match(cell.step.form, value, due, None).is_good
    return False


def _groups(form: Form, value: object) -> set[frozenset[str]]:
    return set(map(frozenset, cast("Collection[Any]", value if form is Form.PARTITION else [value])))


def _astray(read: set[frozenset[str]], due: set[frozenset[str]]) -> set[str]:
    """The points by which each due group differs from the likest that was read."""
    return {x for group in due for x in min((group ^ each for each in read), key=len, default=group)}


def _drop_stray_guesses(rows: list[Row]) -> None:
    """Where every answer is right, a miss in unasked working that we placed by inference is likely ours."""
    if all(row.verdict in RIGHT for row in rows if row.request is not None):
        guesses = [row for row in rows if row.request is None and row.source and row.source.is_inferred]
        rows[:] = [row for row in rows if row.verdict in RIGHT or row not in guesses]


def _has_loose_ends(rows: Sequence[Row], placed: Sequence[Placed]) -> bool:
    """Whether an answer that was not found may have been passed over, or taken for another."""
    missing = {row.name.path.rpartition(".")[2] for row in rows if row.cell is None}
    unasked = [row for row in rows if row.request is None]
    return (
        any(each.is_inferred for each in placed)
        or any(not each.is_used for each in placed[0].mentions)
        or any(row.verdict not in ACCEPTED or row.name.path.endswith(tuple(missing)) for row in unasked)
    )


def _note_missing(rows: Sequence[Row]) -> None:
    withheld = later_blanks(rows)
    for row in rows:
        if row.cell is None and row not in withheld:
            row.not_found = say("working.not-found", name=line_to_add(row.name))


def _listing(unused: Sequence[Unused]) -> Message:
    lines = [
        say("working.line", line=each.line, text=Code(excerpt(" ".join(each.raw.split()))))
        for each in unused[:MOST_LINES_LISTED]
    ]
    rest = ", ".join(str(each.line) for each in unused[MOST_LINES_LISTED : 6 * MOST_LINES_LISTED])
    return say("working.unused", count=len(unused), lines=spaced([*lines, *filter(None, [rest])], "; "))
