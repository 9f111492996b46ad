"""Remarks on a part that cost no marks."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.titles import cell_title, path_title
from clustutor.grading.diagnosis.working import has_wrong_working
from clustutor.grading.search.replay import Replay
from clustutor.problem.solution import SolvedPart
from clustutor.words import Message, has_message, say

FEW_DIGITS = 2


def notes_on(part: SolvedPart, replay: Replay) -> list[Message]:
    return [*convention_notes(part, replay), *_unused_notes(part.name, replay), *_advice(part, replay)]


def _advice(part: SolvedPart, replay: Replay) -> Iterator[Message]:
    """Each is given once, at the first place that calls for it."""
    right = [cell for cell in replay.judged.values() if cell.name.part == part.name and cell.best_fit.is_good]
    brief = (
        cell
        for cell in right
        if cell.is_brief
        and any(typed.significant <= FEW_DIGITS for typed, _ in cell.numbers_beside(cell.expected))
    )
    for id, cells in (
        ("grading.few-digits", brief),
        ("grading.wrong-working", filter(has_wrong_working, right)),
    ):
        if (cell := next(cells, None)) is not None:
            yield say(id, place=cell_title(cell.entry.scope, cell.written.name))


def convention_notes(part: SolvedPart, replay: Replay) -> list[Message]:
    """A note for each open convention that the sheet takes otherwise than the solution."""
    taken = [(name.path, option) for name, option in replay.taken.items() if name.part == part.name]
    ids = [
        f"{part.part.method.catalogue}.{path}.{option}"
        for path, option in taken
        if path.startswith("convention.")
    ]
    return [say(id) if has_message(id) else say("grading.convention") for id in ids]


def _unused_notes(part: str, replay: Replay) -> list[Message]:
    reached = {place.path for entry in replay.runs[part].trace.entries.values() for place in entry.places}
    unused = [path for name, path in replay.sheet.texts if name == part and path not in reached]
    return [say("grading.not-reached", name=path_title(replay.runs[part].scope, unused[0]))] if unused else []
