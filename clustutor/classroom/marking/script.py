"""One submission, marked: a script, as examiners say. The teacher may say how to read an answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from clustutor.classroom.decisions import Decision
from clustutor.classroom.intake.rows import Submission, digest, is_mangled
from clustutor.classroom.marking import cells
from clustutor.classroom.marking.columns import NOTHING, Columns
from clustutor.classroom.marking.options import letters_of
from clustutor.classroom.questions import address_of, dotted, written_at
from clustutor.classroom.results import Flag
from clustutor.grading.examiner import Examiner
from clustutor.grading.reading import working_in
from clustutor.grading.score.marks import Marked
from clustutor.grading.sheet.lines import Address
from clustutor.grading.sheet.written import Sheet
from clustutor.grading.verdict import DOUBTFUL
from clustutor.notation.collection import Collection, Field
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import squashed
from clustutor.words import Place, Refusal, excerpt, say

LONGEST_WROTE = 300


def as_wrote(text: str) -> str:
    """The form in which a decision quotes an answer, and in which two answers count as the same."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_WROTE + 10:
        return text
    return f"{text[:LONGEST_WROTE]}…{digest(text.encode('utf-8', 'replace'))}"


class Script:
    def __init__(
        self,
        submission: Submission,
        examiner: Examiner,
        columns: Columns | None,
        renamed: Mapping[str, str],
        more: Sequence[Field],
    ) -> None:
        ordinary = None if submission.fault else submission.answers
        if working := working_in(submission.text, submission.file, examiner.directory, ordinary):
            submission = submission._replace(answers=working, fault=None)
        self.submission, self.examiner, self.columns = submission, examiner, columns
        self._cells = [cell for _, cell in submission.answers]
        lines, self._flags = (
            cells.lines_in(columns, self._cells, examiner) if columns else (submission.answers, [])
        )
        if columns and not columns.targets and not columns.unknown:
            self._flags.append(Flag("sheet", say("classroom.no-answers")))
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
        in_prose = (part.name for part in self.examiner.solution.parts if part.is_in_prose)
        return texts | {(part, ""): self._prose(part) for part in in_prose}

    def _prose(self, part: str) -> str:
        part_in = self.examiner.directory.part_in
        return "\n".join(value.raw for key, value in self.lines if not part or part_in(key) == part).strip()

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
        marked = self.examiner.mark_sheet(self._sheet_with(changed | dict(typed)), self._name)
        if changed or typed:
            marked = marked._replace(strays=self._sheet.strays)
        if self.columns and self._cells:
            flags += cells.doubts_about(self.columns, self._cells, self.examiner, marked)
        return marked, [*flags, *self._flags_of(marked)]

    def _sheet_with(self, changed: Mapping[Address, str]) -> Sheet:
        if not changed:
            return self._sheet
        texts = self._sheet.texts | {
            address: [("", Node(text, self._name))] for address, text in changed.items()
        }
        lines = [
            Field(node.holding(dotted(*address, key)), node)
            for address, written in texts.items()
            for key, node in written
        ]
        return Sheet(self.examiner.directory, lines)

    def _flags_of(self, marked: Marked) -> Iterator[Flag]:
        names = set(_names_in(self.lines)) if marked.strays else set()
        for name, refusal in marked.strays:
            yield Flag(
                "name" if squashed(name) in names else "sheet", refusal.message, name, is_in_marks=True
            )
        doubtful = (row for row in marked.rows if row.verdict in DOUBTFUL)
        for address, row in {written_at(row): row for row in doubtful}.items():
            value = row.cell and row.cell.written.value
            reason = value.message if isinstance(value, Refusal) else say("classroom.undecided")
            yield Flag(
                "answer", row.not_found or reason, dotted(*address), self.wrote(address), is_in_marks=True
            )
        inferred = {written_at(row): row.source for row in marked.rows if row.rests_on_inference}
        for address, source in inferred.items():
            reason = say("working.flag", line=source.line if source else 0)
            yield Flag("answer", reason, dotted(*address), self.wrote(address), is_in_marks=True)


def _names_in(lines: Sequence[Field], above: str = "") -> Iterator[str]:
    """Each line's whole name, as `q1.round1.sse`."""
    for key, value in lines:
        if key is not None:
            yield (name := dotted(above, squashed(key.text)))
            yield from _names_in(_inner_lines(value), name)


def _inner_lines(value: Node) -> list[Field]:
    return value.fields or [] if isinstance(value, Collection) else []


def _with_names(lines: Sequence[Field], renamed: Mapping[str, str], above: str = "") -> Iterator[Field]:
    """`renamed` has the answer that each name stands for. A block with such a line in it is taken apart."""
    for key, value in lines:
        name = dotted(above, key.raw) if key else ""
        if key is None:
            yield Field(None, value)
        elif (answer := renamed.get(squashed(key.holding(name).text))) is not None:
            yield from [] if answer == NOTHING else [Field(key.holding(answer), value)]
        elif renamed and renamed.keys() & set(_names_in(_inner_lines(value), squashed(name))):
            yield from _with_names(_inner_lines(value), renamed, name)
        else:
            yield Field(key.holding(name) if above else key, value)
