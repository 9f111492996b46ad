"""The question and the worked solution of a graph cut."""

from __future__ import annotations

from itertools import islice

from clustutor.authoring.narration.blocks import (
    MOST_MEMBERS_SHOWN,
    equation,
    given_clusters,
    paragraph,
    remarks,
    sentences,
)
from clustutor.authoring.narration.graphs import graph_figure, graph_question, graph_working
from clustutor.authoring.solved import Solved
from clustutor.document.blocks import Block, Lines, Section, Table
from clustutor.document.inline import Inline, Listed
from clustutor.document.values import cluster
from clustutor.methods.graph_cut.algorithm import Setup, crossing
from clustutor.steps import formula
from clustutor.words import say

MOST_EDGES_NAMED = 10


def question(solved: Solved[Setup]) -> list[Block]:
    setup = solved.setup
    task = say("graph_cut.question", clusters=given_clusters(solved.given, setup.clusters))
    rules = [say(f"graph_cut.volume.{setup.volume}"), say("graph_cut.question.definitions")]
    return [*graph_question(setup.graph), sentences([task, *rules])]


def narrate(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    weights = trace["adjacency"].pair_table()
    crossed = crossing(setup.clusters, weights)
    edges: list[Inline] = [[a, "–", b] for a, b in islice(crossed, MOST_EDGES_NAMED)]
    edges += [say("solving.more", count=len(crossed) - len(edges))] * (len(crossed) > len(edges))
    cut = [
        paragraph("graph_cut.crossing", edges=Listed(edges)) if edges else paragraph("graph_cut.no-crossing"),
        Lines([equation("cut", trace["cut"])]),
        *remarks(trace.notes_on("cut")),
        *graph_figure(setup.graph, weights, setup.clusters),
    ]
    steps = {"graph": graph_working(setup.graph, trace), "cut": cut, "balance": _balanced(solved)}
    return [Section(say(f"graph_cut.step.{name}"), blocks, foldable=True) for name, blocks in steps.items()]


def _balanced(solved: Solved[Setup]) -> list[Block]:
    setup, trace = solved.setup, solved.trace
    rows = [
        [
            cluster(members, MOST_MEMBERS_SHOWN),
            trace["each.cut"].line(j) if "each.cut" in trace else trace["cut"].result(),
            len(members),
            trace["volumes"].line(j),
        ]
        for j, members in enumerate(setup.clusters)
    ]
    lines = [formula("RatioCut = Σ cut(Cᵢ)/|Cᵢ| = {}", trace["ratio_cut"].line())]
    if trace["normalised_cut"].steps:
        lines.append(formula("Ncut = Σ cut(Cᵢ)/vol(Cᵢ) = {}", trace["normalised_cut"].line()))
    how = [say(f"graph_cut.volume.{setup.volume}")] + [say("graph_cut.inside-first")] * (
        setup.volume == "edges"
    )
    return [
        sentences([say("graph_cut.why"), *how]),
        Table([say("solving.cluster"), formula("cut(C)"), formula("|C|"), formula("vol(C)")], rows),
        Lines(lines),
    ]
