"""A folder with a problem for each student, as `generate --for` names them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from clustutor.classroom.intake.people import loosely, safe_file_name
from clustutor.data import grouped
from clustutor.problem.build import load_problem
from clustutor.problem.solution import Solution
from clustutor.words import Place, Refusal, say


class Variants:
    """`ids` are those of the students who have answered."""

    def __init__(self, folder: str, settings: Sequence[str], ids: Collection[str] = ()) -> None:
        self.folder, self.settings = folder, settings
        self.files = {path.stem: path for path in sorted(Path(folder).glob("*.yaml"))}
        if not self.files:
            raise Refusal(say("classroom.no-variants"), Place(folder))
        self._names = {id: safe_file_name(id) for id in ids}
        unclaimed = grouped(self.files.keys() - self._names.values(), loosely)
        for id, name in self._names.items():
            if name not in self.files and len(alike := unclaimed.get(loosely(name), [])) == 1:
                self._names[id] = alike[0]

    def solution_for(self, id: str) -> Solution:
        if (name := self._names.get(id) or safe_file_name(id)) not in self.files:
            raise Refusal(say("classroom.no-variant", id=id), Place(self.folder))
        return self.solution(name)

    def solution(self, name: str) -> Solution:
        return Solution(load_problem(str(self.files[name]), self.settings))

    def unanswered(self, ids: Iterable[str]) -> list[str]:
        """`ids` are those that were marked, which a decision may have put in place of a student's own."""
        return sorted(self.files.keys() - self._names.values() - set(map(safe_file_name, ids)))
