"""The tables of a question. Copied from a PDF, they have nothing but spaces between their cells."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clustutor.pasting.language.phrases import HAN
from clustutor.pasting.page.debris import MARKS, Line

_NUMBER = re.compile(
    r"[-+]?√?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+|/\d+|√\d+|%)?|[(\[][-\d.,/ ()\[\]]+[)\]]"
)
_CELL = re.compile(r"(?:[(\[](?:[^()\[\]]|\[[^\[\]]*\])*[)\]]|[^\s(\[])+|\S")
_SENTENCE = re.compile(rf"[=。?{{}}]|[,;:]\s|[,;:]$|{HAN}{{2}}[,;:]{HAN}{{3}}|(?<!No)(?<!Obs)\.$")
MOST_WORDS_IN_A_ROW = 3
Cells = Sequence[Sequence[str]]


class Table(NamedTuple):
    line: int
    rows: Cells

    @property
    def text(self) -> str:
        """As a problem file has it. Bars keep an empty cell, and a name of several words."""
        if all(cell and " " not in cell for row in self.rows for cell in row):
            return "".join("  ".join(row) + "\n" for row in self.rows)
        return "".join(f"| {' | '.join(row)} |\n" for row in self.rows)

    @property
    def has_header(self) -> bool:
        return not self.rows[0][0] or not all(map(is_number, self.rows[0][1:]))

    def columns(self) -> list[Sequence[str]]:
        """Each with its heading first. A header that is one short lacks its corner."""
        width = max(map(len, self.rows))
        rows = [[""] * (width - len(self.rows[0])) + list(self.rows[0]), *self.rows[1:]]
        return list(zip(*rows, strict=True)) if all(len(row) == width for row in rows) else []


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def counts_up(cells: Sequence[str]) -> bool:
    return list(cells) == [str(i + 1) for i in range(len(cells))]


def with_tables(lines: Sequence[Line]) -> Iterator[Line | Table]:
    """The lines in order, with the rows of each table as one item."""
    filled = [line for line in lines if line.text.strip()]
    cut = [_cells(line.text) for line in filled]
    at = 0
    while at < len(filled):
        body = _body_under(filled, cut, at) if cut[at] and not filled[at].is_heading else []
        first = _first_row(filled[at].text, cut[at], body) if body else []
        yield Table(filled[at].number, _with_short_names([first, *body])) if first else filled[at]
        at += 1 + len(body) * bool(first)


def _body_under(lines: Sequence[Line], cut: Sequence[list[str]], start: int) -> list[list[str]]:
    body, is_ruled = list[list[str]](), _is_ruled(lines[start].text)
    for above, line, cells in zip(lines[start:], lines[start + 1 :], cut[start + 1 :], strict=False):
        gap = 2 if any(map(is_number, cells)) else 1  # One blank line is enough before another header.
        is_apart = bool(body) and line.number > above.number + gap and len(cells) != len(body[-1])
        if is_apart or not (_is_row(cells) or (is_ruled and _is_ruled(line.text) and cells)):
            break
        body.append(cells)
    if len(body) > 2 and _is_footer(body[-1], body[:-1]):
        body.pop()
    return [] if all(map(_is_prose, body[:2])) else body


def _is_prose(row: Sequence[str]) -> bool:
    """`A (1, 2)` on each line reads as well in a sentence, and `(b) 3` is a part."""
    return len(row) == 2 and (row[1][:1] in "([" or re.fullmatch(r"\(?[a-z]\)", row[0]) is not None)


def _is_footer(row: Sequence[str], others: Cells) -> bool:
    """It is not as wide as they are, and does not begin as they do."""
    is_narrow = len(row) < min(len(others[-1]), len(others[-2])) and len(others[-1]) >= len(others[-2])
    return is_narrow and not is_number(row[0]) and len(row[0]) > max(len(each[0]) for each in others) + 1


def _first_row(text: str, cells: list[str], body: Sequence[list[str]]) -> list[str]:
    """The line as a row or a header of that body. Nothing, if it is neither."""
    width = max(map(len, body))
    is_over_words = not any(map(is_number, body[0])) and is_number(body[-1][-1])
    if is_over_words and not _is_ruled(text) and not _is_row(cells):
        return []  # The header is the next line.
    if re.fullmatch(r"([^\W\d]+) 1(?:\s+\1 \d)+", text.strip()):
        return re.findall(r"\S+ \d+", text)  # `Class 1 Class 2`
    if cells == [row[0] for row in body] and counts_up(cells):
        return ["", *cells]  # The points of a matrix have numbers for names.
    if _is_ruled(text) or (_is_row(cells) and (width > 1 or len(cells) < 3)):
        return cells if width > 1 or len(body) > 1 else []
    # A small word, a number or a bracket may go with the word before: `Std dev`, `Film 1`.
    cuts = [cells, text.split(), re.split(r"\s+(?![a-z]{2}|[(\[]|\d\b)", _without_stops(text).strip())]
    fitting = (cut for size in (width, width - 1, width + 1) for cut in cuts if len(cut) == size)
    return next(fitting, []) if width > 1 and not re.search(r"\b(?:the|is|are)\b", text) else []


def _without_stops(text: str) -> str:
    return re.sub(r"(?i)\b(std|dev|var|prob)\.", r"\1", text)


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
    text = re.sub(r"(?<=\d) ≈ -?[\d.]+|^\s*[*•▪◦●➢‣] ", "", text)
    if text.strip().startswith("|") or text.count(" | ") > 1:
        return [cell.strip() for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    if "&" in text and not _SENTENCE.search(text):
        return [cell.strip() for cell in text.split("&")]
    if "\t" in text.strip() and not re.search(r"[=。?]|[a-z]\.$", text):
        return [cell.strip() for cell in text.rstrip().split("\t")]
    if re.fullmatch(r"\s*[\w.-]*(?:,[\w.-]+){2,}|\s*[^\W\d]\w*,-?[\d.]+", text) and not text.endswith("."):
        return text.strip().split(",")
    text = re.sub(r"(?<=\d)(\s+)\?$", r"\1unknown", text)
    text = _without_stops(text)
    if _SENTENCE.search(re.sub(r"[(\[][^()\[\]]*[)\]]", "()", re.sub(r"\[\[.*?\]\]", "", text))):
        return []
    spaced = re.split(r" {2,}", text.strip())
    is_aligned = len(spaced) > 1 and not any(sum(map(is_number, _CELL.findall(cell))) > 1 for cell in spaced)
    if is_aligned and not any(re.match(r"(?:-?[\d.]+ |\S{1,3} -?\d)", cell) for cell in spaced):
        return spaced
    cells = _CELL.findall(text)
    # `Cluster 1  8 1 1`: a number after such a word belongs to the name.
    is_named = len(cells) > 2 and re.fullmatch(r"(?i)cluster|class|group|component|簇|类", cells[0])
    is_a_label_each = len(cells) > 5 and len(set(cells[1:])) <= 4  # `Cluster 1 1 2 2 2`
    if is_named and not is_a_label_each and len(cells[1]) < 3 and _is_row(cells):
        return [f"{cells[0]} {cells[1]}", *cells[2:]]
    return cells


def _is_row(cells: Sequence[str]) -> bool:
    """Numbers, with a few names before or after them."""
    shape = "".join("n" if is_number(cell) or cell == "-" else "w" if cell else "" for cell in cells)
    is_brief = all(len(cell.split()) <= MOST_WORDS_IN_A_ROW for cell in cells if not is_number(cell))
    if is_brief and re.fullmatch(r"w{0,2}n+w?|w{3}nn+|w?nn+ww|(?:wn+){2,}", shape):
        return cells[0] != "-" or len(shape) > 2
    are_labels = len(cells) > 1 and all(re.fullmatch(r"[A-Z]\d*|\w\d+|\d+|[-+]", cell) for cell in cells[1:])
    return are_labels and (len(cells) > 3 or bool(re.fullmatch(r"[A-Z]\d*|\w?\d+", cells[0])))
