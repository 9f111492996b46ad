"""What to say about one judged cell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from clustutor.authoring.narration.titles import cell_title
from clustutor.data import Point
from clustutor.document.inline import Code, Inline
from clustutor.exact import Num
from clustutor.grading.diagnosis.working import ARITHMETIC
from clustutor.grading.judged import Judged
from clustutor.grading.matching import asked_places
from clustutor.grading.score.marks import Row
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.writing import value_of
from clustutor.papers.guide.method import mistake_text
from clustutor.papers.reasons import with_reason
from clustutor.steps import Form, Name, Result, Slip, formula
from clustutor.steps.kinds import NUMERIC
from clustutor.words import Refusal, excerpt, say

MOST_MISTAKES_TOLD = 2


def _quoted(text: str) -> str:
    return excerpt(" ".join(text.replace("; ", ", ").split()))


def as_typed(cell: Judged) -> Inline:
    """Numbers as the student typed them; anything else as it was read."""
    form, written = cell.step.form, cell.written
    if form in NUMERIC or isinstance(written.value, Refusal) or written.value is None:
        text = _quoted(written.text)
        return Code(text) if isinstance(written.value, Refusal) else text
    return value_of(form, plain_value(written))


def calculation(cell: Judged) -> Inline:
    """The right value, after the numbers put in."""
    step = cell.step
    if step.form in NUMERIC:
        # The usual working is shown, unless a slip has set the student's route apart from it.
        working = (step if cell.route is None or step.compute() == cell.expected else cell.route).working()
        result = Result(cast("Num | Point", cell.expected), cell.entry.scope.working_decimals is not None)
        return result if working is None else formula("{}{}", working, result)
    return with_reason(value_of(step.form, cell.expected), step)


def miss_lines(cell: Judged, hints: bool) -> list[Inline]:
    """What is wrong with a cell, and the known mistakes that give it. With `hints`, no right value."""
    if isinstance(cell.written.value, Refusal):
        return [say("grading.unreadable", text=as_typed(cell), reason=cell.written.value.message)]
    if cell.verdict is Verdict.UNDECIDED:
        return [say("grading.undecided", text=as_typed(cell))]
    if cell.verdict is Verdict.IMPRECISE:
        line = say("grading.imprecise", text=as_typed(cell), places=asked_places(cell.entry))
        return [line] if hints else [line, say("grading.it-is", right=calculation(cell))]
    kind = "grading.wrong" + (".slot" if cell.step.form is Form.SLOT else "")
    lines: list[Inline] = [say("grading.extra-cluster")]
    if cell.written.value is not None:
        lines = [_beside(kind, cell, None if hints else calculation(cell))]
    nudge = [say(f"{cell.step.topic}.idea")] if hints else []
    impossible = [say("grading.impossible")] if cell.is_impossible else []
    lines += [] if hints or cell.written.value is None else cell.step.objection(plain_value(cell.written))
    return [*lines, *(mistake_lines(cell.mistakes) or nudge), *impossible]


def mistake_lines(slips: Sequence[Slip]) -> list[Inline]:
    """A match can be chance, so these say only that a mistake gives the value."""
    if ARITHMETIC in slips:
        return [mistake_text(ARITHMETIC)]
    first = list({slip.mistake: slip for slip in slips}.values())[:MOST_MISTAKES_TOLD]
    return [
        say("grading.or-mistake" if index else "grading.mistake", mistake=mistake_text(slip))
        for index, slip in enumerate(first)
    ]


def row_lines(row: Row, hints: bool) -> list[Inline]:
    lines = _verdict_lines(row, hints)
    if row.source is not None and row.verdict not in ACCEPTED:
        lines[0] = say("working.on-line", line=row.source.line, text=lines[0])
        if row.rests_on_inference and not row.not_found:
            lines.append(say("working.inferred", name=line_to_add(row.name)))
    if not row.part_share or ARITHMETIC in row.mistakes or row.cell is None:
        return lines
    is_of_points = row.cell.step.form in (Form.SET, Form.PARTITION)
    return [*lines, say("grading.part-marks.points" if is_of_points else "grading.part-marks.mistake")]


def line_to_add(name: Name) -> Inline:
    """How a sheet gives the answer that this cell belongs to."""
    return Code(f"{name._replace(key=())}: …")


def _verdict_lines(row: Row, hints: bool) -> list[Inline]:
    cell = row.cell
    if row.not_found or cell is None:
        return [row.not_found or say("grading.blank")]
    if row.surplus is not None:
        return [say("grading.surplus", text=_quoted(row.surplus.text))]
    right = None if hints or row.right is None else value_of(cell.step.form, row.right)
    if row.cause is not None and row.cause.written.name.path == cell.written.name.path:
        return [_beside("grading.wrong", cell, right), *miss_lines(row.cause, hints)[1:]]
    if row.cause is not None:
        cause = cell_title(row.cause.entry.scope, row.cause.written.name)
        return [_beside("grading.charged", cell, right, cause=cause)]
    if row.verdict is Verdict.FOLLOW_THROUGH:
        return [_beside("grading.follows", cell, right)]
    if cell.verdict is Verdict.ROUNDED:
        return [say("grading.rounded", text=as_typed(cell))]
    if cell.verdict is Verdict.CORRECT:
        return [as_typed(cell)]
    if cell.is_unearned and cell.has_moved:
        why = [] if cell.is_missed else [say("grading.unearned")]
        return [_beside("grading.wrong", cell, right), *mistake_lines(cell.mistakes), *why]
    first, *advice = miss_lines(cell, hints)
    is_astray = right is not None and cell.is_numeric and row.right != cell.expected
    if is_astray and cell.verdict is Verdict.WRONG:
        first = _beside("grading.wrong.astray", cell, right, own=calculation(cell))
    return [first, *advice]


def _beside(id: str, cell: Judged, right: Inline | None, **arguments: Inline) -> Inline:
    """What was typed, beside the right value if that may be told."""
    if right is None:
        return say(f"{id}.hint", text=as_typed(cell), **arguments)
    return say(id, text=as_typed(cell), right=right, **arguments)
