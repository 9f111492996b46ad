"""How many points a set or a clustering puts in the wrong place, beside how many a guess would."""

from __future__ import annotations

from typing import NamedTuple, cast

from clustutor.data import Cluster, Partition
from clustutor.exact import ZERO, Num
from clustutor.grading.judged import Judged
from clustutor.grading.matching import readings
from clustutor.grading.search.numbering import best_order
from clustutor.notation.clusters import Clusters
from clustutor.problem.sharing import by_a_guess
from clustutor.steps import Choice, Form


class Misplaced(NamedTuple):
    points: int
    by_a_guess: Num

    @property
    def credit(self) -> Num:
        """The share of the marks for what is right beyond a guess."""
        return 1 - self.points / self.by_a_guess if self.points < self.by_a_guess else ZERO

    @property
    def is_a_guess(self) -> bool:
        """To take one point for another is a slip, however few points there are."""
        return self.points > 2 and not self.credit


def misplaced_in(cell: Judged, right: object) -> Misplaced | None:
    """None for what is all or nothing: a number, or a chosen pair or merged cluster."""
    labels, written = cell.entry.scope.data.labels, cell.written.value
    if isinstance(written, Clusters):
        clusters = cast(Partition, right)
        sizes = [*map(len, clusters), len(labels) - sum(map(len, clusters))]
        points = min(_moved(reading, clusters) for reading in readings(written))
        return Misplaced(points, by_a_guess(sizes))
    if cell.step.form is Form.SET and not isinstance(cell.step, Choice) and isinstance(written, tuple):
        members = set(cast(Cluster, right))
        # Anybody knows that a point lies in its own neighbourhood.
        sizes = [len(members - {cell.key}), len(labels) - len(members)]
        return Misplaced(len(members.symmetric_difference(written)), by_a_guess(sizes))
    return None


def _moved(written: Partition, right: Partition) -> int:
    """With the clusters paired in the best way. A point that both leave out is noise, and in its place."""
    size = max(len(written), len(right))
    ours, theirs = ([*map(set, each), *[set()] * (size - len(each))] for each in (right, written))
    shared = [[len(one & other) for other in theirs] for one in ours]
    kept = sum(shared[slot][position] for slot, position in enumerate(best_order(shared, tuple(range(size)))))
    return len(set().union(*ours, *theirs)) - kept
