"""Messages. Code names a message by its id; the words stand in `en/` and `zh/`."""

from __future__ import annotations

import json
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "zh")
FOLDER = Path(__file__).parent
LONGEST_EXCERPT = 60


class Message(NamedTuple):
    """`id` is `catalogue.key`: `kmeans.assign` is the key `assign` in `en/kmeans.json`."""

    id: str
    arguments: dict[str, Any]


def say(id: str, /, **arguments: Any) -> Message:
    return Message(id, arguments)


def excerpt(text: str) -> str:
    """As much of a user's text as a message quotes."""
    return text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"


class Place(NamedTuple):
    """Where in the user's input something stands. Line 0 is the whole source."""

    source: str
    line: int = 0
    text: str = ""


class Refusal(Exception):
    """Input that cannot be used. The message names the cause and the cure."""

    def __init__(self, message: Message, place: Place | None = None) -> None:
        super().__init__(message.id)
        self.message = message
        self.place = place

    def located(self) -> Message:
        if self.place is None:
            return self.message
        source, line, text = self.place
        form = ("line" if line else "source") + ("-and-text" if text else "")
        return say(f"reading.at-{form}", source=source, line=line, text=excerpt(text), cause=self.message)


@cache
def catalogue(language: str, name: str) -> dict[str, str]:
    # JSON, because every command needs a catalogue, and loading a YAML library takes longer than solving q1.
    entries: dict[str, str] = json.loads((FOLDER / language / f"{name}.json").read_bytes())
    return entries


def template(language: str, id: str) -> str:
    name, _, key = id.partition(".")
    return catalogue(language, name)[key]


def has_message(id: str) -> bool:
    name, _, key = id.partition(".")
    return key in catalogue("en", name)


def first_message(*ids: str, **arguments: Any) -> Message | None:
    """The first of these that a catalogue has."""
    return next((say(id, **arguments) for id in ids if has_message(id)), None)


@cache
def glossary() -> dict[str, str]:
    """Chinese terms and their English, which is given at first use."""
    import yaml

    text = (FOLDER / "glossary.yaml").read_text("utf-8")
    terms: dict[str, str] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return terms


def default_language() -> str:
    for variable in ("CLUSTUTOR_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            break
    else:
        import locale

        value = locale.getlocale()[0] or ""
    return "zh" if value.lower().startswith(("zh", "chinese")) else "en"
