"""A pasted question at the command line: asking about what is in doubt, and saying what was read."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress

from clustutor.cli.keyboard import is_at_terminal, typed_line
from clustutor.cli.options import language, tell
from clustutor.document.blocks import Document
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import recognise
from clustutor.output import render
from clustutor.pasting.ledger import Doubt
from clustutor.pasting.opening import Opened, open_question
from clustutor.pasting.summary import Unsettled, listed_options, located
from clustutor.problem.source import Keys, Source
from clustutor.progress import paused
from clustutor.words import Refusal, say, template

TYPED = "typed"


def open_pasted(source: Source, overrides: Keys) -> Opened:
    answers: Keys = []
    while True:
        try:
            opened = open_question(source, [*overrides, *answers])
            break
        except Unsettled as unsettled:
            answer = _answer(unsettled.first) if is_at_terminal() and source.name != "-" else None
            if answer is None:
                raise
            answers.append((Node(unsettled.doubts[0].key, TYPED), Node(answer, TYPED)))
        except Refusal as refusal:
            if not answers or refusal.place is None or refusal.place.source != TYPED:
                raise
            tell(refusal.message)
            answers.pop()
    with paused(), suppress(OSError):
        print(render(Document("", opened.what_was_read), "terminal", language()), file=sys.stderr, flush=True)
    return opened


def _answer(doubts: Sequence[Doubt]) -> str | None:
    """None if the user would rather stop."""
    for doubt in doubts:
        tell(located(doubt))
    with paused(), suppress(EOFError):
        if doubt.key == "ignore":
            reply = typed_line(template(language(), "pasting.ask.ignore"))
            return doubt.options[0] if recognise(reply.strip(), ["yes"]) else None
        if doubt.options:
            tell(say("pasting.ask.options", options=listed_options(doubt)))
        return typed_line(f"{doubt.key}: ").strip() or None
    return None
