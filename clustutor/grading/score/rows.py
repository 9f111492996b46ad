"""Which judged cell answers each asked one, and under what name it is reported."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from clustutor.grading.judged import Judged
from clustutor.grading.score.marks import Row
from clustutor.grading.search.replay import Replay
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import ACCEPTED
from clustutor.notation.cutting import Key
from clustutor.problem.asking import Asked, Request, asked_answers, unnumbered
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Cell, Entry, Name, Trace
from clustutor.steps.entry import key_pieces


def rows_of(
    part: SolvedPart, replay: Replay, plain: Replay, requests: Sequence[Request] | None = None
) -> list[Row]:
    """A row for each asked cell of the student's run, and for each other cell that is written.

    With `requests`, only the cells that they name and the sheet gives are asked.
    """
    trace = replay.runs[part.name].trace
    finder = _Finder(part.name, trace, replay, plain)
    if requests is None:
        whole = _with_missing_rounds(part, trace, replay)
        asked = asked_answers(part.requests, whole, part.out_of) or part.asked
    else:
        asked = _given_answers(part, requests, finder)
    rows = [row for answer in asked for row in _asked_rows(answer, finder)]
    rows += _unasked_rows(part.name, replay, rows)
    order = {path: index for index, path in enumerate(trace.entries)}
    steps = {cell.name: cell.entry.path for answer in asked for cell in answer.cells}

    def place(row: Row) -> int:
        path = steps.get(row.name, row.name.path)
        return order.get(path, order.get(row.cell.entry.path if row.cell else "", len(order)))

    rows.sort(key=place)
    _mark_echoes(rows, replay)
    _mark_surplus(rows, replay.sheet, trace)
    return rows


def _given_answers(part: SolvedPart, requests: Sequence[Request], finder: _Finder) -> list[Asked]:
    given = (
        each._replace(cells=list(filter(finder.find, each.cells)))
        for each in asked_answers(requests, finder.trace, None)
    )
    asked, marks = [answer for answer in given if answer.cells], part.part.marks
    return asked if marks is None else [answer._replace(marks=marks / len(asked)) for answer in asked]


def _unasked_rows(part: str, replay: Replay, rows: Sequence[Row]) -> list[Row]:
    """A row for each name written, unless it is a second name for a step that has one."""
    entries = replay.runs[part].trace.entries
    named: dict[Judged | None, set[str]] = {}
    for row in rows:
        named.setdefault(row.cell, set()).add(row.name.path)
    unasked, taken = [], {row.name for row in rows if row.cell}
    for name, cell in (*replay.judged.items(), *replay.repeated.items()):
        if name.part != part or name in taken:
            continue
        owner = entries.get(name.path, cell.entry)
        # A partition that stands for a round's assignment was judged point by point there, and whole here.
        if owner.layout is not cell.entry.layout:
            continue
        if not any(_are_one_answer(name.path, path, entries) for path in named.setdefault(cell, set())):
            named[cell].add(name.path)
            unasked.append(Row(name, cell))
    return unasked


def _are_one_answer(first: str, second: str, entries: Mapping[str, Entry]) -> bool:
    if unnumbered(first) == unnumbered(second):
        return first == second
    pairs = ((entries.get(first), second), (entries.get(second), first))
    return any(entry and entry.also and entry.also.path == other for entry, other in pairs)


def _mark_echoes(rows: Sequence[Row], replay: Replay) -> None:
    """A wrong value that stays the same in the next round is charged once."""
    first: dict[Judged, Row] = {}
    for row in rows:
        if row.cell is None or not row.cell.is_missed:
            continue
        if (earlier := first.get(row.cell)) and (earlier.request or not row.request):
            row.is_echo = row.cell.is_carried or replay.sheet.has(*row.name.address)
        elif replay.sheet.has(*row.name.address):
            first[row.cell] = row


def _mark_surplus(rows: Sequence[Row], sheet: Sheet, trace: Trace) -> None:
    """A list with an item too many loses its last cell, unless it has lost one already."""
    lists: dict[tuple[str, Key], list[tuple[Row, Judged]]] = {}
    for row in rows:
        if row.cell and (name := row.cell.written.name).key and isinstance(name.key[-1], int):
            lists.setdefault((name.path, name.key[:-1]), []).append((row, row.cell))
    for (path, start), items in lists.items():
        last, cell = items[-1]
        entry, count = cell.entry, len(cell.entry.scope.data.labels)
        if start and count > 1:
            continue  # a table may have a further column, for a total or a choice
        is_of_steps = path not in trace.entries
        # A student may go on merging or splitting past the end of the run, up to the last point.
        size = count - 1 if is_of_steps else 1 + key_pieces(next(reversed(entry.steps)))[-1]
        extra = sheet.all_cells(entry, path, is_of_steps).get((*start, size))
        if extra and all(row.verdict in ACCEPTED for row, _ in items):
            last.surplus = extra[0]


def _asked_rows(answer: Asked, finder: _Finder) -> list[Row]:
    """Under the student's own numbering of the clusters."""
    rows = [
        Row(each.name, finder.find(each), answer.marks / len(answer.cells), answer.request)
        for each in answer.cells
    ]
    written = {row: row.cell.written.name for row in rows if row.cell}
    own = {row: name.key for row, name in written.items() if name.path == row.name.path}
    if len(own) == len(rows) and set(own.values()) == {row.name.key for row in rows}:
        order = {row.name.key: index for index, row in enumerate(rows)}
        for row, key in own.items():
            row.name = row.name._replace(key=key)
        rows.sort(key=lambda row: order[row.name.key])
    return rows


def _with_missing_rounds(part: SolvedPart, trace: Trace, replay: Replay) -> Trace:
    """An answer stays asked, though an error has ended the student's run sooner or left it undefined."""
    if not replay.misses:
        return trace
    named = (cell.entry for each in part.asked if not each.request.is_for_each_step for cell in each.cells)
    lost = {entry.path: entry for entry in named if not _has_cells(trace, entry.path)}
    return Trace({**trace.entries, **lost})


def _has_cells(trace: Trace, path: str) -> bool:
    return path in trace.entries and bool(trace.entries[path].steps)


class _Finder:
    """Finds the judged cell that answers an asked one, under whichever of its names it was written."""

    def __init__(self, part: str, trace: Trace, replay: Replay, plain: Replay) -> None:
        self.part, self.trace, self.replay, self.plain = part, trace, replay, plain
        self.same: dict[str, list[str]] = {}
        for entry in trace.answers():
            if entry.also is not None and entry.also.position is None:
                group = [
                    *self.same.get(entry.also.path, [entry.also.path]),
                    *self.same.get(entry.path, [entry.path]),
                ]
                self.same.update(dict.fromkeys(group, group))

    def find(self, asked: Cell) -> Judged | None:
        own = asked.entry.name(asked.key)
        replay = self.replay if _has_cells(self.trace, own.path) else self.plain
        if own in replay.cells:
            # If two names for one step disagree, the worse stands. Another round is not such a name.
            finals = [path for path in self.same.get(own.path, ()) if unnumbered(path) == path]
            cells = (replay.cells.get(own._replace(path=path)) for path in finals)
            others = [cell for cell in cells if cell and cell.written.name.path in finals]
            return max([replay.cells[own], *others], key=lambda cell: cell.is_missed)
        for path in self.same.get(own.path, ()):
            whole = replay.cells.get(Name(self.part, path))
            found = replay.cells.get(own._replace(path=path)) or (
                whole if whole and whole.verdict in ACCEPTED else None
            )
            if found is not None:
                return found
        return None
