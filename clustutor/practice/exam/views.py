"""What a student sees during an exam."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.document.blocks import Block, Paragraph, Section, Table, as_in_exam
from clustutor.document.inline import AsInExam, Code, Inline, Listed
from clustutor.papers.marks import part_marks
from clustutor.papers.question import part_question, question
from clustutor.papers.worked import part_section
from clustutor.practice.exam.boxes import Box
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.words import say

MOST_BLANKS_NAMED = 8


def paper(solution: Solution) -> list[Block]:
    whole = question(solution)
    return as_in_exam([Section(whole.title, whole.blocks, whole.aside)])


def question_again(solution: Solution, part: SolvedPart) -> list[Block]:
    return as_in_exam([part_section(part, part_question(solution, part), part_marks(part))])


def commands(boxes: Sequence[Box]) -> Block:
    return Paragraph(say("exam.commands", label=boxes[0].label if boxes else "q1.1"))


def prompt(box: Box, answer: str | None, time_left: str) -> Block:
    kept: list[Inline] = [] if answer is None else ["\n", say("exam.yours", text=Code(answer))]
    return Paragraph([say("exam.clock", time=time_left), AsInExam(box.prompt()), *kept])


def end_of_paper(blanks: Sequence[Box], time_left: str) -> Block:
    text = say("exam.at-the-end", blank=len(blanks)) if blanks else say("exam.all-answered")
    return Paragraph([say("exam.clock", time=time_left), text])


def listing(boxes: Sequence[Box], answers: Mapping[str, str]) -> Block:
    rows: list[list[Inline]] = [
        [box.label, AsInExam(box.subject), answers.get(box.place, "–")] for box in boxes
    ]
    boxed = {box.place for box in boxes}
    rows += [[say("exam.working"), place, text] for place, text in answers.items() if place not in boxed]
    return Table([say(f"exam.column.{column}") for column in ("label", "asked", "answer")], rows)


def still_blank(blanks: Sequence[Box]) -> Block:
    if len(blanks) > MOST_BLANKS_NAMED:
        return Paragraph(say("exam.sure.many", count=len(blanks)))
    return Paragraph(say("exam.sure", labels=Listed([box.label for box in blanks]), count=len(blanks)))
