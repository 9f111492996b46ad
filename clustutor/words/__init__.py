"""Messages. Code names a message by its id; the words stand in `en/` and `zh/`."""

import json
import os
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "zh")
# Questions and answers in the exam's English, and everything that explains them in Chinese.
BILINGUAL = "en+zh"
FOLDER = Path(__file__).parent
LONGEST_EXCERPT = 60


class Message(NamedTuple):
    """`id` is `catalogue.key`: `kmeans.assign` is the key `assign` in `en/kmeans.json`."""

    id: str
    arguments: dict[str, Any]


def say(id: str, /, **arguments: Any) -> Message:
    return Message(id, arguments)


def excerpt(text: str, longest: int = LONGEST_EXCERPT) -> str:
    """As much of a user's text as a message quotes."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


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

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.place)

    def located(self) -> Message:
        if self.place is None:
            return self.message
        source, line, text = self.place
        form = ("line" if line else "source") + ("-and-text" if text else "")
        return say(f"reading.at-{form}", source=source, line=line, text=excerpt(text), cause=self.message)


@cache
def catalogue(language: str, name: str) -> dict[str, str]:
    # JSON, because every command needs a catalogue, and loading a YAML library takes longer than solving q1.
    entries: dict[str, str] = json.loads((FOLDER / teaching_language(language) / f"{name}.json").read_bytes())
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


def exam_language(language: str) -> str:
    return language.partition("+")[0]


def teaching_language(language: str) -> str:
    return language.rpartition("+")[2]


def language_named(text: str) -> str | None:
    """`en`, `zh` or `en+zh`, from a name such as `English`, `zh_CN.UTF-8` or `zh+en`."""
    found = set()
    for name in text.lower().split("+"):
        known = re.fullmatch(r"(?:(en|english|英文|英语)|zh|chinese|中文)(?:[-_. ].*)?", name.strip())
        if known is None:
            return None
        found.add("en" if known[1] else "zh")
    return found.pop() if len(found) == 1 else BILINGUAL


def default_language() -> str:
    for variable in ("CLUSTUTOR_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            break
    else:
        import locale

        value = locale.getlocale()[0] or ""
    return language_named(value) or "en"


def chosen_language(text: str | None, source: str) -> str:
    """One that the user names must be known. Only a locale may be some other language."""
    if text is None and os.environ.get("CLUSTUTOR_LANG"):
        text, source = os.environ["CLUSTUTOR_LANG"], "CLUSTUTOR_LANG"
    language = default_language() if text is None else language_named(text)
    if language is None:
        raise Refusal(say("cli.bad-language"), Place(source, 0, text or ""))
    return language
