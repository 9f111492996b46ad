"""What the tutor says to an answer, a plea for a hint, or a wish to be shown."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clustutor.authoring.narration.cells import cell_value, entry_lines, entry_table
from clustutor.authoring.narration.titles import cell_title, key_title
from clustutor.document.blocks import Block, Feedback, Finding, Lines, Paragraph
from clustutor.document.inline import Inline, Listed
from clustutor.grading.judged import Judged
from clustutor.grading.score.comments import miss_lines, mistake_lines
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.writing import value_of
from clustutor.papers.arithmetic import sum_to_work_out
from clustutor.papers.reasons import for_dimension, with_reason
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout
from clustutor.steps.kinds import NUMERIC
from clustutor.tutor.prompts import answer_noun
from clustutor.tutor.questions import Question
from clustutor.words import Message, Refusal, first_message, say

MOST_LINES_SHOWN = 8


def unread(refusal: Refusal) -> Feedback:
    return Feedback([Finding("open", say("tutor.unread"), [refusal.message, say("tutor.no-cost")])])


def verdict(
    question: Question, cells: Sequence[Judged], echo: Inline, remarks: Sequence[Inline] = ()
) -> Feedback:
    """Echoes the answer, says which cells are not right, and names a mistake. It gives no right value."""
    lines: list[Inline] = [echo]
    missed = [cell for cell in cells if cell.verdict not in ACCEPTED]
    if not missed:
        return Feedback([Finding("right", say("tutor.right"), [*lines, *remarks])])
    wrong = [cell for cell in missed if cell.verdict is Verdict.WRONG]
    if wrong and len(cells) > 1:
        lines.append(_look_again(question, wrong))
    lines += [miss_lines(cell, hints=True)[0] for cell in missed if cell not in wrong][:1]
    lines += mistake_lines([slip for cell in wrong for slip in cell.mistakes])
    return Feedback([Finding("wrong" if wrong else "partial", say("tutor.not-yet"), lines)])


def _look_again(question: Question, wrong: Sequence[Judged]) -> Inline:
    keys = [cell.written.name.key[len(question.start) :] for cell in wrong]
    if all(key and isinstance(key[0], int) for key in keys):
        kind, places = "positions", [_ordinal(key[0] + 1) for key in sorted(keys)]
    else:
        kind = "points" if question.entry.layout is Layout.ASSIGNMENT else "names"
        places = [key_title(question.entry.scope, question.entry.path, key) for key in keys]
    return say(f"tutor.look-again.{kind}", places=Listed(places), count=len(places))


def _ordinal(number: int) -> Inline:
    ending = number % 10 if number % 10 in (1, 2, 3) and number % 100 // 10 != 1 else "other"
    return say(f"tutor.ordinal.{ending}", number=number)


def hint(part: SolvedPart, question: Question, stage: int) -> list[Block]:
    """The idea, then the formula, then the numbers put in."""
    entry = question.entry
    if stage <= 2:
        text = _advice(part, question, "idea" if stage == 1 else "formula")
        return [Paragraph(say("tutor.hint", stage=stage, text=text))]
    lines = []
    for key in question.keys[:MOST_LINES_SHOWN]:
        if working := entry.steps[key].working():
            if entry.form in NUMERIC:
                working = sum_to_work_out(working, entry.result(key), part.part.decimals)
            lines.append(_named(question, key, working))
    if not lines:
        return [Paragraph(say("tutor.no-more-hints"))]
    return [Paragraph(say("tutor.hint", stage=3, text=say("tutor.numbers"))), Lines(lines)]


def _advice(part: SolvedPart, question: Question, kind: str) -> Message:
    """For this problem's metric, linkage and dimension alone."""
    id, step = f"{question.topic}.{kind}", question.entry.steps[question.keys[0]]
    # A method that borrows a step may have its own words for it.
    borrowed = first_message(f"{part.part.method.catalogue}.borrowed.{id}")
    text = borrowed or step.message(id) or say(f"solving.known.{kind}")
    return for_dimension(text, question.entry)


def why(part: SolvedPart, question: Question) -> list[Block]:
    """What the step is for. Without words of its own: its idea, and what the method is after."""
    topic, method = question.topic, part.part.method.catalogue
    step = question.entry.steps[question.keys[0]]
    if own := step.message(f"{topic}.why") or step.message(f"tutor.why.{topic}"):
        return [Paragraph(own)]
    aim = first_message(f"{method}.objective") or say(f"{method}.summary")
    return [Paragraph(_advice(part, question, "idea")), Paragraph(say("tutor.aim", aim=aim))]


def negligible(question: Question) -> list[Block]:
    entry = question.entry
    return [
        Paragraph(say("tutor.negligible", count=len(question.keys))),
        Lines([[cell_title(entry.scope, entry.name(key)), ": ", entry.result(key)] for key in question.keys]),
    ]


def shown(question: Question) -> Lines:
    entry = question.entry
    if entry.layout is Layout.ASSIGNMENT:
        return Lines([value_of(Form.PARTITION, entry.partition())])

    def line(key: Any) -> Inline:
        return (
            entry.line(key)
            if entry.form in NUMERIC
            else with_reason(cell_value(entry, key), entry.steps[key])
        )

    return Lines([_named(question, key, line(key)) for key in question.keys])


def filled_in(entry: Entry, why: str) -> list[Block]:
    return [
        Paragraph(say(why, name=answer_noun(entry))),
        entry_table(entry) or Lines(entry_lines(entry)),
    ]


def _named(question: Question, key: Any, line: Inline) -> Inline:
    place = question.entry.name(key).key[len(question.start) :]
    return (
        [key_title(question.entry.scope, question.entry.path, place), ":  ", line]
        if place and len(question.keys) > 1
        else line
    )
