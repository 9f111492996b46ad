"""From lines of prose, wrapped as a PDF wraps them, to sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.pasting.language.lists import with_scores_listed
from clustutor.pasting.language.own_words import OwnSentence, own_sentence
from clustutor.pasting.language.phrases import HAN, listed
from clustutor.pasting.page.debris import MARKS, Line, breaks_off, is_caption
from clustutor.pasting.page.lines import BLANK
from clustutor.pasting.page.tables import Table

_BULLET = re.compile(r"\s*[-*•▪◦●➢‣>]\s+")


_END = re.compile(
    rf"(?<!\bvs)(?<!\bi\.e)(?<!\be\.g)(?<!\bNo)(?:[.?!](?=\s|$|{HAN})|[。?!])(?: *\ue000[\d.]+\ue001)?|\n"
)


class Text(NamedTuple):
    """One sentence. `marks` are those that stand at its end."""

    line: int
    text: str
    own: OwnSentence | None = None
    is_bullet: bool = False
    marks: str = ""
    is_caption: bool = False
    # It stood after the last part, and has been moved to the stem.
    is_closing: bool = False


def blocks_of(lines: Sequence[Line | Table], is_ours: bool) -> Iterator[Text | Table]:
    prose: list[Line] = []
    for line in lines:
        if isinstance(line, Table):
            yield from _sentences(prose, is_ours)
            yield line
            prose = []
        else:
            prose.append(line)
    yield from _sentences(prose, is_ours)


def _sentences(lines: Sequence[Line], is_ours: bool) -> Iterator[Text]:
    lines = [Line(line.number, re.sub(r"(?:\. ?){3}", "…", line.text), line.is_heading) for line in lines]
    text, starts, captions = "", list[int](), set() if is_ours else _captions(lines)
    width = 0 if is_ours else max((len(line.text) for line in lines), default=0)
    for before, line in zip([None, *lines], lines, strict=False):
        if before:
            is_apart = captions & {before.number, line.number}
            text = text + "\n" if is_apart else _ready_for(text, before, line, width)
        starts.append(len(text))
        text += line.text.strip()
    start = 0
    for end in [*(found.end() for found in _END.finditer(text)), len(text)]:
        piece, margin = text[start:end], len(text[start:end]) - len(text[start:end].lstrip())
        number = lines[max(0, bisect_right(starts, start + margin) - 1)].number if lines else 0
        bullet, start = _BULLET.match(piece), end
        sentence = MARKS.sub(" ", piece[bullet.end() if bullet else 0 :]).strip()
        if BLANK in sentence:
            sentence = sentence.replace(BLANK, " ").rstrip(" .。?") + "?"
        sentence = without_glosses(sentence) if is_ours else sentence
        if re.search(r"\w", sentence):
            own = own_sentence(sentence)
            # Another's sentence may fit one of ours by chance, with anything at all in its slots.
            own = own if own and (is_ours or not own.slots) else None
            sentence, marks = sentence if own else respelled(sentence), "".join(MARKS.findall(piece)[-1:])
            yield Text(number, sentence, own, bool(bullet), marks, number in captions)


def _captions(lines: Sequence[Line]) -> set[int]:
    """The numbers of the lines that stand between sentences, and are none themselves."""
    captions, is_between = set[int](), True
    for line, below in zip(lines, [*(each.text.strip() for each in lines[1:]), ""], strict=False):
        is_wrapped = below[:1].islower() or (below and re.search(f".{{20}}{HAN}$", line.text))
        if (is_between or (not below and "\t" in line.text)) and not is_wrapped and is_caption(line.text):
            captions.add(line.number)
        is_short = len(line.text.split()) < 3 and line.text.isascii()
        has_ended = re.search(r"(?:^|[.?。\ue001])\s*$", line.text) is not None
        is_between = line.number in captions or is_short or has_ended
    return captions


def _ready_for(text: str, before: Line, line: Line, width: int) -> str:
    """The text so far, with what joins it to the next line."""
    following = line.text.strip()
    if re.search(r"[a-z]{2}-$", text[-3:]) and following[:1].islower():
        return text[:-1]
    goes_on = text.endswith((",", "=", ":", "(", "{", "[")) or not re.match(rf"[A-Z][a-z]+ |{HAN}", following)
    ends_value = re.search(r"[\d)}\]]$", text[-1:]) is not None
    is_apart = line.number > before.number + 1 or (ends_value and not re.match(f"{HAN}", following))
    # A line that wraps is about as long as the longest.
    is_apart |= len(before.text) < 0.7 * width and not breaks_off(before.text) and not ends_value
    opens_with_marks = MARKS.match(following) and MARKS.sub("", following).strip()
    if before.is_heading or line.is_heading or opens_with_marks or (is_apart and not goes_on):
        return text + "\n"
    if _BULLET.match(line.text):
        # A list of bare values belongs to the sentence that leads to it.
        is_value = re.match(r"\W+(?:\w{1,3}\s*[=:]?\s*)?[(\[{]?-?\d", line.text)
        is_value = None if MARKS.search(line.text) or " and " in line.text else is_value
        line.text = _BULLET.sub("", line.text, 1) if is_value else line.text
        return text + (" " if is_value else "\n")
    return text if re.fullmatch(f"{HAN}{{2}}", text[-1:] + following[:1]) else text + " "


def without_glosses(text: str) -> str:
    """Our Chinese gives the English of a term at its first use: `欧氏距离 (Euclidean distance)`."""
    return re.sub(rf"(?<={HAN}) ?\((?=[^()]*[a-z]{{3}})[-A-Za-z' +]+\) ?", "", text)


def respelled(text: str) -> str:
    text = with_scores_listed(text)
    for pattern, replacement in listed()["respellings"].items():
        text = re.sub(pattern, replacement, text)
    return text
