"""A question as its stem and its lettered parts, each a list of sentences and tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from clustutor.exact import Num, total
from clustutor.notation.node import Node
from clustutor.notation.numbers import read_number
from clustutor.pasting.language.phrases import HAN
from clustutor.pasting.page.debris import MARKS, Line, breaks_off, is_caption
from clustutor.pasting.page.lines import lines_of
from clustutor.pasting.page.prose import Text, blocks_of, without_glosses
from clustutor.pasting.page.tables import Table, with_tables

_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"]
_SERIES = (list("abcdefghijkl"), _ROMAN, [str(number) for number in range(1, 13)], list("ABCDEFGH"))
_ITEM = re.compile(
    rf"^\s*\(?(?P<first>\d{{1,2}}|[a-zA-H]|[ivx]{{2,4}})(?:\)\.?|\.(?!\d)|,(?=\s*(?:{HAN}|\ue000)))(?!\s*[=/×+,.;。])"
    rf"|(?<![A-Za-z\d()第^])(?<!part )(?<!第 )\((?P<inner>\d|[a-h]|[iv]{{1,3}})\)(?!\s*[=/×+,.]| and\b)"
    rf"|^\s*[一二三四五六七八九十],"
)
_PART_B = re.compile(r"\s*\(?b[.)]")
_PART_LABEL = re.compile(r"\d+\. |\d*\([\w-]+\) ")
LONGER_THAN_CHANCE = 20


@dataclass
class Passage:
    """The stem has no name."""

    name: str = ""
    lines: list[Line | Table] = field(default_factory=list)
    blocks: list[Text | Table] = field(default_factory=list)
    title: str = ""
    is_ours: bool = False
    marks: list[str] = field(default_factory=list)

    @property
    def texts(self) -> list[Text]:
        return [block for block in self.blocks if isinstance(block, Text)]


def sum_of_marks(marks: Iterable[str]) -> Num:
    return total(read_number(Node(each, "")) for each in marks)


def passages_of(text: str) -> list[Passage]:
    blocks = list(with_tables(lines_of(text)))
    is_ours = _is_in_our_words(blocks)
    passages = _cut_at_headings(blocks) if is_ours else _cut(blocks)
    for passage in passages:
        passage.is_ours = is_ours
        first = passage.lines[0] if passage.lines else None
        if is_ours and isinstance(first, Line) and first.is_heading:
            # Our own titles say nothing that the question does not.
            passage.title = without_glosses(MARKS.split(first.text)[0]).strip()
            passage.marks = MARKS.findall(first.text)[:1]
            passage.blocks = list(blocks_of(passage.lines[1:], is_ours))
        else:
            passage.blocks = list(blocks_of(passage.lines, is_ours))
            passage.marks = MARKS.findall(" ".join(x.text for x in passage.lines if isinstance(x, Line)))
    marked = [each for each in passages if each.marks]
    if len(passages) > 2 and len(marked) == 1 and marked[0] is passages[-1] and not is_ours:
        # Marks that stand only at the very end are those of the whole question.
        passages[0].marks, passages[-1].marks = passages[-1].marks, []
    return passages


def _is_in_our_words(blocks: Sequence[Line | Table]) -> bool:
    """A paper that `question` printed: under a title, it has a sentence of ours too long for chance."""
    if not blocks or isinstance(blocks[0], Table) or not blocks[0].is_heading:
        return False
    prose = [each for each in blocks if isinstance(each, Table) or not each.is_heading]
    found = [each.own for each in blocks_of(prose, True) if isinstance(each, Text) and each.own]
    is_sure = any(own.length > LONGER_THAN_CHANCE or own.ids[0].startswith("solving.data.") for own in found)
    return is_sure or len(found) > 2


def _cut_at_headings(blocks: Sequence[Line | Table]) -> list[Passage]:
    passages = [Passage()]
    for block in blocks:
        label = _PART_LABEL.match(block.text) if isinstance(block, Line) and block.is_heading else None
        if isinstance(block, Line) and label and passages[0].lines:
            passages.append(Passage(re.sub("[(). ]", "", label[0])))
            block = Line(block.number, block.text[label.end() :], True)
        passages[-1].lines.append(block)
    return passages


def _cut(blocks: Sequence[Line | Table]) -> list[Passage]:
    """At each letter or number that goes on a series. The question's own number is passed over."""
    passages = [Passage()]
    has_part_b = any(isinstance(each, Line) and _PART_B.match(each.text) for each in blocks)
    for above, block in zip([None, *blocks], blocks, strict=False):
        if isinstance(block, Table):
            passages[-1].lines.append(block)
            continue
        start = 0
        for found in _items(block, above):
            name = found["first"] or found["inner"] or ""
            is_opening = len(passages) == 1 and not _has_words(passages[0]) and not found["inner"]
            is_next = _is_next(name, [each.name for each in passages[1:]])
            is_next = is_next and (not is_opening or (name == "a" and has_part_b))
            if is_next or not name or (found["first"] and (is_opening or _only_numbers(found, above))):
                _add(passages[-1], block, block.text[start : found.start()])
                start = found.end()
                passages += [Passage(name)] if is_next else []
        _add(passages[-1], block, block.text[start:])
    return passages


def _items(line: Line, above: Line | Table | None) -> Iterator[re.Match[str]]:
    for found in _ITEM.finditer(line.text):
        is_number = (found["first"] or "").isdigit()
        if not (is_number and isinstance(above, Line) and _goes_on(above.text, found[0])):
            yield found


def _only_numbers(found: re.Match[str], above: Line | Table | None) -> bool:
    """Whether this letter or number, which goes on no series, can be nothing but that of the question."""
    return (")" in found[0] and not found["first"].isdigit()) or isinstance(above, Table)


def _goes_on(above: str, number: str) -> bool:
    """Whether `3.` or `3)` at the start of a line ends the sentence or the bracket above it."""
    return above.count("(") > above.count(")") if ")" in number else breaks_off(above[2:])


def _add(passage: Passage, line: Line, text: str) -> None:
    if text.strip():
        passage.lines.append(Line(line.number, text, line.is_heading))


def _has_words(passage: Passage) -> bool:
    lines = passage.lines
    return any(isinstance(x, Table) or (len(x.text.strip()) > 12 and not is_caption(x.text)) for x in lines)


def _is_next(name: str, earlier: Sequence[str]) -> bool:
    following = {after for series in _SERIES for before, after in pairwise(series) if before in earlier}
    return name not in earlier and name in {*following, *(series[0] for series in _SERIES)}
