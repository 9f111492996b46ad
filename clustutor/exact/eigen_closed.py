"""Rationals and quadratic surds, guessed from fifty digits and then verified exactly."""

from __future__ import annotations

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations
from typing import Any, NamedTuple

from sympy import QQ
from sympy.polys.densearith import dup_rem
from sympy.polys.matrices import DomainMatrix

from clustutor.exact.matrix import Matrix, dot
from clustutor.exact.number import ZERO, Num, num

_LARGEST_DENOMINATOR = 10**12
_CLOSE = Decimal("1e-22")


class Closed(NamedTuple):
    """An eigenvalue a + root. `conjugate` is the place of a − root, which for a rational is its own."""

    value: Num
    root: Num
    conjugate: int


def rational_near(value: Decimal) -> Num | None:
    """The short fraction that has these digits, by its continued fraction."""
    rest, before, denominator = value, 0, 1
    while denominator < _LARGEST_DENOMINATOR:
        if abs((scaled := value * denominator) - round(scaled)) < _CLOSE:
            return num(round(scaled), denominator)
        rest = 1 / (rest - math.floor(rest))
        before, denominator = denominator, int(rest) * denominator + before
    return None


def closed_eigenvalues(matrix: Matrix, values: Sequence[Decimal]) -> dict[int, Closed]:
    """Those of a rational matrix's distinct eigenvalues that have a closed form, by their place."""
    size = len(matrix)
    polynomial = DomainMatrix(
        [[QQ(cell.ratio) for cell in row] for row in matrix], (size, size), QQ
    ).charpoly()

    def divides(*coefficients: Any) -> bool:
        return not dup_rem(polynomial, [QQ(each) for each in (1, *coefficients)], QQ)

    found: dict[int, Closed] = {}
    for i, value in enumerate(values):
        # A tiny eigenvalue looks like 0, which is a root too.
        if (guess := rational_near(value)) is not None and (guess or not value) and divides(-guess.ratio):
            found[i] = Closed(guess, ZERO, i)
    for i, j in combinations(range(len(values)), 2):
        middle = None if i in found or j in found else rational_near((values[i] + values[j]) / 2)
        product = None if middle is None else rational_near(values[i] * values[j])
        if middle is not None and product and divides(-2 * middle.ratio, product.ratio):
            root = (middle * middle - product).sqrt()
            found[i], found[j] = Closed(middle - root, -root, j), Closed(middle + root, root, i)
    return found


def closed_eigenvector(
    matrix: Matrix, eigenvalue: Closed, vector: Sequence[Decimal], conjugate: Sequence[Decimal]
) -> tuple[Num, ...] | None:
    """A multiple of the vector with short entries: whole numbers where the eigenvalue is rational."""
    pivot = next(i for i, cell in enumerate(vector) if cell)
    if not conjugate[pivot]:
        return None
    root, entries = eigenvalue.root, []
    for cell, other in zip(vector, conjugate, strict=True):
        x, y = cell / vector[pivot], other / conjugate[pivot]
        a, b = rational_near((x + y) / 2), rational_near((x - y) / 2 / root.digits) if root else ZERO
        if a is None or b is None:
            return None
        entries.append((a, b))
    multiple = math.lcm(*(int(a.ratio.denominator) for a, _ in entries))
    exact = tuple(_surd(a * multiple, b * multiple * root) for a, b in entries)
    holds = all(dot(row, exact) == eigenvalue.value * cell for row, cell in zip(matrix, exact, strict=True))
    return exact if holds else None


def _surd(rational: Num, root: Num) -> Num:
    """A lone root stays plain, which a sum with 0 would not."""
    return rational + root if rational else root
