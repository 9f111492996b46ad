import math
from itertools import combinations
from statistics import fmean

from benchmarks.students.formulas import (
    distance_table,
)
from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil

SIMILARITIES = ("cosine", "correlation", "jaccard", "smc")


def work(given: Given, pencil: Pencil) -> None:
    if given.get("metric") not in SIMILARITIES:
        distance_table(given, pencil)
        return
    for (a, x), (b, y) in combinations(given.points.items(), 2):
        value = pencil.write(f"similarities.{a}.{b}", similarity(given["metric"], pencil, x, y))
        pencil.write(f"distances.{a}.{b}", 1 - value)


def similarity(metric: str, pencil: Pencil, x: Point, y: Point) -> float:
    if metric == "smc":
        return fmean(a == b for a, b in zip(x, y, strict=True))
    if metric == "jaccard":
        return sum(map(min, x, y)) / sum(map(max, x, y))
    if metric == "correlation":
        x, y = (tuple(value - pencil.jot(fmean(point)) for value in point) for point in (x, y))
    dot = sum(pencil.inner(a * b) for a, b in zip(x, y, strict=True))
    lengths = [pencil.inner(math.hypot(*point)) for point in (x, y)]
    return dot / pencil.inner(math.prod(lengths))
