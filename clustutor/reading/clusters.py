"""Partitions and trees."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from clustutor.data import MOST_POINTS, Cluster, Label, Partition, Tree, cluster_of, joined
from clustutor.reading.lists import items
from clustutor.reading.names import Names
from clustutor.reading.nesting import dashed, mapping
from clustutor.reading.node import FILLER, QUOTED, Node
from clustutor.reading.numbers import Typed, is_number, read_typed
from clustutor.reading.vocabulary import is_word

_NAMED_GROUP = re.compile(rf"(?:^|[,;\n]|(?<=[)\]}}]) )\s*([^=,;\n()\[\]{{}}{FILLER}]+?)\s*=")
_TREE_TOKEN = re.compile(
    rf"\s*({QUOTED}|[(){{}}\[\],;]|:\s*(?:[^(),;\[\]{{}}]|\([^(),]*\))+|[^\s(){{}}\[\],;:]+)"
)


class Clusters(NamedTuple):
    """`tags` holds what the user called each cluster, if anything: `1`, `C2`, `setosa`."""

    partition: Partition
    tags: tuple[str, ...] = ()

    def numbers(self) -> list[int] | None:
        """The clusters' own numbers from 0, if they all have one."""
        digits = [re.fullmatch(r"\D*(\d{1,3})", tag) for tag in self.tags]
        numbers = [int(found[1]) for found in digits if found]
        if not numbers or len(set(numbers)) < len(digits):
            return None
        return numbers if 0 in numbers else [number - 1 for number in numbers]


class Groups(NamedTuple):
    """Clusters as written, each with its tag if it has one."""

    groups: list[tuple[Node | None, Node]]


class Tags(NamedTuple):
    """A tag for each point, with the point if it is named."""

    tags: list[tuple[Node | None, Node]]


def shape_of(node: Node, names: Names | None) -> Groups | Tags:
    """Which of the ways to write clusters this is. Without `names` the points are not yet known."""
    node = node.undecorated()
    count = len(names.data.labels) if names else None
    pairs = mapping(node, loose=True) or _named_groups(node)
    if pairs:
        single = all(not value.inside() and len(items(value)) == 1 for _, value in pairs)
        if single and (
            names is None or _are_points([key for key, _ in pairs], [value for _, value in pairs], names)
        ):
            return Tags(list(pairs))
        return Groups(list(pairs))
    if (entries := dashed(node)) is None:
        inner = node.inside()
        separator = next(
            (mark for mark in (r"\|", ";", "\n") if re.search(mark, (inner or node).outline)), None
        )
        entries = items(inner or node)
        if separator and (separator == r"\|" or not all(entry.inside("{[") for entry in entries)):
            entries = [piece for piece in (inner or node).split(separator) if piece.text]
        elif inner is not None and not _are_groups(entries, names) and _is_one_cluster(node, entries, names):
            return Groups([(None, node)] if entries else [])
        elif inner is None and names and len(entries) > 1 and re.search(r", *\S+ +\S|\+", node.outline):
            entries = [
                piece
                for piece in node.split(r"(?<![,+\s]) +(?![,+\s])|(?<=[^\s+]),(?=[^,]*\+)")
                if piece.text
            ]
    bare = not any(entry.inside() or len(items(entry)) > 1 for entry in entries)
    if bare and (count is None or (len(entries) == count and not _are_distinct_points(entries, names))):
        return Tags([(None, entry) for entry in entries])
    return Groups([(None, entry) for entry in entries])


def _named_groups(node: Node) -> list[tuple[Node, Node]]:
    """`C1 = {A,B}, C2 = {C,D}`"""
    node = node.inside("{[") or node
    found = list(_NAMED_GROUP.finditer(node.outline)) if "=" in node.outline else []
    if not found or found[0].start():
        return []
    ends = [each.start() for each in found[1:]] + [len(node.text)]
    values = [
        (each.end(), len(node.outline[:end].rstrip(",; \n"))) for each, end in zip(found, ends, strict=True)
    ]
    return list(zip(node.pieces([each.span(1) for each in found]), node.pieces(values), strict=True))


def _are_points(keys: list[Node], values: list[Node], names: Names) -> bool:
    return all(names.find(key) for key in keys) and (
        len(keys) == len(names.data.labels) or not all(names.find(value) for value in values)
    )


def _are_groups(entries: list[Node], names: Names | None) -> bool:
    """Whether a bracket's items are clusters, and not the coordinates of one cluster's points."""
    return any(
        entry.inside() is not None
        and (
            entry.text[0] != "("
            if names is None
            else names.find(entry) is None or (entry.text[0] == "[" and names.data.dimensions == 1)
        )
        for entry in entries
    )


def _is_one_cluster(node: Node, entries: list[Node], names: Names | None) -> bool:
    if names is None:
        return node.text[0] == "{"
    if node.text[0] == "{" and len(entries) != len(names.data.labels):
        return all(map(names.find, entries)) or len(entries) == 1
    return _are_distinct_points(entries, names)


def _are_distinct_points(entries: list[Node], names: Names | None) -> bool:
    found: list[Label | None] = []
    for entry in entries if names else ():
        found.append(names.find(entry, [label for label in found if label]) if names else None)
    return None not in found and len(set(found)) == len(entries)


def read_clusters(node: Node, names: Names) -> Clusters:
    """No point may stand twice. Points tagged as noise are left out, and need not be named at all."""
    if is_word(node.text, "none") and not names.labelled(node.text):
        return Clusters(())
    shape = shape_of(node, names)
    taken: list[Label] = []
    if isinstance(shape, Groups):
        kept = [(tag, group) for tag, group in shape.groups if not (tag and is_word(tag.text, "noise"))]
        partition = tuple(cluster_of(names.sequence(group, taken)) for _, group in kept)
        tags = tuple(tag.text for tag, _ in kept if tag)
    else:
        by_tag: dict[str, list[Label]] = {}
        for index, (point, tag) in enumerate(shape.tags):
            taken.append(names.one(point, taken) if point else names.data.labels[index])
            by_tag.setdefault(tag.text, []).append(taken[-1])
        tags = tuple(tag for tag in by_tag if not _is_noise(tag, by_tag))
        partition = tuple(cluster_of(by_tag[tag]) for tag in tags)
    seen = set()
    for label in taken:
        if label in seen:
            raise node.refusal("reading.point-twice", point=label)
        seen.add(label)
    clusters = Clusters(partition, tags)
    numbers = clusters.numbers()
    if numbers is None:
        return clusters
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return Clusters(tuple(partition[i] for i in order), tuple(tags[i] for i in order))


def _is_noise(tag: str, tags: dict[str, list[Label]]) -> bool:
    # −1 is scikit-learn's noise, unless the classes are just −1 and +1.
    return is_word(tag, "noise") or (tag == "-1" and set(tags) not in ({"-1", "1"}, {"-1", "+1"}))


def members_written(node: Node) -> Iterator[Node | None]:
    """The points that clusters name when there is no other data; None for a point with only a tag."""
    shape = shape_of(node, None)
    if isinstance(shape, Tags):
        yield from (point for point, _ in shape.tags)
    else:
        for _, group in shape.groups:
            yield from items(group.inside("{[") or group)


class TypedTree(NamedTuple):
    tree: Tree
    heights: dict[Cluster, Typed]


def read_tree(node: Node, names: Names) -> TypedTree:
    """`((A,B):3,(C,D):2):10`. A stack, because a chain of 200 merges is a fair answer."""
    stack: list[list[Tree]] = [[]]
    heights: dict[Cluster, Typed] = {}
    taken: list[Label] = []
    for token in _TREE_TOKEN.findall(node.text):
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
