"""Which answers, and which points, a question is about."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from clustutor.authoring.solved import Solved
from clustutor.data import Label
from clustutor.steps import Cell, Entry


def point_of(cell: Cell) -> Label | None:
    key = cell.name.key
    return key[0] if key and isinstance(key[0], Label) else None


def entries_in_play(solved: Solved[Any]) -> list[Entry]:
    """The answers on the way to the last asked one, and the asked ones that lie off that way."""
    asked = {cell.entry for cell in solved.asked_cells()}
    entries = solved.trace.answers()
    while asked and entries[-1] not in asked:
        entries.pop()
    return [entry for entry in entries if entry in asked or (not entry.is_aside and entry.steps)]


def is_needed(solved: Solved[Any], answer: str) -> bool:
    """Whether the question needs this answer worked out. A problem without `ask` gets them all."""
    return "ask" not in solved.given or any(entry.path == answer for entry in entries_in_play(solved))


def asked_points(solved: Solved[Any], entry: Entry) -> Collection[Label]:
    """The points for which this answer is asked."""
    cells = [cell for cell in solved.asked_cells() if cell.entry is entry]
    return {piece for cell in cells for piece in cell.name.key if isinstance(piece, Label)}
