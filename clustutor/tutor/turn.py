"""One question, from its prompt until it is answered, shown or skipped."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from clustutor.document.blocks import Block, Paragraph
from clustutor.grading.judged import Judged
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.papers.blank_sheet import typed_form
from clustutor.problem.solution import SolvedPart
from clustutor.steps import Form, Slip, Slot
from clustutor.steps.entry import key_pieces
from clustutor.tutor import replies
from clustutor.tutor.attempts import Attempt, Ending
from clustutor.tutor.notebook import Notebook
from clustutor.tutor.prompts import answer_noun, prompt
from clustutor.tutor.questions import Question
from clustutor.tutor.reading import Reading, read_row, read_some
from clustutor.words import Refusal, say

MISSES_BEFORE_HELP = 2
# Each costs a replay.
MOST_ANSWERS_TRIED = 6


class Tried(NamedTuple):
    reading: Reading
    cells: list[Judged]

    @property
    def is_right(self) -> bool:
        return all(cell.verdict in ACCEPTED for cell in self.cells)


class Turn:
    """`rows` are all that is still open in the part, this question first."""

    def __init__(self, part: SolvedPart, rows: list[Question], notebook: Notebook) -> None:
        self.part, self.rows, self.notebook = part, rows, notebook
        self.question = rows[0]
        # The cells that still want a value.
        self.wanted = list(self.question.keys)
        self.ending: Ending | None = None
        # The later answer that the student gave instead.
        self.jumped_to: Question | None = None
        self._hints = self.misses = 0
        self._mistakes: dict[str, Slip] = {}

    @property
    def rest(self) -> Question:
        return self.question if self.wanted == self.question.keys else self.question.narrowed(self.wanted)

    @property
    def attempt(self) -> Attempt:
        topic = (self.jumped_to or self.question).topic
        return Attempt(self.part.name, topic, self.ending or "open", tuple(self._mistakes.values()))

    def give_negligible(self) -> list[Block]:
        if not (keys := self.question.negligible()):
            return []
        given = self.question._replace(keys=keys)
        self.notebook.reveal(given)
        self.wanted = [key for key in self.wanted if key not in keys]
        return replies.negligible(given)

    def hint(self) -> list[Block]:
        self._hints += 1
        return replies.hint(self.part, self.rest, self._hints)

    def show(self) -> list[Block]:
        self.notebook.reveal(self.rest)
        self.ending = "shown"
        return [replies.shown(self.rest)]

    def answer(self, line: str) -> list[Block]:
        """A line that cannot be read costs nothing."""
        try:
            tried = self._first_right(read_some(self.question, self.wanted, line))
        except Refusal as refusal:
            return self._as_later_answer(line, self._later_rows()) or [replies.unread(refusal)]
        if tried.is_right:
            return self._accept(tried)
        if not self._is_explained(tried):
            final = [row for row in self._later_rows() if row.entry is self.rows[-1].entry]
            if taken := self._as_later_answer(line, final, only_if_right=True):
                return taken
        return self._reject(tried)

    def _first_right(self, readings: Sequence[Reading]) -> Tried:
        """Else the first of them."""
        missed = []
        for reading in readings:
            missed.append(Tried(reading, self.notebook.attempt(*reading)))
            if missed[-1].is_right:
                return missed[-1]
        return missed[0]

    def _is_explained(self, tried: Tried) -> bool:
        """Whether it is a known mistake, a near miss, or a value from elsewhere in this table."""
        values = self.question.entry.values.values()
        return any(
            cell.mistakes or cell.verdict is Verdict.IMPRECISE or any(cell.matches(x).is_good for x in values)
            for cell in tried.cells
            if cell.verdict not in ACCEPTED and not self.question.is_whole
        )

    def _later_rows(self) -> list[Question]:
        """The asked answers to come that the student may give now, the final one first."""
        stage = next(filter(None, (row.stage for row in self.rows)), "")
        later = [row for row in self.rows if row.is_asked and row.entry is not self.question.entry]
        later = [row for row in later if not _could_be_luck(row, stage)]
        return sorted(later, key=lambda row: row.entry is not self.rows[-1].entry)

    def _as_later_answer(self, line: str, rows: list[Question], only_if_right: bool = False) -> list[Block]:
        try:
            if not (readings := list(islice(_readings(rows, line), MOST_ANSWERS_TRIED))):
                return []
            tried = self._first_right(readings)
        except Refusal:
            return []
        row = tried.reading.question
        echo = say("tutor.read-as-later", name=answer_noun(row.entry), value=tried.reading.echo())
        if tried.is_right:
            self.jumped_to = row
            self._end()
            return [replies.verdict(row, tried.cells, echo, self.notebook.remarks(row))]
        # What has this step's form, or only one value, is more likely a mistyped answer to this step.
        is_meant = tried.reading.is_several and typed_form(row.entry) is not typed_form(self.question.entry)
        if only_if_right or not is_meant:
            return []
        self._count_miss(tried)
        return [replies.verdict(row, tried.cells, echo), prompt(self.part, self.rest, "go-on")]

    def _accept(self, tried: Tried) -> list[Block]:
        row = tried.reading.question
        echo = say("tutor.read-as", value=tried.reading.echo())
        blocks: list[Block] = [replies.verdict(row, tried.cells, echo, self.notebook.remarks(row))]
        self.wanted = [key for key in self.wanted if key not in row.keys]
        if self.wanted:
            return [*blocks, prompt(self.part, self.rest, "go-on")]
        self._end()
        return blocks

    def _reject(self, tried: Tried) -> list[Block]:
        echo = say("tutor.read-as", value=tried.reading.echo())
        blocks: list[Block] = [replies.verdict(tried.reading.question, tried.cells, echo)]
        if self._count_miss(tried) and self.misses == MISSES_BEFORE_HELP:
            blocks.append(Paragraph(say("tutor.stuck")))
        if self._keep_what_is_right(tried):
            blocks.append(prompt(self.part, self.rest, "go-on"))
        return blocks

    def _keep_what_is_right(self, tried: Tried) -> bool:
        """So that only the wrong values of a row need be typed again."""
        right = [cell.key for cell in tried.cells if cell.verdict in ACCEPTED and cell.key in self.wanted]
        if not right or self.question.is_whole or isinstance(key_pieces(right[0])[0], Slot):
            return False
        left = [key for key in self.wanted if key not in right]
        with suppress(Refusal):
            if left and self._first_right([tried.reading.only(right)]).is_right:
                self.wanted = left
                return True
        return False

    def _count_miss(self, tried: Tried) -> bool:
        """Too few decimal places are not a miss."""
        is_miss = any(cell.verdict is Verdict.WRONG for cell in tried.cells)
        self.misses += is_miss
        self._mistakes |= {slip.mistake: slip for cell in tried.cells for slip in cell.mistakes[:1]}
        return is_miss

    def _end(self) -> None:
        self.ending = "later" if self._hints or self.misses else "first"


def _could_be_luck(row: Question, stage: str) -> bool:
    """A yes, the set of all points, or a stray 5 in merge 1 that happens to be the height of merge 3."""
    entry = row.entry
    if entry.form is Form.SET:
        return len(entry.values[row.keys[0]]) == len(entry.scope.data.labels)
    is_stray_number = entry.form is Form.NUMBER and len(row.keys) == 1 and row.stage not in ("", stage)
    return is_stray_number or entry.form is Form.YES_NO


def _readings(rows: list[Question], line: str) -> Iterator[Reading]:
    for row in rows:
        with suppress(Refusal):
            yield read_row(row, line)
