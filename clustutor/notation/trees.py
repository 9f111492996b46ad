"""A dendrogram as typed: `((A,B):3,(C,D):2):10`."""

from __future__ import annotations

import re
from typing import NamedTuple

from clustutor.data import MOST_POINTS, Cluster, Label, Tree, joined
from clustutor.notation.names import Names
from clustutor.notation.node import QUOTED, Node
from clustutor.notation.numbers import Typed, is_number, read_typed

_TOKEN = rf"{QUOTED}|[(){{}}\[\],;]|:(?:[^(),;\[\]{{}}]|\([^(),]*\))+|[^\s(){{}}\[\],;:]+|:"
MOST_TOKENS = 20 * MOST_POINTS


class TypedTree(NamedTuple):
    tree: Tree
    heights: dict[Cluster, Typed]


def read_tree(node: Node, names: Names) -> TypedTree:
    """A stack, because a chain of 200 merges is a fair answer."""
    stack: list[list[Tree]] = [[]]
    heights: dict[Cluster, Typed] = {}
    taken: list[Label] = []
    tokens = re.findall(_TOKEN, node.text)
    if len(tokens) > MOST_TOKENS:
        raise node.refusal("reading.too-many-items", most=MOST_TOKENS)
    for token in tokens:
        if token in "([{":
            stack.append([])
        elif token in ")]}" and len(stack) > 1 and stack[-1]:
            children = stack.pop()
            stack[-1].append(children[0] if len(children) == 1 else joined(children, None))
        elif token[0] == ":" and stack[-1] and is_number(height := node.holding(token[1:])):
            last = stack[-1][-1]
            if last.children:
                heights[last.members] = read_typed(height)
                stack[-1][-1] = last._replace(height=heights[last.members].value)
        elif token[0] in ")]}:":
            raise node.refusal("reading.not-a-tree")
        elif token not in ",;":
            stack[-1] += [Tree((label,)) for label in names.sequence(node.holding(token), taken)]
        if len(stack) > MOST_POINTS or len(set(taken)) < len(taken):
            raise node.refusal("reading.not-a-tree")
    if len(stack) > 1 or not stack[0]:
        raise node.refusal("reading.not-a-tree")
    return TypedTree(stack[0][0] if len(stack[0]) == 1 else joined(stack[0], None), heights)
