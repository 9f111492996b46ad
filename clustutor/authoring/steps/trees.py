"""Dendrograms: the tree as an answer, its cut, and how well it fits the distances."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import combinations

from clustutor.data import PairTable, Partition, Tree, by_first_member
from clustutor.exact import Num, mean, total
from clustutor.steps import EXACT, Form, Rounding, Step, Work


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


def past_the_cut(work: Work, finish: Callable[[Work], Tree], is_written: bool) -> Callable[[], Tree]:
    """The whole tree of a run that stops at k clusters. If a sheet needs it, the further ties are open."""
    if not is_written:
        return cache(lambda: finish(work.privately()))
    tree = finish(work.unseen("past_the_cut"))
    return lambda: tree


class WholeTree(Step[Tree]):
    __slots__ = ("tree",)
    form = Form.TREE
    topic = "linkage.tree"

    def __init__(self, tree: Tree) -> None:
        self.tree = tree

    def compute(self, r: Rounding = EXACT) -> Tree:
        return self.tree

    def adopt(self, value: Tree) -> Tree | None:
        whole = value.members == self.tree.members and all(node.height is not None for node in value.nodes())
        return value if whole else None


class CopheneticCorrelation(Step[Num]):
    """Pearson's r between each pair's distance and the height at which the pair first meets."""

    __slots__ = ("table", "tree")
    topic = "linkage.cophenetic"

    def __init__(self, tree: Tree, table: PairTable) -> None:
        self.tree, self.table = tree, table

    def compute(self, r: Rounding = EXACT) -> Num:
        pairs = [
            (self.table[a, b], node.height)
            for node in self.tree.nodes()
            for left, right in combinations(node.children, 2)
            for a in left.members
            for b in right.members
            if node.height is not None
        ]
        distances, heights = (_centred(column, r) for column in zip(*pairs, strict=True))
        together = r(total(a * b for a, b in zip(distances, heights, strict=True)))
        return together / r((total(a * a for a in distances) * total(b * b for b in heights)).sqrt())


def _centred(values: tuple[Num, ...], r: Rounding) -> list[Num]:
    middle = r(mean(values))
    return [value - middle for value in values]
