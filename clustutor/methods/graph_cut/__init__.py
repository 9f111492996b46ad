"""The cut, ratio cut and normalised cut of given clusters."""

from __future__ import annotations

from clustutor.authoring.effort import all_pairs
from clustutor.authoring.given import Given
from clustutor.authoring.method import Method
from clustutor.authoring.steps.graphs import GRAPH_MISTAKES, GRAPH_SETTINGS, read_graph
from clustutor.authoring.steps.metrics import DISTANCE_MISTAKES
from clustutor.methods.graph_cut import narration
from clustutor.methods.graph_cut.algorithm import VOLUMES, Setup, graph_cut

OWN_MISTAKES = (
    "counted-twice",
    "wrong-volume",
    "size-for-volume",
    "volume-for-size",
    "one-side-only",
    "halved",
)


def prepare(given: Given) -> Setup:
    # The clusters come first, because they may supply the points or leave noise out.
    clusters = given.clusters().partition
    return Setup(read_graph(given), clusters, given.option("volume", VOLUMES))


METHOD = Method(
    name="graph-cut",
    settings=("clusters", "volume", *GRAPH_SETTINGS),
    answers=(),
    needs=("edges", "clusters"),
    prepare=prepare,
    run=graph_cut,
    effort=lambda setup: all_pairs(setup.graph.space, further_tables=1),
    asked=lambda setup: ("cut", "normalised_cut"),
    question=narration.question,
    narrate=narration.narrate,
    results=("cut", "normalised_cut"),
    borrowed_mistakes=(*(f"graph_cut.{id}" for id in OWN_MISTAKES), *GRAPH_MISTAKES, *DISTANCE_MISTAKES),
)
