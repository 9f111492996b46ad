"""Knowing a reminder of what every textbook says, however it is worded."""

from __future__ import annotations

import re
from functools import cache

from clustutor.pasting.language.phrases import listed
from clustutor.pasting.language.weighing import Sort, words_in


def is_textbook_fact(text: str, method: str) -> bool:
    """It has the words of one of the facts, or others for the same, and no more."""
    gist = _gist(text)
    return any(needed <= gist <= allowed for needed, allowed in _facts(method))


@cache
def _facts(method: str) -> list[tuple[set[str], set[str]]]:
    facts = [
        fact for methods, own in listed("facts")["facts"].items() if method in methods.split() for fact in own
    ]
    return [(_gist(re.sub(r"\(.*?\)", "", fact)), _gist(fact)) for fact in facts]


@cache
def _usual_words() -> dict[str, str]:
    return {
        word: usual for usual, words in listed("facts")["same"].items() for word in (usual, *words.split())
    }


def _gist(text: str) -> set[str]:
    """Its words that bear on the calculation, with one word for all that mean the same."""
    usual = _usual_words()
    words = {
        usual.get(word, word) for word, sort in words_in(text) if word in usual or sort is not Sort.NEUTRAL
    }
    return words - {"nothing"}
