"""How an irrational number was made, so that it can be redone in SymPy or to more digits."""

from __future__ import annotations

import decimal
import operator
from collections.abc import Callable
from decimal import Context, Decimal
from functools import cache, reduce
from math import isqrt
from typing import Any, NamedTuple

import sympy

# Ten guard digits protect the fifty that are promised.
WORKING = Context(prec=60, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)
FINE = Context(prec=500, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)
MOST_TERMS = 40
MOST_SIMPLE_PARTS, LARGEST_SIMPLE = 80, 20_000


class TooLong(Exception):
    """The closed form would be too long to be of use."""


class Operation(NamedTuple):
    numeric: Callable[..., Decimal]
    symbolic: Callable[..., Any]


def digits_of(ratio: Any, context: Context) -> Decimal:
    return context.divide(int(ratio.numerator), int(ratio.denominator))


def _root(context: Context, value: Decimal) -> Decimal:
    # An integer root is several times faster than Decimal's own.
    shift = context.prec - value.adjusted() // 2
    return context.scaleb(isqrt(int(context.scaleb(value, 2 * shift))), -shift)


@cache
def _pi(context: Context) -> Decimal:
    return Decimal(str(sympy.pi.evalf(context.prec)))


def _terms(expression: Any) -> int:
    return len(expression.args) if expression.is_Add else 1


def _add(*terms: Any) -> Any:
    result = sympy.Add(*terms)
    if _terms(result) > MOST_TERMS:
        raise TooLong
    return result


def _multiply(left: Any, right: Any) -> Any:
    if left.is_Rational or right.is_Rational:
        return left * right
    if _terms(left) * _terms(right) > 2 * MOST_TERMS:
        raise TooLong
    return _add(*(a * b for a in sympy.Add.make_args(left) for b in sympy.Add.make_args(right)))


def _divide(top: Any, bottom: Any) -> Any:
    if not bottom.is_Add:
        return _multiply(top, 1 / bottom)
    if _terms(bottom) == 2 and all((term**2).is_Rational for term in bottom.args):
        first, second = bottom.args
        return _multiply(top, (first - second) / (first**2 - second**2))
    return top / bottom


def _symbolic_root(value: Any) -> Any:
    root = sympy.sqrt(value)
    return sympy.sqrtdenest(root) if _terms(value) == 2 and not value.has(sympy.exp, sympy.log) else root


ADD = Operation(lambda context, *terms: reduce(context.add, terms), _add)
SUBTRACT = Operation(Context.subtract, lambda left, right: _add(left, -right))
MULTIPLY = Operation(Context.multiply, _multiply)
DIVIDE = Operation(Context.divide, _divide)
POWER = Operation(Context.power, operator.pow)
ROOT = Operation(_root, _symbolic_root)
EXP = Operation(Context.exp, sympy.exp)
LN = Operation(Context.ln, sympy.log)
CONSTANT_PI = Operation(_pi, lambda: sympy.pi)


class Recipe:
    """One operation on rationals and other recipes. Results are worked out on demand and kept."""

    __slots__ = ("atoms", "expression", "fine", "operands", "operation", "surds")

    def __init__(self, operation: Operation, operands: tuple[Any, ...], atoms: int) -> None:
        self.operation = operation
        self.operands = operands
        # A bit for each root or exponential inside: it foretells the closed form's length for free.
        self.atoms = atoms
        self.expression: Any = None
        self.fine: Decimal | None = None
        self.surds: dict[int, Any] | None = None

    def to_sympy(self) -> Any:
        return self.evaluate(
            "expression",
            lambda ratio: sympy.Rational(int(ratio.numerator), int(ratio.denominator)),
            lambda operation, operands: operation.symbolic(*operands),
        )

    def is_simple(self) -> bool:
        """Whether it is a few operations on small numbers, and so may have a form short enough to print."""
        parts: list[Any] = [self]
        for part in parts:
            if isinstance(part, Recipe):
                if part.operation in (EXP, LN, POWER) or len(parts) > MOST_SIMPLE_PARTS:
                    return False
                parts += part.operands
            elif abs(part.numerator) * part.denominator > LARGEST_SIMPLE:
                return False
        return True

    def to_fine_digits(self) -> Decimal:
        fine: Decimal = self.evaluate(
            "fine",
            lambda ratio: digits_of(ratio, FINE),
            lambda operation, operands: operation.numeric(FINE, *operands),
        )
        return fine

    def evaluate(
        self, slot: str, leaf: Callable[[Any], Any], apply: Callable[[Operation, list[Any]], Any]
    ) -> Any:
        """Works from the rationals up, keeping each recipe's result in `slot`."""
        # A stack, because 200 merges nest deeper than Python recurses.
        pending = [self]
        while pending:
            recipe = pending[-1]
            if getattr(recipe, slot) is not None:
                pending.pop()
                continue
            parts = recipe.operands
            missing = [part for part in parts if isinstance(part, Recipe) and getattr(part, slot) is None]
            if missing:
                pending += missing
            else:
                values = [getattr(part, slot) if isinstance(part, Recipe) else leaf(part) for part in parts]
                setattr(recipe, slot, apply(recipe.operation, values))
        return getattr(self, slot)
