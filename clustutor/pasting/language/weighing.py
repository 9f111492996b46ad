"""What kind of word each is, for telling a sentence that may change the algorithm from one that cannot."""

import re
from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache

from clustutor.methods import PACKAGES
from clustutor.pasting.language.phrases import HAN, about, listed
from clustutor.words import LANGUAGES, catalogue

_LONGEST_CHINESE_WORD = 4
_SUPERLATIVE = re.compile(r"[a-z]{3,}(?:est|most)")
# Each ending, and what takes its place.
_ENDINGS = [
    *((ending, "") for ending in ("", "s", "d", "es", "ed", "ly")),
    *(("ies", "y"), ("ied", "y"), ("ing", "e"), ("ing", "")),
]
# A method's messages that tell the standard algorithm, and not its variants or mistakes.
_ACCOUNT = re.compile(r"summary|recipe|question$")
_MORE_WORDS = re.compile(r"name|objective|answer\.|define\.|.*\.idea")


class Sort(Enum):
    """The lists of `vocabulary.yaml`. Where a word is in several, the later counts."""

    STRANGE = "strange"
    NEUTRAL = "neutral"
    PAPER = "paper"
    WORK = "work"
    STRONG = "strong"
    LINK = "link"
    RULE = "rule"
    NAMED_POINT = "named point"


def words_in(text: str, method: str = "") -> Iterator[tuple[str, Sort]]:
    """Each word in the form that the lists have."""
    known = _vocabulary(method) if method else _shared_vocabulary()
    for piece in re.findall(rf"[a-z]{{2,}}(?:'t)?|{HAN}+", text.lower()):
        for word in [_english_word(piece, known)] if piece.isascii() else _chinese_words(piece, known):
            yield word, known.get(word, Sort.STRONG if _SUPERLATIVE.fullmatch(word) else Sort.STRANGE)


def speaks_of_work(text: str) -> bool:
    """Whether any English word in it is about a calculation, of whatever method."""
    english = re.sub(HAN, " ", text)
    return any(sort in (Sort.WORK, Sort.STRONG, Sort.RULE) for _, sort in words_in(english))


def words_of_work(text: str) -> int:
    return sum(sort in (Sort.WORK, Sort.STRONG) for _, sort in words_in(text))


def speaks_of_a_step(text: str) -> bool:
    """Whether something is picked or done in it, and not just named."""
    deeds = listed("vocabulary")["deeds"].split()
    return any(sort is Sort.STRONG or word in deeds for word, sort in words_in(text))


def _english_word(word: str, known: Collection[str]) -> str:
    stems = (word.removesuffix(ending) + put for ending, put in _ENDINGS if word.endswith(ending))
    forms = (form for stem in stems for form in (stem, re.sub(r"(.)\1$", r"\1", stem)))
    return next((form for form in forms if form in known), word.removesuffix("s"))


def _chinese_words(text: str, known: Collection[str]) -> list[str]:
    """The longest known word at each place. Two strange characters in a row count as one word."""
    words, at = list[str](), 0
    while at < len(text):
        pieces = (text[at : at + length] for length in range(_LONGEST_CHINESE_WORD, 0, -1))
        word = next((each for each in pieces if each in known), text[at])
        if word not in known and words and words[-1] not in known and len(words[-1]) == 1:
            words[-1] += word
        else:
            words.append(word)
        at += len(word)
    return words


@cache
def _shared_vocabulary() -> dict[str, Sort]:
    return {word: sort for sort in Sort for word in listed("vocabulary").get(sort.value, "").split()}


@cache
def _vocabulary(method: str) -> dict[str, Sort]:
    known = dict(_shared_vocabulary())
    account = _own_text(method, _ACCOUNT) + " ".join(about(method, "also_says"))
    own = {_english_word(word, known) for word in _words_and_pairs(account)}
    known |= {word: Sort.WORK for word in own if known.get(word) is Sort.STRONG}
    more = {_english_word(word, known) for word in _words_and_pairs(account + _own_text(method, _MORE_WORDS))}
    return dict.fromkeys(more, Sort.NEUTRAL) | known


def _own_text(method: str, keys: re.Pattern[str]) -> str:
    messages = (each for language in LANGUAGES for each in catalogue(language, PACKAGES[method]).items())
    return " ".join(text for key, text in messages if keys.match(key)) + " "


def _words_and_pairs(text: str) -> list[str]:
    """Chinese does not mark its words, so every two characters in a row are taken for one."""
    return [*re.findall("[a-z]{2,}", text.lower()), *re.findall(f"(?=({HAN}{{2}}))", text)]
