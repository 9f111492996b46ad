"""A solved problem."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from clustutor.authoring.solved import Solved
from clustutor.exact import Num, num, total
from clustutor.problem.asking import Asked, asked_answers, requests_of, with_efforts
from clustutor.problem.budget import run_within_budget
from clustutor.problem.layout import is_in_halves
from clustutor.problem.model import Part, Problem


class SolvedPart:
    def __init__(self, part: Part, solved: Solved[Any]) -> None:
        self.part, self.solved, self.name, self.trace = part, solved, part.name, solved.trace
        self.requests = requests_of(part, solved)
        # A part in prose is marked by a person, against its model answer.
        model = part.method.model_answer
        self.is_in_prose, self.model_answer = model is not None, model(solved.setup) if model else ""
        self.is_in_halves = is_in_halves(part.settings)
        if self.is_in_halves and part.marks is None:
            self.requests = [request._replace(effort=1.0) for request in self.requests]
        elif self.is_in_halves:
            self.requests = with_efforts(self.requests, self.trace)
        self.shows_marks = self.states_marks
        solved.asked_cells = lambda: [cell for answer in self.asked for cell in answer.cells]

    @cached_property
    def asked(self) -> list[Asked]:
        return asked_answers(self.requests, self.trace, self.part.marks)

    @property
    def out_of(self) -> Num:
        """The marks that a sheet can earn. A question that the student marks alone has none."""
        return total(answer.marks for answer in self.asked)

    @property
    def states_marks(self) -> bool:
        return self.part.marks is not None or any(request.marks is not None for request in self.requests)

    @property
    def stated_marks(self) -> Num | None:
        """The marks to print beside the question: what `check` gives, or those to give by hand."""
        if not self.shows_marks:
            return None
        return self.out_of if self.requests else self.part.marks


class Solution:
    """Every answer is worked out here. Notes cost further runs, so they are added on request."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.runs = run_within_budget(problem.parts)
        self.parts = [SolvedPart(part, self.runs[part.name]) for part in problem.parts]
        self.has_notes = False
        # A part without marks still earns some, so a total must count it.
        if any(part.states_marks for part in self.parts):
            for part in self.parts:
                part.shows_marks = True

    @property
    def stated_marks(self) -> Num | None:
        marks = [part.stated_marks for part in self.parts]
        return None if all(each is None for each in marks) else total(each or num(0) for each in marks)
