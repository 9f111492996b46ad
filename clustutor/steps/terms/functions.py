"""Roots, logarithms, extremes and means, and the formula of a point."""

from __future__ import annotations

from collections.abc import Iterable

from clustutor.document.formula import coordinates, formula, joined_by
from clustutor.document.inline import Formula
from clustutor.exact import Num
from clustutor.steps.terms.arithmetic import (
    MOST_TERMS_SHOWN,
    Binding,
    Function,
    Many,
    Number,
    Operand,
    Operation,
    Sum,
    Term,
    terms,
)
from clustutor.steps.terms.marks import WorkedOut
from clustutor.steps.terms.rounding import EXACT, Rounding


class Sqrt(Operation):
    binding = Binding.POWER

    def combine(self, values: list[Num]) -> Num:
        return values[0].sqrt()

    def written(self, tight: bool = False) -> Formula:
        (inside,) = self.parts
        return formula("√{}" if isinstance(inside, (Number, WorkedOut)) else "√({})", inside.written(tight))


def exp(operand: Operand) -> Term:
    return Function("exp({})", Num.exp, operand)


def ln(operand: Operand) -> Term:
    return Function("ln({})", Num.ln, operand)


class Pick(Many):
    """One number for a list of them. Of a single one, only that is written."""

    name = ""

    def written(self, tight: bool = False) -> Formula:
        if len(self.parts) == 1:
            return self.parts[0].written(tight)
        # Only the ends of a long list are written, and the least or the greatest must be there.
        is_cut = len(self.parts) > self.most
        parts = sorted(self.parts, key=lambda part: part.value()) if is_cut else self.parts
        shown = (part.written(tight) for part in parts)
        return formula("{}({})", self.name, joined_by(", ", shown, self.most))


class Min(Pick):
    name = "min"

    def combine(self, values: list[Num]) -> Num:
        return min(values)


class Max(Pick):
    name = "max"

    def combine(self, values: list[Num]) -> Num:
        return max(values)


class Middle(Pick):
    """The median. Of two middle values, their midpoint."""

    name = "median"

    def combine(self, values: list[Num]) -> Num:
        ordered, middle = sorted(values), (len(values) - 1) // 2
        return (ordered[middle] + ordered[-1 - middle]) / 2


def average(operands: Iterable[Operand], most: int = MOST_TERMS_SHOWN) -> Term:
    """(x₁ + … + xₙ)/n"""
    items = terms(*operands)
    return items[0] if len(items) == 1 else Sum(items, most) / len(items)


class Vector:
    """The formula of a point: a term for each coordinate."""

    def __init__(self, parts: Iterable[Operand]) -> None:
        self.parts = terms(*parts)

    def value(self, r: Rounding = EXACT) -> tuple[Num, ...]:
        return tuple([part.value(r) for part in self.parts])

    def numbers(self) -> list[Num]:
        return [number for part in self.parts for number in part.numbers()]

    def working(self) -> Formula | None:
        if not any(part.working() for part in self.parts):
            return None
        return coordinates([part.written(tight=True) for part in self.parts])
