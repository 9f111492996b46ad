"""A sheet's text as fields, whether it is an ordinary sheet or written working."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from clustutor.grading.examiner import read_sheet
from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.placed import Placed
from clustutor.grading.sheet.written import Sheet, Written
from clustutor.notation.nesting import Field
from clustutor.steps import Entry
from clustutor.words import Refusal

MOST_CHARACTERS = 50_000
MOST_LINES = 1_500
LONGEST_LINE = 3_000
_PROSE = re.compile(r"[a-z]{2,}|[\u4e00-\u9fff]{1,2}|[=→]")
_SEVERAL_WORDS = re.compile(r"[A-Za-z]{3} (?:\d+ )?[a-z]{2}")
_WORKED = re.compile(r"[\n=→]|->|[A-Z)}] [a-z]{2,} \d")


def answers_in(text: str, source: str, directory: Directory, part: str = "") -> list[Field]:
    """`part` is the one that the text answers, if that is known."""
    try:
        ordinary = read_sheet(text, source)
    except Refusal:
        if working := working_in(text, source, directory, None, part):
            return working
        raise
    return working_in(text, source, directory, ordinary, part) or ordinary


def working_in(
    text: str, source: str, directory: Directory, ordinary: Sequence[Field] | None, part: str = ""
) -> list[Field]:
    """Nothing where the `ordinary` reading, which is None if it was refused, should stand."""
    if not _may_be_working(text):
        return []
    own = [Field(key and key.holding(f"{part}.{key.raw}"), value) for key, value in ordinary or ()]
    sheets = [Sheet(directory, each) for each in (ordinary or [], *([own] if part else []))]
    sheet = min(sheets, key=lambda each: len(each.strays))
    names = [key.text for key, _ in ordinary or () if key]
    is_loose = len(set(names)) < len(names) or any(map(_SEVERAL_WORDS.search, names))
    if ordinary is not None and not sheet.strays and not _has_unread_working(sheet, directory, is_loose):
        return []
    # An ordinary sheet should not wait for this import.
    from clustutor.grading.working.reader import read_working

    working = read_working(text, source, directory, part)
    placed = [each for each in working if isinstance(each.value, Placed)]
    is_all_named = ordinary is not None and all(key for key, _ in ordinary)
    if not placed:
        # The reason why a sheet was refused helps more than a list of its lines.
        is_a_sheet = (
            sheet.texts or is_all_named or (ordinary is None and ":" in text.lstrip().partition("\n")[0])
        )
        return [] if is_a_sheet else working
    reasons = {refusal.message.id for _, refusal in sheet.strays}
    if (
        is_all_named
        and ((sheet.texts and not is_loose) or reasons == {"reading.unknown-answer-near"})
        and not _has_unread_working(sheet, directory, is_loose)
    ):
        # A sheet with a mistyped name is still a sheet, and should be told of it.
        placed = [each for each in placed if isinstance(each.value, Placed) and not each.value.is_inferred]
    gain = _answers_read(Sheet(directory, placed), directory) - _answers_read(sheet, directory)
    is_mostly_filed = is_all_named and len(placed) <= sum(map(len, sheet.texts.values()))
    return (
        working
        if gain > 0 or (gain == 0 and not is_mostly_filed and (ordinary is None or bool(sheet.strays)))
        else []
    )


def _readings(sheet: Sheet, directory: Directory) -> Iterator[tuple[str, Entry, list[Written]]]:
    """What is written under any name of each answer."""
    for part in directory.parts:
        for entry in part.trace.answers():
            names = [(entry.path, None), *filter(None, [entry.also])]
            found = [
                sheet.cells(entry, *name) for name in names if sheet.has(part.name, name[0]) and entry.steps
            ]
            yield (
                part.name,
                entry,
                [each for cells in found for written in cells.values() for each in written],
            )


def _answers_read(sheet: Sheet, directory: Directory) -> int:
    asked = {(part, answer.cells[0].entry.path) for part, answer in directory.asked}
    return sum(
        (part, entry.path) in asked and not any(isinstance(each.value, Refusal) for each in written)
        for part, entry, written in _readings(sheet, directory)
        if written
    )


def _has_unread_working(sheet: Sheet, directory: Directory, is_loose: bool = False) -> bool:
    """Whether a name is followed by lines or sentences, and not by a value.

    With `is_loose`, the names themselves look like working: one comes twice, or is a phrase.
    """
    nodes = (node for texts in sheet.texts.values() for _, node in texts)
    if not (sheet.strays or is_loose) and not any(
        len(_PROSE.findall(node.text)) > (0 if _WORKED.search(node.text) else 4) for node in nodes
    ):
        return False
    return any(isinstance(x.value, Refusal) for _, _, written in _readings(sheet, directory) for x in written)


def _may_be_working(text: str) -> bool:
    if not text or len(text) > MOST_CHARACTERS or re.match(r'\s*\{\s*"', text):
        return False
    lines = text.splitlines()
    return len(lines) <= MOST_LINES and max(map(len, lines)) <= LONGEST_LINE
