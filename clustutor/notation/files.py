"""From a path to text."""

from __future__ import annotations

import io
import sys
from collections.abc import Sized
from pathlib import Path

from clustutor.notation.composing import from_yaml
from clustutor.notation.cost import refuse_costly
from clustutor.notation.node import Node
from clustutor.progress import paused
from clustutor.words import Place, Refusal, say

MOST_BYTES = 1_000_000
MOST_JSON_BYTES = 10_000_000
DATA_SUFFIXES = (".csv", ".tsv")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252")


def is_workbook(path: str | Path) -> bool:
    return Path(path).suffix.lower() in WORKBOOK_SUFFIXES


def read_text(path: str | Path, most_bytes: int = MOST_BYTES) -> str:
    """The text of a file, or of standard input for `-`, with plain line ends.

    A workbook gives its sheet with tabs between the cells, quoted as in CSV, so that a line is a row.
    """
    return text_of(read_bytes(path, most_bytes), str(path), most_bytes)


def text_of(content: bytes, name: str, most_bytes: int = MOST_BYTES) -> str:
    """As `read_text`, for a file that is in memory."""
    place = Place(name)
    if not is_workbook(name):
        return _decoded(content, place)
    try:
        from clustutor.notation.workbooks import sheet_rows
    except ImportError:
        raise Refusal(say("reading.workbook-needs-python"), place) from None
    import csv

    rows = sheet_rows(content, place)
    _refuse_over(sum(len(cell) for row in rows for cell in row), place, most_bytes)
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def read_bytes(path: str | Path, most_bytes: int = MOST_BYTES) -> bytes:
    place = Place(str(path))
    try:
        if str(path) == "-":
            with paused():
                content = sys.stdin.buffer.read(most_bytes + 1)
        else:
            with open(path, "rb") as file:
                content = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise Refusal(say("reading.no-file"), place) from None
    except OSError as error:
        raise Refusal(say("reading.cannot-open", reason=error.strerror or ""), place) from None
    refuse_large(content, place, most_bytes)
    return content


def _decoded(content: bytes, place: Place) -> str:
    import chardet  # only here, since bundled problems do without it

    encoding = chardet.detect(
        content, include_encodings=ENCODINGS, max_bytes=len(content) + 1, no_match_encoding=None
    )["encoding"]
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read() if encoding else None
    except UnicodeError:  # a byte-order mark that the rest belies
        text = None
    if text is None or "\0" in text:
        raise Refusal(say("reading.not-text"), place)
    return text


def refuse_large(content: Sized, place: Place, most_bytes: int = MOST_BYTES) -> None:
    _refuse_over(len(content), place, most_bytes)


def _refuse_over(size: int, place: Place, most_bytes: int) -> None:
    if size > most_bytes:
        raise Refusal(say("reading.too-large", megabytes=most_bytes // 1_000_000), place)


def sheet_outline(text: str, source: str) -> Node:
    """The JSON of `solve` may be larger than a sheet that a person writes: 200 points have 40,000 pairs."""
    from clustutor.notation.solve_json import with_plain_numbers

    refuse_large(text, Place(source), MOST_JSON_BYTES)
    typed = with_plain_numbers(text)
    return outline_of(typed, source, MOST_BYTES if typed == text else MOST_JSON_BYTES)


def outline_of(text: str, source: str, most_bytes: int = MOST_BYTES) -> Node:
    """A YAML or JSON text, ready for `nesting.fields`."""
    refuse_large(text, Place(source), most_bytes)
    outline = None
    if text.lstrip().startswith("{"):
        from clustutor.notation.json_files import from_json

        outline = from_json(text, source)
    outline = outline or from_yaml(Node(text, source, 1, "csv"), MOST_BYTES)
    refuse_costly(outline.text, Place(source))
    return outline
