"""Degenerate results, and where scikit-learn would print something else for this very problem."""

from __future__ import annotations

import math
from collections.abc import Iterator

from clustutor.authoring.method import Solved
from clustutor.data import Pair
from clustutor.document.figures import position
from clustutor.methods.dbscan.algorithm import Setup
from clustutor.methods.dbscan.graph import Neighbours, beside, linked_groups
from clustutor.steps import Note
from clustutor.words import say


def library_notes(solved: Solved[Setup]) -> Iterator[Note]:
    setup, trace = solved.setup, solved.trace
    if not trace["core"].value:
        yield Note("degenerate", "core", say("dbscan.all-noise"))
    if not setup.counts_self:
        yield Note("library", "core", say("dbscan.library.count-self", count=setup.min_pts + 1))
    if trace["clusters.border"].ties:
        yield Note("library", "clusters", say("dbscan.library.tie"))
    neighbours = trace["neighbours"].values
    at_eps = [pair for pair, gap in trace["distances"].values.items() if gap == setup.eps]
    lost = [pair for pair in at_eps if _is_beyond_in_floats(setup, pair)]
    gone = {*lost, *((b, a) for a, b in lost)}
    in_floats = {p: tuple(q for q in near if (p, q) not in gone) for p, near in neighbours.items()}
    if lost and _result(setup, in_floats) != _result(setup, neighbours):
        yield Note("library", "neighbours", say("dbscan.library.floats", a=lost[0][0], b=lost[0][1]))


def _is_beyond_in_floats(setup: Setup, pair: Pair) -> bool:
    points, eps = setup.space.points, float(setup.eps)
    if not points:
        return False
    gaps = [abs(a - b) for a, b in zip(*(position(points[label]) for label in pair), strict=True)]
    square = sum(gap * gap for gap in gaps)
    beyond: dict[str, bool] = {
        # Its search trees compare squares, and its brute force compares roots.
        "euclidean": square > eps * eps or math.sqrt(square) > eps,
        "squared-euclidean": square > eps,
        "manhattan": sum(gaps) > eps,
        "chebyshev": max(gaps) > eps,
    }
    return beyond.get(setup.space.metric.name, False)


def _result(setup: Setup, neighbours: Neighbours) -> object:
    core = tuple(point for point, near in neighbours.items() if len(near) >= setup.min_pts)
    return [(group, beside(group, neighbours)) for group in linked_groups(core, neighbours)]
