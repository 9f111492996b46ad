"""What a method offers to `generate`: a way to propose problems, and to judge them once solved."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from clustutor.authoring.sampling.dice import Dice
from clustutor.authoring.sampling.like import Renewer
from clustutor.authoring.sampling.text import written
from clustutor.authoring.solved import Solved
from clustutor.words import Message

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
# On a line, Euclidean and Manhattan distances agree, and there is no second coordinate to forget.
ON_A_LINE = ("metrics.wrong-metric", "metrics.first-coordinate")


def levels_from(level: int) -> list[int]:
    """The nearest first."""
    return sorted(LEVELS, key=lambda other: abs(other - level))


class Wish(NamedTuple):
    """`form` stays the same while the numbers are drawn again, so that rare forms are not crowded out.

    `named` are the options that the method's name implied, such as `single`.
    """

    dice: Dice
    level: int
    form: int
    trap: str | None = None
    named: Sequence[str] = ()

    def by_level(self, *values: T) -> T:
        return values[self.level - 1]

    def pick(self, *forms: Sequence[T]) -> T:
        """One of this level's forms of the question; or of those with a `named` option, the nearest."""
        fitting = (
            [each for each in forms[level - 1] if self._fits(each)] for level in levels_from(self.level)
        )
        options = next(filter(None, fitting), self.by_level(*forms))
        return options[self.form % len(options)]

    def _fits(self, form: object) -> bool:
        return all(option in (form if isinstance(form, tuple) else [form]) for option in self.named)


class Draft(NamedTuple):
    """A proposed problem. Its asked numbers must end within two decimals, unless it states `decimals`.

    `excused` are the known mistakes that a question of this form is not expected to show.
    `preface` becomes the problem's `text`.
    """

    keys: Keys
    excused: Sequence[str] = ()
    parts: Mapping[str, Keys] = {}
    preface: Message | None = None

    @staticmethod
    def of(*excused: str, **keys: object) -> Draft:
        """From plain values, as `written` has them. A key that is None is left out."""
        return Draft({key: written(value) for key, value in keys.items() if value is not None}, excused)


class Sampler(NamedTuple):
    propose: Callable[[Wish], Draft]
    # Whether a solved part is worth setting: not trivial, and not too long.
    is_worthwhile: Callable[[Solved[Any]], bool] = lambda solved: True
    # Each trap that `propose` can aim at, with the test that it is there.
    traps: Mapping[str, Test] = {}
    # How `--like` rewrites each setting that holds numbers or names points.
    renewers: Mapping[str, Renewer] = {}
    # The notes that every problem of this method has, so that they count against none.
    usual_notes: Sequence[str] = ()


def has_tie(parts: Sequence[Solved[Any]]) -> bool:
    return any(entry.ties for solved in parts for entry in solved.trace.entries.values())


def cluster_sizes(solved: Solved[Any]) -> list[int]:
    """Smallest first."""
    return sorted(map(len, solved.outcome.clusters or ()))
