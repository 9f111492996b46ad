"""Running a replay again with one thing changed, to see what its written cells would have been."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from clustutor.grading.numbering import valid_values
from clustutor.grading.replay import Abandon, Judged, Replay
from clustutor.problem.model import Part, run_parts
from clustutor.steps import Driver, Entry, Name, Scope, Step
from clustutor.words import Refusal


class Rerun(Driver):
    """Takes the base replay's side of each tie, and carries just the cells in `forced`."""

    def __init__(self, base: Replay, forced: Collection[Judged] = ()) -> None:
        self.base, self.forced = base, forced
        self.seen: dict[Judged, Sequence[Any]] = {}
        self._waiting: set[Judged] = set()

    def values_of(self, parts: Sequence[Part], cells: Collection[Judged]) -> dict[Judged, Sequence[Any]]:
        """The valid values of written cells. It stops after the last of `cells`, or if the run breaks down."""
        self._waiting = set(cells)
        with suppress(Abandon, ArithmeticError, Refusal):
            run_parts(parts, self)
        return self.seen

    def is_written(self, scope: Scope, path: str) -> bool:
        return self.base.is_written(scope, path)

    def settle(self, entry: Entry) -> None:
        address = entry.scope.part, entry.path
        if entry.refit is not None and address in self.base.refitted:
            entry.steps = entry.refit(self.base.refitted[address])
        before = self.base.entries.get(address)
        was = before.values if before else {}
        values = {}
        for key, step in entry.steps.items():
            name = Name(*address, key if type(key) is tuple else (key,))
            cell = self.base.cells.get(name)
            valid = self.valid(entry, step, cell)
            if cell is not None and cell.entry is before:
                self.seen[cell] = valid
                self._waiting.discard(cell)
            forced = step.adopt(cell.value) if cell is not None and cell in self.forced else None
            values[key] = (
                self.go_on_with(entry, step, valid, was.get(key), cell) if forced is None else forced
            )
        entry.values = values
        if not self._waiting:
            raise Abandon

    def valid(self, entry: Entry, step: Step[Any], cell: Judged | None) -> Sequence[Any]:
        return valid_values(entry, step)

    def go_on_with(
        self, entry: Entry, step: Step[Any], valid: Sequence[Any], was: Any, cell: Judged | None
    ) -> Any:
        return was if len(valid) > 1 and was in valid else valid[0]
