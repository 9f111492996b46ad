"""What a printed paper has beside its questions: the heading, and room to answer in."""

from __future__ import annotations

from clustutor.authoring.given import read_prose
from clustutor.document.blocks import Block, Particulars, Room
from clustutor.document.inline import Inline, Prose, Strong, spaced
from clustutor.problem.layout import HEADING_KEYS, space_in
from clustutor.problem.model import Problem
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Form
from clustutor.words import say

USUAL_LINES, MOST_USUAL_LINES, GRID_LINES = 12, 24, 9


def particulars(problem: Problem, student: str = "", to_fill_in: bool = True) -> list[Block]:
    """A problem with a course, a date, a duration or a student is one to hand in, so it has a name box."""
    course, date, duration = (
        read_prose(problem.settings[key]) if key in problem.settings else None for key in HEADING_KEYS
    )
    when: list[Inline] = [date] if date else []
    when += [say("paper.duration", duration=_with_unit(duration))] if duration else []
    facts: list[Inline] = [*([Strong(course)] if course else []), *([spaced(when, " · ")] if when else [])]
    fields: list[tuple[Inline, Inline]] = [(say("paper.name"), ""), (say("paper.student"), student)]
    if to_fill_in and (facts or student):
        return [Particulars(facts, fields)]
    return [Particulars(facts, [])] if facts else []


def _with_unit(duration: Prose) -> Inline:
    text = duration.by_language.get("", "")
    return say("paper.minutes", count=int(text)) if text.isdecimal() and len(text) < 5 else duration


def room(part: SolvedPart) -> Room:
    """Squared paper comes with a question that asks for a dendrogram."""
    space, forms = space_in(part.part.settings), [answer.cells[0].entry.form for answer in part.asked]
    has_grid = Form.TREE in forms if space.has_grid is None else space.has_grid
    lines = space.lines
    if lines is None:
        lines = 1 if Form.LETTERS in forms else _usual_lines(part)
    return Room(lines, GRID_LINES * has_grid)


def _usual_lines(part: SolvedPart) -> int:
    """Room grows with the marks, since the amount of working would give the rounds away."""
    marks = part.stated_marks if part.states_marks else None
    return USUAL_LINES if marks is None else min(MOST_USUAL_LINES, 4 + 2 * int(marks))
