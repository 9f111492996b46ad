"""The eigenvalues of a rational matrix that are rationals or quadratic surds, and their eigenvectors."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from sympy import QQ, Dummy, Poly
from sympy.polys.matrices import DomainMatrix
from sympy.polys.polyclasses import ANP

from clustutor.exact.closed import Ratio
from clustutor.exact.matrix import Matrix
from clustutor.exact.number import ZERO, Num, num

# Longer fractions are of no use to a reader.
LARGEST_DENOMINATOR = 10**12
# An axis whose projection has a smaller squared length gives no vector of the usual basis.
FAINT = 1e-4


class ClosedEigenvalue:
    """`middle + root`, a zero of one `factor` of the characteristic polynomial.

    Its eigenvectors are worked out in SymPy's numbers a + bλ, whose type is `ANP`.
    """

    def __init__(self, matrix: DomainMatrix, polynomial: Poly, factor: Poly, middle: Num, root: Num) -> None:
        self.matrix, self.polynomial, self.factor = matrix, polynomial, factor
        self.middle, self.root, self.value = middle, root, middle + root

    def basis(self, null_shares: Sequence[Num] = ()) -> Iterator[tuple[Num, ...] | None]:
        """Gram–Schmidt on the projections of the axes. Each vector is scaled to have short entries.

        With `null_shares`, the eigenspace holds (1, …, 1), which comes first; they are its squared weights.
        """
        projector = self._projector()
        if null_shares:
            yield (num(1),) * len(projector)
            projector = [
                [a - self._number([b.ratio]) for a, b in zip(row, null_shares, strict=True)]
                for row in projector
            ]
        for axis in range(len(projector)):
            pivots, column = projector[axis], [row[axis] for row in projector]
            a, b = self._parts(pivots[axis])
            if float(a + b * self.root) > FAINT:
                yield self._shortened(column)
                shares = [cell / pivots[axis] for cell in column]
                projector = [
                    [cell - share * pivot for cell, pivot in zip(row, pivots, strict=True)]
                    for row, share in zip(projector, shares, strict=True)
                ]

    def _projector(self) -> list[list[ANP]]:
        """g(M)/g(λ), where g is zero at each of the other eigenvalues."""
        others = _coefficients(self.polynomial.sqf_part().quo(self.factor))
        outside = self.matrix.eval_poly(others)
        if not self.root:
            return [
                [self._number([cell]) / self._number(others) for cell in row] for row in outside.to_list()
            ]
        # The last factor of g is x − λ′, where λ′ = 2·middle − λ.
        twice_middle = 2 * QQ(self.middle.ratio)
        scale = (self._number(others) * self._number([2, -twice_middle])) ** -1
        constant = outside * self.matrix - outside * twice_middle
        return [
            [self._number([b, a]) * scale for a, b in zip(*rows, strict=True)]
            for rows in zip(constant.to_list(), outside.to_list(), strict=True)
        ]

    def _number(self, coefficients: list[Ratio]) -> ANP:
        """A polynomial in λ, highest power first."""
        modulus = _coefficients(self.factor)
        return ANP([QQ(each) for each in coefficients], modulus, QQ) * ANP([QQ.one], modulus, QQ)

    def _parts(self, number: ANP) -> tuple[Num, Num]:
        """a and b of a + b·root."""
        *_, slope, constant = map(_num, [0, 0, *number.to_list()])
        return constant + slope * self.middle, slope

    def _shortened(self, vector: list[ANP]) -> tuple[Num, ...] | None:
        """Whole numbers where the eigenvalue is rational. The first that is not zero is positive."""
        first = next(cell for cell in vector if cell)
        entries = [self._parts(cell / first) for cell in vector]
        if not all(_is_short(part) for entry in entries for part in entry):
            return None
        multiple = math.lcm(*(int(a.ratio.denominator) for a, _ in entries))
        # A lone root stays plain, which a sum with 0 would not.
        return tuple(
            a * multiple + b * multiple * self.root if a else b * multiple * self.root for a, b in entries
        )


def closed_eigenvalues(matrix: Matrix) -> Iterator[tuple[ClosedEigenvalue, int]]:
    """Each with its multiplicity."""
    size = len(matrix)
    exact = DomainMatrix([[QQ(cell.ratio) for cell in row] for row in matrix], (size, size), QQ)
    polynomial = Poly.from_list(exact.charpoly(), Dummy(), domain=QQ)
    for factor, multiplicity in polynomial.factor_list()[1]:
        match list(map(_num, _coefficients(factor.monic()))):
            case [_, c] if _is_short(c):
                middle, roots = -c, [ZERO]
            case [_, b, c] if _is_short(b / 2) and _is_short(c):
                middle, root = -b / 2, (b * b / 4 - c).sqrt()
                roots = [-root, root]
            case _:
                continue
        for root in roots:
            yield ClosedEigenvalue(exact, polynomial, factor.monic(), middle, root), multiplicity


def _coefficients(polynomial: Poly) -> list[Ratio]:
    return list(polynomial.rep.to_list())


def _num(ratio: Ratio) -> Num:
    return num(int(ratio.numerator)) / int(ratio.denominator)


def _is_short(value: Num) -> bool:
    return bool(value.ratio.denominator < LARGEST_DENOMINATOR)
