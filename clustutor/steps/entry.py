"""An entry: one named answer, such as `round_1.centroids`, with a step for each of its cells."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from clustutor.data import Cluster, Data, Label, Pair, Partition
from clustutor.document.formula import formula
from clustutor.document.inline import Formula, Result
from clustutor.exact import Num, num
from clustutor.steps.answer import Answer, Answers
from clustutor.steps.kinds import NUMERIC, Form, Step
from clustutor.words import Message

S = TypeVar("S")
Steps = Mapping[Any, Step[Any]]
Refit = Callable[[dict[Any, Any]], Steps]


class Slot(int):
    """A position that stands for a cluster, so that a student may number them otherwise."""


class Group(tuple[Label, ...]):
    """A cluster used as a key, written `A+B`."""

    __slots__ = ()


class Scope(NamedTuple):
    """What a driver needs to know about the part that a step belongs to."""

    part: str
    data: Data
    decimals: int | None = None
    working_decimals: int | None = None
    answers: Answers = Answers()


class Also(NamedTuple):
    """A second name for an answer, from the top of its part: `Also("heights", 2)` is the third height."""

    path: str
    position: int | Label | None = None


class Name(NamedTuple):
    """A cell's place on the answer sheet."""

    part: str
    path: str
    key: tuple[Any, ...] = ()

    @property
    def address(self) -> tuple[str, str]:
        return self.part, self.path

    def __str__(self) -> str:
        return ".".join(filter(None, (self.part, self.path, *map(key_text, self.key))))


def key_text(piece: object) -> str:
    if isinstance(piece, int):
        return str(piece + 1)
    return "+".join(piece) if isinstance(piece, Group) else str(piece)


def key_pieces(key: object) -> tuple[Any, ...]:
    return key if type(key) is tuple else (key,)


class Layout(Enum):
    CELLS = auto()
    PAIRS = auto()  # a symmetric table, with a step for one order of each pair
    ASSIGNMENT = auto()  # a step for each point, written as a partition


class Entry:
    """A key is `()` for a single cell, else a Label, position, Slot, Group or word, or a tuple of them."""

    def __init__(
        self,
        scope: Scope,
        path: str,
        steps: Steps | Callable[[], Steps],
        layout: Layout = Layout.CELLS,
        also: Also | None = None,
        unseen: bool = False,
    ) -> None:
        self.scope, self.path, self.layout, self.also, self.unseen = scope, path, layout, also, unseen
        self.address = scope.part, path
        self.is_aside = callable(steps)
        self.refit: Refit | None = None
        self.size = 0  # of an assignment: the number of clusters
        self.diagonal: Num | None = None  # of a symmetric table
        self.why_undefined: Message | None = None
        self.ties: dict[Any, list[Any]] = {}
        self._steps = steps
        self._values: dict[Any, Any] | None = None

    @property
    def steps(self) -> Steps:
        if callable(self._steps):
            self._steps = self._steps()
        return self._steps

    @steps.setter
    def steps(self, steps: Steps) -> None:
        self._steps = steps

    @property
    def values(self) -> dict[Any, Any]:
        """What the driver went on with. An aside that it passed over is worked out on first use."""
        if self._values is None:
            self._values = {key: self.settled(step, step.compute()) for key, step in self.steps.items()}
        return self._values

    @values.setter
    def values(self, values: dict[Any, Any]) -> None:
        self._values = values

    @property
    def value(self) -> Any:
        """The value of a single cell."""
        return self.values[()]

    @property
    def form(self) -> Form:
        return next(iter(self.steps.values())).form

    @property
    def answer(self) -> Answer:
        return self.scope.answers[self.path]

    def step(self, kind: type[S], key: object = ()) -> S:
        """A cell's step, for narration that reads its operands."""
        step = self.steps[key]
        assert isinstance(step, kind)
        return step

    def is_possible(self, key: object, value: Any) -> bool:
        """Whether any data could give the cell this value: no negative distance, no probability over 1."""
        step, possible = self.steps[key], self.answer.possible
        if step.form is Form.POINT:
            pairs = list(zip(value, step.compute(), strict=False))
        else:
            pairs = [(num(value), num(step.compute()))] if step.form in (Form.NUMBER, Form.COUNT) else []
        return all(possible.holds(each, right, self.scope.data) for each, right in pairs)

    def settled(self, step: Step[Any], value: Any) -> Any:
        """The value as the problem's `working_decimals` has it."""
        places = self.scope.working_decimals
        if places is None or step.form not in NUMERIC or step.is_given:
            return value
        return value.rounded(places) if isinstance(value, Num) else tuple(x.rounded(places) for x in value)

    def partition(self) -> Partition:
        """An assignment's clusters in centroid order, empty ones too."""
        clusters: list[list[Label]] = [[] for _ in range(self.size)]
        for label, slot in self.values.items():
            clusters[slot].append(label)
        return tuple(Cluster(cluster) for cluster in clusters)

    def pair_table(self) -> dict[Pair, Num]:
        """A symmetric table's values, with both orders of each pair, and its diagonal."""
        table = self.values | {(b, a): value for (a, b), value in self.values.items()}
        if self.diagonal is not None:
            table |= {(label, label): self.diagonal for label in self.scope.data.labels}
        return table

    def name(self, key: object) -> Name:
        return Name(self.scope.part, self.path, key_pieces(key))

    @property
    def places(self) -> list[Also]:
        """Where a sheet may have it: under its own name, and under its second."""
        return [Also(self.path)] if self.also is None else [Also(self.path), self.also]

    def names(self, key: Any) -> list[Name]:
        """Every name of a cell, its own first."""
        names = [self.name(key)]
        if self.layout is Layout.PAIRS:
            names.append(self.name(key[::-1]))
        if self.also is not None:
            before = () if self.also.position is None else (self.also.position,)
            names.append(Name(self.scope.part, self.also.path, before + key_pieces(key)))
        return names

    def cells(self) -> list[Cell]:
        return [Cell(self.name(key), self, key) for key in self.steps]

    def result(self, key: object = ()) -> Result:
        """A numeric cell's value, marked ≈ if `working_decimals` changed it."""
        value = self.values[key]
        rounded = self.scope.working_decimals is not None and value != self.steps[key].compute()
        return Result(value, rounded)

    def line(self, key: object = ()) -> Formula:
        """A numeric cell in full: the numbers put in, then the result."""
        working = self.steps[key].working()
        if working is None:
            return formula("{}", self.result(key))
        return formula("{}{}", working, self.result(key))


class Cell(NamedTuple):
    """One value of an answer, under one of its names."""

    name: Name
    entry: Entry
    key: Any
