"""The account of a sheet that goes on from the student's wrong values."""

from __future__ import annotations

from collections.abc import Iterator
from typing import cast

from clustutor.data import Label
from clustutor.grading.judged import Judged
from clustutor.grading.rounding.excuses import excuse_rounding
from clustutor.grading.search.assumptions import Assumptions
from clustutor.grading.search.replay import Replay
from clustutor.grading.search.ties import Search
from clustutor.grading.shares import shares_of_wholes, typed_total
from clustutor.grading.verdict import Fit
from clustutor.steps import Form, Name


def carrying_replay(search: Search, plain: Replay) -> Replay | None:
    """The one with the fewest misses. Another is tried only while more than one is left."""

    def misses(replay: Replay) -> int:
        """A written cell that the replay finds no place for is as unexplained as a wrong one."""
        return len(replay.misses) + len(plain.judged.keys() - replay.judged.keys())

    best = None
    for assumptions, listing in _accounts(plain):
        replay = search.best(assumptions)
        if replay is None:
            continue
        excuse_rounding(search, replay)
        _excuse_the_rest(replay)
        if listing is not None and (cell := replay.judged.get(listing.written.name)):
            # The list agrees with this run only because the run was made to agree with the list.
            cell.fit, cell.expected = Fit.OFF, listing.expected
        if best is None or misses(replay) < misses(best):
            best = replay
        if misses(best) < 2:
            break
    return best


def _accounts(plain: Replay) -> Iterator[tuple[Assumptions, Judged | None]]:
    """By the usual route, by each other route, and from a wrong pick that shows only in a list of picks."""
    usual = Assumptions(plain=plain.texts, carries=True)
    yield usual, None
    for kind in plain.kinds_with_routes():
        yield usual._replace(rerouted=kind), None
    for cell in plain.misses:
        if cell.step.form is Form.SEQUENCE and (implied := _wrong_pick(plain, cell)):
            yield usual._replace(implied=implied), cell


def _wrong_pick(plain: Replay, listing: Judged) -> dict[Name, object]:
    """The blank cell at which the list first goes wrong, with the point that the list has there."""
    lists = cast(tuple[list[Label], list[Label]], (listing.expected, listing.written.value))
    for right, written in zip(*lists, strict=False):
        if right != written:
            picks = (entry for entry in plain.entries.values() if entry.form is Form.LABEL)
            names = [entry.name(()) for entry in picks if entry.values.get(()) == right]
            return {name: written for name in names[:1] if name not in plain.cells}
    return {}


def _excuse_the_rest(replay: Replay) -> None:
    """r₂ = 1 − r₁. A guess of 0.5 and 0.5 adds up too, so this is only for a sheet that is mostly right."""
    if 2 * len(replay.misses) > len(replay.judged):
        return
    for row in shares_of_wholes(replay.judged.values()):
        missed = [cell for cell in row if cell.is_missed]
        if len(missed) in (1, 2) and typed_total(row) == 1:
            missed[-1].is_the_rest = True
