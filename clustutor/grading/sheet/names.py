"""The names under which answers may be written."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache

from clustutor.document.numbering import part_label
from clustutor.grading.sheet.phrases import Phrases, printed_names
from clustutor.grading.sheet.readings import Reader, shape_of
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import recognise, squashed
from clustutor.papers.blank_sheet import shown_answers
from clustutor.problem.asking import answer_word, unnumbered
from clustutor.problem.solution import Solution
from clustutor.steps import Entry

_QUALIFIER = re.compile(r"^(?:(?:final|new|updated|total)[ _-]|(?:最终|新)的?)", re.IGNORECASE)


class Directory:
    """The names that a problem's answers go by."""

    def __init__(self, solution: Solution) -> None:
        self.parts = solution.parts
        self.paths = {part.name: set(map(unnumbered, part.trace.paths())) for part in solution.parts}
        self.answers = {part.name: part.part.method.declared for part in solution.parts}
        self.word, self._reader, self._runs = cache(self._word), cache(Reader), solution.runs
        self.phrases = {part.name: Phrases(part) for part in solution.parts}
        self.asked = [(part.name, answer) for part in solution.parts for answer in part.asked]
        # The key to which the question narrows an answer, as `x.1` in `responsibilities.x.1`.
        requests = Counter((part, answer.path) for part, answer in self.asked)
        self.asked_keys = {
            (part, answer.path): answer.request.key
            for part, answer in self.asked
            if requests[part, answer.path] == 1
        }

    def is_undefined(self, part: str, path: str) -> bool:
        """Whether the problem's data give this answer no value."""
        entry = self._runs[part].trace.entries.get(path)
        return entry is not None and not entry.steps and entry.why_undefined is not None

    def reader(self, entry: Entry, listed: bool) -> Reader:
        """All sheets share the readers of the solution's own answers."""
        own = self._runs[entry.scope.part].trace.entries.get(entry.path)
        if own is None or not own.steps or shape_of(own) != shape_of(entry):
            return Reader(entry, listed)
        return self._reader(own, listed)

    def next_words(self, part: str, prefix: str) -> list[str]:
        start = unnumbered(prefix)
        return sorted(
            {path[len(start) :].partition(".")[0] for path in self.paths[part] if path.startswith(start)}
        )

    def _word(self, part: str, prefix: str, text: str) -> str | None:
        known = self.next_words(part, prefix)
        stems = [word[:-2] for word in known if word.endswith("#")]
        numbered = answer_word(text, stems)
        words = [word for word in known if not word.endswith("#")]
        plain = recognise(text, words) or recognise(_QUALIFIER.sub("", text), words)
        titled = printed_names(self.answers[part].catalogue).get(squashed(text), ())
        printed = next((word for word in titled if word in known), None)
        return plain or printed or (None if numbered in stems else numbered)

    def named(self, entry: Field) -> Field:
        """A value without a name is for the one answer that is asked."""
        if entry.key is not None:
            return entry
        shown = ((part.name, answer.path) for part in self.parts for answer in shown_answers(part))
        names = [".".join(filter(None, address)) for address in shown]
        if len(self.asked) != 1:
            listed = ", ".join(names).replace("_", " ")
            raise entry.value.refusal("grading.which-answer", names=listed)
        return Field(entry.value.holding(names[0]), entry.value)

    def part(self, text: str) -> str | None:
        bare = re.sub(r"^(?:part|question|第)\s*|\s*小?题$", "", text, flags=re.IGNORECASE).strip("() ")
        folded = {name.casefold(): name for name in self.paths}
        named = text if text in self.paths else folded.get(text.casefold()) or folded.get(bare.casefold())
        return named if named is not None else self._by_label(bare)

    def part_in(self, key: Node | None) -> str | None:
        """The part that a dotted name begins with."""
        return self.part(key.text.partition(".")[0]) if key else None

    def _by_label(self, text: str) -> str | None:
        """As the paper prints it: `1(a)` or `1a` for the part `q1a`."""
        label = part_label(re.sub(r"[ .]*\(\s*|\s+", "-", text.casefold()))
        alike = [name for name in self.paths if name and part_label(name) == label]
        return alike[0] if len(alike) == 1 else None
