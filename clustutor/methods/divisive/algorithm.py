"""Start with one cluster, and keep splitting one in two."""

from __future__ import annotations

from typing import NamedTuple

from clustutor.authoring import Distances, Outcome, Settings, optional
from clustutor.authoring.settings import K, Option
from clustutor.authoring.steps.partitions import union
from clustutor.authoring.steps.trees import whole_tree
from clustutor.data import Cluster, Partition, Tree, by_first_member, joined
from clustutor.exact import Num
from clustutor.methods.divisive import grading
from clustutor.methods.divisive.diana import Diana
from clustutor.methods.divisive.grading import Stage
from clustutor.methods.divisive.mst import TreeCutter
from clustutor.methods.divisive.steps import Remaining, Splitter
from clustutor.steps import Work

SPLITTERS: dict[str, type[Splitter]] = {"diana": Diana, "mst": TreeCutter}


class Setup(Settings):
    space = Distances(one_point="divisive.one-point")
    algorithm = Option("algorithm", tuple(SPLITTERS))
    k = optional(K)


class Division(NamedTuple):
    """The clusters so far, and the halves and height of each split that made them."""

    clusters: Partition
    splits: tuple[tuple[Partition, Num], ...] = ()

    def split(self, work: Work, splitter: Splitter, is_above_cut: bool = True) -> Division:
        halves = splitter.halves(work, Stage(self.clusters, work.path(""), is_above_cut))
        height = work.one("height", splitter.height(halves))
        whole = union(halves)
        others = (members for members in self.clusters if members != whole)
        return Division(by_first_member([*others, *halves]), (*self.splits, (halves, height)))

    def whole_tree(self, work: Work, splitter: Splitter) -> Tree:
        """The tree that further splits would make."""
        rest = self
        while any(len(members) > 1 for members in rest.clusters):
            rest = rest.split(work.at(f"of_{len(rest.clusters)}"), splitter, is_above_cut=False)
        trees: dict[Cluster, Tree] = {members: Tree(members) for members in rest.clusters}
        for halves, height in reversed(rest.splits):
            trees[union(halves)] = joined([trees.pop(half) for half in halves], height)
        return trees.popitem()[1]


def divide(work: Work, setup: Setup) -> Outcome:
    labels, needs_tree = setup.space.labels, grading.needs_tree(work)
    splitter = SPLITTERS[setup.algorithm](setup.space.distances(work))
    division = Division((labels,))
    for number in range(1, setup.k or len(labels)):
        work.checkpoint(frozenset(division.splits) if needs_tree else division.clusters)
        division = division.split(work.at(f"split_{number}"), splitter)
    whole_tree(work, lambda rest: division.whole_tree(rest, splitter), needs_tree)
    return Outcome(_remaining(work, splitter, division.clusters) if setup.k else None)


def _remaining(work: Work, splitter: Splitter, clusters: Partition) -> Partition:
    k = len(clusters)

    def if_valid(theirs: Partition) -> Remaining | None:
        theirs = by_first_member(theirs)
        is_valid = not grading.shows_splits(work, k) and splitter.could_give(theirs, clusters)
        return Remaining(theirs, k=k) if is_valid else None

    return work.one("clusters", Remaining(clusters, k=k), refit=if_valid)
