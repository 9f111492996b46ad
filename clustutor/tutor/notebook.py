"""The sheet that grows during a lesson. It keeps only what is right."""

from __future__ import annotations

from typing import Any

from clustutor.document.inline import Inline
from clustutor.grading.examiner import Examiner
from clustutor.grading.judged import Judged
from clustutor.grading.score.notes import convention_notes
from clustutor.grading.search.replay import Desk, Replay
from clustutor.grading.search.ties import Search
from clustutor.grading.sheet.written import Cells, Sheet, Written
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.clusters import Clusters
from clustutor.notation.numbers import Typed
from clustutor.notation.trees import TypedTree
from clustutor.steps import Choice, Entry, Form, Layout
from clustutor.steps.entry import key_pieces
from clustutor.tutor.questions import Question
from clustutor.words import Refusal, say


class Notebook:
    def __init__(self, examiner: Examiner) -> None:
        self.examiner = examiner
        self.sheet = Sheet(examiner.directory)
        self._replays: dict[str, Replay] = {}
        self._noted: list[Inline] = []

    def _search(self, part: str) -> Search:
        chain = next(
            chain for chain in self.examiner.chains if any(each.name == part for each in chain.parts)
        )
        return Search(chain, Desk(self.examiner.solution.runs, self.sheet, _has_fixed_numbers))

    def replay(self, part: str) -> Replay:
        if part not in self._replays:
            self._replays = {part: self.examiner.plain_replay(self._search(part))}
        return self._replays[part]

    def has(self, question: Question) -> bool:
        entry = question.entry
        if not question.is_asked and self._was_done_in_another_part(question):
            return True
        typed = self.sheet.typed.get((entry.scope.part, entry.path), {})
        cells = self.replay(entry.scope.part).cells
        return () in typed or all(
            key_pieces(key) in typed or entry.name(key) in cells for key in question.keys
        )

    def _was_done_in_another_part(self, question: Question) -> bool:
        """Parts on the same points often start from the same table of distances."""
        entry = question.entry
        twins = (
            other.trace.entries.get(entry.path)
            for other in self.examiner.solution.parts
            if other.name != entry.scope.part and self.sheet.has(other.name, entry.path)
        )
        return entry.layout is Layout.PAIRS and any(
            twin and all(twin.values.get(key) == entry.values[key] for key in question.keys) for twin in twins
        )

    def attempt(self, question: Question, cells: Cells) -> list[Judged]:
        """The answer's judged cells. It is kept if all are right."""
        entry, part = question.entry, question.entry.scope.part
        address, search = (part, entry.path), self._search(part)
        kept = self.sheet.typed
        self.sheet.typed = kept | {address: kept.get(address, {}) | cells}
        replay = self.examiner.plain_replay(search)
        self.examiner.name_mistakes(search, replay)
        judged = [cell for key in question.keys if (cell := replay.cells.get(entry.name(key)))]
        if judged and not replay.misses:
            for cell in judged:
                if cell.verdict is Verdict.ROUNDED and cell.written.name.key in cells:
                    self.sheet.typed[address][cell.written.name.key] = [cell.written._replace(excused=True)]
            self._replays = {part: replay}
            return judged
        self.sheet.typed = kept
        if all(cell.verdict in ACCEPTED for cell in judged):
            raise Refusal(say("tutor.other-branch"))
        return judged

    def reveal(self, question: Question) -> None:
        """Writes the right values down, so that the lesson goes on from them."""
        entry = question.entry
        typed = self.sheet.typed.setdefault((entry.scope.part, entry.path), {})
        if entry.layout is Layout.ASSIGNMENT:
            typed[()] = [Written(entry.name(()), "", Clusters(entry.partition()))]
        else:
            typed |= {
                key_pieces(key): [Written(entry.name(key), "", _as_read(entry, key))] for key in question.keys
            }
        self._replays = {}

    def remarks(self, question: Question) -> list[Inline]:
        """That the answer was one side of a tie, or takes another convention."""
        replay = self.replay(question.entry.scope.part)
        notes = convention_notes(self.examiner.parts[question.entry.scope.part], replay)
        fresh: list[Inline] = [note for note in notes if note not in self._noted]
        self._noted += fresh
        steps = [question.entry.steps[key] for key in question.keys]
        if any(isinstance(step, Choice) and len(step.options()) > 1 for step in steps):
            fresh.append(say("tutor.tie"))
        return fresh


def _as_read(entry: Entry, key: Any) -> Any:
    value = entry.values[key]
    match entry.form:
        case Form.NUMBER:
            return Typed(value)
        case Form.POINT:
            return tuple(map(Typed, value))
        case Form.PARTITION:
            return Clusters(value)
        case Form.TREE:
            return TypedTree(value, {})
    return value


def _has_fixed_numbers(entry: Entry, is_partial: bool) -> bool:
    """A table is typed row by row, under headings that fix the numbering."""
    return is_partial or type(next(iter(entry.steps))) is tuple
