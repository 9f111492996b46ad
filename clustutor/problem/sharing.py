"""Sharing marks out in halves, by the effort that each answer takes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from clustutor.exact import Num, num
from clustutor.steps import Cell, Entry, Form, Trace

# The effort of one cell, where a short sum is 1.
_PICK, _MOST = 0.5, 3.0
_NUMBERS_IN_A_SHORT_SUM = 3


def is_halves(marks: Num) -> bool:
    return (marks * 2).rounded(0) == marks * 2


def in_halves(marks: Num, weights: Sequence[float]) -> list[Num] | None:
    """Shares of at least a half, as near to the weights as can be. None if there are too few halves."""
    halves = int(marks * 2)
    if not is_halves(marks) or not 0 < len(weights) <= halves or not sum(weights):
        return None
    ideal = [halves * weight / sum(weights) for weight in weights]
    shares = [max(1, math.floor(each)) for each in ideal]
    while (left := halves - sum(shares)) != 0:
        step = 1 if left > 0 else -1
        able = (i for i, share in enumerate(shares) if share + step > 0)
        shares[max(able, key=lambda i: round(step * (ideal[i] - shares[i]), 9))] += step
    return [num(share, 2) for share in shares]


def efforts(answers: Sequence[Sequence[Cell]], trace: Trace) -> list[float]:
    """For each answer: its own cells, and its part of the unasked working that leads up to it.

    Sums of one kind get quicker, so the effort grows as the square root of their number.
    """
    own = [len(cells) * _effort_of_a_cell(cells[0].entry) for cells in answers]
    share_of = {}  # of a table's cells that are asked
    for cells in answers:
        share_of[cells[0].entry.path] = len(cells) / len(cells[0].entry.steps)
    unasked = 0.0
    for entry in trace.answers():
        takers = [i for i, cells in enumerate(answers) if cells[0].entry is entry]
        for i in takers:
            own[i] += unasked * share_of[entry.path]
        if takers:
            unasked = 0.0
        elif not entry.is_aside and entry.steps:
            unasked += len(entry.steps) * _effort_of_a_cell(entry) / 2
    return [math.sqrt(each) for each in own]


def _effort_of_a_cell(entry: Entry) -> float:
    step = next(reversed(list(entry.steps.values())))
    if step.form in (Form.SET, Form.SEQUENCE):
        return 1.0
    if step.form in (Form.PARTITION, Form.TREE):
        return 2.0
    formula = step.formula() if step.form in (Form.NUMBER, Form.POINT) else None
    return _PICK if formula is None else min(_MOST, max(1, len(formula.numbers()) / _NUMBERS_IN_A_SHORT_SUM))
