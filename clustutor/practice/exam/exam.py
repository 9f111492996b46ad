"""An exam in progress. Each answer is stored before the next prompt, and none is judged until the end."""

from __future__ import annotations

import math
import re
import time
import unicodedata
from collections.abc import Callable

from clustutor.document.blocks import Block, Paragraph
from clustutor.document.inline import Code
from clustutor.exact import total
from clustutor.grading.examiner import Examiner
from clustutor.practice.exam import views
from clustutor.practice.exam.boxes import Box, boxes, question_label
from clustutor.practice.exam.marking import fault_in, fields_of, results_of, stray_in
from clustutor.practice.exam.report import clock_text, command_line, exam_report
from clustutor.practice.history import storable
from clustutor.practice.lesson import tasks_of
from clustutor.practice.store import Store
from clustutor.problem.solution import Solution
from clustutor.steps import Name
from clustutor.tutor.conversation import YES_OR_NO, command_in
from clustutor.tutor.reading import MOST_CHARACTERS
from clustutor.words import excerpt, say

MINUTES_PER_MARK = 2
# Beside the tutor's.
_COMMANDS = {
    "skip": ("",),
    "back": ("back", "返回", "上一题"),
    "clear": ("clear", "清除", "删除"),
    "list": ("list", "review", "列表", "检查"),
    "paper": ("paper", "试卷", "题目"),
    "time": ("time", "时间"),
    "help": ("help", "?", "帮助"),
    "submit": ("submit", "hand in", "done", "finish", "交卷", "提交"),
    "quit": ("pause", "暂停"),
}
_WORKING = re.compile(r"(?:work(?:ing)?\s+|过程\s*)([^:：=]*)[:：=]?(.*)", re.IGNORECASE | re.DOTALL)
_LABELLED = re.compile(r"((?:go(?: to)?\s+|去\s*)?)([^\s:：=]+)[\s:：=]*(.*)", re.IGNORECASE | re.DOTALL)


def usual_minutes(solution: Solution) -> int:
    """Up to the next five, so that it does not tell how many rounds earn marks."""
    marks = total(part.stated_marks or part.out_of for part in solution.parts)
    return 5 * max(1, math.ceil(MINUTES_PER_MARK * float(marks) / 5))


class Exam:
    """A `Conversation` over the stored exam `id`. The clock runs only while one is open."""

    def __init__(
        self, solution: Solution, store: Store, id: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.solution, self.store, self.id, self.clock = solution, store, id, clock
        self.script = store.exams()[id]
        self.answers = dict(self.script.answers)
        self.examiner = Examiner(solution)
        self.boxes = boxes(solution, self.answers)
        # None at the end of the paper.
        self.box = next(iter(self._blanks()), None)
        self.is_over = self._was_warned = False
        self._opened = clock()

    @property
    def seconds_used(self) -> int:
        return min(self.script.seconds_allowed, self.script.seconds_used + int(self.clock() - self._opened))

    @property
    def _time_left(self) -> str:
        return clock_text(self.script.seconds_allowed - self.seconds_used)

    def start(self) -> list[Block]:
        if self.script.is_begun:
            opening = say("exam.resumed", count=len(self.answers), time=self._time_left)
        else:
            opening = say("exam.rules", minutes=self.script.seconds_allowed // 60)
        in_prose = [part for part in self.solution.parts if part.is_in_prose]
        notes = [opening, *(say("exam.on-paper", part=question_label(part)) for part in in_prose)]
        return [
            *views.paper(self.solution),
            *map(Paragraph, notes),
            views.commands(self.boxes),
            *self._prompt(None),
        ]

    def reply(self, line: str) -> list[Block]:
        if not self.store.save_exam(self.id, self.seconds_used, {}):
            self.is_over = True
            return [Paragraph(say("exam.handed-in"))]
        if self.seconds_used == self.script.seconds_allowed:
            return [Paragraph(say("exam.time-up")), *self._hand_in()]
        line = storable(line[:MOST_CHARACTERS]).strip()
        command, before = command_in(line, _COMMANDS) or command_in(line), self.box
        was_warned, self._was_warned = self._was_warned, False
        if was_warned:
            command = command_in(line, YES_OR_NO) or command
        if command == "quit":
            return self.leave()
        if command in ("submit", "yes"):
            self._was_warned = not was_warned and bool(self._blanks())
            return [views.still_blank(self._blanks())] if self._was_warned else self._hand_in()
        blocks = self._obey(command) if command else self._take(line)
        return [*blocks, *self._prompt(before)]

    def leave(self) -> list[Block]:
        self.is_over = True
        self.store.save_exam(self.id, self.seconds_used, {})
        command = command_line("exam", *self.script.arguments)
        return [Paragraph(say("exam.paused", time=self._time_left, command=command))]

    def _obey(self, command: str) -> list[Block]:
        match command:
            case "skip":
                self._move_on(self.box)
            case "back":
                self.box = self.boxes[max(0, self._index(self.box) - 1)] if self.boxes else None
            case "clear" if self.box is not None:
                self._write(self.box.place, "")
                return [Paragraph(say("exam.cleared", label=self.box.label))]
            case "list":
                return [views.listing(self.boxes, self.answers)]
            case "paper":
                return views.paper(self.solution)
            case "help":
                return [views.commands(self.boxes)]
            case "hint" | "why" | "show":
                return [Paragraph(say("exam.no-help"))]
        return []

    def _take(self, line: str) -> list[Block]:
        """An answer, perhaps after its box's label; a label alone; or working."""
        if working := _WORKING.fullmatch(line):
            return self._take_working(working[1].strip(), working[2].strip())
        labelled = _LABELLED.fullmatch(line)
        go, word, text = labelled.groups() if labelled else ("", "", "")
        label = unicodedata.normalize("NFKC", word).casefold()
        if not go and not self._is_label(label):
            return [] if self.box is None else self._answer(self.box, line)
        # `q2` begins `q2.1` and `q2a.1`, but not `q20.1`.
        start = re.escape(label) + (r"(?!\d)" if label[-1].isdigit() else r"\.")
        box = next((each for each in self.boxes if re.match(start, each.label.casefold())), None)
        if box is None:
            return [Paragraph(say("exam.no-such-box", label=excerpt(label)))]
        if text:
            return self._answer(box, text)
        self.box = box
        return []

    def _is_label(self, word: str) -> bool:
        """`q2` or `b.1`, unless a point is called so. A bare `a` may be an answer, so it needs `go`."""
        if self.box is not None and word in map(str.casefold, self.box.entry.scope.data.labels):
            return False
        questions = [question_label(part).casefold() for part in self.solution.parts]
        is_named = word in questions or word.rpartition(".")[0] in questions
        return word[-1:].isdigit() and (is_named or bool(re.fullmatch(r"q\d+(\.\d+)?", word)))

    def _answer(self, box: Box, text: str) -> list[Block]:
        """One that cannot be read never replaces one that can."""
        fault, earlier = fault_in(box, text), self.answers.get(box.place)
        if fault is None or earlier is None or fault_in(box, earlier):
            self._write(box.place, text)
        if fault is not None:
            self.box = box
            return [Paragraph(say("exam.unreadable", reason=fault.message))]
        if self.box is not None and self.box.place == box.place:
            self._move_on(box)
        return [Paragraph(say("exam.saved", label=box.label, text=Code(excerpt(text))))]

    def _take_working(self, name: str, text: str) -> list[Block]:
        """It belongs to the question that the student is at."""
        part = self.box.part if self.box else self.solution.parts[-1]
        place = ".".join(filter(None, (part.name, name)))
        if not name or (not text and place not in self.answers):
            return [Paragraph(say("exam.bad-working"))]
        if stray := text and stray_in(self.examiner, place, text):
            return [Paragraph(say("exam.unreadable", reason=stray.message))]
        self._write(place, text)
        return [
            Paragraph(say("exam.saved" if text else "exam.cleared", label=place, text=Code(excerpt(text))))
        ]

    def _write(self, place: str, text: str) -> None:
        self.store.save_exam(self.id, self.seconds_used, {place: text})
        self.answers = {each: typed for each, typed in {**self.answers, place: text}.items() if typed}
        self.boxes = boxes(self.solution, self.answers)
        self.box = next(iter(self.boxes[self._index(self.box) :]), None)

    def _index(self, box: Box | None) -> int:
        places = [each.place for each in self.boxes]
        return places.index(box.place) if box and box.place in places else len(places)

    def _move_on(self, box: Box | None) -> None:
        """To the next box that is blank. To pass a round that there may not be is to pass all of it."""
        later = [each for each in self.boxes[self._index(box) + 1 :] if each.place not in self.answers]
        if box is not None and self._is_only_offered(box):
            later = [each for each in later if not (each.is_optional and each.part is box.part)]
        self.box = next(iter(later), None)

    def _is_only_offered(self, box: Box) -> bool:
        """Whether it is of a round that there may not be, and that the student has not begun."""
        stage = Name(box.part.name, box.path.rpartition(".")[0])
        return box.is_optional and not any(place.startswith(f"{stage}.") for place in self.answers)

    def _blanks(self) -> list[Box]:
        return [box for box in self.boxes if box.place not in self.answers and not self._is_only_offered(box)]

    def _prompt(self, before: Box | None) -> list[Block]:
        """A question is put in view again on coming to it, since the paper has scrolled away."""
        box = self.box
        if box is None:
            return [views.end_of_paper(self._blanks(), self._time_left)]
        is_new = len(self.solution.parts) > 1 and (before is None or before.part is not box.part)
        prompt = views.prompt(box, self.answers.get(box.place), self._time_left)
        return [*views.question_again(self.solution, box.part), prompt] if is_new else [prompt]

    def _hand_in(self) -> list[Block]:
        # Another window may have added answers.
        script = self.store.exams().get(self.id, self.script)._replace(seconds_used=self.seconds_used)
        marked = self.examiner.mark(fields_of(script.answers))
        tasks = tasks_of(self.solution, "exam", script.paper_name)
        report = exam_report(self.solution, marked, script, tasks)
        self.store.close_exam(self.id, results_of(marked, tasks))
        self.is_over = True
        return report
