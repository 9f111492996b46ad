"""The eps-circles and the k-distance plot."""

from __future__ import annotations

from collections.abc import Mapping

from clustutor.authoring.narration.blocks import MOST_MATRIX_SIZE
from clustutor.data import Label
from clustutor.document import figures
from clustutor.document.blocks import Block
from clustutor.exact import Num
from clustutor.methods.dbscan.algorithm import Setup
from clustutor.steps import Trace, formula
from clustutor.words import say

# More circles than this hide the points.
MOST_CIRCLES = 40
LARGEST_PLOTTED = 1e100


def neighbourhoods(setup: Setup, trace: Trace) -> list[Block]:
    points, core, border = setup.space.points, trace["core"].value, trace["border"].value
    if not figures.can_plot(points):
        return []
    dots = [dot._replace(hollow=dot.label in border) for dot in figures.dots(points, trace["clusters"].value)]
    radius = _radius(setup)
    if radius is None or not 0 < len(core) <= MOST_CIRCLES:
        return [figures.Scatter(say("dbscan.figure"), dots)]
    circles = [
        figures.Ellipse(dot.position, (radius, radius), group=dot.group) for dot in dots if dot.label in core
    ]
    return [figures.Scatter(say("dbscan.figure.circles"), dots, ellipses=circles)]


def _radius(setup: Setup) -> float | None:
    """None where a neighbourhood is not a circle."""
    metric = setup.space.metric
    on_a_line = setup.space.data.dimensions == 1 and metric.name in ("manhattan", "chebyshev", "minkowski")
    if not (metric.is_euclidean or on_a_line) or float(setup.eps) > LARGEST_PLOTTED:
        return None
    return float(setup.eps.sqrt() if metric.name == "squared-euclidean" else setup.eps)


def k_distance_plot(setup: Setup, k_distances: Mapping[Label, Num]) -> list[Block]:
    ranked = sorted(k_distances, key=k_distances.__getitem__)
    curve = [(float(rank), float(k_distances[point])) for rank, point in enumerate(ranked, 1)]
    eps = float(setup.eps)
    if len(curve) < 3 or max(eps, curve[-1][1]) > LARGEST_PLOTTED:
        return []
    name = say("dbscan.k-distance", k=setup.min_pts)
    level = [(1.0, eps), (float(len(curve)), eps)]
    series = [
        figures.Series(name, curve, 0),
        figures.Series(formula("ε = {}", setup.eps), level, marked=False, dashed=True),
    ]
    ticks = [(float(rank), point) for rank, point in enumerate(ranked, 1) if len(ranked) <= MOST_MATRIX_SIZE]
    return [figures.Curves(say("dbscan.figure.k-distances"), say("dbscan.ranked"), name, series, ticks=ticks)]
