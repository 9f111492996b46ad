"""One step may have two names on a sheet: the final `centroids` are also `round_3.centroids`."""

from __future__ import annotations

import re

from clustutor.steps.answer import Answers
from clustutor.steps.entry import Also, Entry
from clustutor.steps.trace import Trace


class SecondNames:
    """Finds them from the declared answers, for the work under one prefix, such as `run_1.round_3.`"""

    def __init__(self, answers: Answers, trace: Trace) -> None:
        self.answers, self.trace = answers, trace
        numbered = re.fullmatch(r"(.*\.|)(\w+)_(\d+)\.", trace.prefix)
        self.outer, self.stem, self.number = (
            (numbered[1], numbered[2], int(numbered[3])) if numbered else ("", "", 0)
        )
        self.is_last = self.repeats = False

    def of(self, name: str) -> Also | None:
        answer = self.answers[self.trace.prefix + name]
        if self.repeats:
            return Also(self._in_round_before(name))
        if self.number and answer.listed_in:
            return Also(self.outer + answer.listed_in, self.number - 1)
        if self.is_last and self.answers[name].same_as == f"{self.stem}_last.{name}":
            return Also(self.outer + name)
        stem, _, word = answer.same_as.partition("_last.")
        holding = [each for each in self.trace.each(stem) if word in each] if word else []
        return Also(holding[-1].prefix + word) if holding else None

    def notice_repeat(self, assignment: Entry) -> None:
        """A round that changes nothing is the round before. To say so sooner would settle its ties."""
        path = self._in_round_before(assignment.path.rpartition(".")[2])
        if not assignment.answer.decides_round or path not in self.trace.entries:
            return
        now, before = assignment.partition(), self.trace.entries[path].partition()
        # An empty cluster may have been dropped since, or may yet be given a new centre.
        if now in (before, tuple(filter(None, before))):
            assignment.also, self.repeats = Also(path), all(now)

    def _in_round_before(self, name: str) -> str:
        return f"{self.outer}{self.stem}_{self.number - 1}.{name}"
