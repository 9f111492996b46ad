"""Honest rounding: a miss is excused if rounding on the way, shown or hidden, can lead to it."""

from __future__ import annotations

import random
from collections.abc import Hashable, Sequence
from itertools import islice
from typing import Any

from clustutor.exact import Num, num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import asked_places, half_unit
from clustutor.grading.rounding.reach import Spread
from clustutor.grading.rounding.ways import CLOSE_CALL_MANNERS, Manner, Student, manners
from clustutor.grading.search.assumptions import Hypothesis
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Rerun
from clustutor.grading.search.ties import MOST_EFFORT, Search
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.numbers import Typed
from clustutor.steps import Choice, Entry, Form, Step
from clustutor.steps.kinds import NUMERIC

FIRST_REPLAYS, MOST_REPLAYS = 8, 128
MOST_CELLS = 150_000


class RoundedRerun(Rerun):
    """Makes the base replay's decisions, with a student's arithmetic. Its effect is to tip a close call."""

    def __init__(self, base: Replay, manner: Manner) -> None:
        super().__init__(base)
        self.student = Student(manner)

    def signature(self) -> Hashable:
        manner = self.student.manner
        cells = [
            (cell.name, cell.value, cell.written.text if cell.step.form in NUMERIC else "", cell.is_carried)
            for cell in self.base.judged.values()
            if cell.departs or (manner.as_written and _is_worth_rounding(cell))
        ]
        return super().signature(), manner, *cells

    def valid(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        return self.student.results(entry, step)

    def go_on_with(self, entry: Entry, key: Any, valid: Sequence[Any], cell: Judged | None) -> Any:
        step, manner = entry.steps[key], self.student.manner
        if step.form not in NUMERIC:
            return self._decided(entry, key, valid, cell)
        if cell is not None and cell.is_carried:
            return plain_value(cell.written) if manner.as_written else _blurred(cell, manner)
        if cell is not None and manner.as_written and _is_worth_rounding(cell):
            return _as_written(step, cell, self.student.jotted(entry, step, valid[0]))
        return self.student.jotted(entry, step, valid[0])

    def _decided(self, entry: Entry, key: Any, valid: Sequence[Any], cell: Judged | None) -> Any:
        step, before = entry.steps[key], self.base.entries.get((entry.scope.part, entry.path))
        if before is None or key not in before.values or step.form in (Form.TREE, Form.COUNT):
            return valid[0]
        was, old_step = before.values[key], before.steps[key]
        is_new_tie = isinstance(old_step, Choice) and len(valid) > 1 and len(valid) > len(old_step.options())
        if is_new_tie or (was not in valid and not (cell and cell.is_carried)):
            self.findings.has_effect = True
        pinned = step.adopt(was)
        return valid[0] if pinned is None else pinned


def _is_worth_rounding(cell: Judged) -> bool:
    """Whether it is right, and how it was typed could matter to what follows."""
    is_whole = cell.step.form is Form.NUMBER and cell.expected.is_integer and cell.verdict is Verdict.CORRECT
    return cell.step.form in NUMERIC and cell.verdict in ACCEPTED and not is_whole


def _as_written(step: Step[Any], cell: Judged, jotted: Any) -> Any:
    """The typed value, if the algorithm can use it: a tiny number typed as 0 is kept as it is."""
    typed = plain_value(cell.written)
    adopted = step.adopt(typed) if typed or step.form is Form.POINT else None
    return jotted if adopted is None else adopted


def _blurred(cell: Judged, manner: Manner) -> Any:
    """A wrong value as the calculator may have held it, before it was rounded for the sheet."""
    rng = random.Random(f"{manner}{cell.written.name}")

    def blur(typed: Typed) -> Num:
        is_rounded = typed.places is not None and typed.places >= asked_places(cell.entry)
        return (
            typed.value + half_unit(typed.places or 0) * num(rng.choice((-1, 1)))
            if is_rounded
            else typed.value
        )

    if cell.value != plain_value(cell.written):
        return cell.value
    return tuple(map(blur, cell.written.value)) if cell.step.form is Form.POINT else blur(cell.written.value)


def excuse_rounding(search: Search, replay: Replay) -> Replay:
    """Turns the misses that rounding explains into `rounded`. Returns the replay that now explains most."""
    is_plain = replay.hypothesis.plain is None
    misses = [cell for cell in replay.misses if not _was_tried(replay, cell)]
    open_ = [Spread(cell) for cell in misses if cell.is_near]
    decisions = [Spread(cell) for cell in misses if cell.step.form not in NUMERIC and not cell.is_near]
    has_close_call = bool(decisions or (misses and is_plain)) and any(
        search.reruns.findings(RoundedRerun(replay, manner)).has_effect for manner in CLOSE_CALL_MANNERS
    )
    excused: list[Spread] = []
    open_ += decisions if has_close_call else []
    most = max(FIRST_REPLAYS, min(MOST_REPLAYS, MOST_CELLS // (replay.effort + 1)))
    for count, manner in enumerate(islice(manners(), most), 1):
        if not open_:
            break
        findings = search.reruns.findings(RoundedRerun(replay, manner))
        for spread in open_:
            if values := findings.of(spread.cell):
                spread.add(values, manner)
        covered = [spread for spread in open_ if spread.covers()]
        open_ = [
            each
            for each in open_
            if each not in covered and (count < FIRST_REPLAYS or each.is_within_reach())
        ]
        excused += covered
    for spread in excused:
        spread.cell.verdict = Verdict.ROUNDED
    if replay.misses and has_close_call and is_plain:
        return _other_decision(search, replay) or replay
    return replay


def _was_tried(replay: Replay, cell: Judged) -> bool:
    """Whether the plain replay expected the same of this cell, and found no excuse for it."""
    twin = replay.plain_twin(cell.written.name)
    return twin is not None and twin.expected == cell.expected


def _other_decision(search: Search, exact: Replay) -> Replay | None:
    """A replay in which rounding tips a close call the other way, if that explains the whole sheet."""
    for manner in CLOSE_CALL_MANNERS:
        replay = search.best(Hypothesis(jot=Student(manner).jotted_results), MOST_EFFORT // 8)
        if replay is not None and not replay.misses:
            for name, cell in replay.judged.items():
                if cell.verdict in ACCEPTED:
                    was = exact.judged.get(name)
                    cell.verdict = was.verdict if was and was.verdict in ACCEPTED else Verdict.ROUNDED
            return replay
    return None
