"""What makes a solved candidate unfit to be set, whatever its method."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from clustutor.exact import Num
from clustutor.exact.show import ending_places
from clustutor.generator.samplers import load_sampler
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Cell, Choice, Form

CLEAN_PLACES = 2
# The notes that mark a run as out of the ordinary.
ODDITIES = frozenset(("tie", "empty", "stopped", "collapse", "degenerate", "undefined"))


def numbers_in(value: Any) -> Iterator[Num]:
    for each in value if isinstance(value, tuple) else (value,):
        if isinstance(each, Num):
            yield each


def asked_values(part: SolvedPart) -> list[Any]:
    return [cell.entry.values[cell.key] for cell in part.solved.asked_cells()]


def is_clean(part: SolvedPart) -> bool:
    """Whether every asked number ends within two decimals."""
    numbers = (
        number for value in asked_values(part) for number in numbers_in(value) if not number.is_infinite
    )
    endings = (ending_places(number.simplified()) for number in numbers)
    return all(ending is not None and ending <= CLEAN_PLACES for ending in endings)


def oddities(solution: Solution) -> set[str]:
    """The ties, empty clusters and so on that the run itself met."""
    found = set()
    for part in solution.parts:
        found |= {note.id for note in part.trace.notes}
        if any(entry.ties for entry in part.trace.entries.values()):
            found.add("tie")
    return found & ODDITIES


def remarked_oddities(solution: Solution) -> set[str]:
    """Those that take more work to see: in the methods' remarks, and in asked answers off the run's path."""
    found = set()
    for part in solution.parts:
        remarks = part.part.method.remarks
        if remarks:
            notes = {note.id for note in remarks(part.solved)}
            found |= notes.difference(load_sampler(part.part.method.name).usual_notes)
        if any(map(_is_tied, part.solved.asked_cells())):
            found.add("tie")
    return found & ODDITIES


def _is_tied(cell: Cell) -> bool:
    step = cell.entry.steps[cell.key]
    if isinstance(step, Choice) and step.is_tie and len(step.options()) > 1:
        return True
    # A join at the height of the one below it can be drawn in several ways, even past the cut.
    joins = cell.entry.value.nodes() if cell.entry.form is Form.TREE else ()
    return any(child.height == join.height for join in joins for child in join.children)


def differ(form: Form, one: Any, other: Any, places: int | None) -> bool:
    """Whether a marker could tell two values apart, allowing for rounding and the order of clusters."""
    if form is Form.PARTITION:
        return {frozenset(each) for each in one if each} != {frozenset(each) for each in other if each}
    if form is Form.SET:
        return set(one) != set(other)
    if form not in (Form.NUMBER, Form.POINT):
        return bool(one != other)
    slack = 1.5 / 10 ** (CLEAN_PLACES if places is None else places)
    pairs = zip(numbers_in(one), numbers_in(other), strict=False)
    return any(a != b and abs(float(a) - float(b)) > slack for a, b in pairs)
