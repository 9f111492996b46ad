"""The one exception that the API raises."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from clustutor.document.voice import Voice
from clustutor.words import LANGUAGES, Place, Refusal, default_language, say


class InputError(ValueError):
    """Input that cannot be used. The message names the place, the cause and the cure."""

    __module__ = "clustutor"


@contextmanager
def speaking(lang: str | None) -> Iterator[str]:
    """Gives the language to use. Within it, a refusal becomes an `InputError` in that language."""
    language = default_language()
    try:
        if lang is not None and str(lang).lower()[:2] not in LANGUAGES:
            raise Refusal(say("api.bad-language"), Place("lang", 0, str(lang)))
        language = str(lang or language).lower()[:2]
        yield language
    except Refusal as refusal:
        raise InputError(Voice(language, gloss=False).plain(refusal.located())) from None
