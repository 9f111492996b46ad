"""Knowing our own sentences. The catalogues that word a question also say what each sentence means."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from clustutor.methods import CALCULATING, PACKAGES
from clustutor.pasting.language.phrases import HAN
from clustutor.scanning.plain import plain
from clustutor.words import LANGUAGES, catalogue

_WORDING = re.compile(r"question|given\.|define\.|empty-set")
_SHARED = {
    "definitions": re.compile(""),
    "graphs": _WORDING,
    "metrics": re.compile(r".*\.matrix"),
    "solving": re.compile(r"data\.|points-from|(?:working-)?decimals"),
}
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
SHORTEST_TEMPLATE = 6


class OwnSentence(NamedTuple):
    """`ids` are the messages that have it, and `slots` what stands in the first one's gaps."""

    ids: Sequence[str]
    slots: Sequence[tuple[str, str]]
    length: int


class _Template(NamedTuple):
    id: str
    text: str
    letters: Sequence[str]


def own_sentence(text: str) -> OwnSentence | None:
    language, letters = LANGUAGES[bool(re.search(HAN, text))], _letters(text)
    matches = [
        (len("".join(each.letters).encode()), each.id, found)
        for each in _templates(language)
        if all(piece in letters for piece in each.letters) and (found := _pattern(each.text).fullmatch(text))
    ]
    if not matches:
        return None
    length, _, found = max(matches, key=lambda each: each[0])
    slots = [(name.rstrip("_"), value.strip()) for name, value in found.groupdict().items()]
    return OwnSentence(tuple(id for each, id, _ in matches if each == length), tuple(slots), length)


def _letters(text: str) -> str:
    return "".join(re.findall(f"[a-z]|{HAN}", text))


@cache
def _templates(language: str) -> list[_Template]:
    sources = {PACKAGES[name]: _WORDING for name in CALCULATING} | _SHARED
    return [
        template
        for name, wanted in sources.items()
        for key, text in catalogue(language, name).items()
        if wanted.match(key)
        for template in _sentences(f"{name}.{key}", text)
    ]


def _sentences(id: str, message: str) -> Iterator[_Template]:
    for text in re.split(r"(?<=[.?])\s+|(?<=[。？])\s*", message):
        # Mathematics is respelled when it is read, so only the words around it are looked for.
        pieces = [_letters(piece) for piece in re.split(r"\$[^$]*\$|\{[^{}]*\}", text)]
        if len("".join(pieces).encode()) >= SHORTEST_TEMPLATE and not text[0].islower():
            yield _Template(id, text, pieces)


@cache
def _pattern(template: str) -> re.Pattern[str]:
    pieces, pattern = _SLOT.split(template), ""
    for at in range(0, len(pieces), 3):
        pattern += r"\s*".join(map(re.escape, re.sub(r"\s", "", plain(pieces[at]))))
        if at + 1 < len(pieces):
            name, forms = pieces[at + 1 : at + 3]
            while f"<{name}>" in pattern:
                name += "_"
            follows_words = at == 0 or bool(pieces[at].strip() or pieces[at - 1])
            pattern += rf"\s*(?:{forms})\s*" if forms else _gap(name, follows_words)
    return re.compile(pattern)


def _gap(name: str, follows_words: bool) -> str:
    """Nothing says where one slot ends and the very next begins, so the first takes both."""
    return rf"(?P<{name}>.{{1,4000}}?)" if follows_words else ""
