"""A lesson: one problem, asked step by step."""

from __future__ import annotations

from collections.abc import Sequence

from clustutor.document.blocks import Block, Paragraph, Section, Table, as_in_exam
from clustutor.document.inline import AsInExam
from clustutor.document.voice import Voice
from clustutor.grading.examiner import Examiner
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import read_yes_no
from clustutor.papers.arithmetic import with_enough_places
from clustutor.papers.data import data_blocks
from clustutor.papers.marks import paper_marks, part_marks
from clustutor.papers.question import opening, opening_data, part_question, states_data
from clustutor.papers.worked import part_section, problem_title
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Form
from clustutor.tutor import replies
from clustutor.tutor.agenda import Agenda
from clustutor.tutor.attempts import Attempt, Ending, summary
from clustutor.tutor.conversation import command_in
from clustutor.tutor.notebook import Notebook
from clustutor.tutor.prompts import prompt
from clustutor.tutor.questions import Question
from clustutor.tutor.turn import Turn
from clustutor.words import Refusal, say

_GIVEN_UP: dict[str | None, Ending] = {"skip": "skipped", "show": "shown"}


class Lesson:
    """A `Conversation`."""

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.notebook = Notebook(Examiner(solution))
        self.agenda = Agenda(solution, self.notebook)
        self.attempts: list[Attempt] = []
        self.is_over = self.is_finished = False
        # None at a question in prose.
        self.turn: Turn | None = None
        self._part_number = self._prompts = 0
        self._data_shown = opening_data(solution.problem)
        self._previous: Entry | None = None
        # The table that was filled in since the last question, as text.
        self._just_shown: list[list[str]] = []
        # Of a question in prose.
        self.has_seen_model = False

    @property
    def part(self) -> SolvedPart:
        return self.solution.parts[self._part_number]

    def start(self, welcome: bool = True) -> list[Block]:
        above = opening(self.solution, self._data_shown)
        title = Section(problem_title(self.solution), above, paper_marks(self.solution))
        commands = [Paragraph(say("tutor.welcome"))] if welcome else []
        return [*commands, *as_in_exam([title]), *self._begin_part()]

    def reply(self, line: str) -> list[Block]:
        command = command_in(line)
        if command == "quit":
            return self.leave()
        if self.turn is None:
            return self._recall(line.strip(), command)
        turn = self.turn
        blocks = self._with_decimals(self._respond(turn, line.strip(), command))
        # A miss is saved at once, since the student may well leave on it.
        if turn.ending or turn.misses:
            self._record(turn.attempt)
        if turn.ending is None:
            return blocks
        self.agenda.note(turn.question, is_proved=turn.ending in ("first", "skipped"))
        if turn.jumped_to is not None:
            self.agenda.jump_to(turn.jumped_to, turn.rows)
        return [*blocks, *self._go_on()]

    def leave(self) -> list[Block]:
        self.is_over = True
        return [Section(say("tutor.summary"), summary(self.attempts, self.is_finished))]

    def _respond(self, turn: Turn, line: str, command: str | None) -> list[Block]:
        match command:
            case "hint":
                return turn.hint()
            case "why":
                return replies.why(self.part, turn.question)
            case "show":
                return turn.show()
            case "skip":
                turn.ending = "skipped"
                return self._fill_in(turn.rows, "tutor.skipped")
        return turn.answer(line) if line else [Paragraph(say("tutor.commands"))]

    def _with_decimals(self, blocks: list[Block]) -> list[Block]:
        places = self.part.part.decimals
        return [Section("", with_enough_places(blocks, places), decimals=places)] if blocks else []

    def _record(self, attempt: Attempt) -> None:
        """Whenever the latest attempt changes."""
        self.attempts[self._prompts - 1 :] = [attempt]

    def _begin_part(self) -> list[Block]:
        part = self.part
        with_data = states_data(self.solution.problem, part.part, self._data_shown)
        if with_data:
            self._data_shown = part.part.data
        self.turn, self._previous, self._just_shown, self.has_seen_model = None, None, [], False
        blocks = as_in_exam(
            [part_section(part, part_question(self.solution, part, with_data), part_marks(part))]
        )
        if part.is_in_prose:
            self._prompts += 1
            return [*blocks, Paragraph(say("tutor.recall"))]
        return [*blocks, *self._go_on()]

    def _end_part(self) -> list[Block]:
        if self.part is self.solution.parts[-1]:
            self.is_finished = True
            return self.leave()
        self._part_number += 1
        return self._begin_part()

    def _go_on(self) -> list[Block]:
        """Up to the next prompt."""
        part, blocks = self.part, list[Block]()
        while rows := self.agenda.open_rows(part):
            if not self.agenda.has_room_for(rows[0]):
                blocks += self._leave_out(rows)
                continue
            turn = self.turn = Turn(part, rows, self.notebook)
            opening = "first" if self._previous is None else "next"
            blocks += self._scene(rows[0].entry) + turn.give_negligible()
            if turn.wanted:
                self._prompts, self._just_shown = self._prompts + 1, []
                return self._with_decimals([*blocks, prompt(part, turn.rest, opening)])
        if self._previous is not None and self._previous.form is Form.LETTERS:
            blocks += part.part.method.narrate(part.solved)
        return [*self._with_decimals(blocks), *self._end_part()]

    def _leave_out(self, rows: list[Question]) -> list[Block]:
        """A table is filled in. A single step is left to the student's own paper."""
        entry = rows[0].entry
        if rows[0].is_whole or len(rows[0].keys) == len(entry.steps):
            self.agenda.pass_over(rows[0])
            return []
        is_begun = self._previous is not None and self._previous.path == entry.path
        return self._fill_in(rows, "tutor.filled-in" if is_begun else "tutor.given")

    def _fill_in(self, rows: list[Question], why: str) -> list[Block]:
        for row in rows:
            if row.entry is rows[0].entry:
                self.notebook.reveal(row)
        blocks = replies.filled_in(rows[0].entry, why)
        self._just_shown = _table_text(blocks)
        return blocks

    def _scene(self, entry: Entry) -> list[Block]:
        """What the student needs in view, on coming to a new answer."""
        previous, self._previous = self._previous, entry
        if previous is not None and previous.path == entry.path:
            return []
        solved = self.notebook.replay(self.part.name).runs[self.part.name]
        step, _, rest = entry.path.partition(".")
        is_new_round = bool(rest) and previous is not None and not previous.path.startswith(f"{step}.")
        if view := self.part.part.method.in_view:
            blocks = view(solved, entry)
        else:
            blocks = data_blocks(solved.scope.data) if is_new_round and not self._just_shown else []
        return [] if blocks and self._just_shown and _table_text(blocks) == self._just_shown else blocks

    def _recall(self, line: str, command: str | None) -> list[Block]:
        """The student answers on paper, and marks it against the model."""
        part, blocks = self.part, list[Block]()
        ending = _GIVEN_UP.get(command)
        if not self.has_seen_model:
            self.has_seen_model = True
            blocks.append(Paragraph(AsInExam(part.model_answer)))
        elif ending is None:
            ending = _self_mark(line)
        if ending is None:
            return [*blocks, Paragraph(say("tutor.self-mark"))]
        self._record(Attempt(part.name, "recall", ending))
        return [*blocks, *self._end_part()]


def _self_mark(line: str) -> Ending | None:
    try:
        return "first" if read_yes_no(Node(line, "")) else "shown"
    except Refusal:
        return None


def _table_text(blocks: Sequence[Block]) -> list[list[str]]:
    voice, last = Voice("en"), blocks[-1]
    rows = [last.header, *last.rows] if isinstance(last, Table) else []
    return [[text for cell in row if (text := voice.plain(cell))] for row in rows]
