"""Where scikit-learn or R would print something else for this very problem."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import squared_distance
from clustutor.data import Label, Partition, Points, membership
from clustutor.methods.kmeans.setup import Centroids, Setup
from clustutor.methods.kmeans.steps import RoundCount
from clustutor.steps import Note
from clustutor.words import say


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, (clusters, centroids, *_) = solved.setup, solved.outcome
    if not clusters or not centroids or setup.update != "mean" or not setup.space.metric.is_euclidean:
        return
    if any(note.id == "empty" for note in solved.trace.notes):
        yield Note("library", "centroids", say("kmeans.library.empty"))
    elif solved.trace["rounds"].step(RoundCount).reason == "converged":
        for point, j in islice(_hartigan_moves(setup.space.points, clusters, centroids), 1):
            yield Note("library", "clusters", say("kmeans.library.hartigan", point=point, number=j + 1))


def _hartigan_moves(points: Points, clusters: Partition, centroids: Centroids) -> Iterator[tuple[Label, int]]:
    """Hartigan–Wong moves one point whenever that lowers the SSE, allowing for both means' shift."""
    sizes = [len(cluster) for cluster in clusters]
    for x, own in membership(clusters).items():
        if sizes[own] > 1:
            squares = [squared_distance(points[x], centre) for centre in centroids]
            saved = squares[own] * sizes[own] / (sizes[own] - 1)
            yield from ((x, j) for j, m in enumerate(sizes) if j != own and squares[j] * m / (m + 1) < saved)
