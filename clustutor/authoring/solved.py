"""What narration, questions and samplers see of a part that has been run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from clustutor.authoring.given import Given, Outcome
from clustutor.authoring.settings import Setting
from clustutor.steps import Cell, Scope, Trace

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
    ) -> None:
        self.settings, self.given, self.setup = settings, given, setup
        self.scope, self.trace, self.outcome = scope, trace, outcome
        # Only a finished run can be read against `ask`, so this is set afterwards.
        self.asked_cells: Callable[[], list[Cell]] = list
