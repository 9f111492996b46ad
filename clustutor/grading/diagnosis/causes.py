"""Naming the known mistakes that give a wrong value, at its own step or as a habit in hidden working."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from itertools import islice

from clustutor.grading.diagnosis.habits import Habit, Habits, Habitual, habits_offered
from clustutor.grading.diagnosis.working import (
    ARITHMETIC,
    comes_to,
    gives_result,
    has_slip_of_arithmetic,
    stages_of,
)
from clustutor.grading.judged import Judged
from clustutor.grading.search.budget import habit_reruns
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Findings, Rerun, Reruns
from clustutor.grading.values import AnyStep, slips_of
from clustutor.grading.verdict import Fit
from clustutor.steps import Entry, Slip, Trace

MOST_NAMED = 4
MOST_STARTING_POINTS = 3
MOST_STEPS_SAMPLED = 60
RENUMBERED = Slip("grading.changed-numbering", None)


def habits_in(traces: Iterable[Trace]) -> Habits:
    """Learnt once from the solution. The steps of one kind are alike, so the first ones stand for all."""
    seen: Counter[type] = Counter()
    steps = []
    for trace in traces:
        for entry in trace.entries.values():
            if entry.is_aside:
                continue
            for step in islice(entry.steps.values(), MOST_STEPS_SAMPLED):
                seen[type(step)] += 1
                if seen[type(step)] <= 4 * MOST_STEPS_SAMPLED:
                    steps.append(step)
    return habits_offered(steps)


class HabitRerun(Rerun):
    """The base replay as a student with a habit would work it. With a `side`, each tie goes that way."""

    def __init__(self, base: Replay, forced: Collection[Judged], student: Habitual, side: int | None) -> None:
        super().__init__(base, forced)
        self.student, self.side = student, side

    def signature(self) -> Hashable:
        return super().signature(), self.student.habit, self.side

    def valid(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        value = self.student.slipped(entry, step)
        self.findings.has_effect |= value is not None
        return super().valid(entry, step) if value is None else [value]

    def go_on_with(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        is_tie = len(valid) > 1 and not entry.path.startswith("convention.")
        self.findings.has_met_tie |= is_tie
        if self.side is None:
            return super().go_on_with(entry, key, valid, cell)
        return valid[self.side if is_tie else 0]


def diagnose(reruns: Reruns, replay: Replay, habits: Callable[[], Habits]) -> None:
    """Fills in `mistakes` for each wrong cell."""
    wrong = [cell for cell in replay.misses if cell.fit is Fit.OFF and cell.written.value is not None]
    if not wrong:
        return
    for cell in wrong:
        _name_local_slips(replay, cell)
    most = habit_reruns(replay.effort, replay.points)
    for habit, findings in islice(_habit_runs(reruns, replay, habits, wrong), most):
        if findings.has_effect:
            for cell in wrong:
                _name_habit(replay, cell, habit, findings)
    for cell in wrong:
        _heed_working(cell)
    _keep_likeliest([cell for cell in wrong if ARITHMETIC not in cell.mistakes])


def _heed_working(cell: Judged) -> None:
    """No cause is named against working that shows otherwise."""
    if has_slip_of_arithmetic(cell):
        cell.mistakes = [ARITHMETIC]
    elif (stages := stages_of(cell)) and not gives_result(stages[0], cell):
        cell.mistakes = [x for x in cell.mistakes if x is RENUMBERED or comes_to(stages[0], x.value)]


def _habit_runs(
    reruns: Reruns, replay: Replay, habits: Callable[[], Habits], wrong: Sequence[Judged]
) -> Iterator[tuple[Habit, Findings]]:
    """A run for each habit that the hidden working leaves room for."""
    # A habit may lead to other ties, so two sides of those are tried too, unless the sheet is nearly right.
    sides = (None,) if len(replay.judged) > 10 * len(wrong) else (None, 0, -1)
    for forced in _starting_points(replay, wrong):
        hidden = _hidden_kinds(replay, forced, wrong[-1])
        for habit, kinds in habits().items():
            if kinds.isdisjoint(hidden):
                continue
            for side in sides:
                findings = reruns.findings(HabitRerun(replay, forced, Habitual(habit, kinds), side))
                yield habit, findings
                if not findings.has_met_tie and not replay.taken:
                    break


def _name_local_slips(replay: Replay, cell: Judged) -> None:
    if cell.written.name in replay.numbering.inconsistent:
        cell.mistakes.append(RENUMBERED)
    slips = slips_of(cell.step)
    if cell.twin is not None and cell.is_changed:
        slips += slips_of(cell.twin.step)
    for slip in slips:
        _name(cell, slip)


def _starting_points(replay: Replay, wrong: Sequence[Judged]) -> Iterator[list[Judged]]:
    """The student's values to run habits from: none at first, then those before an unexplained cell."""
    yield []
    tried: list[list[Judged]] = [[]]
    order = {cell: index for index, cell in enumerate(replay.judged.values())}
    departures = replay.departures
    for cell in wrong:
        if len(tried) == MOST_STARTING_POINTS:
            return
        earlier = [each for each in departures if order[each] < order[cell]]
        if earlier not in tried and not cell.mistakes:
            tried.append(earlier)
            yield earlier


def _name_habit(replay: Replay, cell: Judged, habit: Habit, findings: Findings) -> None:
    """A habit would have spoilt other cells too. If they are right, it is at best a last resort."""
    value = next(filter(cell.resembles, _values_for(cell, findings)), None)
    if value is None or _is_right_but_short(cell):
        return
    right = (each for each in replay.judged.values() if each.is_right)
    spared = [each for each in right if not any(map(each.resembles, _values_for(each, findings)))]
    is_beside = any(each.entry is cell.entry for each in spared)
    if not spared or (not cell.mistakes and (_is_unmistakable(cell) or not is_beside)):
        _name(cell, Slip(habit.mistake, value, habit.variant))


def _values_for(cell: Judged, findings: Findings) -> list[object]:
    """For a final answer, those of every round too: a mistake can make a student stop elsewhere."""
    values = list(findings.of(cell))
    if cell.entry.also is not None and cell.is_numeric and "." not in cell.entry.path:
        for (part, path), found in findings.valid.items():
            if part == cell.entry.scope.part and path.partition(".")[2] == cell.entry.path:
                values += found.get(cell.key, ())
    return values


def _is_right_but_short(cell: Judged) -> bool:
    """2333 for 2333.33 needs no habit to explain it."""
    pairs = cell.numbers_beside(cell.expected)
    return bool(pairs) and all(
        typed.significant > 2 and typed.value == right.rounded(typed.places or 0) for typed, right in pairs
    )


def _is_unmistakable(cell: Judged) -> bool:
    """Whether the value has too many digits to fit a mistake by chance."""
    pairs = cell.numbers_beside(cell.expected)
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
    for entry in replay.entries.values():
        if entry is last.entry:
            break
        kinds |= {type(step) for key, step in entry.steps.items() if entry.name(key) not in replay.cells}
        if forced and entry is forced[0].entry:
            kinds.clear()
    return kinds


def _name(cell: Judged, slip: Slip) -> None:
    is_new = all(slip.mistake != other.mistake for other in cell.mistakes)
    if is_new and slip.value != cell.expected and cell.resembles(slip.value):
        is_nearer = cell.distance_to(slip.value) <= cell.error
        if is_nearer or cell.matches(slip.value).is_good:
            cell.mistakes.append(slip)
