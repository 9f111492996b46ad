"""The silhouette coefficient."""

from __future__ import annotations

from itertools import combinations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.centres import MEAN_MISTAKES
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.authoring.steps.space import METRIC_SETTINGS, Space, read_space, require_pairs
from clustutor.data import Cluster, Data, make_labels
from clustutor.methods.silhouette import narration
from clustutor.methods.silhouette.algorithm import VARIANTS, Setup, silhouette

OWN_MISTAKES = (
    *("counted-itself", "a-centroid", "b-nearest-point", "b-all-others", "b-farthest-cluster", "b-centroid"),
    *("swapped-a-b", "wrong-denominator", "singleton-one", "mean-of-clusters"),
)


def prepare(given: Given) -> Setup:
    if "a" in given or "b" in given:
        given.one_of("clusters", "a" if "a" in given else "b")
        given.data = Data(labels=make_labels("x"))
        stated = given.number("a", least=0), given.number("b", least=0)
        return Setup(Space(given.data), given.data.labels, stated=stated)
    clusters = given.clusters().partition
    space, variant = read_space(given, complete=False), given.option("variant", VARIANTS)
    if len(clusters) < 2:
        raise given.refusal("clusters", "silhouette.one-cluster")
    if variant == "simplified":
        given.points()
    return Setup(space, _scored(given), clusters, variant)


def _scored(given: Given) -> Cluster:
    """Every point; but where no mean is asked for, those with a whole row in the matrix will do."""
    labels, pairs = given.data.labels, given.data.pairs
    if pairs and "ask" in given and not (given.asks("mean") or given.asks("cluster_means")):
        whole_rows = tuple(a for a in labels if all(a == b or (a, b) in pairs for b in labels))
        if whole_rows:
            return whole_rows
    require_pairs(given, list(combinations(labels, 2)))
    return labels


METHOD = Method(
    name="silhouette",
    settings=("clusters", "variant", "a", "b", *METRIC_SETTINGS),
    needs=("points", "clusters"),
    prepare=prepare,
    run=silhouette,
    effort=lambda setup: all_pairs(setup.space),
    asked=lambda setup: ("s", "mean"),
    question=narration.question,
    narrate=narration.narrate,
    results=("mean",),
    mistakes=(*(f"silhouette.{id}" for id in OWN_MISTAKES), *DISTANCE_MISTAKES, *MEAN_MISTAKES),
    remarks=narration.special_cases,
)
