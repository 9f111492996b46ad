"""Follow-through is earned by work. A slip is carried, but values that were made up are not.

After one wrong distance, choosing the nearest centroid is still the work that was set. After a table of
invented distances it is not, and neither is anything that follows from that choice.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence, Sized
from typing import NamedTuple

from clustutor.data import grouped
from clustutor.exact import Num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import is_near
from clustutor.grading.misplaced import misplaced_in
from clustutor.grading.search.replay import Replay
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.values import AnyStep
from clustutor.grading.verdict import Fit
from clustutor.steps import Choice, Entry, Form, Layout
from clustutor.steps.kinds import NUMERIC

Cells = Mapping[Hashable, Judged]
Keys = set[Hashable]


class Fault(NamedTuple):
    """A wrong value that no known mistake explains. Junk is one of many such, or was made from several."""

    cell: tuple[Entry, Hashable]
    is_junk: bool
    # Whether it is one of three or more in its answer. Then it need only be half of a step's inputs.
    is_wholesale: bool = False


def withhold_unearned(replay: Replay, plain: Replay) -> None:
    """Sets `is_unearned` on each cell that rests on made-up values."""
    audit = _Audit(replay, plain)
    last = [*replay.judged.values()][-1].entry if replay.judged else None
    for entry in replay.entries.values():
        if not entry.path.startswith("convention."):
            audit.go_through(entry)
        if entry is last:
            break


class _Audit:
    """Numbers are traced to their cells by identity, since a step holds the very objects that they gave."""

    def __init__(self, replay: Replay, plain: Replay) -> None:
        self.replay, self.plain = replay, plain
        # Each result so far, with its fault if it has one. A count is a plain int, and is known by its value.
        self.results: dict[int, Fault | None] = {}
        self.counts: dict[object, list[Fault | None]] = {}
        self.has_faults = False
        self.wrong = self.written = 0  # cells so far
        self.is_mostly_wrong = _is_mostly_wrong(list(replay.judged.values()))
        self.guessed_picks = _guessed_picks(replay.judged.values())
        # A decision that rests on junk steers all that follows, in ways that cannot be traced.
        self.is_derailed = False
        self.follows_junk = False  # whether the answer before was mostly junk
        self.follows_nothing = False  # whether a wrong answer so far was empty, or held everything

    def go_through(self, entry: Entry) -> None:
        found = {key: self.replay.cells.get(entry.name(key)) for key in entry.steps}
        cells = {key: cell for key, cell in found.items() if cell is not None}
        twin = self.plain.entries.get(entry.address)
        unfounded = self._unfounded(entry, twin)
        for key, cell in cells.items():
            is_empty_too = self.follows_nothing and _leaves_nothing_to_do(cell)
            cell.is_unearned |= cell.has_moved and cell.entry is entry and (key in unfounded or is_empty_too)
        changed = {key for key in unfounded if twin is None or twin.values.get(key) != entry.values[key]}
        wrong = _unexplained(cells)
        is_made_up = _is_made_up(entry, [cells[key] for key in wrong])
        is_spoilt = bool(changed) and _is_most(len(unfounded | wrong), entry.steps)
        self.wrong, self.written = self.wrong + len(wrong), self.written + len(cells)
        if _derails(entry, cells, is_made_up, is_spoilt or self._is_guessing(cells.values(), bool(wrong))):
            self.is_derailed = True
            for key in wrong:
                cells[key].is_unearned = True
        self.follows_junk = is_made_up or is_spoilt
        self.follows_nothing |= any(cell.is_missed and _leaves_nothing_to_do(cell) for cell in cells.values())
        self._note_faults(entry, cells, wrong, changed, is_made_up)

    def _is_guessing(self, cells: Iterable[Judged], has_wrong: bool) -> bool:
        """On a sheet that is mostly wrong, so far or in all, a wrong decision is no slip."""
        is_mostly_wrong = self.is_mostly_wrong or self._is_mostly_wrong_so_far
        return (has_wrong and is_mostly_wrong) or not self.guessed_picks.isdisjoint(cells)

    @property
    def _is_mostly_wrong_so_far(self) -> bool:
        return self.wrong > max(2, self.written / 2)

    def _note_faults(self, entry: Entry, cells: Cells, wrong: Keys, changed: Keys, is_made_up: bool) -> None:
        is_wholesale = len(wrong) > 2 and _is_most(len(wrong), cells)
        for key, value in entry.values.items():
            fault = None
            if key in changed or (key in wrong and cells[key].is_carried):
                fault = Fault((entry, key), is_made_up or is_wholesale or key in changed, is_wholesale)
                self.has_faults = True
            if entry.form is Form.COUNT:
                self.counts.setdefault(value, []).append(fault)
            for number in value if isinstance(value, tuple) else [value]:
                # A step such as min(a, b) hands on the very number that it read, and so its fault too.
                if isinstance(number, Num) and (fault or id(number) not in self.results):
                    self.results[id(number)] = fault

    def _unfounded(self, entry: Entry, twin: Entry | None) -> Keys:
        """The keys of the steps whose inputs are mostly wrong, by more than one slip."""
        if self.is_derailed:
            return set(entry.steps)
        if not self.has_faults:
            return set()
        if len(entry.values) > 1 and entry.form is Form.NUMBER and not any(entry.values.values()):
            return set(entry.steps)
        # The data are the numbers that the plain replay reads too. Constants such as the 2 of x² are neither.
        read = [{id(x): x for x in step.operands()} for step in (twin or entry).steps.values()]
        data = {key: x for each in read for key, x in each.items()}
        if len(read) > 2:
            # Nor is a setting that every cell reads, such as a kernel's width.
            data = {key: x for key, x in data.items() if not all(key in each for each in read)}
        return {key for key, step in entry.steps.items() if self._rests_on_junk(self._read_by(step), data)}

    def _read_by(self, step: AnyStep) -> list[Num]:
        """The operands of the route that the sheet took."""
        route = self.replay.route_of(step)
        return step.operands() if route is None else route.numbers()

    def _rests_on_junk(self, operands: list[Num], data: Mapping[int, Num]) -> bool:
        inputs: list[Fault | None] = []
        for number in {id(each): each for each in operands}.values():
            if id(number) in self.results:
                inputs.append(self.results[id(number)])
            elif id(number) in data:
                inputs.append(None)
            elif number.is_integer:
                inputs += self.counts.get(int(number), [])
        if not inputs:
            # A step that cannot be traced, such as finding the core points, reads the answer before it.
            return self.follows_junk
        faults = [fault for fault in inputs if fault is not None]
        are_several = len({fault.cell for fault in faults}) > 1 or any(fault.is_junk for fault in faults)
        are_several |= self._is_mostly_wrong_so_far
        return are_several and _is_most(len(faults) + any(x.is_wholesale for x in faults) / 2, inputs)


def _derails(entry: Entry, cells: Cells, is_made_up: bool, is_spoilt: bool) -> bool:
    """Whether all that follows is no longer the work that was set."""
    if entry.form in (*NUMERIC, Form.COUNT):
        return is_made_up and all(step.is_given for step in entry.steps.values())
    if is_spoilt or (is_made_up and len(entry.steps) > 1):
        return True
    if not any(cell.is_missed for cell in cells.values()):
        return False
    if entry.layout is Layout.ASSIGNMENT:
        return len(set(entry.values.values())) == 1
    return entry.form is Form.PARTITION and all(map(_leaves_nothing_to_do, cells.values()))


def _is_most(count: float, whole: Sized) -> bool:
    return 2 * count > len(whole)


def _unexplained(cells: Cells) -> Keys:
    """The keys of the wrong cells, but for near misses and known mistakes, which show that work was done."""
    wrong = {key: cell for key, cell in cells.items() if _is_far_off(cell)}
    unnamed = {key for key, cell in wrong.items() if not cell.mistakes}
    # Among so many values that nothing explains, a mistake that fits a few does so by chance.
    is_chance = len(unnamed) > 1 and 2 * len(unnamed) >= len(cells)
    is_one_value = len(cells) > 2 and len({cell.written.text for cell in cells.values()}) == 1
    return set(wrong) if is_chance or is_one_value else unnamed


def _is_mostly_wrong(cells: Sequence[Judged]) -> bool:
    wrong = list(filter(_is_far_off, cells))
    unnamed = sum(not cell.mistakes for cell in wrong)
    return len(wrong) > 2 and _is_most(len(wrong), cells) and _is_most(unnamed, wrong)


def _guessed_picks(cells: Iterable[Judged]) -> set[Judged]:
    """The wrong picks, where a pick is made step after step and most are wrong, as with arbitrary merges."""
    guessed: set[Judged] = set()
    for picks in grouped(filter(_is_a_pick, cells), lambda cell: (cell.name.part, type(cell.step))).values():
        wrong = [cell for cell in picks if _is_far_off(cell)]
        if len(wrong) > 1 and not all(cell.mistakes for cell in wrong):
            # With a wild pick among them, half are enough.
            has_wild = any(isinstance(x.step, Choice) and x.step.is_wild(x.written.value) for x in wrong)
            guessed.update(wrong if _is_most(len(wrong) + has_wild / 2, picks) else ())
    return guessed


def _is_a_pick(cell: Judged) -> bool:
    is_chosen = cell.key == () and (isinstance(cell.step, Choice) or cell.step.form is Form.LABEL)
    return is_chosen and not cell.is_numeric and not _leaves_nothing_to_do(cell)


def _is_far_off(cell: Judged) -> bool:
    if cell.best_fit is not Fit.OFF:
        return False
    return not (cell.is_numeric and is_near(cell.step.form, cell.written.value, cell.expected, 0, share=0.05))


def _is_made_up(entry: Entry, wrong: Sequence[Judged]) -> bool:
    """Whether the answer is mostly wrong, or places its points no better than a guess."""
    if len(wrong) == len(entry.steps) == 1:
        misplaced = misplaced_in(wrong[0], wrong[0].expected)
        return misplaced is not None and misplaced.is_a_guess
    # Clusters are numbered in the student's favour, so half of the points misplaced is the very worst.
    return len(wrong) > 1 and _is_most(len(wrong) + (entry.layout is Layout.ASSIGNMENT) / 2, entry.steps)


def _leaves_nothing_to_do(cell: Judged) -> bool:
    """`no`, a lone 0, no points, all of the points, or one cluster of them all."""
    if cell.fit is Fit.UNREADABLE:
        return False
    value, labels = plain_value(cell.written), cell.entry.scope.data.labels
    if cell.step.form not in (Form.SET, Form.PARTITION, Form.YES_NO):
        return cell.key == () and cell.step.form in (Form.NUMBER, Form.COUNT) and value == 0
    groups = [value] if cell.step.form is Form.SET else value
    return not value or (cell.step.form is not Form.YES_NO and len(labels) in map(len, groups))
