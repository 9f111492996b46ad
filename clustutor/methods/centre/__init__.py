"""The centroid and the medoid of a cluster."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import MEAN_MISTAKES, SSE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, Space, pairs_within, read_space, require_pairs
from clustutor.methods.centre import narration
from clustutor.methods.centre.algorithm import Setup, centres


def prepare(given: Given) -> Setup:
    clusters = given.clusters().partition if "clusters" in given else (given.data.labels,)
    space = read_space(given, complete=False)
    if given.asks("centroids"):
        given.points()
    within = pairs_within(clusters)
    require_pairs(given, within)
    return Setup(Space(space.data, space.metric, needed=within), clusters)


METHOD = Method(
    name="centre",
    settings=("clusters", *METRIC_SETTINGS),
    answers=(),
    needs=("points",),
    prepare=prepare,
    run=centres,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: ("centroids", "medoids"),
    question=narration.question,
    narrate=narration.narrate,
    results=("medoids",),
    borrowed_mistakes=(*MEAN_MISTAKES, "centre.nearest-to-mean", *SSE_MISTAKES, *DISTANCE_MISTAKES),
)
