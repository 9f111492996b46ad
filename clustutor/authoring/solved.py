"""What narration, questions and samplers see of a part that has been run."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from clustutor.authoring.given import Given, Outcome
from clustutor.authoring.needs import RestsOn, leading_to, needed_keys
from clustutor.authoring.settings import Setting
from clustutor.steps import Cell, Entry, Note, Scope, Trace

Setup = TypeVar("Setup")


class Solved(Generic[Setup]):
    """`settings` are those that its method declares, and `setup` is what it read from them."""

    def __init__(
        self,
        settings: Sequence[Setting[Any]],
        given: Given,
        setup: Setup,
        scope: Scope,
        trace: Trace,
        outcome: Outcome,
        rests_on: RestsOn,
    ) -> None:
        self.settings, self.given, self.setup = settings, given, setup
        self.scope, self.trace, self.outcome = scope, trace, outcome
        self.rests_on = rests_on
        # Only a finished run can be read against `ask`, so this is set afterwards.
        self.asked_cells: Callable[[], list[Cell]] = list

    def asks(self, *answers: str) -> bool:
        """Whether one of these is asked for, by `ask` or by default."""
        return not self._asked_words.isdisjoint(answers)

    def shows(self, *answers: str) -> bool:
        """Whether a solution works out one of these side answers. A problem without `ask` gets them all."""
        return "ask" not in self.given or self.asks(*answers)

    def needs(self, answer: str) -> bool:
        """The same for an answer on the algorithm's path, which is needed on the way to a later one too."""
        return "ask" not in self.given or any(entry.path == answer for entry in self.entries_in_play())

    def entries_in_play(self) -> list[Entry]:
        """The asked answers, and those on the way to them. Where nothing can be asked, all of the way."""
        asked = {cell.entry for cell in self.asked_cells()}
        wanted = asked or {entry for entry in self.trace.answers() if not entry.is_aside and entry.steps}
        return [x for x in leading_to(self.trace, wanted, self.rests_on) if x in wanted or not x.is_aside]

    def undefined(self, *answers: str) -> Iterator[Note]:
        """Why each of these side answers has no value, if the solution would show it and it has none."""
        for entry in (self.trace[name] for name in answers if name in self.trace and self.shows(name)):
            if not entry.steps and entry.why_undefined:
                yield Note("undefined", entry.path, entry.why_undefined)

    @cached_property
    def needed_keys(self) -> dict[Entry, list[object]]:
        """Where only a part of an answer is asked, the cells that this rests on. Otherwise empty."""
        cells = self.asked_cells()
        is_whole = len(cells) >= sum(len(entry.steps) for entry in {cell.entry for cell in cells})
        return {} if is_whole else needed_keys(self.trace, cells, self.rests_on)

    @cached_property
    def _asked_words(self) -> set[str]:
        return {cell.name.path.rpartition(".")[2] for cell in self.asked_cells()}
