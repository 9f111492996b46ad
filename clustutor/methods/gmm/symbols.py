"""How a mixture's parameters are written."""

from __future__ import annotations

from clustutor.document.formula import subscript
from clustutor.exact import Num
from clustutor.exact.matrix import Matrix
from clustutor.exact.show import show
from clustutor.steps import Formula, Result, formula, joined_by


def variance_symbol(j: int) -> str:
    return subscript("σ", j) + "²"


def spread_value(matrix: Matrix) -> Formula:
    """A variance, or a matrix as the list of its rows."""
    if len(matrix) == 1:
        return formula("{}", matrix[0][0])
    return formula("[{}]", joined_by(", ", (formula("[{}]", joined_by(", ", row)) for row in matrix)))


def is_rounded(matrix: Matrix) -> bool:
    return any(show(cell).exact is None for row in matrix for cell in row)


def spread_cell(matrix: Matrix) -> Formula | Result:
    if len(matrix) == 1:
        return Result(matrix[0][0])
    return formula("≈ {}" if is_rounded(matrix) else "{}", spread_value(matrix))


def matrix_equation(name: str, matrix: Matrix) -> Formula:
    return formula("{} ≈ {}" if is_rounded(matrix) else "{} = {}", name, spread_value(matrix))


def equals(name: str | Formula, value: Num) -> Formula:
    return formula("{} = {}", name, Result(value))
