"""What is left to ask. Every asked answer is; the working, only as far as a short lesson has room."""

from __future__ import annotations

from collections import Counter

from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps.entry import key_pieces
from clustutor.tutor.notebook import Notebook
from clustutor.tutor.questions import Question, questions

MOST_PROMPTS = 12
# A long table that is not asked is filled in, once the student has got this many rows of its kind right.
ROWS_TO_PROVE = 2
LONG_TABLE = 8


class Agenda:
    def __init__(self, solution: Solution, notebook: Notebook) -> None:
        self._notebook = notebook
        self._allowance = _allowance(solution)
        self._proved: Counter[str] = Counter()
        # The answers that are not asked after all. Nothing is written for them, so their ties stay open.
        self._passed: set[tuple[str, str]] = set()

    def open_rows(self, part: SolvedPart) -> list[Question]:
        """In the run that the student has chosen."""
        trace = self._notebook.replay(part.name).runs[part.name].trace
        return [
            row
            for row in questions(part, trace)
            if (part.name, row.entry.path) not in self._passed and not self._notebook.has(row)
        ]

    def has_room_for(self, row: Question) -> bool:
        is_proved = len(row.entry.steps) > LONG_TABLE and self._proved[row.topic] >= ROWS_TO_PROVE
        return row.is_asked or (self._allowance[row.topic] > 0 and not is_proved)

    def note(self, row: Question, is_proved: bool) -> None:
        self._allowance[row.topic] -= not row.is_asked
        self._proved[row.topic] += is_proved

    def pass_over(self, row: Question) -> None:
        self._passed.add((row.entry.scope.part, row.entry.path))

    def jump_to(self, answered: Question, rows: list[Question]) -> None:
        """Drops what only leads up to it: working, tables, and the rounds before a final answer."""
        is_final = answered.entry is rows[-1].entry
        for row in rows:
            if row.entry is answered.entry:
                break
            is_table = len(key_pieces(row.keys[0])) > 1
            if not row.is_asked or is_table or (is_final and "." in row.entry.path):
                self.pass_over(row)


def _allowance(solution: Solution) -> Counter[str]:
    """How many rows of each kind of working to ask. The kinds take turns at the room that is left."""
    rows = [row for part in solution.parts for row in questions(part, part.trace)]
    asked, level = sum(row.is_asked for row in rows), solution.problem.settings.get("level")
    most = MOST_PROMPTS if level and level.text == "1" else max(MOST_PROMPTS, 2 * asked)
    working = Counter(row.topic for row in rows if not row.is_asked)
    turns = [topic for turn in range(most) for topic, count in working.items() if turn < count]
    return Counter(turns[: max(0, most - asked)])
