"""A lesson: one problem, asked step by step."""

from __future__ import annotations

from collections import Counter
from typing import Any, Literal, NamedTuple

from clustutor.data import Data
from clustutor.document.blocks import Block, Bullets, Feedback, Finding, Lines, Paragraph, Section, Tone
from clustutor.document.inline import Inline, spaced
from clustutor.document.values import key_of, value_of
from clustutor.grading.comments import miss_lines
from clustutor.grading.examiner import Examiner
from clustutor.grading.matching import ACCEPTED, Verdict
from clustutor.grading.replay import Judged
from clustutor.problem.asking import Asked, AskedCell, Request
from clustutor.reading.node import Node
from clustutor.reading.vocabulary import read_yes_no
from clustutor.solving.answers import answer_blocks, cell_value, cells_value, marks_text, path_title
from clustutor.solving.guide import mistake_text
from clustutor.solving.question import data_blocks, part_question
from clustutor.solving.solution import Solution, SolvedPart
from clustutor.solving.worked import part_section, problem_title
from clustutor.steps import Entry, Form, Layout, Slip, formula
from clustutor.steps.step import NUMERIC
from clustutor.tutoring.console import Console, Quit
from clustutor.tutoring.notebook import Notebook
from clustutor.tutoring.questions import Question, prompt, questions
from clustutor.words import Refusal, say

COMMANDS = {
    **dict.fromkeys(("hint", "?", "？", "help", "提示"), "hint"),
    **dict.fromkeys(("show", "答案"), "show"),
    **dict.fromkeys(("skip", "跳过"), "skip"),
    **dict.fromkeys(("quit", "exit", "退出"), "quit"),
}
# Working that is not asked is filled in once the student has got this many rows of its kind right.
ROWS_TO_PROVE = 2
ALWAYS_ASKED_ROWS = 4
MOST_LINES_SHOWN = 8
Ending = Literal["first", "later", "shown", "skipped"]


class Attempt(NamedTuple):
    """How one question went. `first` is right at once, and `later` after a miss or a hint."""

    method: str
    topic: str
    ending: Ending
    mistakes: tuple[Slip, ...] = ()


class Lesson:
    def __init__(self, solution: Solution, console: Console) -> None:
        self.solution, self.console = solution, console
        self.notebook = Notebook(Examiner(solution))
        self.attempts: list[Attempt] = []
        self.is_finished = False
        self.question: Question | None = None  # the one being asked
        self._proved: Counter[str] = Counter()

    def teach(self) -> None:
        """Runs to the end, or until the student leaves, and sums up."""
        problem, shown = self.solution.problem, Data()
        opening = [*([Paragraph(problem.text)] if problem.text else []), Paragraph(say("tutor.welcome"))]
        self.console.show(
            opening, problem_title(self.solution), marks_text(self.solution.stated_marks), gap=False
        )
        try:
            for part in self.solution.parts:
                self.console.show([part_section(part, part_question(part, part.part.data is not shown))])
                shown = part.part.data
                with self.console.voice.showing(part.part.decimals):
                    self._recall(part) if part.part.method.model_answer else self._work_through(part)
            self.is_finished = True
        except Quit:
            pass
        self.console.show([Section(say("tutor.summary"), summary(self.attempts, self.is_finished))])

    def _work_through(self, part: SolvedPart) -> None:
        previous: Entry | None = None
        while rows := self._next_rows(part):
            entry = rows[0].entry
            if previous is None or previous.path != entry.path:
                self._set_the_scene(part, entry, previous)
            previous = entry
            is_routine = not rows[0].is_asked and self._proved[_topic(entry)] >= ROWS_TO_PROVE
            if (
                is_routine
                and len({key[0] for key in entry.steps if type(key) is tuple and key} or entry.steps)
                > ALWAYS_ASKED_ROWS
                and entry.layout is not Layout.ASSIGNMENT
            ):
                self._fill_in(rows, "tutor.filled-in")
            else:
                self._ask(part, rows)
        if previous is not None and previous.form is Form.LETTERS:
            self.console.show(part.part.method.narrate(part.solved))

    def _next_rows(self, part: SolvedPart) -> list[Question]:
        """The open rows of the first answer that has any, in the run that the student's choices have led to."""
        replay = self.notebook.replay(part.name)
        open_ = [
            each for each in questions(part, replay.runs[part.name].trace) if not self.notebook.has(each)
        ]
        return [each for each in open_ if each.entry is open_[0].entry]

    def _set_the_scene(self, part: SolvedPart, entry: Entry, previous: Entry | None) -> None:
        solved, view = self.notebook.replay(part.name).runs[part.name], part.part.method.in_view
        blocks = view(solved, entry) if view else []
        is_new_round = (
            previous is not None
            and "." in entry.path
            and previous.path.split(".")[0] != entry.path.split(".")[0]
        )
        if not blocks and is_new_round and view is None:
            blocks = data_blocks(solved.scope.data)
        if blocks:
            self.console.show(blocks)

    def _ask(self, part: SolvedPart, rows: list[Question]) -> None:
        question, hints, misses, mistakes = rows[0], 0, 0, list[Slip]()
        self.question = question
        self.console.show([prompt(question)])
        ending: Ending | None = None
        while ending is None:
            line = self._read()
            command = COMMANDS.get(line.casefold())
            if command == "hint":
                hints += 1
                self.console.show(_hint(question, hints), gap=False)
            elif command == "show":
                self.console.show([Lines(_worked_lines(question, with_results=True))], gap=False)
                self.notebook.reveal(question)
                ending = "shown"
            elif command == "skip":
                self._fill_in(rows, "tutor.skipped")
                ending = "skipped"
            elif (cells := self._try(question, line)) is None:
                continue
            elif all(cell.verdict in ACCEPTED for cell in cells):
                ending = "later" if hints or misses else "first"
            else:
                misses += any(cell.verdict is Verdict.WRONG for cell in cells)
                mistakes += [slip for cell in cells for slip in cell.mistakes[:1]]
                if misses == 2:
                    self.console.show([Paragraph(say("tutor.stuck"))], gap=False)
        topic = _topic(question.entry)
        self._proved[topic] += ending in ("first", "skipped")
        self.attempts.append(
            Attempt(
                part.part.method.name,
                topic,
                ending,
                tuple({each.mistake: each for each in mistakes}.values()),
            )
        )

    def _read(self) -> str:
        while not (line := self.console.ask().strip()):
            self.console.show([Paragraph(say("tutor.commands"))], gap=False)
        if COMMANDS.get(line.casefold()) == "quit":
            raise Quit
        return line

    def _try(self, question: Question, line: str) -> list[Judged] | None:
        """Judges an answer and says so. None, at no cost, if it cannot be read."""
        try:
            cells = self.notebook.attempt(question, line)
        except Refusal as refusal:
            self._remark("open", say("tutor.unread"), [refusal.message, say("tutor.no-cost")])
            return None
        missed = [cell for cell in cells if cell.verdict not in ACCEPTED]
        reading = say("tutor.read-as", value=self.notebook.last_read)
        if not missed:
            self._remark("right", say("tutor.right"), [reading, *self.notebook.remarks(question)])
            return cells
        lines: list[Inline] = [reading]
        told: set[str] = set()
        for cell in missed[:3]:
            first, *advice = miss_lines(cell, hints=True, nudge=False)
            place = cell.written.name.key[len(question.start) :]
            lines += (
                [[*map(key_of, place), ": ", first]]
                if place and len(cells) > 1
                else [first]
                if cell.verdict is not Verdict.WRONG
                else []
            )
            lines += [line for line in advice if repr(line) not in told]
            told.update(map(repr, advice))
        self._remark(
            "wrong" if any(cell.verdict is Verdict.WRONG for cell in missed) else "partial",
            say("tutor.not-yet"),
            lines,
        )
        return cells

    def _remark(self, tone: Tone, name: Inline, lines: list[Inline]) -> None:
        self.console.show([Feedback([Finding(tone, name, lines)])], gap=False)

    def _fill_in(self, rows: list[Question], why: str) -> None:
        entry = rows[0].entry
        for question in rows:
            self.notebook.reveal(question)
        cells = [AskedCell(entry.name(key), entry, key) for key in entry.steps]
        table = answer_blocks(
            [Asked(entry.path, cells, self.solution.parts[0].out_of, Request(()))], complete=True
        )
        is_table = len(table) > 1
        blocks: list[Block] = [
            Paragraph(say(why, name=path_title(entry.path))),
            table[1] if is_table else Lines([cells_value(cells)]),
        ]
        self.console.show(blocks)

    def _recall(self, part: SolvedPart) -> None:
        """The student answers on paper, and marks it against the model."""
        model = part.part.method.model_answer
        assert model is not None
        self.question = None
        self.console.show([Paragraph(say("tutor.recall"))])
        command = COMMANDS.get(self.console.ask().strip().casefold())
        if command == "quit":
            raise Quit
        self.console.show([Paragraph(model(part.solved.setup))])
        ending: Ending | None = {"skip": "skipped", "show": "shown"}.get(command or "")  # type: ignore[assignment]
        while ending is None:
            self.console.show([Paragraph(say("tutor.self-mark"))])
            line = self._read()
            try:
                ending = (
                    "skipped"
                    if COMMANDS.get(line.casefold()) == "skip"
                    else "first"
                    if read_yes_no(Node(line, ""))
                    else "shown"
                )
            except Refusal:
                continue
        self.attempts.append(Attempt(part.part.method.name, "", ending))


def _topic(entry: Entry) -> str:
    return next(iter(entry.steps.values())).topic


def _hint(question: Question, stage: int) -> list[Block]:
    """The idea, then the formula, then the numbers put in."""
    topic = question.entry.steps[question.keys[0]].topic
    if stage <= 2:
        return [
            Paragraph(
                say("tutor.hint", stage=stage, text=say(f"{topic}.{'idea' if stage == 1 else 'formula'}"))
            )
        ]
    lines = _worked_lines(question, with_results=False)
    return (
        [Paragraph(say("tutor.hint", stage=3, text=say("tutor.numbers"))), Lines(lines)]
        if lines
        else [Paragraph(say("tutor.no-more-hints"))]
    )


def _worked_lines(question: Question, with_results: bool) -> list[Inline]:
    entry = question.entry
    if with_results and entry.layout is Layout.ASSIGNMENT:
        return [value_of(Form.PARTITION, entry.partition())]

    def line(key: Any) -> Inline:
        working, place = entry.steps[key].working(), entry.name(key).key[len(question.start) :]
        name = [spaced(list(map(key_of, place)), ", "), ":  "] if place and len(question.keys) > 1 else []
        if not with_results:
            return working and [*name, working]
        if entry.form in NUMERIC:
            return [*name, entry.line(key)]
        return [
            *name,
            formula("{}", cell_value(entry, key))
            if working is None
            else say("grading.by", value=cell_value(entry, key), working=working),
        ]

    return list(filter(None, map(line, question.keys if with_results else question.keys[:MOST_LINES_SHOWN])))


def summary(attempts: list[Attempt], is_finished: bool) -> list[Block]:
    counts = Counter(attempt.ending for attempt in attempts)
    endings: tuple[Ending, ...] = ("first", "later", "shown", "skipped")
    parts = [say(f"tutor.count.{ending}", count=counts[ending]) for ending in endings if counts[ending]]
    state = "tutor.finished" if is_finished else "tutor.stopped" if attempts else "tutor.not-begun"
    blocks: list[Block] = [
        Paragraph(say(state, steps=len(attempts), counts=spaced(parts, say("solving.comma"))))
    ]
    mistakes = {slip.mistake: slip for attempt in attempts for slip in attempt.mistakes}
    if mistakes:
        blocks += [
            Paragraph(say("tutor.watch-for")),
            Bullets([mistake_text(slip) for slip in mistakes.values()]),
        ]
    return blocks
