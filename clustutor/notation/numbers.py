"""One number, as people type it: `7/3`, `46.2%`, `2√17`, `\\frac{7}{3}`, `24/4 = 6`."""

import math
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from clustutor.exact import ONE, PI, Num, num, total
from clustutor.notation.node import MOST_NESTING, Node
from clustutor.words import Message, Refusal, say

MOST_DIGITS = 100
MOST_CHARACTERS = 2000
_LIMIT = 10**MOST_DIGITS
_DECIMAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_LITERAL = re.compile(rf"([-+]?) ?({_DECIMAL})(?: ?[x*] ?10\^[({{]?([-+]?[0-9]+)[)}}]?)? ?(%?)")
_TOKEN = re.compile(rf"\s*({_DECIMAL}|\\?(?:sqrt|[dt]?frac|exp|ln|log|min|max|abs|pi)|[a-z]+|\S)")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]+,[0-9]+(?:[eE][-+]?[0-9]+)? ?%?")
_PLAIN_DECIMAL = re.compile(r"-?[0-9]{1,30}(?:\.([0-9]{1,30}))?")
THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_SPELLINGS = {
    **dict.fromkeys(("×", "·", "⋅", "\\times", "\\cdot"), "*"),
    "÷": "/",
    "⁄": "/",
    "**": "^",
    "π": "pi",
    "√": "sqrt",
    "根号": "sqrt",
}
FUNCTIONS = ("sqrt", "exp", "ln", "log", "min", "max", "abs")
WORKING_SIGN = r"[=≈]+|\\approx|~"
_WORKING = re.compile(WORKING_SIGN)
_SEPARATOR = r";|\d +or\b|\d *或|(?<!\d),|,(?!\d)|[\w)\]}]\s*\n\s*[\w(\[{]"
_TWO_NUMBERS = r"(?<![\w.])[\d.]+ +[\d.]+(?![\w./])"
_VALUE_THEN_NAME = r"(?:\S*[\d%]|[(\[{]\0*[)\]}]|\S*\(\0*\))(?: +\w+)? +\\?[^\W\d][^\s+*/×·-]*"


class Typed(NamedTuple):
    """A value and how precisely it was written. `places` is None for an expression."""

    value: Num
    places: int | None = None
    significant: int = 0
    has_decimals: bool = False


class _Unreadable(Exception):
    def __init__(self, id: str, **arguments: object) -> None:
        self.message = say(id, **arguments)


def last_value(node: Node) -> Node:
    """The answer after its working: the `6` of `24/4 = 6`.

    Only here is text passed over unread, so only here could several values become one. They stay whole.
    """
    if _WORKING.search(node.text) and not _holds_several(node):
        node = node.undecorated().split(WORKING_SIGN)[-1]
    return node.undecorated()


def _holds_several(node: Node) -> bool:
    """Whether what looks like working is a list: `σ1 = 2, σ2 = 1`, `a = 1 b = 2` or `3, 4 = 7`."""
    *working, _ = node.undecorated().split(WORKING_SIGN)
    for position, step in enumerate(working):
        outline = step.outline
        if re.search(_SEPARATOR, outline) or re.search(_TWO_NUMBERS, outline):
            return True
        if position and re.fullmatch(_VALUE_THEN_NAME, outline) and not isinstance(_parse(step.text), Typed):
            return True
    return False


def read_typed(node: Node) -> Typed:
    typed = _parse(last_value(node).text)
    if isinstance(typed, Typed):
        return typed
    if _WORKING.search(node.text) and _holds_several(node):
        raise node.refusal("reading.several-values")
    raise Refusal(typed, node.place)


def read_number(node: Node) -> Num:
    """A number in a problem. Of `7/3 ≈ 2.333` it takes the exact form, as clustutor prints both."""
    typed = read_typed(node)
    if "≈" in node.text and typed.places is not None:
        exact = _parse(last_value(node.split("≈")[0]).text)
        if isinstance(exact, Typed) and exact.value.rounded(typed.places) == typed.value:
            return exact.value
    return typed.value


def read_datum(node: Node) -> Num:
    """A number in the data, where working must hold: `A = 2 = 3` is neither 2 nor 3."""
    value = read_number(node)
    if _WORKING.search(node.text):
        places = read_typed(node).places
        steps = node.undecorated().split(WORKING_SIGN)
        for step in steps["=" in node.outline : -1]:  # before the first `=` may stand a label, such as 1
            typed = _parse(step.text)
            if isinstance(typed, Typed) and abs(typed.value - value) * 10 ** (places or 0) >= 1:
                raise node.refusal("reading.unequal-working", step=step.text, value=steps[-1].text)
    return value


def is_number(node: Node) -> bool:
    """Whether the text is meant as a number, even one that is refused."""
    if _PLAIN_DECIMAL.fullmatch(node.text):
        return True
    try:
        typed = _parse(last_value(node).text)
    except Refusal:
        return False
    return isinstance(typed, Typed) or typed.id != "reading.not-a-number"


def read_count(node: Node) -> int:
    value = read_number(node).simplified()
    if not value.is_integer:
        raise node.refusal("reading.not-whole")
    return int(value)


@lru_cache(maxsize=8192)
def _parse(text: str) -> Typed | Message:
    if decimal := _PLAIN_DECIMAL.fullmatch(text):
        digits, places = text.replace(".", ""), len(decimal[1] or "")
        return Typed(num(int(digits), 10**places), places, len(digits.lstrip("-0")), places > 0)
    if len(text) > MOST_CHARACTERS:
        is_list = re.search(r"[,;\n]|[\w)]\s+\w", text) or not re.search(r"\d", text)
        return say("reading.not-a-number") if is_list else say("reading.too-many-digits", most=MOST_DIGITS)
    if THOUSANDS.fullmatch(text):
        return say("reading.ambiguous-comma", whole=text.replace(",", ""), decimal=text.replace(",", "."))
    text = text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else _respelt(text)
    try:
        if literal := _LITERAL.fullmatch(text):
            return _literal(*literal.groups())
        return Typed(_Expression(text).whole(), has_decimals="." in text)
    except _Unreadable as fault:
        return fault.message
    except ZeroDivisionError:
        return say("reading.divides-by-zero")
    except ArithmeticError:
        return say("reading.not-real")


def _respelt(text: str) -> str:
    if not text.isascii():
        text = re.sub(r"∛(\d+(?:\.\d+)?|\([^()]*\))", r"(\1^(1/3))", text)
        text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda run: f"^({run[0].translate(_SUPERSCRIPTS)})", text)
        text = re.sub(
            "(?<![0-9])([0-9]*)([¼-¾⅐-⅞])",
            lambda found: f"({found[1] or 0}+{unicodedata.normalize('NFKC', found[2])})",
            text,
        )
    for spelling, usual in _SPELLINGS.items():
        text = text.replace(spelling, usual)
    return text.lower().strip()


def _literal(sign: str, digits: str, power: str | None = None, percent: str = "") -> Typed:
    mantissa, _, exponent = digits.lower().partition("e")
    if max(len(exponent), len(power or "")) > 6:
        raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    shift = int(exponent or 0) + int(power or 0) - 2 * len(percent)
    whole, _, fraction = mantissa.partition(".")
    significant = len((whole + fraction).lstrip("0"))
    if abs(shift) > 2 * MOST_DIGITS or len(mantissa) > 3 * MOST_DIGITS:
        raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    value = _within_limit(num(Decimal(f"{sign}{mantissa}e{shift}")))
    return Typed(value, max(0, len(fraction) - shift), significant, bool(fraction))


def _within_limit(value: Num) -> Num:
    for ratio, limit in ((value.ratio, _LIMIT), (value.square, _LIMIT**2)):
        if ratio is not None and (abs(ratio.numerator) >= limit or ratio.denominator > limit):
            raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    if value and abs(value.digits.adjusted()) > MOST_DIGITS:
        raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    return value


def _power(base: Num, exponent: Num) -> Num:
    if abs(exponent) > 4 * MOST_DIGITS or (
        base and abs(math.log10(abs(base.approx)) * exponent.approx) > 101
    ):
        raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    return base**exponent


def _exp(value: Num) -> Num:
    if abs(value) > 3 * MOST_DIGITS:
        raise _Unreadable("reading.too-many-digits", most=MOST_DIGITS)
    return value.exp()


@cache
def _euler() -> Num:
    return ONE.exp()


_ONE_ARGUMENT: dict[str, Callable[[Num], Num]] = {
    "sqrt": Num.sqrt,
    "exp": _exp,
    "ln": Num.ln,
    "log": Num.ln,
    "abs": abs,
}
_CLOSERS = {"(": ")", "{": "}", "[": "]", "|": "|"}


class _Expression:
    """Recursive descent: sum > product > signed > power > atom."""

    def __init__(self, text: str) -> None:
        self.tokens = [token.lstrip("\\") or "\\" for token in reversed(_TOKEN.findall(text))]
        self.depth = 0
        # E is Euler's number in `E/(1 + E)`, but a label in `E`, `{E}` and `E-1`.
        self.has_operator = re.search(r"[*/^]|\d [-+] e|e [-+] \d", text) is not None

    def whole(self) -> Num:
        value = self.sum()
        if self.tokens:
            raise _Unreadable("reading.not-a-number")
        return value.simplified()

    def take(self, *wanted: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else None

    def expect(self, token: str) -> None:
        if not self.take(token):
            raise _Unreadable("reading.not-a-number")

    def sum(self) -> Num:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            terms.append(self.product() if sign == "+" else -self.product())
        return _within_limit(total(terms))

    def product(self) -> Num:
        value, divided = self.signed(), False
        while self.tokens:
            if sign := self.take("*", "/"):
                divided = sign == "/"
                value = value / self.signed() if divided else value * self.signed()
            elif self.tokens[-1] in ("(", "pi", "e", "frac", *FUNCTIONS):
                if divided:
                    raise _Unreadable("reading.ambiguous-division")
                value *= self.power()
            else:
                break
            _within_limit(value)
        return value

    def signed(self) -> Num:
        negative = False
        while sign := self.take("-", "+"):
            negative ^= sign == "-"
        return -self.power() if negative else self.power()

    def power(self) -> Num:
        if self.tokens[-2:] == ["^", "e"]:
            del self.tokens[-2:]
            return _within_limit(_exp(self.deeper(self.signed)))
        value = self.atom()
        if self.take("^"):
            value = _within_limit(_power(value, self.deeper(self.signed)))
        return value / 100 if self.take("%") else value

    def deeper(self, rule: Callable[[], Num]) -> Num:
        self.depth += 1
        if self.depth > MOST_NESTING:
            raise _Unreadable("reading.too-deep", most=MOST_NESTING)
        value = rule()
        self.depth -= 1
        return value

    def atom(self) -> Num:
        token = self.tokens.pop() if self.tokens else ""
        if token in _CLOSERS:
            value = self.deeper(self.sum)
            self.expect(_CLOSERS[token])
            return abs(value) if token == "|" else value
        if token == "pi":
            return PI
        if token == "e" and self.has_operator:
            return _euler()
        if token in ("exp", "abs", "log") and self.tokens[-1:] not in (["("], ["{"]):
            raise _Unreadable("reading.not-a-number")  # `Exp1` is a label, and `log2(8)` is not ln(2)·8
        if token in _ONE_ARGUMENT:
            return _within_limit(_ONE_ARGUMENT[token](self.deeper(self.atom)))
        if token in ("frac", "dfrac", "tfrac"):
            return self.deeper(self.atom) / self.deeper(self.atom)
        if token in ("min", "max") and (opener := self.take("(", "{")):
            values = [self.deeper(self.sum)]
            while self.take(",", ";"):
                values.append(self.deeper(self.sum))
            self.expect(_CLOSERS[opener])
            return min(values) if token == "min" else max(values)
        if re.fullmatch(_DECIMAL, token):
            return _literal("", token).value
        raise _Unreadable("reading.not-a-number")
