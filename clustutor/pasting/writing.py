"""The parts that were read, as the text of a problem file."""

from __future__ import annotations

import json
from collections.abc import Mapping
from textwrap import indent

from clustutor.notation.flow import is_same_in_yaml

Keys = dict[str, str]


def file_text(top: Keys, parts: Mapping[str, Keys]) -> str:
    """A single part without a name stands at the top."""
    if list(parts) == [""]:
        return _lines(top | parts[""])
    return _lines(top) + "parts:\n" + "".join(f"  {name}:\n{indent(_lines(keys), '    ')}" for name, keys in parts.items())


def _lines(keys: Keys) -> str:
    return "".join(f"{key}: {_value(key, text)}\n" for key, text in keys.items())


def _value(key: str, text: str) -> str:
    if "\n" in text:
        return "|\n" + indent(text.rstrip("\n"), "  ")
    is_plain = is_same_in_yaml(text) and key != "title" and (": " not in text or text[0] in "{[")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
