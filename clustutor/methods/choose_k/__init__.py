"""Choosing k, by the elbow of the SSE curve and by the mean silhouette."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import SSE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS
from clustutor.methods.choose_k import narration
from clustutor.methods.choose_k.algorithm import Setup, choose_k
from clustutor.methods.choose_k.settings import prepare
from clustutor.methods.kmeans.effort import lloyd_effort


def effort(setup: Setup) -> Effort:
    space = setup.space
    return sum((lloyd_effort(space, k) for k in setup.ks), all_pairs(space)) if space else Effort()


METHOD = Method(
    name="choose-k",
    settings=("k", "sse", "silhouettes", *METRIC_SETTINGS),
    answers=(),
    needs=("points", "k"),
    prepare=prepare,
    run=choose_k,
    effort=effort,
    asked=lambda setup: ("elbow", "best_silhouette") if len(setup.ks) != 1 else ("sse", "silhouettes"),
    question=narration.question,
    narrate=narration.narrate,
    results=("elbow", "best_silhouette", "sse"),
    borrowed_mistakes=(
        *(f"choose_k.{id}" for id in ("lowest-sse", "biggest-drop", "lowest-silhouette")),
        *SSE_MISTAKES,
        "kmeans.stopped-early",
    ),
    remarks=narration.warnings,
)
