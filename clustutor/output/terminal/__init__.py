"""The terminal writer."""

from __future__ import annotations

import codecs
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from clustutor.document.blocks import Document
from clustutor.document.inline import Inline
from clustutor.document.voice import Span, Voice
from clustutor.output.ascii_symbols import readable
from clustutor.output.terminal.layout import Layout
from clustutor.output.terminal.text import Line, unstyled
from clustutor.progress import stop_watching

USUAL_WIDTH, LEAST_WIDTH, MOST_WIDTH = 80, 40, 120


def screen_width() -> int:
    return max(LEAST_WIDTH, min(MOST_WIDTH, shutil.get_terminal_size((USUAL_WIDTH, 24)).columns))


def as_text(document: Document, language: str, width: int = USUAL_WIDTH) -> str:
    return unstyled(Layout(Voice(language)).document(document, width))


def show(document: Document, language: str | Voice, stream: TextIO | None = None) -> None:
    """A Voice that is passed in keeps its memory of glossed terms from one document to the next."""
    stream = stream or sys.stdout
    voice = Voice(language) if isinstance(language, str) else language
    encoding = getattr(stream, "encoding", None) or "utf-8"
    if codecs.lookup(encoding).name.startswith("utf"):
        lines = Layout(voice).document(document, screen_width())
    else:
        lines = Layout(_NarrowVoice(voice, encoding)).document(document, screen_width())
        lines = [[(readable(text, encoding), style) for text, style in line] for line in lines]
    stop_watching()
    # A reader that closes the pipe, as `head` does, has all it wants.
    with suppress(BrokenPipeError):
        if stream.isatty() or os.environ.get("FORCE_COLOR"):
            _show_styled(lines, stream)
        else:
            stream.write(unstyled(lines))
        stream.flush()


class _NarrowVoice(Voice):
    """Puts the stand-ins in before the layout, since some are wider than their symbols."""

    def __init__(self, voice: Voice, encoding: str) -> None:
        vars(self).update(vars(voice))
        self._encoding = encoding

    def spans(self, inline: Inline) -> list[Span]:
        return [span._replace(text=readable(span.text, self._encoding)) for span in super().spans(inline)]


def _show_styled(lines: Sequence[Line], stream: TextIO) -> None:
    from rich.console import Console
    from rich.segment import Segment, Segments
    from rich.style import Style

    segments = [
        Segment(text, Style.parse(style) if style else None)
        for line in lines
        for text, style in (*line, ("\n", ""))
    ]
    console = Console(file=stream)
    # Left to itself, Rich ends the program with the status that means lost marks.
    console.on_broken_pipe = lambda: None  # type: ignore[method-assign]
    console.print(Segments(segments), end="", crop=False)
