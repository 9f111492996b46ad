"""The verdicts, and the one table that decides among them."""

from __future__ import annotations

from enum import Enum, IntEnum, auto
from functools import cache, cached_property
from typing import NamedTuple


class Verdict(str, Enum):
    BLANK = "blank"
    UNREADABLE = "unreadable"
    CORRECT = "correct"
    ROUNDED = "rounded"
    FOLLOW_THROUGH = "follow-through"
    IMPRECISE = "imprecise"
    UNDECIDED = "undecided"
    WRONG = "wrong"


RIGHT = (Verdict.CORRECT, Verdict.ROUNDED)
ACCEPTED = (*RIGHT, Verdict.FOLLOW_THROUGH)
DOUBTFUL = (Verdict.UNREADABLE, Verdict.UNDECIDED)
MISSED = (Verdict.IMPRECISE, Verdict.WRONG)


class Fit(IntEnum):
    """How well a text gives a value, from best to worst. The examples are for 2/3, with 3 places asked."""

    RIGHT = auto()  # 0.667
    ROUNDED = auto()  # 0.666
    SHORT = auto()  # 0.67
    OFF = auto()  # 0.75
    UNREADABLE = auto()
    BLANK = auto()

    @cached_property
    def is_good(self) -> bool:
        return self <= Fit.ROUNDED


class Evidence(NamedTuple):
    """All that a verdict depends on."""

    # Against the value that the student's own earlier work leads to.
    own: Fit
    # Against the right value, where that counts.
    key: Fit = Fit.OFF
    # An earlier error has changed the value that is due.
    follows_error: bool = False
    # Earlier rounding has.
    follows_rounding: bool = False
    # What is due rests on values that were made up.
    is_unearned: bool = False
    # It seems wrong, but not every way of breaking ties or of rounding could be tried.
    is_open: bool = False
    # A miss that an earlier round has paid for.
    is_echo: bool = False
    # The fit of an error elsewhere, for which this cell pays.
    pays_for: Fit = Fit.RIGHT


@cache
def verdict_of(cell: Evidence) -> Verdict:
    """The first line that fits wins."""
    table = (
        (cell.own is Fit.BLANK, Verdict.BLANK),
        (cell.own is Fit.UNREADABLE, Verdict.UNREADABLE),
        (cell.is_open, Verdict.UNDECIDED),
        (cell.pays_for is Fit.OFF, Verdict.WRONG),
        (cell.pays_for is Fit.SHORT, Verdict.IMPRECISE),
        (cell.key is Fit.RIGHT, Verdict.CORRECT),
        (cell.key is Fit.ROUNDED, Verdict.ROUNDED),
        (cell.is_unearned, Verdict.WRONG),
        (cell.own.is_good and cell.follows_error, Verdict.FOLLOW_THROUGH),
        (cell.own is Fit.RIGHT and not cell.follows_rounding, Verdict.CORRECT),
        (cell.own.is_good, Verdict.ROUNDED),
        (cell.is_echo, Verdict.FOLLOW_THROUGH),
        (cell.own is Fit.SHORT, Verdict.IMPRECISE),
    )
    return next((verdict for fits, verdict in table if fits), Verdict.WRONG)
