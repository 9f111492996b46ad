"""HDBSCAN: DBSCAN at every radius, keeping the clusters that last."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.methods.hdbscan import narration
from clustutor.methods.hdbscan.algorithm import Setup, hdbscan
from clustutor.methods.hdbscan.libraries import library_notes

_OWN_MISTAKES = (
    *("plain-distance", "least-for-greatest", "forgot-birth", "distance-for-lambda"),
    *("kept-leaves", "fallen-as-noise"),
)


def prepare(given: Given) -> Setup:
    space, min_pts = read_space(given), given.count("min_pts")
    if min_pts > len(space.labels):
        raise given.refusal("min_pts", "hdbscan.too-few-points", min_pts=min_pts, count=len(space.labels))
    # A cluster of one point would never end, and so would outlast every other.
    size = given.count("min_cluster_size", least=2) if "min_cluster_size" in given else max(2, min_pts)
    return Setup(space, min_pts, size)


METHOD = Method(
    name="hdbscan",
    settings=("min_pts", "min_cluster_size", *METRIC_SETTINGS),
    answers=(),
    results=("clusters",),
    needs=("points", "min_pts"),
    prepare=prepare,
    run=hdbscan,
    effort=lambda setup: all_pairs(setup.space, further_tables=1),
    asked=lambda setup: ("clusters", "noise"),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(
        *DISTANCE_MISTAKES,
        *("dbscan.self-not-counted", "dbscan.noise-as-cluster"),
        *(f"hdbscan.{id}" for id in _OWN_MISTAKES),
    ),
    remarks=library_notes,
)
