"""What a method offers to `generate`: a way to propose problems, and to judge them once solved."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from clustutor.authoring.method import Solved
from clustutor.words import Message

if TYPE_CHECKING:
    from clustutor.authoring.sampling.like import Renewer

T = TypeVar("T")
# A problem's keys, each with its value as a file has it.
Keys = Mapping[str, str]
# Says something about a problem from its solved parts.
Test = Callable[[Sequence[Solved[Any]]], bool]

LEVELS = (1, 2, 3)
TRAPS = (
    *("tie", "empty-cluster", "changes-cluster", "bad-start", "linkages-disagree", "inversion"),
    *("border-point", "exactly-eps", "negative-silhouette"),
)
# The most forms that a level's question takes, so that this many in a row cover them all.
MOST_FORMS = 6
# Euclidean and Manhattan distances agree on a line.
ON_A_LINE = ("metrics.wrong-metric",)


class Dice:
    """Everything comes from `random()`, the one call that Python keeps the same from version to version."""

    def __init__(self, *seed: object) -> None:
        self._next = random.Random("/".join(map(str, seed))).random

    def between(self, low: int, high: int) -> int:
        """Both ends are possible."""
        return low + int(self._next() * (high - low + 1))

    def several(self, count: int, low: int, high: int) -> tuple[int, ...]:
        return tuple([self.between(low, high) for _ in range(count)])

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self._next() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        return self.shuffled(items)[:count]

    def shares(self, whole: int, count: int) -> list[int]:
        """Positive whole numbers that add up to `whole`."""
        cuts = sorted(self.sample(range(1, whole), count - 1))
        return [high - low for low, high in zip([0, *cuts], [*cuts, whole], strict=True)]


def until(make: Callable[[], T], fits: Callable[[T], object]) -> T:
    """The first that fits. This is for cheap tests on whole numbers, which spare many a solution."""
    while not fits(made := make()):
        pass
    return made


class Wish(NamedTuple):
    """`form` stays the same while the numbers are drawn again, so that rare forms are not crowded out."""

    dice: Dice
    level: int
    form: int
    trap: str | None = None

    def by_level(self, *values: T) -> T:
        return values[self.level - 1]

    def pick(self, *forms: Sequence[T]) -> T:
        """One of this level's forms of the question."""
        options = self.by_level(*forms)
        return options[self.form % len(options)]


class Draft(NamedTuple):
    """A proposed problem. Its asked numbers must end within two decimals, unless it states `decimals`.

    `excused` are the known mistakes that a question of this form is not expected to show.
    `preface` becomes the problem's `text`.
    """

    keys: Keys
    excused: Sequence[str] = ()
    parts: Mapping[str, Keys] = {}
    preface: Message | None = None


class Sampler(NamedTuple):
    propose: Callable[[Wish], Draft]
    # Whether a solved part is worth setting: not trivial, and not too long.
    is_worthwhile: Callable[[Solved[Any]], bool] = lambda solved: True
    # Each trap that `propose` can aim at, with the test that it is there.
    traps: Mapping[str, Test] = {}
    # How `--like` rewrites each setting that holds numbers or names points.
    renewers: Mapping[str, Renewer] = {}


def has_tie(parts: Sequence[Solved[Any]]) -> bool:
    return any(entry.ties for solved in parts for entry in solved.trace.entries.values())


def cluster_sizes(solved: Solved[Any]) -> list[int]:
    """Smallest first."""
    return sorted(map(len, solved.outcome.clusters or ()))
