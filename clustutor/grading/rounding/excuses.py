"""Honest rounding: a miss is excused if rounding on the way, shown or hidden, can lead to it."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from statistics import median_low

from clustutor.exact import Num, num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import USUAL_PLACES, asked_places, half_unit
from clustutor.grading.rounding.reach import Reach, belies, places_shown, suspects, typed_places
from clustutor.grading.rounding.ways import CLOSE_CALL_WAYS, Student, Way, ways
from clustutor.grading.search.assumptions import Abandon, Assumptions
from clustutor.grading.search.budget import FIRST_RERUNS, MOST_RERUNS, SEARCH_CELLS, rounding_reruns
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.rerun import Findings, Rerun
from clustutor.grading.search.ties import Search
from clustutor.grading.shares import rests_of_wholes
from clustutor.grading.sheet.written import plain_value
from clustutor.grading.values import AnyStep
from clustutor.grading.verdict import Fit
from clustutor.notation.numbers import Typed
from clustutor.steps import Choice, Entry, Form
from clustutor.steps.kinds import NUMERIC

# Three rounds of EM have more answers than this.
MOST_HIDDEN = 15
FEW_ANSWERS = 6
MOST_PLACES = 6


class RoundedRerun(Rerun):
    """Makes the base replay's decisions, with a student's arithmetic. Its effect is to tip a close call.

    It stops after the answer that holds the cell `last`.
    """

    def __init__(self, base: Replay, way: Way, last: Judged | None = None) -> None:
        super().__init__(base)
        self.student, self.last = Student(way), last and last.entry.name(())

    def signature(self) -> Hashable:
        way = self.student.way
        cells = [
            (cell.name, cell.value, cell.written.text if cell.step.form in NUMERIC else "", cell.is_carried)
            for cell in self.base.judged.values()
            if cell.departs or (way.as_written and cell.is_numeric and cell.best_fit.is_good)
        ]
        return super().signature(), way, self.last, *cells

    def settle(self, entry: Entry) -> None:
        super().settle(entry)
        if entry.name(()) == self.last:
            raise Abandon

    def valid(self, entry: Entry, step: AnyStep) -> Sequence[object]:
        values = self.student.results(entry, step, self.base.route_of(step))
        self.findings.has_met_square = self.findings.has_met_square or self.student.has_met_square
        return values

    def go_on_with(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        step, way = entry.steps[key], self.student.way
        if step.form not in NUMERIC:
            return self._decided(entry, key, valid, cell)
        if cell is not None and cell.is_carried and not cell.is_brief:
            return plain_value(cell.written) if way.as_written else _blurred(cell, way)
        if cell is not None and way.as_written and cell.best_fit.is_good:
            return _as_written(step, cell, self.student.jotted(entry, step, valid[0]))
        return self.student.jotted(entry, step, valid[0])

    def _decided(self, entry: Entry, key: Hashable, valid: Sequence[object], cell: Judged | None) -> object:
        step, before = entry.steps[key], self.base.entries.get((entry.scope.part, entry.path))
        is_worked_out = step.form in (Form.TREE, Form.COUNT) and not isinstance(step, Choice)
        if before is None or key not in before.values or is_worked_out:
            return valid[0]
        was, old_step = before.values[key], before.steps[key]
        is_new_tie = isinstance(old_step, Choice) and len(valid) > 1 and len(valid) > len(old_step.options())
        if is_new_tie or (was not in valid and not (cell and cell.is_carried)):
            self.findings.has_effect = True
        pinned = step.adopt(was)
        return valid[0] if pinned is None else pinned


def _is_worth_rounding(cell: Judged) -> bool:
    """Whether it is right, and how it was typed could matter to what follows."""
    is_whole = isinstance(cell.expected, Num) and cell.expected.is_integer and cell.best_fit is Fit.RIGHT
    return cell.is_numeric and cell.best_fit.is_good and not is_whole


def _as_written(step: AnyStep, cell: Judged, jotted: object) -> object:
    """The typed value, if the algorithm can use it: a tiny number typed as 0 is kept as it is."""
    typed = plain_value(cell.written)
    adopted = step.adopt(typed) if typed or step.form is Form.POINT else None
    return jotted if adopted is None else adopted


def _blurred(cell: Judged, way: Way) -> object:
    """A wrong value as the calculator may have held it, before it was rounded for the sheet."""
    rng = random.Random(f"{way}{cell.written.name}")

    def blur(typed: Typed) -> Num:
        is_rounded = typed.places is not None and typed.places >= asked_places(cell.entry)
        return (
            typed.value + half_unit(typed.places or 0) * num(rng.choice((-1, 1)))
            if is_rounded
            else typed.value
        )

    if cell.value != plain_value(cell.written):
        return cell.value
    return tuple(map(blur, cell.written.value)) if cell.step.form is Form.POINT else blur(cell.written.value)


def excuse_rounding(search: Search, replay: Replay) -> Replay:
    """Excuses the misses that rounding explains. Returns the replay that now explains most."""
    is_plain = not replay.assumptions.carries
    # Where the plain replay expected the same, it has looked for an excuse already.
    misses = [cell for cell in replay.misses if cell.is_changed]
    late = _after_long_silence(replay) if misses and not _is_far_off(replay) else set()
    near = [cell for cell in misses if cell.is_near or (cell.is_numeric and cell.entry in late)]
    decisions = [cell for cell in misses if not cell.is_numeric and not cell.is_near]
    _excuse(search, replay, near + decisions if decisions and _has_close_call(search, replay) else near)
    if is_plain and replay.misses and _may_follow_other_decision(replay) and _has_close_call(search, replay):
        return _other_decision(search, replay) or replay
    return replay


def _is_far_off(replay: Replay) -> bool:
    """Such a sheet gets no benefit of the doubt."""
    return sum(not cell.is_near for cell in replay.misses) > max(1, len(replay.judged) / 2)


def _after_long_silence(replay: Replay) -> set[Entry]:
    """The answers that follow many which the sheet leaves out. By then a small difference may have grown."""
    late, hidden = set(), 0
    for address, entry in replay.entries.items():
        if address not in replay.written:
            hidden += not entry.is_aside and bool(entry.steps) and entry.form in NUMERIC
        elif hidden > MOST_HIDDEN:
            late.add(entry)
    return late


def _has_close_call(search: Search, replay: Replay) -> bool:
    return any(
        search.reruns.findings(RoundedRerun(replay, way)).has_effect
        for way in _close_call_ways(replay)[: rounding_reruns(replay.effort) // 2]
    )


def _close_call_ways(replay: Replay) -> list[Way]:
    """A call that holds at two places may tip at the places that the sheet has, or that are asked."""
    numbers = [cell for cell in replay.judged.values() if cell.is_numeric and cell.fit is not Fit.UNREADABLE]
    typed = max(map(typed_places, numbers), default=0)
    asked = (asked_places(entry) for entry in replay.entries.values())
    finer = sorted(places for places in {typed, *asked} if USUAL_PLACES < places <= MOST_PLACES)
    return [*CLOSE_CALL_WAYS, *(Way(places, inside=False, digits=1) for places in finer)]


def _may_follow_other_decision(replay: Replay) -> bool:
    """Not if a number is far off, though every decision before it is written and right."""
    for entry in replay.entries.values():
        cells = [replay.cells.get(entry.name(key)) for key in entry.steps]
        if entry.form not in NUMERIC:
            if not all(cell and cell.fit is Fit.RIGHT for cell in cells):
                return True
        elif any(cell and cell.is_missed and not cell.is_near for cell in cells):
            return False
    return True


def _excuse(search: Search, replay: Replay, cells: Sequence[Judged]) -> None:
    """A student goes on from a value that is excused, and so may reach a later one."""
    for cell in rests_of_wholes(replay.judged.values()) if cells else ():
        cell.is_excused = True
    cells = [cell for cell in cells if cell.is_missed]
    if len({cell.entry for cell in cells}) > FEW_ANSWERS:
        cells = _after_steady_drift(search, replay, cells)
    while reached := _reached(search, replay, cells):
        for cell in reached:
            cell.is_excused = True
        first = min(map(cells.index, reached))
        cells = [cell for cell in cells[first:] if cell.is_missed and cell.entry is not cells[first].entry]


def _after_steady_drift(search: Search, replay: Replay, cells: Sequence[Judged]) -> list[Judged]:
    """Excuses a long chain at once, for as far as each value follows from those written. Returns the rest."""
    for cell in cells:
        cell.is_excused = cell.is_numeric
    reached, is_steady = set(_reached(search, replay, cells, FIRST_RERUNS)), True
    for cell in filter(set(cells).__contains__, replay.judged.values()):
        cell.is_excused = is_steady = is_steady and cell in reached
    return [cell for cell in cells if not cell.is_excused]


def _reached(
    search: Search, replay: Replay, cells: Sequence[Judged], most: int = MOST_RERUNS
) -> list[Judged]:
    """Those cells that some way of rounding leads to. It sets `is_in_doubt` on those that another might."""
    if not cells:
        return []
    shown = {entry: places_shown(replay.judged.values(), entry) for entry in {cell.entry for cell in cells}}
    suspect, reached = suspects(list(replay.judged.values())), []
    budget = rounding_reruns(replay.effort)
    long = () if _is_far_off(replay) else shown if budget < MOST_RERUNS / 2 else _after_long_silence(replay)
    open_ = [Reach(cell, shown[cell.entry], cell in suspect, cell.entry in long) for cell in cells]
    reruns = islice(_rounded_reruns(search, replay, cells), min(most, budget))
    for count, (way, findings) in enumerate(reruns, 1):
        still_open, is_belied = [], cache(partial(belies, replay.judged.values(), findings))
        for reach in open_:
            if values := findings.of(reach.cell):
                reach.add(values, way, is_belied)
            if reach.covers():
                reached.append(reach.cell)
            elif count < min(FIRST_RERUNS, budget / 3) or reach.may_yet_cover():
                still_open.append(reach)
        if not (open_ := still_open):
            break
    in_doubt = {reach.cell for reach in open_ if reach.is_in_doubt()}
    for cell in cells:
        cell.is_in_doubt = cell in in_doubt
    return reached


def _rounded_reruns(
    search: Search, replay: Replay, cells: Sequence[Judged]
) -> Iterator[tuple[Way, Findings]]:
    """Ways that differ only in what this problem has no room for are run once."""
    typed = min(max(USUAL_PLACES, cells[0].decimals or 0, median_low(map(typed_places, cells))), MOST_PLACES)
    has_routes, has_squares, tried = bool(replay.kinds_with_routes()), True, set()
    has_working = any(cell.is_carried or _is_worth_rounding(cell) for cell in replay.judged.values())
    last = max(cells, key={cell: at for at, cell in enumerate(replay.judged.values())}.__getitem__)
    for wanted in ways(typed, cells[0].entry.scope.decimals):
        way = wanted._replace(
            as_written=wanted.as_written and has_working,
            squares_roots=wanted.squares_roots and has_squares,
            other_route=wanted.other_route and has_routes,
        )
        if way not in tried:
            tried.add(way)
            findings = search.reruns.findings(RoundedRerun(replay, way, last))
            has_squares = findings.has_met_square if len(tried) == 1 else has_squares
            yield way, findings


def _turns_in_time(replay: Replay, exact: Replay, first_miss: Entry) -> bool:
    """Whether it decides something otherwise by the first miss. If not, it is only a rougher answer key."""
    for own, entry in zip(replay.entries.values(), exact.entries.values(), strict=False):
        if own.path != entry.path or (own.form not in (*NUMERIC, Form.TREE) and own.values != entry.values):
            return True
        if entry is first_miss:
            return False
    return True


def _other_decision(search: Search, exact: Replay) -> Replay | None:
    """A replay in which rounding tips a close call the other way, if that explains all that it changes."""
    for way in _close_call_ways(exact):
        replay = search.best(Assumptions(jot=Student(way).jotted_results), SEARCH_CELLS // 8)
        if replay is None:
            continue
        alike = {cell.written.name for cell in replay.misses if _is_missed_alike(cell, exact)}
        changed = [cell for cell in replay.misses if cell.written.name not in alike]
        first = next((cell.entry for cell in exact.misses if cell.written.name not in alike), None)
        if first and all(cell.is_near for cell in changed) and _turns_in_time(replay, exact, first):
            _excuse(search, replay, changed)
            if not any(cell.is_missed for cell in changed):
                for name, cell in replay.judged.items():
                    cell.twin = exact.judged.get(name)
                return replay
    return None


def _is_missed_alike(cell: Judged, exact: Replay) -> bool:
    """Whether it is a wrong number that the close call has nothing to do with."""
    twin = exact.judged.get(cell.written.name)
    if twin is None or not twin.is_missed or not cell.is_numeric:
        return False
    return abs(cell.error - twin.error) < 0.01
