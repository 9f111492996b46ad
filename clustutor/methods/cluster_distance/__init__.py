"""The distance between two given clusters."""

from __future__ import annotations

from itertools import product

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import MEAN_MISTAKES
from clustutor.authoring.steps.linkage import LINKAGE_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, Space, pairs_within, read_space, require_pairs
from clustutor.data import Partition
from clustutor.methods.cluster_distance import narration
from clustutor.methods.cluster_distance.algorithm import (
    LINKAGES,
    PAIR_LINKAGES,
    WARD_HEIGHTS,
    Setup,
    cluster_distances,
)
from clustutor.notation.lists import items, words
from clustutor.notation.vocabulary import read_word, recognise


def prepare(given: Given) -> Setup:
    clusters = given.clusters(cover=False).partition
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
    return Setup(space, clusters, linkages, possible, given.stated("ward_height", WARD_HEIGHTS))


def _read_linkages(given: Given) -> tuple[str, ...]:
    """Those under `linkage`, and those that `ask` names."""
    phrases = words(given["linkage"]) if "linkage" in given else []
    # `complete link` is one linkage, and `single complete` is two.
    nodes = [node for each in phrases for node in ([each] if recognise(each.text, LINKAGES) else items(each))]
    stated = [read_word(node, LINKAGES) for node in nodes]
    asked = [name for name in LINKAGES if given.asks(name) or given.asks(f"{name}_pair")]
    return tuple(dict.fromkeys(stated + asked)) or LINKAGES[:1]


def _possible(space: Space, clusters: Partition) -> tuple[str, ...]:
    if space.points:
        return tuple(name for name in LINKAGES if name != "ward" or space.metric.is_euclidean)
    within = (pair in space.data.pairs for pair in pairs_within(clusters))
    return LINKAGES if space.data.kind == "distances" and all(within) else PAIR_LINKAGES


METHOD = Method(
    name="cluster-distance",
    settings=("clusters", "linkage", "ward_height", *METRIC_SETTINGS),
    answers=(),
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
        *("cluster_distance.not-divided", "cluster_distance.ward-unweighted", "agglomerative.ward-scale"),
        *("centre.nearest-to-mean", *MEAN_MISTAKES, *DISTANCE_MISTAKES),
    ),
    remarks=narration.library_notes,
)
