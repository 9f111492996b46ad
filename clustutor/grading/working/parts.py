"""Which part of the problem each stretch of the working is for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from clustutor.authoring.settings import Option, OptionPerPart
from clustutor.grading.sheet.names import Directory
from clustutor.notation.vocabulary import recognise, spellings_of
from clustutor.problem.solution import SolvedPart
from clustutor.scanning.cues import Cue, Cues, Phrase, Role
from clustutor.scanning.plain import Line
from clustutor.scanning.tables import TextTable
from clustutor.scanning.tokens import tokens_of

Block = Line | TextTable
_HEADING = re.compile(
    r"(?i)\s*(?:(?:part|question|problem|task|exercise|q|第|问题)\s*\d*\s*\(?(?P<named>[a-z]\b|\d+|[ivx]+\b)\)?\s*(?:小?[题问])?"
    r"|\d*\s*\((?P<bracketed>\w[\w -]{0,20})\)|(?P<bare>\w[\w-]{0,20})\s*(?:[:.)](?!\d)|$))[\s:.)-]*"
)
_COUNTING = ("123456789", "abcdefghi", ("i", "ii", "iii", "iv", "v", "vi"), "一二三四五六")


def by_part(blocks: Sequence[Block], directory: Directory, first: str) -> Iterator[tuple[str, Block]]:
    """Headings decide. Without any, the words that only one part has do, such as its metric."""
    names = [part.name for part in directory.parts]
    if len(names) == 1:
        yield from ((names[0], block) for block in blocks)
        return
    blocks = [piece for block in blocks for piece in _cut_before(block, _inline_marks(block, names))]
    headed = [_headed(block, directory) for block in blocks]
    if not first and not any(name for name, _ in headed):
        headed = _counted(blocks, names) or list(_by_words(blocks, directory.parts))
        blocks = [block for _, block in headed]
    current, seen = first if first in names else names[0], set()
    for (name, rest), block in zip(headed, blocks, strict=True):
        # A list inside a part counts from the start again.
        is_new = name is not None and (
            name not in seen or not (isinstance(block, Line) and block.item.isdecimal())
        )
        current = name if name and is_new else current
        seen.add(current)
        yield current, rest if is_new else block


def _inline_marks(block: Block, names: Sequence[str]) -> list[int]:
    marks = (
        re.finditer(rf"(?<=[\s,;。])\(({'|'.join(map(re.escape, names))})\)", block.text)
        if isinstance(block, Line)
        else ()
    )
    return [
        mark.start()
        for mark in marks
        if isinstance(block, Line) and not re.search(r"[a-z] $|[从由用]$", block.text[: mark.start()])
    ]


def _cut_before(block: Block, places: Sequence[int]) -> list[Block]:
    if not places or not isinstance(block, Line):
        return [block]
    spans = zip([0, *places], [*places, None], strict=True)
    return [
        block._replace(text=block.text[start:end], item="" if start else block.item) for start, end in spans
    ]


def _headed(block: Block, directory: Directory) -> tuple[str | None, Block]:
    if not isinstance(block, Line):
        return None, block
    if block.item and (name := directory.part(block.item)):
        return name, block._replace(item="")
    found = _HEADING.match(block.text)
    if found is None:
        return None, block
    word = found["named"] or found["bracketed"] or found["bare"]
    is_a_point = found["bare"] and any(word in part.part.data.labels for part in directory.parts)
    name = None if is_a_point else directory.part(word) or directory.part(found[0].strip(" :.)-"))
    if name is None and found["named"]:
        name = directory.part(f"q{word}")
    return name, block._replace(text=block.text[found.end() :]) if name else block


def _counted(blocks: Sequence[Block], names: Sequence[str]) -> list[tuple[str | None, Block]]:
    """`(1)` and `(2)` for the parts a and b, if there are just as many."""
    items = [block.item if isinstance(block, Line) else "" for block in blocks]
    for marks in _COUNTING:
        if [item for item in items if item and item in marks] == list(marks[: len(names)]):
            own = dict(zip(marks, names, strict=False))
            return [
                (own[item], block._replace(item=""))
                if item in own and isinstance(block, Line)
                else (None, block)
                for item, block in zip(items, blocks, strict=True)
            ]
    return []


def _by_words(blocks: Sequence[Block], parts: Sequence[SolvedPart]) -> Iterator[tuple[str | None, Block]]:
    words = {part.name: set(_words_of(part)) for part in parts}
    owners = Counter(word for each in words.values() for word in each)
    cues = Cues()
    for name, own in words.items():
        for word in (word for word in own if owners[word] == 1):
            cues.add(Cue(Role.PHRASE, name), spellings_of(word))
    for block in blocks:
        text = block.text if isinstance(block, Line) else block.lines[0].text
        phrases = [x for x in cues.marked(tokens_of(text)) if isinstance(x, Phrase)]
        firsts = [next(group) for _, group in groupby(phrases, key=lambda phrase: phrase.cues[0].name)]
        pieces = _cut_before(block, [phrase.token.start for phrase in firsts[1:]])
        yield from zip([x.cues[0].name for x in firsts] or [None], pieces, strict=False)  # type: ignore[list-item]


def _words_of(part: SolvedPart) -> Iterator[str]:
    method = part.part.method
    yield method.name
    for setting in method.settings:
        if isinstance(setting, OptionPerPart):
            yield from filter(None, [recognise(part.name.rpartition("-")[2], setting.options)])
        if isinstance(setting, Option) and (node := part.part.settings.get(setting.name)):
            yield from filter(None, [recognise(node.text, setting.options)])
