"""Closed forms, which are SymPy's.

A form is kept as its terms: `1/2 + 3*sqrt(5)` is `{1: 1/2, sqrt(5): 3}`. Average link adds and scales
thousands of sums, and so only their coefficients change until one is wanted whole.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import isqrt
from typing import Any, TypeAlias

import sympy
from sympy import QQ, Add, Expr, S
from sympy.ntheory.factor_ import core

Ratio: TypeAlias = Any  # an int or an element of QQ
Terms: TypeAlias = dict[Expr, Ratio]
MOST_TERMS = 40
QUICKLY_FACTORED = 10**12


class TooLong(Exception):
    """The closed form would be too long to be of use."""


def rational(ratio: Ratio) -> Terms:
    return {S.One: ratio} if ratio else {}


def terms_of(expression: Expr) -> Terms:
    pairs = (term.as_coeff_Mul() for term in Add.make_args(expression))
    return add({}, *({factor: QQ.from_sympy(coefficient)} for coefficient, factor in pairs))


def expression_of(terms: Terms) -> Expr:
    return Add(*(QQ.to_sympy(QQ(coefficient)) * factor for factor, coefficient in terms.items()))


def through(function: Callable[..., Expr]) -> Callable[..., Terms]:
    """A function of SymPy expressions, as one of terms."""
    return lambda *operands: terms_of(function(*map(expression_of, operands)))


def add(*forms: Terms) -> Terms:
    result = dict(forms[0])
    for form in forms[1:]:
        for factor, coefficient in form.items():
            result[factor] = result[factor] + coefficient if factor in result else coefficient
            if not result[factor]:
                del result[factor]
    if len(result) > MOST_TERMS:
        raise TooLong
    return result


def subtract(left: Terms, right: Terms) -> Terms:
    return add(left, _scaled(right, -1))


def multiply(left: Terms, right: Terms) -> Terms:
    if _is_rational(right):
        return _scaled(left, right[S.One])
    if len(left) * len(right) > 2 * MOST_TERMS:
        raise TooLong
    return add({}, *(_scaled(terms_of(a * b), left[a] * right[b]) for a in left for b in right))


def divide(top: Terms, bottom: Terms) -> Terms:
    divisor = expression_of(bottom)
    if len(bottom) == 1:
        return multiply(top, terms_of(1 / divisor))
    if len(bottom) == 2 and all(map(_radicand, bottom)):
        first, second = divisor.args
        return multiply(top, terms_of((first - second) / (first**2 - second**2)))
    return terms_of(expression_of(top) / divisor)


def root(square: Terms) -> Terms:
    if _is_rational(square):
        top, bottom = int(square[S.One].numerator), int(square[S.One].denominator)
        return _whole_root(top) if bottom == 1 else _scaled(_whole_root(top * bottom), QQ(1, bottom))
    radicand = expression_of(square)
    may_denest = len(square) == 2 and not radicand.has(sympy.exp, sympy.log)
    return terms_of(sympy.sqrtdenest(sympy.sqrt(radicand)) if may_denest else sympy.sqrt(radicand))


@lru_cache(maxsize=2**15)
def _whole_root(number: int) -> Terms:
    if number > QUICKLY_FACTORED:
        return terms_of(sympy.sqrt(number))
    # What `sympy.sqrt` gives, in a tenth of its time.
    inside = int(core(number))
    return {sympy.sqrt(inside, evaluate=False) if inside > 1 else S.One: isqrt(number // inside)}


def _scaled(terms: Terms, scale: Ratio) -> Terms:
    return {factor: coefficient * scale for factor, coefficient in terms.items()}


def _is_rational(terms: Terms) -> bool:
    return len(terms) == 1 and S.One in terms


def _radicand(factor: Expr) -> int:
    """The n of √n, or 0 for any other factor."""
    if factor.is_Pow and factor.exp is S.Half and factor.base.is_Integer:
        return int(factor.base.p)
    return int(factor is S.One)


def is_sum_of_roots(terms: Terms) -> bool:
    return all(map(_radicand, terms))


def text_of(terms: Terms) -> str:
    """As SymPy prints it. Its printer would take seconds over a table of roots, so those are filled in."""
    if not is_sum_of_roots(terms):
        return str(sympy.sstr(expression_of(terms), order="none"))
    texts = [_term_text(*term) for term in sorted((_radicand(factor), c) for factor, c in terms.items())]
    return " + ".join(texts).replace("+ -", "- ") or "0"


def root_text(square: Ratio, sign: int) -> str | None:
    """`text_of` a plain root, without building it, since a table holds thousands. None for a large one."""
    top, bottom = int(square.numerator), int(square.denominator)
    if top * bottom > QUICKLY_FACTORED:
        return None
    inside = int(core(top * bottom))
    return _term_text(inside, QQ(sign * isqrt(top * bottom // inside), bottom))


def _term_text(radicand: int, coefficient: Ratio) -> str:
    if radicand == 1:
        return str(coefficient)
    top, bottom = coefficient.numerator, coefficient.denominator
    before = "" if top == 1 else "-" if top == -1 else f"{top}*"
    return f"{before}sqrt({radicand})" + ("" if bottom == 1 else f"/{bottom}")
