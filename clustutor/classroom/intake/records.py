"""A class's CSV file, cut into records so that a fault in one leaves the others as they are."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

DELIMITERS = ",;\t，"


class Record(NamedTuple):
    """`line` counts from 1. The cells of a broken record are a best guess, good for finding its id.

    `may_hold_rows` is for a cell of several lines that could be other rows between two stray quotes.
    """

    line: int
    cells: list[str]
    is_broken: bool = False
    may_hold_rows: bool = False
    length: int = 1


class Shape(NamedTuple):
    """What the header says of the rows under it."""

    delimiter: str
    width: int
    id_column: int


def cells_of(line: str, delimiter: str) -> list[str]:
    """One line by itself, however its quotes stand."""
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])


def first_record(lines: Sequence[str], start: int, delimiter: str) -> Record:
    """A header, in which a question's wording may run over several lines."""
    with suppress(csv.Error):
        reader = _reader(lines, start, delimiter)
        return Record(start + 1, next(reader), length=reader.line_num)
    return Record(start + 1, cells_of(lines[start], delimiter))


def _reader(lines: Sequence[str], start: int, delimiter: str) -> Any:
    rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
    return csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)


def records(lines: Sequence[str], start: int, shape: Shape) -> Iterator[Record]:
    """From the line with the index `start`."""
    while start < len(lines):
        record = _record_at(lines, start, shape)
        yield record
        start += record.length


def _record_at(lines: Sequence[str], start: int, shape: Shape) -> Record:
    """A cell may run over several lines, but only in a record that is sound in every other way."""
    reader = _reader(lines, start, shape.delimiter)
    with suppress(csv.Error):
        cells = next(reader)
        if reader.line_num == 1:
            return Record(start + 1, cells)
        if len(cells) == shape.width and not all(signs := _signs_of_rows(cells, shape)):
            return Record(start + 1, cells, may_hold_rows=any(signs), length=reader.line_num)
    line = lines[start]
    is_broken = line.count('"') % 2 == 1 or len(line) > csv.field_size_limit()
    cells = line.replace('"', "").split(shape.delimiter) if is_broken else cells_of(line, shape.delimiter)
    return Record(start + 1, cells, is_broken)


def _signs_of_rows(cells: list[str], shape: Shape) -> tuple[bool, bool]:
    """Were the quotes stray, would the lines be as wide as the table, and have ids like the first one's?"""
    rows: list[list[str]] = [[]]
    for cell in cells:
        if "\n" not in cell:
            rows[-1].append(cell)
            continue
        unbracketed = re.sub(r"[({\[][^()\[\]{}\n]*[)}\]]", "()", cell)
        first, *others = (line.split(shape.delimiter) for line in unbracketed.split("\n"))
        rows[-1] += first
        rows += others
    rows = [row for row in rows if "".join(row).strip()]
    ids = [row[shape.id_column].strip() for row in rows if len(row) > max(shape.id_column, 1)]
    are_full = len(rows) > 1 and len(rows[0]) == len(rows[-1]) == shape.width
    return are_full, any(_look_alike(ids[0], id) for id in ids[1:])


def _look_alike(one: str, other: str) -> bool:
    def pattern(id: str) -> str:
        return re.sub(r"[^\W\dA-Z_]+", "a", re.sub(r"[A-Z]+", "A", re.sub(r"\d+", "9", id)))

    return bool(one) and pattern(one) == pattern(other) and abs(len(one) - len(other)) <= 2
