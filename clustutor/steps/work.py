"""`Work` is all that an algorithm sees of solving, checking and tutoring."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from clustutor.data import Label, Pair, Partition
from clustutor.exact import ZERO, Num
from clustutor.steps.entry import Also, Entry, Layout, Refit, Scope, Slot, Steps
from clustutor.steps.step import EXACT, Choice, Form, Step
from clustutor.steps.trace import Note, Trace
from clustutor.words import Message

T = TypeVar("T")
K = TypeVar("K")


class Driver:
    """Picks the value to go on with. This one takes the conventional answer."""

    def settle(self, entry: Entry) -> None:
        entry.values = {key: self.answer(entry, key, step) for key, step in entry.steps.items()}

    def answer(self, entry: Entry, key: Any, step: Step[Any]) -> Any:
        if not isinstance(step, Choice):
            return entry.settled(step, step.compute(EXACT))
        options = step.options()
        if len(options) == 1:
            return entry.settled(step, options[0])
        if step.is_tie:
            entry.ties[key] = list(options)
        return entry.settled(step, self.pick(entry, key, options))

    def pick(self, entry: Entry, key: Any, options: Sequence[Any]) -> Any:
        return options[0]

    def is_written(self, scope: Scope, path: str) -> bool:
        """Whether a student has given this answer."""
        return False

    def checkpoint(self, scope: Scope, prefix: str, state: Hashable) -> None:
        """Hear that the rest of the work under `prefix` depends on `state` alone."""


class Convention(Choice[str]):
    """Something that textbooks do differently and the problem leaves open."""

    __slots__ = ("setting", "usual")
    form = Form.LETTERS
    topic = "solving.known"
    is_tie = False

    def __init__(self, setting: str, usual: Sequence[str]) -> None:
        self.setting, self.usual = setting, usual

    def options(self) -> Sequence[str]:
        return self.usual


class Work:
    """Each method hands one named answer to the driver and returns the value to go on with."""

    def __init__(self, driver: Driver, scope: Scope, trace: Trace, unseen: bool = False) -> None:
        self._driver, self._scope, self._trace, self._unseen = driver, scope, trace, unseen

    def at(self, name: str) -> Work:
        """The same work under a prefix, such as `round_1`."""
        return Work(self._driver, self._scope, self._trace.at(name), self._unseen)

    def unseen(self, name: str) -> Work:
        """Working that has no place on the sheet. It is traced, and its ties are still searched."""
        return Work(self._driver, self._scope, self._trace.at(name), unseen=True)

    def privately(self) -> Work:
        """Work that no driver hears of, for what only a picture or an aside needs."""
        return Work(Driver(), self._scope, Trace(), unseen=True)

    def path(self, name: str) -> str:
        return self._trace.prefix + name

    def one(self, name: str, step: Step[T], also: Also | None = None) -> T:
        return self.each(name, {(): step}, also)[()]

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

    def pairs(
        self, name: str, steps: Mapping[Pair, Step[Num]], diagonal: Num | None = ZERO
    ) -> dict[Pair, Num]:
        """A symmetric table. The result holds both orders of each pair.

        With `diagonal=None`, pairs such as (A, A) may be steps too.
        """
        entry = self._entry(name, steps, None, Layout.PAIRS)
        entry.diagonal = diagonal
        table = dict(self._settle(entry))
        table.update({(b, a): value for (a, b), value in table.items()})
        if diagonal is not None:
            table.update({(label, label): diagonal for label in self._scope.data.labels})
        return table

    def assign(
        self, name: str, steps: Mapping[Label, Step[int]], clusters: int, also: Also | None = None
    ) -> Partition:
        """A cell for each point, which the student writes as one partition."""
        entry = self._entry(name, steps, also, Layout.ASSIGNMENT)
        entry.size = clusters
        self._settle(entry)
        return entry.partition()

    def aside(
        self, name: str, steps: Callable[[], Steps], also: Also | None = None, pairs: bool = False
    ) -> dict[Any, Any] | None:
        """An answer that the algorithm can do without, so it is worked out only when wanted.

        Returns its values if a student wrote it, else None. `steps` may be called much later.
        """
        entry = self._entry(name, steps, also, Layout.PAIRS if pairs else Layout.CELLS)
        entry.diagonal = ZERO
        written = self.is_written(name) or (also and self._driver.is_written(self._scope, also.path))
        return self._settle(entry) if written and not self._unseen else None

    def turns_out_as(self, name: str, also: Also) -> None:
        """Gives an answer a second name once its value is known. Sooner, that would settle its ties."""
        if not self._unseen:
            self._trace.entries[self.path(name)].also = also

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

    def is_written(self, name: str) -> bool:
        return self._driver.is_written(self._scope, self.path(name))

    def checkpoint(self, state: Hashable) -> None:
        """Say that all later work here depends on `state` alone, so that tie branches can rejoin."""
        self._driver.checkpoint(self._scope, self._trace.prefix, state)

    def _entry(
        self, name: str, steps: Steps | Callable[[], Steps], also: Also | None, layout: Layout = Layout.CELLS
    ) -> Entry:
        entry = Entry(
            self._scope, self.path(name), steps, layout, None if self._unseen else also, self._unseen
        )
        self._trace.entries[entry.path] = entry
        return entry

    def _settle(self, entry: Entry) -> dict[Any, Any]:
        if entry.steps:
            self._driver.settle(entry)
        return entry.values
