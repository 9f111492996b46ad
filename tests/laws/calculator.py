"""Works out a printed formula in floats, as a reader with a calculator would.

It shares no code with clustutor, so that it can tell when a printed working and its result disagree.
"""

import math
import re
import statistics

import numpy as np

FUNCTIONS = {
    "C": lambda n, k: math.comb(round(n), round(k)),
    "exp": math.exp,
    "ln": math.log,
    "log₂": math.log2,
    "max": lambda *values: max(values),
    "median": lambda *values: statistics.median(values),
    "min": lambda *values: min(values),
}
CONSTANTS = {"π": math.pi, "e": math.e}
POWERS = {"²": 2, "³": 3}
TOKEN = re.compile(r"\d+(?:\.\d+)?(?:e[−+]?\d+)?|log₂|[A-Za-z]+|\S")


class NotArithmetic(Exception):
    """The formula has a symbol in it, such as Σ, or leaves terms out with `…`."""


def calculate(text):
    """A float, or an array for a point. Badly formed arithmetic is a ValueError."""
    tokens = TOKEN.findall(text)
    for token, after in zip(tokens, [*tokens[1:], ""], strict=True):
        is_known = token in CONSTANTS or (token in FUNCTIONS and after == "(")
        if token == "…" or (token[0].isalpha() and not is_known):
            raise NotArithmetic(token)
    reader = _Reader(tokens)
    value = reader.sum()
    reader.expect("")
    return value


class _Reader:
    """One method for each level of precedence, the loosest first."""

    def __init__(self, tokens):
        self.tokens = [*tokens, ""]

    def take(self, *wanted):
        return self.tokens.pop(0) if self.tokens[0] in wanted else None

    def expect(self, wanted):
        if self.take(wanted) is None:
            raise ValueError(f"expected {wanted or 'the end'} before {' '.join(self.tokens)}")

    def sum(self):
        value = self.product()
        while sign := self.take("+", "−"):
            value = value + self.product() if sign == "+" else value - self.product()
        return value

    def product(self):
        value = self.side_by_side()
        while sign := self.take("×", "·", "/"):
            value = value / self.side_by_side() if sign == "/" else value * self.side_by_side()
        return value

    def side_by_side(self):
        """`2√5` holds together, so `1/2√5` is 1/(2√5)."""
        if self.take("−"):
            return -self.side_by_side()
        value = self.power()
        while self.tokens[0] in ("(", "√", *CONSTANTS, *FUNCTIONS):
            value = value * self.power()
        return value

    def power(self):
        value = self.atom()
        if raised := self.take(*POWERS):
            return value ** POWERS[raised]
        return value ** self.atom() if self.take("^") else value

    def atom(self):
        if self.take("√"):
            return math.sqrt(self.atom())
        if name := self.take(*CONSTANTS):
            return CONSTANTS[name]
        if name := self.take(*FUNCTIONS):
            self.expect("(")
            return FUNCTIONS[name](*self.listed(")"))
        if self.take("("):
            values = self.listed(")")
            return values[0] if len(values) == 1 else np.array(values)
        if bar := self.take("|", "‖"):
            (inside,) = self.listed(bar)
            return float(np.linalg.norm(inside))
        return float(self.tokens.pop(0).replace("−", "-"))

    def listed(self, closing):
        values = [self.sum()]
        while self.take(","):
            values.append(self.sum())
        self.expect(closing)
        return values
