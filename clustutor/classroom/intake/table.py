"""A table with a row for each student, and what each of its columns holds."""

from __future__ import annotations

import html
import re
from collections.abc import Sequence
from itertools import islice

from clustutor.classroom.intake.people import KINDS, Person
from clustutor.classroom.intake.records import DELIMITERS, Record, Shape, first_record, records
from clustutor.classroom.intake.systems import is_a, patterns, role_of, start_of
from clustutor.classroom.intake.texts import unflattened
from clustutor.notation.files import is_workbook
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import squashed
from clustutor.words import Place, Refusal, say

MOST_TABLE_BYTES = 20_000_000
MOST_STUDENTS = 5000
MOST_TITLE_LINES = 50
_NO_ROW = re.compile(r"\s*(?:```\w*)?")
# A header is looked for by the first of these, so that a title such as `Name, Quiz 3` is not taken for it.
_HEADER_SIGNS = ({"number", "id"}, {"canvas", "login", "email", "participant"}, {"name", "last"})


class Table:
    """`rows` are the students', and `others` those of titles, totals and the like."""

    def __init__(self, text: str, source: str, names_suffice: bool = False) -> None:
        self.source, self.lines = source, text.split("\n")
        found = _find_header(self.lines, _HEADER_SIGNS if names_suffice else _HEADER_SIGNS[:2])
        if found is None:
            raise Refusal(say("classroom.no-id-column"), Place(source))
        self.header, self.delimiter = found
        self.headings = [Node(cell, source, self.header.line) for cell in self.header.cells]
        self.roles = _roles(self.headings)
        # Of the columns with one role, the one of best rank.
        by_rank = sorted(range(len(self.roles)), key=lambda index: role_of(self.headings[index].text)[1])
        self.columns = {self.roles[index]: index for index in reversed(by_rank)}
        kinds = [*KINDS, *(("name", "last") if names_suffice else ())]
        self.id_column = next((self.columns[kind] for kind in kinds if kind in self.columns), -1)
        if self.id_column < 0:
            raise self.headings[0].refusal("classroom.id-counts")
        self.rows: list[Record] = []
        self.others: list[Record] = []
        self._read_rows()

    def _read_rows(self) -> None:
        shape = Shape(self.delimiter, len(self.headings), self.id_column)
        for record in records(self.lines, self.header.line - 1 + self.header.length, shape):
            # A program leaves no stray quotes.
            record = record._replace(may_hold_rows=record.may_hold_rows and not self.is_export)
            (self.rows if self._is_student(record) else self.others).append(record)
            if len(self.rows) > MOST_STUDENTS:
                raise Refusal(say("classroom.too-many-students", most=MOST_STUDENTS), Place(self.source))
        if not self.rows:
            raise Refusal(say("classroom.no-students"), Place(self.source))

    def _is_student(self, record: Record) -> bool:
        person = self.person(record)
        is_note = any(is_a("other_row", cell) or is_a("footer", cell) for cell in record.cells)
        has_id = any(self.cell(record, kind) for kind in KINDS)
        # Tables that were joined end to end repeat the header.
        is_header = person.id == self.headings[self.id_column].raw
        is_empty = _NO_ROW.fullmatch("".join(record.cells))
        is_total = is_a("footer", person.id) or is_a("footer", person.name)
        return not (is_empty or is_header or is_total or (is_note and not has_id))

    def cell(self, record: Record, role: str) -> str:
        """Empty if the table has no such column."""
        index = self.columns.get(role, len(record.cells))
        text = unguarded(record.cells[index]) if index < len(record.cells) else ""
        return Node(text, self.source).raw

    def typed(self, index: int, cell: str) -> str:
        """A cell of this column as the student typed it."""
        if self.roles[index] not in ("response", "text"):
            return unguarded(cell)
        return "" if cell.strip() == "-" else unflattened(html.unescape(unguarded(cell)))

    @property
    def is_export(self) -> bool:
        """Whether a system wrote it, and not a person."""
        return bool({"response", "text", "canvas", "time"} & set(self.roles)) or is_workbook(self.source)

    def person(self, record: Record) -> Person:
        def value(role: str) -> str:
            return "" if is_a("no_value", text := self.cell(record, role)) else text

        name = value("name") or f"{value('first')} {value('last')}".strip()
        person = Person.known_by({kind: value(kind) for kind in KINDS}, name)
        return person._replace(goes_by_name=self.roles[self.id_column] not in KINDS)

    def place(self, record: Record) -> Place:
        return Node(self.lines[record.line - 1], self.source, record.line).place


def unguarded(cell: str) -> str:
    """An apostrophe in front is how a spreadsheet is told to leave a cell alone."""
    return cell[1:] if cell[:1] == "'" and cell.count("'") == 1 else cell


def starts_as_table(text: str) -> bool:
    """For standard input and text files, whose names do not tell."""
    first = text.lstrip()[:10_000].partition("\n")[0]
    is_sheet = first.startswith("#") or ":" in re.split(f"[{DELIMITERS}]", first)[0]
    found = None if is_sheet else _find_header([first], _HEADER_SIGNS[:2])
    return found is not None and len(found[0].cells) > 1


def _find_header(lines: Sequence[str], signs: Sequence[set[str]]) -> tuple[Record, str] | None:
    """The header alone settles the delimiter, so that no student's answers can."""
    for wanted in signs:
        for index, line in enumerate(islice(lines, MOST_TITLE_LINES)):
            splits = [(first_record(lines, index, each), each) for each in DELIMITERS if each in line]
            for header, delimiter in sorted(splits, key=lambda split: -len(split[0].cells)) or [
                (first_record(lines, index, ","), ",")
            ]:
                texts = [Node(cell, "").text for cell in header.cells]
                # Alone on its line, `Write your student number below` is a title.
                asks = len(texts) > 1 and any(map(_asks_for_number, texts))
                if asks or any(role_of(text)[0] in wanted for text in texts):
                    return header, delimiter
    return None


def _asks_for_number(heading: str) -> bool:
    return any(pattern.search(heading) for pattern in patterns("asks_for_number"))


def _roles(headings: Sequence[Node]) -> list[str]:
    texts = [heading.text for heading in headings]
    roles = [role_of(text)[0] for text in texts]
    for index, text in enumerate(texts):
        is_score = (
            index > 0 and start_of("canvas_question", texts[index - 1]) and re.fullmatch(r"[\d.,]*", text)
        )
        is_wording = "response" in roles and re.fullmatch(r"(Question|试题) ?\d+", text)
        if is_score or is_wording or start_of("forms_extra", text):
            roles[index] = "clerical"
    _settle_ids(headings, roles)
    return roles


def _settle_ids(headings: Sequence[Node], roles: list[str]) -> None:
    """A bare `ID` may be the student's number, or Canvas's own, or only count a form's responses."""
    names = [squashed(heading.text) for heading in headings]
    is_canvas = any(is_a("canvas_heading", name) for name in names) or {"student", "section"} <= set(names)
    bare = [index for index, role in enumerate(roles) if role == "id"]
    chosen = [index for index in bare if headings[index].text == "id" and not is_canvas]
    if chosen:
        roles[:] = ["clerical" if role == "number" else role for role in roles]
    rivals = [at for at, each in enumerate(headings) if not roles[at] and _asks_for_number(each.text)]
    rivals += [at for at in bare[:1] if not is_canvas and roles[at + 1 : at + 2] != ["start"]]
    if not chosen and "number" not in roles:
        if len(rivals) > 1:
            listed = ", ".join(headings[index].raw for index in sorted(rivals))
            raise headings[rivals[0]].refusal("classroom.which-id", headings=listed)
        chosen = rivals
    for index in bare:
        roles[index] = "canvas" if is_canvas else "clerical"
    for index in chosen:
        roles[index] = "number"
