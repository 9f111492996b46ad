"""What a teacher would say of one step: its formula, and why a choice came out as it did."""

from __future__ import annotations

from typing import Any

from clustutor.document.formula import subscript
from clustutor.document.inline import Inline
from clustutor.steps import Entry, Result, Step, formula
from clustutor.steps.terms import Max, Min
from clustutor.words import Message, first_message, say


def for_dimension(advice: Message, entry: Entry) -> Message:
    """On a line, most formulas have a simpler form."""
    is_on_a_line = bool(entry.scope.data.points) and entry.scope.data.dimensions == 1
    return (is_on_a_line and first_message(f"tutor.on-a-line.{advice.id}")) or advice


def with_reason(value: Inline, step: Step[Any]) -> Inline:
    """`cluster 1, since 25 < 29: it is nearer to c₁`, or `{B, C}, since min(6, 4, 2) = 2`."""
    term, working = step.formula(), step.working()
    if term is None or working is None:
        return value
    if not isinstance(term, (Min, Max)):
        return say("grading.by", value=value, working=working)
    sum_and_result = formula("{}{}", working, Result(term.value()))
    # A choice may go by more than which score is best.
    if own := first_message(f"{step.topic}.since", value=value, reason=sum_and_result):
        return own
    scores = [part.value() for part in term.parts]
    if len(scores) != 2 or scores[0] == scores[1]:
        return say("solving.since", value=value, reason=sum_and_result)
    best, other = sorted(scores, reverse=isinstance(term, Max))
    reason = formula("{} > {}" if isinstance(term, Max) else "{} < {}", best, other)
    if step.topic != "centres.nearest":
        return say("solving.since", value=value, reason=reason)
    centre = formula(subscript("c", scores.index(best)))
    return say("solving.since.nearer", value=value, reason=reason, centre=centre)
