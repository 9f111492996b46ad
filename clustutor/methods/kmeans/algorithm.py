"""Assign every point, move every centroid, and repeat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.authoring.given import Outcome
from clustutor.authoring.steps.centres import FixedPoint, Mean, Median, Nearest
from clustutor.authoring.steps.metrics import Metric, squared_distance
from clustutor.authoring.steps.space import Space
from clustutor.data import MOST_ROUNDS, Cluster, Label, Partition, Point
from clustutor.exact import ZERO, Num, total
from clustutor.methods.kmeans.steps import (
    FarthestPoint,
    FinalClusters,
    NearestCentroid,
    NewMean,
    Root,
    Round,
    RoundCount,
    RoundSse,
    Square,
    ToCentroid,
    WorstCluster,
)
from clustutor.steps import Also, Known, Slot, Step, Work
from clustutor.words import Refusal, say

EMPTY_RULES = ("keep", "farthest", "largest-sse", "drop")
SQUARED = Metric("squared-euclidean")
Centroids = tuple[Point, ...]


class Setup(NamedTuple):
    """Start from `init` or from `init_clusters`. `seeds` names the starts where they are data points."""

    space: Space
    init: Centroids = ()
    init_clusters: Partition = ()
    seeds: Cluster = ()
    rounds: int | None = None
    tolerance: Num | None = None
    update: str = "mean"
    empty: str | None = None

    @property
    def k(self) -> int:
        return len(self.init or self.init_clusters or self.seeds)


class Run(NamedTuple):
    """A finished run, for methods that compare runs. `earlier` holds the rounds before the last."""

    setup: Setup
    final: Round
    earlier: Sequence[Round]
    sse: Num


def kmeans(work: Work, setup: Setup) -> Outcome:
    final, earlier = lloyd(work, setup)
    work.aside("sse", lambda: {(): RoundSse(final, earlier)}, Also(work.path(f"{final.name}.sse")))
    return Outcome(final.clusters, final.centroids)


def scored_kmeans(work: Work, setup: Setup) -> Run:
    final, earlier = lloyd(work, setup)
    sse = work.one("sse", RoundSse(final, earlier), Also(work.path(f"{final.name}.sse")))
    return Run(setup, final, earlier, sse)


def lloyd(work: Work, setup: Setup) -> tuple[Round, list[Round]]:
    history = [Round(setup.space, "", (), start(work, setup))]
    while True:
        number, centroids = len(history), history[-1].centroids
        work.checkpoint((number, centroids))
        history.append(lloyd_round(work, setup, history))
        if reason := stop_reason(setup, history):
            return finish(work, setup, history, reason)


def start(work: Work, setup: Setup) -> Centroids:
    given: list[Step[Point]] = [FixedPoint(point) for point in setup.init]
    clusters = [[setup.space.points[label] for label in cluster] for cluster in setup.init_clusters]
    centre = Median if setup.update == "median" else Mean
    return work.by_cluster("initial_centroids", given or map(centre, clusters))


def lloyd_round(outer: Work, setup: Setup, history: Sequence[Round]) -> Round:
    name, before = f"round_{len(history)}", history[-1]
    work, k = outer.at(name), len(before.centroids)
    distances = measure(work, setup.space, history)
    nearest = {
        label: NearestCentroid([distances[label, j] for j in range(k)], label, before)
        for label in setup.space.labels
    }

    def also(answer: str, repeats: bool = False) -> Also | None:
        """A round that changes nothing is the one before; the last of a set number is the final answer."""
        if repeats:
            return Also(outer.path(f"{before.name}.{answer}"))
        return Also(outer.path(answer)) if len(history) == setup.rounds else None

    clusters = work.assign("clusters", nearest, k, also("clusters"))
    if clusters == before.clusters:
        work.turns_out_as("clusters", Also(outer.path(f"{before.name}.clusters")))
    moves = update(work, setup, clusters, before.centroids)
    repeats = clusters == before.clusters and all(clusters)
    centroids = work.by_cluster("centroids", moves.values(), also("centroids", repeats))
    kept = tuple(clusters[j] for j in moves)
    now = Round(setup.space, name, kept, centroids, tuple(before.centroids[j] for j in moves))
    work.aside("sse", lambda: {(): RoundSse(now)}, also("sse", repeats))
    return now


def measure(work: Work, space: Space, history: Sequence[Round]) -> Mapping[tuple[Label, int], Num]:
    """Each point's distance to each centroid; squared if Euclidean, since that keeps the order."""
    before, metric = history[-1], SQUARED if space.metric.is_euclidean else space.metric
    steps: dict[tuple[Label, int], Step[Num]] = {
        (label, Slot(j)): ToCentroid(metric, point, centroid, before.previous[j : j + 1])
        for label, point in space.points.items()
        for j, centroid in enumerate(before.centroids)
    }
    if metric is not SQUARED:
        try:
            distances = work.each("distances", steps)
        except ZeroDivisionError:
            raise Refusal(say("kmeans.centroid-without-direction", round=len(history))) from None
        work.aside("squared_distances", lambda: {key: Square(value) for key, value in distances.items()})
        return distances
    squares = work.each("squared_distances", steps)
    if space.metric.name == "squared-euclidean":
        return work.aside("distances", lambda: steps, Also(work.path("squared_distances"))) or squares
    return work.aside("distances", lambda: {key: Root(squares[key], steps[key]) for key in steps}) or squares


def centre_step(setup: Setup, cluster: Cluster, old: Point, earlier: Sequence[Point] = ()) -> Step[Point]:
    members = [setup.space.points[label] for label in cluster]
    if not members:
        return FixedPoint(old)
    if setup.update == "median":
        return Median(members)
    return NewMean(members, (len(setup.space.points), setup.k), old, earlier)


def update(work: Work, setup: Setup, clusters: Partition, old: Centroids) -> dict[int, Step[Point]]:
    """The step that moves each centroid, by its number. A dropped one has none."""
    moves = {j: centre_step(setup, cluster, old[j]) for j, cluster in enumerate(clusters)}
    empty = [j for j, cluster in enumerate(clusters) if not cluster]
    rule = work.convention("empty", setup.empty, EMPTY_RULES) if empty else ""
    taken: list[Label] = []
    for j in empty:
        if rule == "drop":
            del moves[j]
        elif rule != "keep":
            taken.append(reseed(work, setup, clusters, old, rule, taken))
            moves[j] = FixedPoint(setup.space.points[taken[-1]])
        point = taken[-1] if taken else ""
        work.note("empty", "centroids", say(f"kmeans.empty.{rule}", number=j + 1, point=point))
    return moves


def reseed(
    work: Work, setup: Setup, clusters: Partition, old: Centroids, rule: str, taken: list[Label]
) -> Label:
    """The point farthest from its own centroid; for `largest-sse`, within the worst cluster."""
    unseen = work.unseen(f"reseed_{len(taken) + 1}")
    moved = unseen.each(
        "centroids", {j: centre_step(setup, cluster, old[j]) for j, cluster in enumerate(clusters)}
    )
    centroids = list(moved.values()) if work.convention("reseed", None, ("new", "old")) == "new" else old
    errors = [
        {
            label: squared_distance(setup.space.points[label], centroid)
            for label in cluster
            if label not in taken
        }
        for cluster, centroid in zip(clusters, centroids, strict=True)
    ]
    if rule == "largest-sse":
        worst = unseen.one(
            "cluster", WorstCluster({j: total(each.values()) for j, each in enumerate(errors) if each})
        )
        errors = [errors[worst]]
    candidates = {label: error for each in errors for label, error in each.items()}
    return unseen.one(
        "point",
        FarthestPoint({label: candidates[label] for label in setup.space.labels if label in candidates}),
    )


def stop_reason(setup: Setup, history: Sequence[Round]) -> str | None:
    now, number = history[-1], len(history) - 1
    if now.centroids == now.previous:
        return "converged"
    if setup.tolerance is not None and now.largest_move() <= setup.tolerance:
        return "tolerance"
    if number == setup.rounds:
        return "rounds"
    if any(now.centroids == earlier.centroids for earlier in history[:-1]):
        return "cycle"
    return "limit" if number == MOST_ROUNDS else None


def finish(work: Work, setup: Setup, history: Sequence[Round], reason: str) -> tuple[Round, list[Round]]:
    """The final answers. They are worked out afresh, so that they follow a student's own clusters."""
    last, number = history[-1], len(history) - 1
    earlier = [each for each in history[1:-1] if len(each.centroids) == len(last.centroids)]

    def also(answer: str) -> Also:
        return Also(work.path(f"{last.name}.{answer}"))

    clusters = work.one("clusters", FinalClusters(last, earlier), also("clusters"))
    moves = (
        centre_step(
            setup,
            cluster,
            (last.previous if cluster else last.centroids)[j],
            [each.centroids[j] for each in earlier],
        )
        for j, cluster in enumerate(clusters)
    )
    centroids = work.by_cluster("centroids", moves, also("centroids"))
    can_omit = reason == "converged" and number > 1
    omitted = can_omit and work.convention("rounds", None, ("counted", "omitted")) == "omitted"
    work.one("rounds", RoundCount(number - omitted, reason))
    if reason in ("cycle", "limit"):
        work.note("stopped", "rounds", say(f"kmeans.stop.{reason}", round=number))
    return Round(setup.space, last.name, clusters, centroids, last.previous), earlier


def assign_once(work: Work, setup: Setup) -> Outcome:
    """A matrix has no coordinates to average, so only the first assignment can be made."""
    first, labels, pairs = work.at("round_1"), setup.space.labels, setup.space.data.pairs
    lookups = {
        (label, Slot(j)): Known(pairs.get((label, seed), ZERO))
        for label in labels
        for j, seed in enumerate(setup.seeds)
    }
    distances = first.each("distances", lookups)
    first.aside("squared_distances", lambda: {key: Square(value) for key, value in distances.items()})
    nearest = {label: Nearest([distances[label, Slot(j)] for j in range(setup.k)]) for label in labels}
    clusters = first.assign("clusters", nearest, setup.k, Also(work.path("clusters")))
    work.note("no-mean", "clusters", say("kmeans.no-mean"))
    last = Round(setup.space, "round_1", clusters, ())
    clusters = work.one("clusters", FinalClusters(last, ()), Also(first.path("clusters")))
    work.one("rounds", RoundCount(1, "rounds"))
    return Outcome(clusters)
