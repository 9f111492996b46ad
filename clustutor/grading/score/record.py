"""The JSON of `check`."""

from __future__ import annotations

from typing import Any

from clustutor.document.inline import spaced
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.grading.score.comments import row_lines
from clustutor.grading.score.marks import Marked, Row, later_blanks, shown_score
from clustutor.papers.arithmetic import line_with_enough_places
from clustutor.steps import Group


def plain_marks(marks: Num) -> int | float:
    """For JSON and CSV."""
    rounded = marks.rounded(2)
    return int(rounded) if rounded.is_integer else float(rounded)


def sheet_record(marked: Marked, language: str, hints: bool = False) -> dict[str, Any]:
    voice = Voice(language)
    unread = [*marked.strays, *([("", marked.fault)] if marked.fault else [])]
    withheld = later_blanks(marked.rows) if hints else set()
    answers = [_row(row, voice, hints) for row in marked.rows if row not in withheld]
    answers += [
        {"at": name, "verdict": "unreadable", "mistakes": [], "text": voice.plain(refusal.located())}
        for name, refusal in unread
    ]
    score = shown_score(marked.score, marked.out_of)
    marks = {"score": score, "out_of": marked.out_of, "pending": marked.undecided}
    notes = [(part.part.name, note) for part in marked.parts for note in part.notes]
    is_withheld = hints and marked.lacks_rounds
    return {
        "file": marked.file,
        **{name: None if is_withheld else plain_marks(value) for name, value in marks.items()},
        "complete": marked.is_complete,
        "needs_review": marked.needs_review,
        "answers": answers,
        "notes": [{"part": part, "text": voice.plain(note)} for part, note in notes],
    }


def _row(row: Row, voice: Voice, hints: bool) -> dict[str, Any]:
    places = row.cell.entry.scope.decimals if row.cell else None
    with voice.showing(places):
        text = voice.plain(line_with_enough_places(spaced(row_lines(row, hints)), places))
    # A cluster in the name of a blank cell would give an earlier answer away.
    is_telling = hints and row.cell is None and any(isinstance(piece, Group) for piece in row.name.key)
    name = row.name._replace(key=()) if is_telling else row.name
    mistakes = [slip.short_id for slip in row.mistakes]
    return {"at": str(name), "verdict": row.verdict.value, "mistakes": mistakes, "text": text}
