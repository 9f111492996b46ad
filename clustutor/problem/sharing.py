"""Sharing marks out: what the mark scheme and the marker must agree on."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence

from clustutor.exact import Num, num
from clustutor.steps import Cell, Entry, Form, Trace

# The effort of one cell, where a short sum is 1.
_PICK, _MOST = 0.5, 3.0
_NUMBERS_IN_A_SHORT_SUM = 3
# Working that is not asked counts for so much, and is shared by so many of the next answers.
_UNASKED, _TAKERS = 0.4, 3


def is_halves(marks: Num) -> bool:
    return down_to_a_half(marks) == marks


def down_to_a_half(marks: Num) -> Num:
    return num(int(marks * 2), 2)


def by_a_guess(sizes: Collection[int]) -> Num:
    """Putting everything in the largest group misplaces the rest. Drawing lots misplaces about a third."""
    return min(num(sum(sizes) - max(sizes)), num(sum(sizes), 3))


def in_halves(marks: Num, weights: Sequence[float]) -> list[Num] | None:
    """Shares of at least a half, as near to the weights as can be. None if there are too few halves."""
    halves = int(marks * 2)
    if not is_halves(marks) or not 0 < len(weights) <= halves or not sum(weights):
        return None
    ideal = [halves * weight / sum(weights) for weight in weights]
    shares = [max(1, math.floor(each)) for each in ideal]
    alike: dict[float, list[int]] = {}
    for index, weight in enumerate(weights):
        alike.setdefault(weight, []).append(index)
    while (left := halves - sum(shares)) != 0:
        step = 1 if left > 0 else -1
        # Equal weights keep equal shares for as long as the halves allow.
        groups = [
            each for each in alike.values() if len(each) <= abs(left) and min(shares[i] for i in each) > -step
        ]
        singles = [[index] for index, share in enumerate(shares) if share + step > 0]
        for index in max(groups or singles, key=lambda each: step * (ideal[each[0]] - shares[each[0]])):
            shares[index] += step
    return [num(share, 2) for share in shares]


def efforts(answers: Sequence[Sequence[Cell]], trace: Trace) -> list[float]:
    """For each answer: its own cells, and its part of the unasked working that leads up to it.

    Sums of one kind get quicker, so the effort grows as the square root of their number.
    """
    own = [len(cells) * _effort_of_a_cell(cells[0].entry) for cells in answers]
    whole, order = list(own), list(trace.answers())
    positions = {entry.path: position for position, entry in enumerate(order)}
    asked_at = [positions.get(cells[0].entry.path, len(order)) for cells in answers]
    for position, entry in enumerate(order):
        if position in asked_at or entry.is_aside or not entry.steps:
            continue
        takers = [i for i, at in enumerate(asked_at) if at > position][:_TAKERS]
        working = len(entry.steps) * _effort_of_a_cell(entry) * _UNASKED
        for i in takers:
            whole[i] += working * own[i] / sum(own[each] for each in takers)
    return [math.sqrt(each) for each in whole]


def _effort_of_a_cell(entry: Entry) -> float:
    step = next(reversed(list(entry.steps.values())))
    if step.form in (Form.SET, Form.SEQUENCE):
        return 1.0
    if step.form in (Form.PARTITION, Form.TREE):
        return 2.0
    formula = step.formula() if step.form in (Form.NUMBER, Form.POINT) else None
    return _PICK if formula is None else min(_MOST, max(1, len(formula.numbers()) / _NUMBERS_IN_A_SHORT_SUM))
