"""The distance between two clusters, by each linkage."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import centroids_of
from clustutor.authoring.steps.linkage import WARD_HEIGHT, Across
from clustutor.authoring.steps.medoids import Medoid
from clustutor.authoring.steps.metrics import SQUARED, Distance, distance_term
from clustutor.authoring.steps.space import Space
from clustutor.data import Partition, Point
from clustutor.exact import Num
from clustutor.methods.cluster_distance import grading
from clustutor.methods.cluster_distance.steps import (
    Average,
    BetweenCentroids,
    DecidingPair,
    PairDistance,
    Ward,
)
from clustutor.steps import Step, Work
from clustutor.steps.terms import Term
from clustutor.words import Refusal, say

PAIR_LINKAGES = ("single", "complete", "average")
CENTROID_LINKAGES = {"centroid", "ward"}
LINKAGES = (*PAIR_LINKAGES, "centroid", "medoid", "ward")


class Setup(NamedTuple):
    """`linkages` are those of the question, and `possible` all that the data allow."""

    space: Space
    clusters: Partition
    linkages: tuple[str, ...]
    possible: tuple[str, ...]
    ward_height: str | None = None


def cluster_distances(work: Work, setup: Setup) -> Outcome:
    space, (left, right) = setup.space, setup.clusters
    wanted = {*setup.linkages, *grading.on_sheet(work, setup.possible)}
    table = space.distances_on_demand(work, needed=bool(wanted - CENTROID_LINKAGES))
    centres_work = work if wanted & CENTROID_LINKAGES else work.privately()
    centroids = centroids_of(centres_work, space.points, setup.clusters) if space.points else ()
    links = Links(
        setup, lambda: Across(table(), left, right, space.data.kind == "similarities"), centroids, {}
    )
    for name in setup.possible:
        if name not in wanted:
            links.offer(work, name)
        elif steps := links.steps(work, name):
            links.found[name] = work.each(name, steps)[()]
        else:
            cause = "centroid-without-direction" if space.points else "not-euclidean"
            raise Refusal(say(f"cluster_distance.{cause}"))
    return Outcome(setup.clusters, centroids or None)


class Links(NamedTuple):
    """Builds each linkage's step, after the steps that lead to it."""

    setup: Setup
    across: Callable[[], Across]
    centroids: tuple[Point, ...]
    found: dict[str, Num]

    def steps(self, work: Work, name: str) -> dict[tuple[()], Step[Num]]:
        """Empty where these data give the linkage no value."""
        if name in CENTROID_LINKAGES and not self._has_gap():
            return {}
        return {(): self._step(work, name)}

    def offer(self, work: Work, name: str) -> None:
        """A linkage that nobody asked for is still an answer, worked out only if wanted."""
        if name in ("single", "complete"):
            work.on_demand(f"{name}_pair", lambda: {(): DecidingPair(name, self.across())})
        work.on_demand(name, partial(self.steps, work.privately(), name))

    def _step(self, work: Work, name: str) -> Step[Num]:
        clusters, stated = self.setup.clusters, self.setup.ward_height
        match name:
            case "average":
                return Average(self.across(), self._gap())
            case "centroid":
                return BetweenCentroids(self.across, self._gap())
            case "ward":
                scale = work.convention("ward_height", stated, WARD_HEIGHT.options)
                sizes = len(clusters[0]), len(clusters[1])
                gap = self.found.get("centroid") if self.setup.space.metric.name == "euclidean" else None
                return Ward(self.across, sizes, self._squared_gap(), scale, stated is not None, gap)
            case "medoid":
                pair = work.by_cluster("medoids", (Medoid(self.across().table, each) for each in clusters))
            case _:
                pair = work.one(f"{name}_pair", DecidingPair(name, self.across()))
        return PairDistance(name, self.across(), pair)

    def _has_gap(self) -> bool:
        """A zero centroid has no cosine, and a matrix that is not Euclidean may imply a negative square."""
        try:
            return BetweenCentroids(self.across, self._gap()).compute() >= 0
        except ArithmeticError:
            return False

    def _squared_gap(self) -> Term:
        if self.centroids:
            return distance_term(SQUARED, *self.centroids)
        return self.across().squared_gap()

    def _gap(self) -> Distance | None:
        return Distance(self.setup.space.metric, *self.centroids) if self.centroids else None
