"""Documents for a class: each student's report, the list of marks, and the commonest mistakes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.classroom.cohort import Result, marked_by_hand
from clustutor.classroom.columns import question_of
from clustutor.document.blocks import Block, Bullets, Document, Paragraph, Section, Table
from clustutor.document.inline import Code, Inline
from clustutor.exact import Num, mean, total
from clustutor.grading.score.feedback import feedback, score_text
from clustutor.grading.score.marks import Marked, Row
from clustutor.grading.verdict import Verdict
from clustutor.papers.answers import marks_text
from clustutor.papers.guide import mistake_text
from clustutor.steps import Slip
from clustutor.words import Message, say

MOST_MISTAKES = 5


class QuestionSummary(NamedTuple):
    """`mistakes` counts students, commonest first. `unnamed` are those who are wrong in no known way."""

    question: str
    students: int
    full_marks: int
    blank: int
    mean_marks: Num
    out_of: Num
    mistakes: list[tuple[Slip, int]]
    unnamed: int


def report(result: Result, hints: bool) -> Document:
    if result.solution is None:
        return Document(result.id, [Paragraph(result.marked.fault.located() if result.marked.fault else "")])
    document = feedback(result.solution, result.marked, hints)
    return document._replace(blocks=[*document.blocks, *map(Paragraph, by_hand_notes([result]))])


def by_hand_notes(results: Sequence[Result]) -> list[Message]:
    notes = []
    for part in marked_by_hand(results):
        worth = "" if part.stated_marks is None else say("marking.worth", marks=marks_text(part.stated_marks))
        notes.append(
            say("marking.by-hand" if part.name else "marking.all-by-hand", part=part.name, worth=worth)
        )
    return notes


def summarise(results: Sequence[Result]) -> list[QuestionSummary]:
    by_question: dict[str, list[list[Row]]] = defaultdict(list)
    for result in results:
        own: dict[str, list[Row]] = defaultdict(list)
        for row in result.marked.rows if result.marked.fault is None else ():
            if row.request is not None:
                own[question_of(row)].append(row)
        for question, rows in own.items():
            by_question[question].append(rows)
    return [_question_summary(question, students) for question, students in by_question.items()]


def _question_summary(question: str, students: list[list[Row]]) -> QuestionSummary:
    earned = [total(row.earned for row in rows) for rows in students]
    worth = [total(row.worth for row in rows) for rows in students]
    counts: Counter[Slip] = Counter()
    unnamed = 0
    for rows in students:
        cells = [row.cause or row.cell for row in rows if row.verdict is Verdict.WRONG]
        named = {
            Slip(slip.mistake, None, slip.variant) for cell in cells if cell for slip in cell.mistakes[:1]
        }
        counts.update(named)
        unnamed += bool(cells) and not named
    return QuestionSummary(
        question,
        len(students),
        sum(got == most for got, most in zip(earned, worth, strict=True)),
        sum(all(row.verdict is Verdict.BLANK for row in rows) for rows in students),
        mean(earned).rounded(2),
        mean(worth).rounded(2),
        sorted(counts.items(), key=lambda item: (-item[1], item[0].mistake, item[0].variant)),
        unnamed,
    )


def summary_section(results: Sequence[Result]) -> Section:
    summaries = summarise(results)
    has_causes = any(each.mistakes for each in summaries)
    blocks: list[Block] = [Paragraph(say("marking.causes"))] if has_causes else []
    for each in summaries:
        items: list[Inline] = [
            say(
                "marking.mistake",
                count=count,
                id=Code(slip.mistake.partition(".")[2]),
                text=mistake_text(slip),
            )
            for slip, count in each.mistakes[:MOST_MISTAKES]
        ]
        items += [say("marking.unnamed", count=each.unnamed)] if each.unnamed else []
        items += [say("marking.blank", count=each.blank)] if each.blank else []
        figures = say(
            "marking.question",
            full=each.full_marks,
            students=each.students,
            mean=each.mean_marks,
            out_of=each.out_of,
        )
        blocks.append(
            Section(
                Code(each.question), [Paragraph(figures), *([Bullets(items)] if items else [])], foldable=True
            )
        )
    return Section(say("marking.summary"), blocks)


def class_list(results: Sequence[Result]) -> Section:
    """A line for each student: the score, and the first thing to look at."""
    rows = [
        [each.id, score_text(each.marked.score, each.marked.out_of), _first_trouble(each.marked)]
        for each in results
    ]
    header = [say(f"marking.column.{name}") for name in ("id", "score", "remark")]
    doubtful = sum(result.marked.needs_review for result in results)
    average = mean(result.marked.score for result in results).rounded(2)
    totals = say("marking.totals", count=len(results), mean=average, review=doubtful)
    return Section(
        say("marking.marks"), [Table(header, rows), *map(Paragraph, [totals, *by_hand_notes(results)])]
    )


def _first_trouble(marked: Marked) -> Inline:
    if marked.fault is not None:
        return say("marking.review", reason=marked.fault.message)
    if marked.strays:
        return say("marking.review", reason=marked.strays[0][1].message)
    for verdicts in (
        (Verdict.UNREADABLE, Verdict.UNDECIDED),
        (Verdict.WRONG, Verdict.IMPRECISE),
        (Verdict.BLANK,),
    ):
        if row := next((row for row in marked.rows if row.verdict in verdicts), None):
            return say(f"marking.first.{row.verdict.value}", place=marked.place_of(row))
    return ""
