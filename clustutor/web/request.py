"""A request's fields, each checked as it is taken."""

from __future__ import annotations

import json
from typing import Any, TypeVar

from clustutor.words import BILINGUAL, LANGUAGES, Refusal, say

T = TypeVar("T")
PAGE_LANGUAGES = (*LANGUAGES, BILINGUAL)


class Request:
    """A field that is left out is empty, nought or false."""

    def __init__(self, text: str) -> None:
        try:
            self.fields: dict[str, Any] = _checked(json.loads(text), dict)
        except (ValueError, RecursionError):
            raise Refusal(say("web.bad-request")) from None
        self.language = self.get("language", str) or "en"
        if self.language not in PAGE_LANGUAGES:
            raise Refusal(say("web.bad-request"))

    def get(self, name: str, kind: type[T]) -> T:
        return _checked(self.fields.get(name, kind()), kind)

    def items(self, name: str, kind: type[T]) -> list[T]:
        return [_checked(item, kind) for item in self.get(name, list)]

    def texts(self, name: str) -> dict[str, str]:
        return {key: _checked(text, str) for key, text in self.get(name, dict).items()}


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise Refusal(say("web.bad-request"))
    return value
