"""Dendrograms: the tree as an answer, and its cut."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cache

from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import Partition, Tree, by_first_member
from clustutor.exact import Num
from clustutor.steps import Answer, Form, Settled, Work, step

TREE = Answer("tree")


def cut_at(tree: Tree, height: Num, descending: bool = False) -> Partition:
    """Keeps each merge that is at or below the height, with all the merges under it."""

    def is_kept(node: Tree) -> bool:
        heights = [inner.height for inner in node.nodes() if inner.height is not None]
        return all(each >= height if descending else each <= height for each in heights)

    clusters, pending = [], [tree]
    while pending:
        node = pending.pop()
        if is_kept(node):
            clusters.append(node.members)
        else:
            pending += node.children
    return by_first_member(clusters)


def level_between(lower: Collection[Num], upper: Collection[Num]) -> Num | None:
    """A height at which a straight cut parts these merges, if there is one."""
    if not lower or not upper or max(lower) >= min(upper):
        return None
    return (max(lower) + min(upper)) / 2


def past_the_cut(work: Work, finish: Callable[[Work], Tree], is_needed: bool) -> Callable[[], Tree]:
    """The whole tree of a run that stops at k clusters. If a sheet needs it, the further ties are open."""
    if not is_needed:
        return cache(lambda: finish(work.privately()))
    tree = finish(work.unseen("past_the_cut"))
    return lambda: tree


@step("linkage.tree", Form.TREE)
class WholeTree(Settled[Tree]):
    def adopt(self, value: Tree) -> Tree | None:
        whole = value.members == self.value.members and all(node.height is not None for node in value.nodes())
        return value if whole else None


@step("linkage.cut")
class Cut(Clustering):
    """The clusters left at the cut. With `k`, their number is known whatever the ties."""

    k: int | None = None

    def rules_out(self, value: Partition) -> bool:
        return super().rules_out(value) or self.k not in (None, sum(map(bool, value)))
