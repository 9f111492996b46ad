"""K-means++: starting centroids drawn with probability proportional to D²."""

from __future__ import annotations

from clustutor.authoring.effort import distances
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.methods.kmeans_plus_plus import narration
from clustutor.methods.kmeans_plus_plus.algorithm import Setup, kmeans_plus_plus


def prepare(given: Given) -> Setup:
    space, k = read_space(given, complete=False), given.cluster_count()
    chosen = given.labels("chosen") if "chosen" in given else space.labels[:1]
    if len(chosen) > k:
        raise given.refusal("chosen", "kmeans_plus_plus.too-many-chosen", count=len(chosen), k=k)
    draws = given.numbers("draws") if "draws" in given else ()
    if not all(0 <= draw < 1 for draw in draws):
        raise given.refusal("draws", "kmeans_plus_plus.draw-range")
    if len(draws) > k - len(chosen):
        raise given.refusal(
            "draws", "kmeans_plus_plus.too-many-draws", count=len(draws), left=k - len(chosen)
        )
    return Setup(space, k, chosen, draws)


METHOD = Method(
    name="kmeans++",
    settings=("k", "chosen", "draws", *METRIC_SETTINGS),
    answers=(),
    needs=("points", "k"),
    prepare=prepare,
    run=kmeans_plus_plus,
    effort=lambda setup: distances(setup.space, len(setup.space.labels) * setup.k) * 2,
    asked=lambda setup: ("pick_*.probabilities",) if setup.k > 1 else ("picks",),
    question=narration.question,
    narrate=narration.narrate,
    results=("picks",),
    borrowed_mistakes=(
        "kmeans_plus_plus.weights-not-squared",
        "kmeans_plus_plus.not-nearest-centre",
        "kmeans_plus_plus.not-normalised",
        "kmeans_plus_plus.ignored-draw",
        "metrics.took-root",
        "metrics.wrong-metric",
        "metrics.lost-sign",
    ),
    remarks=narration.library_notes,
)
