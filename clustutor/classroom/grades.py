"""What is kept of a student's result for the tables: plain data, which can pass between processes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.classroom.intake.people import Person
from clustutor.classroom.questions import question_of
from clustutor.classroom.results import Result
from clustutor.data import grouped
from clustutor.document.inline import Inline
from clustutor.exact import Num, total
from clustutor.grading.score.marks import Row
from clustutor.grading.verdict import DOUBTFUL, MISSED, Verdict
from clustutor.papers.answers import marks_text
from clustutor.steps import Slip
from clustutor.words import Refusal, say


class Answered(NamedTuple):
    """How one question went. `mistakes` has the likeliest cause of each wrong cell."""

    earned: Num
    worth: Num
    is_blank: bool
    is_wrong: bool
    mistakes: set[Slip]


class Grade(NamedTuple):
    """The fields without a comment are those of `Result` and its submission."""

    id: str
    person: Person
    file: str
    attachment: str
    is_absent: bool
    fault: Refusal | None
    total: Num
    out_of: Num
    penalty: Num
    needs_review: bool
    is_final: bool
    has_other_attempts: bool
    without_column: Sequence[str]
    questions: Mapping[str, Answered]
    # By the part's name: its marks, which are None while they wait to be given by hand.
    subtotals: Mapping[str, Num | None]
    hand_parts: Sequence[str]
    # Those of them that still need a mark, and what each is worth.
    unmarked_parts: Mapping[str, Num | None]
    # The first thing to look at.
    remark: Inline


def grade_of(result: Result) -> Grade:
    rows = grouped((row for row in result.marked.rows if row.request), question_of)
    by_hand = {part.name: result.by_hand.get(part.name) for part in result.hand_parts}
    return Grade(
        id=result.id,
        person=result.submission.person,
        file=result.submission.file,
        attachment=result.submission.attachment,
        is_absent=result.is_absent,
        fault=result.marked.fault,
        total=result.total,
        out_of=result.out_of,
        penalty=result.penalty,
        needs_review=result.needs_review,
        is_final=result.is_final,
        has_other_attempts=result.has_other_attempts,
        without_column=result.without_column,
        questions={question: _answered(each) for question, each in rows.items()},
        subtotals={each.part.name: by_hand.get(each.part.name, each.score) for each in result.marked.parts},
        hand_parts=list(by_hand),
        unmarked_parts={part.name: part.stated_marks for part in result.unmarked_parts},
        remark=_remark(result),
    )


def _answered(rows: Sequence[Row]) -> Answered:
    verdicts = {row.verdict for row in rows}
    return Answered(
        total(row.earned for row in rows),
        total(row.worth for row in rows),
        verdicts == {Verdict.BLANK},
        Verdict.WRONG in verdicts,
        {slip._replace(value=None) for row in rows for slip in row.mistakes[:1]},
    )


def _remark(result: Result) -> Inline:
    if result.is_absent:
        return say("classroom.absent")
    for flag in result.flags:
        if flag.kind != "hand" and not (flag.kind == "answer" and flag.is_in_marks):
            return say("classroom.to-review", reason=flag.reason)
    if result.penalty:
        return say("classroom.penalty", marks=marks_text(result.penalty))
    rows = [row for row in result.marked.rows if row.ruled is None and result.set_total is None]
    for verdicts in (DOUBTFUL if result.needs_review else (), MISSED, (Verdict.BLANK,)):
        if row := next((row for row in rows if row.verdict in verdicts), None):
            return say(f"classroom.first.{row.verdict.value}", place=result.marked.place_of(row))
    return ""
