"""How a class did on each question, and its commonest mistakes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.classroom.questions import question_of
from clustutor.classroom.results import Result
from clustutor.document.blocks import Block, Bullets, Paragraph, Section
from clustutor.document.inline import Code, Inline
from clustutor.exact import Num, mean, total
from clustutor.grading.score.marks import Row
from clustutor.grading.score.record import plain_number
from clustutor.grading.verdict import Verdict
from clustutor.papers.guide.method import mistake_text
from clustutor.steps import Slip
from clustutor.words import say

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
    blocks: list[Block] = [Paragraph(say("classroom.causes"))] if has_causes else []
    for each in summaries:
        items: list[Inline] = [
            say(
                "classroom.mistake",
                count=count,
                id=Code(slip.mistake.partition(".")[2]),
                text=mistake_text(slip),
            )
            for slip, count in each.mistakes[:MOST_MISTAKES]
        ]
        items += [say("classroom.unnamed", count=each.unnamed)] if each.unnamed else []
        items += [say("classroom.blank", count=each.blank)] if each.blank else []
        figures = say(
            "classroom.question",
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
    return Section(say("classroom.summary"), blocks)


def summary_records(results: Sequence[Result]) -> list[dict[str, object]]:
    return [
        {
            "question": each.question,
            "students": each.students,
            "full_marks": each.full_marks,
            "blank": each.blank,
            "mean": plain_number(each.mean_marks),
            "out_of": plain_number(each.out_of),
            "mistakes": [
                {"id": slip.mistake.partition(".")[2], "students": count} for slip, count in each.mistakes
            ],
            "unnamed": each.unnamed,
        }
        for each in summarise(results)
    ]
