"""The values that honest rounding can give one cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, groupby
from math import copysign

from clustutor.exact import Num, num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import LEAST_DIGITS, PLAIN_GAP, USUAL_PLACES, asked_places, places_that_matter
from clustutor.grading.rounding.ways import FINE_DIGITS, Way
from clustutor.grading.search.budget import FIRST_RERUNS
from clustutor.grading.search.rerun import Findings
from clustutor.grading.shares import shares_of_wholes, typed_total
from clustutor.grading.values import slips_of
from clustutor.grading.verdict import Fit
from clustutor.notation.numbers import Typed
from clustutor.steps import Entry, Form

# The reruns sample the ways of rounding, so each sample is widened by this share of their range.
MARGIN = 0.15
# A miss farther off than this many ranges is not worth more reruns.
MOST_RANGES = 3
# On a long run, a miss within this many is left to a person.
DOUBTFUL_RANGES = 2
# What `PLAIN_GAP` is to a value with three places or more.
FINE_GAP = 0.002
MOST_LEFT_OVER = num(4, 100)


def typed_places(cell: Judged) -> int:
    return max((typed.places or 0 for typed, _ in cell.numbers_beside(cell.expected)), default=0)


def places_shown(sheet: Iterable[Judged], entry: Entry) -> int | None:
    """The places kept by the working before an answer; failing that, by right values beside or after it."""
    rounded = {
        each: list(filter(_is_rounded, cells)) for each, cells in groupby(sheet, lambda cell: cell.entry)
    }
    answers, place = list(rounded.values()), list(rounded).index(entry)
    before, after = list(filter(None, answers[:place])), list(filter(None, answers[place + 1 :]))
    # One value can be right by luck, but several show how finely the student works.
    beside = [cell for cell in answers[place] if cell.fit is Fit.RIGHT]
    if not before and len(beside) >= max(3, len(answers[place]) - 1):
        return _places_kept([beside])
    fits = [cell.fit for cell in chain(*after)]
    return _places_kept(before or (after if len(fits) > 1 and max(fits) is Fit.RIGHT else []))


def _is_rounded(cell: Judged) -> bool:
    pairs = cell.numbers_beside(cell.expected) if cell.fit is not Fit.UNREADABLE else []
    return any(typed.places is not None and typed.value != exact for typed, exact in pairs)


def _places_kept(answers: Sequence[Sequence[Judged]]) -> int | None:
    """The fewest in any of these answers. Beside 12.435, 8.46 may be 8.460."""
    most = max((_places_chosen(cell) for answer in answers for cell in answer), default=0)
    kept = (
        max(most if _is_right_to(cell, most) else _places_chosen(cell) for cell in answer)
        for answer in answers
    )
    return min(kept, default=None)


def _places_chosen(cell: Judged) -> int:
    """Whoever keeps two places still writes 0.011, to have two digits."""
    places = (
        min(typed.places or 0, USUAL_PLACES) if typed.significant == LEAST_DIGITS else typed.places or 0
        for typed, _ in cell.numbers_beside(cell.expected)
    )
    return max(places, default=0)


def _is_right_to(cell: Judged, places: int) -> bool:
    pairs = cell.numbers_beside(cell.expected)
    return all(abs(typed.value.approx - exact.approx) <= 0.5 * 10.0**-places for typed, exact in pairs)


def suspects(sheet: Sequence[Judged]) -> set[Judged]:
    """The cells that the sheet itself speaks against."""
    # Rounding on the way moves all the shares of a whole, so that they still add up.
    rows = (row for row in shares_of_wholes(sheet) if abs(typed_total(row) - 1) > MOST_LEFT_OVER)
    # A tree repeats the very heights of its merges. Whoever has one closer there did not round it so far.
    trees = (cell for cell in sheet if cell.step.form is Form.TREE and cell.fit is not Fit.UNREADABLE)
    drawn = {id(x): abs(typed.value - x) for tree in trees for typed, x in tree.numbers_beside(tree.expected)}
    heights = (cell for cell in sheet if id(cell.expected) in drawn and cell.fit is Fit.OFF)
    return {
        *(max(row, key=lambda cell: cell.error) for row in rows),
        *(cell for cell in heights if cell.error > drawn[id(cell.expected)].approx + PLAIN_GAP),
    }


def belies(sheet: Iterable[Judged], findings: Findings) -> bool:
    """Whether the sheet has several values right that this way of rounding would have spoilt."""
    right = (cell for cell in sheet if cell.fit is Fit.RIGHT and cell.step.form is Form.NUMBER)
    pairs = (pair for cell in right for value in findings.of(cell) for pair in cell.numbers_beside(value))
    gaps = ((abs(typed.value.approx - x.approx), (typed.places or 0) > USUAL_PLACES) for typed, x in pairs)
    return sum(gap > (FINE_GAP if is_fine else PLAIN_GAP) for gap, is_fine in gaps) > 1


class Reach:
    """Ways that round as this sheet does give samples of the value. A rougher way must give it exactly.

    `shown` are the places of the working that the sheet shows, if any. A suspect cell needs an exact hit.
    With `is_long`, there are far more ways to round than can be tried.
    """

    def __init__(self, cell: Judged, shown: int | None, is_suspect: bool, is_long: bool) -> None:
        self.cell, self.shown, self.is_suspect, self.is_long = cell, shown, is_suspect, is_long
        self.places = max(typed_places(cell), USUAL_PLACES)
        self.least_places = USUAL_PLACES if shown is None else max(min(shown, self.places), USUAL_PLACES)
        self.numbers = cell.numbers_beside(cell.expected)
        # For each number, how far from the exact value each way has put it.
        self.samples = [{0.0} for _ in self.numbers]
        self.is_hit, self.farthest, self.farthest_credible = False, 0.0, 0.0
        # What a known mistake gives to three digits is put down to rounding only if a way gives it too.
        self.fits_a_mistake = any(typed.significant > 2 for typed, _ in self.numbers) and any(
            cell.matches(slip.value) is Fit.RIGHT for slip in slips_of(cell.step)
        )

    def heeds(self, way: Way) -> bool:
        """Working shown to six places was not taken at two. Nor does keeping too few excuse too few."""
        is_too_rough = self.shown is not None and way.places < self.shown and not way.as_written
        return not is_too_rough and (
            self.cell.fit is not Fit.SHORT or way.places >= (self.cell.decimals or 0)
        )

    def add(self, values: Sequence[object], way: Way, is_belied: Callable[[], bool]) -> None:
        pairs = self.cell.numbers_beside(values[0]) if values else []
        if not pairs:
            self.is_hit |= any(self.cell.matches(value).is_good for value in values)
            return
        offs = [x.approx - exact.approx for (_, x), (_, exact) in zip(pairs, self.numbers, strict=False)]
        if way.seed is None:
            # A sum of squared roots moves by a unit with the parts of it that were jotted down.
            is_loose = way.squares_roots and abs(sum(offs[:1])) > PLAIN_GAP and not is_belied()
            self.is_hit |= self._is_given_by(values[0], 10.0**-self.places * is_loose)
        self._note_spread(max(map(abs, offs), default=0), way, is_belied)
        for samples, off in zip(self.samples, offs, strict=False):
            if self._is_like_the_sheet(way):
                # Far off, such a way must give the very value.
                is_erratic = abs(off) > PLAIN_GAP and (way.squares_roots or is_belied())
                samples.add(copysign(PLAIN_GAP, off) if is_erratic else off)

    def _note_spread(self, off: float, way: Way, is_belied: Callable[[], bool]) -> None:
        # Letting a tiny value be 0 counts only on a long run, where it shows that the run is touchy.
        if way.digits in FINE_DIGITS or (way.places >= USUAL_PLACES and (way.digits != 0 or self.is_long)):
            self.farthest = max(self.farthest, off)
            if self.is_long and way.digits != 0 and not is_belied():
                self.farthest_credible = max(self.farthest_credible, off)

    def _is_given_by(self, value: object, slack: float) -> bool:
        gaps = (self._gap(typed, x.approx) for typed, x in self.cell.numbers_beside(value))
        return max(gaps) <= slack or self.cell.matches(value) is Fit.RIGHT

    def _is_like_the_sheet(self, way: Way) -> bool:
        if way.digits is None:
            return way.places >= self.least_places
        return way.digits > 0 and way.places >= self.places

    def may_yet_cover(self) -> bool:
        """Whether more reruns might yet come to the typed value."""
        return self._is_off_by_at_most(lambda exact: MOST_RANGES * self.farthest + 0.02 + 0.002 * abs(exact))

    def is_in_doubt(self, ways_tried: int) -> bool:
        """Whether a way that could not be tried might well give it."""
        if not self.is_long or (self.fits_a_mistake and self.cell.error > PLAIN_GAP):
            return False
        if ways_tried < FIRST_RERUNS:
            return self.may_yet_cover()
        return self._is_off_by_at_most(lambda _: DOUBTFUL_RANGES * self.farthest_credible)

    def _is_off_by_at_most(self, most: Callable[[float], float]) -> bool:
        gaps = (self._gap(typed, exact.approx) - most(exact.approx) for typed, exact in self.numbers)
        return max(gaps, default=1) <= 0

    def covers(self) -> bool:
        if self.is_hit or self.is_suspect or not self.numbers:
            return self.is_hit
        return all(map(self._is_among, self.numbers, self.samples))

    def _is_among(self, number: tuple[Typed, Num], samples: set[float]) -> bool:
        typed, exact = number
        low, high = min(samples), max(samples)
        if self.fits_a_mistake:
            return any(self._gap(typed, exact.approx + off) <= 0 for off in samples)
        places = asked_places(self.cell.entry)
        # What shrinks round after round keeps none of its digits, and one rough factor may spoil them too.
        is_spoilt = self.is_long or self._gap(typed, exact.approx) <= self.farthest
        if is_spoilt and not typed.value.rounded(places) and not exact.rounded(places):
            return True
        if self.is_long:
            # The few samples leave gaps, and may all fall on one side.
            mirrored = min(max(-low, high), PLAIN_GAP)
            own = typed.value.approx - exact.approx
            samples = {min(max(own, min(low, -mirrored)), max(high, mirrored))}
        return min(self._gap(typed, exact.approx + off, exact) for off in samples) <= MARGIN * (high - low)

    def _gap(self, typed: Typed, value: float, exact: Num | None = None) -> float:
        """What is left after its last typed digit; or, given the `exact` value, after those that matter."""
        decimals = self.cell.decimals
        asked = USUAL_PLACES if decimals is None else decimals
        places = max(typed.places or 0, asked)
        if exact is not None and exact.rounded(asked):
            places = min(places, places_that_matter(exact, decimals))
        is_decimal = typed.places is not None or typed.has_decimals  # an exact expression has no last digit
        return abs(typed.value.approx - value) - 0.5 * 10.0**-places * is_decimal - 1e-12 * abs(value)
