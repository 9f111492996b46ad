"""What a replay assumes about a sheet, and what it costs to be wrong."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from clustutor.steps import Entry, Name, Step

if TYPE_CHECKING:
    from clustutor.grading.search.replay import Replay

# A plain error costs 1.
NEAR_MISS_COST = 0.3
# A list that lacks a cluster may belong to a run without that cluster.
SHORT_LIST_COST = 0.01


class Fork(NamedTuple):
    """A tie that the sheet leaves open. `others` pairs each option not taken with whether it clashes."""

    name: Name
    others: list[tuple[Any, bool]]
    cost_before: float


class Abandon(Exception):
    """This replay cannot explain the sheet better than another has."""


class Hypothesis(NamedTuple):
    """What a replay assumes.

    `plain` is the best replay that carried no mistakes. With it, the student's wrong values are
    carried, but for those in `uncarried`. `jot` rounds each value as a student might.
    """

    picks: Mapping[Name, Any] = {}
    plain: Replay | None = None
    uncarried: Collection[Name] = ()
    jot: Callable[[Entry, Step[Any]], Sequence[Any]] | None = None
