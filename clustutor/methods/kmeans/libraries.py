"""Where scikit-learn or R would print something else for this very problem."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.solved import Solved
from clustutor.authoring.steps.metrics import squared_distance
from clustutor.methods.kmeans.setup import Setup
from clustutor.methods.kmeans.steps import RoundCount
from clustutor.steps import Note, Trace
from clustutor.words import say


def why_it_stopped(trace: Trace) -> str:
    step = trace["rounds"].steps[()]
    assert isinstance(step, RoundCount)
    return step.reason


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, (clusters, centroids, *_) = solved.setup, solved.outcome
    if not clusters or not centroids or setup.update != "mean" or not setup.space.metric.is_euclidean:
        return
    if any(note.id == "empty" for note in solved.trace.notes):
        yield Note("library", "centroids", say("kmeans.library.empty"))
    elif why_it_stopped(solved.trace) == "converged":
        # Hartigan–Wong moves one point whenever that lowers the SSE, allowing for both means' shift.
        for own, cluster in enumerate(clusters):
            for label in cluster if len(cluster) > 1 else ():
                squares = [squared_distance(setup.space.points[label], centre) for centre in centroids]
                saved = squares[own] * len(cluster) / (len(cluster) - 1)
                for j, other in enumerate(clusters):
                    if j != own and squares[j] * len(other) / (len(other) + 1) < saved:
                        yield Note(
                            "library", "clusters", say("kmeans.library.hartigan", point=label, number=j + 1)
                        )
                        return
