"""How each question of a lesson went, and the summary of them all."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from clustutor.document.blocks import Block, Bullets, Paragraph
from clustutor.document.inline import spaced
from clustutor.papers.guide.method import mistake_text
from clustutor.steps import Slip
from clustutor.words import say

# Right at once; right after a miss or a hint; shown; skipped; or missed and not yet answered.
Ending = Literal["first", "later", "shown", "skipped", "open"]


class Attempt(NamedTuple):
    part: str
    topic: str
    ending: Ending
    mistakes: tuple[Slip, ...] = ()


def summary(attempts: Sequence[Attempt], is_finished: bool) -> list[Block]:
    counts = Counter(attempt.ending for attempt in attempts)
    parts = [
        say(f"tutor.count.{ending}", count=counts[ending]) for ending in get_args(Ending) if counts[ending]
    ]
    state = "tutor.finished" if is_finished else "tutor.stopped" if attempts else "tutor.not-begun"
    blocks: list[Block] = [
        Paragraph(say(state, steps=len(attempts), counts=spaced(parts, say("solving.comma"))))
    ]
    mistakes = {slip.mistake: slip for attempt in attempts for slip in attempt.mistakes}
    if mistakes:
        blocks += [
            Paragraph(say("tutor.watch-for")),
            Bullets([mistake_text(slip) for slip in mistakes.values()]),
        ]
    return blocks
