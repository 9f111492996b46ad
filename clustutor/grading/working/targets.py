"""The shapes of a part's answers, and its givens. This is all that the reader knows of the problem."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse
from typing import Any

from clustutor.authoring.settings import Centres, Labels
from clustutor.data import Label
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.problem.asking import unnumbered
from clustutor.problem.solution import SolvedPart
from clustutor.steps import EXACT, Answer, Entry, Form, Group, Layout
from clustutor.steps.entry import key_pieces
from clustutor.words import Refusal

Key = tuple[Any, ...]
_BARE_SUM = re.compile(r"(?:^|(?<=[a-z,:;] ))([\d.]+) ?\+ ?([\d.]*\d)(?![\d.]| ?[-+×*/=≈)])")
_ONE_WORD = re.compile(r"[^\W\d\u4e00-\u9fff]\w*(?<![\u4e00-\u9fff])|[-\d.]+")


@dataclass(eq=False)
class Target:
    """One answer, in any round. `path` has `#` for each number, as in `round_#.centroids`."""

    path: str
    answer: Answer
    form: Form  # a point on a line counts as a number, and an assignment as a partition
    size: int  # the numbers in one value
    keys: list[Key]
    is_symmetric: bool
    order: int  # its place in the working
    # The numbers of the steps at which it is asked, and the keys that are.
    asked_at: list[tuple[int, ...]] = field(default_factory=list)
    asked_keys: list[Key] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.word = self.path.rpartition(".")[2]
        self.stems = tuple(re.findall(r"(\w+)_#", self.path))
        self.axes = [list(dict.fromkeys(axis)) for axis in zip(*self.keys, strict=True)]

    @property
    def is_asked(self) -> bool:
        return bool(self.asked_at)

    @property
    def is_numeric(self) -> bool:
        return self.form in (Form.NUMBER, Form.POINT, Form.COUNT)

    @property
    def labels_taken(self) -> int:
        return sum(map(is_of_points, self.axes))

    def path_at(self, numbers: tuple[int, ...]) -> str:
        return self.path.replace("#", "{}").format(*numbers)


def is_of_points(axis: list[Any]) -> bool:
    return isinstance(axis[0], (Label, Group))


class Targets:
    def __init__(self, part: SolvedPart) -> None:
        self.method, self.settings, self.data = part.part.method, part.part.settings, part.part.data
        self.points, self._names = self.data.labels, Names(self.data)
        self._symbols = {symbol for answer in self.method.answers for symbol in answer.symbols}
        # The steps of each kind that have answers.
        self.steps: dict[str, set[int]] = {}
        for stem, number in re.findall(r"([a-z]+)_(\d+)\.", " ".join(x.path for x in part.trace.answers())):
            self.steps.setdefault(stem, set()).add(int(number))
        # What the method starts from is written down again and again, and counts only if it is asked.
        self.all = [x for x in self._found(part) if x.is_asked or not x.word.startswith("initial_")]
        # Labels such as `New York` or `1号` get a stand-in that is one word.
        odd = sorted(filterfalse(_ONE_WORD.fullmatch, self.points), key=len, reverse=True)
        self._stand_ins = {label: f"ξ{label.order}" for label in odd}
        # Things that are no data points may have labels too.
        pieces = (piece for target in self.all for axis in target.axes for piece in axis)
        self.labels = {str(each): each for each in (*self.points, *pieces) if isinstance(each, Label)}
        self.labels |= {stand_in: label for label, stand_in in self._stand_ins.items()}
        # The points after which the clusters may be named.
        words = re.findall(r"[^\W\d]\w*", self._start(Centres, Labels))
        self.seeds = [self.labels[word] for word in words if word in self.labels]

    def follow_case(self, text: str) -> None:
        """Who writes more of the one-letter labels in the other case, as on a phone, means the points."""
        letters = {label.swapcase(): label for label in self.points if len(label) == 1}
        words = re.findall(r"(?<![A-Za-z'])[A-Za-z]+(?![A-Za-z\d'(_]| ?=)", text)
        # Letters out of order are more likely a word, such as `bad`.
        runs = (x for x in words if x not in self._symbols and (x.isupper() or list(x) == sorted(x)))
        seen = {letter for word in runs if {*word} <= {*letters, *self.labels} for letter in word}
        if len(seen & letters.keys()) > max(len(seen & self.labels.keys()), 1):
            self.labels = letters | self.labels

    def _found(self, part: SolvedPart) -> Iterable[Target]:
        found: dict[str, Target] = {}
        for entry in part.trace.answers():
            if (path := unnumbered(entry.path)) not in found and entry.steps:
                found[path] = _target(entry, path, len(found))
        for cells in (asked.cells for asked in part.asked):
            if target := found.get(unnumbered(path := cells[0].entry.path)):
                target.asked_at.append(tuple(map(int, re.findall(r"_(\d+)\.", path))))
                keys = [key_pieces(cell.key) for cell in cells]
                target.asked_keys = list(dict.fromkeys(target.asked_keys + keys))
        for target in found.values():
            if any(asked.path == target.answer.listed_in for asked in part.asked):
                target.asked_at += [(number,) for number in self.steps[target.stems[0]]]
        return found.values()

    def _start(self, *kinds: type) -> str:
        """The text of the first setting of these kinds. A later one may be an order of visits."""
        keys = (each.name for each in self.method.settings if isinstance(each, kinds))
        return next((self.settings[key].text for key in keys if key in self.settings), "")

    @cached_property
    def joins(self) -> tuple[Target, Target] | None:
        """A method that builds a tree from below has one set, and its height, at each step."""
        heights = [each for each in self.all if each.answer.listed_in and each.is_numeric]
        return next(((x, y) for x in self.of_form(Form.SET) for y in heights[:1] if x.stems == y.stems), None)

    @cached_property
    def partitions(self) -> list[Target]:
        found = [x for x in self.of_form(Form.PARTITION) if not (self.joins and x.stems)]
        return [x for x in self.called(found[0].word) if x in found] if found else []

    @cached_property
    def kinds(self) -> list[Target]:
        """The sets into which points are sorted, such as core, border and noise."""
        return [x for x in self.of_form(Form.SET) if x.keys == [()] and not x.stems]

    @cached_property
    def has_names(self) -> bool:
        typed = self.settings.get("points") or self.settings.get("clusters")
        texts = ["".join(self.points), *([typed.text] if typed and self.data.points else [])]
        return all(re.search(r"[^\W\d]", text) for text in texts)

    def called(self, *words: str) -> list[Target]:
        """For each word, the most deeply numbered first."""
        by_depth = sorted(self.all, key=lambda each: -len(each.stems))
        return [each for word in words for each in by_depth if each.word == word]

    def is_single(self, word: str) -> bool:
        return any(not each.axes for each in self.called(word))

    def of_form(self, form: Form) -> list[Target]:
        return [each for each in self.all if each.form is form]

    def label(self, text: str) -> Label | None:
        """Letter case counts for short words and symbols: `a` is no point, and `c1` may be a centroid."""
        is_exact = (text.isalpha() and len(text) < 4) or text.rstrip("0123456789") in self._symbols
        return self.labels.get(text) or (None if is_exact else self._names.labelled(text))

    def with_plain_labels(self, text: str) -> str:
        for label, stand_in in self._stand_ins.items():
            text = text.replace(label, stand_in)
        return _BARE_SUM.sub(self._as_pair, text) if self.joins and not self.has_names else text

    def _as_pair(self, found: re.Match[str]) -> str:
        """Where points go by their values, `1+4` is a merge."""
        return found.expand(r"{\1} + {\2}") if all(map(self.point_at, found.groups())) else found[0]

    def point_at(self, text: str) -> Label | None:
        """By its label or by its coordinates."""
        with suppress(Refusal):
            return self.labels.get(text) or self._names.find(Node(text, ""))
        return None

    def run_together(self, word: str) -> tuple[Label, ...]:
        """`PQR`, `x1x2`, or among merges `x12`."""
        if self.joins and word not in self.labels and (short := re.fullmatch(r"([^\W\d])(\d{2,9})", word)):
            word = "".join(short[1] + digit for digit in short[2])
        pieces = re.findall(r"[^\W\d]\d*", word)
        labels = tuple(label for piece in pieces if (label := self.label(piece)))
        return labels if len(set(labels)) == len(pieces) > 1 and "".join(pieces) == word else ()

    def numbered(self, number: int) -> Label | None:
        """The point that a subscript means: `x3` for 3, or else the third."""
        labels = self.points
        ending = [label for label in labels if re.fullmatch(rf"\D*{number}", label)]
        return ending[0] if len(ending) == 1 else labels[number - 1] if 0 < number <= len(labels) else None

    @cached_property
    def starts(self) -> list[list[float]]:
        """The centres that the method starts from."""
        if self.seeds:
            return [list(map(float, self.data.points.get(seed, ()))) for seed in self.seeds]
        numbers, size = numbers_in(self._start(Centres)), self.data.dimensions or 1
        return [numbers[at : at + size] for at in range(0, len(numbers), size)]

    def states(self, text: str) -> bool:
        """Whether the problem holds every number of the text."""
        return self._stated.issuperset(numbers_in(text))

    @cached_property
    def _stated(self) -> set[float]:
        numbers = {number for node in self.settings.values() for number in numbers_in(node.text)}
        coordinates = {float(x) for point in self.data.points.values() for x in point}
        return numbers | coordinates | {len(self.seeds), len(self.points)}

    def givens(self, target: Target) -> set[float]:
        """The numbers of the settings that go by the same name or symbol as this answer."""
        numbers: set[float] = set()
        for setting in self.method.settings:
            node = self.settings.get(setting.name)
            if node and (setting.name == target.word or set(setting.symbols) & set(target.answer.symbols)):
                numbers.update(numbers_in(node.text))
                numbers.update(float(x) for seed in self.seeds for x in self.data.points.get(seed, ()))
        return numbers


def numbers_in(text: str) -> list[float]:
    numbers = []
    for found in re.findall(r"(?<![\w.])-?\d*\.?\d+(?:/\d+)?", text[:2000]):
        with suppress(Refusal):
            numbers.append(float(read_number(Node(found, ""))))
    return numbers


def _target(entry: Entry, path: str, order: int) -> Target:
    if entry.layout is Layout.ASSIGNMENT:
        return Target(path, entry.answer, Form.PARTITION, 1, [()], False, order)
    size = len(next(iter(entry.steps.values())).compute(EXACT)) if entry.form is Form.POINT else 1
    form = Form.NUMBER if entry.form is Form.POINT and size == 1 else entry.form
    keys = list(map(key_pieces, entry.steps))
    return Target(path, entry.answer, form, size, keys, entry.layout is Layout.PAIRS, order)
