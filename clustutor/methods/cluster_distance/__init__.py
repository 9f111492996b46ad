"""The distance between two given clusters."""

from __future__ import annotations

from itertools import product

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Clusters, Options
from clustutor.authoring.steps.centres import CENTROIDS, MEAN_MISTAKES
from clustutor.authoring.steps.linkage import LINKAGE_MISTAKES, WARD_HEIGHT, stated_scale
from clustutor.authoring.steps.metric_settings import METRIC_SETTINGS
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import (
    DISTANCES,
    SIMILARITIES,
    Space,
    pairs_within,
    read_space,
    require_pairs,
)
from clustutor.data import Partition
from clustutor.methods.cluster_distance import narration
from clustutor.methods.cluster_distance.algorithm import (
    LINKAGES,
    PAIR_LINKAGES,
    Setup,
    cluster_distances,
)
from clustutor.steps import Answer, Range

CLUSTERS = Clusters("clusters", cover=False)
LINKAGE = Options("linkage", LINKAGES)
ANSWERS = (
    DISTANCES,
    SIMILARITIES,
    CENTROIDS,
    Answer("medoids", ("m",)),
    Answer("single_pair"),
    Answer("complete_pair"),
    Answer("single", ("d_min", "MIN"), Range.DISTANCE),
    Answer("complete", ("d_max", "MAX"), Range.DISTANCE),
    Answer("average", ("d_avg", "AVG"), Range.DISTANCE),
    Answer("centroid", ("d_mean", "d_cen"), Range.DISTANCE),
    Answer("medoid", possible=Range.DISTANCE),
    Answer("ward", ("Δ", "ΔSSE"), Range.DISTANCE),
)


def prepare(given: Given) -> Setup:
    clusters = CLUSTERS.read(given)
    space = read_space(given, similarities=True, complete=False)
    if len(clusters) != 2:
        raise given.refusal("clusters", "cluster_distance.needs-two", count=len(clusters))
    across = list(product(clusters[0], clusters[1]))
    require_pairs(given, across)
    linkages, possible = _read_linkages(given), _possible(space, clusters)
    for name in linkages:
        if name in possible:
            continue
        if space.data.kind == "similarities":
            raise given.refusal("linkage", "cluster_distance.needs-distances", linkage=name)
        require_pairs(given, pairs_within(clusters))
        raise given.refusal("metric", "agglomerative.ward-needs-euclidean")
    needed = across + (pairs_within(clusters) if "medoid" in linkages else [])
    space = Space(space.data, space.metric, needed)
    return Setup(space, clusters, linkages, possible, stated_scale(given))


def _read_linkages(given: Given) -> tuple[str, ...]:
    """Those under `linkage`, and those that `ask` names."""
    stated = LINKAGE.get(given) or ()
    asked = [name for name in LINKAGES if given.asks(name) or given.asks(f"{name}_pair")]
    return tuple(dict.fromkeys([*stated, *asked])) or LINKAGES[:1]


def _possible(space: Space, clusters: Partition) -> tuple[str, ...]:
    if space.points:
        return tuple(name for name in LINKAGES if name != "ward" or space.metric.is_euclidean)
    within = (pair in space.data.pairs for pair in pairs_within(clusters))
    return LINKAGES if space.data.kind == "distances" and all(within) else PAIR_LINKAGES


METHOD = Method(
    name="cluster-distance",
    settings=(CLUSTERS, LINKAGE, WARD_HEIGHT, *METRIC_SETTINGS),
    answers=ANSWERS,
    needs=("clusters", "linkage"),
    prepare=prepare,
    run=cluster_distances,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: setup.linkages,
    question=narration.question,
    narrate=narration.narrate,
    results=("medoid",),
    borrowed_mistakes=(
        *LINKAGE_MISTAKES,
        "agglomerative.ward-scale",
        *("centre.nearest-to-mean", *MEAN_MISTAKES, *DISTANCE_MISTAKES),
    ),
    remarks=narration.library_notes,
)
