"""Moving each centroid to the middle of its cluster, and what to do when a cluster is empty."""

from __future__ import annotations

from clustutor.authoring.steps.centres import FixedPoint
from clustutor.authoring.steps.metrics import squared_distance
from clustutor.data import Label, Partition, Point, cluster_of
from clustutor.exact import total
from clustutor.methods.kmeans.setup import Centroids, Setup
from clustutor.methods.kmeans.steps import new_centre
from clustutor.steps import Form, Greatest, Work, step
from clustutor.words import say

EMPTY_RULES = ("keep", "farthest", "largest-sse", "drop")


@step("kmeans.farthest-point", Form.LABEL)
class FarthestPoint(Greatest[Label]):
    pass


@step("kmeans.worst-cluster", Form.SLOT)
class WorstCluster(Greatest[int]):
    pass


def move_centroids(work: Work, setup: Setup, clusters: Partition, old: Centroids) -> dict[int, Point]:
    """The new centroids, by their old numbers. A dropped one is left out."""
    moves = {j: new_centre(setup, cluster, old[j]) for j, cluster in enumerate(clusters)}
    taken: list[Label] = []
    for j in (j for j, cluster in enumerate(clusters) if not cluster):
        rule = work.convention("empty", setup.empty, EMPTY_RULES)
        if rule == "drop":
            del moves[j]
        elif rule != "keep":
            taken.append(reseed(work, setup, clusters, old, rule, taken))
            moves[j] = FixedPoint(setup.space.points[taken[-1]])
        work.note(
            "empty", "centroids", say(f"kmeans.empty.{rule}", number=j + 1, point=taken[-1] if taken else "")
        )
    return dict(zip(moves, work.by_cluster("centroids", moves.values()), strict=True))


def reseed(
    work: Work, setup: Setup, clusters: Partition, old: Centroids, rule: str, taken: list[Label]
) -> Label:
    """The point farthest from its own centroid; for `largest-sse`, within the worst cluster."""
    unseen, points = work.unseen(f"reseed_{len(taken) + 1}"), setup.space.points
    new = unseen.row("centroids", (new_centre(setup, cluster, old[j]) for j, cluster in enumerate(clusters)))
    centroids = new if work.convention("reseed", None, ("new", "old")) == "new" else old
    errors = [
        {label: squared_distance(points[label], centroid) for label in cluster if label not in taken}
        for cluster, centroid in zip(clusters, centroids, strict=True)
    ]
    if rule == "largest-sse":
        sse = {j: total(each.values()) for j, each in enumerate(errors) if each}
        errors = [errors[unseen.one("cluster", WorstCluster(sse))]]
    candidates = {label: error for each in errors for label, error in each.items()}
    return unseen.one("point", FarthestPoint({label: candidates[label] for label in cluster_of(candidates)}))
