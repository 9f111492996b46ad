"""Naming the known mistakes that give a wrong value, at its own step or as a habit in hidden working."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import Any

from clustutor.grading.matching import Verdict, number_pairs
from clustutor.grading.numbering import slips_of, valid_values
from clustutor.grading.replay import Judged, Replay
from clustutor.grading.rerun import Rerun
from clustutor.problem.model import Part
from clustutor.steps import Entry, Slip, Step, Trace
from clustutor.steps.step import NUMERIC

# A mistake and its variant.
Habit = tuple[str, str]
MOST_NAMED = 4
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
    """Makes one mistake wherever the sheet does not show otherwise.

    At every tie it takes the option at `side`, or with None the one that the base replay took.
    """

    def __init__(self, base: Replay, habit: Habit, kinds: Collection[type], side: int | None) -> None:
        super().__init__(
            base, {cell for cell in base.judged.values() if cell.verdict is not Verdict.UNREADABLE}
        )
        self.habit, self.kinds, self.side = habit, kinds, side
        self.has_slipped = self.has_met_tie = False
        # The values of each answer, such as the first centroid, round after round.
        self._history: dict[tuple[Any, ...], list[Any]] = {}

    def settle(self, entry: Entry) -> None:
        super().settle(entry)
        for key, value in entry.values.items() if "." in entry.path and not entry.unseen else ():
            self._history.setdefault((entry.scope.part, entry.path.rpartition(".")[2], key), []).append(value)

    def values_for(self, cell: Judged) -> Sequence[Any]:
        """For a final answer, those of earlier rounds too: a mistake can make a student stop elsewhere."""
        is_final = cell.entry.also is not None and cell.step.form in NUMERIC
        earlier = (
            self._history.get((cell.entry.scope.part, cell.entry.path, cell.key), []) if is_final else []
        )
        return [*self.seen.get(cell, ()), *earlier]

    def is_contradicted_beside(self, cell: Judged) -> bool:
        """Whether another cell of the same answer is right, which this habit would have spoilt."""
        others = (each for each in self.seen if each.entry is cell.entry and each.verdict is Verdict.CORRECT)
        return any(not any(map(other.resembles, self.values_for(other))) for other in others)

    def valid(self, entry: Entry, step: Step[Any], cell: Judged | None) -> Sequence[Any]:
        value = slipped_value(entry, step, self.habit) if type(step) in self.kinds else None
        adopted = None if value is None else step.adopt(value)
        self.has_slipped |= adopted is not None
        return valid_values(entry, step) if adopted is None else [adopted]

    def go_on_with(
        self, entry: Entry, step: Step[Any], valid: Sequence[Any], was: Any, cell: Judged | None
    ) -> Any:
        self.has_met_tie |= len(valid) > 1 and getattr(step, "is_tie", False)
        if self.side is None:
            return super().go_on_with(entry, step, valid, was, cell)
        return valid[self.side if getattr(step, "is_tie", False) else 0]


def diagnose(parts: Sequence[Part], replay: Replay, habits: Habits) -> None:
    """Fills in `mistakes` for each wrong cell."""
    wrong = [
        cell for cell in replay.misses if cell.verdict is Verdict.WRONG and cell.written.value is not None
    ]
    if not wrong:
        return
    plain = replay.hypothesis.plain
    for cell in wrong:
        twin = plain.judged.get(cell.written.name) if plain else None
        if cell.written.name in replay.numbering.inconsistent:
            cell.mistakes.append(RENUMBERED)
        for step in [cell.step] if twin is None or twin.expected == cell.expected else [cell.step, twin.step]:
            for slip in slips_of(step):
                _name(cell, slip)
    hidden = _hidden_kinds(replay, wrong[-1])
    candidates = [habit for habit, kinds in habits.kinds.items() if not kinds.isdisjoint(hidden)]
    for habit in candidates[: MOST_CELLS // (replay.effort + 1)]:
        for side in (None, 0, -1):
            rerun = HabitRerun(replay, habit, habits.kinds[habit], side)
            rerun.values_of(parts, wrong)
            for cell in wrong if rerun.has_slipped else ():
                for value in filter(cell.resembles, rerun.values_for(cell)):
                    if _is_unmistakable(cell) or not rerun.is_contradicted_beside(cell):
                        _name(cell, Slip(habit[0], value, habit[1]))
            if not rerun.has_met_tie and not replay.taken:
                break
    _keep_likeliest(wrong)


def _is_unmistakable(cell: Judged) -> bool:
    """Whether the value has too many digits to fit a mistake by chance."""
    pairs = number_pairs(cell.step.form, cell.written.value, cell.expected)
    return not pairs or len(pairs) > 1 or pairs[0][0].places is None or pairs[0][0].significant > 3


def _keep_likeliest(wrong: Sequence[Judged]) -> None:
    """A mistake that explains only some of the cells that another explains is likely to fit by chance."""
    explained: dict[str, set[Judged]] = {}
    for cell in wrong:
        for slip in cell.mistakes:
            explained.setdefault(slip.mistake, set()).add(cell)
    likely = [
        name for name, cells in explained.items() if not any(cells < more for more in explained.values())
    ]
    for cell in wrong:
        own = [slip for slip in cell.mistakes if slip.mistake in likely]
        cell.mistakes = sorted(own, key=lambda slip: -len(explained[slip.mistake]))[:MOST_NAMED]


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
    if is_new and slip.value != cell.expected and cell.resembles(slip.value):
        cell.mistakes.append(slip)
