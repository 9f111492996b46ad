"""Follow-through is earned by work. A slip is carried, but values that were made up are not.

After one wrong distance, choosing the nearest centroid is still the work that was set. After a table of
invented distances it is not, and neither is anything that follows from that choice.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence, Sized
from typing import NamedTuple

from clustutor.exact import Num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import is_near
from clustutor.grading.misplaced import misplaced_in, misplaced_in_assignment
from clustutor.grading.search.replay import Replay
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.verdict import Fit
from clustutor.steps import Entry, Form, Layout
from clustutor.steps.kinds import NUMERIC


class Fault(NamedTuple):
    """A wrong value that no known mistake explains. Junk is one of many such, or was made from several."""

    cell: tuple[Entry, Hashable]
    is_junk: bool


def withhold_unearned(replay: Replay, plain: Replay) -> None:
    """Sets `is_unearned` on each cell that rests on made-up values."""
    audit = _Audit(replay, plain)
    for entry in replay.entries.values():
        if not entry.path.startswith("convention."):
            audit.go_through(entry)


class _Audit:
    """Numbers are traced to their cells by identity, since a step holds the very objects that they gave."""

    def __init__(self, replay: Replay, plain: Replay) -> None:
        self.replay, self.plain = replay, plain
        self.faults: dict[int, Fault] = {}
        self.results: set[int] = set()
        # A decision that rests on junk steers all that follows, in ways that cannot be traced.
        self.is_derailed = False
        self.follows_junk = False  # whether the answer before was mostly junk
        self.follows_nothing = False  # whether a wrong answer so far was empty, or held everything

    def go_through(self, entry: Entry) -> None:
        found = {key: self.replay.cells.get(entry.name(key)) for key in entry.steps}
        cells = {key: cell for key, cell in found.items() if cell is not None}
        unfounded = self._unfounded(entry)
        for key, cell in cells.items():
            is_empty_too = self.follows_nothing and _leaves_nothing_to_do(cell)
            if cell.has_moved and cell.entry is entry and (key in unfounded or is_empty_too):
                cell.is_unearned = True
        twin = self.plain.entries.get((entry.scope.part, entry.path))
        changed = {key for key in unfounded if twin is None or twin.values.get(key) != entry.values[key]}
        wrong = {key for key, cell in cells.items() if _is_unexplained(cell)}

        is_made_up = _is_made_up(entry, [cells[key] for key in wrong])
        self.follows_junk = is_made_up or (bool(changed) and _is_most(len(unfounded | wrong), entry.steps))
        is_copied = all(step.is_given for step in entry.steps.values())
        if self.follows_junk and (is_copied or entry.form not in NUMERIC):
            self.is_derailed = True
            for key in wrong:
                cells[key].is_unearned = True
        self.follows_nothing |= any(cell.is_missed and _leaves_nothing_to_do(cell) for cell in cells.values())
        is_junk = is_made_up or (len(wrong) > 2 and _is_most(len(wrong), cells))
        for key, value in entry.values.items():
            for number in _numbers_in(value):
                self.results.add(id(number))
                if key in changed or (key in wrong and cells[key].is_carried):
                    self.faults[id(number)] = Fault((entry, key), is_junk or key in changed)

    def _unfounded(self, entry: Entry) -> set[Hashable]:
        """The keys of the steps whose inputs are mostly wrong, by more than one slip."""
        if self.is_derailed:
            return set(entry.steps)
        if not self.faults:
            return set()
        # The data are the numbers that the plain replay reads too. Constants such as the 2 of x² are neither.
        twin = self.plain.entries.get((entry.scope.part, entry.path))
        data = {id(x): x for step in (twin or entry).steps.values() for x in step.operands()}
        unfounded = set()
        for key, step in entry.steps.items():
            operands = step.operands()
            inputs = {id(x) for x in operands if id(x) in self.results or id(x) in data}
            faults = [self.faults[each] for each in inputs if each in self.faults]
            are_several = len({fault.cell for fault in faults}) > 1 or any(each.is_junk for each in faults)
            # A step with no formula, such as finding the core points, reads the answer before it.
            if (are_several and _is_most(len(faults), inputs)) or (not operands and self.follows_junk):
                unfounded.add(key)
        return unfounded


def _is_most(count: int, whole: Sized) -> bool:
    return 2 * count > len(whole)


def _is_unexplained(cell: Judged) -> bool:
    """A value within a twentieth of the right one shows that the work was done."""
    if cell.best_fit is not Fit.OFF or cell.mistakes:
        return False
    return not (cell.is_numeric and is_near(cell.step.form, cell.written.value, cell.expected, 0, 0.05))


def _is_made_up(entry: Entry, wrong: Sequence[Judged]) -> bool:
    """Whether the answer is mostly wrong, or places its points no better than a guess."""
    if not wrong:
        return False
    if entry.layout is Layout.ASSIGNMENT:
        slots = [step.compute() for step in entry.steps.values()]
        return misplaced_in_assignment(len(wrong), slots).is_a_guess
    if len(entry.steps) == 1:
        misplaced = misplaced_in(wrong[0], wrong[0].expected)
        return misplaced is not None and misplaced.is_a_guess
    return len(wrong) > 1 and _is_most(len(wrong), entry.steps)


def _leaves_nothing_to_do(cell: Judged) -> bool:
    """`no`, no points, all of the points, or one cluster of them all."""
    value, labels = plain_value(cell.written), cell.entry.scope.data.labels
    if cell.fit is Fit.UNREADABLE or cell.step.form not in (Form.SET, Form.PARTITION, Form.YES_NO):
        return False
    groups = [value] if cell.step.form is Form.SET else value
    return not value or (cell.step.form is not Form.YES_NO and len(labels) in map(len, groups))


def _numbers_in(value: object) -> list[Num]:
    return [each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, Num)]
