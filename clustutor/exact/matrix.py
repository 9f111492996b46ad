"""The little linear algebra that covariances need."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.exact.number import ONE, ZERO, Num, total

Matrix = tuple[tuple[Num, ...], ...]


def invert_positive_definite(matrix: Sequence[Sequence[Num]]) -> tuple[Matrix, Num] | None:
    """The inverse and the determinant, by Gauss–Jordan; None unless every pivot is positive."""
    size = len(matrix)
    rows = [[*row, *(ONE if i == j else ZERO for j in range(size))] for i, row in enumerate(matrix)]
    determinant = ONE
    for i in range(size):
        pivot = rows[i][i]
        if pivot.sign <= 0:
            return None
        determinant *= pivot
        rows[i] = [cell / pivot for cell in rows[i]]
        for j in range(size):
            if j != i and (factor := rows[j][i]):
                rows[j] = [cell - factor * above for cell, above in zip(rows[j], rows[i], strict=True)]
    return tuple(tuple(row[size:]) for row in rows), determinant


def dot(left: Sequence[Num], right: Sequence[Num]) -> Num:
    return total(a * b for a, b in zip(left, right, strict=True))


def quadratic_form(matrix: Sequence[Sequence[Num]], vector: Sequence[Num]) -> Num:
    """vᵀ M v"""
    return dot(vector, [dot(row, vector) for row in matrix])
