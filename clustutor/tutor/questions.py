"""Which cells the tutor asks for, a row at a time."""

from __future__ import annotations

from itertools import groupby
from typing import Any, NamedTuple

from clustutor.authoring.needs import needed_keys
from clustutor.exact import num
from clustutor.problem.asking import asked_answers
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Entry, Form, Layout, Step, Trace
from clustutor.steps.entry import key_pieces

LONGEST_ROW = 8
NEGLIGIBLE = num(1, 10_000)
FITS_IN_A_ROW = (Form.NUMBER, Form.COUNT, Form.POINT, Form.LABEL)


class Question(NamedTuple):
    """One row of an entry. `start` is the part of the key that its cells share."""

    entry: Entry
    keys: list[Any]
    start: tuple[Any, ...]
    is_asked: bool

    @property
    def topic(self) -> str:
        return self.entry.steps[self.keys[0]].topic

    @property
    def stage(self) -> str:
        """Its round, merge or pick, if it has one."""
        return self.entry.path.rpartition(".")[0]

    @property
    def is_whole(self) -> bool:
        """Whether its cells can only be written together, as the clusters of an assignment are."""
        return _is_whole(self.entry, self.keys)

    def narrowed(self, keys: list[Any]) -> Question:
        """The same row with fewer cells."""
        return self._replace(keys=keys, start=key_pieces(keys[0]) if len(keys) == 1 else self.start)

    def negligible(self) -> list[Any]:
        """The cells that nobody would work out by hand, such as a density of 6e−28."""
        if self.entry.form is not Form.NUMBER or self.is_whole:
            return []
        values = {key: self.entry.values[key] for key in self.keys}
        return [key for key, x in values.items() if -NEGLIGIBLE < x < NEGLIGIBLE and x != x.rounded(12)]


def questions(part: SolvedPart, trace: Trace) -> list[Question]:
    """The asked answers, and the working that they rest on."""
    cells = [cell for answer in asked_answers(part.requests, trace, None) for cell in answer.cells]
    asked: dict[Entry, set[Any]] = {}
    for cell in cells:
        asked.setdefault(cell.entry, set()).add(cell.key)
    found = []
    for entry, needed in needed_keys(trace, cells, part.solved.rests_on).items():
        if entry in asked:
            found += _rows(entry, [key for key in entry.steps if key in asked[entry]], True)
        else:
            found += _rows(entry, [key for key in needed if _is_worked(entry.steps[key])], False)
    return found


def _is_worked(step: Step[Any]) -> bool:
    return not step.is_given and not step.is_spare


def _is_whole(entry: Entry, keys: list[Any]) -> bool:
    return entry.layout is Layout.ASSIGNMENT or (entry.refit is not None and len(key_pieces(keys[0])) == 1)


def _rows(entry: Entry, keys: list[Any], is_asked: bool) -> list[Question]:
    if not keys or _is_whole(entry, keys):
        return [Question(entry, list(entry.steps), (), is_asked)] if keys else []
    if entry.form not in FITS_IN_A_ROW or (len(keys) == 1 < len(entry.steps)):
        return [Question(entry, [key], key_pieces(key), is_asked) for key in keys]
    rows = []
    for start, group in groupby(keys, key=lambda key: key_pieces(key)[:-1]):
        cells = list(group)
        is_list = cells != [()] and isinstance(key_pieces(cells[0])[-1], int)
        if is_list and len(cells) < sum(key_pieces(key)[:-1] == start for key in entry.steps):
            rows += [Question(entry, [key], key_pieces(key), is_asked) for key in cells]
            continue
        size = len(cells) if is_list else LONGEST_ROW
        rows += [Question(entry, cells[i : i + size], start, is_asked) for i in range(0, len(cells), size)]
    return rows
