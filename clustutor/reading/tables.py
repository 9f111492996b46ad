"""A table's rows and cells: from a CSV file, or pasted with spaces, tabs, commas, Markdown or LaTeX."""

from __future__ import annotations

import csv
import io
import re

from clustutor.reading.lists import MOST_ITEMS, items
from clustutor.reading.node import Node
from clustutor.reading.numbers import THOUSANDS, is_number
from clustutor.words import Place, Refusal, say

Row = list[Node]
_RULE = re.compile(r"[-+=|:\s─━_]*(?:[-=─━_]{2}|:-|-:|-\|)[-+=|:\s─━_]*")
_LATEX_FRAME = re.compile(
    r"\\(?:begin|end)\{(?:tabular|array)\}(?:\{[^{}]*\})?|\\(?:begin|end)\{\w*\*?\}|\\(?:hline|\w+rule|centering)|\\[\[\]]|\$\$"
)


def is_ruled(node: Node) -> bool:
    """Whether this is a CSV file, or a Markdown or LaTeX table."""
    return node.style == "csv" or ("&" in node.text and "\\\\" in node.text) or _is_markdown(node)


def _is_markdown(node: Node) -> bool:
    lines = [line for line in node.text.split("\n") if line.strip()]
    return len(lines) > 1 and sum("|" in line for line in lines) > max(1, len(lines) - 2)


def rows_of(node: Node) -> list[Row]:
    """The rows that hold anything. An empty cell is kept where a delimiter marks it."""
    rows = csv_rows(node) if node.style == "csv" else _pasted_rows(node)
    rows = [[cell.undecorated() for cell in row] for row in rows if any(cell.text for cell in row)]
    return _with_decimal_commas(rows)


def csv_rows(node: Node) -> list[Row]:
    """Every row of a CSV or TSV text. The delimiter is the one on most lines."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in node.raw.split("\n")[:200]]
    count = {mark: sum(mark in line for line in lines) for mark in "\t;,，"}
    # Commas may be decimal, so another delimiter wins even if a title lacks it.
    delimiter = next(mark for mark in count if count[mark] >= max(count.values()) * 0.6)
    if not count[delimiter] and any(" " in line.strip() for line in lines[1:]):
        return _pasted_rows(Node(node.raw, node.source, node.line))
    reader = csv.reader(io.StringIO(node.raw), delimiter=delimiter, skipinitialspace=True, strict=False)
    rows, line = [], node.line
    try:
        for cells in reader:
            if not (cells and re.match(r"sep=|#(?: |$)(?=.)", cells[0])):
                rows.append([Node(cell, node.source, line) for cell in cells])
            line = node.line + reader.line_num
    except csv.Error as error:
        raise Refusal(say("reading.bad-csv", reason=str(error)), Place(node.source, line)) from None
    return rows


def _pasted_rows(node: Node) -> list[Row]:
    if "&" in node.text:
        bare = _LATEX_FRAME.sub(lambda frame: " " * len(frame[0]), node.text)
        node = Node(bare, node.source, node.line)
        return [_cut(line, "&") for line in _cut(node, r"\\\\" if "\\\\" in bare else "\n")]
    lines = [line for line in _cut(node, "\n") if line.text and not _RULE.fullmatch(line.text)]
    if len(lines) > MOST_ITEMS:
        raise node.refusal("reading.too-many-items", most=MOST_ITEMS)
    if _is_markdown(node):
        return [_cut(line.holding(line.text.removeprefix("|").removesuffix("|")), r"\|") for line in lines]
    for delimiter in "\t;":
        if sum(delimiter in line.text for line in lines) * 2 > len(lines):
            return [line.split(delimiter) for line in lines]
    return [_spaced_cells(line) for line in lines]


def _cut(node: Node, separator: str) -> list[Node]:
    edges = [
        0,
        *(edge for found in re.finditer(separator, node.text) for edge in found.span()),
        len(node.text),
    ]
    return node.pieces(list(zip(edges[::2], edges[1::2], strict=True)))


def _spaced_cells(line: Node) -> Row:
    if line.style:
        return [line]
    if re.search(r"^,|, *,", line.outline):
        return line.split(",")
    return items(line, dashes_alone=True)


def _with_decimal_commas(rows: list[Row]) -> list[Row]:
    """`2,236` alone reads two ways, but not in a table that also has `0,5`."""
    commas = [cell for row in rows for cell in row if re.fullmatch(r"[-+]?\d+,\d+", cell.text)]
    doubtful = [cell for cell in commas if THOUSANDS.fullmatch(cell.text)]
    if not doubtful or len(doubtful) == len(commas):
        return rows
    return [
        [
            cell.holding(cell.text.replace(",", ".")) if THOUSANDS.fullmatch(cell.text) else cell
            for cell in row
        ]
        for row in rows
    ]


def filled(row: Row) -> Row:
    return [cell for cell in row if cell.text]


def without_titles(rows: list[Row]) -> list[Row]:
    """Drops the lines of prose above a table, and the empty columns beside it."""
    while len(rows) > 2 and _is_title(rows[0], rows[1]):
        rows = rows[1:]
    used = {column for row in rows for column, cell in enumerate(row) if cell.text}
    if len({len(row) for row in rows}) == 1:
        return [[cell for column, cell in enumerate(row) if column in used] for row in rows]
    return rows


def _is_title(row: Row, below: Row) -> bool:
    cells, next_cells = filled(row), filled(below)
    if is_number(cells[0]):
        return False
    if not any(is_number(cell) or cell.text == "-" for cell in next_cells):
        # The next line is a header or more prose, unless it is the bare first row of a triangle.
        return next_cells[0].text != cells[0].text or len(next_cells) > 1
    return len(cells) == 1 and len(next_cells) > 2 and (" " in cells[0].text or next_cells[1].text != "0")
