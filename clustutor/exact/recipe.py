"""How an irrational number was made, so that it can be redone in SymPy or to more digits."""

from __future__ import annotations

import decimal
import operator
import sys
from collections.abc import Callable
from decimal import Context, Decimal
from functools import cache, lru_cache, reduce
from math import isqrt
from typing import NamedTuple, TypeVar, cast

import sympy

from clustutor.exact import closed
from clustutor.exact.closed import Ratio, Terms, through

# Ten guard digits protect the fifty that are promised.
WORKING = Context(prec=60, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)
FINE = Context(prec=500, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)
T = TypeVar("T")
MOST_SIMPLE_PARTS, LARGEST_SIMPLE = 80, 20_000


class Operation(NamedTuple):
    numeric: Callable[..., Decimal]
    symbolic: Callable[..., Terms]


def digits_of(ratio: Ratio, context: Context) -> Decimal:
    return context.divide(int(ratio.numerator), int(ratio.denominator))


def _root(context: Context, value: Decimal) -> Decimal:
    # An integer root is several times faster than Decimal's own.
    shift = context.prec - value.adjusted() // 2
    return context.scaleb(isqrt(int(context.scaleb(value, 2 * shift))), -shift)


def _power(context: Context, base: Decimal, exponent: Decimal) -> Decimal:
    """Decimal's own is slow, so for an exponent such as 2/3, Newton's method finds the root from a float."""
    top, degree = _small_fraction(exponent)
    if not degree or abs(base.adjusted()) > sys.float_info.max_10_exp - 2:
        return context.power(base, exponent)
    root, good_digits = Decimal(float(base) ** (1 / degree)), 11
    while good_digits < context.prec:
        quotient = context.divide(base, context.power(root, degree - 1))
        root, good_digits = (
            context.divide(context.fma(root, degree - 1, quotient), degree),
            2 * good_digits - 2,
        )
    return context.power(root, top)


@lru_cache(maxsize=16)
def _small_fraction(value: Decimal) -> tuple[int, int]:
    """Its numerator and denominator, or zeros if it is no such fraction."""
    guess = sympy.Rational(*value.as_integer_ratio()).limit_denominator(100)
    return (
        (guess.p, guess.q)
        if abs(guess.p) <= 1000 and value in (digits_of(guess, WORKING), digits_of(guess, FINE))
        else (0, 0)
    )


@cache
def _pi(context: Context) -> Decimal:
    return Decimal(str(sympy.pi.evalf(context.prec)))


ADD = Operation(lambda context, *terms: reduce(context.add, terms), closed.add)
SUBTRACT = Operation(Context.subtract, closed.subtract)
MULTIPLY = Operation(Context.multiply, closed.multiply)
# a·m + b·n
WEIGHTED_SUM = Operation(
    lambda context, a, m, b, n: context.fma(a, m, context.multiply(b, n)),
    lambda a, m, b, n: closed.add(closed.multiply(a, m), closed.multiply(b, n)),
)
DIVIDE = Operation(Context.divide, closed.divide)
POWER = Operation(_power, through(operator.pow))
ROOT = Operation(_root, closed.root)
EXP = Operation(Context.exp, through(sympy.exp))
LN = Operation(Context.ln, through(sympy.log))
CONSTANT_PI = Operation(_pi, through(lambda: sympy.pi))


class Recipe:
    """One operation on rationals and other recipes. Results are worked out on demand and kept."""

    __slots__ = ("atoms", "fine", "operands", "operation", "terms")

    def __init__(self, operation: Operation, operands: tuple[Recipe | Ratio, ...], atoms: int) -> None:
        self.operation = operation
        self.operands = operands
        # A bit for each root or exponential inside: it foretells the closed form's length for free.
        self.atoms = atoms
        self.terms: Terms | None = None
        self.fine: Decimal | None = None

    def to_terms(self) -> Terms:
        return self._evaluate("terms", closed.rational, lambda operation, parts: operation.symbolic(*parts))

    def is_simple(self) -> bool:
        """Whether it is a few operations on small numbers, and so may have a form short enough to print."""
        parts: list[Recipe | Ratio] = [self]
        for part in parts:
            if isinstance(part, Recipe):
                if part.operation in (EXP, LN, POWER) or len(parts) > MOST_SIMPLE_PARTS:
                    return False
                parts += part.operands
            elif abs(part.numerator) * part.denominator > LARGEST_SIMPLE:
                return False
        return True

    def to_fine_digits(self) -> Decimal:
        return self._evaluate(
            "fine",
            lambda ratio: digits_of(ratio, FINE),
            lambda operation, parts: operation.numeric(FINE, *parts),
        )

    def _evaluate(self, slot: str, leaf: Callable[[Ratio], T], apply: Callable[[Operation, list[T]], T]) -> T:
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
        return cast(T, getattr(self, slot))
