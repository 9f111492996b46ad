"""The numbers that stand in a sentence."""

from __future__ import annotations

import re
import unicodedata

from clustutor.exact import Num, num

# Digits within a word, as in P1, COMP5318 or 2D, are no number.
NUMBER = r"(?<![A-Za-z_\d.])[-−]?\d{1,30}(?:\.\d{1,30})?(?![A-Za-z\d]|\.\d)"


def numbers_in(text: str) -> list[Num]:
    return [value_of(found) for found in re.findall(NUMBER, text)]


def value_of(number: str) -> Num:
    return num(unicodedata.normalize("NFKC", number).replace("−", "-"))
