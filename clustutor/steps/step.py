"""A step: one hand calculation, as a record of its operands."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from clustutor.document.inline import Formula
from clustutor.exact import Num

T = TypeVar("T")


class Form(Enum):
    """What kind of value a step has. It decides how the value is read, compared and shown."""

    NUMBER = auto()  # Num
    POINT = auto()  # Point
    COUNT = auto()  # int
    YES_NO = auto()  # bool
    LETTERS = auto()  # str: the letters of a multiple choice, in order
    LABEL = auto()  # Label
    SET = auto()  # Cluster
    SEQUENCE = auto()  # labels whose order matters
    PARTITION = auto()  # Partition, in any order
    SLOT = auto()  # int: the cluster that a point joins, from 0
    TREE = auto()  # Tree


NUMERIC = (Form.NUMBER, Form.POINT)


class Rounding:
    """`r` in a step's formula. It wraps whatever a student might jot down, and here changes nothing."""

    def __call__(self, value: Num) -> Num:
        return value

    def square(self, squared_distance: Num) -> Num:
        """A squared distance, which a student may get by squaring the rounded distance."""
        return squared_distance


EXACT = Rounding()


class Slip(NamedTuple):
    """The value that a known mistake gives.

    `mistake` is `catalogue.id`; its text is the message `catalogue.mistake.id`. `variant` is the id
    of a message that the text takes as `{variant}`, such as the name of the linkage used instead.
    `explain` has no variant at hand, and puts the message `catalogue.mistake.id.any` there.
    """

    mistake: str
    value: Any
    variant: str = ""


class Goal(NamedTuple):
    """Labels, a partition, a tree or pairs that stand on the sheet, to steer a search over ties."""

    path: str
    value: Any


class Step(Generic[T]):
    """`topic` is `catalogue.key`. The messages `topic.idea` and `topic.formula` are the tutor's hints."""

    __slots__ = ()
    form: ClassVar[Form] = Form.NUMBER
    topic: ClassVar[str]

    def compute(self, r: Rounding) -> T:
        raise NotImplementedError

    def working(self) -> Formula | None:
        """The formula with the numbers put in, short of its result."""
        return None

    def slips(self) -> Iterable[Slip]:
        """What known mistakes would give. One that raises ArithmeticError ends the list."""
        return ()

    def adopt(self, value: T) -> T | None:
        """A student's value in the shape that the algorithm needs, or None if it cannot go on with it."""
        return value

    def rules_out(self, value: T) -> bool:
        """Whether the value is wrong however earlier ties were broken. This only shortens a search."""
        return False

    @property
    def is_given(self) -> bool:
        """Whether the value stands in the question, so that nobody works it out or rounds it."""
        return False


class Choice(Step[T]):
    """A step that may have several valid answers."""

    __slots__ = ()
    # False where the options are conventions and not a tie.
    is_tie: ClassVar[bool] = True

    def options(self) -> Sequence[T]:
        """Every valid answer, the conventional one first."""
        raise NotImplementedError

    def compute(self, r: Rounding) -> T:
        return self.options()[0]

    def unlisted(self, goal: Goal) -> Iterable[T]:
        """Where valid answers are too many to list, those that the goal calls for."""
        return ()

    def clashes(self, option: T, goal: Goal) -> bool:
        """Whether the goal is surely out of reach after this option."""
        return False


class Known(Step[Num]):
    """A number that the question gives."""

    __slots__ = ("value",)
    topic = "solving.known"

    def __init__(self, value: Num) -> None:
        self.value = value

    def compute(self, r: Rounding) -> Num:
        return self.value

    @property
    def is_given(self) -> bool:
        return True
