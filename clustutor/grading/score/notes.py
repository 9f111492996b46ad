"""Remarks on a part that cost no marks."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.narration.titles import cell_title, path_title
from clustutor.grading.diagnosis.working import has_wrong_working
from clustutor.grading.judged import Judged
from clustutor.grading.matching import LEAST_DIGITS
from clustutor.grading.search.replay import Replay
from clustutor.problem.solution import SolvedPart
from clustutor.words import Message, has_message, say


def notes_on(part: SolvedPart, replay: Replay) -> list[Message]:
    return [*convention_notes(part, replay), *_unused_notes(part.name, replay), *_advice(part, replay)]


def _advice(part: SolvedPart, replay: Replay) -> Iterator[Message]:
    """Each is given once, at the first place that calls for it."""
    right = [cell for cell in replay.judged.values() if cell.name.part == part.name and cell.best_fit.is_good]
    advice = {"grading.few-digits": _has_few_digits, "grading.wrong-working": has_wrong_working}
    for id, calls_for_it in advice.items():
        if cell := next(filter(calls_for_it, right), None):
            yield say(id, place=cell_title(cell.entry.scope, cell.written.name))


def _has_few_digits(cell: Judged) -> bool:
    return cell.is_brief and any(x.significant <= LEAST_DIGITS for x, _ in cell.numbers_beside(cell.expected))


def convention_notes(part: SolvedPart, replay: Replay) -> list[Message]:
    """A note for each open convention that the sheet takes otherwise than the solution."""
    taken = (f"{name.path}.{option}" for name, option in replay.taken.items() if name.part == part.name)
    ids = [f"{part.part.method.catalogue}.{each}" for each in taken if each.startswith("convention.")]
    return [say(id) if has_message(id) else say("grading.convention") for id in ids]


def _unused_notes(part: str, replay: Replay) -> list[Message]:
    reached = {place.path for entry in replay.runs[part].trace.entries.values() for place in entry.places}
    unused = [path for name, path in replay.sheet.texts if name == part and path not in reached]
    return [say("grading.not-reached", name=path_title(replay.runs[part].scope, unused[0]))] if unused else []
