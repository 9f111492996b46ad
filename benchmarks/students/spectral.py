import math

import numpy as np

from benchmarks.students.formulas import edge_weights
from benchmarks.students.given import Given
from benchmarks.students.pencil import Pencil


def work(given: Given, pencil: Pencil) -> None:
    labels, weights, kind = given.labels, edge_weights(given), given["laplacian"]
    degrees = {a: pencil.write(f"degrees.{a}", sum(weights[a, b] for b in labels)) for a in labels}
    matrix = np.zeros((len(labels), len(labels)))
    for i, a in enumerate(labels):
        for j, b in enumerate(labels):
            if j < i and kind != "random-walk":
                matrix[i, j] = matrix[j, i]
                continue
            divisor = {
                "unnormalised": 1,
                "random-walk": degrees[a],
                "symmetric": degrees[a] if a == b else pencil.inner(math.sqrt(degrees[a] * degrees[b])),
            }[kind]
            matrix[i, j] = pencil.write(
                f"laplacian.{a}.{b}", (degrees[a] * (a == b) - weights[a, b]) / divisor
            )
    # The student's own matrix goes into the software.
    values, vectors = (each.real for each in np.linalg.eig(matrix))
    for number, value in enumerate(sorted(values), 1):
        pencil.write(f"eigenvalues.{number}", float(value))
    vector = vectors[:, np.argsort(values)[1]] * (-1 if pencil.likes("the other sign") else 1)
    sides: list[set[str]] = [set(), set()]
    for label, entry in zip(labels, vector, strict=True):
        entry = pencil.write(f"fiedler.{label}", float(entry))
        sides[pencil.least({0: entry, 1: -entry})].add(label)
    pencil.write("clusters", sides)
