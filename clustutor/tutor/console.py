"""Where the tutor talks."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress

from clustutor.document.blocks import Block, Document
from clustutor.document.inline import Inline
from clustutor.document.voice import Voice, printable
from clustutor.output import terminal
from clustutor.progress import stop_watching

PROMPT = "> "


class Quit(Exception):
    """The student has left: by `quit`, Ctrl-C, Ctrl-D or the end of piped input."""


class Console:
    def __init__(self, language: str) -> None:
        self.voice = Voice(language)
        self._is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        if self._is_terminal:
            # Importing it gives `input` line editing. Windows has its own, and no such module.
            with suppress(ImportError):
                import readline  # noqa: F401

    def show(self, blocks: Sequence[Block], title: Inline = "", aside: Inline = "", gap: bool = True) -> None:
        stop_watching()
        if gap:
            print()
        terminal.show(Document(title, blocks, aside), self.voice)

    def ask(self) -> str:
        try:
            line = input(PROMPT)
        except (EOFError, KeyboardInterrupt):
            print()
            raise Quit from None
        if not sys.stdin.isatty():
            print(printable(line))
        return line
