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
from clustutor.scanning.tokens import Kind, tokens_of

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
    blocks = [piece for block in blocks for piece in _cut_at_marks(block, names)]
    headed = [_headed(block, directory) if isinstance(block, Line) else ("", block) for block in blocks]
    if not first and not any(name for name, _ in headed):
        headed = _counted(blocks, names) or _one_each(blocks, names)
        headed = headed or list(_by_words(blocks, directory.parts))
        blocks = [block for _, block in headed]
    current, seen = first if first in names else names[0], set()
    for (name, rest), block in zip(headed, blocks, strict=True):
        # A list inside a part counts from the start again.
        is_new = name and not (name in seen and _item_of(block).isdecimal())
        current = name if is_new else current
        seen.add(current)
        yield current, rest if is_new else block


def _item_of(block: Block) -> str:
    return block.item if isinstance(block, Line) else ""


def _under(name: str, block: Block) -> tuple[str, Block]:
    """Without the number that named its part."""
    return name, block._replace(item="") if name and isinstance(block, Line) else block


def _cut_at_marks(block: Block, names: Sequence[str]) -> list[Block]:
    """Before each `(b)` inside a line, unless it ends a phrase such as `from (a)`."""
    mark = rf"(?<=[\s,;。])(?<![a-z] )\((?:{'|'.join(map(re.escape, names))})\)"
    return _cut_before(block, [each.start() for each in re.finditer(mark, _first_line(block))])


def _first_line(block: Block) -> str:
    return block.text if isinstance(block, Line) else block.lines[0].text


def _cut_before(block: Block, places: Sequence[int]) -> list[Block]:
    if not isinstance(block, Line):
        return [block]
    spans = zip([0, *places], [*places, None], strict=True)
    return [block._replace(text=block.text[at:end], item="" if at else block.item) for at, end in spans]


def _headed(line: Line, directory: Directory) -> tuple[str, Block]:
    if line.item and (name := directory.part(line.item)):
        return name, line._replace(item="")
    found = _HEADING.match(line.text)
    if found is None or any(found["bare"] in part.part.data.labels for part in directory.parts):
        return "", line
    word = found["named"] or found["bracketed"] or found["bare"]
    spellings = (word, found[0].strip(" :.)-"), f"q{word}" if found["named"] else word)
    name = next(filter(None, map(directory.part, spellings)), "")
    return name, line._replace(text=line.text[found.end() :])


def _counted(blocks: Sequence[Block], names: Sequence[str]) -> list[tuple[str, Block]]:
    """`(1)` and `(2)` for the parts a and b, if there are just as many."""
    for marks in _COUNTING:
        if [item for item in map(_item_of, blocks) if item in tuple(marks)] == list(marks[: len(names)]):
            own = dict(zip(marks, names, strict=False))
            return [_under(own.get(_item_of(block), ""), block) for block in blocks]
    return []


def _one_each(blocks: Sequence[Block], names: Sequence[str]) -> list[tuple[str, Block]]:
    """Nothing but a number for each part, in order."""
    lines = [x for x in blocks if isinstance(x, Line)]
    found = [(x, token) for x in lines for token in tokens_of(x.text) if token.text not in ",;.。"]
    if len(lines) < len(blocks) or [token.kind for _, token in found] != [Kind.NUMBER] * len(names):
        return []
    return [(name, x._replace(text=token.text)) for name, (x, token) in zip(names, found, strict=True)]


def _by_words(blocks: Sequence[Block], parts: Sequence[SolvedPart]) -> Iterator[tuple[str, Block]]:
    words = {part.name: set(_words_of(part)) for part in parts}
    owners = Counter(word for each in words.values() for word in each)
    cues = Cues()
    for name, own in words.items():
        cues.add(Cue(Role.PHRASE, name), [x for word in own if owners[word] == 1 for x in spellings_of(word)])
    for block in blocks:
        phrases = [x for x in cues.marked(tokens_of(_first_line(block))) if isinstance(x, Phrase)]
        firsts = [next(group) for _, group in groupby(phrases, key=lambda phrase: phrase.cues[0].name)]
        pieces = _cut_before(block, [phrase.token.start for phrase in firsts[1:]])
        yield from zip([x.cues[0].name for x in firsts] or [""], pieces, strict=False)


def _words_of(part: SolvedPart) -> Iterator[str]:
    method = part.part.method
    yield method.name
    for setting in method.settings:
        if isinstance(setting, (Option, OptionPerPart)) and (node := part.part.settings.get(setting.name)):
            texts = (node.text, part.name.rpartition("-")[2])
            yield from filter(None, (recognise(text, setting.options) for text in texts))
