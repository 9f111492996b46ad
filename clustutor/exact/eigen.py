"""The eigenproblem of a symmetric matrix: closed forms where short, else fifty digits or doubles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal, localcontext
from itertools import islice, pairwise
from typing import NamedTuple

from clustutor.exact.eigen_closed import FAINT, ClosedEigenvalue, closed_eigenvalues
from clustutor.exact.eigen_numeric import Digits, doubles, inner, sixty_digits, snapped, unit
from clustutor.exact.matrix import Matrix, dot
from clustutor.exact.number import ONE, Num, num, total
from clustutor.exact.recipe import WORKING

MOST_FINE_ROWS = 12
Vector = tuple[Num, ...]
_FAINT = Decimal(str(FAINT))


class Eigenvector(NamedTuple):
    """`short` is an exact multiple with short entries, if there is one."""

    unit: Vector
    short: Vector | None


class _Eigenspace(NamedTuple):
    value: Decimal  # as a share of the largest entry
    places: range
    basis: list[Digits]
    has_null: bool  # then the expected null vector is first in the basis


class Spectrum:
    """Eigenvalues ascend. Those that are equal to the precision at hand count as repeated.

    `null` is a positive vector that the matrix is expected to send to 0. If so it is one of the
    eigenvectors, and diag(null)⁻¹ · matrix · diag(null) is where closed forms are looked for.
    """

    def __init__(self, matrix: Matrix, null: Sequence[Num]) -> None:
        is_small = len(matrix) <= MOST_FINE_ROWS
        self._noise, self._equal = map(Decimal, ("1e-56", "1e-45") if is_small else ("1e-14", "1e-12"))
        self._bases: dict[int, tuple[list[Digits], Iterator[Digits]]] = {}
        self._vectors: dict[int, Eigenvector] = {}
        with localcontext(WORKING):
            scale = max(abs(cell.digits) for row in matrix for cell in row) or Decimal(1)
            self._matrix = [[cell.digits / scale for cell in row] for row in matrix]
            self._null = unit([cell.digits for cell in null])
            self._spaces = self._solve(is_small)
            values = [space.value * scale for space in self._spaces]
        self._closed: dict[int, ClosedEigenvalue] = {}
        self._weights, self._exact_null = null, null
        if is_small and (twin := _rational_twin(matrix, null)):
            self._weights = twin[1]
            for closed, multiplicity in closed_eigenvalues(twin[0]):
                nearest = min(range(len(values)), key=lambda i: abs(values[i] - closed.value.digits))
                # Values too near to be told apart share one eigenspace, which then has no closed form.
                if multiplicity == len(self._spaces[nearest].places):
                    self._closed[nearest] = closed
        distinct = [self._closed[i].value if i in self._closed else carried(x) for i, x in enumerate(values)]
        self._space_at = [i for i, space in enumerate(self._spaces) for _ in space.places]
        self.values = tuple(distinct[i] for i in self._space_at)

    def places(self, index: int) -> range:
        """The places of all the eigenvalues that equal this one."""
        return self._spaces[self._space_at[index]].places

    def span(self, index: int, with_null: bool = True) -> list[list[float]]:
        """Some orthonormal basis of this eigenvalue's eigenspace."""
        space = self._spaces[self._space_at[index]]
        skipped = space.has_null and not with_null and len(space.basis) > 1
        return [[float(cell) for cell in vector] for vector in space.basis[skipped:]]

    def vector(self, index: int) -> Eigenvector:
        """The usual eigenvector. They are orthonormal, and the first non-zero entry of each is positive."""
        if index not in self._vectors:
            short = self._short(index)
            if short is None:
                with localcontext(WORKING):
                    self._vectors[index] = Eigenvector(tuple(map(carried, self._digits(index))), None)
            else:
                length = dot(short, short).sqrt()
                self._vectors[index] = Eigenvector(tuple(cell / length for cell in short), short)
        return self._vectors[index]

    def _solve(self, is_small: bool) -> list[_Eigenspace]:
        matrix, null = self._matrix, self._null
        solve = sixty_digits if is_small else doubles
        is_null = all(abs(inner(row, null)) < self._noise for row in matrix)
        if is_null:
            # Moved below all the others, it cannot mix with the vector of a tiny eigenvalue.
            shift = 1 + max(sum(map(abs, row)) for row in matrix)
            pulls = [shift * cell for cell in null]
            matrix = [
                [cell - pull * other for cell, other in zip(row, null, strict=True)]
                for row, pull in zip(matrix, pulls, strict=True)
            ]
        pairs = sorted(solve(matrix), key=lambda pair: pair[0])
        if is_null:
            pairs[0] = Decimal(0), null
        pairs = [(value if abs(value) > self._equal else Decimal(0), vector) for value, vector in pairs]
        pairs.sort(key=lambda pair: pair[0])
        starts = [i for i in range(1, len(pairs)) if pairs[i][0] - pairs[i - 1][0] > self._equal]
        return [
            _Eigenspace(pairs[i][0], range(i, j), [vector for _, vector in pairs[i:j]], pairs[i][1] is null)
            for i, j in pairwise([0, *starts, len(pairs)])
        ]

    def _digits(self, index: int) -> Digits:
        number = self._space_at[index]
        space = self._spaces[number]
        found, rest = self._bases.setdefault(number, ([], _usual_basis(space)))
        gaps = [abs(other.value - space.value) for other in self._spaces if other is not space]
        # The null vector was solved apart, so its nearness adds no noise.
        gaps = gaps[1:] if number and self._spaces[0].has_null and len(self._spaces[0].basis) == 1 else gaps
        noise = min(self._noise / min([*gaps, Decimal(1)]), _FAINT)
        while len(found) <= index - space.places.start:
            vector = next(rest)
            if vector is not self._null:
                vector = self._with_faint_entries(snapped(vector, noise), space.value, noise)
            sign = 1 if next(cell for cell in vector if cell) > 0 else -1
            found.append([cell * sign for cell in vector])
        return found[index - space.places.start]

    def _with_faint_entries(self, vector: Digits, value: Decimal, noise: Decimal) -> Digits:
        """An outlier's entry may lie below the noise. Its own row of Mv = λv gives it in full."""
        for i, row in enumerate(self._matrix):
            if max(self._null[i], abs(vector[i])) < _FAINT < abs(value - row[i]):
                terms = [cell * vector[j] for j, cell in enumerate(row) if j != i]
                pull = sum(terms, Decimal(0))
                is_noise = abs(pull) <= noise * sum(map(abs, terms))
                vector[i] = Decimal(0) if is_noise else pull / (value - row[i])
        return vector

    def _short(self, index: int) -> Vector | None:
        number = self._space_at[index]
        space, shares = self._spaces[number], []
        if number not in self._closed or (space.has_null and self._weights is not self._exact_null):
            return None
        if space.has_null:
            squares = [weight * weight for weight in self._weights]
            shares = [(square / total(squares)).simplified() for square in squares]
            if len(space.places) > 1 and any(share.ratio is None for share in shares):
                return None
        basis = self._closed[number].basis(shares)
        exact = next(islice(basis, index - space.places.start, None), None)
        return exact and tuple(cell * weight for cell, weight in zip(exact, self._weights, strict=True))


def carried(value: Decimal | float) -> Num:
    """A number known only by its digits."""
    digits = Decimal(value)
    # A faint value would make a fraction of millions of digits.
    exponent = digits.adjusted() if digits else 0
    return num(digits.scaleb(-exponent, WORKING)).carried() * num(10).carried() ** exponent


def _rational_twin(matrix: Matrix, null: Sequence[Num]) -> tuple[Matrix, Sequence[Num]] | None:
    """A rational matrix with the same eigenvalues, and the weights that turn its eigenvectors into ours."""
    for weights in (null, [ONE] * len(matrix)):
        twin = tuple(
            tuple(cell * (weights[j] / weights[i]) for j, cell in enumerate(row))
            for i, row in enumerate(matrix)
        )
        if all(cell.ratio is not None for row in twin for cell in row):
            return twin, weights
    return None


def _usual_basis(space: _Eigenspace) -> Iterator[Digits]:
    """Gram–Schmidt on the projections of the axes, so that the basis does not depend on the solver."""
    if space.has_null or len(space.basis) == 1:
        yield space.basis[0]
    rows = [list(row) for row in zip(*space.basis[space.has_null :], strict=True)]
    taken: list[Digits] = []
    for projection in rows:
        for other in taken:
            share = inner(projection, other)
            projection = [a - share * b for a, b in zip(projection, other, strict=True)]
        if inner(projection, projection) > _FAINT:
            taken.append(unit(projection))
            yield [inner(row, taken[-1]) for row in rows]
