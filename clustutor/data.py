"""What a problem is about: labelled points, or a table of their pairs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from clustutor.exact import Num
from clustutor.exact.show import show

MOST_POINTS = 200
MOST_DIMENSIONS = 50
MOST_ROUNDS = 100
Item = TypeVar("Item")
Key = TypeVar("Key")
_NEEDS_QUOTES = frozenset(" \t,;:=+|()[]{}#")


class Label(str):
    """A point's name. It knows its place in the file, and how it is printed."""

    order: int
    shown: str


Point = tuple[Num, ...]
Points = Mapping[Label, Point]
Cluster = tuple[Label, ...]  # always in file order
Partition = tuple[Cluster, ...]
Pair = tuple[Label, Label]
PairTable = Mapping[Pair, Num]  # holds both orders of each pair


def make_labels(names: Iterable[str], shown: Sequence[str] | None = None) -> Cluster:
    labels = tuple(map(Label, names))
    for order, label in enumerate(labels):
        label.order = order
        label.shown = shown[order] if shown else quoted(label)
    return labels


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """In the order in which the keys first come."""
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def quoted(name: str) -> str:
    return str(name) if _NEEDS_QUOTES.isdisjoint(name) else f'"{name}"'


def default_labels(count: int, points: Sequence[Point] = ()) -> Cluster:
    """P1…Pn, printed by value where the points are different numbers on a line."""
    values = [show(point[0]).exact or "" for point in points if len(point) == 1]
    by_value = len(set(values)) == count and all(value and " " not in value for value in values)
    return make_labels((f"P{i + 1}" for i in range(count)), values if by_value else None)


def cluster_of(members: Iterable[Label]) -> Cluster:
    return tuple(sorted(members, key=attrgetter("order")))


def without(labels: Cluster, *removed: Iterable[Label]) -> Cluster:
    gone = set[Label]().union(*removed)
    return tuple(label for label in labels if label not in gone)


def by_first_member(clusters: Iterable[Iterable[Label]]) -> Partition:
    """The usual order of a partition, without its empty clusters."""
    return tuple(sorted(filter(None, map(cluster_of, clusters)), key=lambda cluster: cluster[0].order))


def membership(partition: Iterable[Cluster]) -> dict[Label, int]:
    return {label: index for index, cluster in enumerate(partition) for label in cluster}


class Tree(NamedTuple):
    """A dendrogram. A leaf has one member and no children; a typed tree may lack heights."""

    members: Cluster
    children: tuple[Tree, ...] = ()
    height: Num | None = None

    def nodes(self) -> list[Tree]:
        """The inner nodes, from the root down."""
        found = [self] if self.children else []
        for node in found:
            found += [child for child in node.children if child.children]
        return found


def joined(children: Iterable[Tree], height: Num | None) -> Tree:
    ordered = tuple(sorted(children, key=lambda child: child.members[0].order))
    return Tree(cluster_of(label for child in ordered for label in child.members), ordered, height)


class Contingency(NamedTuple):
    clusters: tuple[str, ...]
    classes: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]


class Reading(NamedTuple):
    """How a table was read. `axes` is empty where the coordinates have no headings."""

    axes: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()  # columns and rows, by name
    unnamed_left_out: tuple[int, ...] = ()  # columns, by position
    label_heading: str = ""
    classes: tuple[str, ...] = ()  # one for each point
    in_columns: bool = False


class Data(NamedTuple):
    """`kind` is the key that gave the data, or empty when there is none.

    `points` is filled for points; `pairs` for distances, similarities, edges and adjacency. A pair
    that was not given is absent, and so is the diagonal.
    """

    kind: str = ""
    labels: Cluster = ()
    points: Points = {}  # noqa: RUF012
    pairs: PairTable = {}  # noqa: RUF012
    contingency: Contingency | None = None
    reading: Reading | None = None  # of data that came as a table

    @property
    def dimensions(self) -> int:
        return len(next(iter(self.points.values()), ()))

    def only(self, labels: Iterable[Label]) -> Data:
        kept = set(labels)
        points = {label: point for label, point in self.points.items() if label in kept}
        pairs = {pair: value for pair, value in self.pairs.items() if kept.issuperset(pair)}
        order = tuple(label for label in self.labels if label in kept)
        return Data(self.kind, order, points, pairs, reading=self.reading)
