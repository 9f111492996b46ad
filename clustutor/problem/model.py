"""A problem as read, and how its parts run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from clustutor.authoring.effort import Effort, kept, price
from clustutor.authoring.given import Given, Outcome, reference_in
from clustutor.authoring.method import Method
from clustutor.authoring.solved import Solved
from clustutor.data import Data
from clustutor.document.inline import Prose
from clustutor.exact import Num
from clustutor.notation.node import Node
from clustutor.steps import Driver, Scope, Trace, Work
from clustutor.words import Place, Refusal


class Part:
    """`settings` holds every key that applies to it, inherited ones too, each by its usual name."""

    def __init__(
        self, name: str, method: Method[Any], settings: Mapping[str, Node], data: Data, place: Place
    ) -> None:
        self.name, self.method, self.settings, self.data, self.place = name, method, settings, data, place
        self.title: Prose | None = None
        self.text: Prose | None = None
        self.marks: Num | None = None
        self.decimals: int | None = None
        self.working_decimals: int | None = None
        # The earlier parts whose results it takes.
        self.sources = [part for node in settings.values() if (part := reference_in(node))]
        self._prepared: tuple[Given, Any] | None = None

    def on(self, data: Data) -> Part:
        """The same part with other data."""
        part = copy(self)
        part.data, part._prepared = data, None
        return part

    def run(
        self, driver: Driver, earlier: Mapping[str, Solved[Any]], trace: Trace | None = None
    ) -> Solved[Any]:
        trace = Trace() if trace is None else trace
        try:
            given, setup = self._prepare(earlier)
            scope = Scope(self.name, given.data, self.decimals, self.working_decimals, self.method.declared)
            outcome = self.method.run(Work(driver, scope, trace), setup)
            return Solved(
                self.method.settings, given, setup, scope, trace, outcome, self.method.rests_on(setup)
            )
        except Refusal as refusal:
            refusal.place = refusal.place or self.place
            raise

    def effort(self, earlier: Mapping[str, Solved[Any]]) -> Effort:
        try:
            given, setup = self._prepare(earlier)
        except Refusal as refusal:
            refusal.place = refusal.place or self.place
            raise
        data = given.data
        one_pass = kept(len(data.labels), data.dimensions * price(data.points.values()))
        return one_pass + self.method.effort(setup)

    def _prepare(self, earlier: Mapping[str, Solved[Any]]) -> tuple[Given, Any]:
        if self._prepared is None or self.sources:
            outcomes = {name: solved.outcome for name, solved in earlier.items()}
            given = Given(self.method.name, self.settings, self._data(earlier), outcomes, self.place)
            self._prepared = given, self.method.setup(given)
        return self._prepared

    def _data(self, earlier: Mapping[str, Solved[Any]]) -> Data:
        """Its own data; else, where it takes something from an earlier part, that part's."""
        source = reference_in(self.settings["points"]) if "points" in self.settings else None
        if source is not None:
            return _points_of(earlier[source].scope.data, earlier[source].outcome)
        return earlier[self.sources[0]].scope.data if self.sources and not self.data.kind else self.data


def _points_of(data: Data, outcome: Outcome) -> Data:
    if outcome.points is not None:
        return Data("points", tuple(outcome.points), outcome.points)
    return (
        data if outcome.clusters is None else data.only(label for each in outcome.clusters for label in each)
    )


class Problem(NamedTuple):
    """`settings` holds the keys at the top of the file."""

    source: str
    parts: Sequence[Part]
    settings: Mapping[str, Node]
    title: Prose | None = None
    text: Prose | None = None

    def chains(self) -> list[list[Part]]:
        """The parts in groups that share no result, so that each group can be replayed alone."""
        chains: list[list[Part]] = []
        for part in self.parts:
            linked = [chain for chain in chains if any(other.name in part.sources for other in chain)]
            members = [
                other for other in self.parts if other is part or any(other in chain for chain in linked)
            ]
            chains = [*(chain for chain in chains if chain not in linked), members]
        return chains


def run_parts(parts: Sequence[Part], driver: Driver) -> dict[str, Solved[Any]]:
    solved: dict[str, Solved[Any]] = {}
    for part in parts:
        solved[part.name] = part.run(driver, solved)
    return solved
