"""An answer sheet: what is written under each answer's name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from clustutor.grading.sheet.lines import Address, Filing
from clustutor.grading.sheet.names import Directory
from clustutor.notation.cells import read_value
from clustutor.notation.clusters import Clusters
from clustutor.notation.cutting import Cutter, Key
from clustutor.notation.names import Names
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.numbers import Typed
from clustutor.notation.shorthand import spelt_out, with_whole_matrices
from clustutor.notation.trees import TypedTree
from clustutor.steps import EXACT, Entry, Form, Layout, Name
from clustutor.steps.entry import key_pieces
from clustutor.steps.kinds import NUMERIC
from clustutor.words import Refusal


class Written(NamedTuple):
    """One cell as the student wrote it. `name` has the student's own numbering of clusters."""

    name: Name
    text: str
    value: Any  # as `read_value` gives it, or a Refusal
    # The tutor has accepted it as honest rounding, so that need not be shown again.
    excused: bool = False


Cells = dict[Key, list[Written]]


class Sheet:
    def __init__(self, directory: Directory, entries: Iterable[Field] = ()) -> None:
        filing = Filing(directory, entries)
        self.texts, self.strays = filing.texts, filing.strays
        # Cells that the tutor has read already.
        self.typed: dict[Address, Cells] = {}
        self._cells: dict[tuple[Any, ...], Cells] = {}

    def has(self, part: str, path: str) -> bool:
        return (part, path) in self.texts or (part, path) in self.typed

    def cells(self, entry: Entry, path: str, position: int | None = None) -> Cells:
        """What stands under one of an entry's names, by the student's keys. `position` is an `Also`'s."""
        found = self.all_cells(entry, path, listed=position is not None)
        if position is None:
            return found
        return {key[1:]: cells for key, cells in found.items() if key[:1] in ((position,), ())}

    def all_cells(self, entry: Entry, path: str, listed: bool) -> Cells:
        address = entry.scope.part, path
        if address not in self.texts:
            return self.typed.get(address, {})
        shape = address, listed, entry.layout, entry.form, tuple(entry.steps), entry.scope.data.labels
        if shape not in self._cells:
            self._cells[shape] = read_cells(entry, path, self.texts[address], listed)
        return self._cells[shape]


def read_cells(
    entry: Entry,
    path: str,
    texts: Iterable[tuple[str, Node]],
    listed: bool = False,
    keys: Iterable[Any] = (),
    start: Key = (),
) -> Cells:
    """With `listed`, the text is a list of such entries, as `heights` is.

    `keys` narrows the entry to one row, whose keys all begin with `start`.

    What could not be cut into cells stands as a refusal under the start of their keys.
    """
    names, cells = Names(entry.scope.data), Cells()
    if entry.layout is Layout.ASSIGNMENT or (entry.form is Form.PARTITION and () in entry.steps):
        texts = _whole_partition(list(texts))
    own = [(0,) * listed + key_pieces(key) for key in keys or entry.steps]
    form = Form.PARTITION if entry.layout is Layout.ASSIGNMENT else entry.form
    dimensions = len(next(iter(entry.steps.values())).compute(EXACT)) if form is Form.POINT else 1
    cut_keys = [()] if entry.layout is Layout.ASSIGNMENT else own
    # Where the answer is fitted to what is written, a point may be shortened, even to one number.
    needed = None if entry.refit else dimensions

    def read(node: Node, dotted: str, size: int = dimensions) -> Iterator[Written]:
        cutter = Cutter(cut_keys, form, names, size, entry.layout is Layout.PAIRS)
        for key, found in cutter.cut(node, dotted, start):
            try:
                value = found if isinstance(found, Refusal) else read_value(form, found, names, needed)
            except Refusal as refusal:
                value = refusal
            text = node.raw if isinstance(found, Refusal) else found.raw
            yield Written(Name(entry.scope.part, path, key), text, value)

    is_matrix = form is Form.NUMBER and [type(axis) for axis in own[-1][-2:]] == [int, int]
    for dotted, typed in texts:
        copies = own[-1][0] + 1 if is_matrix and len(own[-1]) == 3 and not (dotted or start) else 0
        node = with_whole_matrices(typed, own[-1][-1] + 1, copies) if is_matrix else typed
        readings = [list(read(node, dotted))]
        with suppress(Refusal):
            if form in NUMERIC and (other := spelt_out(node)) is not node:
                readings.append(list(read(other, dotted)))
        if needed is None and dimensions > 1 and "(" not in node.text:
            readings.append(list(read(node, dotted, size=1)))
        for written in _best_fit(readings, None if listed else own, node):
            cells.setdefault(written.name.key, []).append(written)
    return cells


def _best_fit(readings: list[list[Written]], keys: list[Key] | None, node: Node) -> list[Written]:
    """The reading that fills most of the keys and leaves least over. Some lists have no set length."""
    if len(readings) == 1 or (keys is None and "," in node.text):
        return readings[-1]

    def fit(written: Written) -> int:
        key = written.name.key
        has_place = keys is None or key in keys or key[::-1] in keys
        return 1 if has_place and not isinstance(written.value, Refusal) else -1

    return max(readings, key=lambda reading: sum(map(fit, reading)))


def _whole_partition(texts: list[tuple[str, Node]]) -> list[tuple[str, Node]]:
    """`clusters.A: 1` and `clusters.B: 2` as one text."""
    dotted = [f"{key}: {node.text}" for key, node in texts if key]
    return [text for text in texts if not text[0]] + (
        [("", texts[0][1].holding("\n".join(dotted)))] if dotted else []
    )


def lookup(cells: Mapping[Key, list[Written]], key: Key) -> list[Written]:
    """A cell's texts; else the refusal of a text that it is part of."""
    if found := cells.get(key):
        return found
    for length in range(len(key)):
        for whole in cells.get(key[:length], ()):
            if isinstance(whole.value, Refusal):
                return [whole._replace(name=whole.name._replace(key=whole.name.key + key[length:]))]
    return []


def plain_value(written: Written) -> Any:
    """The value without the record of how it was typed."""
    value = written.value
    if isinstance(value, Clusters):
        return value.partition
    if isinstance(value, Typed):
        return value.value
    if isinstance(value, TypedTree):
        return value.tree
    return (
        tuple(each.value for each in value)
        if type(value) is tuple and value and isinstance(value[0], Typed)
        else value
    )
