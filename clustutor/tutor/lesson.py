"""A lesson: one problem, asked step by step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from clustutor.document.blocks import Block, Paragraph, Section, Table
from clustutor.document.inline import Inline
from clustutor.grading.examiner import Examiner
from clustutor.grading.judged import Judged
from clustutor.grading.verdict import ACCEPTED, Verdict
from clustutor.notation.node import Node
from clustutor.notation.vocabulary import read_yes_no
from clustutor.papers.marks import paper_marks, part_marks
from clustutor.papers.question import data_blocks, opening_data, part_question, states_data
from clustutor.papers.worked import part_section, problem_title
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.steps import Entry, Form, Slip
from clustutor.tutor import replies
from clustutor.tutor.attempts import Attempt, Ending, summary
from clustutor.tutor.console import Console, Quit
from clustutor.tutor.notebook import Notebook
from clustutor.tutor.questions import Question, prompt, questions
from clustutor.words import Refusal, say

COMMANDS = {
    **dict.fromkeys(("hint", "?", "？", "help", "提示", "帮助"), "hint"),
    **dict.fromkeys(("show", "答案"), "show"),
    **dict.fromkeys(("skip", "跳过"), "skip"),
    **dict.fromkeys(("quit", "exit", "退出"), "quit"),
}
# A long table that is not asked is filled in, once the student has got this many rows of its kind right.
ROWS_TO_PROVE = 2
LONG_TABLE = 8
MISSES_BEFORE_HELP = 2


class Lesson:
    """`listener` hears of each attempt as it changes, with its number from 1."""

    def __init__(
        self, solution: Solution, console: Console, listener: Callable[[int, Attempt], None] | None = None
    ) -> None:
        self.solution, self.console, self.listener = solution, console, listener
        self.notebook = Notebook(Examiner(solution))
        self.attempts: list[Attempt] = []
        self.is_finished = False
        self.question: Question | None = None  # the one being asked
        self._proved: Counter[str] = Counter()
        # The table that was filled in since the last question, as text.
        self._just_shown: list[list[str]] = []

    def teach(self) -> None:
        """Runs to the end, or until the student leaves, and sums up."""
        problem = self.solution.problem
        shown = opening_data(problem)
        opening = [Paragraph(say("tutor.welcome")), *([Paragraph(problem.text)] if problem.text else [])]
        self.console.show(
            [*opening, *data_blocks(shown)],
            problem_title(self.solution),
            paper_marks(self.solution),
            gap=False,
        )
        try:
            for part in self.solution.parts:
                with_data = states_data(problem, part.part, shown)
                self.console.show([part_section(part, part_question(part, with_data), part_marks(part))])
                shown, self._just_shown = part.part.data if with_data else shown, []
                with self.console.voice.showing(part.part.decimals):
                    if model := part.part.method.model_answer:
                        self._recall(part, model(part.solved.setup))
                    else:
                        self._work_through(part)
            self.is_finished = True
        except (Quit, KeyboardInterrupt):
            pass
        self.console.show([Section(say("tutor.summary"), summary(self.attempts, self.is_finished))])

    def _work_through(self, part: SolvedPart) -> None:
        previous: Entry | None = None
        while rows := self._next_rows(part):
            entry = rows[0].entry
            if previous is None or previous.path != entry.path:
                self._set_the_scene(part, entry, previous)
            previous = entry
            if (
                not rows[0].is_asked
                and len(entry.steps) > LONG_TABLE
                and self._proved[_topic(entry)] >= ROWS_TO_PROVE
            ):
                self._fill_in(rows, "tutor.filled-in")
            else:
                self._ask(part, rows)
        if previous is not None and previous.form is Form.LETTERS:
            self.console.show(part.part.method.narrate(part.solved))

    def _next_rows(self, part: SolvedPart) -> list[Question]:
        """The open rows of the first answer that has any, in the run that the student has chosen."""
        trace = self.notebook.replay(part.name).runs[part.name].trace
        open_ = [each for each in questions(part, trace) if not self.notebook.has(each)]
        return [each for each in open_ if each.entry is open_[0].entry]

    def _set_the_scene(self, part: SolvedPart, entry: Entry, previous: Entry | None) -> None:
        solved, view = self.notebook.replay(part.name).runs[part.name], part.part.method.in_view
        step, _, rest = entry.path.partition(".")
        is_new_round = bool(rest) and previous is not None and not previous.path.startswith(f"{step}.")
        blocks = view(solved, entry) if view else data_blocks(solved.scope.data) if is_new_round else []
        if blocks and not (self._just_shown and self._table_text(blocks) == self._just_shown):
            self.console.show(blocks)

    def _table_text(self, blocks: Sequence[Block]) -> list[list[str]]:
        voice, last = self.console.voice, blocks[-1]
        rows = [last.header, *last.rows] if isinstance(last, Table) else []
        with voice.briefly():
            return [[text for cell in row if (text := voice.plain(cell))] for row in rows]

    def _ask(self, part: SolvedPart, rows: list[Question]) -> None:
        question = self.question = rows[0]
        number, topic = len(self.attempts) + 1, _topic(question.entry)
        hints, misses, mistakes = 0, 0, dict[str, Slip]()
        self.console.show([prompt(part, question)])
        self._just_shown = []
        ending: Ending | None = None
        while ending is None:
            line = self._read()
            command = COMMANDS.get(line.casefold())
            if command == "hint":
                hints += 1
                self._reply(*replies.hint(part, question, hints))
            elif command == "show":
                self._reply(replies.shown(question))
                self.notebook.reveal(question)
                ending = "shown"
            elif command == "skip":
                self._fill_in(rows, "tutor.skipped")
                ending = "skipped"
            elif (cells := self._judge(question, line)) and all(cell.verdict in ACCEPTED for cell in cells):
                ending = "later" if hints or misses else "first"
            elif any(cell.verdict is Verdict.WRONG for cell in cells):
                misses += 1
                mistakes |= {slip.mistake: slip for cell in cells for slip in cell.mistakes[:1]}
                # The student may well leave on a wrong answer.
                self._record(number, Attempt(part.part.method.name, topic, "open", tuple(mistakes.values())))
                if misses == MISSES_BEFORE_HELP:
                    self._reply(Paragraph(say("tutor.stuck")))
        self._proved[topic] += ending in ("first", "skipped")
        self._record(number, Attempt(part.part.method.name, topic, ending, tuple(mistakes.values())))

    def _record(self, number: int, attempt: Attempt) -> None:
        self.attempts[number - 1 :] = [attempt]
        if self.listener is not None:
            self.listener(number, attempt)

    def _read(self, may_be_empty: bool = False) -> str:
        while not (line := self.console.ask().strip()) and not may_be_empty:
            self._reply(Paragraph(say("tutor.commands")))
        if COMMANDS.get(line.casefold()) == "quit":
            raise Quit
        return line

    def _reply(self, *blocks: Block) -> None:
        self.console.show(blocks, gap=False)

    def _judge(self, question: Question, line: str) -> list[Judged]:
        """Judges an answer and says so. One that cannot be read has no cells, and costs nothing."""
        try:
            cells = self.notebook.attempt(question, line)
        except Refusal as refusal:
            self._reply(replies.unread(refusal))
            return []
        self._reply(
            replies.verdict(question, cells, self.notebook.last_read, self.notebook.remarks(question))
        )
        return cells

    def _fill_in(self, rows: list[Question], why: str) -> None:
        for question in rows:
            self.notebook.reveal(question)
        blocks = replies.filled_in(rows[0].entry, why)
        self.console.show(blocks)
        self._just_shown = self._table_text(blocks)

    def _recall(self, part: SolvedPart, model: Inline) -> None:
        """The student answers on paper, and marks it against the model."""
        self.question = None
        self.console.show([Paragraph(say("tutor.recall"))])
        given_up: dict[str | None, Ending] = {"skip": "skipped", "show": "shown"}
        ending = given_up.get(COMMANDS.get(self._read(may_be_empty=True).casefold()))
        self.console.show([Paragraph(model)])
        while ending is None:
            self.console.show([Paragraph(say("tutor.self-mark"))])
            line = self._read()
            try:
                ending = "first" if read_yes_no(Node(line, "")) else "shown"
            except Refusal:
                ending = given_up.get(COMMANDS.get(line.casefold()))
        self._record(len(self.attempts) + 1, Attempt(part.part.method.name, "recall", ending))


def _topic(entry: Entry) -> str:
    return next(iter(entry.steps.values())).topic
