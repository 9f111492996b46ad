import math
from itertools import combinations

import numpy as np

from benchmarks.students.formulas import distance_table, euclidean
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil

MISTAKES = ("no-half", "sum-for-mean")


def work(given: Given, pencil: Pencil) -> None:
    labels, variance = given.labels, given.get("variance") or given["sigma"] ** 2
    constant = pencil.inner((2 * math.pi * variance) ** (len(given.point(labels[0])) / 2))
    if "at" in given:
        at, targets, pairs = given.point(np.ravel(given["at"]).tolist()), ["x"], [("x", y) for y in labels]
        table = {
            (x, y): pencil.write(f"distances.x.{y}", euclidean(pencil, at, given.point(y))) for x, y in pairs
        }
    else:
        targets, pairs, table = labels, list(combinations(labels, 2)), distance_table(given, pencil)
    e, logs = {}, 0.0
    for x, y in pairs:
        exponent = pencil.inner(
            pencil.inner(table[x, y] ** 2) / (variance if pencil.does("no-half") else 2 * variance)
        )
        e[x, y] = e[y, x] = pencil.write(f"exponentials.{x}.{y}", math.exp(-exponent))
    for x in targets:
        parts = [e[x, y] for y in labels if y != x]
        count = 1 if pencil.does("sum-for-mean") else len(parts)
        if pencil.likes("working out each kernel"):
            density = sum(pencil.inner(each / constant) for each in parts) / count
        else:
            density = sum(parts) / (count * constant)
        logs += pencil.inner(math.log(pencil.write(f"densities.{x}", density)))
    pencil.write("log_likelihood", logs)
