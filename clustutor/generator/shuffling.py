"""Each variant has its options in an order of its own, so that a neighbour's letter is a guess."""

from __future__ import annotations

import re
from collections.abc import Iterable

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.sampler import Draft, Keys
from clustutor.generator.writing import bilingual, key_lines
from clustutor.methods.choice import by_letter
from clustutor.notation.cells import read_letters
from clustutor.notation.node import Node

_BY_POSITION = re.compile(
    r"(?i)\b(?:the|as|see) (?:above|below)\b|\b(?:all|none|both|neither|any) of these\b|以上|上述|同上"
    r"|\b(?:first|second|third|last|previous|next) (?:two |three )?(?:option|answer)|选项"
)


def with_shuffled_options(draft: Draft, dice: Dice) -> Draft:
    if not draft.parts:
        return draft._replace(keys=_shuffled(draft.keys, dice))
    return draft._replace(parts={name: _shuffled(keys, dice) for name, keys in draft.parts.items()})


def _shuffled(keys: Keys, dice: Dice) -> Keys:
    if not {"options", "answer"} <= keys.keys():
        return keys
    tables = {key: by_letter(Node(keys[key], "generate")) for key in ("options", "why") if key in keys}
    letters = list(tables["options"])
    texts = [
        text for table in tables.values() for each in table.values() for text in each.by_language.values()
    ]
    if _refer_to_each_other(texts, letters):
        return keys
    old_of = dict(zip(letters, dice.shuffled(letters), strict=True))
    right = read_letters(Node(keys["answer"], "generate"))
    moved = {
        key: key_lines({new: bilingual(table[old]) for new, old in old_of.items() if old in table})
        for key, table in tables.items()
    }
    return {**keys, **moved, "answer": " ".join(new for new, old in old_of.items() if old in right)}


def _refer_to_each_other(texts: Iterable[str], letters: Iterable[str]) -> bool:
    """`None of the above` and `Both A and B` would lose their meaning. `A point` names no option."""
    by_letter = re.compile(rf"(?<![A-Za-z])(?!(?<![a-z,] )A [^\W_])[{''.join(letters)}](?![A-Za-z²₀-₉0-9-])")
    return any(_BY_POSITION.search(text) or by_letter.search(text) for text in texts)
