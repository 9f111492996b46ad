"""What a replay assumes about a sheet, and what it costs to be wrong."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from clustutor.grading.judged import Judged
from clustutor.grading.values import AnyStep
from clustutor.grading.verdict import Fit
from clustutor.steps import Entry, Name

# A plain error costs 1.
NEAR_MISS_COST, MOST_REBATE = 0.3, 0.005
# A list that lacks a cluster may belong to a run without that cluster.
SHORT_LIST_COST = 0.01


class Fork(NamedTuple):
    """A tie that the sheet leaves open. `others` pairs each option not taken with its certain misses."""

    name: Name
    others: list[tuple[object, int]]
    cost_before: float
    # How many cells the whole sheet misses at least, whichever option is taken.
    least_misses: int


class Abandon(Exception):
    """This replay cannot explain the sheet better than another has."""


class Assumptions(NamedTuple):
    """With none, a replay is *plain*: it judges each written cell against the right value."""

    # The side to take at each open tie.
    picks: Mapping[Name, object] = {}
    # Each text as the plain replay judged it.
    plain: Mapping[Name, Judged] = {}
    # Whether it goes on from the student's wrong values, but for those in `uncarried`.
    carries: bool = False
    uncarried: Collection[Name] = ()
    # Wrong values for blank cells, which a later answer gives away.
    implied: Mapping[Name, object] = {}
    # The kind of step that it works by its other route.
    rerouted: type | None = None
    # Works a step as a student who rounds.
    jot: Callable[[Entry, AnyStep], Sequence[object]] | None = None


def miss_cost(cell: Judged) -> float:
    """Of two near misses the nearer costs a little less, since rounding is likelier to explain it."""
    if cell.fit is not Fit.SHORT and not cell.is_near:
        return 1
    return NEAR_MISS_COST - MOST_REBATE / (1 + cell.error)
