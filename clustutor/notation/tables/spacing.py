"""Where spaces split the cells, a name or a heading of several words is still one cell."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise

from rich.cells import cell_len

from clustutor.notation.node import Node

_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"[-+]?[\d.]+(?:[eE][-+]?\d+)?%?")


def in_columns(lines: list[Node]) -> list[list[Node]] | None:
    """The cells by the columns they stand in. None where single words serve, or nothing lines up."""
    words = [line.text.split() for line in lines]
    start = next((i for i, row in enumerate(words) if any(map(_NUMBER.fullmatch, row))), None)
    if start is None or len(lines) - start < 2 or any(re.search(r'[",;\t]| / ', line.text) for line in lines):
        return None
    if not _has_phrases(lines, words, start):
        return None
    if start == 0 and len(words) > 2 and len(words[1]) == 1 < len(words[2]) - 1:
        start = 2  # numbers as headings, above the line for the index's name
    for top in range(max(0, start - 2), start or 1):
        if rows := _aligned(lines[top:], start - top):
            return [*([line] for line in lines[:top]), *rows]
    return None


def _has_phrases(lines: list[Node], words: list[list[str]], start: int) -> bool:
    widths = {len(row) for row in words[start:]}
    if len(widths) == 1 and len(words[max(0, start - 1)]) in widths and start:
        # Unless the header starts past the first column, and so has a heading of two words.
        return lines[start - 1].indent >= lines[start].indent + len(words[start][0])
    has_long_header = any(len(row) >= max(widths) for row in words[:start])
    return has_long_header or any(
        re.search(r"[^\W\d]\S* [^\W\d]|^[^\W\d]\S* \d+  |\d \d{3}\b", line.text) for line in lines
    )


def _aligned(lines: list[Node], headers: int) -> list[list[Node]] | None:
    # pandas counts a Chinese character as one column, and a person as two.
    measures: list[Callable[[str], int]] = [cell_len, len]
    width = min(measures, key=lambda each: len({line.indent + each(line.text) for line in lines}))
    placed = [
        [
            (left := line.indent + width(line.text[: word.start()]), left + width(word[0]), word)
            for word in _WORD.finditer(line.text)
        ]
        for line in lines
    ]
    edges = _column_edges(placed, headers)
    rows = []
    for line, words in zip(lines, placed, strict=True):
        groups = [[word for left, _, word in words if low <= left < high] for low, high in pairwise(edges)]
        rows.append([line.piece(g[0].start(), g[-1].end()) if g else line.holding("") for g in groups])
    body, values = rows[headers:], rows[headers + 1 :] or rows[headers:]
    is_whole = all(cell.text for row in body for cell in row[1:]) and len(edges) > 2
    is_headed = not headers or all(cell.text for cell in rows[0][1:])
    has_numbers = any(
        all(_NUMBER.fullmatch(cell.text) for cell in each) for each in zip(*values, strict=True)
    )
    is_merged = any(
        re.search(r"(?:^| )[-+\d.]+ +(?!\d{3}\b)[-+\d.]+(?: |$)", cell.text) for row in body for cell in row
    )
    return rows if is_whole and is_headed and has_numbers and not is_merged else None


def _column_edges(placed: list[list[tuple[int, int, re.Match[str]]]], headers: int) -> list[int]:
    """A gutter runs through every line. One of a single space may lie inside a heading or a name."""
    spans: list[list[int]] = []
    for left, right in sorted(word[:2] for line in placed for word in line):
        if spans and left <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], right)
        else:
            spans.append([left, right])

    def within(span: list[int], lines: list[list[tuple[int, int, re.Match[str]]]]) -> list[str]:
        return [word[0] for line in lines for left, _, word in line if span[0] <= left < span[1]]

    edges = [0]
    for before, span in pairwise(spans):
        first, second = within(before, placed[headers:]), within(span, placed[headers:])
        are_words = not any(map(_NUMBER.fullmatch, first + second))
        is_one_name = are_words and not within(span, placed[:headers]) and bool(first or second)
        if span[0] - before[1] > 1 or (first and second and not is_one_name):
            edges.append(span[0])
    return [*edges, spans[-1][1]]
