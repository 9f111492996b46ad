"""Summarise each cluster, read its centre and spread from the summary, and add a point to the nearest."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring import Given, Outcome, Settings, optional
from clustutor.authoring.settings import CLUSTERS, Centres, Option, Setting
from clustutor.authoring.setup import Field
from clustutor.authoring.steps.metrics import EUCLIDEAN, Distance
from clustutor.data import Partition, Point, without
from clustutor.exact import ZERO, Num
from clustutor.methods.cluster_features import steps
from clustutor.notation.lists import items, read_numbers
from clustutor.notation.matrices import grid_of
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, read_number
from clustutor.steps import Form, Least, Slot, Step, Work
from clustutor.words import Refusal, say


class Added(Centres):
    """With features alone there are no points for a label to name."""

    def read(self, given: Given) -> tuple[Point, ...]:
        return super().read(given) if given.data.points else (read_numbers(given[self.name]),)


ADD = Added("add", ("x",))


class Feature(NamedTuple):
    """N, and each coordinate's sum and sum of squares."""

    size: int
    sums: Point
    squares: Point


class Features(Setting[list[Feature]]):
    """A row for each cluster: `[3, 9, 10, 29, 38]`, or as books write it, `<3, (9, 10), (29, 38)>`."""

    def read(self, given: Given) -> list[Feature]:
        node = given[self.name]
        text = re.sub("[>⟩〉]", "]", re.sub("[<⟨〈]", "[", node.text))
        node = node if text == node.text else node.holding(text)
        rows = [[_numbers(cell) for cell in row] for row in grid_of(node).rows]
        return [self._feature(given, row, number) for number, row in enumerate(rows, 1)]

    def _feature(self, given: Given, cells: list[list[Num]], row: int) -> Feature:
        size, *rest = [number for cell in cells for number in cell] or [ZERO]
        half = len(rest) // 2
        is_uneven = len(cells) == 3 and len(cells[1]) != len(cells[2])
        if not half or len(rest) % 2 or is_uneven:
            raise given.refusal(self.name, "cluster_features.row-shape", row=row)
        if not size.is_integer or size < 1:
            raise given.refusal(self.name, "cluster_features.not-a-count", row=row)
        sums, squares = tuple(rest[:half]), tuple(rest[half:])
        for axis in range(half):
            if size * squares[axis] < sums[axis] ** 2:
                raise given.refusal(self.name, "cluster_features.impossible", row=row, axis=axis + 1)
        return Feature(int(size), sums, squares)


def _numbers(cell: Node) -> list[Num]:
    inner = None if is_number(cell) and "," not in cell.text else cell.inside()
    return [read_number(cell)] if inner is None else [x for each in items(inner) for x in _numbers(each)]


FEATURES = Features("features", ("CF",))


def read_clusters(given: Given) -> Partition:
    """They hold every point, unless `add` names it. Left out, they are one cluster."""
    is_named = "add" in given and not is_number(given["add"])
    label = Names(given.data).labelled(given["add"].text) if is_named else None
    others = without(given.data.labels, [label] if label else [])
    if "clusters" not in given:
        return (others,) if others else ()
    clusters = given.clusters(cover=label is None).partition
    if label and (left_out := without(others, *clusters)):
        raise given.refusal("clusters", "problem.not-covered", key="clusters", point=left_out[0])
    return clusters


class Setup(Settings):
    """The clusters of points come first, and then those of which only a summary is given."""

    clusters = Field(read_clusters, [CLUSTERS], needs=["points"])
    features = optional(FEATURES, [])
    add = optional(ADD, ())
    assign = Option("assign", ("euclidean", "normalised"))

    def check(self, given: Given) -> None:
        self.points = given.points() if self.clusters or given.data.kind else {}
        if not self.clusters and not self.features:
            raise given.missing("clusters" if self.points else "points", "features")
        dimensions = given.data.dimensions or len(self.features[0].sums)
        if any(len(feature.sums) != dimensions for feature in self.features):
            raise given.refusal("features", "cluster_features.row-length", count=1 + 2 * dimensions)
        if len(self.add) > 1 or any(len(x) != dimensions for x in self.add):
            raise given.refusal("add", "cluster_features.one-point", count=dimensions)
        self.members = [[self.points[label] for label in cluster] for cluster in self.clusters]

    def usual_answers(self) -> tuple[str, ...]:
        """Summaries that are all given are not worth asking for."""
        summary = ("counts", "sums", "square_sums") if self.clusters else ()
        if self.add:
            return (*summary, "winner", "updated.counts", "updated.sums", "updated.square_sums")
        return summary or ("centroids", "variances", "radii")


class Growth(NamedTuple):
    """A feature and the points that join it. Features add, so making one and updating it are the same."""

    old: Feature
    new: Sequence[Point]
    is_given: bool = False


def summarise(work: Work, clusters: Sequence[Growth]) -> tuple[list[Feature], list[Point]]:
    """The features, and their squares as a sheet has them, which may be one total."""
    sizes = work.by_cluster(
        "counts", (steps.Size(old.size + len(new), given) for old, new, given in clusters)
    )
    sums = work.by_cluster("sums", (steps.Sums(new, old.sums, given) for old, new, given in clusters))
    adding = {
        Slot(j): steps.SquareSums(new, old.squares, given) for j, (old, new, given) in enumerate(clusters)
    }

    def as_written(written: Mapping[Slot, Point]) -> Mapping[Slot, Step[Point]]:
        if any(len(each) > 1 for each in written.values()):
            return adding
        return {j: steps.SquareTotal(each.points, each.before, each.is_given) for j, each in adding.items()}

    squares = list(work.each("square_sums", adding, refit=as_written).values())
    is_total = len(squares[0]) < len(sums[0])
    by_coordinate = [each.compute() for each in adding.values()] if is_total else squares
    return list(map(Feature, sizes, sums, by_coordinate)), squares


def cluster_features(work: Work, setup: Setup) -> Outcome:
    made = [Growth(Feature(0, (), ()), members) for members in setup.members]
    features, squares = summarise(work, made + [Growth(each, [], is_given=True) for each in setup.features])
    centroids = work.by_cluster("centroids", (steps.Centroid(each.size, each.sums) for each in features))
    spreads = {
        Slot(j): steps.Variances(each.size, each.squares, centroids[j]) for j, each in enumerate(features)
    }
    is_normalised = bool(setup.add) and setup.assign == "normalised"
    if is_normalised:
        variances = work.each("variances", spreads)
    else:
        variances = work.on_demand("variances", lambda: spreads).values
    work.on_demand(
        "radii",
        lambda: {j: steps.Radius(features[j].size, squares[j], centroids[j], variances[j]) for j in spreads},
    )
    work.on_demand(
        "diameters",
        lambda: {j: steps.Diameter(features[j].size, squares[j], features[j].sums) for j in spreads},
    )
    if setup.add:
        (x,) = setup.add
        winner = nearest_cluster(work, x, centroids, list(variances.values()) if is_normalised else [])
        grown = [Growth(each, [x] if j == winner else []) for j, each in enumerate(features, 1)]
        summarise(work.at("updated"), grown)
    return Outcome(None if setup.features else setup.clusters, centroids)


def nearest_cluster(work: Work, x: Point, centroids: Sequence[Point], variances: Sequence[Point]) -> int:
    """Its number. With variances, the distances are in standard deviations."""
    for number, each in enumerate(variances, 1):
        if (least := min(each)) <= 0:
            raise Refusal(say("cluster_features.no-spread", cluster=number, axis=each.index(least) + 1))
    measures: list[Step[Num]] = [
        steps.NormalisedDistance(x, centroid, variances[j]) if variances else Distance(EUCLIDEAN, x, centroid)
        for j, centroid in enumerate(centroids)
    ]
    distances = dict(enumerate(work.by_cluster("distances", measures), 1))
    return work.one("winner", Least(distances).worded_as("cluster_features.winner", Form.COUNT))
