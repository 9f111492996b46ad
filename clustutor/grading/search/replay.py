"""One replay of a problem beside a sheet, judging each written cell as the algorithm reaches it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import cast

from clustutor.data import Partition
from clustutor.exact import Num
from clustutor.grading.judged import Judged
from clustutor.grading.search.assumptions import SHORT_LIST_COST, Abandon, Assumptions, Fork, miss_cost
from clustutor.grading.search.finding import Finder, Source
from clustutor.grading.search.numbering import IsFixed, Numbering
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet, Written, plain_value
from clustutor.grading.values import AnyStep, Route, Runs, Valid, valid_values
from clustutor.grading.verdict import Fit
from clustutor.problem.asking import unnumbered
from clustutor.steps import Choice, Driver, Entry, Form, Goal, Group, Name, Scope, Slot
from clustutor.words import Refusal

GiveUp = Callable[["Replay", Hashable | None], bool]


@dataclass
class Desk:
    """What all replays of one sheet share."""

    solution: Runs
    sheet: Sheet
    is_fixed: IsFixed
    goals: Mapping[str, Sequence[Goal]] = field(default_factory=dict)
    # The answers that the question asks for, without their numbers. None means all.
    asked: Collection[Address] | None = None
    memos: dict[str, dict[Hashable, object]] = field(default_factory=dict)


class Replay(Driver):
    """`cost` counts its misses. `give_up` is the search's say on whether it can still be the best."""

    def __init__(self, desk: Desk, assumptions: Assumptions, give_up: GiveUp) -> None:
        self.desk, self.sheet, self.assumptions, self._give_up = desk, desk.sheet, assumptions, give_up
        # Until it leaves the solution's track, a replay takes its arithmetic from there.
        self._track = None if assumptions.jot or assumptions.implied else desk.solution
        self.numbering = Numbering(desk.is_fixed)
        self.runs: Runs = {}
        self.judged: dict[Name, Judged] = {}  # by the name written, in the order of the working
        self.repeated: dict[Name, Judged] = {}  # texts that only say again what was judged
        self.cells: dict[Name, Judged] = {}  # by each cell's own name
        self._outweighed: set[Name] = set()  # texts that a worse one for the same step stands for
        self.entries: dict[Address, Entry] = {}
        self._finder = Finder(self.sheet, self.numbering, self.entries)
        self.written: set[Address] = set()  # the entries that have judged cells
        self.refitted: dict[Address, dict[Hashable, object]] = {}
        self.forks: list[Fork] = []
        self.taken: dict[Name, object] = {}  # the forks at which it left the convention
        self.cost, self.effort = 0.0, 0
        self.is_astray = assumptions.jot is not None
        self.search_ran_out = False

    @property
    def points(self) -> int:
        """How many its largest part has."""
        return max((len(entry.scope.data.labels) for entry in self.entries.values()), default=0)

    @property
    def misses(self) -> list[Judged]:
        return [cell for cell in self.judged.values() if cell.is_missed]

    @property
    def departures(self) -> list[Judged]:
        return [cell for cell in self.judged.values() if cell.departs]

    @property
    def has_work_after_a_miss(self) -> bool:
        """Whether carrying a wrong value could change a verdict."""
        cells = list(self.cells.values())
        first = next((index for index, cell in enumerate(cells) if cell.is_missed), None)
        return first is not None and len(cells) > first + 1

    @property
    def texts(self) -> dict[Name, Judged]:
        return self.repeated | self.judged

    def give_verdicts(self, search_ran_out: bool) -> None:
        has_erred = bool(self.assumptions.implied)
        for cell in self.judged.values():
            cell.conclude(has_erred, search_ran_out)
            has_erred |= cell.is_missed

    def is_written(self, scope: Scope, path: str) -> bool:
        return self.sheet.has(scope.part, path)

    def checkpoint(self, scope: Scope, prefix: str, state: Hashable) -> None:
        if self.forks:
            # Ties elsewhere, and conventions, are part of the state too.
            outside = frozenset(
                (name, option)
                for name, option in self.taken.items()
                if name.part != scope.part
                or not name.path.startswith(prefix)
                or name.path.startswith("convention.")
            )
            if self._give_up(self, (scope.part, prefix, state, outside)):
                raise Abandon

    def settle(self, entry: Entry) -> None:
        self.effort += len(entry.steps)
        self.entries[entry.address] = entry
        twin = self._track[entry.scope.part].trace.entries.get(entry.path) if self._track else None
        if sources := [] if entry.unseen else self._finder.sources(entry):
            self._judge_entry(entry, sources, twin)
        elif twin is not None and not twin.ties and entry.form is not Form.LETTERS:
            entry.values = twin.values
        else:
            entry.values = {
                key: self._blank(entry, key, valid) for key, valid in self._valid(entry, twin).items()
            }
        if twin is None or entry.values != twin.values:
            self._track = None

    def _judge_entry(self, entry: Entry, sources: list[Source], twin: Entry | None) -> None:
        self.written.add(entry.address)
        if entry.refit is not None:
            self._refit(entry, sources)
        valid = self._valid(entry, None if entry.refit else twin)
        texts = self._finder.texts(entry, sources, valid)
        entry.values = {
            key: self._cell(entry, key, valid[key], found) if found else self._blank(entry, key, valid[key])
            for key, found in texts.items()
        }
        if isinstance(next(iter(texts)), (Slot, Group)) and not all(texts.values()):
            self.cost += SHORT_LIST_COST
        if self._give_up(self, None):
            raise Abandon

    def _valid(self, entry: Entry, twin: Entry | None) -> Valid:
        return {
            key: self._work_out(entry, step)
            if twin is None or isinstance(step, Choice)
            else [twin.values[key]]
            for key, step in entry.steps.items()
        }

    def _work_out(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        if self.assumptions.jot is not None:
            return self.assumptions.jot(entry, step)
        return valid_values(entry, step, self.route_of(step))

    def route_of(self, step: AnyStep) -> Route:
        return step.other_route() if type(step) is self.assumptions.rerouted else None

    def kinds_with_routes(self) -> list[type]:
        kinds: list[type] = []
        for step in (step for entry in self.entries.values() for step in entry.steps.values()):
            if type(step) not in kinds and step.other_route() is not None:
                kinds.append(type(step))
        return kinds

    def _refit(self, entry: Entry, sources: list[Source]) -> None:
        written = self.sheet.values(entry, *sources[0])
        values = {key: written[name] for key in entry.steps if (name := entry.name(key).key) in written}
        if values and entry.refit is not None:
            self.refitted[entry.address] = values
            entry.steps = entry.refit(values)

    def _blank(self, entry: Entry, key: Hashable, valid: Sequence[object]) -> object:
        """At a tie, the assumed pick; else the first option that the sheet does not rule out."""
        if self.assumptions.implied and (implied := self.assumptions.implied.get(entry.name(key))):
            self.is_astray = True
            return entry.steps[key].adopt(implied) or valid[0]
        if len(valid) == 1:
            return valid[0]
        name, step, all_goals = entry.name(key), entry.steps[key], self.desk.goals.get(entry.scope.part, ())
        assert isinstance(step, Choice)
        steer = step.steer(all_goals, self.desk.memos.setdefault(entry.scope.part, {}))
        if steer.is_all_the_same:
            return valid[0]
        goals = [goal for goal in all_goals if not isinstance(goal.value, Num)]
        valid = [*valid, *(each for each in steer.unlisted if each not in valid)]
        self.effort += len(valid) // 4
        # Where every option clashes with some goal, the earlier answers decide.
        options = [(option, [step.clashes(option, goal) for goal in goals]) for option in valid]
        likeliest, _ = min(options, key=lambda option: (option[0] != steer.first, option[1]))
        pick = self.assumptions.picks.get(name, likeliest)
        others = [(option, int(any(clashes))) for option, clashes in options if option != pick]
        # A step looks ahead without rounding, so it may be mistaken about a run that rounds.
        is_sure = steer.misses and not self.assumptions.jot and entry.scope.working_decimals is None
        self.forks.append(Fork(name, others, self.cost, len(self.misses) + steer.misses if is_sure else 0))
        if pick != valid[0]:
            self.taken[name] = pick
        return pick

    def _cell(self, entry: Entry, key: Hashable, valid: Sequence[object], texts: list[Written]) -> object:
        """Two names for one step are judged once. If they disagree, the worse stands."""
        before = next((self.judged[each.name] for each in texts if each.name in self.judged), None)
        if before is not None and all(self._repeats(each, before) for each in texts):
            self.cells[entry.name(key)] = before
            self.repeated |= {each.name: before for each in texts if each.name not in self.judged}
            adopted = (
                entry.steps[key].adopt(before.value) if before.is_carried or before.value in valid else None
            )
            return self._blank(entry, key, valid) if adopted is None else adopted
        fresh = [self._judge(entry, key, valid, each) for each in texts if each.name not in self.judged]
        cell = max(fresh, key=lambda each: not each.fit.is_good)
        self.judged[cell.written.name] = self.cells[entry.name(key)] = cell
        self._outweighed.update(each.written.name for each in fresh if each.fit < cell.fit)
        if cell.is_missed:
            self.cost += miss_cost(cell)
        adopted = self._to_carry(cell)
        cell.is_carried = adopted is not None
        self.is_astray |= self.assumptions.carries and (cell.is_carried or cell.is_missed)
        if cell.is_carried:
            cell.value = adopted
        else:
            cell.value = cell.expected if cell.best_fit.is_good else self._blank(entry, key, valid)
        return cell.value

    def _repeats(self, written: Written, before: Judged) -> bool:
        if written.name in self.judged or written.name in self._outweighed:
            return True
        twin = self.assumptions.plain.get(written.name)
        is_better = twin is not None and twin.own_fit.is_good and twin.own_fit is not before.key_fit
        return bool(written.value == before.written.value) and not is_better

    def _judge(self, entry: Entry, key: Hashable, valid: Sequence[object], written: Written) -> Judged:
        twin = self.assumptions.plain.get(written.name)
        cell = Judged(entry, key, written, valid[0], Fit.UNREADABLE, len(self.forks), twin, self.is_astray)
        cell.route = self.route_of(cell.step)
        if isinstance(written.value, Refusal):
            return cell
        if self.desk.asked is not None and entry.scope.decimals is not None:
            cell.is_asked = (entry.scope.part, unnumbered(written.name.path)) in self.desk.asked
        cell.expected = valid[0] if len(valid) == 1 else min(valid, key=cell.matches)
        cell.fit = cell.matches(cell.expected)
        cell.is_excused = written.excused and not cell.fit.is_good
        if cell.fit.is_good and cell.step.form is Form.PARTITION:
            self._finder.note_order(entry, written.value, cast(Partition, cell.expected))
        return cell

    def _to_carry(self, cell: Judged) -> object | None:
        """The student's value, if the run is to go on with it in place of the expected one."""
        if cell.fit is Fit.UNREADABLE or cell.written.name in self.assumptions.uncarried:
            return None
        if not (self.assumptions.carries or cell.is_excused) or (cell.fit.is_good and not cell.is_brief):
            return None
        if cell.twin is not None and cell.key_fit is Fit.RIGHT and not cell.is_brief:
            value = cell.twin.value
        else:
            value = cell.meant_value if cell.is_missed else plain_value(cell.written)
        if value is None or (cell.step.form is Form.POINT and not cell.numbers_beside(cell.expected)):
            return None
        if cell.is_missed and not cell.entry.is_possible(cell.key, value):
            cell.is_impossible = True
            return None
        # Equal texts are read as one object, but follow-through traces each number to its own cell.
        return cell.step.adopt(_copied(value) if cell.is_numeric else value)


def _copied(value: object) -> object:
    return tuple(map(copy, value)) if isinstance(value, tuple) else copy(value)
