"""A lesson that saves each answer before it asks for the next."""

from __future__ import annotations

from clustutor.practice.history import Answer, Task
from clustutor.practice.record import Record
from clustutor.problem.solution import Solution
from clustutor.tutor.attempts import Attempt
from clustutor.tutor.console import Console
from clustutor.tutor.lesson import Lesson


class RecordedLesson(Lesson):
    def __init__(self, solution: Solution, console: Console, record: Record, task: Task) -> None:
        super().__init__(solution, console, self._save)
        self.record, self.task = record, task
        # A problem enters the record with its first answer.
        self.id: int | None = None

    def teach(self) -> None:
        self.console.show([])
        super().teach()
        if self.is_finished and self.id is not None:
            self.record.finish(self.id)

    def _save(self, number: int, attempt: Attempt) -> None:
        if self.id is None:
            self.id = self.record.begin(self.task)
        mistakes = [slip.mistake for slip in attempt.mistakes]
        self.record.save(self.id, number, Answer(attempt.topic, attempt.ending, mistakes))
