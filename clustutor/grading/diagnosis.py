"""Naming the known mistakes that give a wrong value, at its own step or as a habit in hidden working."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any

from clustutor.grading.matching import Verdict
from clustutor.grading.numbering import slips_of, valid_values
from clustutor.grading.replay import Judged, Replay
from clustutor.grading.rerun import Rerun
from clustutor.problem.model import Part
from clustutor.steps import Entry, Slip, Step, Trace

# A mistake and its variant.
Habit = tuple[str, str]
MOST_NAMED = 3
MOST_STEPS_SAMPLED = 60
MOST_CELLS = 200_000
RENUMBERED = Slip("grading.changed-numbering", None)


class Habits:
    """Which kinds of step offer each mistake, learnt once from the solution."""

    def __init__(self, traces: Iterable[Trace]) -> None:
        self.kinds: dict[Habit, set[type]] = {}
        sampled: dict[type, int] = {}
        for trace in traces:
            for entry in trace.entries.values():
                for step in () if entry.is_aside else islice(entry.steps.values(), MOST_STEPS_SAMPLED):
                    sampled[type(step)] = sampled.get(type(step), 0) + 1
                    for slip in slips_of(step) if sampled[type(step)] <= 4 * MOST_STEPS_SAMPLED else ():
                        self.kinds.setdefault((slip.mistake, slip.variant), set()).add(type(step))


def slipped_value(entry: Entry, step: Step[Any], habit: Habit) -> Any:
    """What the step gives with this mistake, or None."""
    try:
        slip = next((slip for slip in step.slips() if (slip.mistake, slip.variant) == habit), None)
    except ArithmeticError:
        return None
    return None if slip is None else entry.settled(step, slip.value)


class HabitRerun(Rerun):
    """Makes one mistake wherever the sheet does not show otherwise."""

    def __init__(
        self, base: Replay, habit: Habit, kinds: Collection[type], forced: Collection[Judged]
    ) -> None:
        super().__init__(base, forced)
        self.habit, self.kinds = habit, kinds

    def valid(self, entry: Entry, step: Step[Any], cell: Judged | None) -> Sequence[Any]:
        value = slipped_value(entry, step, self.habit) if type(step) in self.kinds else None
        adopted = None if value is None else step.adopt(value)
        return valid_values(entry, step) if adopted is None else [adopted]


def diagnose(parts: Sequence[Part], replay: Replay, habits: Habits) -> None:
    """Fills in `mistakes` for each wrong cell."""
    wrong = [
        cell
        for cell in replay.judged.values()
        if cell.verdict is Verdict.WRONG and cell.written.value is not None
    ]
    plain = replay.hypothesis.plain
    for cell in wrong:
        twin = plain.judged.get(cell.written.name) if plain else None
        if cell.written.name in replay.numbering.inconsistent:
            cell.mistakes.append(RENUMBERED)
        for step in [cell.step] if twin is None or twin.expected == cell.expected else [cell.step, twin.step]:
            for slip in slips_of(step):
                _name(cell, slip)
    if not wrong:
        return
    hidden = _hidden_kinds(replay, wrong[-1])
    candidates = [habit for habit, kinds in habits.kinds.items() if not kinds.isdisjoint(hidden)]
    shown = {cell for cell in replay.judged.values() if cell.verdict is not Verdict.UNREADABLE}
    for habit in candidates[: MOST_CELLS // (replay.effort + 1)]:
        seen = HabitRerun(replay, habit, habits.kinds[habit], shown).values_of(parts, wrong)
        for cell in wrong:
            for value in seen.get(cell, ()):
                _name(cell, Slip(habit[0], value, habit[1]))


def _hidden_kinds(replay: Replay, last: Judged) -> set[type]:
    """The kinds of step that the sheet leaves blank before this cell."""
    kinds = set()
    for entry in replay.entries.values():
        if entry is last.entry:
            break
        kinds |= {type(step) for key, step in entry.steps.items() if entry.name(key) not in replay.cells}
    return kinds


def _name(cell: Judged, slip: Slip) -> None:
    is_new = all(slip.mistake != other.mistake for other in cell.mistakes)
    if (
        is_new
        and len(cell.mistakes) < MOST_NAMED
        and slip.value != cell.expected
        and cell.resembles(slip.value)
    ):
        cell.mistakes.append(slip)
