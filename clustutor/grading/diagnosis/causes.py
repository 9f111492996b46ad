"""Naming the known mistakes that give a wrong value, at its own step or as a habit in hidden working."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from clustutor.grading.judged import Judged
from clustutor.grading.matching import number_pairs
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Findings, Rerun, Reruns
from clustutor.grading.values import Habit, slipped_value, slips_of, valid_values
from clustutor.grading.verdict import Verdict
from clustutor.steps import Entry, Slip, Step, Trace
from clustutor.steps.kinds import NUMERIC

MOST_NAMED = 4
MOST_STARTING_POINTS = 3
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


class HabitRerun(Rerun):
    """Makes one mistake at every step that offers it. With a `side`, it takes that option at every tie."""

    def __init__(
        self,
        base: Replay,
        forced: Collection[Judged],
        habit: Habit,
        kinds: Collection[type],
        side: int | None,
    ) -> None:
        super().__init__(base, forced)
        self.habit, self.kinds, self.side = habit, kinds, side

    def signature(self) -> Hashable:
        return super().signature(), self.habit, self.side

    def valid(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        value = slipped_value(entry, step, self.habit) if type(step) in self.kinds else None
        adopted = None if value is None else step.adopt(value)
        self.findings.has_effect |= adopted is not None
        return valid_values(entry, step) if adopted is None else [adopted]

    def go_on_with(self, entry: Entry, key: Any, valid: Sequence[Any], cell: Judged | None) -> Any:
        is_tie = len(valid) > 1 and not entry.path.startswith("convention.")
        self.findings.has_met_tie |= is_tie
        if self.side is None:
            return super().go_on_with(entry, key, valid, cell)
        return valid[self.side if is_tie else 0]


def diagnose(reruns: Reruns, replay: Replay, habits: Habits) -> None:
    """Fills in `mistakes` for each wrong cell."""
    wrong = [
        cell for cell in replay.misses if cell.verdict is Verdict.WRONG and cell.written.value is not None
    ]
    for cell in wrong:
        _name_local_slips(replay, cell)
    for forced in _starting_points(replay, wrong):
        hidden = _hidden_kinds(replay, forced, wrong[-1])
        candidates = [habit for habit, kinds in habits.kinds.items() if not kinds.isdisjoint(hidden)]
        for habit in candidates[: MOST_CELLS // (replay.effort + 1)]:
            for side in (None, 0, -1):
                findings = reruns.findings(HabitRerun(replay, forced, habit, habits.kinds[habit], side))
                for cell in wrong if findings.has_effect else ():
                    _name_habit(replay, cell, habit, findings)
                if not findings.has_met_tie and not replay.taken:
                    break
    _keep_likeliest(wrong)


def _name_local_slips(replay: Replay, cell: Judged) -> None:
    if cell.written.name in replay.numbering.inconsistent:
        cell.mistakes.append(RENUMBERED)
    twin = replay.plain_twin(cell.written.name)
    for step in [cell.step] if twin is None or twin.expected == cell.expected else [cell.step, twin.step]:
        for slip in slips_of(step):
            _name(cell, slip)


def _starting_points(replay: Replay, wrong: Sequence[Judged]) -> Iterator[list[Judged]]:
    """The student's values to run habits from: none at first, then those before an unexplained cell."""
    tried: list[list[Judged]] = []
    order = {cell: index for index, cell in enumerate(replay.judged.values())}
    for cell in [None, *wrong] if wrong else ():
        earlier = [] if cell is None else [each for each in replay.departures if order[each] < order[cell]]
        if earlier not in tried and len(tried) < MOST_STARTING_POINTS and not (cell and cell.mistakes):
            tried.append(earlier)
            yield earlier


def _name_habit(replay: Replay, cell: Judged, habit: Habit, findings: Findings) -> None:
    """A habit would have spoilt other cells too. If they are right, it is at best a last resort."""
    value = next(filter(cell.resembles, _values_for(cell, findings)), None)
    if value is None or _is_right_but_short(cell):
        return
    spared = [
        each
        for each in replay.judged.values()
        if each.verdict is Verdict.CORRECT and not any(map(each.resembles, _values_for(each, findings)))
    ]
    is_beside = any(each.entry is cell.entry for each in spared)
    if not spared or (not cell.mistakes and (_is_unmistakable(cell) or not is_beside)):
        _name(cell, Slip(habit[0], value, habit[1]))


def _values_for(cell: Judged, findings: Findings) -> list[Any]:
    """For a final answer, those of every round too: a mistake can make a student stop elsewhere."""
    values = list(findings.of(cell))
    if cell.entry.also is not None and cell.step.form in NUMERIC and "." not in cell.entry.path:
        for (part, path), found in findings.valid.items():
            if part == cell.entry.scope.part and path.partition(".")[2] == cell.entry.path:
                values += found.get(cell.key, ())
    return values


def _is_right_but_short(cell: Judged) -> bool:
    """2333 for 2333.33 needs no habit to explain it."""
    pairs = number_pairs(cell.step.form, cell.written.value, cell.expected) or []
    return bool(pairs) and all(
        typed.significant > 2 and typed.value == right.rounded(typed.places or 0) for typed, right in pairs
    )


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


def _hidden_kinds(replay: Replay, forced: Sequence[Judged], last: Judged) -> set[type]:
    """The kinds of step that the sheet leaves blank after the first of `forced` and before `last`."""
    kinds: set[type] = set()
    for address, entry in replay.entries.items():
        if entry is last.entry:
            break
        is_written = address in replay.written
        kinds |= {
            type(step)
            for key, step in entry.steps.items()
            if not is_written or entry.name(key) not in replay.cells
        }
        if forced and entry is forced[0].entry:
            kinds.clear()
    return kinds


def _name(cell: Judged, slip: Slip) -> None:
    is_new = all(slip.mistake != other.mistake for other in cell.mistakes)
    if is_new and slip.value != cell.expected and cell.resembles(slip.value):
        cell.mistakes.append(slip)
