"""The numbers or points in a text, each with the words before and after it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from clustutor.grading.sheet.asides import any_of, denies, offers_a_choice
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_typed
from clustutor.notation.undefined import SIGN
from clustutor.scanning.tokens import Kind, Token, tokens_of
from clustutor.words import Refusal

LONGEST_NAME = 40
# With one of these, the number is not the value: `half of 8`, `8 million`, `see page 8`.
_CHANGES_THE_VALUE = any_of(
    r"than|least|most|(?:between|over|under|above|below|up to|of|ln|log|exp|sin|cos|tan)(?= *$)|minus"
    r"|plus|times|half|twice|double|divided|^ *(?:squared|cubed|percent|pi|and a)|hundred|thousand|million"
    r"|negative|see|page|slide|question",
    r"[大小多少]于|至[少多]|以[上下]|[负倍万千百页±≤≥√]|一半|分之|^ *(?:[²³π!]|之间)",
)
_RESTATING = ("or", "is", "gives", "equals", "或", "即", "得", "→", "(")
_UNIT = re.compile(r"[ckm]?m|k?g|s|units?|bits?|nats?")
_COUNTED = any_of(r"(?:cluster|component|group|class|merge|round|point) *$", "(?:[簇第类]|分量) *$")
_BREAK = re.compile(r"[,;\n]| \| |\b(?:and|then)\b(?! \w+ *(?:[:=]|is\b))|和(?!\w+的)")
_BRACKETED = re.compile(r"[({](?:[^(){}]|[({][^(){}]*[)}])*[)}]")
_WORKING = re.compile(r"\s*(?:[-+×*/][^,;\n=≈]*)?[=≈](?:[^,;\n=≈]*[-+×*/][^,;\n=≈]*[=≈])*\s*")


class Amount(NamedTuple):
    """`value` includes its working. Words between two values stand with both, unless a comma parts them."""

    before: str
    value: str
    after: str


def amounts_in(text: str, are_points: bool) -> list[Amount]:
    """Nothing if the words might change a value, or leave open which is meant."""
    spans = _with_working(text, _value_spans(text, tokens_of(text), are_points))
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    values = [text[start:end] for start, end in spans]
    for index in reversed(range(1, len(values))):
        if _restates(values[index - 1], gaps[index], values[index]):
            values[index - 1 : index + 1] = [max(values[index - 1 : index + 1], key=_exactness)]
            del gaps[index]
    if (
        not values
        or not all(map(_is_harmless, (f";{gaps[0]}", *gaps[1:])))
        or re.search(r"[<>]\s*$", gaps[0])
    ):
        return []
    if re.match(r"\s*[-+×*/^<>]\s*\w{0,2}\s*$", gaps[-1]) or any(map(_is_algebra, gaps[1:])):
        return []
    return [
        Amount(_clauses(before)[-1], value, _clauses(after)[0])
        for before, value, after in zip(gaps, values, gaps[1:], strict=False)
    ]


def is_changed_by_a_word(text: str) -> bool:
    """`twice 4`, where the word could pass for the number's name."""
    found = re.fullmatch(r"([^\W\d]+ )[\d.]+", text)
    return found is not None and not _is_harmless(found[1])


def _clauses(gap: str) -> list[str]:
    outline = _BRACKETED.sub(lambda found: "_" * len(found[0]), gap)
    edges = [0, *(edge for found in _BREAK.finditer(outline) for edge in found.span()), len(gap)]
    return [gap[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _value_spans(text: str, tokens: Sequence[Token], are_points: bool) -> Iterator[tuple[int, int]]:
    for token in tokens:
        before, after = text[: token.start][-LONGEST_NAME:], text[token.end :]
        if token.kind is (Kind.POINT if are_points else Kind.NUMBER):
            if are_points or not _is_in_a_name(before, token.text, after):
                yield token.start, token.end
        elif token.text == SIGN:
            yield token.start, token.end
        elif token.inner and not re.search(r"[a-zA-Z_\u0370-\u03ff²]$", before):
            yield from _value_spans(text, token.inner, are_points)


def _is_in_a_name(before: str, number: str, after: str) -> bool:
    """As in `σ^2`, `s(1)`, `cluster 2` and `var 1 = 4`."""
    if before.endswith(("^", "_")) or (number[0] == "(" and re.search(r"[a-zA-Z\u0370-\u03ff]$", before)):
        return True
    is_named = re.match(r" *(?::|= *[^=]|st\b|nd\b|rd\b|th\b)", after) and not re.search(r"[=≈] *$", before)
    return number.isdigit() and bool(is_named or _COUNTED.search(before))


def _with_working(text: str, spans: Iterator[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for start, end in spans:
        if joined and _WORKING.fullmatch(text[joined[-1][1] : start]):
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _restates(first: str, gap: str, second: str) -> bool:
    """One value in two forms: `7/3 or 2.33`, `8 (2+2+2+2)`. A list that repeats a value does not."""
    if gap.strip() not in _RESTATING and "  " not in gap and second[0] != "(":
        return False
    with suppress(Refusal):
        a, b = (read_typed(Node(each, "")) for each in (first, second))
        places = min((each.places for each in (a, b) if each.places), default=20)
        return a.places != b.places and a.value.rounded(places) == b.value.rounded(places)
    return False


def _exactness(value: str) -> float:
    places = read_typed(Node(value, "")).places
    return float("inf") if places is None else places


def _is_harmless(gap: str) -> bool:
    is_a_value_of = re.search(r"(?<!half )\b(?:a|an|the|with) \w+ of *$", gap)
    return not (denies(gap) or offers_a_choice(gap) or (_CHANGES_THE_VALUE.search(gap) and not is_a_value_of))


def _is_algebra(gap: str) -> bool:
    """`8x` or `(8).real`, but not `8cm`."""
    attached = re.match(r"\.?[a-zA-Z]+", gap)
    return attached is not None and not _UNIT.fullmatch(attached[0])
