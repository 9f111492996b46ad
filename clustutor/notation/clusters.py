"""Partitions: clusters of points, or a tag for each point."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from clustutor.data import MOST_POINTS, Label, Partition, cluster_of
from clustutor.notation.collection import Collection
from clustutor.notation.headed import headed_groups
from clustutor.notation.lists import items, listed, words
from clustutor.notation.names import Names
from clustutor.notation.nesting import dashed, mapping
from clustutor.notation.node import Node
from clustutor.notation.programs import as_brackets
from clustutor.notation.tables import filled, texts
from clustutor.notation.vocabulary import is_word
from clustutor.words import Refusal


class Clusters(NamedTuple):
    """`tags` holds what the user called each cluster, if anything: `1`, `C2`, `setosa`."""

    partition: Partition
    tags: tuple[str, ...] = ()
    # `A, B, C` may be a cluster for each point, or one for them all.
    may_be_one: bool = False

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
    node = as_brackets(node.undecorated())
    if (named := _named_shape(node, names)) is not None:
        return named
    if names and (pairs := _point_and_tag_rows(node.inside("{[") or node, names)):
        return Tags(list(pairs))
    if re.fullmatch(r"[-+](?:[, ]+[-+])+", node.text):  # classes written as signs
        signs = node.split("[, ]+")
        if names and len(signs) != len(names.data.labels):
            raise node.refusal("reading.tag-count", tags=len(signs), points=len(names.data.labels))
        return Tags([(None, sign) for sign in signs])
    entries = dashed(node) or _separated(node)
    if entries is None:
        entries = [entry for entry in listed(node) if not _is_and(entry, names)]
        if node.inside() and not _are_groups(entries, names) and _is_one_cluster(node, entries, names):
            return Groups([(None, node)] if entries else [])
        if names and not node.inside() and _commas_join(node):
            entries = filled(node.split(r"(?<![,\s]) +(?![,\s])"))
    node.limit_points(len(entries), 2 * MOST_POINTS)
    unnamed: list[tuple[Node | None, Node]] = [(None, entry) for entry in entries]
    return Tags(unnamed) if _are_tags(entries, names) else Groups(unnamed)


def _separated(node: Node) -> list[Node] | None:
    """The clusters between bars, semicolons or line ends. None if there are none, or brackets do that job."""
    content = node.inside() or node
    separator = next((mark for mark in "|;\n" if mark in content.outline), None)
    if separator is None:
        return None
    if separator != "|" and all(entry.inside("{[") for entry in items(content)):
        return None
    pieces = filled(content.split(re.escape(separator)))
    is_wrapped = separator == "\n" and all(piece.text[-1] == "," for piece in pieces[:-1])
    return None if is_wrapped else pieces


def _is_and(entry: Node, names: Names | None) -> bool:
    return is_word(entry.text, "and") and not (names and names.labelled(entry.text))


def _commas_join(node: Node) -> bool:
    """In `A,B C,D` and `A, B  C, D` the commas join and the space separates. `A B, C` reads two ways."""
    outline = node.outline
    gaps = re.findall(r"(?<=[^,+\s]) +(?=[^,+\s])", outline)
    if not gaps or "," not in outline or re.search(r"[+{\[]| and ", outline):
        return False
    if " " in gaps and ", " in outline:
        raise node.refusal("reading.ambiguous-clusters")
    return True


def _are_tagged_points(pairs: list[tuple[Node, Node]], names: Names | None) -> bool:
    """`A: 1, B: 2`, as opposed to `C1: A, C2: B`."""
    if any(value.inside() or len(items(value)) != 1 for _, value in pairs):
        return False
    if names is None:
        return True
    every_point = len(pairs) == len(names.data.labels)
    if not any(names.find(value) for _, value in pairs) and any(names.find(key) for key, _ in pairs):
        return not any(_spells_points(value, names) for _, value in pairs) or every_point
    return all(names.find(key) for key, _ in pairs) and (
        every_point or not all(names.find(value) for _, value in pairs)
    )


def _spells_points(node: Node, names: Names) -> bool:
    try:
        return bool(names.sequence(node))
    except Refusal:
        return False


def _point_and_tag_rows(node: Node, names: Names) -> list[tuple[Node, Node]]:
    """A row for each point: `A 1`, or `A → 1`."""
    entries = dashed(node) or _separated(node) or words(node)
    if len(entries) != len(names.data.labels) or any(entry.style or entry.inside() for entry in entries):
        return []
    rows = [
        row if len(row := entry.split(r"→|->|∈|(?<=\w)-(?=\w)")) == 2 else items(entry) for entry in entries
    ]
    is_table = all(len(row) == 2 for row in rows) and _are_distinct_points([row[0] for row in rows], names)
    return [(row[0], row[1]) for row in rows] if is_table else []


def _are_tags(entries: list[Node], names: Names | None) -> bool:
    """`1 1 2 2`, as opposed to `AB CD` or `A B C D`."""
    if any(entry.inside() or len(items(entry)) > 1 for entry in entries):
        return False
    if names is None:
        return True
    count, repeats = len(names.data.labels), len(set(texts(entries))) < len(entries)
    if len(entries) != count and repeats and not all(_spells_points(entry, names) for entry in entries):
        raise (
            entries[0]
            .holding(" ".join(texts(entries)))
            .refusal("reading.tag-count", tags=len(entries), points=count)
        )
    # Different tags make every point a cluster of its own, which a slip of the pen must not come to.
    are_plain = all(re.fullmatch(r"[-+]?\w+", text) for text in texts(entries))
    return len(entries) == count and (repeats or (are_plain and not _are_distinct_points(entries, names)))


def _named_shape(node: Node, names: Names | None) -> Groups | Tags | None:
    """Clusters or points of which some bear names: `C1 = {A,B}, C2 = {C,D}`, or `A: 1, B: 2`."""
    if names and isinstance(node, Collection) and (rows := mapping(node, loose=True)):
        is_by_point = all(names.labelled(key.text) and "=" not in value.text for key, value in rows)
        if is_by_point and _are_tagged_points(rows, names):
            return Tags(list(rows))
    content = node.inside("{[") or node
    if dashed(node) or not re.search("[:=]", content.outline):
        return None
    lead, pairs = headed_groups(content, partial(_spells_points, names=names) if names else None)
    if not pairs:
        return None
    if not lead.text:
        return Tags(list(pairs)) if _are_tagged_points(pairs, names) else Groups(list(pairs))
    unnamed = shape_of(lead, names)
    if isinstance(unnamed, Tags):
        raise lead.refusal("reading.not-key-value")
    return Groups([*unnamed.groups, *pairs])


def _are_groups(entries: list[Node], names: Names | None) -> bool:
    """Whether a bracket's items are clusters, and not the coordinates of one cluster's points."""
    bracketed = [entry for entry in entries if entry.inside() is not None]
    if names is None:
        return any(entry.text[0] != "(" for entry in bracketed)
    on_a_line = names.data.dimensions == 1
    return any((on_a_line and entry.text[0] == "[") or names.find(entry) is None for entry in bracketed)


def _is_one_cluster(node: Node, entries: list[Node], names: Names | None) -> bool:
    if names is None:
        return node.text[0] == "{"
    if node.text[0] == "{" and len(entries) != len(names.data.labels):
        return all(map(names.find, entries)) or len(entries) == 1
    return _are_distinct_points(entries, names)


def _are_distinct_points(entries: list[Node], names: Names | None) -> bool:
    found: list[Label] = []
    for entry in entries:
        label = names.find(entry, found) if names else None
        if label is None or label in found:
            return False
        found.append(label)
    return True


def read_clusters(node: Node, names: Names) -> Clusters:
    """No point may stand twice. Points tagged as noise are left out, and need not be named at all."""
    if is_word(node.text, "none") and not names.labelled(node.text):
        return Clusters(())
    shape = shape_of(node, names)
    taken: list[Label] = []
    if isinstance(shape, Groups):
        partition, tags, _ = _from_groups(shape, names, taken)
    else:
        partition, tags, _ = _from_tags(shape, names, taken)
    seen = set()
    for label in taken:
        if label in seen:
            raise node.refusal("reading.point-twice", point=label)
        seen.add(label)
    is_bare_list = (
        all(len(each) == 1 for each in partition) and not tags and not re.search(r"[|;\n{\[]", node.text)
    )
    clusters = Clusters(partition, tags, is_bare_list)
    numbers = clusters.numbers()
    if numbers is None:
        return clusters
    order = sorted(range(len(numbers)), key=numbers.__getitem__)
    return Clusters(tuple(partition[i] for i in order), tuple(tags[i] for i in order))


def _from_groups(shape: Groups, names: Names, taken: list[Label]) -> Clusters:
    """`taken` gains each point that is named."""
    kept = [(tag, group) for tag, group in shape.groups if not (tag and is_word(tag.text, "noise"))]
    partition = tuple(cluster_of(names.sequence(group, taken)) for _, group in kept)
    tags = tuple(tag.text for tag, _ in kept if tag) if all(tag for tag, _ in kept) else ()
    heads = [label for tag in tags if not tag.isdigit() and (label := names.labelled(tag))]
    if len(heads) == len(partition) and set(heads).isdisjoint(taken):
        # A medoid or a seed may head the other points of its cluster.
        partition = tuple(cluster_of((head, *rest)) for head, rest in zip(heads, partition, strict=True))
        taken += heads
    return Clusters(partition, tags)


def _from_tags(shape: Tags, names: Names, taken: list[Label]) -> Clusters:
    by_tag: dict[str, list[Label]] = {}
    for index, (point, tag) in enumerate(shape.tags):
        taken.append(names.one(point, taken) if point else names.data.labels[index])
        by_tag.setdefault(tag.text, []).append(taken[-1])
    tags = tuple(tag for tag in by_tag if not _is_noise(tag, by_tag))
    return Clusters(tuple(cluster_of(by_tag[tag]) for tag in tags), tags)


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
