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
from clustutor.steps import Choice, Slip, Step, Work, step
from clustutor.steps.terms import Min, Term, term

MOST_RUNS_SHOWN = 12
Setups = tuple[Setup, ...]


def restarts(work: Work, setups: Setups) -> Outcome:
    runs = [scored_kmeans(work.at(f"run_{number}"), setup) for number, setup in enumerate(setups, 1)]
    clusters = work.one("clusters", BestRun(runs[0].final.clusters, runs=runs))
    # A student's clusters may be those of no run.
    alike = [run for run in runs if by_first_member(run.final.clusters) == by_first_member(clusters)]
    kept = min(alike, key=lambda run: run.sse, default=None)
    work.one("sse", KeptSse([run.sse for run in runs], kept))
    if kept is not None:
        return Outcome(kept.final.clusters, kept.final.centroids)
    points, filled = setups[0].space.points, by_first_member(clusters)
    return Outcome(filled, tuple(centroid([points[label] for label in cluster]) for cluster in filled))


@step("restarts.best")
class BestRun(Choice[Partition], Clustering):
    """The clusters of the run with the lowest SSE. Runs that end in the same clusters are no tie."""

    runs: Sequence[Run] = ()

    def _scores(self) -> dict[int, Num]:
        return {index: run.sse for index, run in enumerate(self.runs)}

    def options(self) -> Sequence[Partition]:
        distinct: dict[Partition, Partition] = {}
        for index in least(self._scores()):
            clusters = self.runs[index].final.clusters
            distinct.setdefault(by_first_member(clusters), clusters)
        return list(distinct.values())

    def formula(self) -> Term:
        return Min(self._scores().values(), MOST_RUNS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        for index in greatest(self._scores()):
            yield Slip("restarts.kept-highest-sse", self.runs[index].final.clusters)
        for earlier in self.runs[least(self._scores())[0]].earlier:
            yield Slip("kmeans.stopped-early", earlier.clusters)


@step("restarts.kept-sse")
class KeptSse(Step[Num]):
    scores: Sequence[Num]
    kept: Run | None

    def formula(self) -> Term:
        is_lowest = self.kept is None or self.kept.sse == min(self.scores)
        return term(self.kept.sse) if self.kept and not is_lowest else Min(self.scores, MOST_RUNS_SHOWN)

    def slips(self) -> Iterator[Slip]:
        yield Slip("restarts.kept-highest-sse", max(self.scores))
