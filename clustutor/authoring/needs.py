"""Which cells of a run the asked ones rest on, so that a solution can leave the others out."""

from collections.abc import Collection, Iterable, Mapping

from clustutor.data import Label
from clustutor.steps import Cell, Entry, Layout, Trace
from clustutor.steps.entry import key_pieces
from clustutor.steps.kinds import NUMERIC

# By an answer's name, the earlier answers that it needs. None where each follows from those before it.
RestsOn = Mapping[str, Collection[str]] | None


def leading_to(trace: Trace, wanted: Collection[Entry], rests_on: RestsOn) -> list[Entry]:
    """The wanted answers and those on the way to them, in the order of the working."""
    found: list[Entry] = []
    for entry in reversed(trace.answers()):
        if rests_on is None:
            is_needed = bool(found) and not entry.is_aside
        else:
            is_needed = any(entry.path in rests_on.get(later.path, ()) for later in found)
        if entry in wanted or (is_needed and entry.steps):
            found.append(entry)
    return found[::-1]


def needed_keys(trace: Trace, asked: Iterable[Cell], rests_on: RestsOn) -> dict[Entry, list[object]]:
    """By entry, in the order of the working. A number is needed if a needed formula reads it."""
    asked_cells = {(cell.entry, cell.key) for cell in asked}
    asked_entries = {entry for entry, _ in asked_cells}
    needed: dict[Entry, list[object]] = {}
    numbers_read: set[int] = set()
    # The points that later needed cells are about. None stands for a cell that is about no point.
    points_named: set[Label | None] = set()
    # A decision has no formula to say what it reads, so all that comes before one may matter.
    needs_all = False
    for entry in reversed(leading_to(trace, asked_entries, rests_on)):
        keys = [
            key
            for key in entry.steps
            if (entry, key) in asked_cells or _is_read(entry, key, numbers_read, points_named)
        ]
        needed[entry] = list(entry.steps) if needs_all or not keys else keys
        for key in needed[entry]:
            points_named.update([each for each in key_pieces(key) if isinstance(each, Label)] or [None])
        if not needs_all:
            operands = [entry.steps[key].operands() for key in needed[entry] if not entry.steps[key].is_given]
            numbers_read.update(id(number) for each in operands for number in each)
            needs_all = not all(operands)
    return dict(reversed(needed.items()))


def _is_read(entry: Entry, key: object, numbers_read: set[int], points_named: set[Label | None]) -> bool:
    point, value = next(iter(key_pieces(key)), None), entry.values[key]
    is_narrowed = entry.layout is Layout.CELLS and isinstance(point, Label) and None not in points_named
    if entry.form not in NUMERIC:
        return is_narrowed and point in points_named
    if not any(id(number) in numbers_read for number in (value if isinstance(value, tuple) else (value,))):
        return False
    # A maximum only passes on one of its operands, so many cells may hold the very number that is read.
    is_elsewhere = is_narrowed and point not in points_named
    return not (is_elsewhere and any(value is each for each in entry.steps[key].operands()))
