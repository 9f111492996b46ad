"""Figures in the terminal."""

from __future__ import annotations

from clustutor.document.blocks import Gallery
from clustutor.document.figures import Figure
from clustutor.document.voice import Voice
from clustutor.output.terminal.text import Line, wrapped


def figure_lines(figure: Figure | Gallery, voice: Voice, width: int) -> list[Line]:
    return [] if isinstance(figure, Gallery) else wrapped(voice.spans(figure.caption), width, "dim")
