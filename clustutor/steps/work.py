"""`Work` is all that an algorithm sees of solving, checking and tutoring."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from clustutor.data import MOST_ROUNDS, Cluster, Data, Label, Pair, Partition
from clustutor.exact import ZERO, Num
from clustutor.steps.entry import Also, Entry, Layout, Refit, Scope, Slot, Steps
from clustutor.steps.kinds import Choice, Form, Step, step
from clustutor.steps.second_names import SecondNames
from clustutor.steps.trace import Note, Trace
from clustutor.words import Message, say

T = TypeVar("T")
K = TypeVar("K")
# Only the run tells how many rounds there are, so no question, sheet or form may give their number away.
EACH_ROUND = "round_*"


class Driver:
    """Picks the value to go on with. This one takes the conventional answer."""

    def settle(self, entry: Entry) -> None:
        entry.values = {key: self.answer(entry, key, step) for key, step in entry.steps.items()}

    def answer(self, entry: Entry, key: object, step: Step[Any]) -> Any:
        if not isinstance(step, Choice):
            return entry.settled(step, step.compute())
        options = step.options()
        if len(options) == 1:
            return entry.settled(step, options[0])
        if step.is_tie:
            entry.ties[key] = list(options)
        return entry.settled(step, self.pick(entry, key, options))

    def pick(self, entry: Entry, key: object, options: Sequence[Any]) -> Any:
        return options[0]

    def is_written(self, scope: Scope, path: str) -> bool:
        """Whether a student has given this answer."""
        return False

    def checkpoint(self, scope: Scope, prefix: str, state: Hashable) -> None:
        """Hear that the rest of the work under `prefix` depends on `state` alone."""


@step("solving.known", Form.LETTERS)
class Convention(Choice[str]):
    """Something that textbooks do differently and the problem leaves open."""

    is_tie = False
    setting: str
    usual: Sequence[str]

    def options(self) -> Sequence[str]:
        return self.usual


class Work:
    """Each method hands one named answer to the driver and returns the value to go on with."""

    def __init__(self, driver: Driver, scope: Scope, trace: Trace, unseen: bool = False) -> None:
        self._driver, self._scope, self._trace, self._unseen = driver, scope, trace, unseen
        self._names = SecondNames(scope.answers, trace)

    def at(self, name: str, is_last: bool = False) -> Work:
        """The same work under a prefix, such as `merge_1`. `is_last` says that no other will follow."""
        work = Work(self._driver, self._scope, self._trace.at(name), self._unseen)
        work._names.is_last = is_last
        return work

    def rounds(self, count: int | None) -> Iterator[Work]:
        """The work of each round. Without a count they go on, up to the limit, until the algorithm stops."""
        for number in range(1, (count or MOST_ROUNDS) + 1):
            yield self.at(f"round_{number}", is_last=number == count)

    def unseen(self, name: str, is_rounded: bool = False) -> Work:
        """Working that has no place on the sheet. It is traced, and its ties are still searched.

        It is exact whatever the `working_decimals`, unless it `is_rounded`.
        """
        return Work(self._driver, self._rounding_if(is_rounded), self._trace.at(name), unseen=True)

    def about(self, labels: Cluster) -> Work:
        """The same work, for answers whose keys name other things than the points, such as the classes."""
        return Work(self._driver, self._scope._replace(data=Data(labels=labels)), self._trace, self._unseen)

    def privately(self, is_rounded: bool = False) -> Work:
        """Work that no driver hears of, for what only a picture or an aside needs."""
        return Work(Driver(), self._rounding_if(is_rounded), Trace(), unseen=True)

    def _rounding_if(self, is_rounded: bool) -> Scope:
        return self._scope if is_rounded else self._scope._replace(working_decimals=None)

    def path(self, name: str) -> str:
        return self._trace.prefix + name

    def one(
        self,
        name: str,
        step: Step[T],
        also: Also | None = None,
        refit: Callable[[T], Step[T] | None] | None = None,
    ) -> T:
        """Where valid answers are too many to list, `refit` gives the step of a written one that is."""
        if refit is None:
            return self.each(name, {(): step}, also)[()]
        return self.each(name, {(): step}, also, lambda written: {(): refit(written[()]) or step})[()]

    def each(
        self, name: str, steps: Mapping[K, Step[T]], also: Also | None = None, refit: Refit | None = None
    ) -> dict[K, T]:
        """Independent cells by key.

        Where endlessly many answers are valid, `refit` takes the values that a student wrote and
        returns the steps of the valid answer nearest to them.
        """
        entry = self._entry(name, steps, also)
        entry.refit = refit
        return self._settle(entry)

    def row(self, name: str, steps: Iterable[Step[T]], also: Also | None = None) -> tuple[T, ...]:
        """A list whose order is fixed."""
        return tuple(self.each(name, dict(enumerate(steps)), also).values())

    def by_cluster(self, name: str, steps: Iterable[Step[T]], also: Also | None = None) -> tuple[T, ...]:
        """A list with a value for each cluster, in any numbering."""
        return tuple(self.each(name, {Slot(j): step for j, step in enumerate(steps)}, also).values())

    def table(self, name: str, rows: Mapping[K, Iterable[Step[T]]]) -> dict[K, list[T]]:
        """For each point, a value for each cluster, in any numbering."""
        steps = {(row, Slot(j)): step for row, cells in rows.items() for j, step in enumerate(cells)}
        return by_row(self.each(name, steps))

    def pairs(
        self, name: str, steps: Mapping[Pair, Step[Num]], diagonal: Num | None = ZERO
    ) -> dict[Pair, Num]:
        """A symmetric table. The result holds both orders of each pair.

        With `diagonal=None`, pairs such as (A, A) may be steps too.
        """
        entry = self._entry(name, steps, None, Layout.PAIRS)
        entry.diagonal = diagonal
        self._settle(entry)
        return entry.pair_table()

    def assign(
        self, name: str, steps: Mapping[Label, Step[int]], clusters: int, also: Also | None = None
    ) -> Partition:
        """A cell for each point, which the student writes as one partition."""
        entry = self._entry(name, steps, also, Layout.ASSIGNMENT)
        entry.size = clusters
        self._settle(entry)
        if not self._unseen:
            self._names.notice_repeat(entry)
        return entry.partition()

    def on_demand(
        self,
        name: str,
        steps: Callable[[], Steps],
        also: Also | None = None,
        pairs: bool = False,
        diagonal: Num | None = ZERO,
    ) -> Entry:
        """An answer that the algorithm can do without. `steps` is called only if it is wanted."""
        entry = self._entry(name, steps, also, Layout.PAIRS if pairs else Layout.CELLS)
        entry.diagonal = diagonal
        if self._is_wanted(entry):
            self._settle(entry)
        return entry

    def alternative(
        self,
        name: str,
        steps: Callable[[], Mapping[K, Step[T]]],
        also: Also | None = None,
        pairs: bool = False,
        diagonal: Num = ZERO,
    ) -> Mapping[K, T]:
        """Another route to the same decision, as distances are to their squares. Empty unless it is taken."""
        entry = self.on_demand(name, steps, also, pairs, diagonal)
        return entry.values if self._is_wanted(entry) else {}

    def repeat(self, name: str) -> None:
        """A final answer that is declared `same_as` one of the last round."""
        also = self._names.of(name)
        assert also is not None
        self.each(name, self._trace.entries[also.path].steps)

    def calculated(self, name: str) -> dict[Any, Any]:
        """What an earlier answer's steps give, for an algorithm that cannot go on with what came back."""
        entry = self._trace[name]
        return {key: entry.settled(step, step.compute()) for key, step in entry.steps.items()}

    def undefined(self, name: str, why: Message | None = None) -> None:
        """Says that these data give the answer no value, so that it cannot be asked. `why` becomes a note."""
        self._entry(name, dict, None)
        if why:
            self.note("undefined", name, why)

    def if_defined(
        self, name: str, step: Callable[[], Step[Num]], why: Callable[[], Message], needed: bool = False
    ) -> None:
        """A value that is undefined where its formula divides by 0. Unless `needed`, it is on demand."""

        def steps() -> Steps:
            try:
                (found := step()).compute()
            except ArithmeticError:
                if self._is_wanted(entry):
                    raise  # The data define it, so a student's slip is to blame, and cannot be followed.
                is_rounded = self._scope.working_decimals is not None
                entry.why_undefined = say("solving.perhaps-rounded", reason=why()) if is_rounded else why()
                return {}
            return {(): found}

        entry = self._entry(name, steps, None)
        entry.is_aside = not (needed and entry.steps)
        if needed or self._is_wanted(entry):
            self._settle(entry)

    def excuse(self, name: str, reason: Message) -> None:
        """Why an answer may lack a cell, or every cell. Only someone who asks for what it lacks is told."""
        self._trace[name].why_undefined = reason

    def convention(self, setting: str, stated: str | None, usual: Sequence[str]) -> str:
        """The stated value, else one of the usual ones: the first, unless a sheet shows another."""
        if stated is not None:
            return stated
        conventions = Work(self._driver, self._scope, Trace(self._trace.entries), unseen=True)
        path = f"convention.{setting}"
        if path in self._trace.entries:
            return str(self._trace.entries[path].value)
        return conventions.one(path, Convention(setting, usual))

    def note(self, id: str, name: str, text: Message) -> None:
        """A remark on the answer `name`, for the solution and the JSON."""
        self._trace.notes.append(Note(id, self.path(name), text))

    def is_written(self, *names: str) -> bool:
        """Whether the sheet being marked has any of these answers. Only a method's `grading.py` may ask."""
        return any(self._driver.is_written(self._scope, self.path(name)) for name in names)

    def checkpoint(self, state: Hashable) -> None:
        """Say that all later work here depends on `state` alone, so that tie branches can rejoin."""
        self._driver.checkpoint(self._scope, self._trace.prefix, state)

    def _entry(
        self, name: str, steps: Steps | Callable[[], Steps], also: Also | None, layout: Layout = Layout.CELLS
    ) -> Entry:
        also = None if self._unseen else also or self._names.of(name)
        entry = Entry(self._scope, self.path(name), steps, layout, also, self._unseen)
        self._trace.entries[entry.path] = entry
        return entry

    def _is_wanted(self, entry: Entry) -> bool:
        paths = [entry.path, entry.also.path] if entry.also else [entry.path]
        return not self._unseen and any(self._driver.is_written(self._scope, path) for path in paths)

    def _settle(self, entry: Entry) -> dict[Any, Any]:
        if entry.steps:
            self._driver.settle(entry)
        return entry.values


def by_row(cells: Mapping[tuple[K, Any], T]) -> dict[K, list[T]]:
    rows: dict[K, list[T]] = {}
    for (row, _), value in cells.items():
        rows.setdefault(row, []).append(value)
    return rows
