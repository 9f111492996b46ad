"""Sums of multiples of square roots, as most distances and their means are.

They are written out here, since building and printing thousands of them in SymPy takes seconds.
"""

from __future__ import annotations

from functools import cache, lru_cache
from math import isqrt
from typing import Any

from sympy import QQ, primerange

from clustutor.exact.recipe import ADD, MULTIPLY, ROOT, SUBTRACT, Operation, Recipe

# The rational factor of each root, by the whole number under it. That of 1 is the rational part.
Surds = dict[int, Any]
_PRIMES_TRIED_BELOW = 2000


class _OtherForm(Exception):
    pass


def surds_of(recipe: Recipe) -> Surds | None:
    """None if the recipe does more than add and scale roots of rationals."""
    try:
        surds: Surds = recipe.evaluate("surds", lambda ratio: {1: ratio}, _combine)
    except _OtherForm:
        return None
    return surds


def root_of(ratio: Any) -> Surds:
    (top, above), (bottom, below) = _square_out(int(ratio.numerator)), _square_out(int(ratio.denominator))
    return {above * below: QQ.dtype(top, bottom * below)}


def surd_text(surds: Surds) -> str:
    """In SymPy's syntax: `1/2 - 3*sqrt(5)/2`."""
    terms = [_term_text(radicand, factor) for radicand, factor in sorted(surds.items()) if factor]
    return " + ".join(terms).replace("+ -", "- ") or "0"


def _term_text(radicand: int, factor: Any) -> str:
    if radicand == 1:
        return str(factor)
    top, bottom = factor.numerator, factor.denominator
    before = "" if top == 1 else "-" if top == -1 else f"{top}*"
    return f"{before}sqrt({radicand})" if bottom == 1 else f"{before}sqrt({radicand})/{bottom}"


def _combine(operation: Operation, operands: list[Surds]) -> Surds:
    if operation is ADD:
        return _sum(operands)
    if operation is SUBTRACT:
        return _sum([operands[0], _scaled(operands[1], -1)])
    rational = next((each for each in operands if len(each) == 1 and 1 in each), None)
    if operation is ROOT and rational is not None:
        return root_of(rational[1])
    if operation is MULTIPLY and rational is not None:
        return _scaled(operands[operands[0] is rational], rational[1])
    raise _OtherForm


def _sum(terms: list[Surds]) -> Surds:
    result = dict(terms[0])
    for term in terms[1:]:
        for radicand, factor in term.items():
            result[radicand] = result[radicand] + factor if radicand in result else factor
    return result


def _scaled(surds: Surds, scale: Any) -> Surds:
    return {radicand: factor * scale for radicand, factor in surds.items()}


@cache
def _primes() -> list[int]:
    return [int(prime) for prime in primerange(_PRIMES_TRIED_BELOW)]


@lru_cache(maxsize=1024)
def _square_out(number: int) -> tuple[int, int]:
    """`a` and `b` of a²·b. In a number of over ten digits, a large square may stay in `b`."""
    outside = inside = 1
    for prime in _primes():
        # What is left then has at most two prime factors.
        if prime * prime * prime > number:
            break
        while number % prime == 0:
            number //= prime
            outside, inside = (
                (outside, inside * prime) if inside % prime else (outside * prime, inside // prime)
            )
    root = isqrt(number)
    return (outside * root, inside) if root * root == number else (outside, inside * number)
