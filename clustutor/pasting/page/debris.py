"""What stands on a page beside the question: footers, marks, choices, and an answer that was copied too."""

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile

from clustutor.pasting.language.phrases import HAN, listed
from clustutor.pasting.language.weighing import speaks_of_work

# Marks stay in the text until it is cut into parts, between these two private characters.
MARKS = re.compile("\ue000([\\d.]+)\ue001")
FEWEST_CHOICES, MOST_CHOICES = 3, 6
_CHOICE = r"(?:^|(?<=[\s?。:)]))(?:\({0}\)|{0}[.)]|(?![a-z]){0},(?=\s*[\d{{(])(?![\d.]+,\S)(?<![,\s]..))"
_TASK = re.compile(
    r"(?i)\W*[A-Z]\W+(?:run|use|find|compute|calculate|give|apply|perform|repeat|draw|show|求|计算|用)|.*\?"
)
_SAYS_MORE = re.compile(rf"[a-z]{{4}}|{HAN}{{3}}|(?i:\b(?:k|eps|ε|p)) ?=")
_BROKEN_OFF = re.compile(
    r"(?i)(?:[=,(\[{]|\b(?:of|is|are|at|to|be|after|into|than|and|for|first|with|from|the)|[为取成是第代和以])\s*$"
)
_OWN_NUMBER = re.compile(
    rf"\s*\d+(?:[.-]\d+)+\.?\s*:?\s+(?=[A-Z][-A-Za-z ]{{3}}|[(\[\ue000]\D|\ue000|(?![个轮次类簇位]){HAN})"
    r"|\s*\d{1,2}\.? ?(?=\(?[a-d][.)] +[A-Z])"
)
_BEFORE_A_PART = re.compile(rf"\s*\d{{1,2}}\.? ?(?=\((?:[a-h]|[iv]{{1,3}})\)\s*(?:[A-Z\ue000]|{HAN}))")
_LAST_NUMBER = re.compile(r"(?<=\S{3}[.?。])\s+(?:[A-Z]{1,3}\d\s+)*(\d\d?)$")
_UNIT = re.compile(
    r"(?i)\s*(?:[-\d.)\]}]|,(?!(?-i: [A-Z][a-z]{2}))"
    r"|(?:iteration|round|epoch|cluster|group|decimal)s?\b|[个轮次类簇位])"
)
_VALUES = re.compile(r"[={]|\d\s*[,;]\s*-?\d+\s*[,;)\]]|(?:\d\s+-?[\d.]+\s+){2}")
_IS_PROSE = re.compile(rf"[?。]|[a-z]\.(?!\S)|(?:\b[a-z]+ ){{3}}|{HAN},|^[\d\s.,]*\d\W+\d[\d\s.,]*$")
_SMALL_WORDS = {"of", "to", "and", "in", "for", "the", "out", "on", "with"}


@dataclass
class Line:
    number: int
    text: str
    is_heading: bool = False


def without_debris(lines: list[Line]) -> list[Line]:
    lines = _before_the_answer(lines)
    for first in "Aa":
        _blank_lettered_choices(lines, first)
    lines = [line for line in lines if _clean(line)]
    return _without_lone_numbers(_without_bare_choices(lines))


def is_caption(text: str) -> bool:
    """A title, a footer or a button, such as `Introduction to Data Mining 38`. It is no sentence."""
    text = MARKS.sub("", text).strip()
    is_sentence = re.search(r"[?。:]$|(?:[a-z)]|[a-z] \S+)\.$|^[-*•▪◦●➢‣>]", text) or breaks_off(text)
    if is_sentence or _VALUES.search(text):
        return False
    if re.search(f"{HAN}", text):
        return len(text) < 36 and not re.search("[,;。]", text)
    words = re.findall(r"\b[^\W\d]{2,}", text)
    if text.count("|") > 2:
        return True  # The head of a table that is left to fill in.
    if not words:
        return bool(re.search(r"[\]:]|\d-\d", text))
    is_title = len(words) < 3 or {each for each in words if each.islower()} <= _SMALL_WORDS
    return is_title or not speaks_of_work(text)


def breaks_off(text: str) -> bool:
    """Whether the line ends where a value is due, so that a number on the next is no page's or item's."""
    return _BROKEN_OFF.search(text[-20:]) is not None


def _before_the_answer(lines: list[Line]) -> list[Line]:
    starts = [at for at, x in enumerate(lines) if at and re.match(listed("debris")["answer_follows"], x.text)]
    return lines[: starts[0]] if starts else lines


def _clean(line: Line) -> bool:
    """Takes out what the patterns find. False if the whole line is a footer."""
    text, footers = line.text, 0
    for pattern in listed("debris")["footers"]:
        text, found = re.subn(pattern, " ", text)
        footers += found
    for pattern in listed("debris")["marks"]:
        text = re.sub(pattern, " \ue000\\1\ue001 ", text)
    if footers and not _VALUES.search(text) and (is_caption(text) or not _IS_PROSE.search(text)):
        line.text = " ".join(each[0] for each in MARKS.finditer(text))
        return bool(line.text)
    for pattern in listed("debris")["debris"]:
        text = re.sub(pattern, " ", text)
    line.text = text.rstrip(" ")
    return True


def _blank_lettered_choices(lines: list[Line], first: str) -> None:
    """`A. … B. … C. …`, each to the end of its line. Where no choice ends a line, what follows is read."""
    found = _lettered(lines, first)
    texts = [line.text[start:] for line, start in found]
    # Parts are lettered too. They give orders or ask, and those with small letters may name an answer.
    if len(found) < FEWEST_CHOICES or any(map(_TASK.match, texts)):
        return
    if first == "a" and any(_SAYS_MORE.search(x) or not re.search(r"[\d{A-Z]", x) for x in texts[:3]):
        return
    for (line, _), (following, _) in pairwise(found):
        for each in lines:
            if line.number < each.number < following.number < line.number + 5:
                each.text = ""  # A long choice runs on.
    for line, start in reversed(found):
        line.text = line.text[:start]
    # The choices may finish the sentence above them, which is then the request.
    above = [line for line in lines if line.number <= found[0][0].number and line.text.strip()]
    for line in above[-1:]:
        line.text = re.sub(r"(?<=[a-z]{2}):?\s*$", "?", line.text)


def _lettered(lines: list[Line], first: str) -> list[tuple[Line, int]]:
    """Where `A.`, `B.` and so on stand."""
    found: list[tuple[Line, int]] = []
    for line in lines:
        if 0 < len(found) < FEWEST_CHOICES and line.number > found[-1][0].number + 4:
            found = []
        start = 0
        while mark := re.compile(_CHOICE.format(chr(ord(first) + len(found)))).search(line.text, start):
            found.append((line, mark.start()))
            start = mark.end()
    return found


def _without_bare_choices(lines: list[Line]) -> list[Line]:
    """A quiz page has no letters. Under the question, its choices are alike but for their values."""
    question_end = re.compile(r"(?:\?|(?:are|is|be):)[\s\ue000\ue001\d]*$")
    asking = [at for at, line in enumerate(lines) if question_end.search(line.text)]
    below = [line for line in lines[asking[-1] + 1 :] if MARKS.sub("", line.text).strip()] if asking else []
    choices = list(takewhile(lambda line: _outline(line.text) == _outline(below[0].text), below))
    if not FEWEST_CHOICES <= len(choices) <= MOST_CHOICES or _are_data(choices, lines[: asking[-1] + 1]):
        return lines
    return [line for line in lines if line not in choices]


def _outline(text: str) -> str:
    return re.sub(r"(?<!\w)-?[\d./]+|[\s,]|(?<=[{,]) ?\w+", "", text)


def _are_data(choices: list[Line], question: list[Line]) -> bool:
    is_table = any(re.search(r"\d\s+-?\d", line.text) for line in choices)
    is_table |= question[-1].text.endswith(":") and " and " not in choices[0].text
    return is_table or len(re.findall(r"[\d.]*\d", " ".join(line.text for line in question))) < 4


def _without_lone_numbers(lines: list[Line]) -> list[Line]:
    """A page's number on its own line, a question's before it, and marks in the margin after it."""
    filled, pages = [Line(0, ""), *(line for line in lines if line.text.strip()), Line(0, "")], []
    for before, line, after in zip(filled, filled[1:], filled[2:], strict=False):
        is_due = breaks_off(before.text.removesuffix("the")) or re.search(r"[\d:]$", before.text)
        is_needed = is_due or _UNIT.match(after.text)
        if re.fullmatch(r"\s*\d{1,3}", line.text) and not is_needed:
            pages.append(line)
        elif ((number := _OWN_NUMBER.match(line.text)) and not breaks_off(before.text)) or (
            (number := _BEFORE_A_PART.match(line.text)) and not is_due
        ):
            line.text = line.text[number.end() :]
        if not after.text.strip()[:1].islower() and not re.match(r"\s*[个轮次类簇位]", after.text):
            line.text = _LAST_NUMBER.sub(" \ue000\\1\ue001", line.text)
    return [line for line in lines if line not in pages]
