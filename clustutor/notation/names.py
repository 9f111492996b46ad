"""Finding points by their labels or coordinates: one, a sequence, or a set."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from clustutor.data import MOST_POINTS, Cluster, Data, Label, Point, cluster_of, make_labels
from clustutor.notation.coordinates import coordinates_of, read_point
from clustutor.notation.lists import items
from clustutor.notation.nesting import dashed
from clustutor.notation.node import CONTROL_CODE, Node
from clustutor.notation.numbers import is_number, last_value
from clustutor.notation.tables import filled, texts
from clustutor.notation.vocabulary import is_word, nearest
from clustutor.words import Refusal

LONGEST_LABEL = 100
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_")


def refuse_repeats(names: Sequence[Node]) -> None:
    seen: dict[str, Node] = {}
    for name in names:
        if not name.text:
            raise name.refusal("reading.empty-label")
        if len(name.text) > LONGEST_LABEL or CONTROL_CODE.search(name.text):
            raise name.refusal("reading.bad-label", most=LONGEST_LABEL)
        if seen.setdefault(name.text, name) is not name:
            raise name.refusal("reading.repeated-label", label=name.text)


def ordered(found: Sequence[str], names: Sequence[str] | None, node: Node) -> Cluster:
    """The labels that were found, in the order of the problem's `labels` if it has them."""
    node.limit_points(len(found))
    for name in found:
        if names and name not in names:
            raise node.refusal("reading.not-in-labels", label=name)
    return make_labels(names or found)


def _folded(text: str) -> str:
    """`p1`, `P₁`, `p_1` and `p_{1}` are one."""
    text = text.replace("_{", "_")[:-1] if "_{" in text and text[-1] == "}" else text
    return unicodedata.normalize("NFC", text).casefold().translate(_SUBSCRIPTS)


class Names:
    def __init__(self, data: Data) -> None:
        self.data = data
        self._by_text: dict[str, Label] = {str(label): label for label in data.labels}

    @cached_property
    def _by_folded_text(self) -> dict[str, Label | None]:
        found: dict[str, Label | None] = {}
        for label in self.data.labels:
            found[_folded(label)] = None if _folded(label) in found else label
        return found

    @cached_property
    def _by_point(self) -> dict[Point, list[Label]]:
        found: dict[Point, list[Label]] = {}
        for label, point in self.data.points.items():
            found.setdefault(point, []).append(label)
        return found

    def labelled(self, text: str) -> Label | None:
        """The point with this label. Letter case matters only where it tells two labels apart."""
        label = self._by_text.get(text) or self._by_folded_text.get(_folded(text))
        if label is None and not self.data.kind and (numbered := re.fullmatch(r"[cCmμ](\d+)", text)):
            # Labels without data may number the clusters, as in d(c1, c2).
            return self._by_text.get(numbered[1])
        # Among coordinates, x1 may be the first of those.
        return label or (self._numbered(text) if text[:1] in "xX" and not self.data.points else None)

    def _numbered(self, text: str) -> Label | None:
        """Of points that came without names, `x3` is P3. So is `3`, where they have no coordinates."""
        found = re.fullmatch(r"x(\d+)" if self.data.points else r"x?(\d+)", _folded(text))
        is_unnamed = found and all(label == f"P{label.order + 1}" for label in self.data.labels)
        return self._by_text.get(f"P{found[1]}") if found and is_unnamed else None

    def find(self, node: Node, taken: Collection[Label] = ()) -> Label | None:
        """The point that this names. Of points at one place, the first that is not `taken`."""
        label = self.labelled(node.text) or self._numbered(node.text)
        if label is not None and (self.data.dimensions != 1 or node.style == '"' or not is_number(node)):
            return label
        there = self._at_coordinates(node)
        if label is not None and there and label not in there:
            raise node.refusal("reading.label-or-coordinate", label=label, other=there[0], text=node.text)
        return label or next((each for each in there if each not in taken), there[0] if there else None)

    def _at_coordinates(self, node: Node) -> list[Label]:
        if not self.data.points or not node.text or node.text[0] == "{":
            return []
        cells = coordinates_of(node)
        if len(cells) != self.data.dimensions or not all(map(is_number, cells)):
            return []
        there = self._by_point.get(read_point(node), [])
        named = self.labelled(node.text.partition("(")[0].strip())
        return [named] if named in there else there

    def one(self, node: Node, taken: Collection[Label] = ()) -> Label:
        inner = node.inside("[{")
        label = self.find(node, taken) or self.find(last_value(inner or node), taken)
        if label is None:
            raise self.unknown(node)
        return label

    def unknown(self, node: Node) -> Refusal:
        guess = nearest(node.text, self._by_text)
        labels = [label.shown for label in self.data.labels]
        known = ", ".join(labels if len(labels) <= 12 else [*labels[:10], "…"])
        id = "reading.unknown-point" if guess is None else "reading.unknown-point-near"
        return node.refusal(id, point=node.text, known=known, guess=guess)

    def sequence(self, node: Node, taken: list[Label] | None = None) -> tuple[Label, ...]:
        """The points in the order written: `{C, D}`, `C+D`, `B–C`, `CD`, `{A,B} {C}`, or `{}` for none.

        They are added to `taken`, so that a repeated coordinate names another point each time.
        """
        taken = [] if taken is None else taken
        start = len(taken)
        for label in self._walk(node.undecorated(), taken):
            taken.append(label)
            node.limit_points(len(taken), 2 * MOST_POINTS)
        return tuple(taken[start:])

    def members(self, node: Node) -> Cluster:
        labels = self.sequence(node)
        for index, label in enumerate(labels):
            if label in labels[:index]:
                raise node.refusal("reading.point-twice", point=label)
        return cluster_of(labels)

    def _walk(self, node: Node, taken: list[Label]) -> Iterator[Label]:
        label = self.labelled(node.text)
        if label is not None:
            yield self.find(node, taken) or label
            return
        if node.text == "-":
            return
        pieces = dashed(node) or items(node)
        if texts(pieces) == [node.text] and self._point(node, taken) is None:
            pieces = node.split(r"\+" if "+" in node.outline else "[∪&→]|->")
        if texts(pieces) == [node.text]:
            yield from self._word(node, taken)
            return
        for piece in filled(pieces):
            if ";" in node.outline and self.data.dimensions == 1 and is_number(piece) and not piece.style:
                piece = piece.holding(piece.text.replace(",", "."))
            if self.labelled(piece.text) or not is_word(piece.text, "and"):
                yield from self._walk(piece, taken)

    def _point(self, node: Node, taken: list[Label]) -> Label | None:
        """The point at these coordinates. On a line, `2-8`, `2+8` and `[2]` are no coordinates."""
        is_pair = re.fullmatch(r"-?[\d.]+(?: *[-+] *-?[\d.]+)+", node.text)
        is_list = node.text[0] == "[" and self.data.dimensions == 1
        return None if is_pair or is_list else self.find(node, taken)

    def _word(self, node: Node, taken: list[Label]) -> Iterator[Label]:
        if (label := self._point(node, taken)) is not None:
            yield label
        elif (inner := node.inside()) is not None:
            if node.text[0] == "(" and self._are_coordinates(items(inner)):
                raise self.unknown(node)
            yield from self._walk(inner, taken)
        elif (value := last_value(node)).text != node.text:
            yield from self._walk(value, taken)
        elif is_word(node.text, "all"):
            yield from self.data.labels
        elif len(ends := filled(node.split(r"\.{2,3}|…+"))) == 2:
            first, last = sorted(self.data.labels.index(self.one(end)) for end in ends)
            yield from self.data.labels[first : last + 1]
        elif not is_word(node.text, "none"):
            yield from self._run_together(node, taken)

    def _are_coordinates(self, cells: list[Node]) -> bool:
        is_point = len(cells) == self.data.dimensions > 1 and all(map(is_number, cells))
        return is_point and not self.labelled(cells[0].text)

    def _run_together(self, node: Node, taken: list[Label]) -> list[Label]:
        """`CD` or `B-C`, where that reads only one way."""
        text = node.text
        longest = max(map(len, self._by_text), default=0)
        readings: dict[int, list[list[Label]]] = {0: [[]]}
        for start in range(len(text) if len(text) <= MOST_POINTS * (longest + 3) else 0):
            for reading in readings.get(start, [])[:2]:
                if reading and text[start] in "- ":
                    readings.setdefault(start + 1, []).append(reading)
                for end in range(start + 1, min(start + longest, len(text)) + 1):
                    if (label := self.labelled(text[start:end])) is not None and label not in reading:
                        readings.setdefault(end, []).append([*reading, label])
        whole = readings.get(len(text), [])
        if len(whole) > 1:
            first, second = (", ".join(reading) for reading in whole[:2])
            raise node.refusal("reading.ambiguous-members", first=first, second=second)
        if whole:
            return whole[0]
        ends = node.split(r"(?<=[^-\s]) *- *")
        if len(ends) == 2:
            return [self.one(end, taken) for end in ends]
        raise self.unknown(node)
