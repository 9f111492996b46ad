"""Indices that judge clusters without known classes."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import MEAN_MISTAKES, SSE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.methods.internal_indices import narration
from clustutor.methods.internal_indices.algorithm import INDICES, Setup, internal_indices
from clustutor.words import Refusal

OWN_MISTAKES = (
    "not-weighted",
    "mean-of-centroids",
    "no-degrees",
    "upside-down",
    "best-ratio",
    "not-averaged",
)


def prepare(given: Given) -> Setup:
    clusters = given.clusters().partition
    setup = Setup(read_space(given), clusters, tuple(filter(given.asks, INDICES)))
    for name in setup.asked:
        if name in setup.undefined:
            raise Refusal(setup.undefined[name], given["ask"].place)
    return setup


METHOD = Method(
    name="internal-indices",
    settings=("clusters", *METRIC_SETTINGS),
    answers=(),
    needs=("points", "clusters"),
    prepare=prepare,
    run=internal_indices,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: ("sse", "ssb"),
    question=narration.question,
    narrate=narration.narrate,
    results=(),
    borrowed_mistakes=(
        *(f"internal_indices.{id}" for id in OWN_MISTAKES),
        *(*SSE_MISTAKES, *MEAN_MISTAKES, *DISTANCE_MISTAKES),
    ),
)
