"""Honest rounding: a miss is excused if rounding on the way, shown or hidden, can lead to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from statistics import median_low

from clustutor.grading.judged import Judged
from clustutor.grading.matching import PLAIN_GAP, USUAL_PLACES, asked_places
from clustutor.grading.rounding.reach import Reach, belies, places_shown, suspects, typed_places
from clustutor.grading.rounding.rerun import RoundedRerun, is_worth_rounding
from clustutor.grading.rounding.ways import CLOSE_CALL_WAYS, Student, Way, ways
from clustutor.grading.search.assumptions import Assumptions
from clustutor.grading.search.budget import FIRST_RERUNS, MOST_RERUNS, SEARCH_CELLS, rounding_reruns
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.ties import Search
from clustutor.grading.shares import rests_of_wholes
from clustutor.grading.verdict import Fit
from clustutor.steps import Entry, Form
from clustutor.steps.kinds import NUMERIC

# Three rounds of EM have more answers than this.
MOST_HIDDEN = 15
FEW_ANSWERS = 6
MOST_PLACES = 6


def excuse_rounding(search: Search, replay: Replay) -> Replay:
    """Excuses the misses that rounding explains. Returns the replay that now explains most."""
    is_plain = not replay.assumptions.carries
    # Where the plain replay expected the same, it has looked for an excuse already.
    misses = [cell for cell in replay.misses if cell.is_changed]
    late = _after_long_silence(replay) if misses and not _is_far_off(replay) else set()
    near = [cell for cell in misses if cell.is_near or (cell.is_numeric and cell.entry in late)]
    decisions = [cell for cell in misses if not cell.is_numeric and not cell.is_near]
    _excuse(search, replay, near + decisions if decisions and _has_close_call(search, replay) else near)
    if any(not cell.is_in_doubt for cell in replay.misses):
        # A touchy run can drift anywhere. Beside a plain error, such a drift may as well be a lucky guess.
        for cell in near:
            if cell.entry in late and cell.is_excused and cell.error > PLAIN_GAP:
                cell.is_excused, cell.is_in_doubt = False, True
    if is_plain and replay.misses and _may_follow_other_decision(replay) and _has_close_call(search, replay):
        replay = _other_decision(search, replay) or replay
    return _by_best_convention(search, replay) if is_plain else replay


def _by_best_convention(search: Search, replay: Replay) -> Replay:
    """The search takes the convention that comes nearest, but rounding may have led there from another."""
    forks = (fork for fork in replay.forks if fork.name.path.startswith("convention."))
    for picks in ({**replay.taken, fork.name: option} for fork in forks for option, _ in fork.others):
        if not replay.misses or not all(cell.is_near for cell in replay.misses):
            break
        other = search.best(Assumptions(picks), SEARCH_CELLS // 8)
        if other and all(cell.is_near and not _expects_the_same(cell, replay) for cell in other.misses):
            _excuse(search, other, other.misses)
            replay = replay if other.misses else other
    return replay


def _expects_the_same(cell: Judged, replay: Replay) -> bool:
    """Then an excuse has been looked for already."""
    twin = replay.judged.get(cell.written.name)
    return twin is not None and twin.is_missed and twin.expected == cell.expected


def _is_far_off(replay: Replay) -> bool:
    """Such a sheet gets no benefit of the doubt."""
    return sum(not cell.is_near for cell in replay.misses) > max(1, len(replay.judged) / 2)


def _after_long_silence(replay: Replay) -> set[Entry]:
    """The answers that follow many which the sheet leaves out. By then a small difference may have grown."""
    late, hidden = set(), 0
    for address, entry in replay.entries.items():
        if address not in replay.written:
            hidden += not (entry.is_aside or entry.unseen) and bool(entry.steps) and entry.form in NUMERIC
        elif hidden > MOST_HIDDEN:
            late.add(entry)
    return late


def _has_close_call(search: Search, replay: Replay) -> bool:
    return any(
        search.reruns.findings(RoundedRerun(replay, way)).has_effect
        for way in _close_call_ways(replay)[: rounding_reruns(replay.effort, replay.points) // 2]
    )


def _close_call_ways(replay: Replay) -> list[Way]:
    """A call that holds at two places may tip at the places that the sheet has, or that are asked."""
    numbers = [cell for cell in replay.judged.values() if cell.is_numeric and cell.fit is not Fit.UNREADABLE]
    typed = max(map(typed_places, numbers), default=0)
    asked = (asked_places(entry) for entry in replay.entries.values())
    finer = sorted(places for places in {typed, *asked} if USUAL_PLACES < places <= MOST_PLACES)
    rerouted = (Way(inside=False, squares_roots=roots, other_route=True) for roots in (False, True))
    usual = [*CLOSE_CALL_WAYS, *(Way(places, inside=False, digits=1) for places in finer)]
    return [*usual, *rerouted] if replay.kinds_with_routes() else usual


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
    sheet, budget = list(replay.judged.values()), rounding_reruns(replay.effort, replay.points)
    shown = {entry: places_shown(sheet, entry) for entry in {cell.entry for cell in cells}}
    long = () if _is_far_off(replay) else shown if budget < MOST_RERUNS / 2 else _after_long_silence(replay)
    suspect, reached, tried = suspects(sheet), [], 0
    open_ = [Reach(cell, shown[cell.entry], cell in suspect, cell.entry in long) for cell in cells]
    for tried, rerun in enumerate(islice(_rounded_reruns(search, replay, cells), min(most, budget)), 1):
        if heeding := [reach for reach in open_ if reach.heeds(rerun.student.way)]:
            findings = search.reruns.findings(rerun)
            is_belied = cache(partial(belies, sheet, findings))
            for reach in heeding:
                reach.add(findings.of(reach.cell), rerun.student.way, is_belied)
        reached += [reach.cell for reach in heeding if reach.covers()]
        is_early, done = tried < min(FIRST_RERUNS * (2 if long else 1), budget / 3), set(reached)
        open_ = [each for each in open_ if each.cell not in done and (is_early or each.may_yet_cover())]
        if not open_:
            break
    in_doubt = {reach.cell for reach in open_ if reach.is_in_doubt(tried)}
    for cell in cells:
        cell.is_in_doubt = cell in in_doubt
    return reached


def _rounded_reruns(search: Search, replay: Replay, cells: Sequence[Judged]) -> Iterator[RoundedRerun]:
    """Ways that differ only in what this problem has no room for come once."""
    typed = min(max(USUAL_PLACES, cells[0].decimals or 0, median_low(map(typed_places, cells))), MOST_PLACES)
    digits = (number.significant for cell in cells for number, _ in cell.numbers_beside(cell.expected))
    has_routes, has_squares, tried = bool(replay.kinds_with_routes()), True, set()
    has_working = any(cell.is_carried or is_worth_rounding(cell) for cell in replay.judged.values())
    last = max(cells, key={cell: at for at, cell in enumerate(replay.judged.values())}.__getitem__)
    for wanted in ways(typed, max(digits, default=0), cells[0].entry.scope.decimals):
        way = wanted._replace(
            as_written=wanted.as_written and has_working,
            squares_roots=wanted.squares_roots and has_squares,
            other_route=wanted.other_route and has_routes,
        )
        if way not in tried:
            tried.add(way)
            yield (rerun := RoundedRerun(replay, way, last))
            has_squares = search.reruns.findings(rerun).has_met_square if len(tried) == 1 else has_squares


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
