"""K-medoids: PAM, or alternating assignment and update."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.data import MOST_ROUNDS
from clustutor.methods.kmeans.settings import require_same_k
from clustutor.methods.kmedoids import narration
from clustutor.methods.kmedoids.algorithm import ALGORITHMS, Setup, kmedoids

OWN_MISTAKES = (
    *("cost-squared", "cost-averaged", "swap-sign", "cost-for-change", "not-reassigned"),
    *("first-improving-swap", "build-by-row-sum", "stopped-early"),
)


def prepare(given: Given) -> Setup:
    space = read_space(given)
    if "init" not in given and "k" not in given:
        raise given.missing("init", "k")
    init = given.labels("init") if "init" in given else ()
    k = len(init) or given.cluster_count()
    require_same_k(given, "init", k)
    rounds = given.count("rounds", 0, MOST_ROUNDS) if "rounds" in given else None
    return Setup(space, k, init, given.option("algorithm", ALGORITHMS), rounds)


def effort(setup: Setup) -> Effort:
    """BUILD costs every candidate k times. A round of PAM tries every swap, and about k/4 rounds follow."""
    count, k = len(setup.space.labels), setup.k
    rounds = min(1 + min(k, count - k) // 4, MOST_ROUNDS if setup.rounds is None else setup.rounds)
    build = kept(0 if setup.init else k * (count - k / 2), count / 2)
    swaps = kept(k * (count - k) * (rounds if setup.algorithm == "pam" else 1), count / k)
    return all_pairs(setup.space) + build + swaps


METHOD = Method(
    name="kmedoids",
    settings=("init", "k", "algorithm", "rounds", *METRIC_SETTINGS),
    answers=(),
    needs=("points", "k"),
    prepare=prepare,
    run=kmedoids,
    effort=effort,
    asked=lambda setup: ("medoids", "clusters", "cost"),
    question=narration.question,
    narrate=narration.narrate,
    results=("medoids", "clusters", "cost"),
    borrowed_mistakes=(
        *(f"kmedoids.{id}" for id in OWN_MISTAKES),
        "centre.nearest-to-mean",
        *DISTANCE_MISTAKES,
    ),
    remarks=narration.library_notes,
)
