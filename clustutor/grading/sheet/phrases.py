"""An answer as a question or a textbook calls it: `the distance between A and B`, `d(A, B)`, `c1`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from clustutor.grading.sheet.placing import with_digits
from clustutor.notation.node import plain
from clustutor.notation.vocabulary import recognise, squashed
from clustutor.problem.asking import answer_word
from clustutor.problem.solution import SolvedPart
from clustutor.words import LANGUAGES, catalogue

_FILLER = re.compile(r"[*`$]|\b(?:the|final|new|updated)\b|最终的?|新的|\([a-z ]{4,}\)", re.IGNORECASE)
_STEP = re.compile(
    r"(?i)(?:\b(?:after|for|in|of|at) +)?([a-z]+ *\d+)\b|(第 *\d+ *[轮次步](?:合并|分裂|选取|运行)?)后?的?"
)
_WITH_KEY = re.compile(r"(.+?)(?: *\((.+)\)|_\{?(\w+)\}?|(?: +(?:of|for))? +(\w+)|(\d+))")


class Phrases:
    def __init__(self, part: SolvedPart) -> None:
        self.paths = part.trace.paths()
        self.asked = {answer.path for answer in part.asked}
        self.answers = part.solved.scope.answers

    def find(self, prefix: str, text: str) -> tuple[str, str] | None:
        """The path and the start of the key. Its round may go unsaid where only one can be meant."""
        step, name = self._split_step(" ".join(_FILLER.sub(" ", text[:200]).split()))
        start = f"{prefix}{step}." if step else prefix
        if step and not name:
            return start[:-1], ""
        paths = [path for path in self.paths if path.startswith(start)]
        for is_meant, key in self._meanings(name, {path.rpartition(".")[2]: path for path in paths}):
            found = [path for path in paths if path.rpartition(".")[2] in is_meant]
            asked = [path for path in found if path in self.asked]
            own = [path for path in asked or found if "." not in path[len(start) :]]
            for group in (found, asked, sorted(own, key=len)[:1]):
                if len(group) == 1:
                    return group[0], key
        return None

    def _split_step(self, text: str) -> tuple[str, str]:
        """`centroids after round 1`, `height of the first merge`"""
        stems = {found for path in self.paths for found in re.findall(r"([a-z]+)_\d+\.", path)}
        text = re.sub(r"(?i)\bn(\d+) +([a-z]+|[轮次步])", _number_last, with_digits(text))
        for found in _STEP.finditer(text):
            if word := answer_word(found[1] or found[2], stems):
                return word, (text[: found.start()] + text[found.end() :]).strip(" ,·()")
        return "", text

    def _meanings(self, name: str, paths: dict[str, str]) -> Iterator[tuple[set[str], str]]:
        """The last words of the paths that the name can stand for, each time with the key that it gives."""
        yield self._called(name, paths), ""
        for word, pattern in _cell_phrases(self.answers.catalogue):
            if found := pattern.fullmatch(name):
                yield {word}, ".".join(value for _, value in sorted(found.groupdict().items()))
        if keyed := _WITH_KEY.fullmatch(re.sub("[₀-₉]", lambda digit: _symbol(digit[0]), name).rstrip("'")):
            key = next(filter(None, keyed.groups()[1:]))
            yield self._called(keyed[1], paths), re.sub(r" *, *", ".", key)

    def _called(self, name: str, paths: dict[str, str]) -> set[str]:
        words = {recognise(name, paths), *printed_names(self.answers.catalogue).get(_bare(name), ())}
        symbols = {word: map(_symbol, self.answers[path].symbols) for word, path in paths.items()}
        return {word for word in paths if _symbol(name) in symbols[word]} or {
            word for word in words if word in paths
        }


def _number_last(ordinal: re.Match[str]) -> str:
    number, noun = ordinal.groups()
    return f"{noun} {number}" if noun.isascii() else f"第{number}{noun}"


def _symbol(symbol: str) -> str:
    return unicodedata.normalize("NFKC", symbol).replace("^", "")


def _bare(name: str) -> str:
    return squashed(_FILLER.sub("", name))


def _messages(*catalogues: str) -> Iterator[tuple[list[str], str]]:
    for language in LANGUAGES:
        for name in catalogues:
            yield from ((key.split("."), plain(text)) for key, text in catalogue(language, name).items())


@cache
def printed_names(method_catalogue: str) -> dict[str, list[str]]:
    """Answers by the names that questions and solutions print for them, squashed."""
    names: dict[str, list[str]] = {}
    own = [(key, text) for key, text in _messages(method_catalogue) if key[0] in ("answer", "give")]
    for key, text in (*own, *_messages("answers")):
        for spelling in dict.fromkeys((squashed(text), _bare(text))):
            names.setdefault(spelling, []).extend(reversed(key))
    return names


@cache
def _cell_phrases(method_catalogue: str) -> list[tuple[str, re.Pattern[str]]]:
    """Each answer's word, with a pattern for `responsibility of component {b} for {a}` or its like."""
    phrases = []
    for key, text in _messages(method_catalogue, "solving"):
        if key[0] == "cell" or (key[0] == "give" and "{" in text):
            pattern = re.escape(" ".join(_FILLER.sub(" ", text).split())).replace(r"\ ", " *")
            pattern = re.sub(r"\\\{([ab])\\\}", r"(?P<\1>\\S+?)", pattern)
            pattern = re.sub(r"\\\{\w+\\\}", r"\\S+?", pattern)
            phrases.append((key[1 if key[0] == "cell" else -1], re.compile(pattern, re.IGNORECASE)))
    return phrases
