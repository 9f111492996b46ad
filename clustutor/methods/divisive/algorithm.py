"""Start with one cluster, and keep splitting one in two."""

from clustutor.authoring import Distances, Outcome, Settings, optional
from clustutor.authoring.settings import K, Option
from clustutor.authoring.steps.partitions import union
from clustutor.authoring.steps.trees import Cut, whole_tree
from clustutor.data import Cluster, Partition, Tree, by_first_member, joined
from clustutor.exact import Num
from clustutor.methods.divisive import grading
from clustutor.methods.divisive.diana import Diana
from clustutor.methods.divisive.mst import TreeCutter
from clustutor.steps import Work


class Setup(Settings):
    space = Distances(one_point="divisive.one-point")
    algorithm = Option("algorithm", ("diana", "mst"))
    k = optional(K)


class Division:
    """The clusters so far, and the halves and height of each cluster that has been split."""

    def __init__(self, labels: Cluster, splitter: Diana | TreeCutter) -> None:
        self.labels, self.splitter = labels, splitter
        self.clusters: Partition = (labels,)
        self.splits: dict[Cluster, tuple[Partition, Num]] = {}

    def split(self, work: Work, is_above_cut: bool = True) -> None:
        halves = self.splitter.halves(work, grading.Stage(self.clusters, work.path(""), is_above_cut))
        whole = union(halves)
        self.splits[whole] = halves, work.one("height", self.splitter.height(halves))
        self.clusters = by_first_member([*(each for each in self.clusters if each != whole), *halves])

    def finish(self, work: Work) -> Tree:
        while len(self.clusters) < len(self.labels):
            self.split(work.at(f"of_{len(self.clusters)}"), is_above_cut=False)
        trees = {members: Tree(members) for members in self.clusters}
        for whole, (halves, height) in reversed(self.splits.items()):
            trees[whole] = joined([trees[half] for half in halves], height)
        return trees[self.labels]


def divide(work: Work, setup: Setup) -> Outcome:
    labels, table, needs_tree = setup.space.labels, setup.space.distances(work), grading.needs_tree(work)
    splitter = Diana(table) if setup.algorithm == "diana" else TreeCutter(labels, table)
    division = Division(labels, splitter)
    for number in range(1, setup.k or len(labels)):
        work.checkpoint(frozenset(division.splits.values()) if needs_tree else division.clusters)
        division.split(work.at(f"split_{number}"))
    clusters = division.clusters
    whole_tree(work, division.finish, needs_tree)

    def if_valid(theirs: Partition) -> Cut | None:
        """A spanning tree's ties can be too many to search, so a sheet's clusters are tested."""
        if isinstance(splitter, Diana) or grading.shows_splits(work, len(clusters)):
            return None
        return _remaining(theirs) if splitter.could_give(by_first_member(theirs), clusters) else None

    return Outcome(work.one("clusters", _remaining(clusters), refit=if_valid) if setup.k else None)


def _remaining(clusters: Partition) -> Cut:
    clusters = by_first_member(clusters)
    return Cut(clusters, k=len(clusters)).worded_as("divisive.remaining")
