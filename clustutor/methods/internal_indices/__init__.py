"""Indices that judge clusters without known classes."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import CLUSTERS
from clustutor.authoring.steps.centres import CENTROIDS, MEAN_MISTAKES, SSE, SSE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, METRIC_SETTINGS, read_space
from clustutor.methods.internal_indices import narration
from clustutor.methods.internal_indices.algorithm import INDICES, Setup, internal_indices
from clustutor.steps import Answer, Range
from clustutor.words import Refusal

ANSWERS = (
    DISTANCES,
    CENTROIDS,
    Answer("mean", ("c", "μ", "m", "x̄")),
    SSE._replace(symbols=(*SSE.symbols, "WSS", "SSW"), asked=True),
    Answer("ssb", ("SSB", "BSS", "BCSS"), Range.NOT_NEGATIVE, asked=True),
    Answer("tss", ("TSS", "SST"), Range.DISTANCE),
    Answer("calinski_harabasz", ("CH", "VRC"), Range.NOT_NEGATIVE),
    Answer("davies_bouldin", ("DB", "DBI"), Range.NOT_NEGATIVE),
    Answer("dunn", ("D", "DI"), Range.NOT_NEGATIVE),
)


def prepare(given: Given) -> Setup:
    clusters = CLUSTERS.read(given)
    setup = Setup(read_space(given), clusters, tuple(filter(given.asks, INDICES)))
    for name in setup.asked:
        if name in setup.undefined:
            raise Refusal(setup.undefined[name], given["ask"].place)
    return setup


METHOD = Method(
    name="internal-indices",
    settings=(CLUSTERS, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "clusters"),
    prepare=prepare,
    run=internal_indices,
    effort=lambda setup: all_pairs(setup.space),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*SSE_MISTAKES, *MEAN_MISTAKES, *DISTANCE_MISTAKES),
)
