"""A point's k nearest others, where several may tie for the last places, and what is judged by them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from heapq import nsmallest
from itertools import combinations, islice
from math import comb

from clustutor.authoring.given import Given
from clustutor.authoring.settings import Count
from clustutor.authoring.steps.space import Space, require_pairs
from clustutor.data import Cluster, Label, PairTable, cluster_of, without
from clustutor.document.values import cluster
from clustutor.exact import Num
from clustutor.steps import (
    Answer,
    Calculated,
    Choice,
    Form,
    Formula,
    Range,
    Slip,
    Step,
    Work,
    formula,
    joined_by,
    step,
)
from clustutor.steps.terms import Max, Term
from clustutor.words import say

MOST_LISTS = 256
MOST_DISTANCES_SHOWN = 10
NEIGHBOURS = Answer("neighbours", ("N", "Nₖ", "kNN", "NN"))
K_DISTANCES = Answer("k_distances", ("dₖ", "k-dist", "kdist", "k-distance"), Range.DISTANCE)
NEIGHBOUR_MISTAKES = ("neighbours.own-neighbour", "neighbours.ties-dropped", "neighbours.ties-kept")
MOST_POINTS_NAMED = 8


@step("neighbours.nearest", Form.SET)
class Neighbours(Choice[Cluster]):
    """Exactly k, chosen in any way at a tie; or with `keeps_ties`, all that tie with the kth."""

    label: Label
    distances: Mapping[Label, Num]  # to each other point, in file order
    k: int
    keeps_ties: bool = False
    preferred: Cluster = ()  # an option if it is valid, even where there are too many to list

    @cached_property
    def ranked(self) -> list[Label]:
        return sorted(self.distances, key=self.distances.__getitem__)

    @cached_property
    def tied(self) -> list[Label]:
        """The points that compete for the last places; none if there is room for them all."""
        level = [other for other in self.ranked if self.distances[other] == self.k_distance]
        return [] if level[-1] is self.ranked[self.k - 1] else level

    @cached_property
    def certain(self) -> list[Label]:
        """The points that are in every valid list."""
        return [other for other in self.ranked[: self.k] if other not in self.tied]

    @property
    def k_distance(self) -> Num:
        return self.distances[self.ranked[self.k - 1]]

    @property
    def has_too_many_lists(self) -> bool:
        return not self.keeps_ties and comb(len(self.tied), self.k - len(self.certain)) > MOST_LISTS

    @cached_property
    def _lists(self) -> list[Cluster]:
        if self.keeps_ties:
            return [cluster_of([*self.certain, *self.tied])]
        picks = islice(combinations(self.tied, self.k - len(self.certain)), MOST_LISTS)
        lists = [cluster_of([*self.certain, *each]) for each in picks]
        own = cluster_of(self.preferred)
        is_valid = len(own) == self.k and {*self.certain} <= {*own} <= {*self.certain, *self.tied}
        return [*lists, own] if is_valid and own not in lists else lists

    def options(self) -> Sequence[Cluster]:
        return self._lists

    def working(self) -> Formula:
        """The nearest points with their distances, as far as the first that is too far."""
        nearest = self.ranked[: len(self.certain) + len(self.tied) + 1]
        shown = (formula("{} ({})", other, self.distances[other]) for other in nearest)
        return joined_by(", ", shown, MOST_DISTANCES_SHOWN)

    def adopt(self, value: Cluster) -> Cluster | None:
        """A student may have counted the point itself."""
        return value if value and {*value} <= {self.label, *self.distances} else None


def neighbours_of(work: Work, steps: Sequence[Neighbours]) -> dict[Label, Cluster]:
    """The answer `neighbours`."""

    def with_written(written: Mapping[Label, Cluster]) -> dict[Label, Neighbours]:
        return {each.label: replace(each, preferred=written.get(each.label, ())) for each in steps}

    refit = with_written if any(each.has_too_many_lists for each in steps) else None
    return work.each("neighbours", {each.label: each for each in steps}, refit=refit)


def miscounted(counts_self: bool) -> str:
    return "dbscan.self-not-counted" if counts_self else "dbscan.self-counted"


@step("dbscan.k-distance")
class KDistance(Step[Num]):
    labels: Cluster
    table: PairTable
    point: Label
    k: int
    counts_self: bool

    def nearest(self, counts_self: bool) -> list[Num]:
        others = (other for other in self.labels if counts_self or other != self.point)
        return nsmallest(self.k, [self.table[self.point, other] for other in others])

    def formula(self) -> Term:
        return Max(self.nearest(self.counts_self))

    def slips(self) -> Iterator[Slip]:
        if len(other_way := self.nearest(not self.counts_self)) == self.k:
            yield Slip(miscounted(self.counts_self), other_way[-1])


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


def whole_rows(given: Given, space: Space) -> Cluster:
    """The points whose distances to all the others are known. An exam may print only a few rows."""
    labels, pairs = space.labels, space.data.pairs
    rows = tuple(a for a in labels if space.points or all(a == b or (a, b) in pairs for b in labels))
    if not rows:
        require_pairs(given, [(labels[0], other) for other in labels])
    return rows


def nearest_others(
    work: Work, table: PairTable, labels: Cluster, rows: Cluster, k: int, keeps_ties: bool
) -> dict[Label, Cluster]:
    """The answer `neighbours`, for the points `rows`."""
    steps = [NearestOthers(x, {y: table[x, y] for y in labels if y != x}, k, keeps_ties) for x in rows]
    return neighbours_of(work, steps)


def kth_distances(table: PairTable, near: Mapping[Label, Cluster]) -> dict[Label, Calculated]:
    return {x: Calculated("neighbours.k-distance", Max(sorted(table[x, y] for y in near[x]))) for x in near}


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
