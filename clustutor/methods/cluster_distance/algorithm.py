"""The distance between two clusters, by each linkage."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import centroids_of
from clustutor.authoring.steps.medoids import Medoid
from clustutor.authoring.steps.metrics import Distance, SquaredDistance
from clustutor.authoring.steps.space import Space
from clustutor.data import Partition, Point
from clustutor.exact import Num
from clustutor.methods.cluster_distance.steps import (
    Across,
    Average,
    BetweenCentroids,
    DecidingPair,
    PairDistance,
    Root,
    SquaredGapFromPairs,
    Ward,
)
from clustutor.steps import EXACT, Step, Work
from clustutor.words import Refusal, say

PAIR_LINKAGES = ("single", "complete", "average")
CENTROID_LINKAGES = ("centroid", "ward")
LINKAGES = (*PAIR_LINKAGES, "centroid", "medoid", "ward")
WARD_HEIGHTS = ("sse-increase", "scipy")


class Setup(NamedTuple):
    """`linkages` are those of the question, and `possible` all that the data allow."""

    space: Space
    clusters: Partition
    linkages: tuple[str, ...]
    possible: tuple[str, ...]
    ward_height: str | None = None


def cluster_distances(work: Work, setup: Setup) -> Outcome:
    space, (left, right) = setup.space, setup.clusters
    wanted = {
        name
        for name in setup.possible
        if name in setup.linkages or work.is_written(name) or work.is_written(f"{name}_pair")
    }
    table = space.distances_on_demand(work, needed=not wanted <= set(CENTROID_LINKAGES))
    centroids: tuple[Point, ...] = ()
    if space.points:
        is_needed = wanted & set(CENTROID_LINKAGES)
        centroids = centroids_of(work if is_needed else work.privately(), space.points, setup.clusters)
    links = Links(setup, lambda: Across(table(), left, right, space.data.kind == "similarities"), centroids)
    for name in setup.possible:
        if name not in wanted:
            links.set_aside(work, name)
        elif links.is_defined(name):
            work.one(name, links.step(work, name))
        else:
            cause = "centroid-without-direction" if space.points else "not-euclidean"
            raise Refusal(say(f"cluster_distance.{cause}"))
    return Outcome(setup.clusters, centroids or None)


class Links(NamedTuple):
    """Builds each linkage's step, after the steps that lead to it."""

    setup: Setup
    across: Callable[[], Across]
    centroids: tuple[Point, ...]

    def step(self, work: Work, name: str) -> Step[Num]:
        setup = self.setup
        if name == "centroid":
            return BetweenCentroids(self._gap(), self.across)
        if name == "ward":
            scale = work.convention("ward_height", setup.ward_height, WARD_HEIGHTS)
            sizes = [len(cluster) for cluster in setup.clusters]
            return Ward(self._squared_gap(), sizes, scale, setup.ward_height is not None, self.across)
        across = self.across()
        if name == "average":
            return Average(across, self._gap() if self.centroids else None)
        if name == "medoid":
            medoids = work.by_cluster("medoids", (Medoid(across.table, each) for each in setup.clusters))
            return PairDistance(name, across, medoids)
        return PairDistance(name, across, work.one(f"{name}_pair", DecidingPair(name, across)))

    def set_aside(self, work: Work, name: str) -> None:
        """A linkage that nobody asked for or wrote is still an answer, worked out only if wanted."""

        def steps() -> dict[Any, Step[Num]]:
            return {(): self.step(work.privately(), name)} if self.is_defined(name) else {}

        if name in ("single", "complete"):
            work.aside(f"{name}_pair", lambda: {(): DecidingPair(name, self.across())})
        work.aside(name, steps)

    def is_defined(self, name: str) -> bool:
        """A zero centroid has no cosine, and a matrix that is not Euclidean may imply a negative square."""
        try:
            return name not in CENTROID_LINKAGES or self._gap().compute(EXACT) >= 0
        except ArithmeticError:
            return False

    def _squared_gap(self) -> Step[Num]:
        return SquaredDistance(*self.centroids) if self.centroids else SquaredGapFromPairs(self.across())

    def _gap(self) -> Step[Num]:
        metric = self.setup.space.metric
        return Distance(metric, *self.centroids) if self.centroids else Root(self._squared_gap())
