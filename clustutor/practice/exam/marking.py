"""An exam's answers as a sheet, and its marks as entries of the record."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.practice.exam.boxes import Box
from clustutor.practice.history import Answer, Done, Task
from clustutor.steps.entry import key_pieces
from clustutor.steps.kinds import NUMERIC
from clustutor.tutor.questions import Question
from clustutor.tutor.reading import read_row
from clustutor.words import Refusal, say


def fields_of(answers: Mapping[str, str]) -> list[Field]:
    return [Field(Node(place, "exam"), Node(text, "exam")) for place, text in answers.items()]


def stray_in(examiner: Examiner, place: str, text: str) -> Refusal | None:
    """Why this line names no answer."""
    return next((stray.refusal for stray in Sheet(examiner.directory, fields_of({place: text})).strays), None)


def fault_in(box: Box, text: str) -> Refusal | None:
    """Why the text cannot be read. How many values there are is checked only where the prompt has said."""
    entry = box.entry
    if box.path.rpartition(".")[2] != entry.path.rpartition(".")[2] or box.axes:
        is_junk = entry.form in NUMERIC and not any(character.isdigit() for character in text)
        return Refusal(say("exam.no-number")) if is_junk else None
    keys = [key for key in entry.steps if key_pieces(key)[: len(box.start)] == box.start]
    keys = [key for key in keys if not box.ends or key_pieces(key)[-1] in box.ends]
    try:
        read_row(Question(entry, keys, box.start, True), text)
    except Refusal as refusal:
        return refusal
    return None


def results_of(marked: Marked, tasks: Mapping[str, Task]) -> list[Done]:
    """A step for each asked answer. A question that was left blank is no evidence, and is left out."""
    answers: dict[Task, list[Answer]] = {}
    for part in marked.parts:
        if part.part.name in tasks and any(row.cell for row in part.rows):
            for _, group in groupby(part.rows, key=lambda row: row.name.path):
                rows = list(group)
                if rows[0].request is not None:
                    answers.setdefault(tasks[part.part.name], []).append(_step(rows))
    return [Done(task, steps) for task, steps in answers.items()]


def _step(rows: list[Row]) -> Answer:
    verdicts = {row.verdict for row in rows if row.verdict not in ACCEPTED}
    ending = "first" if not verdicts else "skipped" if verdicts == {Verdict.UNDECIDED} else "open"
    topic = next((row.cell.step.topic for row in rows if row.cell), "")
    return Answer(
        topic, ending, tuple(dict.fromkeys(slip.mistake for row in rows for slip in row.mistakes[:1]))
    )
