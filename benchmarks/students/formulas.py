"""Distances, means and sums of squares, as they are done on paper."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import combinations

import numpy as np

from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

Table = dict[tuple[str, str], float]


def square(pencil: Pencil, x: Point, y: Point) -> float:
    return sum(pencil.inner((a - b) ** 2) for a, b in zip(x, y, strict=True))


def euclidean(pencil: Pencil, x: Point, y: Point) -> float:
    return math.sqrt(square(pencil, x, y))


def square_by_any_route(pencil: Pencil, x: Point, y: Point) -> float:
    if pencil.likes("squaring rounded distances"):
        return pencil.inner(pencil.jot(euclidean(pencil, x, y)) ** 2)
    return square(pencil, x, y)


def mean_point(points: Iterable[Point]) -> Point:
    return tuple(sum(column) / len(column) for column in zip(*points, strict=True))


def sum_of_squares(pencil: Pencil, points: Sequence[Point], centre: Point | None = None) -> float:
    centre = centre or pencil.jot(mean_point(points))
    return sum(square_by_any_route(pencil, point, centre) for point in points)


def distance(given: Given, pencil: Pencil, x: Point, y: Point) -> float:
    gaps = [abs(a - b) for a, b in zip(x, y, strict=True)]
    match given.get("metric", "euclidean"):
        case "euclidean" if not pencil.does("forgot-root"):
            return euclidean(pencil, x, y)
        case "euclidean" | "squared-euclidean":
            return square(pencil, x, y)
        case "manhattan":
            return sum(gaps)
        case "chebyshev":
            return max(gaps)
        case "minkowski":
            return sum(pencil.inner(gap ** given["p"]) for gap in gaps) ** (1 / given["p"])
        case "mahalanobis":
            return math.sqrt(mahalanobis_square(pencil, x, y, given["covariance"]))
    raise NotImplementedError(given["metric"])


def mahalanobis_square(pencil: Pencil, x: Point, y: Point, covariance: Sequence[Sequence[float]]) -> float:
    inverse = [[pencil.inner(float(cell)) for cell in row] for row in np.linalg.inv(covariance)]
    gap = np.subtract(x, y)
    return pencil.inner(float(gap @ inverse @ gap))


def between(given: Given, pencil: Pencil, a: str, b: str) -> float:
    """One distance, worked out or copied from the question's matrix."""
    if "distances" in given:
        return float(given["distances"][a][given.labels.index(b)])
    return distance(given, pencil, given.point(a), given.point(b))


def distance_table(given: Given, pencil: Pencil) -> Table:
    """Writes the distance of each pair, worked out or copied from the question's matrix."""
    labels = given.labels
    table = {(a, a): 0.0 for a in labels}
    for a, b in combinations(labels, 2):
        table[a, b] = table[b, a] = pencil.write(f"distances.{a}.{b}", between(given, pencil, a, b))
    return table


def edge_weights(given: Given) -> Table:
    weights = {(a, b): 0.0 for a in given.labels for b in given.labels}
    for edge, weight in given["edges"].items():
        a, b = edge.split("-")
        weights[a, b] = weights[b, a] = float(weight)
    return weights


def spanning_tree(pencil: Pencil, labels: Sequence[str], table: Table) -> Table:
    """By Prim's algorithm."""
    reached, tree = [labels[0]], {}
    while len(reached) < len(labels):
        a, b = pencil.least({(a, b): table[a, b] for a in reached for b in labels if b not in reached})
        tree[a, b] = table[a, b]
        reached.append(b)
    return tree


def components(labels: Iterable[str], edges: Iterable[tuple[str, str]]) -> list[set[str]]:
    """The connected groups, in the order of their first members."""
    groups = [{label} for label in labels]
    for edge in edges:
        ends = [group for group in groups if group.intersection(edge)]
        groups = [group for group in groups if group not in ends] + ([set.union(*ends)] if ends else [])
    return sorted(groups, key=min)
