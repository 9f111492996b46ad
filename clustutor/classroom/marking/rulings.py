"""From a marked script to a student's result, by the teacher's decisions."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from clustutor.classroom.decisions import Decision
from clustutor.classroom.intake.timing import Timing
from clustutor.classroom.marking.options import letters_of
from clustutor.classroom.marking.script import Script
from clustutor.classroom.questions import BY_HAND, address_of, dotted, rows_of_question, written_at
from clustutor.classroom.results import Flag, Result
from clustutor.exact import ZERO, Num, total
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.sheet.written import Sheet, plain_value
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.words import Refusal, say


def last(decisions: Sequence[Decision], key: str) -> Any:
    """The value that counts. A student's own decisions come after those for all."""
    return next((value for each in reversed(decisions) if (value := getattr(each, key)) is not None), None)


def result_of(script: Script, decisions: Sequence[Decision], flags: Sequence[Flag]) -> Result:
    """`flags` are those that do not come from the answers."""
    marked, own_flags = script.marked(decisions)
    submission = script.submission
    result = Result(submission.person.id, script.examiner.solution, marked, submission, [*flags, *own_flags])
    for each in decisions:
        if each.question is not None and (each.marks is not None or each.accept is not None):
            result = _with_ruling(result, script, each)
    result = _with_penalty(result, decisions)
    for each in decisions:
        if each.marks is not None and each.question is None:
            _refuse_over(each, result.paper_marks)
            result = result._replace(set_total=each.marks, penalty=ZERO, flags=[])
    reviews = {each.reviewed for each in decisions}
    settled = {"sheet"} if submission.fingerprint in reviews else set()
    settled |= {"sheet", "answer", "name", "late"} if reviews & {"yes", "true", "是"} else set()
    result = result._replace(flags=[flag for flag in result.flags if flag.kind not in settled])
    return result._replace(notes=[each.note for each in decisions if each.note and each.student])


def _with_ruling(result: Result, script: Script, decision: Decision) -> Result:
    question = decision.question or ""
    address = address_of(script.examiner, question)
    if not script.is_about(decision, address):
        return result
    for part in result.hand_parts:
        if address == (part.name, "") and decision.marks is not None:
            _refuse_over(decision, part.stated_marks)
            return result._replace(by_hand={**result.by_hand, part.name: decision.marks})
    rows = rows_of_question(script.examiner, result.marked, question)
    if decision.accept is not None and not _is_accepted(decision.accept, rows, script):
        return result
    worth = total(row.worth for row in rows)
    if decision.student is not None or worth:
        _refuse_over(decision, worth)
    marks = worth if decision.marks is None else min(decision.marks, worth)
    shares = {row: marks * row.worth / worth if worth else ZERO for row in rows}
    settled = {dotted(*address or ()), *(dotted(*written_at(row)) for row in rows)}
    flags = [flag for flag in result.flags if not (flag.kind == "answer" and flag.subject in settled)]
    return result._replace(marked=_ruled(result.marked, shares), flags=flags)


def _refuse_over(decision: Decision, most: Num | None) -> None:
    if decision.marks is not None and most is not None and decision.marks > max(most, most.rounded(2)):
        raise Refusal(
            say("classroom.too-many-marks", marks=decision.marks, most=most.rounded(2)), decision.place
        )


def _is_accepted(text: str, rows: Sequence[Row], script: Script) -> bool:
    """Whether the student's answer reads the same as this text."""
    cells = [row.cell for row in rows if row.cell is not None]
    if not rows or len(cells) < len(rows):
        return False
    for cell in cells:
        name = cell.written.name
        value = Node(letters_of(text, script.examiner.parts[name.part]) or text, "")
        sheet = Sheet(script.examiner.directory, [Field(value.holding(dotted(name.part, name.path)), value)])
        accepted = sheet.cells(cell.entry, name.path).get(name.key, [])
        if [plain_value(each) for each in accepted] != [plain_value(cell.written)]:
            return False
    return True


def _ruled(marked: Marked, shares: dict[Row, Num]) -> Marked:
    """A copy, since the script is kept for other decisions."""

    def ruled(row: Row) -> Row:
        if row in shares:
            share, row = shares[row], copy.copy(row)
            row.ruled = share
        return row

    return marked._replace(parts=[part._replace(rows=list(map(ruled, part.rows))) for part in marked.parts])


def _with_penalty(result: Result, decisions: Sequence[Decision]) -> Result:
    penalty = last(decisions, "late_penalty")
    if penalty is None or not penalty.size or result.submission.is_absent:
        return result
    extension = last(decisions, "extension") or timedelta()
    counts = set()
    for delay in _delays(result.submission.timing, decisions):
        overdue, is_late = delay - extension, delay > extension
        counts.add(math.ceil(overdue / penalty.period) if is_late and penalty.period else int(is_late))
    if len(counts) != 1:
        return result._replace(flags=[*result.flags, Flag("late", say("classroom.how-late"), result.id)])
    unit = (result.paper_marks or result.marked.out_of) / 100 if penalty.is_percent else 1
    return result._replace(penalty=penalty.size * unit * counts.pop())


def _delays(timing: Timing, decisions: Sequence[Decision]) -> list[timedelta]:
    """How late the work may have been: the least and the most, where the download does not say exactly."""
    due = last(decisions, "due")
    if (stated := last(decisions, "late")) is not None:
        return [stated]
    if due is not None and timing.times:
        return [time - due for time in timing.times]
    if not timing.is_late:
        return [timedelta()]
    has_own_date = any(each.due and each.student for each in decisions)
    if timing.late_by is not None and not has_own_date:
        return [timing.late_by]
    return [timedelta(seconds=0 if has_own_date else 1), timedelta(days=365)]


def hand_flags(result: Result, script: Script) -> list[Flag]:
    """None while the sheet cannot be read, which would pass it off as blank."""
    if result.marked.fault and result.needs_review:
        return []
    texts = {part.name: script.texts[part.name, ""] for part in result.unmarked_parts}
    return [Flag("hand", say("classroom.to-mark"), dotted(part, BY_HAND), texts[part]) for part in texts]
