"""Distances and similarities between points."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, METRIC_SETTINGS, SIMILARITIES, read_space
from clustutor.methods.distance import narration
from clustutor.methods.distance.algorithm import Setup, measure
from clustutor.steps import Range


def prepare(given: Given) -> Setup:
    if len(given.points()) < 2:
        raise given.refusal("points", "distance.one-point")
    space = read_space(given)
    return Setup(space, estimated=space.metric.name == "mahalanobis" and "covariance" not in given)


METHOD = Method(
    name="distance",
    settings=METRIC_SETTINGS,
    answers=(DISTANCES, SIMILARITIES._replace(possible=Range.SIGNED_SHARE)),
    prepare=prepare,
    run=measure,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: ("similarities" if setup.is_similarity else "distances",),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=DISTANCE_MISTAKES,
    remarks=narration.special_cases,
)
