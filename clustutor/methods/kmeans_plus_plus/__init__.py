"""K-means++: starting centroids drawn with probability proportional to D²."""

from __future__ import annotations

from clustutor.authoring.effort import distances
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import K, Labels, Numbers
from clustutor.authoring.steps.centres import CENTROIDS
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import POINT_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.methods.kmeans_plus_plus import narration
from clustutor.methods.kmeans_plus_plus.algorithm import Setup, kmeans_plus_plus
from clustutor.steps import Answer, Range

CHOSEN, DRAWS = Labels("chosen", ("c",)), Numbers("draws", ("u", "r"))
ANSWERS = (
    DISTANCES,
    Answer("squared_distances", ("D²", "d²"), Range.DISTANCE),
    Answer("probabilities", ("P", "p"), Range.PROBABILITY),
    Answer("point", ("c",)),
    Answer("picks"),
    CENTROIDS,
)


def prepare(given: Given) -> Setup:
    space, k = read_space(given, complete=False), K.read(given)
    chosen = CHOSEN.get(given) or space.labels[:1]
    if len(chosen) > k:
        raise given.refusal("chosen", "kmeans_plus_plus.too-many-chosen", count=len(chosen), k=k)
    draws = DRAWS.get(given) or ()
    if not all(0 <= draw < 1 for draw in draws):
        raise given.refusal("draws", "kmeans_plus_plus.draw-range")
    if len(draws) > k - len(chosen):
        raise given.refusal(
            "draws", "kmeans_plus_plus.too-many-draws", count=len(draws), left=k - len(chosen)
        )
    return Setup(space, k, chosen, draws)


METHOD = Method(
    name="kmeans++",
    settings=(K, CHOSEN, DRAWS, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "k"),
    prepare=prepare,
    run=kmeans_plus_plus,
    effort=lambda setup: distances(setup.space, len(setup.space.labels) * setup.k) * 2,
    asked=lambda setup: ("pick_*.probabilities",) if setup.k > 1 else ("picks",),
    question=narration.question,
    narrate=narration.narrate,
    results=("picks",),
    borrowed_mistakes=[id for id in POINT_MISTAKES if id != "metrics.forgot-root"],
    remarks=narration.library_notes,
)
