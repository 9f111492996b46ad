"""The steps of HDBSCAN."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.steps.k_distance import KDistance
from clustutor.authoring.steps.spanning import Edge
from clustutor.data import Cluster, Partition, by_first_member, without
from clustutor.exact import Num, total
from clustutor.methods.hdbscan.condensed import Candidate
from clustutor.steps import EXACT, Choice, Form, Formula, Goal, Rounding, Slip, Step, formula, joined_by

MOST_TERMS_SHOWN = 5


class CoreDistance(KDistance):
    __slots__ = ()
    topic = "hdbscan.core-distance"


class MutualReachability(Step[Num]):
    """max(core(a), core(b), d(a, b))"""

    __slots__ = ("cores", "gap")
    topic = "hdbscan.mutual"

    def __init__(self, cores: tuple[Num, Num], gap: Num) -> None:
        self.cores, self.gap = cores, gap

    def compute(self, r: Rounding = EXACT) -> Num:
        return max(*self.cores, self.gap)

    def working(self) -> Formula:
        return formula("max({}, {}, {})", *self.cores, self.gap)

    def slips(self) -> Iterator[Slip]:
        yield Slip("hdbscan.plain-distance", self.gap)
        yield Slip("hdbscan.least-for-greatest", min(*self.cores, self.gap))


class EdgeHeight(Step[Num]):
    """The length of one edge of the spanning tree."""

    __slots__ = ("edge",)
    topic = "hdbscan.height"

    def __init__(self, edge: Edge) -> None:
        self.edge = edge

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.edge.length

    def adopt(self, value: Num) -> Num | None:
        return value if value >= 0 else None


class Stability(Step[Num]):
    """Σ (λ at which a point leaves − λ at the cluster's birth), with λ = 1/d."""

    __slots__ = ("birth", "exits")
    topic = "hdbscan.stability"

    def __init__(self, candidate: Candidate) -> None:
        assert candidate.birth is not None
        self.birth = candidate.birth
        self.exits = [(height, len(points)) for height, points in candidate.exits]

    def compute(self, r: Rounding = EXACT) -> Num:
        born = r(1 / self.birth)
        return total(r((r(1 / height) - born) * count) for height, count in self.exits)

    def working(self) -> Formula:
        terms = (formula("{}×(1/{} − 1/{})", count, height, self.birth) for height, count in self.exits)
        return joined_by(" + ", terms, MOST_TERMS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("hdbscan.forgot-birth", total(count / height for height, count in self.exits))
        yield Slip("hdbscan.distance-for-lambda", total((self.birth - h) * count for h, count in self.exits))


class Selection(Choice[Partition]):
    """A cluster, or the best choice `below` it: whichever is more stable. None stands for infinity."""

    __slots__ = ("below", "members", "own", "theirs")
    form = Form.PARTITION
    topic = "hdbscan.selection"

    def __init__(self, members: Cluster, own: Num, below: Partition, theirs: Num | None) -> None:
        self.members, self.own, self.below, self.theirs = members, own, below, theirs

    def options(self) -> Sequence[Partition]:
        if self.theirs is None or self.theirs > self.own:
            return [self.below]
        return [(self.members,), self.below] if self.theirs == self.own else [(self.members,)]

    def clashes(self, option: Partition, goal: Goal) -> bool:
        return goal.path == "clusters" and option == self.below and self.members in goal.value


class StableClusters(Step[Partition]):
    """The selected clusters, each with all the points that it had at its birth."""

    __slots__ = ("candidates", "selected")
    form = Form.PARTITION
    topic = "hdbscan.clusters"

    def __init__(self, candidates: Sequence[Candidate], selected: Partition) -> None:
        self.candidates, self.selected = candidates, selected

    def compute(self, r: Rounding = EXACT) -> Partition:
        return self.selected

    def adopt(self, value: Partition) -> Partition:
        return by_first_member(value)

    def slips(self) -> Iterator[Slip]:
        root, *others = self.candidates
        yield Slip(
            "hdbscan.kept-leaves", by_first_member(each.members for each in others if not each.children)
        )
        lasting = (each.exits[-1][1] for each in others if each.members in self.selected)
        yield Slip("hdbscan.fallen-as-noise", by_first_member(lasting))
        noise = without(root.members, *self.selected)
        for extra in ([noise], [[point] for point in noise]):
            yield Slip("dbscan.noise-as-cluster", by_first_member([*self.selected, *extra]))


class Unclustered(Step[Cluster]):
    __slots__ = ("clusters", "labels")
    form = Form.SET
    topic = "hdbscan.noise"

    def __init__(self, labels: Cluster, clusters: Partition) -> None:
        self.labels, self.clusters = labels, clusters

    def compute(self, r: Rounding = EXACT) -> Cluster:
        return without(self.labels, *self.clusters)
