"""Dendrograms and their cuts; the minimum spanning tree, and the pieces that edges hold together."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import (
    Cluster,
    Label,
    PairTable,
    Partition,
    Points,
    Tree,
    by_first_member,
    joined,
    membership,
)
from clustutor.document import figures
from clustutor.document.blocks import Block, Table
from clustutor.document.inline import Inline
from clustutor.exact import ZERO, Num
from clustutor.steps import Answer, Entry, Form, Settled, Work, step
from clustutor.words import say

TREE = Answer("tree")
MOST_EDGES_IN_A_COLUMN = 12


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


def level_of_cut(tree: Tree, clusters: Partition, descending: bool = False) -> Num | None:
    """A height at which a straight cut leaves these clusters, if there is one."""
    own, kept, undone = membership(clusters), list[Num](), list[Num]()
    for node in tree.nodes():
        (kept if len(set(map(own.get, node.members))) == 1 else undone).append(node.height or ZERO)
    lower, upper = (undone, kept) if descending else (kept, undone)
    return (max(lower) + min(upper)) / 2 if lower and upper and max(lower) < min(upper) else None


def whole_tree(work: Work, finish: Callable[[Work], Tree], is_needed: bool) -> Entry:
    """The answer `tree`, which goes on past k clusters. If a sheet needs it, the further ties are open."""
    tree = finish(work.unseen("past_the_cut", is_rounded=True)) if is_needed else None
    return work.on_demand("tree", lambda: {(): WholeTree(tree or finish(work.privately(is_rounded=True)))})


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


class Edge(NamedTuple):
    """`a` is the earlier point."""

    a: Label
    b: Label
    length: Num

    def rank(self) -> tuple[Num, int, int]:
        """Equal edges go by their points, so that there is just one lightest tree."""
        return self.length, self.a.order, self.b.order


def edge_between(one: Label, other: Label, table: PairTable) -> Edge:
    a, b = (one, other) if one.order < other.order else (other, one)
    return Edge(a, b, table[a, b])


def spanning_tree(members: Cluster, table: PairTable) -> list[Edge]:
    """Its edges, shortest first. Prim's algorithm finds the tree that Kruskal's would, with less work."""
    way_in = {point: edge_between(members[0], point, table) for point in members[1:]}
    edges = []
    while way_in:
        # Floats rule most points out before any exact comparison.
        bound = min([edge.length.approx for edge in way_in.values()])
        bound += abs(bound) * 1e-9
        near = [point for point, edge in way_in.items() if edge.length.approx <= bound]
        newest = min(near, key=lambda point: way_in[point].rank())
        edges.append(way_in.pop(newest))
        for point, edge in way_in.items():
            if table[newest, point] <= edge.length:
                way_in[point] = min(edge, edge_between(newest, point, table), key=Edge.rank)
    return sorted(edges, key=Edge.rank)


def pieces(members: Cluster, edges: Iterable[Edge]) -> Partition:
    """The connected components."""
    piece_of = {point: [point] for point in members}
    for a, b, _ in edges:
        small, large = sorted((piece_of[a], piece_of[b]), key=len)
        if small is not large:
            large += small
            piece_of.update(dict.fromkeys(small, large))
    return by_first_member(piece for point, piece in piece_of.items() if piece[0] == point)


def hierarchy(members: Cluster, edges: Iterable[Edge]) -> Tree:
    """The dendrogram of a spanning tree. Equal edges act together, so a node may have many children."""
    trees = {point: Tree((point,)) for point in members}
    for length, level in groupby(sorted(edges, key=Edge.rank), key=lambda edge: edge.length):
        links = [Edge(trees[a].members[0], trees[b].members[0], length) for a, b, _ in level]
        for heads in pieces(tuple({head for link in links for head in link[:2]}), links):
            node = joined([trees[head] for head in heads], length)
            trees.update(dict.fromkeys(node.members, node))
    return trees[members[0]]


def edge_name(edge: Edge) -> Inline:
    return [edge.a, "–", edge.b]


def edge_table(edges: Sequence[Edge]) -> Table:
    """A long list is set in two columns."""
    header = [say("spanning.edge"), say("spanning.length")]
    cells: list[list[Inline]] = [[edge_name(edge), edge.length] for edge in edges]
    if len(cells) <= MOST_EDGES_IN_A_COLUMN:
        return Table(header, cells)
    half = (len(cells) + 1) // 2
    return Table(
        header * 2, [left + right for left, right in zip(cells[:half], [*cells[half:], []], strict=False)]
    )


def tree_plot(points: Points, edges: Sequence[Edge], clusters: Sequence[Cluster]) -> list[Block]:
    """The tree among the points. An edge that no cluster holds is dashed."""
    if not figures.can_plot(points):
        return []
    dots = {dot.label: dot for dot in figures.dots(points, clusters)}
    links = [
        figures.Link(
            a.position, b.position, dashed=bool(clusters) and (a.group is None or a.group != b.group)
        )
        for a, b in ((dots[edge.a], dots[edge.b]) for edge in edges)
    ]
    caption = say("spanning.figure.clusters" if clusters else "spanning.figure")
    return [figures.Scatter(caption, list(dots.values()), links=links)]
