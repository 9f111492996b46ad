"""HDBSCAN: DBSCAN at every radius, keeping the clusters that last."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Count
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import DISTANCES, read_space
from clustutor.methods.hdbscan import narration
from clustutor.methods.hdbscan.algorithm import Setup, hdbscan
from clustutor.methods.hdbscan.narration import library_notes
from clustutor.steps import Answer, Range

MIN_PTS = Count("min_pts", ("MinPts", "minPts", "min_samples", "m_pts"))
# A cluster of one point would never end, and so would outlast every other.
MIN_CLUSTER_SIZE = Count("min_cluster_size", ("m_clSize",), least=2)
ANSWERS = (
    DISTANCES,
    Answer("core_distances", ("κ", "core", "d_core", "cd"), Range.DISTANCE),
    Answer("mutual_reachability", ("m", "d_mreach", "mrd"), Range.DISTANCE),
    Answer("heights", ("h",), Range.DISTANCE),
    Answer("stabilities", ("S",), Range.NOT_NEGATIVE),
    Answer("clusters", ("C",), asked=True),
    Answer("noise", asked=True),
)


def prepare(given: Given) -> Setup:
    space, min_pts = read_space(given), MIN_PTS.read(given)
    if min_pts > len(space.labels):
        raise given.refusal("min_pts", "hdbscan.too-few-points", min_pts=min_pts, count=len(space.labels))
    return Setup(space, min_pts, MIN_CLUSTER_SIZE.get(given) or max(2, min_pts))


METHOD = Method(
    name="hdbscan",
    settings=(MIN_PTS, MIN_CLUSTER_SIZE, *METRIC_SETTINGS),
    answers=ANSWERS,
    results=("clusters",),
    needs=("points", "min_pts"),
    prepare=prepare,
    run=hdbscan,
    effort=lambda setup: all_pairs(setup.space, further_tables=1),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*DISTANCE_MISTAKES, "dbscan.self-not-counted", "dbscan.noise-as-cluster"),
    remarks=library_notes,
)
