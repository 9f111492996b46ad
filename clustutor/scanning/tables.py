"""Which lines of a text form tables, and their cells."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from clustutor.scanning.plain import Line
from clustutor.scanning.tokens import Kind, tokens_of

RULED_LINE = re.compile(r"[-=+|:\s─━]*[-=─━]{3}[-=+|:\s─━]*")
# From the plainest sign of a table to the least.
_SEPARATORS = (r"^\s*\||\|\s*$", "&", "\t", r"\S {2,}\S")


class TextTable(NamedTuple):
    """A row may be shorter than the others, as a header without a corner is."""

    lines: Sequence[Line]
    rows: Sequence[Sequence[str]]


def blocks_of(lines: Sequence[Line]) -> list[Line | TextTable]:
    """The lines in order, with each run of rows as one table. Rules are left out."""
    blocks: list[Line | TextTable] = []
    cut = [(line, cells_of(line.text)) for line in lines if not RULED_LINE.fullmatch(line.text)]
    for are_rows, group in groupby(cut, key=lambda each: len(each[1]) > 1):
        run = list(group)
        if are_rows and len(run) > 1:
            blocks.append(TextTable([line for line, _ in run], [cells for _, cells in run]))
        else:
            blocks += [line for line, _ in run]
    return blocks


def cells_of(text: str) -> list[str]:
    """No cells, unless the line looks like a row."""
    bars, ampersands, tabs, gaps = (re.search(pattern, text) for pattern in _SEPARATORS)
    if bars and text.count("|") > 1 and (text.strip()[0] == text.strip()[-1] == "|"):
        # Where the bars have spaces round them, one without belongs to a formula.
        is_spaced = text.strip()[1] == " " == text.strip()[-2] and " | " in text
        bar = r"(?<= )\|(?= )" if is_spaced else r"\|"
        return [cell.strip() for cell in re.split(bar, text.strip()[1:-1])]
    if ampersands or tabs:
        return [cell.strip() for cell in text.split("&" if ampersands else "\t")]
    if gaps and (not _is_bare_row(text) or re.search(r"\b[a-z]{2} \S|\w \(", text)):
        return re.split(r" {2,}", text.strip())
    return text.split() if _is_bare_row(text) else []


def _is_bare_row(text: str) -> bool:
    """Numbers and short names with only spaces between them, as a PDF gives a table. `(3)` is a remark."""
    tokens = tokens_of(text)
    if not len(tokens) == len(text.split()) > 1 or tokens[0].kind not in (
        Kind.NUMBER,
        Kind.WORD,
        Kind.CHINESE,
    ):
        return False
    return all(
        (x.kind is Kind.NUMBER and not x.inner) or (x.kind is Kind.WORD and not x.text[3:])
        for x in tokens[1:]
    )
