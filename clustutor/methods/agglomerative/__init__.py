"""Agglomerative hierarchical clustering, with seven linkages."""

from __future__ import annotations

from clustutor.authoring.effort import Effort, all_pairs, distances, pair_count
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Number
from clustutor.authoring.steps.linkage import LINKAGE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, read_space
from clustutor.methods.agglomerative import narration
from clustutor.methods.agglomerative.algorithm import Setup, agglomerate
from clustutor.methods.agglomerative.libraries import library_notes
from clustutor.methods.agglomerative.linkages import CENTRE_LINKAGES, LINKAGES, WARD_HEIGHTS


def prepare(given: Given) -> Setup:
    space = read_space(given, similarities=True)
    linkage = given.stated("linkage", LINKAGES)
    if linkage is None:
        raise given.refusal("linkage", "agglomerative.needs-linkage")
    if linkage in CENTRE_LINKAGES and space.data.kind == "similarities":
        raise given.refusal("linkage", "agglomerative.needs-distances", linkage=linkage)
    if linkage == "ward" and not space.metric.is_euclidean:
        raise given.refusal("metric", "agglomerative.ward-needs-euclidean")
    if len(space.labels) < 2:
        raise given.refusal(space.data.kind, "agglomerative.one-point")
    stop = given.one_of("k", "height")
    return Setup(
        space,
        linkage,
        k=given.cluster_count() if stop == "k" else None,
        height=given.number("height") if stop == "height" else None,
        ward_height=given.stated("ward_height", WARD_HEIGHTS),
    )


def effort(setup: Setup) -> Effort:
    """Every merge measures to each other cluster, which makes one more table in all."""
    if setup.linkage in ("centroid", "median", "ward"):
        return all_pairs(setup.space) + distances(setup.space, pair_count(setup.space), to_means=True)
    return all_pairs(setup.space, further_tables=1)


METHOD = Method(
    name="agglomerative",
    settings=("linkage", "k", Number("height", excludes=("k",)), "ward_height", *METRIC_SETTINGS),
    answers=(),
    needs=("points", "linkage"),
    prepare=prepare,
    run=agglomerate,
    effort=effort,
    asked=lambda setup: ("merge_*.cluster", "merge_*.height", "clusters"),
    question=narration.question,
    narrate=narration.narrate,
    results=("clusters", "tree"),
    borrowed_mistakes=(
        *DISTANCE_MISTAKES,
        *LINKAGE_MISTAKES,
        "agglomerative.merged-farthest",
        "agglomerative.ward-scale",
        "agglomerative.average-of-averages",
    ),
    remarks=library_notes,
    in_view=narration.in_view,
)
