"""Divisive hierarchical clustering: DIANA, or cutting the minimum spanning tree."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import K, Option
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.authoring.steps.trees import TREE
from clustutor.methods.divisive import narration
from clustutor.methods.divisive.algorithm import SPLITTERS, Setup, divide
from clustutor.steps import Answer, Range

ALGORITHM = Option("algorithm", tuple(SPLITTERS))
ANSWERS = (
    DISTANCES,
    Answer("split.splinter"),
    Answer("split.clusters", ("C", "G"), asked=True),
    Answer("split.height", ("h", "diam"), Range.DISTANCE, listed_in="heights"),
    Answer("heights", ("h",), Range.DISTANCE),
    TREE,
    Answer("clusters", ("C", "G"), asked=True),
)


def prepare(given: Given) -> Setup:
    space = read_space(given)
    if len(space.labels) < 2:
        raise given.refusal(space.data.kind, "divisive.one-point")
    return Setup(space, ALGORITHM.read(given), K.get(given))


METHOD = Method(
    name="divisive",
    settings=(ALGORITHM, K, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points",),
    prepare=prepare,
    run=divide,
    effort=lambda setup: all_pairs(setup.space, further_tables=4 if setup.algorithm == "diana" else 1),
    narrate=narration.narrate,
    results=("clusters", "tree"),
    borrowed_mistakes=DISTANCE_MISTAKES,
)
