"""A lesson that saves each answer before it asks for the next."""

from __future__ import annotations

from clustutor.grading.matching import Verdict
from clustutor.grading.replay import Judged
from clustutor.practice.history import Answer, Task
from clustutor.practice.record import Record
from clustutor.solving.solution import Solution, SolvedPart
from clustutor.tutoring.console import Console
from clustutor.tutoring.lesson import Lesson
from clustutor.tutoring.questions import Question


class RecordedLesson(Lesson):
    def __init__(self, solution: Solution, console: Console, record: Record, task: Task) -> None:
        super().__init__(solution, console)
        self.record, self.task = record, task
        # A problem enters the record with its first answer.
        self.id: int | None = None

    def teach(self) -> None:
        self.console.show([])
        super().teach()
        if self.is_finished and self.id is not None:
            self.record.finish(self.id)

    def _ask(self, part: SolvedPart, rows: list[Question]) -> None:
        super()._ask(part, rows)
        attempt = self.attempts[-1]
        mistakes = [slip.mistake for slip in attempt.mistakes]
        self._save(len(self.attempts), Answer(attempt.topic, attempt.ending, mistakes))

    def _try(self, question: Question, line: str) -> list[Judged] | None:
        """A wrong answer is saved at once, since the student may well leave on it."""
        cells = super()._try(question, line)
        if cells and any(cell.verdict is Verdict.WRONG for cell in cells):
            mistakes = [slip.mistake for cell in cells for slip in cell.mistakes[:1]]
            self._save(len(self.attempts) + 1, Answer(cells[0].step.topic, "open", mistakes))
        return cells

    def _save(self, number: int, answer: Answer) -> None:
        if self.id is None:
            self.id = self.record.begin(self.task)
        self.record.save(self.id, number, answer)
