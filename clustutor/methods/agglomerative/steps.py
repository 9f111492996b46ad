"""Choosing a merge, reading its height, and cutting."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import Cluster, Partition, Tree, cluster_of
from clustutor.exact import Num, greatest
from clustutor.methods.agglomerative.linkages import CENTRE_LINKAGES, Linkage, Member
from clustutor.steps import EXACT, Choice, Form, Goal, Rounding, Slip, Step

MemberPair = tuple[Member, Member]


def _union(pair: MemberPair) -> Cluster:
    return cluster_of(pair[0].labels + pair[1].labels)


class ClosestPair(Choice[Cluster]):
    """The union of the two closest clusters. Tied pairs go by their earlier first member, then the later."""

    __slots__ = ("binding", "closest", "gaps", "linkage", "members")
    form = Form.SET
    topic = "agglomerative.closest"

    def __init__(
        self,
        linkage: Linkage,
        members: Sequence[Member],
        closest: list[MemberPair],
        gaps: Mapping[MemberPair, Num],
        binding: bool,
    ) -> None:
        self.linkage, self.members, self.gaps, self.binding = linkage, members, gaps, binding
        self.closest = sorted(closest, key=lambda pair: (pair[0].order, pair[1].order))

    def options(self) -> Sequence[Cluster]:
        return [_union(pair) for pair in self.closest]

    def _touched(self, union: Cluster) -> list[Member]:
        inside = set(union)
        return [member for member in self.members if not inside.isdisjoint(member.labels)]

    def pair(self, union: Cluster) -> MemberPair:
        left, right = self._touched(union)
        return left, right

    def adopt(self, value: Cluster) -> Cluster | None:
        touched = self._touched(value)
        return _union((touched[0], touched[1])) if len(touched) == 2 else None

    def slips(self) -> Iterator[Slip]:
        if self.linkage.name == "complete" or self.linkage.similarities:
            sign = -1 if self.linkage.similarities else 1
            for pair in greatest({pair: self.gaps[pair] * sign for pair in combinations(self.members, 2)}):
                yield Slip("agglomerative.merged-farthest", _union(pair))

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        if goal.path == "clusters":
            return self.binding and not any(set(option) <= set(cluster) for cluster in goal.value)
        if isinstance(goal.value, Tree):
            return all(node.members != option for node in goal.value.nodes())
        # Two clusters of one tree are nested, or apart.
        shared = len(set(option).intersection(goal.value)) if goal.path.endswith(".cluster") else 0
        return 0 < shared < min(len(option), len(goal.value))


class MergeHeight(Step[Num]):
    """The linkage distance of the pair that merges."""

    __slots__ = ("gap", "left", "linkage", "right")
    topic = "agglomerative.height"

    def __init__(self, linkage: Linkage, left: Member, right: Member, gap: Num) -> None:
        self.linkage, self.left, self.right, self.gap = linkage, left, right, gap

    def compute(self, r: Rounding = EXACT) -> Num:
        return self.gap

    def slips(self) -> Iterator[Slip]:
        yield from self.linkage.slips(self.left, self.right)
        if self.linkage.name == "ward":
            other_scale = self.gap**2 / 2 if self.linkage.scale == "scipy" else (self.gap * 2).sqrt()
            yield Slip("agglomerative.ward-scale", other_scale)

    def rules_out(self, value: Num) -> bool:
        if self.linkage.name in CENTRE_LINKAGES:
            return False
        pairs = [float(gap) for (a, b), gap in self.linkage.table.items() if a != b]
        slack = 0.06 * max(map(abs, pairs))
        if self.linkage.name in ("single", "complete"):
            return all(abs(float(value) - gap) > min(slack, 0.06) for gap in pairs)
        return not min(pairs) - slack <= float(value) <= max(pairs) + slack


class Cut(Clustering):
    """The clusters left at the cut. With `k`, their number is known whatever the ties."""

    __slots__ = ("k",)
    topic = "agglomerative.cut"

    def __init__(self, clusters: Partition, k: int | None) -> None:
        super().__init__(clusters)
        self.k = k

    def rules_out(self, value: Partition) -> bool:
        return super().rules_out(value) or self.k not in (
            None,
            len([members for members in value if members]),
        )
