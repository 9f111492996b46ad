"""The bundled multiple-choice questions, by the method that each is about."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from clustutor.authoring.given import read_prose
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.keys import value_of
from clustutor.problem.model import Part
from clustutor.problem.source import Source, source_of_text


@cache
def concept_source(name: str) -> Source:
    return source_of_text(bundled_problems()[name].read_text("utf-8"), name)


@cache
def _topics() -> dict[str, str]:
    """Of every bundled multiple-choice question that names its method."""
    names = [
        name for name, path in bundled_problems().items() if "\nmethod: choice\n" in path.read_text("utf-8")
    ]
    return {name: topic.text for name in names if (topic := value_of("topic", concept_source(name).keys))}


def concept_topics(methods: Collection[str]) -> dict[str, str]:
    """Each question on one of these methods, with its method."""
    return {name: topic for name, topic in _topics().items() if topic in methods}


def bundled_concept(part: Part) -> str | None:
    """The name of the question that this part is, wherever it was copied to."""
    topic, text = part.settings.get("topic"), part.settings.get("text")
    for name in concept_topics([topic.text] if topic else []):
        bundled = value_of("text", concept_source(name).keys)
        if text and bundled and read_prose(text) == read_prose(bundled):
            return name
    return None
