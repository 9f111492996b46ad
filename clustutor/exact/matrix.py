"""The little linear algebra that covariances need."""

from __future__ import annotations

import math
from collections.abc import Sequence
from operator import mul, sub

from clustutor.exact.number import ONE, ZERO, Num, num, total

Matrix = tuple[tuple[Num, ...], ...]


def invert_positive_definite(matrix: Sequence[Sequence[Num]]) -> tuple[Matrix, Num] | None:
    """The inverse and the determinant, by Gauss–Jordan; None unless every pivot is positive."""
    size = len(matrix)
    if whole := _as_whole([cell for row in matrix for cell in row]):
        return _invert_whole(_rows(whole[0], size), whole[1])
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


def _invert_whole(matrix: list[list[int]], scale: int) -> tuple[Matrix, Num] | None:
    """The same for `matrix / scale`, in Bareiss's form, which has no long fractions to reduce."""
    size = len(matrix)
    rows = [[*row, *(int(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    last = 1
    for i in range(size):
        pivot = rows[i][i]
        if pivot <= 0:
            return None
        for j in range(size):
            if j != i:
                factor, cells = rows[j][i], zip(rows[j], rows[i], strict=True)
                rows[j] = [(cell * pivot - factor * above) // last for cell, above in cells]
        last = pivot
    inverse = tuple(tuple(num(cell * scale) / last for cell in row[size:]) for row in rows)
    return inverse, num(last) / scale**size


def _as_whole(values: Sequence[Num]) -> tuple[list[int], int] | None:
    """The numerators over a common denominator, and that; None unless all are rational."""
    ratios = [value.ratio for value in values]
    if any(ratio is None for ratio in ratios):
        return None
    scale = math.lcm(*(int(ratio.denominator) for ratio in ratios))
    return [int(ratio.numerator) * (scale // int(ratio.denominator)) for ratio in ratios], scale


def _rows(cells: list[int], size: int) -> list[list[int]]:
    return [cells[i * size : (i + 1) * size] for i in range(size)]


def diagonal(values: Sequence[Num]) -> Matrix:
    return tuple(tuple(v if a == b else ZERO for b in range(len(values))) for a, v in enumerate(values))


def dot(left: Sequence[Num], right: Sequence[Num]) -> Num:
    return total(a * b for a, b in zip(left, right, strict=True))


def quadratic_form(matrix: Sequence[Sequence[Num]], vector: Sequence[Num]) -> Num:
    """vᵀ M v"""
    return dot(vector, [dot(row, vector) for row in matrix])


class GapForm:
    """(x − y)ᵀ M (x − y) for many pairs. It is (x − y)·(Mx − My), so each point meets M only once."""

    def __init__(self, matrix: Matrix) -> None:
        self.matrix = matrix
        whole = _as_whole([cell for row in matrix for cell in row])
        self._rows, self._scale = (_rows(whole[0], len(matrix)), whole[1]) if whole else ([], 1)
        self._images: dict[tuple[int, ...], list[int]] = {}

    def between(self, x: Sequence[Num], y: Sequence[Num]) -> Num:
        whole = _as_whole([*x, *y]) if self._rows else None
        if whole is None:
            return quadratic_form(self.matrix, [a - b for a, b in zip(x, y, strict=True)])
        u, v = tuple(whole[0][: len(x)]), tuple(whole[0][len(x) :])
        product = sum(map(mul, map(sub, u, v), map(sub, self._image(u), self._image(v))))
        return num(product) / (self._scale * whole[1] ** 2)

    def _image(self, vector: tuple[int, ...]) -> list[int]:
        if vector not in self._images:
            self._images[vector] = [sum(map(mul, row, vector)) for row in self._rows]
        return self._images[vector]
