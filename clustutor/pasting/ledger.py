"""What has been read for one method, and what is in doubt."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from clustutor.authoring.method import Method
from clustutor.authoring.settings import Setting
from clustutor.data import Data, Point
from clustutor.document.inline import Inline, Translations
from clustutor.methods import PACKAGES
from clustutor.notation.centres import read_centres
from clustutor.notation.datasets import read_data
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.tables.layout import Layout
from clustutor.pasting.language.values import Run, Shape, Value, texts_of
from clustutor.pasting.page.tables import Cells, Table
from clustutor.pasting.sentences import Scope, Sentence
from clustutor.words import Message, Refusal, excerpt, first_message, say

_CATALOGUES = {"linkage": "linkage", "laplacian": "spectral"}

# The clause that the student must judge is often at the end of its sentence.
LONGEST_QUOTE = 300


class Doubt(NamedTuple):
    """Something to ask the user. `--set KEY=…` settles it, with one of `options` if there are any.

    Where `key` is `ignore`, the one option is the line to pass over.
    """

    message: Message
    key: str
    options: Sequence[str] = ()
    line: int = 0
    quote: str = ""


def doubt_about(id: str, line: int, quote: str, **arguments: Any) -> Doubt:
    """One that only passing over the line settles, or a setting that uses its numbers."""
    message = say(f"pasting.{id}", quote=excerpt(quote, LONGEST_QUOTE), **arguments)
    return Doubt(message, "ignore", [str(line)], line, quote)


def doubt_of_key(id: str, key: str, options: Sequence[str] = (), line: int = 0, **arguments: Any) -> Doubt:
    """One that a setting settles."""
    return Doubt(say(f"pasting.{id}", key=named_key(key), **arguments), key, options, line)


class Fact(NamedTuple):
    """A setting as one place in the text gives it. A weak one counts only where no other does."""

    key: str
    values: Sequence[Value]
    scope: Scope
    line: int
    is_weak: bool = False


class Found(NamedTuple):
    """A run, and where it stands."""

    sentence: Sentence
    at: int
    run: Run


class Placed(NamedTuple):
    """A table, and the sentences on either side of it, the nearest first."""

    table: Table
    scope: Scope
    neighbours: Sequence[Sentence]

    @property
    def line(self) -> int:
        return self.table.line

    @property
    def above(self) -> Sentence | None:
        return next((each for each in self.neighbours if each.line <= self.line), None)

    def with_rows(self, rows: Cells) -> Placed:
        return self._replace(table=Table(self.line, rows))


@dataclass
class Ledger:
    method: Method[Any]
    sentences: list[Sentence]
    tables: list[Placed]
    # The position of each lettered part, by its letter.
    letters: dict[str, int] = field(default_factory=dict)
    # What may be the name of a point.
    names: Collection[str] = ()
    # Whether `clustutor question` printed it.
    is_ours: bool = False
    facts: list[Fact] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    data: Data = field(default_factory=Data)
    data_keys: dict[str, str] = field(default_factory=dict)
    headings: set[str] = field(default_factory=set)
    # Where the data stand, if they are a table.
    table_line: int = 0
    # A column headed `Cluster`, in a method whose clusters are not simply given.
    column_of_groups: tuple[str, Placed] | None = None
    # Why the data could not be read alone.
    unread: Doubt | None = None

    @property
    def makes_points(self) -> bool:
        """As standardising does."""
        return self.has_answer("points")

    @property
    def labels(self) -> list[str]:
        return list(map(str, self.data.labels))

    def setting(self, key: str) -> Setting[Any] | None:
        return next((each for each in self.method.settings if each.name == key), None)

    def keys_of(self, *kinds: type) -> list[str]:
        return [each.name for each in self.method.settings if isinstance(each, kinds)]

    @property
    def topics(self) -> frozenset[str]:
        """The headings of `facts.yaml` that hold here."""
        linkages = (f"linkage={value.text}" for value in self.values("linkage"))
        return frozenset({"all", self.method.name, *linkages})

    def has_answer(self, word: str) -> bool:
        return any(answer.word == word for answer in self.method.answers)

    def mentions(self, *kinds: str) -> bool:
        return any(each.mentions(*kinds) for each in self.sentences)

    def all_runs(self) -> list[Run]:
        return [run for each in self.sentences for run in each.all_runs()]

    def runs(self, *shapes: Shape) -> list[Found]:
        """Those that nothing accounts for yet."""
        return [Found(each, at, run) for each in self.sentences for at, run in each.runs(*shapes)]

    def has(self, key: str) -> bool:
        return any(fact.key == key and not fact.is_weak for fact in self.facts)

    def values(self, key: str) -> list[Value]:
        return [value for fact in self.facts if fact.key == key for value in fact.values]

    def places(self, values: Sequence[Value]) -> Sequence[Point]:
        """Where these names or coordinates lie. Nothing, if they are no places among the data."""
        with suppress(Refusal):
            if self.data.points:
                return read_centres(Node(", ".join(texts_of(values)), ""), Names(self.data))
        return ()

    def add(self, key: str, values: Sequence[Value], place: Sentence | Placed, is_weak: bool = False) -> None:
        is_for_all = isinstance(place, Sentence) and place.mentions("throughout") and not place.has("again")
        scope = Scope(place.scope.passage) if is_for_all else place.scope
        self.facts.append(Fact(key, values, scope, place.line, is_weak))

    def claim(self, key: str, run: Run, sentence: Sentence, values: Sequence[Value] = ()) -> None:
        """`values` are what the run comes to, if that is not what it says."""
        run.use = key
        self.add(key, values or run.values, sentence)

    def state(self, key: str, text: str, place: Sentence | Placed, is_weak: bool = False) -> None:
        self.add(key, [Value(Shape.LABEL, text)], place, is_weak)

    def keep_data(self, kind: str, text: str, line: int = 0, **others: str) -> None:
        self.data_keys = {kind: text, **others}
        nodes = {key: Node(value, "") for key, value in others.items()}
        layout = Layout(points_in=nodes.get("points_in"), columns=nodes.get("columns"))
        try:
            self.data = read_data(kind, Node(text, "", 0, "|" * ("\n" in text)), nodes.get("labels"), layout)
        except Refusal as refusal:
            # The problem's own settings may yet make sense of it, and it is read again with them.
            self.unread = Doubt(say("pasting.bad-data", cause=refusal.message), kind, line=line)

    def doubt(self, id: str, line: int, quote: str, **arguments: Any) -> None:
        self.doubts.append(doubt_about(id, line, quote, **arguments))


def named_key(key: str) -> Message:
    """With its name in the reader's language beside the word to type."""
    name = first_message(f"pasting.key.{key}")
    return say("pasting.named-key", key=key, name=name) if name else say("pasting.bare-key", key=key)


def named_option(key: str, option: str) -> Inline:
    own = f"{_CATALOGUES[key]}.{option}" if key in _CATALOGUES else f"pasting.option.{option}"
    name = first_message(f"{PACKAGES[option]}.name" if key == "method" and option in PACKAGES else own)
    # In English the word to type says enough.
    chinese = say("pasting.named-option", option=option, name=name)
    return Translations({"en": option, "zh": chinese}) if name else option
