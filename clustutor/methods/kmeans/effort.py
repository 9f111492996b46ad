"""How much work a run of K-means is, for the methods that make one or many."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, distances, kept
from clustutor.authoring.steps.space import Space

USUAL_ROUNDS = 5


def lloyd_effort(space: Space, k: int, rounds: int | None = None) -> Effort:
    """Few points to a cluster settle in fewer rounds."""
    count = len(space.labels)
    one_round = distances(space, count * k, to_means=True) + kept(count, space.data.dimensions)
    return one_round * min(rounds or USUAL_ROUNDS, USUAL_ROUNDS, 1 + count / k)
