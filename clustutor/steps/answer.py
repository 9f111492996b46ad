"""What a method declares about each of its answers. Sheets, questions, hints and marking all read it."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from clustutor.data import Data
from clustutor.exact import Num


class Range(Enum):
    """The values that an answer could have for any data. The marker carries no value outside it."""

    ANY = auto()
    NOT_NEGATIVE = auto()
    DISTANCE = auto()  # not negative, and zero only between things that coincide; any, for similarities
    PROBABILITY = auto()  # from 0 to 1
    SIGNED_SHARE = auto()  # from −1 to 1
    POINTS = auto()  # from 0 to the number of points
    PAIRS = auto()  # from 0 to the number of pairs

    def holds(self, value: Num, right: Num, data: Data) -> bool:
        """`right` is what the step gives from its own operands."""
        n = sum(map(sum, data.contingency.counts)) if data.contingency else len(data.labels)
        match self:
            case Range.NOT_NEGATIVE:
                return value >= 0
            case Range.DISTANCE if data.kind != "similarities":
                return value > 0 or value == right.rounded(2)
            case Range.PROBABILITY:
                return 0 <= value <= 1
            case Range.SIGNED_SHARE:
                return -1 <= value <= 1
            case Range.POINTS:
                # A given count, as of a cluster feature, may be of points that are not listed.
                return value >= 0 and (value <= n or right > n)
            case Range.PAIRS:
                return 0 <= value <= n * (n - 1) // 2
        return True


class Answer(NamedTuple):
    """Its title is `answer.NAME` in the method's catalogue, or else `NAME` in the catalogue `answers`."""

    # `centroids` covers `round_2.centroids` too, unless `round.centroids` is declared beside it.
    name: str
    # What students call it in their working. The first is the one that solutions print.
    symbols: tuple[str, ...] = ()
    possible: Range = Range.ANY
    # Whether it is asked when the problem has no `ask`.
    asked: bool = False
    # `round_last.centroids`: it only repeats that answer of the last round.
    same_as: str = ""
    # `heights`: that list holds it for every merge or split.
    listed_in: str = ""
    # Whether a round that repeats this answer repeats all that follows, so that a sheet may leave it out.
    decides_round: bool = False
    # Whether a cell may be INFINITY, which a sheet writes as `∞` or `undefined`.
    may_be_undefined: bool = False
    # Whether `ask` must name it: `merge_1` alone does not ask for it.
    is_extra: bool = False
    # What a number in its key stands for: `cluster`, `component` or another `solving.…-number`.
    numbered: str = "cluster"
    # Whether a sheet must number them as the question does, since a swap would be a mistake.
    keeps_numbers: bool = False
    # The single answer that this table's name means where no key follows it, as `f1` for `f_measure`.
    without_key: str = ""

    @property
    def word(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def request(self) -> str:
        """As `ask` has it: `merge.height` is `merge_*.height`."""
        return self.name.replace(".", "_*.")


class Answers:
    """A method's answers, and the catalogue that has their words."""

    def __init__(self, declared: Iterable[Answer] = (), catalogue: str = "solving") -> None:
        self.catalogue = catalogue
        self._by_name = {answer.name: answer for answer in declared}
        self._by_path: dict[str, Answer | None] = {}

    def find(self, path: str) -> Answer | None:
        """`run_1.round_2.sse` is `round.sse` if that is declared, and otherwise `sse`."""
        if path not in self._by_path:
            *steps, word = re.sub(r"_(?:\d+|\*)(?=\.)", "", path).split(".")
            own = self._by_name.get(".".join([*steps[-1:], word]))
            self._by_path[path] = own or self._by_name.get(word)
        return self._by_path[path]

    def __getitem__(self, path: str) -> Answer:
        """Working that has no place on a sheet need not be declared."""
        return self.find(path) or Answer(path.rpartition(".")[2])
