"""Whether words only tell the standard algorithm. Changes to it are endless, but its facts can be listed."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache

from clustutor.pasting.language.phrases import listed
from clustutor.pasting.language.weighing import Sort, words_in

_BETWEEN_FACTS = re.compile(r"(?i)[,;:]|\b(?:and|then|so)\b|(?=\buntil\b|直到|直至)|然后|并且|再(?<!不再)")
# A clause of many everyday words says something of its own, whatever fact the rest would fit.
MOST_WORDS_FOR_EACH_TERM = 5


def is_textbook(text: str, topics: frozenset[str], things: Collection[str] = ()) -> bool:
    """It is a fact of these topics, or several in a row. `things` are a story's words for the points."""
    pieces = _BETWEEN_FACTS.split(text)
    return _is_fact(text, topics, things) or all(_is_fact(piece, topics, things) for piece in pieces)


def _is_fact(text: str, topics: frozenset[str], things: Collection[str]) -> bool:
    """It has the terms of a fact, or others for the same, and no more."""
    gist = _gist(text, things)
    is_short = len(list(words_in(text))) <= MOST_WORDS_FOR_EACH_TERM * max(len(gist), 1)
    return (
        is_short
        and not _repeats_a_term(text)
        and (not gist or any(needed <= gist <= allowed for needed, allowed in _facts(topics)))
    )


def _repeats_a_term(text: str) -> bool:
    """`the mean of the cluster's mean and the overall mean`"""
    terms = Counter(_usual_words().get(word, word) for word, _ in _telling_words(text))
    return any(count > 2 for term, count in terms.items() if term not in ("point", "cluster", "nothing"))


@cache
def _facts(topics: frozenset[str]) -> list[tuple[set[str], set[str]]]:
    lists = listed("facts")["facts"].items()
    facts = [fact for heading, own in lists if topics & set(heading.split()) for fact in own]
    return [(_gist(re.sub(r"\(.*?\)", "", fact)), _gist(fact)) for fact in facts]


@cache
def _usual_words() -> dict[str, str]:
    return {x: usual for usual, words in listed("facts")["same"].items() for x in (usual, *words.split())}


def _gist(text: str, things: Collection[str] = ()) -> set[str]:
    """Its words that bear on the calculation, with one word for all that mean the same."""
    usual = _usual_words()
    words = ["point" if sort is Sort.STRANGE and x in things else x for x, sort in _telling_words(text)]
    return {usual.get(word, word) for word in words} - {"nothing"}


def _telling_words(text: str) -> list[tuple[str, Sort]]:
    return [
        (word, sort) for word, sort in words_in(text) if sort is not Sort.NEUTRAL or word in _usual_words()
    ]
