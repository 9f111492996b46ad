"""Eigenvalues and orthonormal eigenvectors of a symmetric matrix whose entries are at most about 1."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

Digits = list[Decimal]
Eigenpair = tuple[Decimal, Digits]
_NEGLIGIBLE = Decimal("1e-59")


def jacobi(matrix: Sequence[Digits]) -> list[Eigenpair]:
    """Rotates each off-diagonal entry to zero in turn, to the precision of the decimal context."""
    size, rows = len(matrix), [list(row) for row in matrix]
    vectors = [[Decimal(i == j) for j in range(size)] for i in range(size)]
    rotated = True
    while rotated:
        rotated = False
        for p, q in combinations(range(size), 2):
            off = rows[p][q]
            if abs(off) < _NEGLIGIBLE:
                continue
            rotated = True
            half_gap = (rows[q][q] - rows[p][p]) / 2
            tangent = off / (half_gap + (half_gap * half_gap + off * off).sqrt().copy_sign(half_gap))
            cosine = 1 / (1 + tangent * tangent).sqrt()
            sine = tangent * cosine
            corners = rows[p][p] - tangent * off, rows[q][q] + tangent * off
            for table in (rows, vectors):
                pairs = list(zip(table[p], table[q], strict=True))
                table[p] = [cosine * a - sine * b for a, b in pairs]
                table[q] = [sine * a + cosine * b for a, b in pairs]
            rows[p][p], rows[q][q] = corners
            rows[p][q] = rows[q][p] = Decimal(0)
            for i, row in enumerate(rows):
                row[p], row[q] = rows[p][i], rows[q][i]
    return [(rows[i][i], vectors[i]) for i in range(size)]


def doubles(matrix: Sequence[Digits]) -> list[Eigenpair]:
    import numpy as np

    values, vectors = np.linalg.eigh(np.array([[float(cell) for cell in row] for row in matrix]))
    return [
        (Decimal(value), [Decimal(cell) for cell in vector])
        for value, vector in zip(values.tolist(), vectors.T.tolist(), strict=True)
    ]


def inner(left: Digits, right: Digits) -> Decimal:
    return sum((a * b for a, b in zip(left, right, strict=True)), Decimal(0))


def unit(vector: Digits) -> Digits:
    length = inner(vector, vector).sqrt()
    return [cell / length for cell in vector]


def snapped(vector: Digits, noise: Decimal) -> Digits:
    """Sizes that differ by noise alone become equal, and those that are noise become zero."""
    sizes, level = {}, Decimal(0)
    for size in sorted(map(abs, vector)):
        level = sizes[size] = size if size - level > noise else level
    return [sizes[abs(cell)].copy_sign(cell) for cell in vector]
