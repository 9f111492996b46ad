"""A dendrogram as typed: `((A,B):3,(C,D):2):10`."""

from __future__ import annotations

import re
from typing import NamedTuple

from clustutor.data import MOST_POINTS, Cluster, Label, Tree, joined
from clustutor.exact import ZERO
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
    lengths: dict[Cluster, Typed] = {}  # of the leaves, which only a tree with branch lengths has
    tokens = re.findall(_TOKEN, re.sub(r"\)(?=[\d.]+(?:[,);]|$))", "):", node.text))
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
            else:
                lengths[last.members] = read_typed(height)
        elif token[0] in ")]}:":
            raise node.refusal("reading.not-a-tree")
        elif token not in ",;":
            stack[-1] += [Tree((label,)) for label in names.sequence(node.holding(token), taken)]
        if len(stack) > MOST_POINTS or len(set(taken)) < len(taken):
            raise node.refusal("reading.not-a-tree")
    if len(stack) > 1 or not stack[0]:
        raise node.refusal("reading.not-a-tree")
    tree = stack[0][0] if len(stack[0]) == 1 else joined(stack[0], None)
    if any(length.value for length in lengths.values()) and not tree.height:
        return _from_branch_lengths(tree, lengths | heights, node)
    return TypedTree(tree, heights)


def _from_branch_lengths(tree: Tree, lengths: dict[Cluster, Typed], node: Node) -> TypedTree:
    """In Newick's form a number is the length of the branch above, and a height their sum down to a leaf."""
    built: dict[Cluster, Tree] = {(label,): Tree((label,)) for label in tree.members}
    heights: dict[Cluster, Typed] = {}
    for each in sorted(tree.nodes(), key=lambda each: len(each.members)):
        children = [built[child.members] for child in each.children]
        if any(child.members not in lengths for child in children):
            raise node.refusal("reading.not-a-tree")
        sums = [(child.height or ZERO) + lengths[child.members].value for child in children]
        if sums and max(sums) - min(sums) > max(sums) / 50:
            raise node.refusal("reading.uneven-branches")
        if children:
            heights[each.members] = lengths[children[0].members]._replace(value=sums[0])
        built[each.members] = joined(children, sums[0]) if children else each
    return TypedTree(built[tree.members], heights)
