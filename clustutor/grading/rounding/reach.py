"""The range of values that honest rounding gives one cell."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.grading.judged import Judged
from clustutor.grading.matching import asked_places
from clustutor.grading.rounding.ways import Way
from clustutor.notation.numbers import Typed

# The replays sample the ways of rounding, so their range is widened by this share of itself.
MARGIN = 0.15
# A miss farther off than this many ranges is not worth more replays.
MOST_RANGES = 3
# Squares of rounded distances scatter widely. Beyond this, one such replay must give the very value.
ERRATIC_RANGE = 0.03


class Reach:
    """The values that one missed cell has had so far."""

    def __init__(self, cell: Judged) -> None:
        self.cell, self.is_hit = cell, False
        pairs = cell.numbers_beside(cell.expected)
        self.typed = [typed for typed, _ in pairs]
        self.exact = [number.approx for _, number in pairs]
        self.ranges = [(exact, exact) for exact in self.exact]
        self.farthest = 0.0

    def add(self, values: Sequence[object], way: Way) -> None:
        is_erratic = way.root_places is not None
        if not is_erratic or way.seed is None:
            self.is_hit |= any(self.cell.matches(value).is_good for value in values)
        pairs = self.cell.numbers_beside(values[0])
        for index, (_, number) in enumerate(pairs):
            (low, high), exact, seen = self.ranges[index], self.exact[index], number.approx
            self.farthest = max(self.farthest, abs(seen - exact))
            if is_erratic:
                seen = min(max(seen, exact - ERRATIC_RANGE), exact + ERRATIC_RANGE)
            self.ranges[index] = min(low, seen), max(high, seen)

    def may_yet_cover(self) -> bool:
        """Whether more replays might yet come to the typed value."""
        misses = [
            (abs(typed.value.approx - exact), exact)
            for typed, exact in zip(self.typed, self.exact, strict=True)
        ]
        return bool(misses) and all(
            miss <= MOST_RANGES * self.farthest + 0.02 + 0.002 * abs(exact) for miss, exact in misses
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
