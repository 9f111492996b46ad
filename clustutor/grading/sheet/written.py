"""An answer sheet: what is written under each answer's name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from clustutor.data import Label
from clustutor.grading.sheet.lines import Address, Filing
from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.readings import Reader, shape_of
from clustutor.notation.clusters import Clusters
from clustutor.notation.cutting import Key
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.numbers import Typed
from clustutor.notation.trees import TypedTree
from clustutor.steps import Entry, Form, Layout, Name
from clustutor.words import Refusal

LONGEST_GAP = 200


class Written(NamedTuple):
    """One cell as the student wrote it. `name` has the student's own numbering of clusters."""

    name: Name
    text: str
    value: Any  # as `read_value` gives it, or a Refusal
    # The tutor has accepted it as honest rounding, so that need not be shown again.
    excused: bool = False
    # Where it stands in the student's text, or 0.
    line: int = 0


Cells = dict[Key, list[Written]]


class Sheet:
    def __init__(self, directory: Directory, entries: Sequence[Field] = ()) -> None:
        self.directory, self.entries = directory, entries
        filing = Filing(directory, entries)
        self.texts, self.strays = filing.texts, filing.strays
        # Cells that the tutor has read already.
        self.typed: dict[Address, Cells] = {}
        self._cells: dict[tuple[Any, ...], Cells] = {}

    def has(self, part: str, path: str) -> bool:
        is_there = (part, path) in self.texts or (part, path) in self.typed
        return is_there and not self.directory.is_undefined(part, path)

    def cells(self, entry: Entry, path: str, position: int | Label | None = None) -> Cells:
        """What stands under one of an entry's names, by the student's keys. `position` is an `Also`'s."""
        if isinstance(position, Label):
            # Each point has an entry of its own, and the sheet has them as one answer.
            whole = Entry(entry.scope, path, dict.fromkeys(entry.scope.data.labels, entry.steps[()]))
            return {(): lookup(self.cells(whole, path), (position,))}
        found = self.all_cells(entry, path, listed=position is not None)
        if position is None:
            return found
        return {key[1:]: cells for key, cells in found.items() if key[:1] in ((position,), ())}

    def values(self, entry: Entry, path: str, position: int | Label | None = None) -> dict[Key, Any]:
        """The plain value of each of those cells that can be read."""
        firsts = {key: each[0] for key, each in self.cells(entry, path, position).items() if each}
        return {key: plain_value(each) for key, each in firsts.items() if not isinstance(each.value, Refusal)}

    def all_cells(self, entry: Entry, path: str, listed: bool) -> Cells:
        address = entry.scope.part, path
        if address not in self.texts:
            return self.typed.get(address, {})
        shape = address, listed, shape_of(entry)
        if shape not in self._cells:
            reader, asked = self.directory.reader(entry, listed), self.directory.asked_keys.get(address, "")
            self._cells[shape] = _cells_by(reader, path, self.texts[address], asked)
        return self._cells[shape]


def read_cells(
    entry: Entry, path: str, texts: Iterable[tuple[str, Node]], keys: Iterable[Any] = (), start: Key = ()
) -> Cells:
    """See `Reader`."""
    return _cells_by(Reader(entry, False, keys, start), path, texts)


def _cells_by(reader: Reader, path: str, texts: Iterable[tuple[str, Node]], asked: str = "") -> Cells:
    """What could not be cut into cells stands as a refusal under the start of their keys."""
    entry, cells = reader.entry, Cells()
    if entry.layout is Layout.ASSIGNMENT or (entry.form is Form.PARTITION and () in entry.steps):
        texts = _whole_partition(list(texts))
    for dotted, node in texts:
        reading = reader.read(node, dotted, asked)
        lines = _lines_of(node, [text for _, text, _ in reading])
        for (key, text, value), line in zip(reading, lines, strict=True):
            name = Name(entry.scope.part, path, key)
            cells.setdefault(key, []).append(Written(name, text, value, line=line))
    return cells


def _lines_of(node: Node, texts: Iterable[str]) -> Iterator[int]:
    """In a value of several lines, each cell stands soon after the one before."""
    line, counted, passed = node.line, 0, 0
    for text in texts:
        start = node.text.find(text, passed, passed + len(text) + LONGEST_GAP) if line else -1
        if start >= 0:
            line += node.text.count("\n", counted, start)
            counted, passed = start, start + len(text)
        yield line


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
    is_point = type(value) is tuple and value and isinstance(value[0], Typed)
    return tuple(each.value for each in value) if is_point else value
