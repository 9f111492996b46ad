"""From a path to text."""

from __future__ import annotations

import io
import sys
from collections.abc import Sized
from pathlib import Path

from clustutor.notation.aliases import expanded
from clustutor.notation.cost import refuse_costly
from clustutor.notation.nesting import without_comments
from clustutor.notation.node import Node
from clustutor.progress import paused
from clustutor.words import Place, Refusal, say

MOST_BYTES = 1_000_000
DATA_SUFFIXES = (".csv", ".tsv")


def read_text(path: str | Path, most_bytes: int = MOST_BYTES) -> str:
    """The text of a UTF-8 file, or of standard input for `-`, with plain line ends."""
    place = Place(str(path))
    try:
        if str(path) == "-":
            with paused():
                content = sys.stdin.buffer.read(most_bytes + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise Refusal(say("reading.no-file"), place) from None
    except OSError as error:
        raise Refusal(say("reading.cannot-open", reason=error.strerror or ""), place) from None
    refuse_large(content, place, most_bytes)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Refusal(say("reading.not-utf8"), place) from None
    if "\0" in text:
        raise Refusal(say("reading.not-utf8"), place)
    return text


def refuse_large(content: Sized, place: Place, most_bytes: int = MOST_BYTES) -> None:
    if len(content) > most_bytes:
        raise Refusal(say("reading.too-large", megabytes=most_bytes // 1_000_000), place)


def outline_of(text: str, source: str) -> Node:
    """A YAML or JSON text, ready for `nesting.fields`."""
    refuse_large(text, Place(source))
    outline = expanded(without_comments(text, source), source, MOST_BYTES)
    refuse_costly(outline.text, Place(source))
    return outline
