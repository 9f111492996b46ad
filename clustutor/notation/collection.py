"""A mapping or a list that a library has read, which also has a text in the notation."""

import json
import re
from typing import NamedTuple

from clustutor.notation.node import Node

# What needs no quotes between brackets.
_ONE_WORD = re.compile(r"""[^\s,;:#"'()\[\]{}]*|[^\s,;:#"'()\[\]{}]*[(\[{][^\n"':]*[)\]}]""")


class Field(NamedTuple):
    """`key` is None for a line that is not `key: value`."""

    key: Node | None
    value: Node


class Collection(Node):
    """A mapping has `fields`, and a list after dashes has `entries`. `typed` is how it stood in the file."""

    __slots__ = ("entries", "fields", "typed")

    def __init__(self, text: str, at: Node) -> None:
        super().__init__(text, at.source, at.line, depth=at.depth)
        self.fields: list[Field] | None = None
        self.entries: list[Node] | None = None
        self.typed: Node | None = None


def braced(fields: list[Field], at: Node) -> Collection:
    node = Collection(_in_braces(fields), at)
    node.fields = fields
    return node


def bracketed(entries: list[Node], at: Node) -> Node:
    return at.holding(f"[{', '.join(map(in_flow, entries))}]")


def in_flow(node: Node) -> str:
    """As one item between brackets."""
    if isinstance(node, Collection):
        if node.text[:1] == "{" and node.typed is None:
            return node.raw
        return bracketed(node.entries, node).raw if node.entries else _in_braces(node.fields or [])
    is_list = node.text[:1] == "[" and node.text[-1] == "]" and "\n" not in node.text
    if node.style or not (is_list or _ONE_WORD.fullmatch(node.text)):
        return json.dumps(node.raw, ensure_ascii=False)
    return node.raw or "null"


def on_a_line(node: Node) -> str:
    """After a key or a dash, where one line of notation needs no quotes."""
    return in_flow(node) if isinstance(node, Collection) or node.style or "\n" in node.raw else node.raw


def _in_braces(fields: list[Field]) -> str:
    pairs = (f"{in_flow(key)}: {in_flow(value)}" if key else in_flow(value) for key, value in fields)
    return f"{{{', '.join(pairs)}}}"
