"""A class's CSV file, cut into records so that a fault in one leaves the others as they are."""

from __future__ import annotations

import csv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

DELIMITERS = ",;\t，"


class Record(NamedTuple):
    """`line` counts from 1. The cells of a broken record are a best guess, good for finding its id."""

    line: int
    cells: list[str]
    is_broken: bool = False


def cells_of(line: str, delimiter: str) -> list[str]:
    """One line by itself, however its quotes stand."""
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])


def records(lines: Sequence[str], start: int, delimiter: str, width: int) -> Iterator[Record]:
    """From the line with the index `start`, under a header of `width` cells."""
    while start < len(lines):
        record, length = _record_at(lines, start, delimiter, width)
        yield record
        start += length


def _record_at(lines: Sequence[str], start: int, delimiter: str, width: int) -> tuple[Record, int]:
    """A cell may run over several lines, but only in a record that is sound in every other way."""
    rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        cells = next(reader)
        if reader.line_num == 1 or len(cells) == width:
            return Record(start + 1, cells), reader.line_num
    line = lines[start]
    is_broken = line.count('"') % 2 == 1 or len(line) > csv.field_size_limit()
    return Record(start + 1, cells_of(line, delimiter), is_broken), 1
