"""A draft as the text of a problem file, with comments that make it a template."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from textwrap import dedent, indent
from unicodedata import east_asian_width

from clustutor.authoring.given import read_prose
from clustutor.authoring.sampling.sampler import Draft, Keys
from clustutor.document.inline import Inline, Prose
from clustutor.document.voice import Voice
from clustutor.methods import PACKAGES
from clustutor.notation.datasets import DATA_KEYS
from clustutor.notation.flow import is_same_in_yaml
from clustutor.notation.node import Node
from clustutor.problem.layout import HEADING_KEYS
from clustutor.words import LANGUAGES, has_message, say

WIDTH = 78
LEADING_KEYS = ("title", *HEADING_KEYS, "text", "student", "seed", "level", "method", "labels", *DATA_KEYS)
_WORD = re.compile(r"(?:[!-~¡-\u2fff]+|\S)[，。；：、）]*\s*")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def in_each_language(text: Inline) -> dict[str, str]:
    return {language: Voice(language, gloss=False).plain(text) for language in LANGUAGES}


def bilingual(text: Inline, once_if_alike: bool = False) -> str:
    """A value that holds the text in every language. A user's text that names no language stays so."""
    texts = {language: _scalar(each) for language, each in in_each_language(text).items()}
    once = once_if_alike or (isinstance(text, Prose) and "" in text.by_language)
    return texts["en"] if once and len(set(texts.values())) == 1 else key_lines(texts)


def _scalar(text: str) -> str:
    return f"|\n{text}\n" if "\n" in text else quoted(text)


def as_written(key: str, node: Node) -> str:
    """A value that was read, ready to be written again."""
    if key in ("title", "text", *HEADING_KEYS):
        return bilingual(read_prose(node))
    if node.style == '"':
        return quoted(node.raw)
    # An option may end in a formula.
    text = dedent(" " * node.indent + node.raw) + (node.edges[1] if key == "options" else "")
    if node.style in ("|", ">"):
        return f"{node.style}\n{text}\n"
    if not is_same_in_yaml(text):
        return _scalar(text)
    return f"{text}\n" if "\n" in text or re.match(r"- |[^{\[(]*: ", text) else text


def key_line(key: str, value: str) -> str:
    if not value.endswith("\n"):
        return f"{key}: {value}\n"
    if value.startswith(("|\n", ">\n")):
        margin = "2" * value.startswith(" ", 2)  # YAML must be told, if the first line stands further in
        return f"{key}: {value[0]}{margin}\n{indent(value[2:], '  ')}"
    return f"{key}:\n{indent(value, '  ')}"


def in_order(keys: Keys) -> Iterator[tuple[str, str]]:
    yield from ((key, keys[key]) for key in LEADING_KEYS if key in keys)
    yield from ((key, value) for key, value in keys.items() if key not in LEADING_KEYS)


def key_lines(keys: Keys) -> str:
    return "".join(key_line(key, value) for key, value in in_order(keys))


def part_lines(parts: Mapping[str, Keys], write: Callable[[Keys], str] = key_lines) -> str:
    return "".join(
        key_line(name if name.isalnum() else quoted(name), write(keys) or "{}")
        for name, keys in parts.items()
    )


def comment(text: str, width: int = WIDTH) -> str:
    rows = [""]
    for word in _WORD.findall(text):
        if rows[-1] and _columns(rows[-1] + word.rstrip()) > width - 2:
            rows.append("")
        rows[-1] += word
    return "".join(f"# {row.rstrip()}\n" for row in rows)


def _columns(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(each) in "WF") for each in text)


def file_text(draft: Draft, heading: Sequence[Inline], language: str) -> str:
    """Each key is explained where it first occurs."""
    voice, explained = Voice(language, gloss=False), set[str]()

    def commented(keys: Keys, width: int = WIDTH - 4) -> str:
        catalogue = PACKAGES.get(keys.get("method") or draft.keys.get("method", ""), "metrics")
        text = ""
        for key, value in in_order(keys):
            ids = f"{catalogue}.setting.{key}", f"template.{key}", f"metrics.setting.{key}"
            id = next(filter(has_message, ids), None)
            if id is not None and id not in explained:
                explained.add(id)
                text += comment(voice.plain(say(id)), width)
            text += key_line(key, value)
        return text

    text = "".join(f"# {line}".rstrip() + "\n" for each in heading for line in voice.plain(each).split("\n"))
    text += "\n" + commented(draft.keys, WIDTH)
    if draft.parts:
        text += comment(voice.plain(say("template.parts"))) + key_line(
            "parts", part_lines(draft.parts, commented)
        )
    return text
