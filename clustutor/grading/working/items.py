"""What a piece of a sentence says: a value, a name for one, points, a number, a step or a phrase."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple, SupportsIndex, overload

from clustutor.data import Label

Points = tuple[Label, ...]
# The roles that say what something is.
STATING = ("is", "colon", "goes", "dash", "equals")


class Value(NamedTuple):
    """A number, or numbers in a bracket. `text` has the working too; `parts` are those of the result."""

    text: str
    parts: Sequence[str]
    result: str


@dataclass(eq=False)
class Item:
    """A name such as `d(A, c2)` has an answer, a point and an index at once."""

    text: str = ""
    line: int = 0
    # The keys of `working_phrases` that it has, or `comma`, `equals`, `word` and so on.
    roles: set[str] = field(default_factory=set)
    answers: list[str] = field(default_factory=list)
    stems: list[str] = field(default_factory=list)
    groups: list[Points] = field(default_factory=list)
    # The brackets inside a bracket of points, as in `((A, B), C)`.
    nested: list[Points] = field(default_factory=list)
    index: int | None = None
    step: tuple[str, int] | None = None
    value: Value | None = None
    # The left sides of its equation, or the headings of its cell.
    names: Items = field(default_factory=lambda: Items())
    is_used: bool = False

    def says(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def is_group(self) -> bool:
        """Points that stand by themselves, and not in a name."""
        return "points" in self.roles

    @property
    def is_one_point(self) -> bool:
        return self.is_group and len(self.points) == 1

    @property
    def has_index(self) -> bool:
        return self.index is not None

    @property
    def size(self) -> int:
        """How many numbers its value has."""
        return len(self.value.parts) if self.value else 0

    @property
    def points(self) -> Points:
        return tuple(dict.fromkeys(label for group in self.groups for label in group))

    @property
    def symbol(self) -> str:
        """Without subscripts and arguments."""
        return re.sub(r"[(\[].*|\d", "", self.text)

    @property
    def whole_number(self) -> int | None:
        text = self.value.text.strip("()") if self.value else ""
        return int(text) if text.isdecimal() and len(text) < 4 else None


def value_in(item: Item) -> Value:
    assert item.value is not None
    return item.value


class Items(list[Item]):
    """A sentence, or some of its items."""

    @overload
    def __getitem__(self, at: SupportsIndex) -> Item: ...
    @overload
    def __getitem__(self, at: slice) -> Items: ...
    def __getitem__(self, at: SupportsIndex | slice) -> Item | Items:
        return Items(super().__getitem__(at)) if isinstance(at, slice) else super().__getitem__(at)

    def __add__(self, others: Iterable[Item]) -> Items:  # type: ignore[override]
        return Items((*self, *others))

    def at(self, position: int) -> Item:
        """Beyond either end, one that says nothing."""
        return self[position] if 0 <= position < len(self) else Item()

    def back(self, steps: int = 1) -> Item:
        return self.at(len(self) - steps)

    def says(self, *roles: str) -> bool:
        return any(item.says(*roles) for item in self)

    def having(self, *roles: str) -> Items:
        return Items(item for item in self if item.says(*roles))

    def without(self, *roles: str) -> Items:
        return Items(item for item in self if not item.says(*roles))

    def until(self, *roles: str) -> Items:
        return Items(takewhile(lambda item: not item.says(*roles), self))

    def lists(self, *without: str) -> Items:
        """The lists of points, but for asides and those with these roles."""
        return self.having("points").without("aside", *without)

    @property
    def unused(self) -> Items:
        return Items(item for item in self if not item.is_used)

    @property
    def values(self) -> Items:
        return Items(item for item in self if item.value)

    @property
    def with_names(self) -> Items:
        return Items(each for item in self for each in (*item.names, item))

    @property
    def answers(self) -> list[str]:
        return [word for item in self for word in item.answers]

    @property
    def groups(self) -> list[Points]:
        return [group for item in self for group in item.groups]

    @property
    def points(self) -> Points:
        return tuple(dict.fromkeys(label for group in self.groups for label in group))

    @property
    def indexes(self) -> list[int]:
        return [item.index for item in self if item.index is not None]

    @property
    def step(self) -> tuple[str, int] | None:
        """The one that it tells of."""
        return next((item.step for item in self.without("aside", "object") if item.step), None)

    @property
    def unknown_words(self) -> int:
        return len(self.having("word"))

    def mark_used(self) -> None:
        for item in self:
            item.is_used = True

    def clause_before(self, at: int) -> Items:
        """Back to a comma or the value before, the nearest first. A remark with its own value is skipped."""
        found, is_skipping = Items(), False
        for item in reversed(self[:at]):
            is_apart = item.says("remark") and not self[at].says("remark")
            is_skipping = is_apart and (is_skipping or item.value is not None)
            if not is_skipping and (item.says("comma", "cell") or item.value):
                break
            found.extend([] if is_skipping else [item])
        return found

    def clause_after(self, at: int) -> Items:
        return Items(takewhile(lambda item: not item.value, self[at + 1 :].until("comma", "cell", "and")))
