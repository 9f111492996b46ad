"""One replay of a problem beside a sheet, judging each written cell as the algorithm reaches it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from clustutor.authoring.solved import Solved
from clustutor.grading.judged import Judged
from clustutor.grading.search.assumptions import NEAR_MISS_COST, SHORT_LIST_COST, Abandon, Fork, Hypothesis
from clustutor.grading.search.finding import Placing, Source
from clustutor.grading.search.numbering import IsFixed, Numbering
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet, Written, plain_value
from clustutor.grading.values import valid_values
from clustutor.grading.verdict import ACCEPTED, MISSED, Verdict
from clustutor.steps import Choice, Driver, Entry, Form, Goal, Group, Name, Scope, Slot
from clustutor.words import Refusal


class Replay(Driver):
    """`cost` counts its misses. `give_up` is the search's say on whether it can still be the best."""

    def __init__(
        self,
        sheet: Sheet,
        hypothesis: Hypothesis,
        goals: Mapping[str, Sequence[Goal]],
        is_fixed: IsFixed,
        give_up: Callable[[Replay, Hashable | None], bool],
        solution: Mapping[str, Solved[Any]],
    ) -> None:
        # Until it leaves the solution's track, a replay takes its arithmetic from there.
        self._track = None if hypothesis.jot else solution
        self.sheet, self.hypothesis, self.goals, self._give_up = sheet, hypothesis, goals, give_up
        self.numbering = Numbering(is_fixed)
        self.runs: dict[str, Solved[Any]] = {}
        self.judged: dict[Name, Judged] = {}  # by the name written, in the order of the working
        self.repeated: dict[Name, Judged] = {}  # texts that only say again what was judged
        self.cells: dict[Name, Judged] = {}  # by each cell's own name
        self.entries: dict[Address, Entry] = {}
        self._placing = Placing(sheet, self.numbering, self.entries)
        self.written: set[Address] = set()  # the entries that have judged cells
        self.refitted: dict[Address, dict[Any, Any]] = {}
        self.forks: list[Fork] = []
        self.taken: dict[Name, Any] = {}  # the forks at which it left the convention
        self.cost, self.effort = 0.0, 0
        self.has_erred = self.has_diverged = self.search_ran_out = False

    @property
    def misses(self) -> list[Judged]:
        return [cell for cell in self.judged.values() if cell.verdict in MISSED]

    @property
    def departures(self) -> list[Judged]:
        return [cell for cell in self.judged.values() if cell.departs]

    def plain_twin(self, written: Name) -> Judged | None:
        """The same text as the plain replay judged it."""
        plain = self.hypothesis.plain
        return plain.judged.get(written) or plain.repeated.get(written) if plain else None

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
        self.entries[entry.scope.part, entry.path] = entry
        twin = self._track[entry.scope.part].trace.entries.get(entry.path) if self._track else None
        if sources := [] if entry.unseen else self._placing.sources(entry):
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
        self.written.add((entry.scope.part, entry.path))
        if entry.refit is not None:
            self._refit(entry, sources)
        valid = self._valid(entry, None if entry.refit else twin)
        texts = self._placing.texts(entry, sources, valid)
        entry.values = {
            key: self._cell(entry, key, valid[key], found) if found else self._blank(entry, key, valid[key])
            for key, found in texts.items()
        }
        if isinstance(next(iter(texts)), (Slot, Group)) and not all(texts.values()):
            self.cost += SHORT_LIST_COST
        if self._give_up(self, None):
            raise Abandon

    def _valid(self, entry: Entry, twin: Entry | None) -> dict[Any, Sequence[Any]]:
        work_out = self.hypothesis.jot or valid_values
        return {
            key: work_out(entry, step) if twin is None or isinstance(step, Choice) else [twin.values[key]]
            for key, step in entry.steps.items()
        }

    def _refit(self, entry: Entry, sources: list[Source]) -> None:
        cells = self.sheet.cells(entry, *sources[0])
        found = {key: cells.get(entry.name(key).key) for key in entry.steps}
        values = {
            key: plain_value(each[0])
            for key, each in found.items()
            if each and not isinstance(each[0].value, Refusal)
        }
        if values and entry.refit is not None:
            self.refitted[entry.scope.part, entry.path] = values
            entry.steps = entry.refit(values)

    def _blank(self, entry: Entry, key: Any, valid: Sequence[Any]) -> Any:
        """At a tie, the hypothesis's pick; else the first option that the sheet does not rule out."""
        if len(valid) == 1:
            return valid[0]
        name, step, goals = entry.name(key), entry.steps[key], self.goals.get(entry.scope.part, ())
        assert isinstance(step, Choice)
        valid = [*valid, *(each for goal in goals for each in step.unlisted(goal) if each not in valid)]
        self.effort += len(valid) // 4
        options = [(option, any(step.clashes(option, goal) for goal in goals)) for option in valid]
        picks = self.hypothesis.picks
        pick = picks[name] if name in picks else min(options, key=lambda option: option[1])[0]
        self.forks.append(Fork(name, [each for each in options if each[0] != pick], self.cost))
        if pick != valid[0]:
            self.taken[name] = pick
        return pick

    def _cell(self, entry: Entry, key: Any, valid: Sequence[Any], texts: list[Written]) -> Any:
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
        cell = next((each for each in fresh if each.verdict not in ACCEPTED), fresh[0])
        self.judged[cell.written.name] = self.cells[entry.name(key)] = cell
        if cell.verdict is Verdict.UNREADABLE:
            return self._blank(entry, key, valid)
        self._weigh(cell)
        if cell.verdict in MISSED and not cell.is_carried:
            cell.value = self._blank(entry, key, valid)
        return cell.value

    def _repeats(self, written: Written, before: Judged) -> bool:
        if written.name in self.judged:
            return True
        twin = self.plain_twin(written.name)
        is_better = twin is not None and twin.verdict in ACCEPTED and twin.verdict is not before.verdict
        return bool(written.value == before.written.value) and not is_better

    def _judge(self, entry: Entry, key: Any, valid: Sequence[Any], written: Written) -> Judged:
        cell = Judged(entry, key, written, valid[0], Verdict.UNREADABLE, len(self.forks))
        if isinstance(written.value, Refusal):
            return cell
        cell.verdict = Verdict.WRONG
        for value in valid:
            verdict = cell.matches(value)
            if verdict is not Verdict.WRONG:
                cell.verdict, cell.expected, cell.value = verdict, value, value
            if verdict in ACCEPTED:
                break
        if cell.verdict in ACCEPTED and cell.step.form is Form.PARTITION:
            self._placing.note_order(entry, written.value, cell.value)
        return cell

    def _weigh(self, cell: Judged) -> None:
        """Sets the cell against the plain replay, counts a miss, and carries what is to be carried."""
        plain = self.plain_twin(cell.written.name)
        is_astray = self.has_erred or self.has_diverged
        if cell.written.excused and cell.verdict not in ACCEPTED:
            cell.verdict = Verdict.ROUNDED
            self._carry(cell, plain_value(cell.written))
        elif plain and plain.verdict in ACCEPTED and (is_astray or plain.expected == cell.expected):
            if cell.verdict not in ACCEPTED:
                self._carry(
                    cell, plain.value if plain.verdict is Verdict.CORRECT else plain_value(cell.written)
                )
            cell.verdict = plain.verdict
        elif cell.verdict in ACCEPTED:
            if self.hypothesis.plain and is_astray and not (plain and plain.expected == cell.expected):
                cell.verdict = Verdict.FOLLOW_THROUGH
        else:
            is_close = cell.verdict is Verdict.IMPRECISE or cell.is_near
            self.cost += NEAR_MISS_COST if is_close else 1
            self.has_erred = True
            if self.hypothesis.plain:
                self._carry(cell, cell.meant_value)

    def _carry(self, cell: Judged, value: Any) -> None:
        fits = value is not None and (cell.step.form is not Form.POINT or len(value) == len(cell.expected))
        adopted = (
            cell.step.adopt(value) if fits and cell.written.name not in self.hypothesis.uncarried else None
        )
        if adopted is not None:
            cell.value, cell.is_carried, self.has_diverged = adopted, True, True
