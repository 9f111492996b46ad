"""The words and symbols that say what a value is. They come from declarations and catalogues."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from clustutor.authoring.method import Method
from clustutor.authoring.settings import Option
from clustutor.notation.vocabulary import spellings_of, squashed
from clustutor.scanning.plain import GREEK, plain
from clustutor.scanning.tokens import Kind, Token
from clustutor.words import LANGUAGES, catalogue

# No phrase is longer than this many tokens, or Chinese characters.
LONGEST_PHRASE = 12
_SYMBOL = re.compile(r"(.*?[^\d'²])(['²]*)(\d*)(['²]*)")


class Role(Enum):
    METHOD = auto()
    SETTING = auto()
    OPTION = auto()
    ANSWER = auto()
    PHRASE = auto()  # what a catalogue lists for any method, such as the words for `final`


class Cue(NamedTuple):
    role: Role
    name: str
    option: str = ""


class Phrase(NamedTuple):
    """Words that may mean any of these."""

    token: Token
    cues: Sequence[Cue]


class Symbol(NamedTuple):
    """`σ2²` is `σ²` with the subscript 2, and `mu1'` is `μ` with the subscript 1."""

    base: str
    subscript: str


def symbol_of(word: str) -> Symbol:
    found = _SYMBOL.fullmatch(word)
    if found is None:
        return Symbol(word, "")
    return Symbol(GREEK.get(found[1], found[1]) + "²" * ("²" in found[2] + found[4]), found[3])


class Cues:
    """Phrases are found whatever their case, spacing or plural. Symbols keep their case."""

    def __init__(self) -> None:
        self._phrases: dict[str, list[Cue]] = {}
        self._symbols: dict[str, list[Cue]] = {}

    def add(self, cue: Cue, phrases: Iterable[str] = (), symbols: Iterable[str] = ()) -> None:
        for known, keys in ((self._phrases, map(_key, phrases)), (self._symbols, map(plain, symbols))):
            for key in keys:
                if cue not in known.setdefault(key, []):
                    known[key].append(cue)

    def add_method(self, method: Method[Any]) -> None:
        """Its settings, their options, and its answers."""
        for setting in method.settings:
            self.add(Cue(Role.SETTING, setting.name), spellings_of(setting.name), setting.symbols)
            for option in setting.options if isinstance(setting, Option) else ():
                self.add(Cue(Role.OPTION, setting.name, option), spellings_of(option))
        for answer in method.answers:
            titles = [*_titles(method.catalogue, f"answer.{answer.word}"), *_titles("answers", answer.word)]
            self.add(Cue(Role.ANSWER, answer.name), [*spellings_of(answer.word), *titles], answer.symbols)

    def for_symbol(self, word: str) -> Sequence[Cue]:
        return self._symbols.get(word) or self._symbols.get(symbol_of(word).base, ())

    def for_phrase(self, text: str) -> Sequence[Cue]:
        return self._phrases.get(_key(text), ())

    def marked(self, tokens: Sequence[Token]) -> list[Token | Phrase]:
        """The tokens, with the longest phrase that starts at each as one item."""
        pieces = [piece for token in tokens for piece in _characters(token)]
        items: list[Token | Phrase] = []
        at = 0
        while at < len(pieces):
            item, length = self._longest(pieces[at : at + LONGEST_PHRASE])
            items.append(item)
            at += length
        return items

    def _longest(self, pieces: Sequence[Token]) -> tuple[Token | Phrase, int]:
        first, text = pieces[0], ""
        best: tuple[Token | Phrase, int] = first, 1
        for length, piece in enumerate(pieces, 1):
            if piece.kind not in (Kind.WORD, Kind.CHINESE) and (length == 1 or piece.text != "-"):
                break
            text += piece.text if length == 1 or pieces[length - 2].touches(piece) else f" {piece.text}"
            # One Latin letter is a symbol or a label: `merge D` is not `merged`.
            is_phrase = piece.text != "-" and (len(piece.text) > 1 or piece.kind is Kind.CHINESE)
            is_phrase = is_phrase or (length > 2 and pieces[length - 2].text == "-")
            is_phrase = is_phrase and not re.fullmatch(r"[A-Z] [a-z]{2,3}", text)  # nor is `H as` `has`
            if is_phrase and (cues := self._phrases.get(_key(text))):
                best = Phrase(first._replace(text=text), cues), length
        return best


def _key(phrase: str) -> str:
    key = squashed(phrase)
    return re.sub("ies$", "y", key).removesuffix("s") if len(key) > 3 else key


def _titles(name: str, key: str) -> list[str]:
    return [plain(title) for language in LANGUAGES if (title := catalogue(language, name).get(key))]


def _characters(token: Token) -> Iterator[Token]:
    """Chinese has no spaces, so a phrase may start at any character."""
    if token.kind is not Kind.CHINESE:
        return iter([token])
    return (token._replace(text=each, start=token.start + i) for i, each in enumerate(token.text))
