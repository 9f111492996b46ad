"""The feedback on a sheet, as a document."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from clustutor.authoring.narration.titles import cell_title, path_title
from clustutor.document.blocks import Block, Document, Feedback, Finding, Paragraph, Remark, Tone
from clustutor.document.inline import Inline, Strong, spaced
from clustutor.exact import Num, total
from clustutor.grading.score.comments import as_typed, row_lines
from clustutor.grading.score.marks import Coverage, Marked, MarkedPart, Row, shown_score
from clustutor.grading.verdict import ACCEPTED, RIGHT, Verdict
from clustutor.papers.answers import request_title
from clustutor.papers.worked import part_section, problem_title
from clustutor.problem.solution import Solution
from clustutor.steps import Form, Result, Scope
from clustutor.words import Message, say

TONES: dict[Verdict, Tone] = {
    Verdict.BLANK: "open",
    Verdict.UNREADABLE: "open",
    Verdict.CORRECT: "right",
    Verdict.ROUNDED: "right",
    Verdict.FOLLOW_THROUGH: "carried",
    Verdict.IMPRECISE: "partial",
    Verdict.UNDECIDED: "open",
    Verdict.WRONG: "wrong",
}
MOST_CELLS_EXPLAINED = 4
MOST_CELLS_ECHOED = 4


def score_text(score: Num, out_of: Num) -> Inline:
    return [Result(shown_score(score, out_of)), " / ", Result(out_of.rounded(2))]


class Final(NamedTuple):
    """How a finished exam ends. The score may hold marks given by hand, and a penalty."""

    score: Inline
    notes: Sequence[Inline]


def feedback(solution: Solution, marked: Marked, hints: bool = False, final: Final | None = None) -> Document:
    title = [problem_title(solution), *([" · ", marked.file] if marked.file else [])]
    score, notes = final or (score_text(marked.score, marked.out_of), [])
    if marked.fault is not None:
        fault = Feedback([Finding("open", say("grading.sheet"), [marked.fault.located()])])
        return Document(title, [fault, *map(Paragraph, notes)], score)
    blocks: list[Block] = [Paragraph(_lead(marked, is_final=final is not None))]
    if marked.strays:
        blocks.append(
            Feedback([Finding("open", name[:40], [refusal.message]) for name, refusal in marked.strays[:20]])
        )
    shows_score = marked.is_complete and not (hints and marked.lacks_rounds and final is None)
    for part in marked.parts:
        if part.rows or (part.part.is_in_prose and final is None and marked.is_complete):
            # A part in prose has no score yet, so its heading gives what it is worth.
            aside = score_text(part.score, part.out_of) if part.rows else None
            aside = aside if shows_score or aside is None else ""
            blocks.append(part_section(part.part, _part_blocks(part, hints), aside))
    blocks += map(Paragraph, notes)
    if not shows_score:
        last = _checked(marked.coverage) if not marked.is_complete else say("grading.score.withheld")
    elif marked.undecided:
        last = say("grading.score.waiting", score=score, marks=Result(marked.undecided.rounded(2)))
    else:
        last = say("grading.score", score=score)
    return Document(title, [*blocks, Paragraph(Strong(last))])


def _checked(coverage: Coverage) -> Message:
    id = "grading.checked" if coverage.begun == coverage.finished else "grading.checked.in-part"
    return say(id, count=coverage.begun, asked=coverage.asked)


def _lead(marked: Marked, is_final: bool) -> Inline:
    """The first place where the work went wrong."""
    rows = [row for row in marked.rows if row.ruled is None or row.ruled < row.worth]
    first = next((row for row in rows if row.verdict is Verdict.WRONG), None)
    if first is not None:
        is_full = marked.score == marked.out_of and marked.is_complete
        id = "grading.lead.unasked" if is_full else "grading.lead.wrong"
        return say(id, place=Strong(marked.place_of(first)))
    if marked.strays or any(row.verdict is Verdict.UNREADABLE for row in rows):
        return say("grading.lead.unread" if is_final else "grading.lead.unreadable")
    if rows and all(row.verdict is Verdict.BLANK and not row.ruled for row in marked.rows):
        return say("grading.lead.blank")
    if not marked.rows:
        return say("grading.lead.nothing")
    if marked.score < marked.out_of:
        return say("grading.lead.incomplete")
    return say("grading.lead.right" if marked.is_complete else "grading.lead.given-right")


def _part_blocks(part: MarkedPart, hints: bool) -> list[Block]:
    if not part.rows:
        return [Paragraph(say("grading.by-hand"))]
    findings: list[Finding] = []
    reported, scope = set(), part.part.solved.scope
    for _, group in groupby(part.rows, key=lambda row: row.name.path):
        rows = list(group)
        request = rows[0].request
        if ruled := [row for row in rows if row.ruled is not None]:
            findings.append(_ruling(scope, ruled))
            rows = [row for row in rows if row.ruled is None]
            findings += findings_on(scope, rows, hints) if rows else []
        elif request is not None and all(row.verdict is Verdict.BLANK for row in rows):
            # Blank rounds are named together, so as not to tell how many there are.
            is_open = rows[0].is_of_every_step
            answered = any(row.cell for row in part.rows if row.request is request)
            if not is_open or request not in reported:
                name = path_title(scope, rows[0].name.path)
                if is_open and not answered:
                    name = request_title(scope, request, bare=True)
                findings.append(Finding("open", name, [say("grading.blank")]))
            reported.add(request)
        else:
            findings += findings_on(scope, rows, hints)
    return [Feedback(findings), *(Remark(say("solving.note.degenerate"), note) for note in part.notes)]


def _ruling(scope: Scope, rows: Sequence[Row]) -> Finding:
    earned, worth = total(row.earned for row in rows), total(row.worth for row in rows)
    tone: Tone = "right" if earned == worth else "partial" if earned else "wrong"
    return Finding(
        tone, path_title(scope, rows[0].name.path), [say("grading.ruled", score=score_text(earned, worth))]
    )


def findings_on(scope: Scope, rows: Sequence[Row], hints: bool) -> list[Finding]:
    """One line for what is right in an answer, and one for each cell that is not."""
    title = path_title(scope, rows[0].name.path)
    right = [row for row in rows if row.verdict in RIGHT]
    others = list(_other_findings(scope, [row for row in rows if row.verdict not in RIGHT], title, hints))
    if not right:
        return others
    is_one = len(right) == 1 and len(rows) <= 2 and bool(right[0].name.key)
    tone: Tone = "partial" if sum(row.verdict is Verdict.WRONG for row in rows) > len(right) else "right"
    summary = Finding(
        tone, cell_title(scope, right[0].name) if is_one else title, [_summary(right, len(rows))]
    )
    return [*others, summary] if is_one and right[0] is rows[-1] else [summary, *others]


def _other_findings(scope: Scope, rows: Sequence[Row], title: Inline, hints: bool) -> Iterator[Finding]:
    told: set[object] = set()
    for verdict, group in groupby(rows, key=lambda row: row.verdict):
        same = list(group)
        if verdict is Verdict.BLANK:
            yield Finding("open", title, [say("grading.some-blank", count=len(same))])
            continue
        reasons = {id(row.cell and row.cell.written.value) for row in same}
        if verdict is Verdict.UNREADABLE and len(reasons) == 1 < len(same):
            yield Finding("open", title, row_lines(same[0], hints))
            continue
        for row in same[:MOST_CELLS_EXPLAINED]:
            first, *advice = row_lines(row, hints)
            # The same advice is given once in an answer.
            fresh = [line for line in advice if repr(line) not in told]
            told.update(map(repr, advice))
            yield Finding(TONES[verdict], cell_title(scope, row.name), [first, *fresh])
        if len(same) > MOST_CELLS_EXPLAINED:
            id_ = "grading.more-follow" if verdict in ACCEPTED else "grading.more-missed"
            yield Finding(TONES[verdict], title, [say(id_, count=len(same) - MOST_CELLS_EXPLAINED)])


def _summary(right: Sequence[Row], count: int) -> Inline:
    cells = [row.cell for row in right if row.cell]
    is_short = len(cells) <= MOST_CELLS_ECHOED and cells[0].step.form is not Form.SLOT
    if is_short and (len(cells) == count or count <= 2):
        text: Inline = spaced([as_typed(cell) for cell in cells], ", ")
    else:
        text = say("grading.so-many", right=len(cells), count=count)
    return say("grading.rounded", text=text) if any(row.verdict is Verdict.ROUNDED for row in right) else text
