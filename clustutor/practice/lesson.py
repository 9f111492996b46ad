"""A lesson that saves each answer before it asks for the next."""

from __future__ import annotations

from collections.abc import Mapping

from clustutor.document.blocks import Block
from clustutor.generator.concepts import bundled_concept
from clustutor.methods import CALCULATING
from clustutor.practice.history import Answer, Task
from clustutor.practice.store import Store
from clustutor.problem.solution import Solution
from clustutor.tutor.attempts import Attempt
from clustutor.tutor.lesson import Lesson


def tasks_of(solution: Solution, source: str, name: str) -> dict[str, Task]:
    """What each part of a named problem counts as. A question that names no method is left out."""
    tasks = {}
    for part in solution.problem.parts:
        if part.method.name in CALCULATING:
            tasks[part.name] = Task(part.method.name, source=source, name=name)
        elif topic := part.settings.get("topic"):
            concept = bundled_concept(part) or f"{name} {part.name}".strip()
            tasks[part.name] = Task(topic.text, concept=concept, source=source, name=name)
    return tasks


class RecordedLesson(Lesson):
    """`tasks` has what each part counts as. Parts with the same task are one problem in the record."""

    def __init__(self, solution: Solution, store: Store, tasks: Mapping[str, Task]) -> None:
        super().__init__(solution)
        self.store, self.tasks = store, tasks
        # A problem enters the record with its first answer.
        self.ids: dict[Task, int] = {}

    def leave(self) -> list[Block]:
        still_open = [] if self.is_finished else self.solution.parts[self.solution.parts.index(self.part) :]
        for task, id in self.ids.items():
            if all(self.tasks.get(part.name) != task for part in still_open):
                self.store.finish(id)
        return super().leave()

    def _record(self, attempt: Attempt) -> None:
        super()._record(attempt)
        if (task := self.tasks.get(attempt.part)) is None:
            return
        if task not in self.ids:
            self.ids[task] = self.store.begin(task)
        number = sum(self.tasks.get(each.part) == task for each in self.attempts)
        mistakes = [slip.mistake for slip in attempt.mistakes]
        self.store.save(self.ids[task], number, Answer(attempt.topic, attempt.ending, mistakes))
