"""Running a replay again with one thing changed, to see what its cells would have been."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress

from clustutor.grading.judged import Judged
from clustutor.grading.search.assumptions import Abandon
from clustutor.grading.search.replay import Replay
from clustutor.grading.sheet.lines import Address
from clustutor.grading.values import AnyStep, Valid, valid_values
from clustutor.problem.model import Part, run_parts
from clustutor.steps import Driver, Entry, Scope
from clustutor.words import Refusal

# A run that a change has made this many times longer, or at most twice that, is cut short.
MOST_GROWTH = 4
MOST_CELLS_KEPT = 400_000


class Findings:
    """The valid values of each cell that a rerun reached."""

    def __init__(self) -> None:
        self.valid: dict[Address, Valid] = {}
        self.size = 0
        # Whether the change made a difference of the kind that the rerun looks for.
        self.has_effect = False
        self.has_met_tie = self.has_met_square = False

    def of(self, cell: Judged) -> Sequence[object]:
        return self.valid.get(cell.entry.address, {}).get(cell.key, ())


class Rerun(Driver):
    """Takes the base replay's side of each open tie, and the student's value in just the cells `forced`."""

    def __init__(self, base: Replay, forced: Collection[Judged] = ()) -> None:
        self.base, self.forced = base, forced
        self.findings = Findings()
        # A power of two, so that sheets of about one length share their reruns.
        self.most_cells = 1 << (MOST_GROWTH * base.effort + 500).bit_length()

    def signature(self) -> Hashable:
        """All that the findings depend on, so that sheets which agree in it can share them."""
        base = self.base
        asides = [address for address, entry in base.entries.items() if entry.is_aside]
        refits = [(address, *values.items()) for address, values in base.refitted.items()]
        return (
            type(self),
            self.most_cells,
            base.assumptions.rerouted,
            base.assumptions.jot,
            *base.taken.items(),
            *base.assumptions.implied.items(),
            *asides,
            *refits,
            *((cell.name, cell.value) for cell in self.forced),
        )

    def is_written(self, scope: Scope, path: str) -> bool:
        return self.base.is_written(scope, path)

    def settle(self, entry: Entry) -> None:
        address, base = entry.address, self.base
        if entry.refit is not None and address in base.refitted:
            entry.steps = entry.refit(base.refitted[address])
        before = base.entries.get(address)
        has_cells = before is not None and address in base.written
        found = self.findings.valid[address] = {}
        values = {}
        for key, step in entry.steps.items():
            cell = base.cells.get(entry.name(key)) if has_cells else None
            valid = found[key] = self.valid(entry, step)
            forced = step.adopt(cell.value) if cell is not None and cell in self.forced else None
            values[key] = self.go_on_with(entry, key, valid, cell) if forced is None else forced
        entry.values = values
        self.findings.size += len(values)
        if self.findings.size > self.most_cells:
            raise Abandon

    def valid(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        return valid_values(entry, step, self.base.route_of(step))

    def go_on_with(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        if self.base.assumptions.implied and entry.name(key) in self.base.assumptions.implied:
            return self.base.entries[entry.address].values[key]
        if len(valid) == 1:
            return valid[0]
        taken = self.base.taken.get(entry.name(key))
        return taken if taken in valid else valid[0]


class Reruns:
    """The reruns of one chain of parts. A class makes the same few errors, so their findings are kept."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self.parts = parts
        self._kept: dict[Hashable, Findings] = {}
        self._size = 0

    def findings(self, rerun: Rerun) -> Findings:
        """A run that breaks down keeps what it had found until then."""
        signature = rerun.signature()
        if signature not in self._kept:
            if self._size > MOST_CELLS_KEPT:
                self._kept, self._size = {}, 0
            with suppress(Abandon, ArithmeticError, Refusal):
                run_parts(self.parts, rerun)
            self._kept[signature] = rerun.findings
            self._size += rerun.findings.size
        return self._kept[signature]
