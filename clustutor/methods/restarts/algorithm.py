"""Run K-means from each start, and keep the run with the lowest SSE."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import centroid
from clustutor.authoring.steps.partitions import Clustering
from clustutor.data import Partition, by_first_member
from clustutor.exact import Num, greatest, least
from clustutor.methods.kmeans.algorithm import Run, scored_kmeans
from clustutor.methods.kmeans.setup import Setup
from clustutor.steps import EXACT, Choice, Formula, Rounding, Slip, Step, Work, formula, joined_by

Setups = tuple[Setup, ...]


def restarts(work: Work, setups: Setups) -> Outcome:
    runs = [scored_kmeans(work.at(f"run_{number}"), setup) for number, setup in enumerate(setups, 1)]
    best = BestRun(runs)
    clusters = work.one("clusters", best)
    kept = best.run_with(clusters)
    work.one("sse", KeptSse(runs, kept))
    if kept is not None:
        return Outcome(kept.final.clusters, kept.final.centroids)
    points, filled = setups[0].space.points, by_first_member(clusters)
    return Outcome(filled, tuple(centroid([points[label] for label in cluster]) for cluster in filled))


class BestRun(Choice[Partition], Clustering):
    """The clusters of the run with the lowest SSE. Runs that end in the same clusters are no tie."""

    __slots__ = ("runs",)
    topic = "restarts.best"

    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        Clustering.__init__(self, runs[0].final.clusters)

    def _scores(self) -> dict[int, Num]:
        return {index: run.sse for index, run in enumerate(self.runs)}

    def options(self) -> Sequence[Partition]:
        distinct: dict[Partition, Partition] = {}
        for index in least(self._scores()):
            clusters = self.runs[index].final.clusters
            distinct.setdefault(by_first_member(clusters), clusters)
        return list(distinct.values())

    def run_with(self, clusters: Partition) -> Run | None:
        """The best of the runs that end in these clusters. A student's may be those of none."""
        alike = [run for run in self.runs if by_first_member(run.final.clusters) == by_first_member(clusters)]
        return min(alike, key=lambda run: run.sse, default=None)

    def working(self) -> Formula:
        return formula("min({})", joined_by(", ", self._scores().values(), 12))

    def slips(self) -> Iterator[Slip]:
        for index in greatest(self._scores()):
            yield Slip("restarts.kept-highest-sse", self.runs[index].final.clusters)
        for earlier in self.runs[least(self._scores())[0]].earlier:
            yield Slip("kmeans.stopped-early", earlier.clusters)


class KeptSse(Step[Num]):
    """The SSE of the run that is kept."""

    __slots__ = ("kept", "scores")
    topic = "restarts.kept-sse"

    def __init__(self, runs: Sequence[Run], kept: Run | None) -> None:
        self.scores, self.kept = [run.sse for run in runs], kept

    def compute(self, r: Rounding = EXACT) -> Num:
        return min(self.scores) if self.kept is None else self.kept.sse

    def working(self) -> Formula | None:
        is_lowest = self.kept is None or self.kept.sse == min(self.scores)
        return formula("min({})", joined_by(", ", self.scores, 12)) if is_lowest else None

    def slips(self) -> Iterator[Slip]:
        yield Slip("restarts.kept-highest-sse", max(self.scores))
