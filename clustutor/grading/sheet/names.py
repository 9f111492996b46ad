"""The names under which answers may be written."""

from __future__ import annotations

import re
from functools import cache

from clustutor.notation.vocabulary import recognise, squashed
from clustutor.problem.asking import answer_word, unnumbered
from clustutor.problem.solution import Solution
from clustutor.words import LANGUAGES, catalogue

_QUALIFIER = re.compile(r"^(?:(?:final|new|updated|total)[ _-]|(?:最终|新)的?)", re.IGNORECASE)


class Directory:
    """The names that a problem's answers go by."""

    def __init__(self, solution: Solution) -> None:
        self.parts = solution.parts
        self.paths = {
            part.name: {
                unnumbered(path)
                for entry in part.trace.answers()
                for path in (entry.path, entry.also.path if entry.also else entry.path)
            }
            for part in solution.parts
        }
        self.answers = {part.name: part.part.method.declared for part in solution.parts}
        self._words: dict[tuple[str, str, str], str | None] = {}

    def next_words(self, part: str, prefix: str) -> list[str]:
        start = unnumbered(prefix)
        return sorted(
            {path[len(start) :].partition(".")[0] for path in self.paths[part] if path.startswith(start)}
        )

    def word(self, part: str, prefix: str, text: str) -> str | None:
        if (part, prefix, text) not in self._words:
            known = self.next_words(part, prefix)
            stems = [word[:-2] for word in known if word.endswith("#")]
            numbered = answer_word(text, stems)
            words = [word for word in known if not word.endswith("#")]
            plain = recognise(text, words) or recognise(_QUALIFIER.sub("", text), words)
            titled = _printed_names(self.answers[part].catalogue).get(squashed(text), ())
            printed = next((word for word in titled if word in known), None)
            self._words[part, prefix, text] = plain or printed or (None if numbered in stems else numbered)
        return self._words[part, prefix, text]

    def part(self, text: str) -> str | None:
        bare = re.sub(r"^(?:part|question|第)\s*|\s*小?题$", "", text, flags=re.IGNORECASE).strip("() ")
        folded = {name.casefold(): name for name in self.paths}
        return text if text in self.paths else folded.get(text.casefold()) or folded.get(bare.casefold())


@cache
def _printed_names(method_catalogue: str) -> dict[str, list[str]]:
    """Answers by the names that solutions print for them."""
    names: dict[str, list[str]] = {}
    for language in LANGUAGES:
        own = catalogue(language, method_catalogue)
        titles = [(key, text) for key, text in own.items() if key.startswith("answer.")]
        for key, text in (*titles, *catalogue(language, "answers").items()):
            names.setdefault(squashed(text), []).append(key.rpartition(".")[2])
    return names
