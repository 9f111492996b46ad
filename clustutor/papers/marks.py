"""The marks that stand beside a title."""

from __future__ import annotations

from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.exact import total
from clustutor.papers.answers import marks_text
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import formula
from clustutor.words import say


def part_marks(part: SolvedPart) -> Inline:
    """For a student who has yet to answer."""
    return say("solving.marks.each") if _counts_rounds(part) else marks_text(part.stated_marks)


def paper_marks(solution: Solution, reveal: bool = False) -> Inline:
    """The total, and how much of it `check` leaves to a person."""
    secret = [part for part in solution.parts if not reveal and _counts_rounds(part)]
    stated = {
        part: marks
        for part in solution.parts
        if part not in secret and (marks := part.stated_marks) is not None
    }
    if not stated:
        return ""
    whole, by_hand = total(stated.values()), total(stated[part] for part in stated if not part.requests)
    text = marks_text(whole)
    if 0 < by_hand < whole:
        text = say("solving.marks.by-hand", marks=text, some=formula("{}", by_hand.rounded(2)))
    if secret:
        text = say("solving.marks.plus", marks=text, parts=Listed([part_label(part.name) for part in secret]))
    return text


def _counts_rounds(part: SolvedPart) -> bool:
    """Whether it earns a mark for each round, so that its total would give their number away."""
    is_open = any(request.marks is None and request.is_for_each_round for request in part.requests)
    return is_open and part.shows_marks and part.part.marks is None
