"""The number type. Rationals live in SymPy's QQ; anything else has 60 digits and a recipe."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import compress
from typing import Any, TypeVar

import sympy

from clustutor.exact import closed
from clustutor.exact import recipe as how
from clustutor.exact.closed import Ratio, Terms, TooLong
from clustutor.exact.recipe import FINE, WORKING, Operation, Recipe, digits_of

Key = TypeVar("Key")
_Ratio = sympy.QQ.dtype
_new = object.__new__

# Two floats farther apart than this share of their size are surely in the right order.
_CLEAR_GAP = 1e-12
# A sum that loses more leading digits than this is worked out again, finely.
_TOLERABLE_LOSS = 12
# A closed form with more roots and exponentials than this is not built.
_MOST_ATOMS = 30
_FINE_ZERO, _CARRIED_ZERO = 450, 45


class Num:
    """An immutable real number, exact unless it came from `carried()`.

    Arithmetic mixes with ints, never with floats. A root of a negative number, a logarithm of a
    non-positive one and a division by zero all raise ArithmeticError.
    """

    __slots__ = ("_digits", "_recipe", "approx", "ratio", "square")
    approx: float
    ratio: Ratio  # None when not known to be rational
    square: Ratio  # the same for the square of a plain root, else None
    _digits: Decimal | None
    _recipe: Recipe | None

    @property
    def digits(self) -> Decimal:
        if self._digits is None:
            self._digits = digits_of(self.ratio, WORKING)
        return self._digits

    @property
    def is_exact(self) -> bool:
        return self.ratio is not None or self._recipe is not None

    @property
    def is_integer(self) -> bool:
        return type(self.ratio) is int

    @property
    def is_infinite(self) -> bool:
        return self._digits is not None and self._digits.is_infinite()

    @property
    def sign(self) -> int:
        value = self._digits if self.ratio is None else self.ratio.numerator
        return 1 if value > 0 else -1 if value < 0 else 0  # type: ignore[operator]

    def __add__(self, other: Num | int) -> Num:
        other = other if isinstance(other, Num) else _whole(other)
        if self.ratio is not None and other.ratio is not None:
            return _rational(self.ratio + other.ratio)
        return _sum(how.ADD, self, other)

    def __sub__(self, other: Num | int) -> Num:
        other = other if isinstance(other, Num) else _whole(other)
        if self.ratio is not None and other.ratio is not None:
            return _rational(self.ratio - other.ratio)
        if self is other or (self.square is not None and self.square == other.square):
            return ZERO if self.sign == other.sign else self * 2
        return _sum(how.SUBTRACT, self, other)

    def __mul__(self, other: Num | int) -> Num:
        other = other if isinstance(other, Num) else _whole(other)
        if self.ratio is not None:
            if other.ratio is not None:
                return _rational(self.ratio * other.ratio)
            self, other = other, self
        if type(other.ratio) is int and other.ratio in (0, 1):
            return self if other.ratio else ZERO
        if self.square is not None and other.square is not None:
            return _rational(self.square * other.square).sqrt() * (self.sign * other.sign)
        product = _apply(how.MULTIPLY, self, other)
        if self.square is not None and other.ratio is not None:
            product.square = self.square * other.ratio * other.ratio
        return product

    def __truediv__(self, other: Num | int) -> Num:
        other = other if isinstance(other, Num) else _whole(other)
        if other.ratio is not None:
            if not other.ratio:
                raise ZeroDivisionError
            return self * _fraction(other.ratio.denominator, other.ratio.numerator)
        if other.square is not None:
            return self * other / _rational(other.square)
        return ONE if self is other else _apply(how.DIVIDE, self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: int) -> Num:
        return _whole(other) - self

    def __rtruediv__(self, other: int) -> Num:
        return _whole(other) / self

    def __neg__(self) -> Num:
        return self * -1

    def __abs__(self) -> Num:
        return -self if self.sign < 0 else self

    def __pow__(self, exponent: Num | int) -> Num:
        if exponent == 2:
            return self * self
        exponent = num(exponent)
        if exponent.is_integer:
            return self._whole_power(exponent.ratio)
        if exponent.ratio is not None and exponent.ratio.denominator == 2:
            return self.sqrt()._whole_power(int(exponent.ratio.numerator))
        if self.sign < 0 or (not self and exponent.sign < 0):
            raise ArithmeticError
        return _apply(how.POWER, self, exponent, atom=True).simplified() if self else ZERO

    def _whole_power(self, exponent: int) -> Num:
        if exponent < 0:
            return 1 / self._whole_power(-exponent)
        if exponent <= 1:
            return self if exponent else ONE
        half = self._whole_power(exponent // 2)
        return half * half * self if exponent % 2 else half * half

    def sqrt(self) -> Num:
        if self.sign < 0:
            raise ArithmeticError
        if self.ratio is not None:
            top, bottom = self.ratio.numerator, self.ratio.denominator
            top_root, bottom_root = math.isqrt(top), math.isqrt(bottom)
            if top_root * top_root == top and bottom_root * bottom_root == bottom:
                return _rational(_Ratio(top_root, bottom_root))
        root = _apply(how.ROOT, self, atom=True)
        root.square = self.ratio
        return root

    def exp(self) -> Num:
        return _apply(how.EXP, self, atom=True) if self else ONE

    def ln(self) -> Num:
        if self.sign <= 0:
            raise ArithmeticError
        return ZERO if self.ratio == 1 else _apply(how.LN, self, atom=True)

    def carried(self) -> Num:
        """The same value without its closed form. All that is made from it has fifty digits."""
        return self if self.is_infinite or not self else _irrational(self.digits, None)

    def brief(self) -> Num:
        """Itself if it is a ratio or a plain root. Any other closed form is too long to be of use."""
        return self if self.ratio is not None or self.square is not None else self.carried()

    def simplified(self) -> Num:
        """The rational that this is in disguise, such as (1 + √2) − √2, else itself."""
        if self.ratio is not None or self.square is not None or self._recipe is None:
            return self
        if not 1e-9 < abs(self.approx) < 1e15:
            return self
        guess = _rational_near(self.digits)
        return guess if guess is not None and guess == self else self

    def rounded(self, places: int) -> Num:
        """Halves go away from zero."""
        return self._to_places(places, 1)

    def truncated(self, places: int) -> Num:
        return self._to_places(places, 0)

    def _to_places(self, places: int, halves: int) -> Num:
        if (
            self.is_integer
            or self.is_infinite
            or (self.ratio is None and self.digits.adjusted() >= WORKING.prec)
        ):
            return self
        scale: int = 10**places
        if self.ratio is not None:
            doubled = abs(self.ratio.numerator) * 2 * scale // self.ratio.denominator
        else:
            # The nudge keeps a disguised 0.125 from falling on the wrong side.
            doubled = int(WORKING.fma(self.digits.copy_abs(), 2 * scale, Decimal("1e-40")))
        return _rational(_Ratio(self.sign * ((doubled + halves) // 2), scale))

    @property
    def is_simple(self) -> bool:
        """A cheap test to make before `terms`, for what is shown only if it is short."""
        return self._recipe is not None and self._recipe.atoms.bit_count() <= 2 and self._recipe.is_simple()

    def terms(self) -> Terms | None:
        """The closed form term by term, or None if there is none of a useful length."""
        if self.square is not None:
            return closed.signed_root(self.square, self.sign)
        terms = None
        if self._recipe is not None and self._recipe.atoms.bit_count() <= _MOST_ATOMS:
            try:
                terms = self._recipe.to_terms()
            except TooLong:
                self._recipe.atoms = _ALL_ATOMS
        if terms is not None and closed.is_sum_of_roots(terms):
            return terms
        ratio = self.simplified().ratio
        return terms if ratio is None else closed.rational(ratio)

    def closed_form(self) -> sympy.Expr | None:
        terms = self.terms()
        return None if terms is None else closed.expression_of(terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Num, int)) and compare(self, other) == 0

    def __lt__(self, other: Num | int) -> bool:
        return compare(self, other) < 0

    def __le__(self, other: Num | int) -> bool:
        return compare(self, other) <= 0

    def __gt__(self, other: Num | int) -> bool:
        return compare(self, other) > 0

    def __ge__(self, other: Num | int) -> bool:
        return compare(self, other) >= 0

    def __hash__(self) -> int:
        return hash(round(self.approx, 9))

    def __bool__(self) -> bool:
        return self.ratio is None or bool(self.ratio)

    def __float__(self) -> float:
        return self.approx

    def __int__(self) -> int:
        return int(self.truncated(0).ratio)

    def __repr__(self) -> str:
        return str(self.ratio) if self.ratio is not None else f"≈{self.digits:.12g}"


_ATOM_BITS = 251
_ALL_ATOMS = (1 << _ATOM_BITS) - 1


def _rational(ratio: Ratio) -> Num:
    number = _new(Num)
    try:
        if type(ratio) is int:
            number.approx = float(ratio)
        else:
            top, bottom = int(ratio.numerator), int(ratio.denominator)
            ratio = top if bottom == 1 else ratio
            number.approx = top / bottom
    except OverflowError:
        number.approx = math.inf if ratio > 0 else -math.inf
    number.ratio = ratio
    number.square = number._digits = number._recipe = None
    return number


# Counts and their reciprocals come up again and again, as in every mean, and so keep their digits.
_whole = lru_cache(maxsize=1024)(_rational)


@lru_cache(maxsize=1024)
def _fraction(top: int, bottom: int) -> Num:
    return _rational(_Ratio(top, bottom))


@lru_cache(maxsize=4096)
def _rational_near(digits: Decimal) -> Num | None:
    """Most guesses fail on the digits at hand, which spares working out five hundred."""
    if not _euclid_ends_early(*digits.as_integer_ratio()):
        return None
    guess = sympy.Rational(*digits.as_integer_ratio()).limit_denominator(10**12)
    nearest = _rational(_Ratio(guess.p, guess.q))
    return nearest if WORKING.subtract(nearest.digits, digits).copy_abs() < Decimal("1e-35") else None


def _euclid_ends_early(top: int, bottom: int) -> bool:
    """A quick test: within 1e-35 of a fraction with at most 10¹² below, a remainder all but vanishes."""
    least = bottom // 10**13
    while bottom > least:
        top, bottom = bottom, top % bottom
    return bottom * 10**8 < top


def _irrational(digits: Decimal, recipe: Recipe | None) -> Num:
    if not digits:
        return ZERO
    number = _new(Num)
    number.approx, number._digits, number._recipe = float(digits), digits, recipe
    number.ratio = number.square = None
    return number


def _apply(operation: Operation, *operands: Num, atom: bool = False) -> Num:
    atoms, parts, values = 0, [], []
    for operand in operands:
        values.append(operand._digits or operand.digits)
        if operand._recipe is not None:
            atoms |= operand._recipe.atoms
            parts.append(operand._recipe)
        elif operand.ratio is not None:
            parts.append(operand.ratio)
    digits = operation.numeric(WORKING, *values)
    if len(parts) < len(operands):
        return _irrational(digits, None)  # One of them has no closed form.
    result = _irrational(digits, recipe := Recipe(operation, tuple(parts), atoms))
    if atom:
        recipe.atoms |= 1 << hash(result.approx) % _ATOM_BITS
    return result


def _sum(operation: Operation, *terms: Num) -> Num:
    """Only sums lose digits, so this is where near values are told apart, or found equal."""
    result = _apply(operation, *terms)
    if abs(result.approx) > abs(terms[0].approx) and len(terms) == 2:
        return result  # Nothing has cancelled.
    largest = max([term.digits.adjusted() for term in terms if term])
    lost = largest - result.digits.adjusted() if result else WORKING.prec
    if lost <= _TOLERABLE_LOSS:
        return result
    if not all(term.is_exact for term in terms):
        return ZERO if lost > _CARRIED_ZERO else result
    atoms = 0
    for term in terms:
        atoms |= term._recipe.atoms if term._recipe else 0
    recipe = Recipe(operation, tuple(term._recipe or term.ratio for term in terms), atoms)
    fine = recipe.to_fine_digits()
    if not fine or largest - fine.adjusted() > _FINE_ZERO:
        return ZERO
    return _irrational(WORKING.plus(fine), recipe)


def num(value: Num | int | str | Decimal, denominator: int = 1) -> Num:
    """An exact number from an int or from decimal digits: `num(7, 3)`, `num("0.1")`."""
    if isinstance(value, Num):
        return value
    if isinstance(value, int) and denominator == 1:
        return _rational(int(value))
    if isinstance(value, int):
        return _rational(_Ratio(value, denominator))
    top, bottom = FINE.create_decimal(value).as_integer_ratio()
    return _rational(_Ratio(top, bottom * denominator))


ZERO, ONE = _rational(0), _rational(1)
PI = _irrational(Decimal("3.14159265358979323846264338327950288419716939937510582097494"), None)
PI._recipe = Recipe(how.CONSTANT_PI, (), 1)
# A distance that is undefined. It is compared and shown, but takes no part in arithmetic.
INFINITY = _irrational(Decimal("Infinity"), None)


def compare(left: Num, right: Num | int) -> int:
    """−1, 0 or 1. Every comparison in clustutor comes here."""
    right = right if isinstance(right, Num) else _whole(right)
    gap = left.approx - right.approx
    if abs(gap) > _CLEAR_GAP * abs(left.approx) + 1e-300:
        return 1 if gap > 0 else -1
    if left.ratio is not None and right.ratio is not None:
        return 0 if left.ratio == right.ratio else 1 if left.ratio > right.ratio else -1
    if left.is_infinite or right.is_infinite:
        return left.is_infinite - right.is_infinite
    return (left - right).sign


def total(terms: Iterable[Num]) -> Num:
    rational, others = 0, []
    for term in terms:
        if term.ratio is None:
            others.append(term)
        else:
            rational += term.ratio
    if not others:
        return _rational(rational)
    if rational:
        others.append(_rational(rational))
    return others[0] if len(others) == 1 else _sum(how.ADD, *others)


def squared_gaps(x: Sequence[Num], y: Sequence[Num]) -> Num:
    """Σ (xᵢ − yᵢ)². Every table of distances begins here, so rationals are worked as plain integers."""
    top, bottom = 0, 1
    for a, b in zip(x, y, strict=True):
        if a.ratio is None or b.ratio is None:
            return total([(gap := a - b) * gap for a, b in zip(x, y, strict=True)])
        gap_top = a.ratio.numerator * b.ratio.denominator - b.ratio.numerator * a.ratio.denominator
        square_bottom = (a.ratio.denominator * b.ratio.denominator) ** 2
        common = math.lcm(bottom, square_bottom)
        top, bottom = top * (common // bottom) + gap_top * gap_top * (common // square_bottom), common
    return _rational(int(top) if bottom == 1 else _Ratio(top, bottom))


def mean(terms: Iterable[Num]) -> Num:
    values = list(terms)
    return total(values) / len(values)


def weighted_mean(m: int, a: Num, n: int, b: Num) -> Num:
    """(m·a + n·b)/(m + n). Average link wants thousands, so it is one operation where nothing can cancel."""
    if (a.ratio is None or b.ratio is None) and a.approx > 0 and b.approx > 0:
        return _apply(how.WEIGHTED_SUM, a, _fraction(m, m + n), b, _fraction(n, m + n))
    return (a * m + b * n) / (m + n)


def least(scores: Mapping[Key, Num]) -> list[Key]:
    """Every key whose score is smallest, in the mapping's order."""
    return _extremes(scores, min)


def greatest(scores: Mapping[Key, Num]) -> list[Key]:
    """Every key whose score is largest, in the mapping's order."""
    return _extremes(scores, max)


def _extremes(scores: Mapping[Key, Num], pick: Callable[..., Any]) -> list[Key]:
    floats = [score.approx for score in scores.values()]
    extreme = pick(floats)
    margin = _CLEAR_GAP * abs(extreme) + 1e-300 if math.isfinite(extreme) else 0
    low, high = extreme - margin, extreme + margin
    near = list(compress(scores, [high >= each >= low for each in floats]))
    if len(near) == 1:
        return near
    best = pick(scores[key] for key in near)
    return [key for key in near if scores[key] == best]
