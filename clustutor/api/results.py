"""What `solve`, `check` and `generate` return."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import sympy

from clustutor.api.errors import speaking
from clustutor.api.shown import Shown
from clustutor.classroom.grades import Grade
from clustutor.classroom.results import Result
from clustutor.classroom.tables import marks_csv
from clustutor.data import Tree
from clustutor.document.blocks import Document
from clustutor.document.voice import Voice
from clustutor.exact import Num
from clustutor.grading.score.feedback import feedback
from clustutor.grading.score.marks import Marked
from clustutor.grading.score.record import sheet_record
from clustutor.output.json import dumps
from clustutor.papers.blank_sheet import blank_sheet
from clustutor.papers.question import question
from clustutor.papers.solution_json import solution_json
from clustutor.papers.ties import with_notes
from clustutor.papers.worked import Length, worked_solution
from clustutor.pasting.loading import solve_source
from clustutor.problem import solution as solving
from clustutor.problem.answer_table import answer_table
from clustutor.problem.source import Keys, Source, source_of_text

FLOAT_DIGITS = 50


class Note(NamedTuple):
    """A remark on the run, such as a tie. `at` is the answer that it concerns."""

    part: str
    id: str
    at: str
    text: str


class Mark(NamedTuple):
    """The verdict on one cell, with the ids of the known mistakes that give its value."""

    at: str
    verdict: str
    mistakes: list[str]
    text: str


class Solution(Shown):
    """A worked solution. `solution["round_1.centroids"]` is one of its `answers`."""

    def __init__(
        self,
        source: Source,
        overrides: Keys,
        language: str,
        length: Length = Length.FULL,
        scheme: bool = False,
    ) -> None:
        super().__init__(language, [source.name, *(value.source for _, value in overrides)])
        self._source, self._overrides, self._length, self._scheme = source, overrides, length, scheme
        self._solution, self._opening = solve_source(source, overrides)

    @cached_property
    def answers(self) -> dict[str, Any]:
        """Every answer, asked or not, nested as in the JSON; under each part's name if there are parts."""
        return {name: _for_python(value) for name, value in self._table.items()}

    @cached_property
    def notes(self) -> list[Note]:
        with speaking(self._language) as language:
            voice = Voice(language)
            return [
                Note(part.name, note.id, note.at, voice.plain(note.text))
                for part in with_notes(self._solution).parts
                for note in part.trace.notes
            ]

    def __getitem__(self, name: str) -> Any:
        """By a dotted name, as on a sheet: list positions count from 1."""
        value: Any = self._table
        rest = str(name)
        while rest:
            level = dict(enumerate(value, 1)) if type(value) in (list, tuple) else value
            keys = {str(key): item for key, item in level.items()} if isinstance(level, dict) else {}
            # A label may hold a dot, so the longest key that fits is taken.
            spellings = f"{rest}.", f"{rest}.".replace(" ", "_")
            fitting = [key for key in keys if any(each.startswith(f"{key}.") for each in spellings)]
            if not fitting:
                raise KeyError(f"{name} ({', '.join(keys)})" if keys else name)
            key = max(fitting, key=len)
            value, rest = keys[key], rest[len(key) + 1 :]
        return _for_python(value)

    # Python would otherwise iterate by asking for item 0.
    __iter__ = None

    @cached_property
    def _table(self) -> dict[str, Any]:
        with speaking(self._language):
            tables = {part.name: answer_table(part.trace) for part in self._solution.parts}
        return tables.get("", tables)

    def _document(self) -> Document:
        document = worked_solution(self._solution, self._length, self._scheme)
        return document._replace(blocks=[*self._opening, *document.blocks])

    def _data_formats(self) -> Mapping[str, Callable[[], str]]:
        return {"json": lambda: solution_json(self._solution, self._language)}


class Feedback(Shown):
    """A marked sheet. `score` and `out_of` are exact."""

    def __init__(self, solved: Solution, marked: Marked, hints: bool, inputs: Sequence[str]) -> None:
        super().__init__(solved._language, [*solved._inputs, *inputs])
        self._solution, self._marked, self._hints = solved._solution, marked, hints
        self._record = sheet_record(marked, self._language, hints)
        self.score: sympy.Rational = _for_python(marked.score)
        self.out_of: sympy.Rational = _for_python(marked.out_of)
        self.complete: bool = marked.is_complete
        self.needs_review: bool = marked.needs_review
        self.marks: list[Mark] = [Mark(*map(row.get, Mark._fields)) for row in self._record["answers"]]

    @property
    def mistakes(self) -> list[str]:
        """The ids of the known mistakes found, each once."""
        return list(dict.fromkeys(id for mark in self.marks for id in mark.mistakes))

    def _document(self) -> Document:
        return feedback(self._solution, self._marked, self._hints)

    def _data_formats(self) -> Mapping[str, Callable[[], str]]:
        result = Result.alone(Path(self._marked.file).stem, self._solution, self._marked)
        record = {**self._record, "id": result.id}
        return {"json": lambda: dumps({"sheets": [record]}), "csv": lambda: marks_csv([Grade(result)])}


class Problem(Shown):
    """A generated problem, which shows as its question. `text` is its file."""

    def __init__(self, name: str, text: str, seed: int, language: str, inputs: Sequence[str] = ()) -> None:
        super().__init__(language, inputs)
        self.text, self.seed = text, seed
        self._source, self._overrides = source_of_text(text, name), Keys()

    @property
    def sheet(self) -> str:
        """A blank answer sheet, to fill in and pass to `check`."""
        return blank_sheet(self._solution, self._language)

    @cached_property
    def _solution(self) -> solving.Solution:
        return solve_source(self._source)[0]

    def _document(self) -> Document:
        return question(self._solution)

    def _data_formats(self) -> Mapping[str, Callable[[], str]]:
        return {"yaml": lambda: self.text}


def _for_python(value: Any) -> Any:
    if isinstance(value, Num):
        exact = sympy.oo if value.is_infinite else value.closed_form()
        return sympy.Float(str(value.digits), FLOAT_DIGITS) if exact is None else exact
    if isinstance(value, Tree):
        if not value.children:
            return str(value.members[0])
        return {"height": _for_python(value.height), "children": _for_python(value.children)}
    if isinstance(value, dict):
        return {str(key): _for_python(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_for_python(item) for item in value]
    return str(value) if isinstance(value, str) else value
