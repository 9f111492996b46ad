"""Splitting by the minimum spanning tree: remove its longest edge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from clustutor.authoring.steps.linkage import table_entry
from clustutor.authoring.steps.partitions import union
from clustutor.authoring.steps.trees import Edge, pieces, spanning_tree
from clustutor.data import Cluster, PairTable, Partition, by_first_member, cluster_of, membership
from clustutor.exact import Num, greatest, least
from clustutor.methods.divisive.grading import Halves, Stage
from clustutor.steps import Slip, Step, Work, step
from clustutor.steps.terms import Term

# Past this many pieces at one height, the cuts of other spanning trees are tested and no longer listed.
MOST_PIECES_LISTED = 9


class TreeCutter:
    def __init__(self, labels: Cluster, table: PairTable) -> None:
        self.table, self.tree = table, spanning_tree(labels, table)
        self.edges, self.cuts = cache(self._edges), cache(self._cuts)

    def _edges(self, members: Cluster) -> list[Edge]:
        """A cluster that the first tree still spans needs no new one."""
        inside = set(members)
        kept = [edge for edge in self.tree if edge.a in inside and edge.b in inside]
        return kept if len(kept) == len(members) - 1 else spanning_tree(members, self.table)

    def halves(self, work: Work, stage: Stage) -> Partition:
        longest = greatest({members: self.edges(members)[-1].length for members in stage.splittable()})
        longest.sort(key=lambda members: self._longest_edges(members)[0].rank())
        cuts = [cut for members in longest for cut in self.cuts(members)]
        return EdgeCut(stage, cuts, self, longest).settle(work)

    def _longest_edges(self, members: Cluster) -> list[Edge]:
        edges = self.edges(members)
        return [edge for edge in edges if edge.length == edges[-1].length]

    def _cuts(self, members: Cluster) -> list[Partition]:
        """The halves left by a longest edge: of this spanning tree first, and then of any other."""
        edges, longest = self.edges(members), self._longest_edges(members)
        cuts = [pieces(members, (edge for edge in edges if edge is not cut)) for cut in longest]
        if 2 <= len(longest) < MOST_PIECES_LISTED:
            cuts += self._all_cuts(members, pieces(members, edges[: -len(longest)]), longest[0].length)
        return list(dict.fromkeys(cuts))

    def _all_cuts(self, members: Cluster, parts: Partition, length: Num) -> Iterator[Partition]:
        """Each way to share the parts between two halves that edges of this length hold together."""
        heads, part_of = tuple(part[0] for part in parts), membership(parts)
        ends = {(part_of[a], part_of[b]) for a, b in combinations(members, 2) if self.table[a, b] == length}
        for later_sides in product((0, 1), repeat=len(parts) - 1):
            sides = (0, *later_sides)
            links = (Edge(heads[i], heads[j], length) for i, j in ends if sides[i] == sides[j])
            if any(sides) and len(pieces(heads, links)) == 2:
                yield by_first_member((p for p in members if sides[part_of[p]] == side) for side in (0, 1))

    def could_give(self, clusters: Partition, valid: Partition) -> bool:
        """Whether some spanning tree falls into these clusters, as one does into the `valid` ones."""

        def lengths(partition: Partition) -> list[Num]:
            return sorted(edge.length for members in partition for edge in self.edges(members))

        return union(clusters) == union(valid) and lengths(clusters) == lengths(valid)

    def height(self, halves: Partition) -> RemovedEdge:
        nearest = least({cluster_of((a, b)): self.table[a, b] for a, b in product(*halves)})
        return RemovedEdge(self.table, halves, min(nearest, key=lambda pair: [x.order for x in pair]))


@step("divisive.edge-cut")
class EdgeCut(Halves):
    cutter: TreeCutter
    longest: Sequence[Cluster]  # the clusters that hold a longest edge

    def is_valid(self, halves: Partition) -> bool:
        whole = union(halves)
        return whole in self.longest and self.cutter.could_give(halves, self.cutter.cuts(whole)[0])

    def slips(self) -> Iterator[Slip]:
        edges = self.cutter.edges
        for members in least({members: edges(members)[0].length for members in self.stage.splittable()}):
            yield Slip("divisive.cut-shortest", pieces(members, edges(members)[1:]))


@step("divisive.removed-edge")
class RemovedEdge(Step[Num]):
    """The length of the edge between the halves, which is the least distance across them."""

    table: PairTable
    halves: Partition
    pair: Cluster

    def formula(self) -> Term:
        return table_entry(self.table, self.pair[0], self.pair[1])

    def slips(self) -> Iterator[Slip]:
        inside = combinations(union(self.halves), 2)
        yield Slip("divisive.diameter-for-edge", max(self.table[pair] for pair in inside))
