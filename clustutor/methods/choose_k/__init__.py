"""Choosing k, by the elbow of the SSE curve and by the mean silhouette."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, distances
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Setting
from clustutor.authoring.steps.centres import SSE, SSE_MISTAKES
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.space import DISTANCES
from clustutor.methods.choose_k import narration
from clustutor.methods.choose_k.algorithm import Setup, choose_k
from clustutor.methods.choose_k.settings import prepare
from clustutor.methods.kmeans.effort import lloyd_effort
from clustutor.steps import Answer, Range


def effort(setup: Setup) -> Effort:
    space = setup.space
    if space is None:
        return Effort()
    starts = distances(space, len(space.labels) * sum(setup.ks))
    return sum((lloyd_effort(space, k) for k in setup.ks), all_pairs(space) + starts)


METHOD = Method(
    name="choose-k",
    settings=(
        Setting("k", ("k", "K")),
        Setting("sse", SSE.symbols),
        Setting("silhouettes", ("s",)),
        *METRIC_SETTINGS,
    ),
    answers=(
        DISTANCES,
        SSE,
        Answer("silhouettes", ("s",), Range.SIGNED_SHARE),
        Answer("elbow", ("k",)),
        Answer("best_silhouette", ("k",)),
    ),
    needs=("points", "k"),
    prepare=prepare,
    run=choose_k,
    effort=effort,
    asked=lambda setup: ("elbow", "best_silhouette") if len(setup.ks) != 1 else ("sse", "silhouettes"),
    question=narration.question,
    narrate=narration.narrate,
    results=("elbow", "best_silhouette", "sse"),
    borrowed_mistakes=(*SSE_MISTAKES, "kmeans.stopped-early"),
    remarks=narration.warnings,
)
