"""The one way to write a number down."""

import re
from functools import lru_cache
from typing import NamedTuple

from clustutor.exact.closed import text_of, usual_text
from clustutor.exact.number import Num

USUAL_PLACES = 3
USUAL_DIGITS = 3
MOST_EXACT_PLACES = 6
LONGEST_SHORT_FORM = 18
LONGEST_CLOSED_FORM = 500
# Anything smaller would need more digits than a typed number may have.
SMALLEST_EXPONENT = -90
# Beyond this, the digits before the point outnumber those that are known.
LARGEST_EXPONENT = 45


class Shown(NamedTuple):
    """At least one is set: `0.185`; `7/3` and `2.333`; or `2.333` alone."""

    exact: str | None
    rounded: str | None

    @property
    def full(self) -> str:
        if self.rounded is None:
            return self.exact or ""
        return f"{self.exact} ≈ {self.rounded}" if self.exact else f"≈ {self.rounded}"

    @property
    def bare(self) -> str:
        """For use inside a formula, whose result then bears the ≈."""
        return self.exact or self.rounded or ""

    @property
    def decimal(self) -> str:
        return self.rounded or self.exact or ""


def show(value: Num, places: int | None = None, extra_places: int = 0) -> Shown:
    if value.is_infinite:
        return Shown("∞", None)
    value = value.simplified()
    if value.is_integer:
        return Shown(_minus(str(value.ratio)), None)
    ending = ending_places(value)
    if ending is not None and ending <= max(MOST_EXACT_PLACES, places or 0):
        exact = _minus(f"{value.digits:f}")
        return Shown(exact, None if places is None or ending <= places else _decimal(value, places))
    return Shown(_short_form(value), _decimal(value, places, extra_places))


def ending_places(value: Num) -> int | None:
    """After how many places the decimal ends, or None if it does not."""
    if value.ratio is None:
        return None
    return _places_for(int(value.ratio.denominator))


@lru_cache(maxsize=1024)
def _places_for(denominator: int) -> int | None:
    if 10 ** denominator.bit_length() % denominator:
        return None
    return next(places for places in range(denominator.bit_length()) if 10**places % denominator == 0)


def sympy_text(value: Num) -> str | None:
    """The closed form in SymPy's syntax, with no decimal point, if it is short enough to be of use."""
    terms = value.terms()
    if terms is None:
        return None
    # Python refuses to print a whole number of thousands of digits.
    largest = max((max(abs(each.numerator), each.denominator) for each in terms.values()), default=0)
    text = text_of(terms) if largest.bit_length() <= 4 * LONGEST_CLOSED_FORM else None
    return text if text is not None and len(text) < LONGEST_CLOSED_FORM else None


def _short_form(value: Num) -> str | None:
    if value.ratio is not None:
        short = value.ratio.denominator < 1000 and abs(value.ratio.numerator) < 100_000
        return _minus(str(value.ratio)) if short else None
    if value.square is not None:
        ending = ending_places(square := value * value)
        # √0.0549 and √2.5 are how decimal data are worked; thirds and eighths come from whole numbers.
        is_decimal = square.ratio.denominator % 5 == 0 or (square.ratio.denominator <= 4 and square > 1)
        if ending and ending <= MOST_EXACT_PLACES and is_decimal:
            return f"{'−' if value.sign < 0 else ''}√{square.digits:f}"
        text = sympy_text(value) if value.square.denominator < 1000 and square < 10**6 else None
    else:
        terms = value.terms() if value.is_simple else None
        text = usual_text(terms) if terms and len(terms) <= 2 else None
    if text is None or re.search(r"exp|log|E|\*\*|sqrt\([^)]*pi", text):
        return None
    text = re.sub(r"sqrt\((\d+)\)", r"√\1", text).replace("sqrt", "√").replace("pi", "π").replace("*", "")
    if negative_first := re.fullmatch(r"-([^ ]+) \+ ([^ ]+)", text):
        text = f"{negative_first[2]} - {negative_first[1]}"
    if len(text) > LONGEST_SHORT_FORM or re.search(r"/\d{4}", text):
        return None
    # On one line, √6/3 could be taken for √2.
    return _minus(re.sub(r"(\d*√\d+)/", r"(\1)/", text))


def _decimal(value: Num, places: int | None, extra: int = 0) -> str:
    exponent = value.digits.adjusted()
    if exponent < SMALLEST_EXPONENT:
        return "0"
    if exponent > LARGEST_EXPONENT:
        return _minus(f"{value.digits:.{USUAL_DIGITS - 1}e}".replace("+", ""))
    if places is None or not value.rounded(places):
        places = max(USUAL_PLACES, places or 0, USUAL_DIGITS - 1 - exponent)
        if exponent < -4:
            return _minus(f"{value.rounded(places + extra).digits:.{USUAL_DIGITS + extra - 1}e}")
    return _minus(f"{value.rounded(places + extra).digits:.{places + extra}f}")


def _minus(text: str) -> str:
    return text.replace("-", "−")
