"""The problem worked again by one student who rounds."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator, Sequence

from clustutor.exact import Num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import asked_places, half_unit
from clustutor.grading.rounding.ways import Student, Way
from clustutor.grading.search.assumptions import Abandon
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Rerun
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.values import AnyStep
from clustutor.grading.verdict import Fit
from clustutor.notation.numbers import Typed
from clustutor.steps import Choice, Entry, Form
from clustutor.steps.kinds import NUMERIC


class RoundedRerun(Rerun):
    """Makes the base replay's decisions, with a student's arithmetic. Its effect is to tip a close call.

    It stops after the answer that holds the cell `last`.
    """

    def __init__(self, base: Replay, way: Way, last: Judged | None = None) -> None:
        super().__init__(base)
        self.student, self.last = Student(way), last and last.entry.name(())
        self.copied = set(_to_copy(base) if way.as_written else ())

    def signature(self) -> Hashable:
        cells = [
            (cell.name, cell.value, cell.written.text if cell.step.form in NUMERIC else "", cell.is_carried)
            for cell in self.base.judged.values()
            if cell.departs or cell in self.copied
        ]
        return super().signature(), self.student.way, self.last, *cells

    def settle(self, entry: Entry) -> None:
        super().settle(entry)
        self.findings.has_met_square = self.student.has_met_square
        if entry.name(()) == self.last:
            raise Abandon

    def valid(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        return self.student.results(entry, step, self.base.route_of(step))

    def go_on_with(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        step, way = entry.steps[key], self.student.way
        if step.form not in NUMERIC:
            return self._decided(entry, key, valid, cell)
        if cell is not None and cell.is_carried and not cell.is_brief:
            return plain_value(cell.written) if way.as_written else _blurred(cell, way)
        if cell is not None and cell in self.copied:
            return _as_written(step, cell, self.student.jotted(step, valid[0]))
        return self.student.jotted(step, valid[0])

    def _decided(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        step, before = entry.steps[key], self.base.entries.get(entry.address)
        is_worked_out = step.form in (Form.TREE, Form.COUNT) and not isinstance(step, Choice)
        if before is None or key not in before.values or is_worked_out:
            return valid[0]
        was, old_step = before.values[key], before.steps[key]
        is_new_tie = isinstance(old_step, Choice) and len(valid) > 1 and len(valid) > len(old_step.options())
        if is_new_tie or (was not in valid and not (cell and cell.is_carried)):
            self.findings.has_effect = True
        pinned = step.adopt(was)
        return valid[0] if pinned is None else pinned


def _to_copy(replay: Replay) -> Iterator[Judged]:
    """The good numbers. After a miss that is not carried, stray digits may stem from it, and do not count."""
    is_after_a_miss = False
    for cell in replay.judged.values():
        is_after_a_miss |= cell.is_missed and not cell.is_carried
        if cell.is_numeric and cell.best_fit.is_good and not (is_after_a_miss and _has_stray_digits(cell)):
            yield cell


def _has_stray_digits(cell: Judged) -> bool:
    """As 0.0366 has for 0.0439, where two places are enough."""
    if cell.is_excused or cell.fit is not Fit.ROUNDED:
        return False
    pairs = cell.numbers_beside(cell.expected)
    return any(abs(typed.value.approx - x.approx) > 10.0 ** -(typed.places or 0) for typed, x in pairs)


def is_worth_rounding(cell: Judged) -> bool:
    """Whether it is right, and how it was typed could matter to what follows."""
    is_whole = isinstance(cell.expected, Num) and cell.expected.is_integer and cell.best_fit is Fit.RIGHT
    return cell.is_numeric and cell.best_fit.is_good and not is_whole


def _as_written(step: AnyStep, cell: Judged, jotted: object) -> object:
    """The typed value, if the algorithm can use it: a tiny number typed as 0 is kept as it is."""
    typed = plain_value(cell.written)
    adopted = step.adopt(typed) if typed or step.form is Form.POINT else None
    return jotted if adopted is None else adopted


def _blurred(cell: Judged, way: Way) -> object:
    """A wrong value as the calculator may have held it, before it was rounded for the sheet."""
    rng = random.Random(f"{way}{cell.written.name}")

    def blur(typed: Typed) -> Num:
        is_rounded = typed.places is not None and typed.places >= asked_places(cell.entry)
        return typed.value + half_unit(typed.places or 0) * rng.choice((-1, 1)) if is_rounded else typed.value

    if cell.value != plain_value(cell.written):
        return cell.value
    return tuple(map(blur, cell.written.value)) if cell.step.form is Form.POINT else blur(cell.written.value)
