"""The problems that a page offers. A request picks one by its name, and so can never name a file."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from clustutor.methods import CALCULATING
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import Source, source_of_keys
from clustutor.words import Refusal, excerpt, say


class Library(NamedTuple):
    """`own` has the texts of a teacher's problems, by name. The rest is a course's, as practice uses it."""

    own: Mapping[str, str] = {}
    methods: Sequence[str] = tuple(CALCULATING)
    weights: Mapping[str, int] = {}
    concept_weights: Mapping[str, int] = {}

    def text(self, name: str) -> str:
        if name in self.own:
            return self.own[name]
        if name not in bundled_problems():
            raise Refusal(say("web.no-such-problem", name=excerpt(name)))
        return bundled_problems()[name].read_text("utf-8")

    def source(self, name: str) -> Source:
        return source_of_keys(self.text(name), name)

    def to_json(self) -> str:
        return json.dumps(self._asdict())


def library_from_json(text: str) -> Library:
    return Library(**json.loads(text))
