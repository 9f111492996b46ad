"""Assign every point, move every centroid, and repeat."""

from collections.abc import Mapping, Sequence

from clustutor.authoring import Outcome
from clustutor.authoring.steps.centres import FixedPoint, Mean, Median, Nearest, cluster_sse
from clustutor.authoring.steps.metrics import SQUARED, Root, Square, squared_distance
from clustutor.authoring.steps.partitions import NumberedClustering
from clustutor.data import Label, Partition, cluster_of
from clustutor.exact import ZERO, Num, total
from clustutor.methods.kmeans.steps import (
    Converged,
    NearestCentroid,
    Round,
    RoundCount,
    Setup,
    ToCentroid,
    new_centre,
)
from clustutor.steps import Also, Calculated, Form, Greatest, Known, Slip, Slot, Work
from clustutor.steps.terms import Sum
from clustutor.steps.work import by_row
from clustutor.words import Refusal, say

EMPTY_RULES = ("keep", "farthest", "largest-sse", "drop")


def kmeans(work: Work, setup: Setup) -> Outcome:
    if not setup.space.points:
        return assign_once(work, setup)
    final = lloyd(work, setup)
    clusters, centroids = final.clusters, final.centroids
    shares = work.alternative("cluster_sse", lambda: cluster_sse(setup.space.points, clusters, centroids))
    work.on_demand(
        "sse", lambda: {(): Calculated("centres.sse", Sum(shares.values())) if shares else final.sse()}
    )
    work.on_demand("converged", lambda: {(): Converged((*final.earlier, final)[0])})
    return Outcome(clusters, centroids)


def lloyd(work: Work, setup: Setup) -> Round:
    history = [start(work, setup)]
    for this_round in work.rounds(setup.rounds):
        work.checkpoint((len(history), history[-1].centroids))
        history.append(lloyd_round(this_round, history[-1]))
        if reason := reason_to_stop(setup, history):
            return finish(work, history, reason)
    return finish(work, history, "limit")


def lloyd_round(work: Work, before: Round) -> Round:
    distances = measure(work, before)
    nearest = {x: NearestCentroid(distances[x], x, before) for x in distances}
    clusters = work.assign("clusters", nearest, len(before.centroids))
    now = move_centroids(work, clusters, before)
    work.on_demand("sse", lambda: {(): now.sse()})
    return now


def start(work: Work, setup: Setup) -> Round:
    centre = Median if setup.update == "median" else Mean
    given = [FixedPoint(point) for point in setup.init]
    found = [centre([setup.space.points[label] for label in cluster]) for cluster in setup.init_clusters]
    return Round(setup, 0, (), work.by_cluster("initial_centroids", [*given, *found]))


def measure(work: Work, before: Round) -> Mapping[Label, Sequence[Num]]:
    """Each point's distance to each centroid; squared if Euclidean, since that keeps the order."""
    points, metric = before.setup.space.points, before.setup.space.metric
    measured = SQUARED if metric.is_euclidean else metric
    steps = {
        (label, Slot(j)): ToCentroid(measured, point, centroid, before.previous[j : j + 1])
        for label, point in points.items()
        for j, centroid in enumerate(before.centroids)
    }
    if metric.is_euclidean:
        squares = work.each("squared_distances", steps)
        if metric.name == "euclidean":
            others = work.alternative("distances", lambda: {at: Root(squares[at], steps[at]) for at in steps})
        else:
            others = work.alternative("distances", lambda: steps, Also(work.path("squared_distances")))
        return by_row(others or squares)
    try:
        distances = work.each("distances", steps)
    except ZeroDivisionError:
        raise Refusal(say("kmeans.centroid-without-direction", round=before.number + 1)) from None
    work.on_demand("squared_distances", lambda: {key: Square(value) for key, value in distances.items()})
    return by_row(distances)


def move_centroids(work: Work, clusters: Partition, before: Round) -> Round:
    setup, old = before.setup, before.centroids
    moves = {j: new_centre(setup, cluster, old[j]) for j, cluster in enumerate(clusters)}
    taken: list[Label] = []
    for j in (j for j, cluster in enumerate(clusters) if not cluster):
        rule = work.convention("empty", setup.empty, EMPTY_RULES)
        if rule == "drop":
            del moves[j]
        elif rule != "keep":
            taken.append(reseed(work, clusters, before, rule, taken))
            moves[j] = FixedPoint(setup.space.points[taken[-1]])
        note = say(f"kmeans.empty.{rule}", number=j + 1, point=taken[-1] if taken else "")
        work.note("empty", "centroids", note)
    kept, previous = tuple(clusters[j] for j in moves), tuple(old[j] for j in moves)
    return Round(setup, before.number + 1, kept, work.by_cluster("centroids", moves.values()), previous)


def reason_to_stop(setup: Setup, history: Sequence[Round]) -> str | None:
    now = history[-1]
    if now.centroids == now.previous:
        return "converged"
    if setup.tolerance is not None and now.largest_move() <= setup.tolerance:
        return "tolerance"
    if now.number == setup.rounds:
        return "rounds"
    return "cycle" if any(now.centroids == earlier.centroids for earlier in history[:-1]) else None


def finish(work: Work, history: Sequence[Round], reason: str) -> Round:
    """The final answers. They are worked out afresh, so that they follow a student's own clusters."""
    last = history[-1]
    earlier = [each for each in history[1:-1] if len(each.clusters) == len(last.clusters)]
    too_soon = [Slip("kmeans.stopped-early", each.clusters) for each in earlier]
    ended = NumberedClustering(last.clusters, known_slips=too_soon)
    clusters = work.one("clusters", ended.worded_as("kmeans.final-clusters"))
    centres = []
    for j, cluster in enumerate(clusters):
        old = last.previous[j] if cluster else last.centroids[j]
        centres.append(new_centre(last.setup, cluster, old, [each.centroids[j] for each in earlier]))
    centroids = work.by_cluster("centroids", centres)
    can_omit = reason == "converged" and last.number > 1
    is_omitted = can_omit and work.convention("rounds", None, ("counted", "omitted")) == "omitted"
    work.one("rounds", RoundCount(last.number - 1 if is_omitted else last.number, reason, history))
    if reason in ("cycle", "limit"):
        work.note("stopped", "rounds", say(f"kmeans.stop.{reason}", round=last.number))
    return Round(last.setup, last.number, clusters, centroids, last.previous, earlier)


def assign_once(work: Work, setup: Setup) -> Outcome:
    """A matrix has no coordinates to average, so only the first assignment can be made."""
    first, labels, pairs = work.at("round_1", is_last=True), setup.space.labels, setup.space.data.pairs
    known = {(x, Slot(j)): Known(pairs.get((x, c), ZERO)) for x in labels for j, c in enumerate(setup.seeds)}
    distances = first.each("distances", known)
    first.on_demand("squared_distances", lambda: {key: Square(value) for key, value in distances.items()})
    clusters = first.assign("clusters", {x: Nearest(row) for x, row in by_row(distances).items()}, setup.k)
    work.note("no-mean", "clusters", say("kmeans.no-mean"))
    clusters = work.one("clusters", NumberedClustering(clusters).worded_as("kmeans.final-clusters"))
    work.one("rounds", RoundCount(1, "rounds"))
    return Outcome(clusters)


def reseed(work: Work, clusters: Partition, before: Round, rule: str, taken: list[Label]) -> Label:
    """The point farthest from its own centroid; for `largest-sse`, within the worst cluster."""
    unseen, setup, old = work.unseen(f"reseed_{len(taken) + 1}"), before.setup, before.centroids
    new = unseen.row("centroids", (new_centre(setup, cluster, old[j]) for j, cluster in enumerate(clusters)))
    centroids = new if work.convention("reseed", None, ("new", "old")) == "new" else old
    errors = [
        {x: squared_distance(setup.space.points[x], centroid) for x in cluster if x not in taken}
        for cluster, centroid in zip(clusters, centroids, strict=True)
    ]
    if rule == "largest-sse":
        sse = {j: total(each.values()) for j, each in enumerate(errors) if each}
        errors = [errors[unseen.one("cluster", Greatest(sse).worded_as("kmeans.worst-cluster", Form.SLOT))]]
    candidates = {label: error for each in errors for label, error in each.items()}
    farthest = Greatest({label: candidates[label] for label in cluster_of(candidates)})
    return unseen.one("point", farthest.worded_as("kmeans.farthest-point", Form.LABEL))
