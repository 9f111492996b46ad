"""The kinds of setting. A method declares each of its own once, and reads it through that declaration."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from clustutor.authoring.given import Given
from clustutor.data import MOST_ROUNDS, Label, Partition, Point
from clustutor.document.formula import coordinates, joined_by
from clustutor.document.inline import Inline, Listed
from clustutor.document.numbering import part_label
from clustutor.document.values import partition
from clustutor.exact import Num
from clustutor.exact.matrix import Matrix
from clustutor.notation.lists import items, read_numbers, words
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_count, read_number
from clustutor.notation.vocabulary import read_word, read_yes_no, recognise
from clustutor.words import say

T = TypeVar("T")


class Readable(Generic[T]):
    """To a type checker, one that is declared in a class of `Settings` is the value that it reads."""

    if TYPE_CHECKING:

        def __get__(self, setup: object, owner: object) -> T: ...


@dataclass(eq=False, repr=False)
class Setting(Readable[T]):
    """Its help is `setting.NAME` in the catalogue. A method reads a plain `Setting` by itself."""

    name: str
    # What questions call it, such as `ε` or `MinPts`.
    symbols: Sequence[str] = ()
    # The keys that say the same thing another way, and that this one therefore replaces.
    excludes: Sequence[str] = ()
    has_default = False

    def read(self, given: Given) -> T:
        """The value. A bad or missing one is refused by name, with its file and line."""
        raise NotImplementedError

    def get(self, given: Given) -> T | None:
        """The value, or None if the problem leaves it out."""
        return self.read(given) if self.name in given else None

    def shown(self, given: Given) -> Inline:
        """The value as a question states it."""
        return given[self.name].text


@dataclass(eq=False, repr=False, kw_only=True)
class Count(Setting[int]):
    least: int = 1
    most: int | None = None

    def read(self, given: Given) -> int:
        value = read_count(given[self.name])
        if value < self.least:
            raise given.refusal(self.name, "problem.at-least", key=self.name, least=self.least)
        if self.most is not None and value > self.most:
            raise given.refusal(self.name, "problem.at-most", key=self.name, most=self.most)
        return value

    def shown(self, given: Given) -> Inline:
        return self.read(given)


class ClusterCount(Count):
    """At most the number of points."""

    def read(self, given: Given) -> int:
        return given.at_most_points(self.name, super().read(given))


@dataclass(eq=False, repr=False, kw_only=True)
class Number(Setting[Num]):
    least: int | None = None
    above: int | None = None
    most: int | None = None

    def read(self, given: Given) -> Num:
        value = read_number(given[self.name])
        name = given[self.name].text.rpartition("=")[0].partition("=")[0].strip()
        is_square = name.endswith(("²", "^2")) and name.rstrip("²^2")[-1:].isalpha()
        if name in ("σ", "sigma") if self.name == "variance" else is_square:
            raise given.refusal(self.name, "reading.squared-name", name=name, key=self.name)
        if self.least is not None and value < self.least:
            raise given.refusal(self.name, "problem.at-least", key=self.name, least=self.least)
        if self.above is not None and value <= self.above:
            raise given.refusal(self.name, "problem.above", key=self.name, bound=self.above)
        if self.most is not None and value > self.most:
            raise given.refusal(self.name, "problem.at-most", key=self.name, most=self.most)
        return value

    def shown(self, given: Given) -> Inline:
        return self.read(given)


class Option(Setting[str]):
    """One of a few words. Left out, it is the first."""

    has_default = True

    def __init__(self, name: str, options: Sequence[str]) -> None:
        super().__init__(name)
        self.options = options

    def read(self, given: Given) -> str:
        return read_word(given[self.name], self.options) if self.name in given else self.options[0]


class Options(Setting[tuple[str, ...]]):
    """One or more of a few words."""

    def __init__(self, name: str, options: Sequence[str]) -> None:
        super().__init__(name)
        self.options = options

    def read(self, given: Given) -> tuple[str, ...]:
        return tuple(read_word(node, self.options) for node in self.split(given[self.name]))

    def split(self, node: Node) -> list[Node]:
        """`complete link` is one option, and `single complete` is two."""
        phrases = ([each] if recognise(each.text, self.options) else items(each) for each in words(node))
        return [each for phrase in phrases for each in phrase]


class OptionPerPart(Options):
    """A list of these makes a part for each, so that a method meets only one."""

    def read(self, given: Given) -> tuple[str, ...]:
        return super().read(given) or (read_word(given[self.name], self.options),)


class Flag(Setting[bool]):
    has_default = True

    def __init__(self, name: str, default: bool) -> None:
        super().__init__(name)
        self.default = default

    def read(self, given: Given) -> bool:
        return read_yes_no(given[self.name]) if self.name in given else self.default


class Parsed(Setting[T]):
    """Whatever `parse` makes of the key's text."""

    def __init__(self, name: str, parse: Callable[[Node], T]) -> None:
        super().__init__(name)
        self.parse = parse

    def read(self, given: Given) -> T:
        return self.parse(given[self.name])


class Numbers(Setting[tuple[Num, ...]]):
    def read(self, given: Given) -> tuple[Num, ...]:
        return read_numbers(given[self.name])

    def shown(self, given: Given) -> Inline:
        return joined_by(", ", self.read(given))


class Rows(Setting[Matrix]):
    """A matrix without headings."""

    def read(self, given: Given) -> Matrix:
        from clustutor.notation.matrices import read_plain_matrix
        from clustutor.notation.shorthand import with_whole_matrices

        return read_plain_matrix(with_whole_matrices(given[self.name], given.data.dimensions))

    def shown(self, given: Given) -> Inline:
        return joined_by(", ", map(coordinates, self.read(given)))


class Labels(Setting[tuple[Label, ...]]):
    """Different points, in the order written."""

    def read(self, given: Given) -> tuple[Label, ...]:
        return given.labels(self.name)

    def shown(self, given: Given) -> Inline:
        return from_part(given, self.name) or Listed(self.read(given))


class Centres(Setting[tuple[Point, ...]]):
    """Places in the points' space, each by a label or by coordinates."""

    def read(self, given: Given) -> tuple[Point, ...]:
        return given.centres(self.name)

    def shown(self, given: Given) -> Inline:
        return from_part(given, self.name) or Listed([coordinates(each) for each in self.read(given)])


class Clusters(Setting[Partition]):
    """With `cover`, they must hold every point."""

    def __init__(self, name: str, excludes: Sequence[str] = (), *, cover: bool = True) -> None:
        super().__init__(name, (), excludes)
        self.cover = cover

    def read(self, given: Given) -> Partition:
        return given.clusters(self.name, self.cover).partition

    def shown(self, given: Given) -> Inline:
        return from_part(given, self.name) or partition(self.read(given))


def from_part(given: Given, key: str) -> Inline:
    """`from part (a)`, since stating the value would give that part's answer away."""
    part = given.source_of(key)
    return "" if part is None else say("solving.clusters-from", part=part_label(part))


K = ClusterCount("k", ("k", "K"))
ROUNDS = Count("rounds", most=MOST_ROUNDS)
TOLERANCE = Number("tolerance", least=0)
CLUSTERS = Clusters("clusters")
