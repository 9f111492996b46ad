"""Spectral clustering."""

from __future__ import annotations

from clustutor.authoring.effort import IRRATIONAL, Effort, all_pairs, kept
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.settings import Count, K, Option
from clustutor.authoring.steps.graphs import GRAPH_ANSWERS, GRAPH_MISTAKES, GRAPH_SETTINGS, read_graph
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.methods.spectral import narration
from clustutor.methods.spectral.algorithm import Setup, spectral
from clustutor.methods.spectral.remarks import remarks_on
from clustutor.methods.spectral.steps import LAPLACIANS
from clustutor.steps import Answer

USUAL_PLACES = 2
LAPLACIAN = Option("laplacian", list(LAPLACIANS))
SPLIT = Option("split", ("kmeans", "sign"))
PRECISIONS = Count("decimals", least=0), Count("working_decimals", least=0)
ANSWERS = (
    *GRAPH_ANSWERS,
    Answer("laplacian", ("L", "Lsym", "Lrw"), asked=True),
    Answer("eigenvalues", ("λ",)),
    Answer("fiedler", ("v₂", "u₂", "v", "f")),
    Answer("embedding", ("y", "U", "Y")),
    Answer("clusters", ("C",), asked=True),
)


def prepare(given: Given) -> Setup:
    graph, split, k = read_graph(given), SPLIT.read(given), K.get(given) or 2
    if split == "sign" and k != 2:
        raise given.refusal("k", "spectral.sign-needs-two", k=k)
    places = min((each.read(given) for each in PRECISIONS if each.name in given), default=USUAL_PLACES)
    return Setup(graph, k, LAPLACIAN.read(given), split, places)


def effort(setup: Setup) -> Effort:
    """The weights and the Laplacian, and a few rounds of K-means in k dimensions."""
    space = setup.graph.space
    count, k = len(space.labels), setup.k
    return all_pairs(space, further_tables=4) + kept(count * k, k * IRRATIONAL) * min(3, count / k)


METHOD = Method(
    name="spectral",
    settings=(K, LAPLACIAN, SPLIT, *GRAPH_SETTINGS),
    answers=ANSWERS,
    results=("clusters",),
    needs=("edges",),
    prepare=prepare,
    run=spectral,
    effort=effort,
    question=narration.question,
    narrate=narration.narrate,
    borrowed_mistakes=(*GRAPH_MISTAKES, *DISTANCE_MISTAKES),
    remarks=remarks_on,
)
