"""Keys and option words, however they are spelt."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from clustutor.notation.node import Node
from clustutor.words import Refusal

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
HAN_DIGITS = "一二三四五六七八九十"
_FILLER_WORDS = "(linkage|link|distance|method|algorithm|clustering|graph|laplacian|算法|聚类|法)$"
# Fewer may follow a method's name, since `centroid link` is no `centroid`, and `knn graph` no `knn`.
_AFTER_A_METHOD = "((?<=link)age|method|algorithm|clustering|算法|方法|聚类|法)$"
# These measure, so `medoid method` and `knn clustering` mean something else.
_NEVER_BEFORE = {"centre": ".", "distance": ".", "knn-density": "clustering|聚类"}
_SPACING = re.compile(r"[\s_'-]")
_AMERICAN = {"iz": "is", "center": "centre", "neighbor": "neighbour", "color": "colour"}


@lru_cache(maxsize=4096)
def squashed(word: str) -> str:
    """Letter case, spaces, `-`, `_` and American spellings make no difference."""
    word = _SPACING.sub("", word.casefold())
    for american, british in _AMERICAN.items():
        word = word.replace(american, british)
    return word


@cache
def _other_names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = json.loads(Path(__file__).with_name("synonyms.json").read_bytes())
    return names


def spellings_of(word: str) -> list[str]:
    return [word, *_other_names().get(word, ())]


@cache
def _synonyms() -> dict[str, list[str]]:
    """What each spelling can mean. A synonym counts only where its word is one of the possible ones."""
    meanings: dict[str, list[str]] = {}
    for word, others in _other_names().items():
        # Together, since there are a thousand.
        spellings = squashed("\0".join([word, *others])).split("\0")
        for spelling in spellings:
            meanings.setdefault(spelling, []).append(spellings[0])
    return meanings


def recognise(word: str, known: Collection[str], *, whole: bool = False) -> str | None:
    """Which of the known words is meant: the same word, else a synonym, else its singular or plural.

    Unless it must be `whole`, it may end in a word such as `link` or `distance`.
    """
    if word in known:
        return word
    by_spelling = {squashed(each): each for each in known}
    typed = squashed(word)
    if typed in by_spelling:
        return by_spelling[typed]
    shorter = re.sub(_FILLER_WORDS, "", typed)
    trimmed = () if whole else (shorter, re.sub(_FILLER_WORDS, "", shorter))
    return _first_meant((typed, *trimmed, *_plurals(typed)), by_spelling)


def _plurals(typed: str) -> tuple[str, ...]:
    return typed + "s", typed.removesuffix("s"), re.sub("y$", "ies", typed)


def _first_meant(spellings: Sequence[str], by_spelling: Mapping[str, str]) -> str | None:
    for spelling in spellings:
        for meaning in (spelling, *_synonyms().get(spelling, ())):
            if meaning in by_spelling:
                return by_spelling[meaning]
    return None


class MethodName(NamedTuple):
    """A name such as `single-link` implies settings, which a problem's own keys overrule."""

    usual: str
    method: str
    implied: Mapping[str, str] = {}
    also: Sequence[str] = ()


@cache
def method_names() -> dict[str, MethodName]:
    """By spelling. Unlike the synonyms, these are no cues in written working or in a pasted question."""
    entries = json.loads(Path(__file__).with_name("method_names.json").read_bytes())
    names = (MethodName(usual, **entry) for usual, entry in entries.items())
    return {squashed(spelling): name for name in names for spelling in (name.usual, *name.also)}


def recognise_method(word: str, methods: Collection[str]) -> MethodName | None:
    """Words such as `clustering` are dropped from the end one by one, so the longest name wins."""
    if word in methods:
        return MethodName(word, word)
    by_spelling = {squashed(each): each for each in methods}
    whole = typed = squashed(word[:100])
    while True:
        spellings = (typed, *_plurals(typed))
        found = next(filter(None, map(method_names().get, spellings)), None)
        if found is None and (method := _first_meant(spellings, by_spelling)):
            found = MethodName(method, method)
        if found is not None:
            misfit = _NEVER_BEFORE.get(found.method)
            return None if misfit and re.search(misfit, whole[len(typed) :]) else found
        typed, dropped = re.subn(_AFTER_A_METHOD, "", typed)
        if not dropped:
            return None


def is_word(text: str, word: str) -> bool:
    return len(text) < 50 and word in _synonyms().get(squashed(text) or text, ())


def nearest(word: str, known: Collection[str]) -> str | None:
    import difflib

    by_spelling = {squashed(each): each for each in known}
    close = difflib.get_close_matches(squashed(word[:100]), by_spelling, n=1)
    return by_spelling[close[0]] if close else None


def unknown_word(node: Node, known: Collection[str], kind: str, word: str | None = None) -> Refusal:
    """`kind` is `key`, `option`, `method` or `answer`."""
    word = node.text if word is None else word
    guess = nearest(word, known)
    if guess is not None:
        return node.refusal(f"reading.unknown-{kind}-near", word=word[:60], guess=guess)
    return node.refusal(f"reading.unknown-{kind}", word=word[:60], known=", ".join(known))


def read_word(node: Node, known: Collection[str], kind: str = "option") -> str:
    if kind == "method":
        name = recognise_method(node.text, known)
        word = name.method if name else None
    else:
        word = recognise(node.text, known)
    if word is None:
        raise unknown_word(node, known, kind)
    return word


def read_yes_no(node: Node) -> bool:
    word = recognise(re.split("[,.;(]", node.text)[0], ("yes", "no"))
    if word is None:
        raise node.refusal("reading.not-yes-no")
    return word == "yes"
