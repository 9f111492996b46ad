"""Degenerate results, and where scikit-learn would print something else for this very problem."""

from __future__ import annotations

from collections.abc import Iterator

from clustutor.authoring.solved import Solved
from clustutor.data import cluster_of
from clustutor.methods.dbscan.algorithm import Setup
from clustutor.methods.dbscan.floats import lost_in_floats
from clustutor.methods.dbscan.graph import Neighbours, beside, linked_groups
from clustutor.steps import Note
from clustutor.words import say


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, trace = solved.setup, solved.trace
    if not trace["core"].value:
        yield Note("degenerate", "core", setup.say("all-noise"))
    if not setup.counts_self:
        yield Note("library", "core", say("dbscan.library.count-self", count=setup.min_pts + 1))
    if trace["clusters.border"].ties:
        yield Note("library", "clusters", say("dbscan.library.tie"))
    if setup.by_similarity:
        return
    neighbours = trace["neighbours"].values
    at_eps = [pair for pair, gap in trace["distances"].values.items() if gap == setup.eps]
    for lost in lost_in_floats(setup.space, float(setup.eps), at_eps):
        gone = set(lost)
        in_floats = {p: tuple(q for q in near if (p, q) not in gone) for p, near in neighbours.items()}
        if lost and _result(setup, in_floats) != _result(setup, neighbours):
            a, b = cluster_of(lost[0])
            yield Note("library", "neighbours", say("dbscan.library.floats", a=a, b=b))
            return


def _result(setup: Setup, neighbours: Neighbours) -> object:
    core = tuple(point for point, near in neighbours.items() if len(near) >= setup.min_pts)
    return [(group, beside(group, neighbours)) for group in linked_groups(core, neighbours)]
