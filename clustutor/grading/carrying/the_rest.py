"""Of shares that add up to 1, a student may find the last as what the others leave: r₂ = 1 − r₁."""

from __future__ import annotations

from collections.abc import Hashable

from clustutor.exact import total
from clustutor.grading.judged import Judged
from clustutor.grading.search.replay import Replay
from clustutor.grading.verdict import Fit
from clustutor.steps import Entry, Form
from clustutor.steps.answer import Range


def excuse_the_rest(replay: Replay) -> None:
    """A guess of 0.5 and 0.5 adds up too, so this is only for a sheet that is mostly right."""
    cells = list(replay.judged.values())
    if 2 * len(replay.misses) > len(cells):
        return
    rows: dict[tuple[Entry, Hashable], list[Judged]] = {}
    for cell in cells:
        if cell.entry.answer.possible is Range.PROBABILITY and cell.step.form is Form.NUMBER:
            rows.setdefault((cell.entry, cell.name.key[:-1]), []).append(cell)
    for row in rows.values():
        missed = [cell for cell in row if cell.is_missed]
        if len(missed) in (1, 2) and len(row) > 1 and _adds_up(row):
            missed[-1].is_the_rest = True


def _adds_up(row: list[Judged]) -> bool:
    if any(cell.fit is Fit.UNREADABLE for cell in row):
        return False
    pairs = [cell.numbers_beside(cell.expected)[0] for cell in row]
    is_whole = abs(total(due for _, due in pairs).approx - 1) < 1e-9
    return is_whole and total(typed.value for typed, _ in pairs) == 1
