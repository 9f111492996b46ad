"""Rows of shares that should add up to 1, such as one point's responsibilities."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from clustutor.data import grouped
from clustutor.exact import Num, total
from clustutor.grading.judged import Judged
from clustutor.grading.matching import asked_places
from clustutor.grading.verdict import Fit
from clustutor.steps import Form, Range


def shares_of_wholes(cells: Iterable[Judged]) -> list[list[Judged]]:
    """Those rows that are written in full."""
    numbers = (cell for cell in cells if cell.step.form is Form.NUMBER and cell.fit is not Fit.UNREADABLE)
    shares = (cell for cell in numbers if cell.entry.answer.possible is Range.PROBABILITY)
    rows = grouped(shares, lambda cell: (cell.entry, cell.name.key[:-1]))
    return [row for row in rows.values() if len(row) > 1 and abs(_due_total(row) - 1) < 1e-9]


def rests_of_wholes(cells: Iterable[Judged]) -> Iterator[Judged]:
    """Missed shares that are 1 less the others, which are right: 0.99 beside 0.015, though it is 0.984."""
    for row in shares_of_wholes(cells):
        missed, others = [x for x in row if x.is_missed], [x for x in row if not x.is_missed]
        if len(missed) == 1 and missed[0].fit is Fit.OFF:
            # Digits past those asked may be wrong, so they are nothing to go on from.
            is_short = all((x.written.value.places or 0) <= asked_places(x.entry) + 1 for x in others)
            if is_short and missed[0].matches(1 - typed_total(others)) is Fit.RIGHT:
                yield missed[0]


def typed_total(row: Iterable[Judged]) -> Num:
    return total(cell.written.value.value for cell in row)


def _due_total(row: Iterable[Judged]) -> float:
    return sum(due.approx for cell in row for _, due in cell.numbers_beside(cell.expected))
