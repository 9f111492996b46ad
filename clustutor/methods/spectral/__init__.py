"""Spectral clustering."""

from __future__ import annotations

from clustutor.authoring.effort import IRRATIONAL, Effort, all_pairs, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.graphs import GRAPH_MISTAKES, GRAPH_SETTINGS, read_graph
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.methods.spectral import narration
from clustutor.methods.spectral.algorithm import Setup, spectral
from clustutor.methods.spectral.remarks import remarks_on
from clustutor.methods.spectral.steps import LAPLACIANS

USUAL_PLACES = 2
OWN_MISTAKES = (
    *("laplacian-sign", "wrong-laplacian", "descending-eigenvalues"),
    *("wrong-eigenvector", "rows-not-normalised"),
)


def prepare(given: Given) -> Setup:
    graph, split = read_graph(given), given.option("split", ("kmeans", "sign"))
    k = given.cluster_count() if "k" in given else 2
    if split == "sign" and k != 2:
        raise given.refusal("k", "spectral.sign-needs-two", k=k)
    stated = [given.count(key, least=0) for key in ("decimals", "working_decimals") if key in given]
    return Setup(graph, k, given.option("laplacian", LAPLACIANS), split, min(stated, default=USUAL_PLACES))


def effort(setup: Setup) -> Effort:
    """The weights and the Laplacian, and a few rounds of K-means in k dimensions."""
    space = setup.graph.space
    count, k = len(space.labels), setup.k
    return all_pairs(space, further_tables=4) + kept(count * k, k * IRRATIONAL) * min(3, count / k)


METHOD = Method(
    name="spectral",
    settings=("k", "laplacian", "split", *GRAPH_SETTINGS),
    answers=(),
    results=("clusters",),
    needs=("edges",),
    prepare=prepare,
    run=spectral,
    effort=effort,
    asked=lambda setup: ("laplacian", "clusters"),
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*(f"spectral.{id}" for id in OWN_MISTAKES), *GRAPH_MISTAKES, *DISTANCE_MISTAKES),
    remarks=remarks_on,
)
