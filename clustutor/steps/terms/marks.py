"""Terms that say how a part of a formula is written or rounded."""

from __future__ import annotations

from clustutor.document.formula import formula
from clustutor.document.inline import Formula
from clustutor.exact import Num
from clustutor.steps.terms.arithmetic import Binding, Operand, Product, Term, term
from clustutor.steps.terms.rounding import EXACT, Rounding


class Marked(Term):
    """A part with a mark on it, which changes how it is written or rounded, and not its value."""

    def __init__(self, operand: Operand) -> None:
        self.inside = term(operand)
        self.parts = [self.inside]

    def value(self, r: Rounding = EXACT) -> Num:
        return self.inside.value(r)


class SquaredLength(Marked):
    """A squared distance, which some students get by squaring the rounded distance."""

    def __init__(self, squares: Term) -> None:
        super().__init__(squares)
        self.binding = squares.binding

    def value(self, r: Rounding = EXACT) -> Num:
        return r.square(self.inside.value(r))

    def written(self, tight: bool = False) -> Formula:
        return self.inside.written(tight)


class WorkedOut(Marked):
    """A part that is written as its result alone. A long exact form is written as its decimal."""

    def written(self, tight: bool = False) -> Formula:
        return formula("{}", self.value().simplified().brief())


class Spaced(Marked):
    """A part that keeps the spaces round its signs wherever it stands: 2 × (1/2 − 1/5)."""

    def __init__(self, inside: Term) -> None:
        super().__init__(inside)
        self.binding = inside.binding

    def written(self, tight: bool = False) -> Formula:
        return self.inside.written()


class Dotted(Product):
    """A product written with a dot, which keeps a long formula short: 2π·4."""

    def written(self, tight: bool = False) -> Formula:
        left, right = self.parts
        return formula("{}·{}", left.bracketed(Binding.PRODUCT), right.bracketed(Binding.POWER))
