"""What is kept of a student's result for the tables: plain data, which can pass between processes."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.classroom.questions import question_of
from clustutor.classroom.results import Result
from clustutor.data import grouped
from clustutor.document.inline import Inline
from clustutor.exact import total
from clustutor.grading.score.marks import Row
from clustutor.grading.verdict import DOUBTFUL, MISSED, Verdict
from clustutor.papers.answers import marks_text
from clustutor.words import say


class Answered:
    """How one question went. `mistakes` has the likeliest cause of each wrong cell."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.earned, self.worth = total(row.earned for row in rows), total(row.worth for row in rows)
        verdicts = {row.verdict for row in rows}
        self.is_blank, self.is_wrong = verdicts == {Verdict.BLANK}, Verdict.WRONG in verdicts
        self.mistakes = {slip._replace(value=None) for row in rows for slip in row.mistakes[:1]}


class Grade:
    def __init__(self, result: Result) -> None:
        submission, marked = result.submission, result.marked
        self.id, self.person = result.id, submission.person
        self.file, self.attachment = submission.file, submission.attachment
        self.total, self.out_of, self.penalty = result.total, result.out_of, result.penalty
        self.is_absent, self.fault = result.is_absent, marked.fault
        self.needs_review, self.is_final = result.needs_review, result.is_final
        self.has_other_attempts, self.without_column = result.has_other_attempts, result.without_column
        rows = grouped((row for row in marked.rows if row.request), question_of)
        self.questions = {question: Answered(each) for question, each in rows.items()}
        # By the part's name: its marks, which are None while they wait to be given by hand.
        self.by_hand = {part.name: result.by_hand.get(part.name) for part in result.hand_parts}
        self.subtotals = {each.part.name: each.score for each in marked.parts} | self.by_hand
        # Those parts that still need a mark, and what each is worth.
        self.unmarked_parts = {part.name: part.stated_marks for part in result.unmarked_parts}
        # The first thing to look at.
        self.remark = _remark(result)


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
