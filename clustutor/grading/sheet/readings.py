"""The ways to read one text as cells of an answer, and the choice among them.

Plain notation comes first. If that leaves something over or out, the words around the values are read too.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from clustutor.data import MOST_POINTS
from clustutor.exact import INFINITY
from clustutor.grading.matching import match
from clustutor.grading.sheet.amounts import Amount, amounts_in, is_changed_by_a_word
from clustutor.grading.sheet.asides import denies_a_value, without_asides
from clustutor.grading.sheet.members import in_notation
from clustutor.grading.sheet.placing import concluding, placed
from clustutor.grading.sheet.respelling import (
    respellings,
    with_shares_apart,
    with_words_as_signs,
    without_item_marks,
)
from clustutor.notation.cells import read_value
from clustutor.notation.cutting import Cutter, Key
from clustutor.notation.names import Names
from clustutor.notation.node import Node
from clustutor.notation.numbers import Typed, last_value
from clustutor.notation.shorthand import MOST_CHARACTERS, spelt_out, with_whole_matrices
from clustutor.notation.undefined import is_undefined, with_signs
from clustutor.steps import EXACT, Entry, Form, Layout
from clustutor.steps.answer import Range
from clustutor.steps.entry import key_pieces
from clustutor.steps.kinds import NUMERIC
from clustutor.words import Refusal

MOST_CELLS_IN_WORDS = 200
# Each cell's key, its text, and its value or the reason why it has none.
Reading = list[tuple[Key, str, Any]]
# Plain notation reads these, but perhaps not as they were meant: `2.(3)`, `8 (4+4)`, `A-D`.
_DOUBTFUL_NUMBER = re.compile(
    r"\.\d*\(\d+\)|\d +\([^,]*\)$|^1\. |^\d+·\d+$|\d [a-z]+ k ?=| / .* / |^[\d.]+(?:-[\d.]+){2,}$"
)
_DOUBTFUL_SET = re.compile(r"\w-\w|\}[^{]*\{|[\u4e00-\u9fff]")
# What stands before the value in `L = D - W = [1 -1; -1 1]` and `D = diag(1, 2, 1)`.
_FORMULA_IN_LETTERS = re.compile(r"^(?:[^\d=\n]+= *)*(?:diag)?(?=[\[(][^=]*$)")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,(])(\d+),(\d\d?|\d{4,})(?![\d.,)])")
# `A, B and C = 1`
_NAMES_WITH_ONE_VALUE = re.compile(
    r"\b([A-Z]\d*)(?:,| and) *(?=(?:[A-Z]\d*(?:,| and) *){0,30}[A-Z]\d* *[:=])"
)
_UNKNOWN_FUNCTION = re.compile(r"(?!sqrt|exp|log|abs|array|tensor|root|diag|eye)[a-z]{3,}\([^,]*\)|__.*")


def shape_of(entry: Entry) -> Hashable:
    """Entries that agree in this have their texts cut into the same cells."""
    return entry.layout, entry.form, tuple(entry.steps), entry.scope.data.labels


class Reader:
    """With `listed`, the text is a list of such entries, as `heights` is.

    `keys` narrows the entry to one row, whose keys all begin with `start`.
    """

    def __init__(self, entry: Entry, listed: bool, keys: Iterable[Any] = (), start: Key = ()) -> None:
        self.entry, self.listed, self.start = entry, listed, start
        self.names = Names(entry.scope.data)
        is_assignment = entry.layout is Layout.ASSIGNMENT
        self.form = Form.PARTITION if is_assignment else entry.form
        own = [(0,) * listed + key_pieces(key) for key in keys or entry.steps]
        self.keys: list[Key] = [()] if is_assignment else own
        self._is_matrix = self.form is Form.NUMBER and [type(axis) for axis in own[-1][-2:]] == [int, int]
        self._known = set(self.keys)
        is_point = self.form is Form.POINT
        self.dimensions = len(next(iter(entry.steps.values())).compute(EXACT)) if is_point else 1
        self.cutter = Cutter(self.keys, self.form, self.names, self.dimensions, entry.layout is Layout.PAIRS)
        self._known_texts: dict[Hashable, Reading] = {}

    def read(self, node: Node, dotted: str, asked: str = "") -> Reading:
        """`dotted` is the key that the student wrote. Without one, the text may be just the `asked` part."""
        # A class writes the same short texts many times. A refusal tells where it stands, so none is kept.
        text = node.raw, node.style, node.edges, dotted, asked
        is_simple = type(node) is Node and "\n" not in node.raw
        if is_simple and text in self._known_texts:
            return self._known_texts[text]
        reading = self._best_reading(node, dotted, asked)
        if is_simple and not any(isinstance(value, Refusal) for _, _, value in reading):
            self._known_texts[text] = reading
        return reading

    def _best_reading(self, node: Node, dotted: str, asked: str) -> Reading:
        node = with_signs(node) if self.entry.answer.may_be_undefined else node
        if self.form in NUMERIC and (signed := with_words_as_signs(node.text)) != node.text:
            node = node.holding(signed)
        reading = self._read(node, dotted)
        if asked and not dotted and not self._is_whole(reading, "") and ":" not in node.text:
            narrower = self._read(node, asked)
            if self._is_whole(narrower, asked):
                return narrower
        if any(self._has_place(key) or isinstance(value, Refusal) for key, _, value in reading):
            return reading
        # A cell that the answer lacks, such as a point's distance to itself, is passed over.
        if node.text in ("{}", "[]") or (dotted and not self._keys_under(node, dotted)):
            return reading
        return self._refused(node, dotted, "grading.no-place")

    def _read(self, node: Node, dotted: str) -> Reading:
        is_short, is_numeric = len(node.text) <= MOST_CHARACTERS, self.form in NUMERIC
        if is_short and is_numeric and denies_a_value(without_asides(node.text, self.names)):
            return self._refused(node, dotted, "grading.denied")
        if is_numeric and (_UNKNOWN_FUNCTION.fullmatch(node.text) or is_changed_by_a_word(node.text)):
            return self._refused(node, dotted, "reading.not-a-number")
        plain = self._in_notation(node, dotted)
        doubtful = _DOUBTFUL_NUMBER if is_numeric else _DOUBTFUL_SET
        if not is_short or (self._is_whole(plain, dotted) and not doubtful.search(node.text)):
            return plain
        readings = [self._unless_shifted(plain, node, dotted)]
        with suppress(Refusal):
            readings.extend(self._with_words(node, dotted))
        best = max(map(self._fit, readings))
        # Where a notation has two meanings, the student gets the benefit of the doubt.
        equals = [each for each in readings if self._fit(each) == best]
        return max(equals, key=self._agreement) if best > 0 and len(equals) > 1 else equals[0]

    def _unless_shifted(self, reading: Reading, node: Node, dotted: str) -> Reading:
        """With both a stray word and an item too many, the values need not be in their places."""
        faults = [value for _, _, value in reading if isinstance(value, Refusal)]
        has_surplus = any(len(key) == len(self.keys[0]) and not self._has_place(key) for key, _, _ in reading)
        return [(self._start_of(node, dotted), node.raw, faults[0])] if faults and has_surplus else reading

    def _in_notation(self, node: Node, dotted: str) -> Reading:
        if self._is_matrix:
            last = self.keys[-1]
            copies = last[0] + 1 if len(last) == 3 and not (dotted or self.start) else 0
            node = with_whole_matrices(node, last[-1] + 1, copies)
        readings = [self._cut(node, dotted)]
        with suppress(Refusal):
            if self.form in NUMERIC and (other := spelt_out(node)) is not node:
                readings.append(self._cut(other, dotted))
        if self.entry.refit and self.dimensions > 1 and "(" not in node.text:
            on_a_line = Cutter(self.keys, self.form, self.names, 1, symmetric=False)
            readings.append(self._cut(node, dotted, on_a_line))
        # A list without a set length gives no hint, so its commas decide.
        return readings[-1] if self.listed and "," in node.text else max(readings, key=self._fit)

    def _with_words(self, node: Node, dotted: str) -> Iterator[Reading]:
        if self.form not in (*NUMERIC, Form.COUNT):
            text = without_asides(without_item_marks(node.text), self.names) or node.text
            yield from self._sentences(node, text, dotted)
            return
        keys = self._keys_under(node, dotted)
        if len(keys) == 1 and self.dimensions == 1 and re.fullmatch(r"-?\d+,\d+", node.text):
            yield [self._cell(keys[0], node)]
            return
        for respelt in respellings(node.text):
            bare = without_asides(without_item_marks(respelt), self.names)
            if sum(map(bare.count, "([{")) != sum(map(bare.count, ")]}")):
                return  # it may have been cut short
            if (rest := _FORMULA_IN_LETTERS.sub("", bare)) != bare:
                yield self._in_notation(node.holding(rest), dotted)
            if self._is_matrix:
                yield self._in_notation(node.holding(re.sub(r"\b(?:and|the|matrix)\b|和", " ", bare)), dotted)
            for text in self._punctuated(bare, len(keys)):
                yield from self._amounts(node, text, keys)

    def _punctuated(self, text: str, count: int) -> list[str]:
        """What a comma, a slash or a dash means depends on how many values are due."""
        with_points = _DECIMAL_COMMA.sub(r"\1.\2", text) if self.dimensions == 1 else text
        if count == 1:
            return [re.sub(r"\b(\d+) and (\d+/\d+)", r"(\1+\2)", with_points)]
        apart = "-" if re.fullmatch(r"[\d.]+(?:-[\d.]+){2,}", text) else r"(?<=[\d%)]) / "
        texts = [text, re.sub(apart, "; ", text), with_points]
        if self.entry.answer.possible is Range.PROBABILITY:
            texts.append(with_shares_apart(text))
        if len(self.keys[0]) == 1:
            texts.append(_NAMES_WITH_ONE_VALUE.sub(r"\1 = ", text))
        return list(dict.fromkeys(texts))

    def _sentences(self, node: Node, text: str, dotted: str) -> Iterator[Reading]:
        keys = self._keys_under(node, dotted)
        if len(keys) == 1:
            for plain in in_notation(self.form, text, self.names):
                yield [self._cell(keys[0], node.holding(plain))]
        if self.form is Form.SET and keys == [()] and text.count("{") > 1 and "." in self.entry.path:
            # All the clusters after a step show the one that it made.
            clusters = read_value(Form.PARTITION, node.holding(text), self.names).partition
            if sum(map(len, clusters)) == len(self.names.data.labels):
                yield from ([((), node.raw, each)] for each in clusters if len(each) > 1)
        text = re.sub(r"^[a-z ]+[:=] *(?=[\[{(][^:=]*$)", "", text)  # `labels: [0 0 1 1]`
        if len(keys) > 1:
            text = re.sub(r"[^\s,;(){}]+\((\w+)\) *[:=]", r"\1:", text)  # `N(A) = {A, B}, N(B) = …`
        if text != node.text:
            yield self._cut(node.holding(text), dotted)

    def _amounts(self, node: Node, text: str, keys: Sequence[Key]) -> Iterator[Reading]:
        if self.dimensions > 1 and not re.search(r"[(\[]", text):  # `1,1; 9,7`
            point = rf"-?[\d./]+(?:, ?-?[\d./]+){{{self.dimensions - 1}}}(?= *(?:[;|\n]|$))"
            text = re.sub(point, r"(\g<0>)", text)
        amounts = amounts_in(text, self.dimensions > 1) if 0 < len(keys) <= MOST_CELLS_IN_WORDS else []
        if len(keys) == 1 < self.dimensions and not amounts:  # `x = 12/3 = 4, y = 2`
            named = amounts_in(text, are_points=False)
            if len(named) == self.dimensions and all("=" in each.before for each in named):
                amounts = [Amount("", f"({', '.join(each.value for each in named)})", "")]
        if len(keys) == 1:
            amounts = concluding(amounts, self.entry.answer.symbols)
        orders = [keys]
        if self.entry.layout is Layout.PAIRS and len(keys) == len(self.keys) > 3:
            heads = list(dict.fromkeys(piece for pair in keys for piece in pair))
            orders.append(sorted(keys, key=lambda pair: sorted(map(heads.index, pair), reverse=True)))
        for order in orders if amounts else ():
            if cells := placed(amounts, order, self.names, is_open=self.listed and len(keys) > 1):
                yield [self._cell(key, node.holding(value)) for key, value in cells]

    def _keys_under(self, node: Node, dotted: str) -> list[Key]:
        start = self.cutter.key_of(node, dotted, self.start)
        keys = [(each, *self.keys[0][1:]) for each in range(MOST_POINTS)] if self.listed else self.keys
        if self.entry.layout is Layout.PAIRS and start:
            keys = [key if key[0] == start[0] else key[::-1] for key in keys]
        return [key for key in keys if key[: len(start)] == start]

    def _cut(self, node: Node, dotted: str, cutter: Cutter | None = None) -> Reading:
        return [
            (key, node.raw, found) if isinstance(found, Refusal) else self._cell(key, found)
            for key, found in (cutter or self.cutter).cut(node, dotted, self.start)
        ]

    def _cell(self, key: Key, node: Node) -> tuple[Key, str, Any]:
        if self.entry.answer.may_be_undefined and is_undefined(last_value(node)):
            return key, node.raw, Typed(INFINITY)
        # Where the answer is fitted to what is written, a point may be shortened, even to one number.
        needed = None if self.entry.refit else self.dimensions
        try:
            return key, node.raw, read_value(self.form, node, self.names, needed)
        except Refusal as refusal:
            return key, node.raw, refusal

    def _refused(self, node: Node, dotted: str, reason: str) -> Reading:
        return [(self._start_of(node, dotted), node.raw, node.refusal(reason))]

    def _start_of(self, node: Node, dotted: str) -> Key:
        with suppress(Refusal):
            return self.cutter.key_of(node, dotted, self.start)
        return self.start

    def _has_place(self, key: Key) -> bool:
        return self.listed or key in self._known or key[::-1] in self._known

    def _fit(self, reading: Reading) -> int:
        """How many keys it fills, less what it leaves over."""
        good = sum(self._has_place(key) and not isinstance(value, Refusal) for key, _, value in reading)
        return 2 * good - len(reading) if good else -len(self.keys) - MOST_POINTS

    def _is_whole(self, reading: Reading, dotted: str) -> bool:
        if not reading or self._fit(reading) < len(reading):
            return False
        if self.listed or len(reading[0][0]) == 0:
            return True
        if dotted.count(".") + 1 >= len(self.keys[0]) and dotted:
            return True
        start = reading[0][0][: dotted.count(".") + 1] if dotted else self.start
        return len(reading) >= sum(key[: len(start)] == start for key in self.keys)

    def _agreement(self, reading: Reading) -> int:
        """The number of cells that it gets right."""
        steps = {key_pieces(key): step for key, step in self.entry.steps.items()}
        return sum(
            match(self.form, value, steps[key].compute(EXACT), None).is_good
            for key, _, value in reading
            if key in steps and not isinstance(value, Refusal)
        )
