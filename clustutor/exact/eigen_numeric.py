"""Eigenvalues and orthonormal eigenvectors of a symmetric matrix whose entries are at most about 1."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from functools import cache

import mpmath

from clustutor.exact.recipe import WORKING

Digits = list[Decimal]
Eigenpair = tuple[Decimal, Digits]
_NEGLIGIBLE = Decimal("1e-59")


@cache
def _precise() -> mpmath.MPContext:
    context = mpmath.MPContext()
    context.dps = WORKING.prec + 2
    return context


def sixty_digits(matrix: Sequence[Digits]) -> list[Eigenpair]:
    cells = [[str(cell) if abs(cell) > _NEGLIGIBLE else 0 for cell in row] for row in matrix]
    values, vectors = _precise().eigsy(_precise().matrix(cells))
    return [
        (Decimal(str(value)), [Decimal(str(cell)) for cell in vector])
        for value, vector in zip(values, vectors.T.tolist(), strict=True)
    ]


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
