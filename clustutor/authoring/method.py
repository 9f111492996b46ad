"""What a method is to the rest of clustutor."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from clustutor.authoring.effort import Effort
from clustutor.authoring.given import Given, Outcome
from clustutor.document.blocks import Block
from clustutor.document.inline import Inline
from clustutor.steps import Entry, Note, Scope, Trace, Work

Setup = TypeVar("Setup")


class Solved(Generic[Setup]):
    """One part after one run."""

    def __init__(self, given: Given, setup: Setup, scope: Scope, trace: Trace, outcome: Outcome) -> None:
        self.given, self.setup, self.scope, self.trace, self.outcome = given, setup, scope, trace, outcome


@dataclass(eq=False, repr=False)
class Method(Generic[Setup]):
    """Its catalogue holds `name`, `summary`, `recipe.N`, `trap.N`, `setting.KEY` and `example`."""

    name: str
    settings: Sequence[str]
    # The keys to prompt for when a user gives only the method's name.
    needs: Sequence[str]
    # Reads and checks the settings. It runs again in each replay only if the part uses `{from: …}`.
    prepare: Callable[[Given], Setup]
    run: Callable[[Work, Setup], Outcome]
    # The answers asked by default, such as `round_*.clusters`. Those that do not exist are passed over.
    asked: Callable[[Setup], Sequence[str]]
    # The task as an exam words it. The data and the list of answers are added for every method.
    question: Callable[[Solved[Setup]], list[Block]]
    narrate: Callable[[Solved[Setup]], list[Block]]
    # The answers that say where another tie-break leads.
    results: Sequence[str] = ("clusters",)
    # `catalogue.id` of each known mistake that its steps offer.
    mistakes: Sequence[str] = ()
    # Notes that only a solution needs, such as why a library would print something else.
    remarks: Callable[[Solved[Setup]], Iterable[Note]] | None = None
    # About how much work a run is. A method that only goes once through the points needs none.
    effort: Callable[[Setup], Effort] | None = None
    # The significant digits that honest rounding keeps.
    least_digits: int = 2
    # What the tutor puts in view before it asks for an entry; else the data, at each new round.
    in_view: Callable[[Solved[Setup], Entry], list[Block]] | None = None
    # The model answer of a question that the student marks alone.
    model_answer: Callable[[Setup], Inline] | None = None

    @property
    def catalogue(self) -> str:
        return self.name.replace("++", "_plus_plus").replace("-", "_")
