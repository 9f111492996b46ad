"""Each student's report, and the list of a class's marks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.classroom.grades import Grade
from clustutor.classroom.results import Result
from clustutor.document.blocks import Document, Paragraph, Section, Table
from clustutor.document.inline import Inline
from clustutor.exact import ZERO, Num, mean
from clustutor.grading.score.feedback import Final, feedback, score_text
from clustutor.grading.score.marks import Marked
from clustutor.grading.score.record import plain_marks, sheet_record
from clustutor.papers.answers import marks_text
from clustutor.words import Message, Refusal, say


def report(result: Result, hints: bool, is_final: bool = False) -> Document:
    """A report that `is_final` goes to a student who cannot try again, unless it holds only hints."""
    if result.solution is None:
        fault = result.marked.fault
        return Document(result.id, [Paragraph(fault.located() if fault else say("classroom.absent"))])
    marked = _with_flags(result)
    notes = [*_decided(result), *(_by_hand(part.name, part.stated_marks) for part in result.unmarked_parts)]
    if (is_final and not hints) or _decided(result):
        notes += [say("classroom.provisional")] if result.needs_review else []
        marked = marked._replace(file=f"{result.id} {result.name}".strip())
        return feedback(result.solution, marked, hints, Final(score_text(result.total, result.out_of), notes))
    document = feedback(result.solution, marked, hints)
    return document._replace(blocks=[*document.blocks, *map(Paragraph, notes)])


def _with_flags(result: Result) -> Marked:
    """Whose work it is stays out, since that flag may name other students."""
    unsaid = (flag for flag in result.flags if not flag.is_in_marks and flag.kind not in ("hand", "student"))
    strays = [(flag.subject or result.id, Refusal(flag.reason)) for flag in unsaid]
    return result.marked._replace(strays=[*result.marked.strays, *strays])


def _decided(result: Result) -> list[Inline]:
    notes: list[Inline] = []
    for part in result.hand_parts:
        if (marks := result.by_hand.get(part.name)) is not None:
            score = score_text(marks, part.stated_marks or marks)
            notes.append(
                say("classroom.hand-mark" if part.name else "grading.ruled", part=part.name, score=score)
            )
    if result.penalty:
        notes.append(say("classroom.penalty", marks=marks_text(result.penalty)))
    if result.set_total is not None:
        notes.append(say("classroom.set-total"))
    return [*notes, *result.notes]


def by_hand_notes(grades: Sequence[Grade]) -> list[Message]:
    """One for each part that someone still needs a mark for."""
    parts = {name: marks for grade in grades for name, marks in grade.unmarked_parts.items()}
    return [_by_hand(name, marks) for name, marks in parts.items()]


def _by_hand(part: str, marks: Num | None) -> Message:
    worth = "" if marks is None else say("classroom.worth", marks=marks_text(marks))
    return say("classroom.by-hand" if part else "classroom.all-by-hand", part=part, worth=worth)


def record_of(result: Result, language: str, hints: bool) -> dict[str, Any]:
    """For JSON. An absent student has no score."""
    marked = _with_flags(result)
    strangers = [
        ("id", Refusal(flag.reason)) for flag in result.flags if flag.kind == "student" and not marked.fault
    ]
    return {
        **sheet_record(marked._replace(strays=[*marked.strays, *strangers]), language, hints),
        "score": None if result.is_absent else plain_marks(result.total),
        "out_of": plain_marks(result.out_of),
        "needs_review": result.needs_review,
        "id": result.id,
        **({"name": result.name} if result.name else {}),
    }


def class_list(grades: Sequence[Grade]) -> Section:
    """A line for each student: the score, and the first thing to look at."""
    present = [each for each in grades if not each.is_absent]
    rows: list[list[Inline]] = [
        [each.id, "" if each.is_absent else score_text(each.total, each.out_of), each.remark]
        for each in grades
    ]
    header = [say(f"classroom.column.{name}") for name in ("id", "score", "remark")]
    doubtful = sum(grade.needs_review for grade in grades)
    average = mean([grade.total for grade in present] or [ZERO]).rounded(2)
    totals = say("classroom.totals", count=len(present), mean=average, review=doubtful)
    return Section(
        say("classroom.marks"), [Table(header, rows), *map(Paragraph, [totals, *by_hand_notes(grades)])]
    )
