"""A written answer, cut into the texts of its cells."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from clustutor.data import Label
from clustutor.notation.cells import read_position
from clustutor.notation.labelled import Labelled
from clustutor.notation.lists import items, listed, words
from clustutor.notation.matrices import grid_of, matrix_cells
from clustutor.notation.names import Names
from clustutor.notation.nesting import mapping
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number, last_value
from clustutor.notation.points import labelled_rows, places_in
from clustutor.notation.tables import rows_of
from clustutor.notation.undefined import SIGN
from clustutor.steps import Form, Group, Slot
from clustutor.steps.entry import key_text
from clustutor.words import Refusal

Key = tuple[Any, ...]


class Cutter:
    """Finds the text of each cell. `keys` are the entry's own, which show its axes and their order."""

    def __init__(
        self, keys: Sequence[Key], form: Form, names: Names, dimensions: int, symmetric: bool
    ) -> None:
        self.keys, self.form, self.names = keys, form, names
        self.dimensions, self.symmetric = dimensions, symmetric
        self.axes = keys[0]
        starts = {key[:1] for key in keys}
        # A piece that every key starts with may be left out.
        is_one = len(starts) == 1 and (len(self.axes) > 1 or len(names.data.labels) == 1)
        self._only_start = self.axes[0] if is_one and self.axes else None

    def cut(self, node: Node, dotted: str = "", key: Key = ()) -> Iterator[tuple[Key, Node | Refusal]]:
        """`dotted` follows the answer's name in its key. A refusal covers every cell under its key."""
        if node.is_blank:
            return
        if len(key) >= len(self.axes):
            yield key, node.refusal("grading.key-too-long", key=dotted) if dotted else node
            return
        try:
            for pieces, rest, child in self._children(node, dotted, key):
                yield from self.cut(child, rest, key + pieces)
        except Refusal as refusal:
            yield key, refusal

    def key_of(self, node: Node, dotted: str, key: Key = ()) -> Key:
        """The start of the keys that `dotted` names."""
        while dotted and len(key) < len(self.axes):
            pieces, dotted, _ = next(self._children(node, dotted, key))
            key += pieces
        if dotted:
            raise node.refusal("grading.key-too-long", key=dotted)
        return key

    def _under(self, key: Key) -> list[Any]:
        """The next pieces of the entry's keys that start so."""
        return list(dict.fromkeys(each[len(key)] for each in self.keys if each[: len(key)] == key))

    def _children(self, node: Node, dotted: str, key: Key) -> Iterator[tuple[Key, str, Node]]:
        axis, left = self.axes[len(key)], len(self.axes) - len(key)
        pairs = None if dotted else mapping(node, loose=True) or self._equations(node, left)
        heads = [node.holding(dotted)] if dotted else [head for head, _ in pairs or ()]
        only = self._only_start if isinstance(axis, Label) and not key else None
        if self.symmetric and not (heads and all(self.names.labelled(head.text) for head in heads)):
            only = None  # a matrix, or a key with both points
        if only is not None and not self._names_the_point(heads, node, only) and not self._has_rows(pairs):
            yield (only,), dotted, node
        elif dotted:
            yield *self._split(heads[0], key), node
        elif self.symmetric and left == 2 and (cells := self._matrix(node, pairs)) is not None:
            yield from cells
        elif pairs is not None and isinstance(axis, int) and (places := self._places(heads)):
            yield from (((place,), "", value) for place, (_, value) in zip(places, pairs, strict=True))
        elif pairs is not None:
            yield from self._by_key(pairs, key)
        elif (turned := self._on_its_side(node, key)) is not None:
            yield from turned
        elif isinstance(axis, int):
            yield from (((position,), "", item) for position, item in self._by_position(node, key))
        else:
            yield from (((piece,), "", item) for piece, item in self._by_name(node, key))

    def _equations(self, node: Node, left: int) -> list[tuple[Node, Node]] | None:
        """`AB = 5, AC = 3`, or lines of `d(A,B) = 5`."""
        if not self.symmetric or left != 2 or "=" not in node.text:
            return None
        halves = [(each.split("=")[0], each) for each in words(node)]
        return None if any(is_number(name) or name.text == each.text for name, each in halves) else halves

    def _places(self, heads: list[Node]) -> list[int]:
        """Where names are no positions from 1: clusters counted from 0, or named after their seeds."""
        numbers = [re.fullmatch(r"\D*(\d{1,4})", head.text) for head in heads]
        counted = [int(found[1]) for found in numbers if found]
        if len(heads) > 1 and sorted(counted) == list(range(len(heads))):
            return counted
        are_seeds = all(self.names.labelled(head.text) and not is_number(head) for head in heads)
        is_whole = len(heads) == len({each[0] for each in self.keys}) < len(self.names.data.labels)
        return list(range(len(heads))) if are_seeds and is_whole and isinstance(self.axes[0], Slot) else []

    def _by_key(self, pairs: list[tuple[Node, Node]], key: Key) -> Iterator[tuple[Key, str, Node]]:
        """A key that names nothing spoils only the cells that no other key names."""
        faults = []
        for head, value in pairs:
            try:
                yield *self._split(head, key), value
            except Refusal as refusal:
                faults.append(refusal)
        if faults:
            raise faults[0]

    def _on_its_side(self, node: Node, key: Key) -> list[tuple[Key, str, Node]] | None:
        """A table with a column for each point, and a row for each cluster."""
        is_table = not key and len(self.axes) == 2 and isinstance(self.axes[1], int) and "\n" in node.text
        if not is_table or not isinstance(self.axes[0], Label):
            return None
        header, *rows = rows_of(node) or [[]]
        labels = [label for cell in header if (label := self.names.labelled(cell.text))]
        if len(labels) < max(2, len(header) - 1) or any(len(row) < len(labels) for row in rows):
            return None
        if any(self.names.labelled(row[0].text) and len(row) > len(labels) for row in rows):
            return None
        return (
            [
                ((label, position), "", cell)
                for position, row in enumerate(rows)
                for label, cell in zip(labels, row[-len(labels) :], strict=True)
            ]
            if not any(map(is_number, header))
            else None
        )

    def _has_rows(self, pairs: list[tuple[Node, Node]] | None) -> bool:
        return self.symmetric and any(":" in value.text for _, value in pairs or ())

    def _names_the_point(self, heads: list[Node], node: Node, point: Label) -> bool:
        texts = [head.text for head in heads] or [re.split(r"[=(]", node.text)[0].strip()]
        return any(point in map(self.names.labelled, (text, text.partition(".")[0])) for text in texts)

    def _split(self, head: Node, key: Key) -> tuple[Key, str]:
        """The pieces at the start of a dotted key, and the rest of it. A label may hold dots."""
        axis, is_last = self.axes[len(key)], len(key) + 1 == len(self.axes)
        dots = [] if head.style else [found.start() for found in re.finditer(r"\.", head.outline)]
        cuts = [len(head.text)] if is_last else [len(head.text), *reversed(dots)]
        for cut in cuts if isinstance(axis, Label) else ():
            if (label := self.names.find(head if cut == len(head.text) else head.piece(0, cut))) is not None:
                return (label,), head.text[cut + 1 :]
        if isinstance(axis, Label) and not is_last and isinstance(self.axes[len(key) + 1], Label):
            pair = self.names.sequence(head.holding(re.sub(r"^\w+(?=\()", "", head.text)))
            if len(pair) == 2:
                return pair, ""
        if isinstance(axis, Label):
            raise self.names.unknown(head)
        if isinstance(axis, Group):
            return self._groups(head, is_last)
        first, _, rest = head.text.partition(".")
        if isinstance(axis, int):
            return (self._index(head.holding(first), key),), rest
        return (re.sub(r"^\w+ *= *", "", first),), rest

    def _groups(self, head: Node, is_last: bool) -> tuple[Key, str]:
        """`A+B`; and in a table of clusters, `A+B.C` or `d({A,B}, C)`."""
        if not is_last and (call := re.fullmatch(r"\w+\((.*)\)", head.text)):
            return tuple(Group(self.names.members(each)) for each in listed(head.holding(call[1]))[:2]), ""
        if not is_last and "." in head.outline and not self.names.find(head):
            cut = head.outline.index(".")
            return (Group(self.names.members(head.piece(0, cut))),), head.text[cut + 1 :]
        return (Group(self.names.members(head)),), ""

    def _heading(self, name: Node) -> Label | Group:
        return Group(self.names.members(name)) if isinstance(self.axes[0], Group) else self.names.one(name)

    def _with_plain_headings(self, node: Node) -> Node:
        """`{A, B}` as `A+B`, in the same columns, since a table reader takes brackets for a list."""

        def plain(found: re.Match[str]) -> str:
            with suppress(Refusal):
                if (group := Group(self.names.members(node.holding(found[0])))) in self._headings():
                    return key_text(group).ljust(len(found[0]))
            return found[0]

        text = re.sub(r"[{(][^(){}:\n]*[})]", plain, node.text)
        return node if text == node.text else node.holding(text)

    def _headings(self) -> list[Any]:
        """Those of a symmetric table, in order."""
        groups = [piece for key in self.keys for piece in key if isinstance(piece, Group)]
        return list(dict.fromkeys(groups or self.names.data.labels))

    def _index(self, name: Node, key: Key) -> int:
        """A list that has a number for each point, as an eigenvector does, may be keyed by the points."""
        labels, label = self.names.data.labels, self.names.labelled(name.text)
        is_by_point = type(self.axes[len(key)]) is int and len(self._under(key)) == len(labels)
        return labels.index(label) if label and is_by_point and not is_number(name) else read_position(name)

    def _matrix(
        self, node: Node, pairs: list[tuple[Node, Node]] | None
    ) -> list[tuple[Key, str, Node]] | None:
        """A whole symmetric table. None where rows are better read one by one."""
        if pairs is not None and any(value.is_blank or ":" in value.text for _, value in pairs):
            return None
        if pairs is not None and not all(self.names.labelled(head.text) for head, _ in pairs):
            return None
        try:
            labels: list[str] | None = list(map(key_text, self._headings()))
            if isinstance(self.axes[0], Group):
                # A cluster has many spellings, so the table's own headings are read and not matched.
                grid = grid_of(node := self._with_plain_headings(node))
                labels = None if grid.header or grid.row_names else labels
            _, cells = matrix_cells(node, labels)
            one = self._heading
            return [((one(node.holding(a)), one(node.holding(b))), "", cell) for a, b, cell in cells]
        except Refusal:
            if pairs is None:
                raise
            return None

    def _by_position(self, node: Node, key: Key) -> list[tuple[int, Node]]:
        left = len(self.axes) - len(key)
        has_plain_rows = isinstance(self.axes[-1], int) or (
            "\n" in node.text and not re.search("[:=]", node.text)
        )
        if left == 2 and self.form is Form.NUMBER and has_plain_rows:
            if not (matrix := _matrix_rows(node)):
                raise node.refusal("reading.no-rows")
            return list(enumerate(matrix))
        if left == 1 and self.form is Form.LABEL:
            return list(enumerate(node.holding(f'"{label}"') for label in self.names.sequence(node)))
        if left == 1 and self.form is Form.POINT:
            rows = places_in(node, self.dimensions)
            named = [(row.label, _with_working(row)) for row in rows]
        else:
            cells = _list_items(node)
            named = [(_name_before(cell), cell) for cell in cells]
        try:
            positions = [self._index(name, key) for name, _ in named if name and not is_number(name)]
        except Refusal:
            positions = []
        in_order = len(set(positions)) < len(named)
        return list(
            zip(range(len(named)) if in_order else positions, (cell for _, cell in named), strict=True)
        )

    def _by_name(self, node: Node, key: Key) -> list[tuple[Any, Node]]:
        """Values that each bear a label, or that follow the file's order."""
        named = self._named_values(node, key)
        if all(name for name, _ in named):
            return [(self._split(name, key)[0][0], cell) for name, cell in named if name]
        orders = self._orders_under(key)
        order = next((order for order in orders if len(order) == len(named)), None)
        if order is None:
            raise node.refusal("grading.list-length", has=len(named), wanted=len(orders[0]))
        return [(piece, cell) for piece, (_, cell) in zip(order, named, strict=True) if cell.text != "-"]

    def _named_values(self, node: Node, key: Key) -> list[tuple[Node | None, Node]]:
        is_leaf, cells = len(key) + 1 == len(self.axes), _list_items(node)
        is_numeric = self.form in (Form.NUMBER, Form.POINT)
        if not is_leaf or (is_numeric and not all(is_number(cell) or cell.text == SIGN for cell in cells)):
            width = self.dimensions if is_leaf else len(self._under(self.keys[0][: len(key) + 1]))
            try:
                rows = self._named_by_place(labelled_rows(node, width), width)
            except Refusal as refusal:
                # A row of numbers is read as a point is, but should not be called one.
                is_misnamed = self.form is Form.NUMBER and refusal.message.id == "reading.not-a-point"
                raise (node.refusal("reading.not-a-number") if is_misnamed else refusal) from None
            return [(row.label, _joined(row.whole, row.cells)) for row in rows]
        is_one_point = self.form is Form.POINT and self.dimensions > 1
        if is_one_point or (self.form is Form.SET and len(self._under(key)) == 1):
            return [(None, node)]
        named = [(_name_before(cell), cell) for cell in cells]
        return [(name if name and not is_number(name) else None, cell) for name, cell in named]

    def _orders_under(self, key: Key) -> list[list[Any]]:
        """A row of a symmetric table may be whole, or stop at the diagonal, which it may leave out."""
        if not (self.symmetric and key and key[0] in (labels := self._headings())):
            return [self._under(key)]
        before = labels[: labels.index(key[0])]
        return [self._under(key), labels, [x for x in labels if x != key[0]], before, [*before, key[0]]]

    def _named_by_place(self, rows: list[Labelled], width: int) -> list[Labelled]:
        """A table may give each point's coordinates before its values, with or without its label."""
        size = self.names.data.dimensions
        if not size or any(len(row.cells) != size + width for row in rows):
            return rows
        places = [_joined(row.whole, row.cells[:size]) for row in rows]
        if not all(map(self.names.find, places)):
            return rows
        return [
            Labelled(row.label or place, row.cells[size:], row.whole)
            for row, place in zip(rows, places, strict=True)
        ]


def _list_items(node: Node) -> list[Node]:
    """Also of a list after its working: `(1, 3)/4 = (0.25, 0.75)`."""
    if is_number(node) and "," not in node.text and len(items(node)) == 1:
        return [node]
    if len(items(node)) == 1 and last_value(node).inside() is not None and not is_number(node):
        node = last_value(node)
    return listed(node)


def _matrix_rows(node: Node) -> list[Node]:
    """The matrix may follow its working, and so may each row: `(≈ (1.04, 0.5), ≈ (0.5, 0.74))`."""
    whole = last_value(node) if "\n" not in node.text and len(items(node)) == 1 else node
    if re.search(r"[=≈] *[(\[]", whole.text):
        return listed(whole)
    return [_joined(whole, row) for row in grid_of(whole).rows]


def _name_before(cell: Node) -> Node | None:
    return cell.split("=")[0] if not cell.style and "=" in cell.outline else None


def _with_working(row: Labelled) -> Node:
    """`((1+7)/2, 2) = (4, 2)` stays whole, so that its working can be checked."""
    worked = re.match(r"(?:[^(=]*[=:] *)?(\(.*[)\]] *=)", row.whole.outline) if len(row.cells) > 1 else None
    return row.whole.piece(worked.start(1), len(row.whole.text)) if worked else _joined(row.whole, row.cells)


def _joined(whole: Node, cells: Sequence[Node]) -> Node:
    return cells[0] if len(cells) == 1 else whole.holding(f"({'; '.join(cell.text for cell in cells)})")
