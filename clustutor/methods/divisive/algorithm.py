"""Start with one cluster, and keep splitting one in two."""

from __future__ import annotations

from typing import Any, NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.space import Space
from clustutor.authoring.steps.trees import WholeTree, past_the_cut
from clustutor.data import Cluster, Partition, Tree, by_first_member, joined
from clustutor.exact import Num
from clustutor.methods.divisive.diana import Diana
from clustutor.methods.divisive.mst import TreeCutter
from clustutor.methods.divisive.steps import Remaining, Stage, union
from clustutor.steps import Also, Work

Splitter = Diana | TreeCutter
SPLITTERS: dict[str, type[Splitter]] = {"diana": Diana, "mst": TreeCutter}


class Setup(NamedTuple):
    space: Space
    algorithm: str
    k: int | None = None


class Division(NamedTuple):
    """The clusters so far, and the halves and height of each split that made them."""

    clusters: Partition
    splits: tuple[tuple[Partition, Num], ...] = ()

    def split(self, work: Work, splitter: Splitter, binding: bool = True) -> Division:
        halves = splitter.halves(work, Stage(self.clusters, work.path(""), binding))
        height = work.one("height", splitter.height(halves), Also("heights", len(self.splits)))
        whole = union(halves)
        others = (members for members in self.clusters if members != whole)
        return Division(by_first_member([*others, *halves]), (*self.splits, (halves, height)))

    def whole_tree(self, work: Work, splitter: Splitter) -> Tree:
        """The tree that further splits would make."""
        rest = self
        while any(len(members) > 1 for members in rest.clusters):
            rest = rest.split(work.at(f"of_{len(rest.clusters)}"), splitter, binding=False)
        trees: dict[Cluster, Tree] = {members: Tree(members) for members in rest.clusters}
        for halves, height in reversed(rest.splits):
            trees[union(halves)] = joined([trees.pop(half) for half in halves], height)
        return trees.popitem()[1]


def divide(work: Work, setup: Setup) -> Outcome:
    labels = setup.space.labels
    splitter = SPLITTERS[setup.algorithm](setup.space.distances(work))
    division = Division((labels,))
    needs_history = work.is_written("tree")
    for number in range(1, setup.k or len(labels)):
        work.checkpoint(frozenset(division.splits) if needs_history else division.clusters)
        division = division.split(work.at(f"split_{number}"), splitter)
    whole_tree = past_the_cut(work, lambda rest: division.whole_tree(rest, splitter), needs_history)
    work.aside("tree", lambda: {(): WholeTree(whole_tree())})
    if setup.k is None:
        return Outcome()
    return Outcome(_final_clusters(work, splitter, division.clusters))


def _final_clusters(work: Work, splitter: Splitter, clusters: Partition) -> Partition:
    def refit(written: dict[Any, Any]) -> dict[Any, Remaining]:
        """Spanning trees can be too many to search, so clusters that stand alone on a sheet are tested."""
        theirs = by_first_member(written.get((), ()))
        shaping = ["tree", *(f"split_{number}.clusters" for number in range(1, len(clusters)))]
        is_valid = (
            isinstance(splitter, TreeCutter)
            and not any(map(work.is_written, shaping))
            and splitter.can_cut_into(theirs, clusters)
        )
        return {(): Remaining(theirs if is_valid else clusters, len(clusters))}

    return work.each("clusters", {(): Remaining(clusters, len(clusters))}, refit=refit)[()]
