"""K-medoids: PAM, or alternating assignment and update."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Count, K, Labels, Option
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.data import MOST_ROUNDS
from clustutor.methods.kmeans.settings import require_same_k
from clustutor.methods.kmedoids import narration
from clustutor.methods.kmedoids.algorithm import ALGORITHMS, Setup, kmedoids
from clustutor.steps import Answer, Range

INIT, ALGORITHM = Labels("init", ("m",)), Option("algorithm", ALGORITHMS)
ROUNDS = Count("rounds", least=0, most=MOST_ROUNDS)
ANSWERS = (
    DISTANCES,
    Answer("point"),
    Answer("swaps", ("Δ", "TC", "S")),
    Answer("medoids", ("m",), asked=True, same_as="round_last.medoids"),
    Answer("clusters", ("C",), asked=True),
    Answer("cost", ("E", "TD"), Range.DISTANCE, asked=True),
)


def prepare(given: Given) -> Setup:
    space = read_space(given)
    if "init" not in given and "k" not in given:
        raise given.missing("init", "k")
    init = INIT.get(given) or ()
    k = len(init) or K.read(given)
    require_same_k(given, "init", k)
    return Setup(space, k, init, ALGORITHM.read(given), ROUNDS.get(given))


def effort(setup: Setup) -> Effort:
    """BUILD costs every candidate k times. A round of PAM tries every swap, and about k/4 rounds follow."""
    count, k = len(setup.space.labels), setup.k
    rounds = min(1 + min(k, count - k) // 4, MOST_ROUNDS if setup.rounds is None else setup.rounds)
    build = kept(0 if setup.init else k * (count - k / 2), count / 2)
    swaps = kept(k * (count - k) * (rounds if setup.algorithm == "pam" else 1), count / k)
    return all_pairs(setup.space) + build + swaps


METHOD = Method(
    name="kmedoids",
    settings=(INIT, K, ALGORITHM, ROUNDS, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "k"),
    prepare=prepare,
    run=kmedoids,
    effort=effort,
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=("centre.nearest-to-mean", *DISTANCE_MISTAKES),
    remarks=narration.library_notes,
)
