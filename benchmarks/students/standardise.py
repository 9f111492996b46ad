import math
from statistics import fmean

from benchmarks.students.formulas import (
    mean_point,
)
from benchmarks.students.given import Given, Point
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    scale, columns = given["scale"], list(zip(*given.points.values(), strict=True))
    if scale == "min-max":
        origin = tuple(map(min, columns))
    else:
        origin = pencil.write("mean", mean_point(given.points.values()))
    spreads = tuple(spread(scale, pencil, *each) for each in zip(columns, origin, strict=True))
    spreads = pencil.write("spread", spreads)
    for label, point in given.points.items():
        scaled = tuple((x - start) / unit for x, start, unit in zip(point, origin, spreads, strict=True))
        pencil.write(f"points.{label}", scaled)


def spread(scale: str, pencil: Pencil, column: Point, mean: float) -> float:
    if scale == "min-max":
        return max(column) - min(column)
    if scale == "mad":
        return fmean(abs(x - mean) for x in column)
    squares = sum(pencil.inner((x - mean) ** 2) for x in column)
    return math.sqrt(pencil.inner(squares / (len(column) - (scale == "z-score-sample"))))
