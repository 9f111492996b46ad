"""A dendrogram's leaves in drawing order, and its merges from the leaves up."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.data import Label, Tree
from clustutor.document.figures import Dendrogram
from clustutor.output.drawing.scales import Range, extent, finite, number_text


class Node(NamedTuple):
    """`level` grows towards the root, so for similarities it is minus the height.

    `children` are positions in the list of nodes, and `first` is the position of the first leaf.
    """

    level: float
    text: str
    children: tuple[int, ...]
    first: int


class Branches(NamedTuple):
    """The nodes begin with the leaves. `sign` turns a level back into a height."""

    leaves: list[Label]
    nodes: list[Node]
    span: Range
    cut: float | None
    sign: int


def branches(figure: Dendrogram, places: int | None) -> Branches:
    sign = -1 if figure.descending else 1
    walk, pending = list[Tree](), [figure.tree]
    while pending:
        walk.append(pending.pop())
        pending += reversed(walk[-1].children)
    leaves = [tree for tree in walk if not tree.children]
    merges = [tree for tree in reversed(walk) if tree.children]
    cut = None if figure.cut is None else sign * finite(figure.cut)
    levels = [sign * finite(tree.height) for tree in merges if tree.height is not None]
    levels += [] if cut is None else [cut]
    floor = _floor(levels, figure.descending)
    index = {id(tree): i for i, tree in enumerate(leaves + merges)}
    nodes = [Node(floor, "", (), i) for i in range(len(leaves))]
    for tree in merges:
        children = tuple(index[id(child)] for child in tree.children)
        if tree.height is None:
            level, text = max(nodes[child].level for child in children) + 1, ""
        else:
            level, text = sign * finite(tree.height), number_text(tree.height, places)
        nodes.append(Node(level, text, children, nodes[children[0]].first))
    top = extent([floor, *levels, *(node.level for node in nodes)])[1]
    return Branches([leaf.members[0] for leaf in leaves], nodes, (floor, top), cut, sign)


def _floor(levels: list[float], descending: bool) -> float:
    """Where the leaves stand: at distance 0, or at similarity 1 unless some are greater."""
    least = min(levels, default=0.0)
    if descending:
        return -1.0 if least >= -1 else least * 1.1
    return min(0.0, least)
