"""Which known mistakes would change an asked answer."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import suppress

from clustutor.generator.quality import differ
from clustutor.grading.diagnosis.habits import Habit, Habitual, habits_offered
from clustutor.grading.values import AnyStep, slips_of
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Trace
from clustutor.words import Refusal

# A mistake may keep a run from ever settling, so it is followed for this many times the right run's length.
LONGEST_RUN = 3
STEPS_SAMPLED = 6


class ShortRun(Habitual):
    """A student with a habit, who gives up after a number of entries."""

    def __init__(self, habit: Habit, kinds: Collection[type], most_entries: int) -> None:
        super().__init__(habit, kinds)
        self.most_entries = most_entries
        self.settled: set[str] = set()

    def settle(self, entry: Entry) -> None:
        if len(self.settled) > self.most_entries:
            raise OverflowError
        super().settle(entry)
        self.settled.add(entry.path)


class Mistakes:
    """The mistakes that one part's working invites, and where each of them leads."""

    def __init__(self, solution: Solution, part: SolvedPart) -> None:
        self.runs, self.part, self.cells = solution.runs, part, part.solved.asked_cells()
        self.kinds = habits_offered(_sampled(_until_last_asked(part)))
        self._at_once: set[Habit] = set()
        self._reruns: dict[Habit, dict[str, Entry]] = {}
        for _, entry, key in self.cells:
            step = entry.steps[key]
            for slip in slips_of(step):
                habit = Habit(slip.mistake, slip.variant)
                self.kinds.setdefault(habit, set()).add(type(step))
                if habit not in self._at_once and self._differs(entry, key, slip.value):
                    self._at_once.add(habit)

    def _differs(self, entry: Entry, key: Hashable, value: object) -> bool:
        return differ(entry.steps[key].form, entry.values[key], value, entry.scope.decimals)

    def rerun(self, habit: Habit) -> dict[str, Entry]:
        """The entries of a student who has this habit, as far as that run gets."""
        if habit not in self._reruns:
            trace = Trace()
            driver = ShortRun(habit, self.kinds[habit], LONGEST_RUN * len(self.part.trace.entries))
            with suppress(ArithmeticError, Refusal):
                self.part.part.run(driver, self.runs, trace)
            self._reruns[habit] = {
                path: entry
                for path, entry in trace.entries.items()
                if entry.is_aside or path in driver.settled
            }
        return self._reruns[habit]

    def values_with(self, habit: Habit, entry: Entry) -> dict[Hashable, object]:
        """What that student has for one entry; nothing if their run lacks it."""
        theirs = self.rerun(habit).get(entry.path)
        with suppress(ArithmeticError, Refusal):
            return {} if theirs is None else theirs.values
        return {}

    def shows(self, mistake: str) -> bool:
        habits = self.named(mistake)
        return not self._at_once.isdisjoint(habits) or any(map(self._carries, habits))

    def _carries(self, habit: Habit) -> bool:
        theirs = ((entry, key, self.values_with(habit, entry)) for _, entry, key in self.cells)
        return any(key in values and self._differs(entry, key, values[key]) for entry, key, values in theirs)

    def named(self, mistake: str) -> list[Habit]:
        return [habit for habit in self.kinds if habit.mistake == mistake]

    def hidden(self, excused: Collection[str] = ()) -> Iterator[str]:
        """The mistakes that a student could make here, and still get every asked answer right."""
        for mistake in self.part.part.method.mistakes:
            if mistake not in excused and self.named(mistake) and not self.shows(mistake):
                yield mistake


def _until_last_asked(part: SolvedPart) -> list[Entry]:
    """The working that a student does. What comes after the last asked answer is left undone."""
    entries = list(part.trace.entries.values())
    asked = {cell.entry for cell in part.solved.asked_cells()}
    while entries and entries[-1] not in asked:
        entries.pop()
    return entries


def _sampled(entries: Iterable[Entry]) -> Iterator[AnyStep]:
    """The cells of one entry are alike, so a few stand for all."""
    for entry in entries:
        if not entry.is_aside:
            yield from list(entry.steps.values())[:: 1 + len(entry.steps) // STEPS_SAMPLED]
