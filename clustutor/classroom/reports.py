"""Each student's report, and the list of a class's marks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.classroom.results import Result, marked_by_hand
from clustutor.document.blocks import Document, Paragraph, Section, Table
from clustutor.document.inline import Inline
from clustutor.exact import ZERO, mean
from clustutor.grading.score.feedback import Final, feedback, score_text
from clustutor.grading.score.marks import Marked
from clustutor.grading.score.record import plain_number, sheet_record
from clustutor.grading.verdict import Verdict
from clustutor.papers.answers import marks_text
from clustutor.words import Message, Refusal, say


def report(result: Result, hints: bool, is_final: bool = False) -> Document:
    """A report that `is_final` goes to a student who cannot try again, unless it holds only hints."""
    if result.solution is None:
        fault = result.marked.fault
        return Document(result.id, [Paragraph(fault.located() if fault else say("classroom.absent"))])
    marked, notes = _with_flags(result), [*_decided(result), *by_hand_notes([result])]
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


def by_hand_notes(results: Sequence[Result]) -> list[Message]:
    notes = []
    for part in marked_by_hand(results):
        worth = (
            "" if part.stated_marks is None else say("classroom.worth", marks=marks_text(part.stated_marks))
        )
        notes.append(
            say("classroom.by-hand" if part.name else "classroom.all-by-hand", part=part.name, worth=worth)
        )
    return notes


def record_of(result: Result, language: str, hints: bool) -> dict[str, Any]:
    """For JSON. An absent student has no score."""
    marked = _with_flags(result)
    strangers = [
        ("id", Refusal(flag.reason)) for flag in result.flags if flag.kind == "student" and not marked.fault
    ]
    return {
        **sheet_record(marked._replace(strays=[*marked.strays, *strangers]), language, hints),
        "score": None if result.is_absent else plain_number(result.total.rounded(2)),
        "out_of": plain_number(result.out_of.rounded(2)),
        "needs_review": result.needs_review,
        "id": result.id,
        **({"name": result.name} if result.name else {}),
    }


def class_list(results: Sequence[Result]) -> Section:
    """A line for each student: the score, and the first thing to look at."""
    present = [each for each in results if not each.is_absent]
    rows: list[list[Inline]] = [
        [each.id, "" if each.is_absent else score_text(each.total, each.out_of), _remark(each)]
        for each in results
    ]
    header = [say(f"classroom.column.{name}") for name in ("id", "score", "remark")]
    doubtful = sum(result.needs_review for result in results)
    average = mean([result.total for result in present] or [ZERO]).rounded(2)
    totals = say("classroom.totals", count=len(present), mean=average, review=doubtful)
    return Section(
        say("classroom.marks"), [Table(header, rows), *map(Paragraph, [totals, *by_hand_notes(results)])]
    )


def _remark(result: Result) -> Inline:
    if result.is_absent:
        return say("classroom.absent")
    if flag := next(
        (
            flag
            for flag in result.flags
            if flag.kind != "hand" and not (flag.kind == "answer" and flag.is_in_marks)
        ),
        None,
    ):
        return say("classroom.to-review", reason=flag.reason)
    if result.penalty:
        return say("classroom.penalty", marks=marks_text(result.penalty))
    rows = [row for row in result.marked.rows if row.ruled is None and result.set_total is None]
    doubtful = (Verdict.UNREADABLE, Verdict.UNDECIDED) if result.needs_review else ()
    for verdicts in (doubtful, (Verdict.WRONG, Verdict.IMPRECISE), (Verdict.BLANK,)):
        if row := next((row for row in rows if row.verdict in verdicts), None):
            return say(f"classroom.first.{row.verdict.value}", place=result.marked.place_of(row))
    return ""
