"""The numbers and trees in the JSON of `solve`, rewritten as a student would type them."""

from __future__ import annotations

import re

from clustutor.data import MOST_POINTS

_NUMBER = re.compile(r"""\{\s*"exact":\s*(?:"([^"]{0,500})"|null),\s*"value":\s*([-+.\deE]+)\s*\}""")
_INNERMOST_MERGE = re.compile(r"""\{\s*"height":([^,{}]+),\s*"children":\s*\[([^{}]*)\]\s*\}""")
# With a double's 17 digits, anything smaller would be past the limit on typed numbers.
_VANISHING = re.compile(r".*[eE]-(?:[89]\d|\d{3})")


def in_notation(text: str) -> str:
    """Every line keeps its number, for messages."""
    if '"exact"' not in text:
        return text
    text = _NUMBER.sub(_number, text)
    for _ in range(MOST_POINTS):
        text, count = _INNERMOST_MERGE.subn(_merge, text)
        if not count:
            break
    return text


def _number(found: re.Match[str]) -> str:
    exact, value = found[1] or "", "0" if _VANISHING.fullmatch(found[2]) else found[2]
    is_short = re.fullmatch(r"(?:[-+*/() 0-9]|sqrt){1,90}", exact)
    return (exact.replace(" ", "") if is_short else value) + "\n" * found[0].count("\n")


def _merge(found: re.Match[str]) -> str:
    lost_lines = found[0].count("\n") - found[2].count("\n")
    return "({}{}):{}".format(found[2], "\n" * lost_lines, found[1].strip())
