"""The bundled concept questions, by the method that each is about."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from clustutor.problem.bundled import bundled_problems
from clustutor.problem.keys import value_of
from clustutor.problem.source import Source, source_of_text


@cache
def concept_source(name: str) -> Source:
    return source_of_text(bundled_problems()[name].read_text("utf-8"), name)


def concept_topics(methods: Collection[str]) -> dict[str, str]:
    """Each question on one of these methods, with its method."""
    names = [name for name, path in bundled_problems().items() if path.parent.name == "concepts"]
    topics = {name: value_of("topic", concept_source(name).keys) for name in names}
    return {name: topic.text for name, topic in topics.items() if topic and topic.text in methods}
