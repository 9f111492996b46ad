"""The mappings and lists in a value, whether it came from a file or is still text, as after `--set`."""

from __future__ import annotations

import re
from itertools import islice

from clustutor.notation.collection import Collection, Field
from clustutor.notation.composing import from_yaml
from clustutor.notation.flow import braced_fields, inline_fields
from clustutor.notation.node import Node
from clustutor.notation.quoting import DASH, KEY

__all__ = ["Field", "dashed", "fields", "mapping", "prose"]


def fields(node: Node, loose: bool = False) -> list[Field] | None:
    """The entries of a mapping, or None if this is not one.

    With `loose`, several entries may share a line without braces: `A: 1, B: 2`.
    """
    if not isinstance(node, Collection):
        if ":" not in node.text or DASH.match(node.text):
            return None
        if node.text[0] == "{" and not KEY.match(node.text):
            return braced_fields(node, loose)
        filled_lines = islice(re.finditer(r"\S.*", node.text), 1 if loose else 4)
        if not any(KEY.match(line[0]) for line in filled_lines):
            return None
        node = from_yaml(node)
    found = node.fields if isinstance(node, Collection) else None
    return [each for field in found for each in _side_by_side(field)] if found and loose else found


def _side_by_side(field: Field) -> list[Field]:
    key, value = field
    if key is None or value.style or value.below or "\n" in value.text or ":" not in value.text:
        return [field]
    if isinstance(value, Collection) or value.inside():
        return [field]
    whole = value.holding(f"_: {value.raw}")
    found = inline_fields(whole, loose=True)
    return [Field(key, found[0].value), *found[1:]] if found else [Field(None, value)]


def mapping(node: Node, loose: bool = False) -> list[tuple[Node, Node]] | None:
    """As `fields`, but a stray line is refused."""
    found = fields(node, loose)
    if found is None:
        return None
    pairs = []
    for key, value in found:
        if key is None:
            raise value.refusal("reading.not-key-value")
        pairs.append((key, value))
    return pairs


def dashed(node: Node) -> list[Node] | None:
    """The items of a YAML list with a dash before each, or None if this is not one."""
    if not isinstance(node, Collection):
        if not DASH.match(node.raw) or node.style in ('"', "csv"):
            return None
        if not node.below and "\n" not in node.text and re.match(r"- +[\d.]", node.text):
            return None  # a minus sign, as in `A: - 1`
        node = from_yaml(node)
    return node.entries if isinstance(node, Collection) else None


def prose(node: Node, with_edges: bool = False) -> str:
    """A title or a text. Only a `|` block keeps its single line breaks."""
    node = (node.typed if isinstance(node, Collection) else None) or node
    before, after = node.edges if with_edges else ("", "")
    raw = before + node.raw + after
    lines = (" " * (node.indent - len(before.rpartition("\n")[2].lstrip())) + raw).split("\n")
    if node.style == "|":
        margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)
        return "\n".join(line[margin:].rstrip() for line in lines)
    if len(lines) == 1 or (node.style == '"' and not any(line.startswith(" ") for line in lines[1:])):
        return raw
    paragraphs = re.split(r"\n\n+", "\n".join(line.strip() for line in lines))
    # Chinese has no space where a line was wrapped.
    joined = (re.sub(r"(?<=[\u3000-\uffef])\n(?=[\u3000-\uffef])", "", each) for each in paragraphs)
    return "\n".join(each.replace("\n", " ") for each in joined)
