"""From what `json` has read to nodes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from clustutor.notation.collection import Field, braced, bracketed
from clustutor.notation.node import MOST_NESTING, Node
from clustutor.notation.solve_json import Unquoted, as_tree


class _Pairs(list[tuple[str, Any]]):
    """A JSON object, with any repeated keys."""


def from_json(text: str, source: str) -> Node | None:
    """None if the text is not JSON."""
    try:
        root = json.loads(text, object_pairs_hook=_object, parse_float=Unquoted, parse_int=Unquoted)
    except (ValueError, RecursionError):
        return None
    return _from_json(_answers_alone(root), Node("", source, 1), _lines_of_keys(text))


def _answers_alone(root: Any) -> Any:
    """All that `solve` writes serves as a sheet: each part's answers, under its name."""
    parts = dict(root).get("parts") if isinstance(root, _Pairs) and "version" in dict(root) else None
    records = [dict(part) for part in parts if isinstance(part, _Pairs)] if type(parts) is list else []
    if not records or not all(isinstance(record.get("answers"), _Pairs) for record in records):
        return root
    named = _Pairs((str(record.get("name", "")), record["answers"]) for record in records)
    return named[0][1] if [name for name, _ in named] == [""] else named


def _object(pairs: list[tuple[str, Any]]) -> _Pairs | Unquoted:
    return as_tree(dict(pairs)) or _Pairs(pairs)


def _lines_of_keys(text: str) -> Iterator[tuple[str, int]]:
    """`json` keeps no places, but it keeps the keys in order."""
    line, passed = 1, 0
    for string in re.finditer(r'("(?:[^"\\]|\\.)*")(\s*:)?', text):
        if string[2]:
            line, passed = line + text.count("\n", passed, string.start()), string.start()
            yield json.loads(string[1]), line


def _from_json(value: Any, at: Node, lines: Iterator[tuple[str, int]]) -> Node:
    if at.depth > MOST_NESTING:
        raise at.refusal("reading.too-deep", most=MOST_NESTING)
    if isinstance(value, _Pairs):
        fields = []
        for key, each in value:
            line = next((line for written, line in lines if written == key), at.line)
            inner = Node("", at.source, line, depth=at.depth + 1)
            fields.append(Field(_from_json(key, inner, lines), _from_json(each, inner, lines)))
        return braced(fields, at)
    if isinstance(value, list):
        inner = Node("", at.source, at.line, depth=at.depth + 1)
        return bracketed([_from_json(each, inner, lines) for each in value], at)
    if type(value) is str:
        text = value.replace("\r\n", "\n").encode("utf-8", "replace").decode()
        return Node(text, at.source, at.line, '"', at.depth)
    return at.holding(str(value) if isinstance(value, Unquoted) else json.dumps(value))
