"""Which column of a class's table goes with which answer."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from clustutor.classroom.intake.systems import is_a, start_of
from clustutor.classroom.intake.table import Table
from clustutor.classroom.intake.texts import cloze_blanks
from clustutor.classroom.marking.wording import asked_in
from clustutor.classroom.questions import address_of, in_paper_order
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import answers_in
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import squashed
from clustutor.words import Place, Refusal, say

MOST_CELLS_SAMPLED = 30
WHOLE_SHEET, NOTHING = "sheet", "none"


class Target(NamedTuple):
    """One answer; or several, for a question with blanks; or none. Or else the sheet of a part, or of all."""

    names: tuple[str, ...] = ()
    is_sheet: bool = False

    def __str__(self) -> str:
        return ", ".join(self.names) or (WHOLE_SHEET if self.is_sheet else NOTHING)


def read_target(text: str, examiner: Examiner, place: Place) -> Target:
    """What follows `=` in `--column`."""
    if text.strip() in (WHOLE_SHEET, NOTHING, ""):
        return Target(is_sheet=text.strip() == WHOLE_SHEET)
    names = tuple(name.strip() for name in text.split(","))
    for name in names:
        if (address := address_of(examiner, name)) is None:
            raise unknown_question(name, examiner, place)
    assert address is not None
    part, path = address
    asked = in_paper_order(examiner.parts[part])
    if len(names) > 1 or path:
        return Target(names)
    return Target(tuple(asked)) if len(asked) == 1 else Target((part,), is_sheet=True)


def unknown_question(name: str, examiner: Examiner, place: Place) -> Refusal:
    known = [each for part in examiner.solution.parts for each in in_paper_order(part)]
    return Refusal(say("classroom.no-such-question", name=name, known=", ".join(known[:30])), place)


class Columns:
    """`targets` go by a column's position. `guessed` are those whose headings are no answers' names."""

    def __init__(self, table: Table, examiner: Examiner, settled: Mapping[int, Target]) -> None:
        self.table, self._examiner = table, examiner
        self.targets = dict(settled)
        for index in self._open(""):
            if self._is_a_name(table.headings[index]):
                self.targets[index] = Target((table.headings[index].raw,))
        named = self.targets.keys() - settled.keys()
        self._match_by_order()
        self._match_by_words()
        self._match_sheets()
        self.guessed = sorted(self.targets.keys() - named)
        self.unknown = self._open("", "response")
        self.addresses = {index: self._addresses(target) for index, target in self.targets.items()}

    def has_column(self, part: str, path: str) -> bool:
        return any({(part, path), (part, "")} & addresses for addresses in self.addresses.values())

    def _open(self, *roles: str) -> list[int]:
        columns = enumerate(zip(self.table.headings, self.table.roles, strict=True))
        return [
            at for at, (heading, role) in columns if role in roles and heading.text and at not in self.targets
        ]

    def _is_a_name(self, heading: Node) -> bool:
        """Of an answer, a part or a round. Only a cell's own keys can tell what stands under `round 1`."""
        if len(heading.text.split()) > 4 or "?" in heading.text or start_of("canvas_question", heading.text):
            return False
        strays = Sheet(self._examiner.directory, [Field(heading, heading.holding("0"))]).strays
        return not any(stray.refusal.place == heading.place for stray in strays)

    def _addresses(self, target: Target) -> set[Address]:
        if target.is_sheet and not target.names:
            return {(part, "") for part in self._examiner.parts}
        return set(filter(None, (address_of(self._examiner, name) for name in target.names)))

    def _unclaimed(self) -> list[list[str]]:
        """Part by part, the asked answers that have no column yet."""
        claimed = {address for target in self.targets.values() for address in self._addresses(target)}
        parts = (part for part in self._examiner.solution.parts if (part.name, "") not in claimed)
        left = (
            [name for name in in_paper_order(part) if address_of(self._examiner, name) not in claimed]
            for part in parts
        )
        return [names for names in left if names]

    def _unclaimed_addresses(self) -> set[Address | None]:
        return {address_of(self._examiner, name) for part in self._unclaimed() for name in part}

    def _cells(self, index: int) -> list[str]:
        cells = (row.cells[index] for row in self.table.rows if index < len(row.cells))
        filled = (cell for cell in cells if cell.strip() and not is_a("no_value", cell))
        return list(islice(filled, MOST_CELLS_SAMPLED))

    def _match_by_order(self) -> None:
        """`Response N`: a blank for each answer, or else a question for each part."""
        numbers = {at: int(re.sub(r"\D", "", self.table.headings[at].text)) for at in self._open("response")}
        indices, parts = sorted(numbers, key=numbers.__getitem__), self._unclaimed()
        blanks = [
            max((len(cloze_blanks(cell) or [cell]) for cell in self._cells(at)), default=1) for at in indices
        ]
        names = [name for part in parts for name in part]
        if sum(blanks) == len(names):
            queue = iter(names)
            self.targets |= {
                at: Target(tuple(islice(queue, count))) for at, count in zip(indices, blanks, strict=True)
            }
        elif len(indices) == len(parts):
            for index, count, part in zip(indices, blanks, parts, strict=True):
                if count == len(part):
                    self.targets[index] = Target(tuple(part))
                elif count == 1 and (address := address_of(self._examiner, part[0])):
                    self.targets[index] = Target(tuple(filter(None, address[:1])), is_sheet=True)

    def _match_by_words(self) -> None:
        """A heading gets the answer that no other could be for. Each match may settle a further one."""
        wanted = {index: self._asked_in(index) for index in self._open("")}
        for _ in wanted.copy():
            left = self._unclaimed_addresses()
            wanted = {
                index: [name for name in names if address_of(self._examiner, name) in left]
                for index, names in wanted.items()
                if index not in self.targets
            }
            claims = Counter(names[0] for names in wanted.values() if len(names) == 1)
            sure = {
                at: Target((names[0],)) for at, names in wanted.items() if len(names) == 1 == claims[names[0]]
            }
            if not sure:
                break
            self.targets |= sure
        claims = Counter(name for names in wanted.values() for name in names)
        for index, names in wanted.items():
            is_canvas = start_of("canvas_question", self.table.headings[index].text)
            has_blanks = is_canvas and len(names) > 1 and all(claims[name] == 1 for name in names)
            if has_blanks and self._sheet_target(index) is None:
                self.targets[index] = Target(tuple(names))

    def _asked_in(self, index: int) -> list[str]:
        heading = self.table.headings[index].text
        number = start_of("canvas_question", heading)
        return asked_in(heading[number.end() if number else 0 :], self._examiner)

    def _match_sheets(self) -> None:
        """Online text, and an essay question, hold lines of `name: answer`."""
        for index in self._open("text"):
            self.targets[index] = Target(is_sheet=True)
        for index in self._open("", "response"):
            if (target := self._sheet_target(index)) is not None:
                self.targets[index] = target

    def _sheet_target(self, index: int) -> Target | None:
        left = self._unclaimed_addresses()
        for cell in self._cells(index) if left else []:
            with suppress(Refusal):
                lines = answers_in(self.table.typed(index, cell), self.table.source, self._examiner.directory)
                lines = [each for each in lines if not getattr(each.value, "is_inferred", False)]
                if left & Sheet(self._examiner.directory, lines).texts.keys():
                    return Target(is_sheet=True)
        return None


def column_named(name: str, table: Table) -> int | None:
    """By its heading, or by a piece of it that is in no other."""
    headings = [squashed(heading.text) for heading in table.headings]
    wanted = squashed(Node(name, "").text)
    if wanted in headings:
        return headings.index(wanted)
    found = [index for index, heading in enumerate(headings) if wanted in heading]
    # Forms repeat a question's wording over its points and its feedback.
    found = [index for index in found if table.roles[index] != "clerical"] or found
    return found[0] if len(found) == 1 else None
