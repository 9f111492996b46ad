"""The tables of a question. Copied from a PDF, they have nothing but spaces between their cells."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.pasting.page import MARKS, Line

_NUMBER = re.compile(
    r"[-+]?√?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+|/\d+|√\d+|%)?|[(\[][-\d.,/ ()\[\]]+[)\]]"
)
_CELL = re.compile(r"(?:[(\[](?:[^()\[\]]|\[[^\[\]]*\])*[)\]]|[^\s(\[])+|\S")
_SENTENCE = re.compile(r"[=。?{}]|[,;:]\s|[,;:]$|(?<!No)(?<!Obs)\.$")
MOST_WORDS_IN_A_ROW = 3


class Table(NamedTuple):
    line: int
    rows: Sequence[Sequence[str]]

    @property
    def text(self) -> str:
        """As a problem file has it. Bars keep an empty cell, and a name of several words."""
        if all(cell and " " not in cell for row in self.rows for cell in row):
            return "".join("  ".join(row) + "\n" for row in self.rows)
        return "".join(f"| {' | '.join(row)} |\n" for row in self.rows)

    @property
    def has_header(self) -> bool:
        return not all(map(is_number, self.rows[0][1:]))

    def columns(self) -> list[Sequence[str]]:
        """Each with its heading first. A header that is one short lacks its corner."""
        width = max(map(len, self.rows))
        rows = [[""] * (width - len(self.rows[0])) + list(self.rows[0]), *self.rows[1:]]
        return list(zip(*rows, strict=True)) if all(len(row) == width for row in rows) else []


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def with_tables(lines: Sequence[Line]) -> Iterator[Line | Table]:
    """The lines in order, with the rows of each table as one item."""
    filled = [line for line in lines if line.text.strip()]
    cut = [_cells(line.text) for line in filled]
    at = 0
    while at < len(filled):
        words, below = filled[at].text.split(), cut[at + 1 : at + 2]
        if (
            cut[at]
            and below
            and len(cut[at]) < len(words) == len(below[0])
            and not _is_ruled(filled[at].text)
        ):
            cut[at] = words
        end = _end_of_table(filled, cut, at)
        yield Table(filled[at].number, _with_short_names(cut[at:end])) if end > at else filled[at]
        at = max(end, at + 1)


def _end_of_table(lines: Sequence[Line], cut: Sequence[list[str]], start: int) -> int:
    """`start`, if no table starts here."""
    if not cut[start] or lines[start].is_heading:
        return start
    end = start + 1
    is_ruled = _is_ruled(lines[start].text)
    while end < len(lines) and (_is_row(cut[end]) or (is_ruled and _is_ruled(lines[end].text) and cut[end])):
        if (
            end > start + 1
            and lines[end].number > lines[end - 1].number + 2
            and len(cut[end]) != len(cut[end - 1])
        ):
            break
        end += 1
    body = cut[start + 1 : end]
    if not body or (all(len(row) == 2 and row[1][:1] in "([" for row in body[:2] if row[1:]) and body[0][1:]):
        # `A (1, 2)` on each line reads as well in a sentence.
        return start
    width = max(map(len, body))
    if _is_row(cut[start]) or is_ruled:
        return end if width > 1 or len(body) > 1 else start
    return end if width - 1 <= len(cut[start]) <= width + 1 and width > 1 else start


def _with_short_names(rows: Sequence[list[str]]) -> Sequence[list[str]]:
    """`Medicine A` and `Medicine B` are A and B, which is what the text will call them."""
    names = [re.fullmatch(r"([^\W\d]{2,}) ?([A-Z]\d*)", row[0]) for row in rows[1:]]
    found = [name for name in names if name]
    if len(found) < max(2, len(names)) or len({name[1] for name in found}) > 1:
        return rows
    return [rows[0], *([name[2], *row[1:]] for name, row in zip(found, rows[1:], strict=True))]


def _is_ruled(text: str) -> bool:
    return text.lstrip().startswith("|") or "\t" in text.strip() or " & " in text


def _cells(text: str) -> list[str]:
    """None, if the line is a sentence."""
    if MARKS.search(text) or len(text) > 2000:
        return []
    text = re.sub(r"(?<=\d) ≈ -?[\d.]+", "", text)
    if text.strip().startswith("|") or text.count(" | ") > 1:
        return [cell.strip() for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    if "&" in text and not _SENTENCE.search(text):
        return [cell.strip() for cell in text.split("&")]
    if "\t" in text.strip() and not re.search(r"[=。?]|[a-z]\.$", text):
        return [cell.strip() for cell in text.rstrip().split("\t")]
    if re.fullmatch(r"\s*[\w.-]*(?:,[\w.-]+){2,}|\s*[^\W\d]\w*,-?[\d.]+", text) and not text.endswith("."):
        return text.strip().split(",")
    text = re.sub(r"(?<=\d)(\s+)\?$", r"\1unknown", text)
    text = re.sub(r"(?i)\b(std|dev|var|prob)\.", r"\1", text)
    if _SENTENCE.search(re.sub(r"[(\[][^()\[\]]*[)\]]", "()", re.sub(r"\[\[.*?\]\]", "", text))):
        return []
    spaced = re.split(r" {2,}", text.strip())
    is_aligned = len(spaced) > 1 and not any(sum(map(is_number, _CELL.findall(cell))) > 1 for cell in spaced)
    if is_aligned and all(len(cell.split()) == 1 or not is_number(cell.split()[0]) for cell in spaced):
        return spaced
    cells = _CELL.findall(text)
    # `Cluster 1  8 1 1`: a number after such a word belongs to the name.
    if (
        len(cells) > 2
        and re.fullmatch(r"(?i)cluster|class|group|component|簇|类", cells[0])
        and not _counts(cells)
    ):
        return [f"{cells[0]} {cells[1]}", *cells[2:]] if cells[1].isdigit() and _is_row(cells) else cells
    return cells


def _counts(cells: Sequence[str]) -> bool:
    """Whether it is a row of a table that lies on its side, such as `Cluster 1 1 2 2 2`."""
    return len(cells) > 5 and len(set(cells[1:])) <= 4


def _is_row(cells: Sequence[str]) -> bool:
    """Numbers, with a few names before or after them."""
    shape = "".join("n" if is_number(cell) or cell == "-" else "w" if cell else "" for cell in cells)
    is_brief = all(len(cell.split()) <= MOST_WORDS_IN_A_ROW for cell in cells if not is_number(cell))
    if is_brief and re.fullmatch(r"w{0,2}n+w?|w{3}nn+|w?nn+ww|(?:wn+){2,}", shape):
        return cells[0] not in "-*•" or len(shape) > 2
    return (
        len(cells) > 1
        and all(re.fullmatch(r"[A-Z]\d*|\w\d+|\d+|[-+]", cell) for cell in cells[1:])
        and (len(cells) > 3 or bool(re.fullmatch(r"[A-Z]\d*|\w?\d+", cells[0])))
    )
