"""Divisive hierarchical clustering: DIANA, or cutting the minimum spanning tree."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.methods.divisive import narration
from clustutor.methods.divisive.algorithm import SPLITTERS, Setup, divide

_OWN_MISTAKES = (
    *("split-largest", "stopped-after-one", "moved-together", "moved-on-zero"),
    *("gap-for-diameter", "cut-shortest", "diameter-for-edge"),
)


def prepare(given: Given) -> Setup:
    space = read_space(given)
    if len(space.labels) < 2:
        raise given.refusal(space.data.kind, "divisive.one-point")
    return Setup(space, given.option("algorithm", SPLITTERS), given.cluster_count() if "k" in given else None)


METHOD = Method(
    name="divisive",
    settings=("algorithm", "k", *METRIC_SETTINGS),
    answers=(),
    needs=("points",),
    prepare=prepare,
    run=divide,
    effort=lambda setup: all_pairs(setup.space, further_tables=4 if setup.algorithm == "diana" else 1),
    asked=lambda setup: ("split_*.clusters", "clusters"),
    question=narration.question,
    narrate=narration.narrate,
    results=("clusters", "tree"),
    borrowed_mistakes=(*DISTANCE_MISTAKES, *(f"divisive.{id}" for id in _OWN_MISTAKES)),
)
