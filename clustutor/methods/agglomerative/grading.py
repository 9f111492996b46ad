"""What only shortens the marker's search over ties."""

from __future__ import annotations

from collections.abc import Iterable

from clustutor.data import Cluster, Tree
from clustutor.exact import Num
from clustutor.methods.agglomerative.linkages import CentreLinkage, Complete, Linkage, Member, Single
from clustutor.steps import Goal, Work

# More than any honest rounding moves a height.
SLACK = 0.06


def needs_tree(work: Work) -> bool:
    return any(map(work.is_written, ("tree", "cophenetic_correlation")))


def checkpoint(work: Work, members: Iterable[Member], has_history: bool) -> None:
    """Two orders of merging that reach the same clusters go on alike, unless their trees matter."""
    has_history = has_history or needs_tree(work)
    work.checkpoint(frozenset(member.tree if has_history else member.labels for member in members))


def merge_clashes(merged: Cluster, goal: Goal, is_below_cut: bool) -> bool:
    if goal.path == "clusters":
        return is_below_cut and not any(set(merged) <= set(cluster) for cluster in goal.value)
    if isinstance(goal.value, Tree):
        return all(node.members != merged for node in goal.value.nodes())
    # Two clusters of one tree are nested, or apart.
    shared = len(set(merged).intersection(goal.value)) if goal.path.endswith(".cluster") else 0
    return 0 < shared < min(len(merged), len(goal.value))


def is_no_height(linkage: Linkage, value: Num) -> bool:
    """Single and complete link merge at some pair's distance, and the two means within their range."""
    if isinstance(linkage, CentreLinkage):
        return False
    pairs = [float(gap) for (a, b), gap in linkage.table.items() if a != b]
    slack = SLACK * max(map(abs, pairs))
    if isinstance(linkage, (Single, Complete)):
        return all(abs(float(value) - gap) > min(slack, SLACK) for gap in pairs)
    return not min(pairs) - slack <= float(value) <= max(pairs) + slack
