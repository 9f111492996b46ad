"""The terminal writer."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Sequence
from typing import TextIO

from clustutor.document.blocks import Document
from clustutor.document.voice import Voice
from clustutor.output.terminal.layout import Layout
from clustutor.output.terminal.text import Line

USUAL_WIDTH, LEAST_WIDTH, MOST_WIDTH = 80, 40, 120


def screen_width() -> int:
    return max(LEAST_WIDTH, min(MOST_WIDTH, shutil.get_terminal_size((USUAL_WIDTH, 24)).columns))


def as_text(document: Document, language: str, width: int = USUAL_WIDTH) -> str:
    return _plain(Layout(Voice(language)).document(document, width))


def show(document: Document, language: str | Voice, stream: TextIO | None = None) -> None:
    """A Voice that is passed in keeps its memory of glossed terms from one document to the next."""
    stream = stream or sys.stdout
    voice = Voice(language) if isinstance(language, str) else language
    lines = Layout(voice).document(document, screen_width())
    if stream.isatty() or os.environ.get("FORCE_COLOR"):
        _show_styled(lines, stream)
    else:
        stream.write(_plain(lines))
    stream.flush()


def _plain(lines: Sequence[Line]) -> str:
    return "".join(["".join([text for text, _ in line]).rstrip() + "\n" for line in lines])


def _show_styled(lines: Sequence[Line], stream: TextIO) -> None:
    from rich.console import Console
    from rich.segment import Segment, Segments
    from rich.style import Style

    segments = [
        Segment(text, Style.parse(style) if style else None)
        for line in lines
        for text, style in (*line, ("\n", ""))
    ]
    Console(file=stream).print(Segments(segments), end="", crop=False)
