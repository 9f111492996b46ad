"""Which cell each value of a text is meant for, going by its name or else by its order."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from clustutor.data import Label
from clustutor.grading.sheet.amounts import Amount
from clustutor.grading.sheet.asides import any_of
from clustutor.grading.sheet.members import labels_in
from clustutor.notation.cutting import Key
from clustutor.notation.names import Names
from clustutor.notation.vocabulary import HAN_DIGITS, ORDINALS
from clustutor.steps import Group

_FOR_ALL = any_of("both|each|all|every", "[均都各皆][为是]?(?![值])")
_CONCLUSION = any_of("total|overall|altogether|so|therefore|hence|thus|answer", "[总∴]|合计|所以|因此|答案")
_WORD = re.compile(r"[^\W_\u4e00-\u9fff]+(?:_\{?\d+\}?)?")
_SYMBOL = re.compile(r"[^\W\d]\w*²?(?=\()|[^\W\d_]+_(?=\{?[^\W\d])|\^\{?\(?\d\)?\}?|²")
Filled = list[tuple[Key, str]]


class Clue(NamedTuple):
    """What a name such as `d(A, c2)` tells of a cell."""

    labels: frozenset[Label]
    number: int | None


def placed(amounts: Sequence[Amount], keys: Sequence[Key], names: Names, is_open: bool = False) -> Filled:
    """Nothing unless every value has one place. With `is_open`, the list may stop before its keys do."""
    if len(amounts) == 1 and _FOR_ALL.search(amounts[0].before + amounts[0].after) and not is_open:
        is_named = _clues(amounts[0].before + " " + amounts[0].after, keys, names)
        return [] if is_named and len(keys) > 1 else [(key, amounts[0].value) for key in keys]
    before = [_clues(each.before, keys, names) for each in amounts]
    after = [_clues(each.after, keys, names) for each in amounts]
    clues = after if all(after) and not before[0] else before
    # `first 10, then 3, then 1`
    is_counted_off = not any(clues[1:]) and all(each == Clue(frozenset(), 1) for each in chain(*clues))
    if is_counted_off or len(keys) == 1:
        fits = len(amounts) == len(keys) or (is_open and len(amounts) < len(keys))
        return list(zip(keys, (each.value for each in amounts), strict=False)) if fits else []
    return _by_name([each.value for each in amounts], clues, keys)


def concluding(amounts: list[Amount], symbols: Sequence[str]) -> list[Amount]:
    """The last, if the others lead up to it: `C1 = 2, C2 = 2, total = 4`, or `a = 2, b = 9, s = 0.78`."""
    *others, last = [re.sub(r"\(.*|[\s:=≈]", "", each.before) for each in amounts] or [""]
    is_the_answer = last in symbols and all(others) and last not in others
    is_said_to_be = amounts and _CONCLUSION.search(amounts[-1].before + amounts[-1].after)
    return amounts[-1:] if is_the_answer or is_said_to_be else amounts


def _by_name(values: Sequence[str], clues: Sequence[list[Clue]], keys: Sequence[Key]) -> Filled:
    """A name may head a row of values, which must then fill it."""
    first = 0 if any(each.number == 0 for named in clues for each in named) else 1
    found: dict[Key, str] = {}
    row: list[Key] = []
    for value, named in zip(values, clues, strict=True):
        rows = [[key for key in keys if _suits(key, each, first)] for each in named]
        if rows and row:
            return []
        for each in rows or [row]:
            if not each or each[0] in found:
                return []
            found[each[0]], row = value, each[1:]
    return [] if row else list(found.items())


def _suits(key: Key, mention: Clue, first: int) -> bool:
    numbers = [piece + first for piece in key if isinstance(piece, int)]
    has_labels = not mention.labels or mention.labels == _labels_of(key)
    return has_labels and (mention.number is None or numbers[:1] == [mention.number])


def _labels_of(key: Key) -> frozenset[Label]:
    groups = (piece if isinstance(piece, Group) else (piece,) for piece in key)
    return frozenset(label for group in groups for label in group if isinstance(label, Label))


def _clues(text: str, keys: Sequence[Key], names: Names) -> list[Clue]:
    """One for each name of `a(A) = a(B) =`. Only what tells these keys apart counts."""
    if not text.strip():
        return []
    labelled = [_labels_of(key) for key in keys]
    shared = frozenset.intersection(*labelled)
    telling = frozenset.union(*labelled) - shared
    has_numbers = len({piece for key in keys for piece in key if isinstance(piece, int)}) > 1
    clues = []
    for name in text.split("="):
        words = _WORD.findall(_SYMBOL.sub(" ", with_digits(name)))
        labels = frozenset(label for word in words for label in labels_in(word, names)) & telling
        numbers = [
            int(found[1])
            for word in words
            if (word.isdigit() and not labels) or not labels_in(word, names)
            if (found := re.search(r"(\d{1,3})\D*$", unicodedata.normalize("NFKC", word)))
        ]
        if labels or (numbers and has_numbers):
            number = numbers[-1] if numbers and has_numbers else None
            clues.append(Clue(labels | shared if labels else labels, number))
    return clues


def with_digits(name: str) -> str:
    """`second` and `第二` as the word `n2`."""
    for number, (english, chinese) in enumerate(zip(ORDINALS, HAN_DIGITS, strict=True), 1):
        name = re.sub(rf"(?i)\b{english}\b|第{chinese}", f" n{number} ", name)
    return name
