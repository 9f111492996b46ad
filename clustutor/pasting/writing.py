"""The parts that were read, as the text of a problem file."""

from __future__ import annotations

import json
from collections.abc import Mapping
from textwrap import dedent, indent

from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.flow import is_same_in_yaml
from clustutor.notation.node import Node
from clustutor.notation.tables.layout import TABLE_KEYS
from clustutor.problem.model import Problem

Keys = dict[str, str]
_OF_THE_WHOLE = ("title", "marks", "labels", *DATA_KEYS, *TABLE_KEYS)


def keys_of(problem: Problem) -> tuple[Keys, dict[str, Keys]]:
    """The keys at the top and those of each part, with what `--set` changed."""
    own = {part.name: part.settings for part in problem.parts}
    top = {key: node for key, node in problem.settings.items() if key in _OF_THE_WHOLE and "" not in own}
    return _texts(top), {
        name: _texts({key: node for key, node in settings.items() if top.get(key) is not node})
        for name, settings in own.items()
    }


def _texts(settings: Mapping[str, Node]) -> Keys:
    return {key: dedent(" " * node.indent + node.raw) for key, node in settings.items() if key != "parts"}


def file_text(top: Keys, parts: Mapping[str, Keys]) -> str:
    """A single part without a name stands at the top."""
    if list(parts) == [""]:
        return _lines(top | parts[""])
    return (
        _lines(top)
        + "parts:\n"
        + "".join(f"  {name}:\n{indent(_lines(keys), '    ')}" for name, keys in parts.items())
    )


def _lines(keys: Keys) -> str:
    return "".join(f"{key}: {_value(key, text)}\n" for key, text in keys.items())


def _value(key: str, text: str) -> str:
    if "\n" in text:
        return "|\n" + indent(text.rstrip("\n"), "  ")
    is_plain = is_same_in_yaml(text) and key != "title" and (": " not in text or text[0] in "{[")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
