"""The HTML writer, as the page uses it: pieces of a document, with no word of the command line."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document import blocks as b
from clustutor.document.inline import Inline
from clustutor.document.voice import Span, Voice
from clustutor.output.html import LANGUAGE_TAGS, Html
from clustutor.words import Message, has_message

# The page hides whatever follows the first of these that the student has not passed.
STOP = '<hr class="stop">'
# The page's own headings are at depths 0 and 1.
DEPTH = 2


class PageVoice(Voice):
    """A message that names a command has a twin for the page, under `web.for.ID`."""

    def spans(self, inline: Inline) -> list[Span]:
        if isinstance(inline, Message) and has_message(twin := f"web.for.{inline.id}"):
            inline = inline._replace(id=twin)
        return super().spans(inline)


class PageWriter(Html):
    def __init__(self, language: str, gloss: bool = True) -> None:
        self.voice = PageVoice(language, gloss)

    def piece(self, blocks: Sequence[b.Block]) -> str:
        return self.wrapped(self.blocks(blocks, DEPTH))

    def wrapped(self, markup: str) -> str:
        return f'<div class="clustutor" lang="{LANGUAGE_TAGS[self.voice.language]}">{markup}</div>'


class StepWriter(PageWriter):
    """Puts a stop between the steps of a solution."""

    def piece(self, blocks: Sequence[b.Block]) -> str:
        return self.wrapped(STOP + self.blocks(blocks, DEPTH))

    def blocks(self, blocks: Sequence[b.Block], depth: int) -> str:
        steps: list[list[b.Block]] = []
        for block in blocks:
            if not steps or _is_new_step(_edge(steps[-1][-1], -1), _edge(block, 0)):
                steps.append([])
            steps[-1].append(block)
        return STOP.join(filter(None, [Html.blocks(self, step, depth) for step in steps]))


def _edge(block: b.Block, end: int) -> b.Block:
    """A section with no title shows only its blocks, so its first or last stands for it."""
    while isinstance(block, b.Section) and not block.title and block.blocks:
        block = block.blocks[end]
    return block


def _is_new_step(before: b.Block, block: b.Block) -> bool:
    """A step is some words, and the working and pictures that they lead to."""
    if isinstance(block, b.Answers) or isinstance(before, b.Section):
        return True
    return isinstance(block, (b.Paragraph, b.Section)) and not isinstance(before, b.Paragraph)
