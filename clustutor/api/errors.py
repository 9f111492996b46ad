"""The one exception that the API raises."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from clustutor.document.voice import Voice
from clustutor.words import Refusal, chosen_language, default_language


class InputError(ValueError):
    """Input that cannot be used. The message names the place, the cause and the cure."""

    __module__ = "clustutor"


@contextmanager
def speaking(lang: str | None) -> Iterator[str]:
    """Gives the language to use. Within it, a refusal becomes an `InputError` in that language."""
    language = default_language()
    try:
        language = chosen_language(None if lang is None else str(lang), "lang")
        yield language
    except Refusal as refusal:
        raise InputError(Voice(language, gloss=False).plain(refusal.located())) from None
