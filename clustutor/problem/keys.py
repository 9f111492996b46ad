"""Which key is which, and which of two values for one key wins."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

from clustutor.authoring.settings import Setting
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.points import labelled_rows, read_rows
from clustutor.notation.tables.layout import TABLE_KEYS
from clustutor.notation.vocabulary import recognise, squashed, unknown_word
from clustutor.problem.source import Keys
from clustutor.words import Refusal

Settings = dict[str, Node]


def value_of(word: str, keys: Keys) -> Node | None:
    """The last value given for this key."""
    values = (value for key, value in reversed(keys) if recognise(key.text, [word]) and not value.is_blank)
    return next(values, None)


def named(keys: Keys, known: Collection[str], may_repeat: bool = False) -> Settings:
    """The values by their keys' usual names."""
    settings: Settings = {}
    for key, value in keys:
        word = _word_for(key, value, known)
        if word is None:
            raise unknown_word(key, [each for each in dict.fromkeys(known) if each != "seed"], "key")
        if word in settings and not may_repeat:
            raise key.refusal("problem.repeated-key", key=word)
        settings[word] = value
    kinds = [kind for kind in settings if kind in DATA_KEYS]
    if len(kinds) > 1:
        raise settings[kinds[1]].refusal("problem.both", first=kinds[0], second=kinds[1])
    return settings


def picked(keys: Keys, known: Collection[str], wanted: Collection[str]) -> Settings:
    """As `named`, but passing over the keys that are meant for other parts."""
    words = ((_word_for(key, value, known), value) for key, value in keys)
    return {word: value for word, value in words if word is not None and word in wanted}


def _word_for(key: Node, value: Node, known: Collection[str]) -> str | None:
    if squashed(key.text) in ("distance", "距离") and not is_number(value):
        # `distance: manhattan` names a metric; anything longer is a matrix.
        is_word = value.text[:1].isalpha() and not any(mark in value.text for mark in "\n:;")
        return recognise("metric" if is_word else "distances", known)
    word, typed = recognise(key.text, known), squashed(key.text)
    if word == "seed" and typed != word:
        return None  # `seeds` are no random seed
    if (
        word == "stds"
        and typed == "sigma"
        and (key.text[0] == "S" or re.search(r"[(\[].*[(\[]|\n", value.text))
    ):
        raise key.refusal("problem.two-keys", word=key.text, first="stds", second="covariances")
    if word == "points" and not re.search("point|sample|点|样本", typed) and _is_distance_matrix(value):
        raise key.refusal("problem.two-keys", word=key.text, first="points", second="distances")
    return word


def _is_distance_matrix(node: Node) -> bool:
    """Whether it reads as points that lie symmetric about a zero diagonal."""
    with suppress(Refusal):
        rows = read_rows(labelled_rows(node))
        is_square = len(rows) > 2 and rows == list(zip(*rows, strict=True))
        return is_square and not any(row[i] for i, row in enumerate(rows))
    return False


def overlaid(declared: Iterable[Setting[Any]], *layers: Mapping[str, Node]) -> Settings:
    """Later layers win, also over the keys that theirs exclude. A key set to nothing is removed.

    New data drop the old data's labels and table settings.
    """
    groups = [DATA_KEYS, *((each.name, *each.excludes) for each in declared if each.excludes)]
    settings: Settings = {}
    for layer in layers:
        given = {key for key, value in layer.items() if key in DATA_KEYS or not value.is_blank}
        replaced = {key for rivals in groups if not given.isdisjoint(rivals) for key in rivals}
        if not replaced.isdisjoint(settings.keys() & set(DATA_KEYS)):
            replaced.update(("labels", *TABLE_KEYS))
        kept = {key: value for key, value in settings.items() if key not in replaced and key not in layer}
        settings = kept | {key: value for key, value in layer.items() if key in given}
    return settings
