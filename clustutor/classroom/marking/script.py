"""One submission, marked: a script, as examiners say. The teacher may say how to read an answer."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from clustutor.classroom.decisions import Decision
from clustutor.classroom.intake.rows import Submission, is_mangled
from clustutor.classroom.marking import cells
from clustutor.classroom.marking.columns import NOTHING, Columns
from clustutor.classroom.marking.options import letters_of
from clustutor.classroom.questions import address_of, dotted, is_by_hand, written_at
from clustutor.classroom.results import Flag
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import Verdict
from clustutor.notation.nesting import Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import squashed
from clustutor.words import Place, Refusal, excerpt, say

LONGEST_WROTE = 300


def as_wrote(text: str) -> str:
    """The form in which a decision quotes an answer, and in which two answers count as the same."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_WROTE + 10 else f"{text[:LONGEST_WROTE]}…{_digest(text)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:8]


class Script:
    def __init__(
        self,
        submission: Submission,
        examiner: Examiner,
        columns: Columns | None,
        renamed: Mapping[str, str],
        more: Sequence[Field],
    ) -> None:
        self.submission, self.examiner, self.columns = submission, examiner, columns
        self._cells = [cell for _, cell in submission.answers]
        lines, self._flags = (
            cells.lines_in(columns, self._cells, examiner) if columns else (submission.answers, [])
        )
        self.lines = [*_with_names(lines, renamed), *more]
        self._markings: dict[object, tuple[Marked, list[Flag]]] = {}

    @cached_property
    def _sheet(self) -> Sheet:
        return Sheet(self.examiner.directory, self.lines)

    @cached_property
    def texts(self) -> dict[Address, str]:
        """What was written for each answer, and for each part in prose."""
        texts = {
            address: "\n".join(f"{key}: {node.raw}" if key else node.raw for key, node in written)
            for address, written in self._sheet.texts.items()
        }
        for key, value in self.lines:
            for part in filter(is_by_hand, self.examiner.solution.parts):
                if not part.name or (
                    key and self.examiner.directory.part(key.text.partition(".")[0]) == part.name
                ):
                    texts[part.name, ""] = f"{texts.get((part.name, ''), '')}\n{value.raw}".strip()
        return texts

    def wrote(self, address: Address | None) -> str:
        return as_wrote(self.texts.get(address, "")) if address else ""

    def is_about(self, decision: Decision, address: Address | None) -> bool:
        return decision.wrote is None or as_wrote(decision.wrote) == self.wrote(address)

    def marked(self, decisions: Sequence[Decision]) -> tuple[Marked, list[Flag]]:
        """No sheet's trouble reaches another: it stays in this one's flags."""
        typed = self._typed_in(decisions)
        key = tuple(typed.items())
        if key not in self._markings:
            fault = self.submission.fault
            try:
                marked, flags = self._mark(typed)
            except Exception as error:
                # A fault of clustutor's own must not cost the rest of the class their marks.
                failure = Refusal(say("classroom.failed", error=repr(error)), Place(self._name))
                fault = error if isinstance(error, Refusal) else failure
                marked, flags = self.examiner.mark([], self._name), []
            if fault is not None:
                flags = [Flag("sheet", fault.located(), is_in_marks=not typed), *flags]
            self._markings[key] = marked._replace(fault=None if typed else fault), flags
        return self._markings[key]

    @property
    def _name(self) -> str:
        return self.submission.file or self.submission.person.id

    def _typed_in(self, decisions: Sequence[Decision]) -> dict[Address, str]:
        typed = {}
        for each in decisions:
            address = None if each.read_as is None else address_of(self.examiner, each.question or "")
            if address and self.is_about(each, address):
                typed[address] = each.read_as or ""
        return typed

    def _mark(self, typed: Mapping[Address, str]) -> tuple[Marked, list[Flag]]:
        flags, changed = list(self._flags), {}
        for address, written in self._sheet.texts.items():
            text = self.texts[address]
            if letters := letters_of(text, self.examiner.parts[address[0]]):
                changed[address] = letters
            elif self.columns and address not in typed and any(is_mangled(node) for _, node in written):
                changed[address], question = "", dotted(*address)
                reason = say("classroom.mangled", heading=question, text=excerpt(text))
                flags.append(Flag("answer", reason, question, as_wrote(text)))
        marked = self.examiner.mark(self._lines_with(changed | dict(typed)), self._name)
        if changed or typed:
            marked = marked._replace(strays=self._sheet.strays)
        if self.columns and self._cells:
            flags += cells.doubts_about(self.columns, self._cells, self.examiner, marked)
        return marked, [*flags, *self._flags_of(marked)]

    def _lines_with(self, changed: Mapping[Address, str]) -> list[Field]:
        if not changed:
            return self.lines
        texts = self._sheet.texts | {
            address: [("", Node(text, self._name))] for address, text in changed.items()
        }
        return [
            Field(node.holding(dotted(*address, key)), node)
            for address, written in texts.items()
            for key, node in written
        ]

    def _flags_of(self, marked: Marked) -> Iterator[Flag]:
        names = {key.text for key, _ in self.lines if key is not None}
        for name, refusal in marked.strays:
            yield Flag("name" if name in names else "sheet", refusal.message, name, is_in_marks=True)
        doubtful = (row for row in marked.rows if row.verdict in (Verdict.UNREADABLE, Verdict.UNDECIDED))
        for address, row in {written_at(row): row for row in doubtful}.items():
            value = row.cell and row.cell.written.value
            reason = value.message if isinstance(value, Refusal) else say("classroom.too-many-ties")
            yield Flag("answer", reason, dotted(*address), self.wrote(address), is_in_marks=True)

    @cached_property
    def fingerprint(self) -> str:
        """Ties `reviewed` to this submission, so that it does not cover one that comes later."""
        fault = self.submission.fault
        return _digest(
            "\n".join([*(cell.raw for cell in self._cells_that_count()), fault.message.id if fault else ""])
        )

    def _cells_that_count(self) -> list[Node]:
        # A later download of the same row may differ in its grade.
        roles = self.columns.table.roles if self.columns else [""] * len(self._cells)
        return [
            cell for cell, role in zip(self._cells, roles, strict=False) if role in ("", "response", "text")
        ]


def _with_names(lines: Sequence[Field], renamed: Mapping[str, str]) -> Iterator[Field]:
    for key, value in lines:
        name = renamed.get(squashed(key.text)) if key and renamed else None
        if name != NOTHING:
            yield Field(key.holding(name) if key and name else key, value)
