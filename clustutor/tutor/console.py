"""The terminal, as a thin shell round a conversation."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress

from clustutor.document.blocks import Block, Document, Remark, Section
from clustutor.document.voice import Voice, printable
from clustutor.output import terminal
from clustutor.progress import stop_watching
from clustutor.tutor.conversation import Conversation

PROMPT = "> "


class Quit(Exception):
    """The student has left: by Ctrl-C, Ctrl-D or the end of piped input."""


class Console:
    def __init__(self, language: str) -> None:
        self.voice = Voice(language)
        if sys.stdin.isatty() and sys.stdout.isatty():
            # Importing it gives `input` line editing. Windows has its own, and no such module.
            with suppress(ImportError):
                import readline  # noqa: F401

    def hold(self, conversation: Conversation) -> None:
        """Until it is over, or the student leaves."""
        try:
            self.show(conversation.start())
            while not conversation.is_over:
                self._show_reply(conversation.reply(self.ask()))
        except (Quit, KeyboardInterrupt):
            if not conversation.is_over:
                self.show(conversation.leave())

    def _show_reply(self, blocks: Sequence[Block]) -> None:
        """A verdict stands right under the answer. Anything new gets a line of space."""
        first = next(iter(blocks), None)
        if isinstance(first, Remark) or (
            isinstance(first, Section) and (first.title or first.is_in_exam_language)
        ):
            self.show([])
        self.show(blocks)

    def show(self, blocks: Sequence[Block]) -> None:
        """With no blocks, an empty line."""
        stop_watching()
        if blocks:
            terminal.show(Document("", blocks), self.voice)
        else:
            print()

    def ask(self) -> str:
        try:
            line = input(PROMPT)
        except (EOFError, KeyboardInterrupt):
            print()
            raise Quit from None
        if not sys.stdin.isatty():
            print(printable(line))
        return line
