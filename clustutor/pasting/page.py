"""From a page as it was copied to the lines of its question: no page numbers, choices or broken words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from clustutor.pasting.phrases import listed
from clustutor.scanning.plain import plain
from clustutor.scanning.tables import RULED_LINE

HAN = "\u4e00-\u9fff"
# Marks stay in the text until it is cut into parts, between these two private characters.
MARKS = re.compile("\ue000([\\d.]+)\ue001")
_NUMBERS = r"[-\d\s.,/&]*\d[-\d\s.,/&]*"
_CHOICE = r"(?:^|(?<=[\s?。:)]))(?:\({0}\)|{0}[.)]|{0},(?=\s*[\d{{])(?<![,\s]..))"
_BROKEN_OFF = re.compile(
    r"(?i)(?:[=,(\[{]|\b(?:of|is|at|to|be|after|into|than|and|for|first)|[为取成是第代和])\s*$"
)
_OWN_NUMBER = re.compile(r"\s*\d+(?:\.\d+)+\.?\s+(?=[A-Z(\[\ue000\u4e00-\u9fff])")
_UNIT = re.compile(
    r"(?i)\s*(?:[-\d.,)\]}]|(?:iteration|round|epoch|cluster|group|decimal)s?\b|[个轮次类簇位])"
)


@dataclass
class Line:
    number: int
    text: str
    is_heading: bool = False


def lines_of(text: str) -> list[Line]:
    lines = list(_plain_lines(text))
    _drop_choices(lines)
    for line in lines:
        line.text = _cleaned(line.text)
    _drop_page_numbers(lines)
    return list(_with_whole_matrices(lines))


def _plain_lines(text: str) -> Iterator[Line]:
    text = (
        re.sub("[\u200b\ufeff\ue000-\uf8ff\0-\x08]", " ", text).replace("\xad\n", "-\n").replace("\xad", "")
    )
    text = re.sub(r"\(([\d.]+)\n *(marks?|分)\)", r"(\1 \2)\n", text)
    text = re.sub(r"[ \t]{60,}", "  ", text)
    raws = _with_whole_environments(text).splitlines()
    for number, (raw, below) in enumerate(zip(raws, [*raws[1:], ""], strict=False), 1):
        line = plain(raw)
        if RULED_LINE.fullmatch(line):
            continue
        hashes = re.match(r"#+ ", line)
        is_underlined = len(below) > 20 and set(below) <= set("─━") and below[0] == below[-1]
        yield Line(number, line[hashes.end() if hashes else 0 :], bool(hashes) or is_underlined)


def _with_whole_environments(text: str) -> str:
    """A LaTeX matrix goes on one line, and the lines that it leaves keep their numbers."""
    return re.sub(
        r"(?s)\\begin\{[bp]matrix\}.{0,3000}?\\end\{[bp]matrix\}",
        lambda found: found[0].replace("\n", " ") + "\n" * found[0].count("\n"),
        text,
    )


def _cleaned(text: str) -> str:
    for pattern in listed()["headings"]:
        text = re.sub(pattern, " ", text)
    for pattern in listed()["marks"]:
        text = re.sub(pattern, " \ue000\\1\ue001 ", text)
    for pattern in listed()["debris"]:
        text = re.sub(pattern, " ", text)
    return text.rstrip(" ")


def _drop_choices(lines: list[Line]) -> None:
    """`A. … B. … C. …`, each to the end of its line. Where no choice ends a line, what follows is read."""
    found: list[tuple[Line, int]] = []
    for line in lines:
        start = 0
        while True:
            letter = chr(ord("A") + len(found))
            if mark := re.compile(_CHOICE.format(letter)).search(line.text, start):
                found.append((line, mark.start()))
                start = mark.end()
            elif found and not start and len(found) < 3 and line.number > found[-1][0].number + 2:
                found = []
            else:
                break
    if len(found) >= 3 and not _are_tasks(found):
        for (line, _), (following, _) in pairwise(found):
            # A long choice runs on.
            for each in lines if following.number - line.number < 5 else ():
                each.text = "" if line.number < each.number < following.number else each.text
        for line, start in reversed(found):
            line.text = line.text[:start]


def _are_tasks(found: list[tuple[Line, int]]) -> bool:
    """Parts may be lettered in capitals too. They give orders, or ask."""
    verbs = "run|use|find|compute|calculate|give|apply|perform|repeat|draw|show|求|计算|用"
    order = rf"(?i)\W*[A-Z]\W+(?:{verbs})|.*\?"
    return any(re.match(order, line.text[start:]) for line, start in found)


def breaks_off(text: str) -> bool:
    """Whether the line ends where a number is due, so that one on the next line is no page's or item's."""
    return _BROKEN_OFF.search(text[-20:]) is not None


def _is_among_numbers(before: Line, after: Line) -> bool:
    return bool(re.search(r"[\d:]$", before.text) or _UNIT.match(after.text))


def _drop_page_numbers(lines: list[Line]) -> None:
    filled = [Line(0, ""), *(line for line in lines if line.text.strip()), Line(0, "")]
    for before, line, after in zip(filled, filled[1:], filled[2:], strict=False):
        is_alone = re.fullmatch(r"\s*\d{1,3}", line.text)
        if is_alone and not breaks_off(before.text) and not _is_among_numbers(before, after):
            line.text = "\f"
        elif (number := _OWN_NUMBER.match(line.text)) and before.text[-1:] in ("", ".", "?", "。"):
            line.text = line.text[number.end() :]
    lines[:] = [line for line in lines if line.text != "\f"]


def _with_whole_matrices(lines: list[Line]) -> Iterator[Line]:
    """Rows of numbers in one pair of brackets become `[0 1; 2 3]`."""
    at = 0
    while at < len(lines):
        line, end = lines[at], at + 1
        if re.search(rf"[(\[](?:{_NUMBERS}(?<!,))?$", line.text[-300:]):
            while end < len(lines) and re.fullmatch(r"[-\d\s.,/&]*", lines[end].text):
                end += 1
            if end < len(lines) and re.match(r"[-\d\s.,/&]*[)\]]", lines[end].text):
                rows = "; ".join(each.text.strip() for each in lines[at : end + 1] if each.text.strip())
                line = Line(line.number, re.sub(r"(?<=[(\[,]);|;(?= *[)\]])", "", rows).replace("&", " "))
                end += 1
            else:
                end = at + 1
        yield line
        at = end
