"""OPTICS: an order of the points whose reachability plot shows the clusters of every radius."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Count, Labels, Number
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.exact import INFINITY
from clustutor.methods.optics import grading, narration
from clustutor.methods.optics.algorithm import Setup, optics
from clustutor.notation.undefined import is_undefined
from clustutor.steps import Answer, Range

MIN_PTS = Count("min_pts", ("MinPts", "minPts", "min_samples"))
EPS = Number("eps", ("ε", "ϵ", "Eps", "max_eps"), least=0)
FIRST = Labels("first")
CUT = Number("cut", ("ε′", "ε'"), least=0)
ANSWERS = (
    DISTANCES,
    Answer("core_distances", ("cd", "core", "κ"), Range.DISTANCE, may_be_undefined=True),
    Answer("order", asked=True),
    Answer("reachability", ("rd", "r", "reach"), Range.DISTANCE, asked=True, may_be_undefined=True),
    Answer("clusters", ("C",), asked=True),
    Answer("noise"),
)


def prepare(given: Given) -> Setup:
    space, min_pts, cut = read_space(given), MIN_PTS.read(given), CUT.get(given)
    eps = EPS.read(given) if "eps" in given and not is_undefined(given["eps"]) else INFINITY
    if cut is not None and cut > eps:
        raise given.refusal("cut", "optics.cut-above-eps", eps=eps)
    first, *others = FIRST.get(given) or (None,)
    if others:
        raise given.refusal("first", "optics.one-first")
    return Setup(space, min_pts, eps, first, cut)


METHOD = Method(
    name="optics",
    settings=(MIN_PTS, EPS, FIRST, CUT, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("points", "min_pts"),
    prepare=prepare,
    run=optics,
    effort=lambda setup: all_pairs(setup.space, further_tables=2),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=("dbscan.self-not-counted", *DISTANCE_MISTAKES),
    refile=grading.refile,
    remarks=narration.notes,
)
