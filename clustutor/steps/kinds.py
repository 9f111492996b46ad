"""A step: one hand calculation, as a record of its operands."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from clustutor.document.inline import Formula, Inline
from clustutor.exact import Num, greatest, least
from clustutor.steps.terms import EXACT, Max, Min, Rounding, Term, Vector, WorkedOut, term
from clustutor.words import Message, first_message

if TYPE_CHECKING:
    from typing_extensions import dataclass_transform
else:

    def dataclass_transform(**_):
        """Only type checkers read it, and Python 3.10 lacks it."""
        return lambda decorator: decorator


T = TypeVar("T")
AnyStep = TypeVar("AnyStep", bound="Step[Any]")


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


class Slip(NamedTuple):
    """The value that a known mistake gives.

    `mistake` is `catalogue.id`; its text is the message `catalogue.mistake.id`. `variant` is the id
    of a message that the text takes as `{variant}`, such as the name of the linkage used instead.
    `explain` has no variant at hand, and puts the message `catalogue.mistake.id.any` there.
    """

    mistake: str
    value: Any
    variant: str = ""

    @property
    def short_id(self) -> str:
        """Without its catalogue, as users see it."""
        return self.mistake.partition(".")[2]


class Goal(NamedTuple):
    """Labels, a partition, a tree, pairs or a height that stand on the sheet, to steer the search."""

    path: str
    value: Any


class Steer(NamedTuple):
    """A step's advice to the search over ties."""

    # An option that leads to the goals, or to most of them.
    first: object = None
    # How many goals are missed whichever option is taken.
    misses: int = 0
    # Whether every option leads to the same answers on this sheet.
    is_all_the_same: bool = False
    # Where valid answers are too many to list, those that the goals call for.
    unlisted: Sequence[object] = ()


class Step(Generic[T]):
    """A step that calculates has a `formula`. Any other has a `result`."""

    form = Form.NUMBER
    topic: str
    worded_by: ClassVar[str] = ""
    # Whether the value stands in the question, so that nobody works it out or rounds it.
    is_given = False
    # Whether it only completes a table, so that the tutor passes over it.
    is_spare = False
    _exact: T | None = None

    def formula(self) -> Term | Vector | None:
        return None

    def other_route(self) -> Term | Vector | None:
        """Another usual formula for the same value. Rounding or a slip sets them apart, and both count."""
        return None

    def result(self) -> T:
        raise NotImplementedError

    def slips(self) -> Iterable[Slip]:
        """What known mistakes would give. One that raises ArithmeticError ends the list."""
        return ()

    def adopt(self, value: T) -> T | None:
        """A student's value in the shape that the algorithm needs, or None if it cannot go on with it."""
        return value

    def objection(self, value: T) -> Sequence[Inline]:
        """What the problem itself says against this wrong value."""
        return ()

    def rules_out(self, value: T) -> bool:
        """Whether the value is wrong however earlier ties were broken. This only shortens a search."""
        return False

    def message(self, id: str) -> Message | None:
        """A hint or a title, if a catalogue has it. A step may word it for its own metric or scale."""
        if self.worded_by:
            return first_message(f"{id}.{attrgetter(self.worded_by)(self)}", id)
        return first_message(id)

    def worded_as(self: AnyStep, topic: str, form: Form | None = None) -> AnyStep:
        """The same step with the hints of another topic, so that it needs no class of its own."""
        self.topic, self.form = topic, form or self.form
        return self

    def subjects(self) -> Sequence[Inline]:
        """What its symbol takes in brackets, where the cell's key does not say it all."""
        return ()

    def lead_up(self) -> Iterable[tuple[Inline, Term]]:
        """Sums, each with its name, whose results the working uses. A solution prints them first."""
        return ()

    def compute(self, r: Rounding = EXACT) -> T:
        if r is not EXACT:
            return self._evaluate(r)
        # Marking replays a problem many times, and a table's steps serve every replay.
        if self._exact is None:
            self._exact = self._evaluate(r)
        return self._exact

    def _evaluate(self, r: Rounding) -> T:
        formula = self.formula()
        return self.result() if formula is None else cast(T, formula.value(r))

    def working(self) -> Formula | None:
        """The formula with the numbers put in, short of its result."""
        formula = self.formula()
        return None if formula is None else formula.working()

    def operands(self) -> list[Num]:
        """The numbers that its formula reads."""
        formula = self.formula()
        return [] if formula is None else formula.numbers()


StepClass = TypeVar("StepClass", bound=type[Step[Any]])


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def step(topic: str, form: Form | None = None, by: str = "") -> Callable[[StepClass], StepClass]:
    """Makes the class a dataclass of its operands. Its hints are `TOPIC.idea` and `TOPIC.formula`.

    `by` names an operand, such as `linkage.name`, each value of which may have `TOPIC.formula.VALUE`.
    """

    def declare(kind: StepClass) -> StepClass:
        kind.topic, kind.form, kind.worded_by = topic, form or kind.form, by or kind.worded_by
        # Making a dataclass is slow enough to show at start-up, so one with no new operands is left alone.
        has_operands = bool(kind.__annotations__)
        kind.__doc__ = kind.__doc__ or topic  # Else `dataclass` writes one, which doubles its time.
        return cast(StepClass, dataclass(eq=False, repr=False)(kind)) if has_operands else kind

    return declare


class Choice(Step[T]):
    """A step that may have several valid answers. A `formula` only shows what it chooses by."""

    # False where the options are conventions and not a tie.
    is_tie: ClassVar[bool] = True

    def options(self) -> Sequence[T]:
        """Every valid answer, the conventional one first."""
        raise NotImplementedError

    def compute(self, r: Rounding = EXACT) -> T:
        return self.options()[0]

    def is_wild(self, value: T) -> bool:
        """Whether overlooking the best option would still not lead to this one."""
        return False

    def clashes(self, option: T, goal: Goal) -> bool:
        """Whether the goal is surely out of reach after this option."""
        return False

    def steer(self, goals: Sequence[Goal], memo: dict[Hashable, Any]) -> Steer:
        """A step may look ahead faster than the marker can replay. `memo` lasts for one sheet."""
        return Steer()


@step("solving.known")
class Least(Choice[T]):
    """Whatever has the smallest score. A method gives it a topic and a form of its own."""

    scores: Mapping[T, Num]

    def options(self) -> Sequence[T]:
        return least(self.scores)

    def formula(self) -> Term:
        return Min(map(WorkedOut, self.scores.values()))

    def adopt(self, value: T) -> T | None:
        return value if value in self.scores else None


class Greatest(Least[T]):
    """Whatever has the largest score."""

    def options(self) -> Sequence[T]:
        return greatest(self.scores)

    def formula(self) -> Term:
        return Max(map(WorkedOut, self.scores.values()))


class Calculated(Step[Num]):
    """A formula with no known mistake, which therefore needs no class of its own."""

    def __init__(self, topic: str, term: Term) -> None:
        self.topic, self.term = topic, term

    def formula(self) -> Term:
        return self.term


@step("solving.known")
class Settled(Step[T]):
    """A value that is only copied, because earlier steps have settled it."""

    value: T
    known_slips: Sequence[Slip] = field(default=(), kw_only=True)

    def formula(self) -> Term | Vector | None:
        if self.form is Form.POINT:
            return Vector(cast(Sequence[Num], self.value))
        return term(self.value) if isinstance(self.value, Num) else None

    def result(self) -> T:
        return self.value

    def slips(self) -> Iterable[Slip]:
        return self.known_slips


class Known(Settled[Num]):
    """A number that the question gives."""

    is_given = True
