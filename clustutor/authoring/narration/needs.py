"""Which cells of a run the asked ones rest on, so that a solution can leave the others out."""

from __future__ import annotations

from collections.abc import Iterable

from clustutor.steps import Cell, Entry, Trace
from clustutor.steps.kinds import NUMERIC


def needed_keys(trace: Trace, asked: Iterable[Cell]) -> dict[Entry, list[object]]:
    """By entry, in the order of the working. A number is needed if a needed formula reads it."""
    asked_cells = {(cell.entry, cell.key) for cell in asked}
    asked_entries = {entry for entry, _ in asked_cells}
    needed: dict[Entry, list[object]] = {}
    numbers_read: set[int] = set()
    # A decision has no formula to say what it reads, so all that comes before one may matter.
    needs_all = False
    for entry in reversed(trace.answers()):
        if entry not in asked_entries and (entry.is_aside or not needed or not entry.steps):
            continue
        keys = [
            key for key in entry.steps if (entry, key) in asked_cells or _is_read(entry, key, numbers_read)
        ]
        needed[entry] = list(entry.steps) if needs_all or not keys else keys
        if not needs_all:
            operands = [entry.steps[key].operands() for key in needed[entry] if not entry.steps[key].is_given]
            numbers_read.update(id(number) for each in operands for number in each)
            needs_all = not all(operands)
    return dict(reversed(needed.items()))


def _is_read(entry: Entry, key: object, numbers_read: set[int]) -> bool:
    value = entry.values[key]
    numbers = value if isinstance(value, tuple) else (value,)
    return entry.form in NUMERIC and any(id(number) in numbers_read for number in numbers)
