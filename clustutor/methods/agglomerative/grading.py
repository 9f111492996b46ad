"""What only the marker needs: other ways to fill in a sheet, and short cuts in the search over ties."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import TYPE_CHECKING, Any

from clustutor.authoring import Given, Solved
from clustutor.authoring.method import Texts
from clustutor.data import Cluster, Partition, Tree, by_first_member
from clustutor.exact import Num
from clustutor.methods.agglomerative.linkages import Complete, Linkage, Member, Single
from clustutor.methods.agglomerative.steps import ClosestPair, MemberPair
from clustutor.notation.clusters import read_clusters
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.steps import Goal, Work, step
from clustutor.steps.kinds import Steer
from clustutor.words import Refusal

if TYPE_CHECKING:
    from clustutor.methods.agglomerative.ties import Plan

MOST_POINTS = 40
# The marker's own search copes with so few clusters and tied pairs, which spares the import of NumPy.
FEW_CLUSTERS, FEW_TIED = 8, 2
MOST_SEARCHES = 12  # for one sheet, on each of Ward's scales
WORKING = ("cluster", "clusters", "centroid", "distances", "matrix")


def refile(solved: Solved[Any], texts: Texts, asked: Collection[str]) -> None:
    """A merge's `clusters` may hold just the new one. If it holds them all, they show which that is."""
    names, count = Names(solved.scope.data), len(solved.scope.data.labels)
    older: set[Cluster] = set()
    for number in range(1, count):
        one, every = f"merge_{number}.cluster", f"merge_{number}.clusters"
        clusters = _clusters_in(texts.get(every), names)
        is_whole = sum(map(len, clusters)) == count and 1 < len(clusters) < count and number < count - 1
        new = [members for members in clusters if len(members) > 1 and members not in older]
        if every in texts and not is_whole and every not in asked:
            texts.setdefault(one, []).extend(texts.pop(every))
        elif len(new) == 1 and one not in texts:
            texts[one] = [("", texts[every][0][1].holding(f"{{{', '.join(x.shown for x in new[0])}}}"))]
        older.update(clusters, _clusters_in(texts.get(one), names))


def _clusters_in(texts: list[tuple[str, Node]] | None, names: Names) -> Partition:
    with suppress(Refusal):
        return by_first_member(read_clusters(texts[0][1], names).partition) if texts else ()
    return ()


class Lookout:
    """What the marker's search needs to know of one run, which stops at `k` clusters."""

    def __init__(self, work: Work, linkage: type[Linkage], k: int | None, given: Given) -> None:
        self.work, self.k = work, k
        self.needs_tree = work.is_written("tree", "cophenetic", "cophenetic_correlation")
        self.trees_matter = self.needs_tree or linkage.has_history or "height" in given
        # Where each update is rounded, even the order of two separate merges can change a distance.
        self.order_matters = "working_decimals" in given and linkage not in (Single, Complete)
        self.plan: Plan | None = None

    def checkpoint(self, members: Sequence[Member], gaps: Mapping[MemberPair, Num]) -> None:
        """Two orders of merging that reach the same state go on alike."""
        clusters = frozenset(each.tree if self.trees_matter else each.labels for each in members)
        distances = tuple(gaps[pair] for pair in combinations(members, 2)) if self.order_matters else ()
        self.work.checkpoint((clusters, distances))

    def shows(self, first: int, end: int) -> bool:
        """Whether the sheet has more than the height of any of these merges."""
        return self.work.is_written(*(f"merge_{n}.{word}" for n in range(first, end) for word in WORKING))


@step("agglomerative.closest")
class SteeredPair(ClosestPair):
    lookout: Lookout

    def clashes(self, option: Cluster, goal: Goal) -> bool:
        if goal.path == "clusters":
            is_below_cut = self.lookout.k is not None and len(self.members) > self.lookout.k
            return is_below_cut and not any(set(option) <= set(cluster) for cluster in goal.value)
        if isinstance(goal.value, Tree):
            return all(node.members != option for node in goal.value.nodes())
        # Two clusters of one tree are nested, or apart.
        shared = len(set(option).intersection(goal.value)) if goal.path.endswith(".cluster") else 0
        return 0 < shared < min(len(option), len(goal.value))

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        number, plan = len(self.linkage.space.labels) - len(self.members) + 1, self.lookout.plan
        if self._is_order_free(number):
            return Steer(is_all_the_same=True)
        # Written working may hold a slip, which the plan knew nothing of.
        if not plan or not plan.leads_to(self.members) or self.lookout.shows(plan.first, number):
            plan = self.lookout.plan = self._new_plan(goals, memo)
        return plan.advice(number, self.options()) if plan else Steer()

    def _is_order_free(self, number: int) -> bool:
        """Tied pairs that share no cluster all merge in turn, and only those merges show their order."""
        tied = len(self.closest)
        are_apart = len({member for pair in self.closest for member in pair}) == 2 * tied
        all_merge = self.linkage.merges_commute and len(self.members) - tied >= (self.lookout.k or 1)
        is_hidden = not self.lookout.order_matters and not self.lookout.shows(number, number + tied)
        return are_apart and all_merge and is_hidden

    def _new_plan(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Plan | None:
        linkage, members = self.linkage, self.members
        is_easy = not goals or (len(members) <= FEW_CLUSTERS and len(self.closest) <= FEW_TIED)
        if is_easy or len(linkage.space.labels) > MOST_POINTS or not linkage.has_formula:
            return None
        gaps = tuple(self.gaps[pair].approx for pair in combinations(members, 2))
        key = *(member.labels for member in members), gaps
        plans: dict[Hashable, Plan] = memo.setdefault(linkage.scale, {})
        if key not in plans and len(plans) < MOST_SEARCHES:
            with suppress(ImportError):  # a static site may lack NumPy
                from clustutor.methods.agglomerative.ties import Search

                # One wide search that fails is enough.
                has_failed = any(plan.least or any(plan.misses) for plan in plans.values())
                plans[key] = Search(linkage, members, gaps, not has_failed).plan_for(goals, self.lookout.k)
        return plans.get(key)
