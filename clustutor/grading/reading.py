"""A sheet's text as fields, whether it is an ordinary sheet or written working."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from clustutor.grading.examiner import read_sheet
from clustutor.grading.sheet.names import Directory
from clustutor.grading.sheet.placed import Basis, Placed
from clustutor.grading.sheet.written import Sheet
from clustutor.notation.nesting import Field
from clustutor.words import Refusal

MOST_CHARACTERS = 50_000
MOST_LINES = 1_500
LONGEST_LINE = 3_000
_PROSE = re.compile(r"[a-z]{2,}|[\u4e00-\u9fff]{1,2}|[=→]")
_SEVERAL_WORDS = re.compile(r"[A-Za-z]{3} (?:\d+ )?[a-z]{2}|[a-z]{3}\(")
_EQUATION = re.compile(r"(?m)^[^\s:=#][^:=\n]*=")
_WORKED = re.compile(r"[\n=→]|->|[A-Z)}] [a-z]{2,} \d|\([a-z]{4}")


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
    plain = _Reading(directory, ordinary or [], part)
    # Sentences among equations are working, though each line may begin with something like a name.
    is_narrated = plain.has_sentences and bool(_EQUATION.search(text))
    if ordinary is not None and plain.is_complete and not is_narrated:
        return []
    # An ordinary sheet should not wait for this import.
    from clustutor.grading.working.reader import read_working

    working = read_working(text, source, directory, part)
    placed = {value: Field(key, value) for key, value in working if isinstance(value, Placed)}
    if not placed:
        # The reason why a sheet was refused helps more than a list of its lines.
        begins_with_a_name = ordinary is None and ":" in text.lstrip().partition("\n")[0]
        return [] if plain.sheet.texts or plain.is_all_named or begins_with_a_name else working
    counted = [field for value, field in placed.items() if value.basis <= plain.weakest_rival]
    gain = _Reading(directory, counted).answers_read - plain.answers_read
    has_as_many = plain.lines_filed >= len(counted) or not plain.sheet.strays
    is_as_good = plain.is_all_named and not is_narrated and has_as_many
    return working if gain > 0 or (gain == 0 and not is_as_good) else []


class _Reading:
    """One reading of a text, filed under the problem's answers."""

    def __init__(self, directory: Directory, fields: Sequence[Field], part: str = "") -> None:
        self.directory, self.sheet = directory, Sheet(directory, fields)
        if part and self.sheet.strays:
            own = [Field(key and key.holding(f"{part}.{key.raw}"), value) for key, value in fields]
            self.sheet = min(self.sheet, Sheet(directory, own), key=lambda each: len(each.strays))
        names = [key.text for key, _ in fields if key]
        self.is_all_named = 0 < len(names) == len(fields)
        # In working a name may come twice, or be a phrase.
        self.has_loose_names = len(set(names)) < len(names) or any(map(_SEVERAL_WORDS.search, names))
        self._asked = {(part, answer.cells[0].entry.path) for part, answer in directory.asked}
        self.lines_filed = sum(map(len, self.sheet.texts.values()))

    @property
    def is_complete(self) -> bool:
        """Whether it has read every line, and no answer that it lacks can be hiding in a sentence."""
        if self.sheet.strays or self.has_unread_working:
            return False
        return not self.has_sentences or self.answers_read == len(self._asked)

    @cached_property
    def has_sentences(self) -> bool:
        texts = (node.text for each in self.sheet.texts.values() for _, node in each)
        return self.has_loose_names or any(
            len(_PROSE.findall(x)) > (0 if _WORKED.search(x) else 4) for x in texts
        )

    @property
    def weakest_rival(self) -> Basis:
        """What working must rest on, to count against this reading."""
        if not self.is_all_named or self.has_unread_working:
            return Basis.SHAPE
        if {each.message.id for _, each in self.sheet.strays} == {
            "reading.unknown-answer-near"
        } and not self.has_loose_names:
            return Basis.NAME  # a sheet with a mistyped name is still a sheet, and should be told of it
        # On a sheet, a value under an unknown name is not given to an answer just because it fits.
        is_a_sheet = self.lines_filed > (len(self.sheet.strays) if self.has_sentences else 0)
        return Basis.CONTEXT if is_a_sheet else Basis.SHAPE

    @property
    def has_unread_working(self) -> bool:
        """Whether a name is followed by lines or sentences, and not by a value."""
        return (bool(self.sheet.strays) or self.has_sentences) and not all(self._is_read.values())

    @property
    def answers_read(self) -> int:
        return sum(self._is_read.get(address, False) for address in self._asked)

    @cached_property
    def _is_read(self) -> dict[tuple[str, str], bool]:
        """For each answer that is written under any of its names, whether all its cells can be read."""
        found = {}
        for part in self.directory.parts:
            for entry in part.trace.answers():
                places = entry.places if entry.steps else []
                cells = (each for place in places for each in self.sheet.cells(entry, *place).values())
                written = list(chain(*cells))
                if written:
                    found[part.name, entry.path] = not any(isinstance(x.value, Refusal) for x in written)
        return found


def _may_be_working(text: str) -> bool:
    if not text or len(text) > MOST_CHARACTERS or re.match(r'\s*\{\s*"', text):
        return False
    lines = text.splitlines()
    return len(lines) <= MOST_LINES and max(map(len, lines)) <= LONGEST_LINE
