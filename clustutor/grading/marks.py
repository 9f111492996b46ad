"""From judged cells to rows and marks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from clustutor.exact import ZERO, Num, num, total
from clustutor.grading.matching import ACCEPTED, MISSED, Verdict
from clustutor.grading.replay import Judged, Replay
from clustutor.grading.rerun import Rerun, Reruns
from clustutor.problem.asking import Asked, AskedCell, Request, asked_answers
from clustutor.solving.solution import SolvedPart
from clustutor.steps import Name, Trace
from clustutor.words import Message, Refusal

# Each costs two more runs. A sheet with more slips than this has been charged enough.
MOST_SLIPS_CHARGED = 60


class Row:
    """One cell of the result. `request` is None for working that was not asked, and is worth nothing."""

    def __init__(
        self, name: Name, cell: Judged | None, worth: Num = ZERO, request: Request | None = None
    ) -> None:
        self.name, self.cell, self.worth, self.request = name, cell, worth, request
        # The slip in unasked working for which this row is charged.
        self.cause: Judged | None = None
        # The right value, where the student's own errors have led elsewhere.
        self.right: Any = None

    @property
    def verdict(self) -> Verdict:
        if self.cell is None:
            return Verdict.BLANK
        return self.cell.verdict if self.cause is None else self.cause.verdict

    @property
    def earned(self) -> Num:
        if self.verdict is Verdict.IMPRECISE:
            return self.worth / 2
        return self.worth if self.verdict in ACCEPTED else ZERO


class MarkedPart(NamedTuple):
    part: SolvedPart
    rows: list[Row]
    notes: list[Message]

    @property
    def score(self) -> Num:
        return total(row.earned for row in self.rows)

    @property
    def out_of(self) -> Num:
        return total(row.worth for row in self.rows)


class Marked(NamedTuple):
    """A marked sheet. `strays` are lines that name no answer; `fault` is why it could not be read at all."""

    file: str
    parts: list[MarkedPart]
    strays: Sequence[tuple[str, Refusal]] = ()
    fault: Refusal | None = None

    @property
    def rows(self) -> list[Row]:
        return [row for part in self.parts for row in part.rows]

    @property
    def score(self) -> Num:
        return total(part.score for part in self.parts)

    @property
    def out_of(self) -> Num:
        return total(part.out_of for part in self.parts)

    @property
    def needs_review(self) -> bool:
        doubtful = (Verdict.UNREADABLE, Verdict.UNDECIDED)
        return bool(self.strays or self.fault) or any(row.verdict in doubtful for row in self.rows)


def shown_score(score: Num, out_of: Num) -> Num:
    """To two places, but never rounded up to full marks."""
    rounded = score.rounded(2)
    return out_of.rounded(2) - num(1, 100) if score < out_of and rounded >= out_of.rounded(2) else rounded


def rows_of(part: SolvedPart, replay: Replay, requests: Sequence[Request] | None = None) -> list[Row]:
    """A row for each asked cell of the student's run, and for each other cell that is written.

    With `requests`, only the cells that they name and the sheet gives are asked.
    """
    trace = replay.runs[part.name].trace
    finder = _Finder(part.name, trace, replay)
    if requests is None:
        asked = (
            asked_answers(part.requests, _with_missing_rounds(part, trace, replay), part.out_of) or part.asked
        )
    else:
        given = (
            each._replace(cells=list(filter(finder.find, each.cells)))
            for each in asked_answers(requests, trace, None)
        )
        asked = [answer for answer in given if answer.cells]
        marks = part.part.marks
        asked = (
            [answer._replace(marks=marks / len(asked)) for answer in asked] if marks is not None else asked
        )
    rows = [row for answer in asked for row in _asked_rows(answer, finder)]
    counted = {row.cell for row in rows}
    for cell in replay.judged.values():
        # Read under another answer's name, it has that answer's row.
        is_borrowed = cell.written.name.path != cell.entry.path and cell.written.name.path in trace.entries
        if cell.entry.scope.part == part.name and cell not in counted and not is_borrowed:
            rows.append(Row(cell.written.name, cell))
    order = {path: index for index, path in enumerate(trace.entries)}
    places = {cell.name: order.get(cell.entry.path, len(order)) for answer in asked for cell in answer.cells}
    return sorted(
        rows,
        key=lambda row: places.get(row.name, order.get(row.cell.entry.path, len(order)) if row.cell else 0),
    )


def _asked_rows(answer: Asked, finder: _Finder) -> list[Row]:
    """Under the student's own numbering of the clusters."""
    rows = [
        Row(each.name, finder.find(each), answer.marks / len(answer.cells), answer.request)
        for each in answer.cells
    ]
    own = {
        row: row.cell.written.name.key
        for row in rows
        if row.cell and row.cell.written.name.path == row.name.path
    }
    if len(own) == len(rows) and set(own.values()) == {row.name.key for row in rows}:
        order = {row.name.key: index for index, row in enumerate(rows)}
        for row, key in own.items():
            row.name = row.name._replace(key=key)
        rows.sort(key=lambda row: order[row.name.key])
    return rows


def _with_missing_rounds(part: SolvedPart, trace: Trace, replay: Replay) -> Trace:
    """A round that is asked by number stays asked, though an error has ended the student's run sooner."""
    if not replay.misses:
        return trace
    named = {
        cell.entry.path: cell.entry
        for each in part.asked
        if "*" not in "".join(each.request.path)
        for cell in each.cells
    }
    return Trace(
        {**trace.entries, **{path: entry for path, entry in named.items() if path not in trace.entries}}
    )


class _Finder:
    """Finds the judged cell that answers an asked one, under whichever of its names it was written."""

    def __init__(self, part: str, trace: Trace, replay: Replay) -> None:
        self.part, self.trace, self.replay = part, trace, replay
        self.same: dict[str, list[str]] = {}
        for entry in trace.answers():
            if entry.also is not None and entry.also.position is None:
                group = [
                    *self.same.get(entry.also.path, [entry.also.path]),
                    *self.same.get(entry.path, [entry.path]),
                ]
                self.same.update(dict.fromkeys(group, group))

    def find(self, asked: AskedCell) -> Judged | None:
        own = asked.entry.name(asked.key)
        replay = (
            self.replay if own.path in self.trace.entries else self.replay.hypothesis.plain or self.replay
        )
        if own in replay.cells:
            return replay.cells[own]
        for path in self.same.get(own.path, ()):
            whole = replay.cells.get(Name(self.part, path))
            found = replay.cells.get(own._replace(path=path)) or (
                whole if whole and whole.verdict in ACCEPTED else None
            )
            if found is not None:
                return found
        return None


def charge_unasked_slips(reruns: Reruns, replay: Replay, rows: Sequence[Row]) -> None:
    """A slip in working that was not asked costs the first asked cell that it changes."""
    asked = {row.cell for row in rows if row.request is not None}
    followers = [row for row in rows if row.request is not None and row.verdict is Verdict.FOLLOW_THROUGH]
    departures = replay.departures if followers else []
    slips = [index for index, cell in enumerate(departures) if cell.verdict in MISSED and cell not in asked]
    for index in slips[:MOST_SLIPS_CHARGED]:
        ties = [cell for cell in departures[index:] if not cell.is_carried]
        without, including = (
            reruns.findings(Rerun(replay, departures[:end] + ties)) for end in (index, index + 1)
        )
        row = next(
            (row for row in followers if row.cell and including.of(row.cell) != without.of(row.cell)), None
        )
        if row is not None and (row.cause is None or row.cause.verdict is Verdict.IMPRECISE):
            row.cause = departures[index]
