"""What a method is to the rest of clustutor."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from clustutor.authoring.effort import Effort, usual_effort
from clustutor.authoring.given import Given, Outcome
from clustutor.authoring.needs import RestsOn
from clustutor.authoring.settings import Setting
from clustutor.authoring.setup import DataField, Field, Settings
from clustutor.authoring.solved import Setup, Solved
from clustutor.document.blocks import Block
from clustutor.document.inline import Inline
from clustutor.notation.node import Node
from clustutor.steps import Answer, Entry, Note, Work
from clustutor.steps.answer import Answers
from clustutor.words import catalogue

# By an answer's path, each of its lines on a sheet: the rest of its name, and its value.
Texts = dict[str, list[tuple[str, Node]]]


# A method that is worded by hand should not wait for these two imports.
def ask_by_default(solved: Solved[Any]) -> list[Block]:
    from clustutor.authoring.narration.task import state_task

    return state_task(solved)


def narrate_by_default(solved: Solved[Any]) -> list[Block]:
    from clustutor.authoring.narration.narrator import Narrator

    return Narrator()(solved)


@dataclass(eq=False, repr=False)
class Method(Generic[Setup]):
    """The first four fields and a catalogue make a whole method. The rest replace a default."""

    name: str
    # A class of `Settings`. It reads them again in each replay only if the part uses `{from: …}`.
    setup: Callable[[Given], Setup]
    answers: Sequence[Answer]
    run: Callable[[Work, Setup], Outcome]

    # Where one key decides how the others are read, `setup` is a function, and this lists what it reads.
    settings: Sequence[Setting[Any]] = ()
    # The keys to prompt for when a user gives only the method's name; else those that `setup` requires.
    needs: Sequence[str] = ()
    # `catalogue.id` of the mistakes that come with steps from elsewhere. Its own are those in its catalogue.
    borrowed_mistakes: Sequence[str] = ()
    # The answers asked by default, such as `round_*.clusters`, where the settings decide them.
    asked: Callable[[Setup], Sequence[str]] | None = None
    # Where answers do not follow one from the other, as indices do not, what each needs.
    rests_on: Callable[[Setup], RestsOn] = lambda setup: None
    # The task as an exam words it. The data and the list of answers are added for every method.
    question: Callable[[Solved[Setup]], list[Block]] = ask_by_default
    narrate: Callable[[Solved[Setup]], list[Block]] = narrate_by_default
    # The answers that say where another tie-break leads; else those asked by default.
    results: Sequence[str] = ()
    # Notes that only a solution needs, such as why a library would print something else.
    remarks: Callable[[Solved[Setup]], Iterable[Note]] | None = None
    # About how much work a run is. By default, it is that of the table of distances.
    effort: Callable[[Setup], Effort] = usual_effort
    # What the tutor puts in view before it asks for an entry; else the data, at each new round.
    in_view: Callable[[Solved[Setup], Entry], list[Block]] | None = None
    # Moves a sheet's texts between answers before they are read, given the paths that are asked.
    refile: Callable[[Solved[Setup], Texts, Collection[str]], None] | None = None
    # The model answer of a question that the student marks alone.
    model_answer: Callable[[Setup], Inline] | None = None

    def __post_init__(self) -> None:
        self.catalogue = self.name.replace("++", "_plus_plus").replace("-", "_")
        if isinstance(self.setup, type) and issubclass(self.setup, Settings):
            self._take_in(list(self.setup.fields.values()))
        self.keys = [setting.name for setting in self.settings]
        self.declared = Answers(self.answers, self.catalogue)
        self.results = self.results or [answer.name for answer in self.answers if answer.asked]

    def _take_in(self, fields: Sequence[Field[Any]]) -> None:
        """The data are prompted for first, and their settings are listed last."""
        data = [each for each in fields if isinstance(each, DataField)]
        own = [each for each in fields if each not in data]
        named = {answer.name for answer in self.answers}
        self.settings = [setting for each in own + data for setting in each.settings]
        self.needs = self.needs or [key for each in data + own for key in each.needs]
        self.answers = [*(x for each in data for x in each.answers if x.name not in named), *self.answers]
        self.borrowed_mistakes = [*self.borrowed_mistakes, *(id for each in data for id in each.mistakes)]

    @cached_property
    def mistakes(self) -> list[str]:
        """`catalogue.id` of each known mistake, its own first."""
        keys = (key.split(".") for key in catalogue("en", self.catalogue))
        own = [f"{self.catalogue}.{key[1]}" for key in keys if key[0] == "mistake"]
        return list(dict.fromkeys([*own, *self.borrowed_mistakes]))

    def usually_asked(self, setup: Setup) -> Sequence[str]:
        """Those that a run does not have are passed over later."""
        return (
            self.asked(setup) if self.asked else [answer.request for answer in self.answers if answer.asked]
        )
