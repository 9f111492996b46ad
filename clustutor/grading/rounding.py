"""Honest rounding: a miss is excused if rounding on the way, shown or hidden, can lead to it."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from clustutor.exact import Num, num
from clustutor.exact.show import ending_places
from clustutor.grading.matching import ACCEPTED, Verdict, asked_places, half_unit, number_pairs
from clustutor.grading.replay import Hypothesis, Judged, Replay
from clustutor.grading.rerun import Rerun
from clustutor.grading.search import MOST_EFFORT, Search
from clustutor.grading.sheet import plain_value
from clustutor.reading.numbers import Typed
from clustutor.steps import Choice, Entry, Form, Rounding, Step
from clustutor.steps.step import NUMERIC

FIRST_REPLAYS, MOST_REPLAYS = 8, 128
MOST_CELLS = 150_000
# The replays sample the ways of rounding, so their range is widened by this share of itself.
MARGIN = 0.15
# A miss farther off than this many ranges is not worth more replays.
REACH = 3
# Squares of rounded distances scatter widely. Farther off than this, one such replay must give the very value.
ERRATIC_RANGE = 0.03


class Manner(NamedTuple):
    """How one imagined student rounds. With a `seed`, each value is treated in a way of its own."""

    places: int = 2
    inside: bool = True  # within formulas too, and not only their results
    as_written: bool = True  # goes on with what the sheet shows, not the calculator
    root_places: int | None = None  # squares distances that were rounded to these
    rounds_squares: bool = False
    truncates: bool = False
    seed: int | None = None


CALCULATOR = 30  # places
UNROUNDED = Manner(CALCULATOR, inside=False, as_written=False)
# Those that ignore the sheet come first, since a whole class shares their reruns.
USUAL_MANNERS = (
    Manner(as_written=False),
    Manner(inside=False, as_written=False),
    Manner(inside=False, as_written=False, root_places=2),
    Manner(3, as_written=False),
    UNROUNDED._replace(root_places=2),
    UNROUNDED,
    Manner(inside=False),
    Manner(root_places=2),
)
CLOSE_CALL_MANNERS = USUAL_MANNERS[:3]


def manners() -> Iterator[Manner]:
    yield from USUAL_MANNERS
    for as_written, places in product((False, True), (2, 3, CALCULATOR)):
        yield Manner(places, places < CALCULATOR, as_written)
        yield Manner(places, False, as_written)
        yield Manner(places, False, as_written, root_places=2, rounds_squares=True)
        yield Manner(places, places < CALCULATOR, as_written, root_places=min(places, 3))
    yield Manner(truncates=True, inside=False)
    for seed in range(MOST_REPLAYS):
        yield Manner(as_written=seed % 2 == 0, root_places=2 if seed % 4 == 3 else None, seed=seed)


class Jotting(Rounding):
    """Keeps two places or more, and the significant digits that the method asks for."""

    def __init__(self, manner: Manner, digits: int) -> None:
        self.manner, self.digits = manner, digits
        self._random = random.Random(manner.seed)
        # The same value is rounded the same way, or a run would never be seen to converge.
        self._jotted: dict[float, Num] = {}

    def keep(self, value: Num) -> Num:
        if value.is_integer:
            return value
        if (known := self._jotted.get(value.approx)) is not None:
            return known
        extra = 0 if self.manner.seed is None else self._random.choice((0, 0, 0, 0, 1, 20))
        places = self._places(value, self.manner.places) + extra
        if places > 25:
            return value
        kept = self._jotted[value.approx] = (
            value.truncated(places) if self.manner.truncates else value.rounded(places)
        )
        return kept

    def __call__(self, value: Num) -> Num:
        return self.keep(value) if self.manner.inside else value

    def square(self, squared_distance: Num) -> Num:
        places = self.manner.root_places
        if places is None or not squared_distance:
            return squared_distance
        root = squared_distance.sqrt()
        square = root.rounded(self._places(root, places)) ** 2
        return square.rounded(self._places(square, places)) if self.manner.rounds_squares else square

    def _places(self, value: Num, least: int) -> int:
        return max(least, self.digits - 1 - value.digits.adjusted())


class Student:
    """Works each step with one manner of rounding."""

    def __init__(self, manner: Manner) -> None:
        self.manner = manner
        self._jottings: dict[int, Jotting] = {}

    def _jotting(self, entry: Entry) -> Jotting:
        digits = entry.scope.least_digits
        return self._jottings.get(digits) or self._jottings.setdefault(digits, Jotting(self.manner, digits))

    def results(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        values = step.options() if isinstance(step, Choice) else [step.compute(self._jotting(entry))]
        return values if self.manner is UNROUNDED else [entry.settled(step, value) for value in values]

    def jotted(self, entry: Entry, step: Step[Any], value: Any) -> Any:
        if step.form not in NUMERIC:
            return value
        keep = self._jotting(entry).keep
        numbers = value if step.form is Form.POINT else (value,)
        kept = tuple(x if step.is_given and ending_places(x) is not None else keep(x) for x in numbers)
        return kept if step.form is Form.POINT else kept[0]

    def jotted_results(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        return [self.jotted(entry, step, value) for value in self.results(entry, step)]


class RoundedRerun(Rerun):
    """Makes the base replay's decisions, with a student's arithmetic. Its effect is to tip a close call."""

    def __init__(self, base: Replay, manner: Manner) -> None:
        super().__init__(base)
        self.student = Student(manner)

    def signature(self) -> Hashable:
        manner = self.student.manner
        cells = [
            (cell.name, cell.value, cell.written.text if cell.step.form in NUMERIC else "", cell.is_carried)
            for cell in self.base.judged.values()
            if cell.departs or (manner.as_written and _is_worth_rounding(cell))
        ]
        return super().signature(), manner, *cells

    def valid(self, entry: Entry, step: Step[Any]) -> Sequence[Any]:
        return self.student.results(entry, step)

    def go_on_with(self, entry: Entry, key: Any, valid: Sequence[Any], cell: Judged | None) -> Any:
        step, manner = entry.steps[key], self.student.manner
        if step.form not in NUMERIC:
            return self._decided(entry, key, valid, cell)
        if cell is not None and cell.is_carried:
            return plain_value(cell.written) if manner.as_written else _blurred(cell, manner)
        if cell is not None and manner.as_written and _is_worth_rounding(cell):
            return _as_written(step, cell, self.student.jotted(entry, step, valid[0]))
        return self.student.jotted(entry, step, valid[0])

    def _decided(self, entry: Entry, key: Any, valid: Sequence[Any], cell: Judged | None) -> Any:
        step, before = entry.steps[key], self.base.entries.get((entry.scope.part, entry.path))
        if before is None or key not in before.values or step.form in (Form.TREE, Form.COUNT):
            return valid[0]
        was, old_step = before.values[key], before.steps[key]
        is_new_tie = isinstance(old_step, Choice) and len(valid) > 1 and len(valid) > len(old_step.options())
        if is_new_tie or (was not in valid and not (cell and cell.is_carried)):
            self.findings.has_effect = True
        pinned = step.adopt(was)
        return valid[0] if pinned is None else pinned


def _is_worth_rounding(cell: Judged) -> bool:
    """Whether it is right, and how it was typed could matter to what follows."""
    is_whole = cell.step.form is Form.NUMBER and cell.expected.is_integer and cell.verdict is Verdict.CORRECT
    return cell.step.form in NUMERIC and cell.verdict in ACCEPTED and not is_whole


def _as_written(step: Step[Any], cell: Judged, jotted: Any) -> Any:
    """The typed value, if the algorithm can use it: a tiny number typed as 0 is kept as it is."""
    typed = plain_value(cell.written)
    adopted = step.adopt(typed) if typed or step.form is Form.POINT else None
    return jotted if adopted is None else adopted


def _blurred(cell: Judged, manner: Manner) -> Any:
    """A wrong value as the calculator may have held it, before it was rounded for the sheet."""
    rng = random.Random(f"{manner}{cell.written.name}")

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


class Spread:
    """The values that one missed cell has had so far."""

    def __init__(self, cell: Judged) -> None:
        self.cell, self.is_hit = cell, False
        pairs = number_pairs(cell.step.form, cell.written.value, cell.expected) or []
        self.typed = [typed for typed, _ in pairs]
        self.exact = [number.approx for _, number in pairs]
        self.ranges = [(exact, exact) for exact in self.exact]
        self.reach = 0.0

    def add(self, values: Sequence[Any], manner: Manner) -> None:
        is_erratic = manner.root_places is not None
        if not is_erratic or manner.seed is None:
            self.is_hit |= any(self.cell.matches(value) in ACCEPTED for value in values)
        pairs = number_pairs(self.cell.step.form, self.cell.written.value, values[0]) or []
        for index, (_, number) in enumerate(pairs):
            (low, high), exact, seen = self.ranges[index], self.exact[index], number.approx
            self.reach = max(self.reach, abs(seen - exact))
            if is_erratic:
                seen = min(max(seen, exact - ERRATIC_RANGE), exact + ERRATIC_RANGE)
            self.ranges[index] = min(low, seen), max(high, seen)

    def is_within_reach(self) -> bool:
        """Whether more replays might yet come to the typed value."""
        misses = [
            (abs(typed.value.approx - exact), exact)
            for typed, exact in zip(self.typed, self.exact, strict=True)
        ]
        return bool(misses) and all(
            miss <= REACH * self.reach + 0.02 + 0.002 * abs(exact) for miss, exact in misses
        )

    def covers(self) -> bool:
        asked = asked_places(self.cell.entry)

        def holds(typed: Typed, low: float, high: float) -> bool:
            is_tiny = max(abs(low), abs(high)) < 0.5 * 10.0**-asked
            places = max(typed.places or 0, asked) if is_tiny or (typed.places or 0) <= asked else asked
            # A value that rounding leaves unchanged is never widened, and nor is an exact expression.
            is_decimal = typed.places is not None or typed.has_decimals
            slack = (high - low) * MARGIN + 0.5 * 10.0**-places * is_decimal + 1e-12 * abs(high)
            return low - slack <= typed.value.approx <= high + slack

        return self.is_hit or (
            bool(self.typed) and all(holds(t, *r) for t, r in zip(self.typed, self.ranges, strict=True))
        )


def excuse_rounding(search: Search, replay: Replay) -> Replay:
    """Turns the misses that rounding explains into `rounded`. Returns the replay that now explains most."""
    misses, is_plain = replay.misses, replay.hypothesis.plain is None
    open_ = [Spread(cell) for cell in misses if cell.is_near]
    decisions = [Spread(cell) for cell in misses if cell.step.form not in NUMERIC and not cell.is_near]
    has_close_call = bool(decisions or (misses and is_plain)) and any(
        search.reruns.findings(RoundedRerun(replay, manner)).has_effect for manner in CLOSE_CALL_MANNERS
    )
    excused: list[Spread] = []
    open_ += decisions if has_close_call else []
    most = max(FIRST_REPLAYS, min(MOST_REPLAYS, MOST_CELLS // (replay.effort + 1)))
    for count, manner in enumerate(islice(manners(), most), 1):
        if not open_:
            break
        findings = search.reruns.findings(RoundedRerun(replay, manner))
        for spread in open_:
            if values := findings.of(spread.cell):
                spread.add(values, manner)
        covered = [spread for spread in open_ if spread.covers()]
        open_ = [
            each
            for each in open_
            if each not in covered and (count < FIRST_REPLAYS or each.is_within_reach())
        ]
        excused += covered
    for spread in excused:
        spread.cell.verdict = Verdict.ROUNDED
    if replay.misses and has_close_call and is_plain:
        return _other_decision(search, replay) or replay
    return replay


def _other_decision(search: Search, exact: Replay) -> Replay | None:
    """A replay in which rounding tips a close call the other way, if that explains the whole sheet."""
    for manner in CLOSE_CALL_MANNERS:
        replay = search.best(Hypothesis(jot=Student(manner).jotted_results), MOST_EFFORT // 8)
        if replay is not None and not replay.misses:
            for name, cell in replay.judged.items():
                if cell.verdict in ACCEPTED:
                    was = exact.judged.get(name)
                    cell.verdict = was.verdict if was and was.verdict in ACCEPTED else Verdict.ROUNDED
            return replay
    return None
