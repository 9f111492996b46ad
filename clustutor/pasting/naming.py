"""A key or an option of a doubt, with its name in the reader's language beside the word to type."""

from __future__ import annotations

from clustutor.document.inline import Inline, Translations
from clustutor.methods import PACKAGES
from clustutor.words import Message, first_message, say

_CATALOGUES = {"linkage": "linkage", "laplacian": "spectral"}


def named_key(key: str) -> Message:
    name = first_message(f"pasting.key.{key}")
    return say("pasting.named-key", key=key, name=name) if name else say("pasting.bare-key", key=key)


def named_option(key: str, option: str) -> Inline:
    own = f"{_CATALOGUES[key]}.{option}" if key in _CATALOGUES else f"pasting.option.{option}"
    name = first_message(f"{PACKAGES[option]}.name" if key == "method" and option in PACKAGES else own)
    # In English the word to type says enough.
    return (
        Translations({"en": option, "zh": say("pasting.named-option", option=option, name=name)})
        if name
        else option
    )
