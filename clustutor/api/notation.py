"""Python values, written in the notation so that the one reader can read them."""

from __future__ import annotations

import csv
import io
import json
import math
import numbers
import os
import re
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from decimal import Decimal
from typing import Any

import sympy

from clustutor.data import MOST_POINTS
from clustutor.notation.data_files import kind_of_table
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.files import read_text, refuse_large
from clustutor.notation.node import MOST_ITEMS, MOST_NESTING, Node
from clustutor.notation.numbers import MOST_DIGITS, read_typed
from clustutor.notation.tables.layout import Frame
from clustutor.notation.vocabulary import recognise
from clustutor.problem.source import Source
from clustutor.words import Place, Refusal, say

# For a SymPy value that the notation cannot spell.
DIGITS_KEPT = 30


def node_of(value: object, name: str) -> Node:
    """Text is taken as typed, a path as a file of data, and anything else as JSON would have it."""
    if isinstance(value, os.PathLike):
        return Node(read_text(path_text(value)), os.fsdecode(value), 1, "csv")
    if is_frame(value) and recognise(name, DATA_KEYS) and (frame := frame_node(value, name)):
        return frame
    text = value if isinstance(value, str) else _Writer(name).text(value, ())
    refuse_large(text, Place(name))
    return Node(str(text), name)


def is_frame(value: object) -> bool:
    """Whether this is a pandas DataFrame or Series, which we never import."""
    return hasattr(value, "iloc") and hasattr(value, "index")


def frame_node(value: Any, name: str) -> Frame | None:
    """The table with its headings and index. None if pandas only numbered both, as it is then an array."""
    table, writer = value.to_frame("value") if value.ndim == 1 else value, _Writer(name)
    has_index = not _is_numbering(table.index)
    if not has_index and (value.ndim == 1 or _is_numbering(table.columns)):
        return None
    if table.size > 2 * MOST_ITEMS:
        raise writer.refusal((), "reading.too-many-items", most=MOST_ITEMS)

    def cell(item: Any) -> str:
        if str(item) in ("True", "False"):
            return str(int(str(item) == "True"))
        is_number = isinstance(item, (numbers.Number, sympy.Expr)) and str(item) != "nan"
        return writer.text(item, ()) if is_number else str(item).removesuffix(" 00:00:00")

    columns = [[str(title), *map(cell, table.iloc[:, i].array)] for i, title in enumerate(table.columns)]
    if has_index:
        columns.insert(0, ["", *map(cell, table.index)])
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(zip(*columns, strict=True))
    refuse_large(text.getvalue(), Place(name))
    return Frame(text.getvalue(), name, 1, "csv")


def frame_source(value: object) -> Source:
    """A DataFrame as the whole problem is like a data file."""
    table = node_of(value, "points")
    return Source("<table>", [(table.holding(kind_of_table(table) if table.style else "points"), table)])


def _is_numbering(index: Any) -> bool:
    return type(index).__name__ == "RangeIndex" and (index.start, index.step) == (0, 1)


def path_text(path: str | os.PathLike[str]) -> str:
    """`-` is a file like any other here, since a notebook has no standard input."""
    text = os.path.expanduser(os.fsdecode(path))
    if "\0" in text:
        raise Refusal(say("reading.no-file"), Place(text))
    return os.path.join(os.curdir, text) if text == "-" else text


class _Writer:
    """`at` holds the keys and positions that lead to a value, for a refusal to name."""

    def __init__(self, name: str) -> None:
        self.name, self.written = name, 0

    def text(self, value: Any, at: tuple[object, ...]) -> str:
        self.written += 1
        if self.written > 2 * MOST_ITEMS:
            raise self.refusal((), "reading.too-many-items", most=MOST_ITEMS)
        if len(at) > MOST_NESTING:
            raise self.refusal((), "reading.too-deep", most=MOST_NESTING)
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        if value is None or isinstance(value, bool):
            return json.dumps(value)
        if isinstance(value, sympy.MatrixBase):
            return self.text(value.tolist(), at)
        if isinstance(value, sympy.Expr):
            return self.expression(value, at)
        if isinstance(value, numbers.Number):
            return self.number(value, at)
        if isinstance(value, Mapping):
            return self.tree(value, at) if _is_tree(value) else self.mapping(value, at)
        if hasattr(value, "toarray"):  # A sparse matrix, whose size is known before it is filled in.
            if math.prod(value.shape) > 2 * MOST_ITEMS:
                raise self.refusal((), "reading.too-many-items", most=MOST_ITEMS)
            return self.array(value.toarray(), at)
        if hasattr(value, "__array__"):
            return self.array(value, at)
        if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
            return self.listed(_in_order(value) if isinstance(value, Set) else value, at)
        raise self.refusal(at, "api.bad-value", type=type(value).__name__)

    def mapping(self, entries: Mapping[Any, Any], at: tuple[object, ...]) -> str:
        """A table that is keyed by pairs becomes a mapping of rows. Edges stay pairs."""
        is_by_pairs = all(isinstance(key, tuple) and len(key) == 2 for key in entries)
        if is_by_pairs and recognise(str(at[-1]) if at else self.name, ("distances", "similarities")):
            rows: dict[Any, dict[Any, Any]] = {}
            for (row, column), item in entries.items():
                rows.setdefault(row, {})[column] = item
            entries = rows
        pairs = (f"{self.key(key, at)}: {self.text(item, (*at, key))}" for key, item in entries.items())
        return f"{{{', '.join(pairs)}}}"

    def tree(self, node: Any, at: tuple[object, ...], depth: int = 0) -> str:
        """A dendrogram as `solve` gives it. The notation takes no brackets within a height."""
        if not _is_tree(node) or depth > MOST_POINTS:
            return self.text(node, (*at, "children"))
        children = ",".join([self.tree(child, at, depth + 1) for child in node["children"]])
        height = node["height"]
        height = height.evalf(DIGITS_KEPT) if isinstance(height, sympy.Expr) and height.args else height
        return f"({children}):{self.text(height, (*at, 'height'))}"

    def key(self, key: object, at: tuple[object, ...]) -> str:
        text = self.text(key, at)
        return f"({text[1:-1]})" if isinstance(key, (tuple, frozenset)) else text

    def listed(self, items: Iterable[object], at: tuple[object, ...]) -> str:
        """Truth values in a row are the coordinates of a binary vector."""
        texts = (self.text(item, (*at, index)) for index, item in enumerate(items))
        return f"[{', '.join({'true': '1', 'false': '0'}.get(text, text) for text in texts)}]"

    def array(self, value: Any, at: tuple[object, ...]) -> str:
        import numpy

        if numpy.ma.isMaskedArray(value) and numpy.ma.is_masked(value):
            raise self.refusal(at, "api.masked")
        array = numpy.asarray(value)
        if array.ndim:
            return self.listed(array, at)
        # `item` would widen a float32, and with it its digits.
        return self.text(array[()] if array.dtype.kind == "f" else array.item(), at)

    def number(self, value: Any, at: tuple[object, ...]) -> str:
        """A float is the shortest decimal that gives it back at its own width."""
        if isinstance(value, numbers.Rational):
            above, below = int(value.numerator), int(value.denominator)
            if max(abs(above), below) > 10**MOST_DIGITS:
                raise self.refusal(at, "reading.too-many-digits", most=MOST_DIGITS)
            return str(above) if below == 1 else f"{above}/{below}"
        if not isinstance(value, (numbers.Real, Decimal)):
            raise self.refusal(at, "api.not-real")
        text = repr(float(value)) if isinstance(value, float) else str(value)
        if re.search("(?i)nan|inf", text):
            raise self.refusal(at, "api.not-finite", value=text)
        return _within_limit(text.removesuffix(".0"))

    def expression(self, value: Any, at: tuple[object, ...]) -> str:
        if value.has(sympy.nan, sympy.oo, -sympy.oo, sympy.zoo):
            raise self.refusal(at, "api.not-finite", value=str(value))
        if not value.is_number:
            raise self.refusal(at, "api.not-real")
        if value.is_Rational and max(abs(value.p), value.q) <= 10**MOST_DIGITS:
            return str(value)
        if not value.is_Rational:
            text = re.sub(r"\bE\b", "exp(1)", sympy.sstr(value, full_prec=False)).replace(" ", "")
            with suppress(Refusal):
                read_typed(Node(text, self.name))
                return text
        digits = value.evalf(DIGITS_KEPT)
        if not digits.is_Number:
            raise self.refusal(at, "api.not-real")
        return _within_limit(sympy.sstr(digits, full_prec=False))

    def refusal(self, at: tuple[object, ...], id: str, /, **arguments: object) -> Refusal:
        return Refusal(say(id, **arguments), Place(self.name + "".join(f"[{step!r}]" for step in at)))


def _within_limit(decimal: str) -> str:
    """A tiny value, such as a far point's density, loses the places that the reader would refuse."""
    value = Decimal(decimal)
    places = MOST_DIGITS + value.adjusted()
    return f"{value:.{places}e}" if 1 <= places < len(value.as_tuple().digits) - 1 else decimal


def _is_tree(value: Any) -> bool:
    has_keys = isinstance(value, Mapping) and value.keys() == {"height", "children"}
    return has_keys and isinstance(value["children"], (list, tuple))


def _in_order(items: Set[Any]) -> list[Any]:
    """A set's own order changes from run to run."""
    if all(isinstance(item, Set) for item in items):
        return sorted(map(_in_order, items), key=repr)
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)
