"""Points whose coordinates bear names: `{name: A, x: 0, y: 1}`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clustutor.notation.named import in_named_order
from clustutor.notation.node import Node
from clustutor.notation.numbers import is_number
from clustutor.notation.vocabulary import is_word, squashed

_CLASS_KEYS = ("class", "cluster", "group", "target", "species", "类别", "簇")


class Record(NamedTuple):
    label: Node | None
    values: list[tuple[Node, Node]]
    left_out: tuple[str, ...] = ()


def record_of(pairs: list[tuple[Node, Node]], label: Node | None = None) -> Record:
    """A name in words wins over an id. Neither is a coordinate, and nor is a class."""
    names = [value for key, value in pairs if is_word(key.text, "label") or squashed(key.text) == "label"]
    if len(names) == len(pairs) > 1:
        names = names[:1]  # `{name: A, point: [0, 1]}`
    in_words = [name for name in names if not is_number(name)]
    values = [pair for pair in pairs if pair[1] not in names and squashed(pair[0].text) not in _CLASS_KEYS]
    label = label or next(iter(in_words or names), None)
    unused = (key.text for key, value in pairs if value is not label and (key, value) not in values)
    return Record(label, values, tuple(unused))


def are_columns(records: Sequence[Record]) -> bool:
    """Whether each is a column keyed by the points, as pandas' `to_dict` and `to_json` write."""
    keys = [key.text for key, _ in records[0].values]
    labels = [record.label.text if record.label else "" for record in records]
    if sorted(labels) in (["x", "y"], ["x", "y", "z"]):
        return all(re.fullmatch(r"[A-Z]|[A-Z]?\d+", key) for key in keys)
    has_row_numbers = len(keys) > 1 and set(keys) == set(map(str, range(len(keys))))
    return has_row_numbers and all(label.isalpha() and len(label) > 1 for label in labels)


def aligned(record: Record, first: Record, whole: Node) -> list[Node]:
    """Its values in the order of the first record's keys, which it must share."""
    own = {squashed(key.text): (key, value) for key, value in record.values}
    wanted = [squashed(key.text) for key, _ in first.values]
    if len(own) < len(record.values) or own.keys() != set(wanted):
        name = record.label.text if record.label else whole.text
        raise whole.refusal(
            "reading.other-keys", point=name, has=_keys(record.values), wanted=_keys(first.values)
        )
    return in_named_order([own[key] for key in wanted])


def _keys(values: Sequence[tuple[Node, Node]]) -> str:
    return ", ".join(key.text for key, _ in values)
