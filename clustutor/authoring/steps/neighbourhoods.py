"""What the methods that judge a point by its nearest neighbours share."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Count
from clustutor.authoring.steps.neighbours import Neighbours
from clustutor.authoring.steps.space import Space, require_pairs
from clustutor.data import Cluster, Label, PairTable, cluster_of, without
from clustutor.document.values import cluster
from clustutor.exact import Num
from clustutor.steps import Answer, Range, Slip, Step, Work, step
from clustutor.steps.terms import Max, Term
from clustutor.words import say

NEIGHBOURS = Answer("neighbours", ("N", "Nₖ", "kNN", "NN"))
K_DISTANCES = Answer("k_distances", ("dₖ", "k-dist", "kdist", "k-distance"), Range.DISTANCE)
MOST_POINTS_NAMED = 8


class NeighbourCount(Count):
    """At most the number of other points."""

    def read(self, given: Given) -> int:
        k, others = super().read(given), len(given.data.labels) - 1
        if k > others:
            raise given.refusal(self.name, "neighbours.too-many", k=k, count=others)
        return k


class NearestOthers(Neighbours):
    def slips(self) -> Iterator[Slip]:
        yield Slip("neighbours.own-neighbour", cluster_of([self.label, *self.ranked[: self.k - 1]]))
        if self.tied and self.keeps_ties:
            yield Slip("neighbours.ties-dropped", cluster_of(self.ranked[: self.k]))
        elif self.tied:
            yield Slip("neighbours.ties-kept", cluster_of([*self.certain, *self.tied]))


@step("neighbours.k-distance")
class KthDistance(Step[Num]):
    distances: Sequence[Num]  # to the neighbours

    def formula(self) -> Term:
        return Max(sorted(self.distances))


def whole_rows(given: Given, space: Space) -> Cluster:
    """The points whose distances to all the others are known. An exam may print only a few rows."""
    labels, pairs = space.labels, space.data.pairs
    rows = tuple(a for a in labels if space.points or all(a == b or (a, b) in pairs for b in labels))
    if not rows:
        require_pairs(given, [(labels[0], other) for other in labels])
    return rows


def row_of(point: Label, labels: Cluster, table: PairTable) -> dict[Label, Num]:
    return {other: table[point, other] for other in labels if other != point}


def with_all_known(near: Mapping[Label, Cluster], known: Collection[Label]) -> list[Label]:
    """The points that are known, and whose neighbours all are."""
    return [x for x in near if x in known and all(y in known for y in near[x])]


def comparable(work: Work, near: Mapping[Label, Cluster], density: Mapping[Label, Num]) -> list[Label]:
    """The points that have a ratio to their neighbours. `working_decimals` may leave a density at 0."""
    usable = [x for x in density if density[x]]
    note_gaps(work, "densities", tuple(density), usable, "neighbours.rounded-away")
    return with_all_known(near, set(usable))


def note_gaps(work: Work, name: str, wanted: Cluster, found: Collection[Label], reason: str) -> None:
    """Says why the answer has no value for some points. The message `reason` takes `{points}`."""
    if gaps := without(wanted, found):
        work.note("undefined", name, say(reason, points=cluster(gaps, MOST_POINTS_NAMED)))


def excuse_gaps(work: Work, *names: str) -> None:
    for name in names:
        work.excuse(name, say("neighbours.not-all-known"))
