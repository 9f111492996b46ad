"""DBSCAN: clusters are the dense regions, and the rest is noise."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.data import Pair
from clustutor.methods.dbscan import narration
from clustutor.methods.dbscan.algorithm import Setup, dbscan
from clustutor.methods.dbscan.libraries import library_notes
from clustutor.notation.names import Names

_OWN_MISTAKES = (
    *("self-not-counted", "self-counted", "strict-eps", "border-as-noise", "grew-through-border"),
    *("noise-as-cluster", "reversed-reach"),
)


def prepare(given: Given) -> Setup:
    return Setup(
        read_space(given),
        eps=given.number("eps", above=0),
        min_pts=given.count("min_pts"),
        count_self=given.flag("count_self", True) if "count_self" in given else None,
        reach=_read_reach(given) if "reach" in given else None,
    )


def _read_reach(given: Given) -> Pair:
    ends = Names(given.data).sequence(given["reach"])
    if len(ends) != 2:
        raise given.refusal("reach", "dbscan.reach-needs-two")
    return ends[0], ends[1]


METHOD = Method(
    name="dbscan",
    settings=("eps", "min_pts", "count_self", "reach", *METRIC_SETTINGS),
    answers=(),
    results=("clusters",),
    needs=("points", "eps", "min_pts"),
    prepare=prepare,
    run=dbscan,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: ("core", "border", "noise", "clusters"),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*DISTANCE_MISTAKES, *(f"dbscan.{id}" for id in _OWN_MISTAKES)),
    remarks=library_notes,
)
