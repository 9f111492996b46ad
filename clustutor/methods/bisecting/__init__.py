"""Bisecting K-means."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, distances
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import K, Option, Setting
from clustutor.authoring.steps.centres import SSE, SSE_MISTAKES
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.methods.bisecting import narration
from clustutor.methods.bisecting.algorithm import SPLIT_RULES, Setup, bisecting
from clustutor.methods.kmeans.settings import read_starts, require_distinct_points
from clustutor.methods.kmeans.setup import lloyd_effort
from clustutor.steps import Answer

SPLIT = Option("split", SPLIT_RULES)
ANSWERS = (
    DISTANCES,
    Answer("cluster"),
    Answer("clusters", ("C",), asked=True),
    SSE._replace(same_as="split_last.sse"),
)


def prepare(given: Given) -> Setup:
    given.points()
    space, k = read_space(given), K.read(given)
    require_distinct_points(given, k)
    inits = read_starts(given, "inits") if "inits" in given else []
    if k == 2:
        # With one split, a plain list of pairs can only be its trials.
        inits = [[pair for trials in inits for pair in trials]] if inits else []
    if len(inits) >= k:
        raise given.refusal("inits", "bisecting.too-many-inits", count=len(inits), k=k, splits=k - 1)
    for number, trials in enumerate(inits, 1):
        if any(len(pair) != 2 or pair[0] == pair[1] for pair in trials):
            raise given.refusal("inits", "bisecting.not-a-pair", number=number)
    return Setup(space, k, SPLIT.read(given), inits)


def effort(setup: Setup) -> Effort:
    """Clusters about halve, so the farthest pairs make two tables, and the runs log k passes."""
    space, runs = setup.space, setup.k.bit_length() + sum(map(len, setup.inits))
    pairs = all_pairs(space) * (2 if setup.k - 1 > len(setup.inits) else 0)
    sses = distances(space, len(space.labels) * setup.k, to_means=True)
    return pairs + lloyd_effort(space, 2) * runs + Effort(0, sses.operations)


METHOD = Method(
    name="bisecting",
    settings=(K, SPLIT, Setting("inits"), *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "k"),
    prepare=prepare,
    run=bisecting,
    effort=effort,
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=("restarts.kept-highest-sse", "kmeans.stopped-early", *SSE_MISTAKES),
)
