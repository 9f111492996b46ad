"""A point's cohesion a, its separation b, and the silhouette that weighs one against the other."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

from clustutor.authoring.steps.centres import MOST_TERMS_SHOWN, centroid
from clustutor.authoring.steps.metrics import distance
from clustutor.authoring.steps.space import Space
from clustutor.data import Label, PairTable, Partition, Point, membership
from clustutor.exact import ONE, ZERO, Num, mean
from clustutor.steps import EXACT, Formula, Rounding, Slip, Step, formula, joined_by

MOST_TERMS_IN_A_MINIMUM = 6


def jotted(value: Num) -> Num:
    """A sum of roots as its decimal, which is how anyone would carry it into the next formula."""
    return value.simplified().brief()


def mean_working(terms: Sequence[Num]) -> Formula | None:
    if len(terms) < 2:
        return None
    return formula("({})/{}", joined_by(" + ", map(jotted, terms), MOST_TERMS_SHOWN), len(terms))


class Clustered:
    """A partition with its pairs' distances. `space` serves only the mistakes that use centroids."""

    def __init__(self, clusters: Partition, table: PairTable, space: Space | None) -> None:
        self.clusters, self.table, self.space = clusters, table, space
        self.slots = membership(clusters)

    def within(self, label: Label) -> list[Num]:
        return [self.table[label, other] for other in self.clusters[self.slots[label]] if other != label]

    def across(self, label: Label) -> list[list[Num]]:
        """Its distances to the points of each other cluster."""
        others = (cluster for j, cluster in enumerate(self.clusters) if j != self.slots[label])
        return [[self.table[label, other] for other in cluster] for cluster in others]

    @cached_property
    def _centroids(self) -> list[Point]:
        points = self.space.points if self.space else {}
        return [centroid([points[label] for label in cluster]) for cluster in self.clusters if points]

    def to_centroids(self, label: Label, own: bool) -> list[Num]:
        """Its distance to its own centroid, or to the others; none without coordinates."""
        if self.space is None:
            return []
        centres = (centre for j, centre in enumerate(self._centroids) if (j == self.slots[label]) == own)
        return [distance(self.space.metric, self.space.points[label], centre) for centre in centres]


class Cohesion(Step[Num]):
    """a: the mean distance to the other points of its own cluster; 0 if there are none."""

    __slots__ = ("clustered", "label")
    topic = "silhouette.a"

    def __init__(self, clustered: Clustered, label: Label) -> None:
        self.clustered, self.label = clustered, label

    def compute(self, r: Rounding) -> Num:
        return mean(self.clustered.within(self.label) or [ZERO])

    def working(self) -> Formula | None:
        return mean_working(self.clustered.within(self.label))

    def slips(self) -> Iterator[Slip]:
        within = self.clustered.within(self.label)
        yield Slip("silhouette.counted-itself", mean([ZERO, *within]))
        for gap in self.clustered.to_centroids(self.label, own=True):
            yield Slip("silhouette.a-centroid", gap)


class Separation(Step[Num]):
    """b: the least of its mean distances to the other clusters."""

    __slots__ = ("clustered", "label")
    topic = "silhouette.b"

    def __init__(self, clustered: Clustered, label: Label) -> None:
        self.clustered, self.label = clustered, label

    def compute(self, r: Rounding) -> Num:
        return min(map(mean, self.clustered.across(self.label)))

    def working(self) -> Formula | None:
        across = self.clustered.across(self.label)
        if len(across) == 1:
            return mean_working(across[0])
        in_full = sum(map(len, across)) <= MOST_TERMS_IN_A_MINIMUM
        means = [(mean_working(each) if in_full else None) or jotted(mean(each)) for each in across]
        return formula("min({})", joined_by(", ", means, MOST_TERMS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        across = self.clustered.across(self.label)
        outside = [gap for each in across for gap in each]
        yield Slip("silhouette.b-nearest-point", min(outside))
        yield Slip("silhouette.b-all-others", mean(outside))
        yield Slip("silhouette.b-farthest-cluster", max(map(mean, across)))
        if gaps := self.clustered.to_centroids(self.label, own=False):
            yield Slip("silhouette.b-centroid", min(gaps))


class NearestOtherCentroid(Step[Num]):
    """The simplified b: the least distance to another cluster's centroid."""

    __slots__ = ("gaps",)
    topic = "silhouette.simplified-b"

    def __init__(self, gaps: Sequence[Step[Num]]) -> None:
        self.gaps = gaps

    def compute(self, r: Rounding) -> Num:
        return min(gap.compute(r) for gap in self.gaps)

    def working(self) -> Formula | None:
        if len(self.gaps) == 1:
            return self.gaps[0].working()
        values = [gap.compute(EXACT) for gap in self.gaps]
        return formula("min({})", joined_by(", ", values, MOST_TERMS_SHOWN))

    def slips(self) -> Iterator[Slip]:
        gaps = sorted(self.gaps, key=lambda gap: gap.compute(EXACT))
        yield Slip("silhouette.b-farthest-cluster", gaps[-1].compute(EXACT))
        yield from gaps[0].slips()


class Silhouette(Step[Num]):
    """s = (b − a)/max(a, b). It is 0 for a point alone in its cluster, and where a = b = 0."""

    __slots__ = ("a", "b", "is_alone")
    topic = "silhouette.s"

    def __init__(self, a: Num, b: Num, is_alone: bool = False) -> None:
        self.a, self.b, self.is_alone = a, b, is_alone

    def compute(self, r: Rounding) -> Num:
        if self.is_alone or self.a == self.b:
            return ZERO
        # As 1 − a/b it keeps a short closed form where a and b are roots.
        return 1 - r(self.a / self.b) if self.a < self.b else r(self.b / self.a) - 1

    def working(self) -> Formula | None:
        if self.is_alone or not (self.a or self.b):
            return None
        return formula("({} − {})/{}", *map(jotted, (self.b, self.a, max(self.a, self.b))))

    def slips(self) -> Iterator[Slip]:
        if self.is_alone:
            yield Slip("silhouette.singleton-one", ONE)
            return
        yield Slip("silhouette.swapped-a-b", (self.a - self.b) / max(self.a, self.b))
        yield Slip("silhouette.wrong-denominator", (self.b - self.a) / min(self.a, self.b))


class MeanSilhouette(Step[Num]):
    """The mean over points. `scores` holds them cluster by cluster."""

    __slots__ = ("scores",)
    topic = "silhouette.mean"

    def __init__(self, scores: Sequence[Sequence[Num]]) -> None:
        self.scores = scores

    def _all(self) -> list[Num]:
        return [score for cluster in self.scores for score in cluster]

    def compute(self, r: Rounding) -> Num:
        return mean(self._all())

    def working(self) -> Formula | None:
        return mean_working(self._all())

    def slips(self) -> Iterator[Slip]:
        yield Slip("silhouette.mean-of-clusters", mean(map(mean, self.scores)))
