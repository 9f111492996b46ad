"""The one request handler: JSON in, JSON out. Both back ends call `Handler.handle`.

Each action imports what it needs, since in a browser every module costs time before the first answer.
"""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from clustutor.document.blocks import Block, Paragraph, as_in_exam
from clustutor.document.inline import Prose
from clustutor.papers.question import question
from clustutor.papers.worked import Length, worked_solution
from clustutor.pasting.loading import solve_source
from clustutor.problem.solution import Solution
from clustutor.problem.source import read_overrides, source_of_text
from clustutor.web.library import Library
from clustutor.web.request import Request
from clustutor.web.writer import PageWriter, StepWriter
from clustutor.words import Message, Refusal, say

if TYPE_CHECKING:
    from clustutor.generator import Course
    from clustutor.practice.store import Store
    from clustutor.tutor.conversation import Conversation
    from clustutor.web.answering import AnswerBook
    from clustutor.web.talk import Talk

Response = dict[str, Any]
PASTED, SETTLED = "question", "settled"


class Handler:
    """With no `record` of its own, it takes the record from each request that needs it, and hands it back."""

    def __init__(self, library: Library, record: Store | None = None) -> None:
        self.library, self.record = library, record
        self._kept = lru_cache(4)(self._open_afresh)
        self._book: AnswerBook | None = None
        self._talk: tuple[object, Talk] | None = None
        self._actions: dict[str, Callable[[Request], Response]] = {
            "open": self.open,
            "solve": self.solve,
            "json": self.solve_as_json,
            "read": self.read,
            "mark": self.mark,
            "sheet": self.sheet,
            "talk": self.talk,
            "progress": self.progress,
            "save": self.save,
            "load": self.load,
            "prepare": self.prepare,
        }

    def handle(self, text: str) -> str:
        language = "en"
        try:
            request = Request(text)
            language, action = request.language, self._actions.get(request.get("action", str))
            if action is None:
                raise Refusal(say("web.bad-request"))
            response = action(request)
        except Refusal as refusal:
            response = _failure(_located(refusal), language)
        except Exception as error:  # The page must always get an answer.
            traceback.print_exc()
            lacks_numpy = isinstance(error, ImportError) and error.name == "numpy"
            fault = say("web.no-numpy" if lacks_numpy else "web.fault", name=type(error).__name__)
            response = _failure(fault, language)
        return json.dumps(response)

    def open(self, request: Request) -> Response:
        """A pasted question that is unclear gives its first `doubt`, whose answer comes back in `settled`."""
        try:
            solution, what_was_read = self._opened(request)
        except Refusal as refusal:
            if refusal.place and refusal.place.source == SETTLED:
                return self._ask_again(request, refusal, refusal.place.text)
            return {"doubt": _doubt(refusal, request.language)}
        return {
            "read": PageWriter(request.language).piece(what_was_read) if what_was_read else "",
            "question": _question(solution, request.language),
        }

    def solve(self, request: Request) -> Response:
        length = Length.SHORT if request.get("short", bool) else Length.FULL
        blocks = worked_solution(self._solution(request), length).blocks
        return {"solution": StepWriter(request.language).piece(blocks)}

    def solve_as_json(self, request: Request) -> Response:
        from clustutor.papers.solution_json import solution_json

        return {"file": solution_json(self._solution(request), request.language)}

    def read(self, request: Request) -> Response:
        return self._answer_book(request).show(request, is_marking=False)

    def mark(self, request: Request) -> Response:
        return self._answer_book(request).show(request, is_marking=True)

    def sheet(self, request: Request) -> Response:
        return {"file": self._answer_book(request).sheet(request)}

    def talk(self, request: Request) -> Response:
        """`lines` are the replies so far, and `line` is a new one. The page has the first `shown` turns."""
        from clustutor.web.talk import Bookmark, Talk

        store, lines = self._store(request), request.items("lines", str)
        # The seed is drawn afresh for each conversation, and so names it.
        seed, kept, self._talk = request.get("seed", int), self._talk, None
        if kept is not None and kept[0] == seed and kept[1].lines == lines:
            talk = kept[1]
        else:
            bookmark = Bookmark(store, request.items("bookmark", int))
            talk = Talk(lambda store: self._conversation(request, store), bookmark, lines)
        if "line" in request.fields:
            talk.reply(request.get("line", str), store)
        self._talk, writer = (seed, talk), PageWriter(request.language)
        turns = list(zip(["", *talk.lines], talk.turns, strict=True))[request.get("shown", int) :]
        return self._with_record(store) | {
            "turns": [{"line": line, "reply": writer.piece(blocks)} for line, blocks in turns],
            "lines": talk.lines,
            "bookmark": talk.bookmark.place,
            "isOver": talk.conversation.is_over,
            "isAtStep": bool(talk.lesson and talk.lesson.turn),
            "offers": [list(map(writer.voice.plain, offer)) for offer in talk.offers()],
            "question": _question(talk.lesson.solution, request.language) if talk.lesson else "",
        }

    def progress(self, request: Request) -> Response:
        from clustutor.practice.report import progress_report

        report = progress_report(self._store(request).history(), self._course())
        totals = [Paragraph(report.aside)] if report.aside else []
        return {"report": PageWriter(request.language, gloss=False).piece([*totals, *report.blocks])}

    def save(self, request: Request) -> Response:
        from clustutor.practice.as_json import to_json

        # A browser's record is saved as it stands, so that even a damaged one has a copy.
        kept = request.get("record", str) if self.record is None else ""
        return {"file": kept or to_json(self._store(request))}

    def load(self, request: Request) -> Response:
        from clustutor.practice.as_json import from_json

        store, loaded = self._store(request), from_json(request.get("file", str), request.get("name", str))
        store.fill(loaded)
        return self._with_record(store)

    def prepare(self, request: Request) -> Response:
        """Loads the marker while the student reads the question."""
        import_module("clustutor.web.answering")
        import_module("clustutor.grading.working.reader")
        return {}

    def _ask_again(self, request: Request, refusal: Refusal, unusable: str) -> Response:
        """An answer to a doubt may prove unusable only after later ones, which are taken back with it."""
        answers = request.get("settled", str).splitlines(keepends=True)
        at = max((n for n, each in enumerate(answers) if unusable in each.partition("=")[2]), default=0)
        settled = request.fields["settled"] = "".join(answers[:at])
        return {"settled": settled} | _failure(refusal.located(), request.language) | self.open(request)

    def _solution(self, request: Request) -> Solution:
        return self._opened(request)[0]

    def _opened(self, request: Request) -> tuple[Solution, list[Block]]:
        return self._kept(*(request.get(field, str) for field in ("problem", "question", "settled")))

    def _open_afresh(self, name: str, text: str, settled: str) -> tuple[Solution, list[Block]]:
        """With what was read, for a question in prose. `settled` has a `key=value` on each line."""
        source = self.library.source(name) if name else source_of_text(text, PASTED)
        return solve_source(source, read_overrides(settled.splitlines(), SETTLED) if source.question else [])

    def _answer_book(self, request: Request) -> AnswerBook:
        from clustutor.web.answering import AnswerBook

        solution = self._solution(request)
        if self._book is None or self._book.solution is not solution:
            self._book = AnswerBook(solution)
        return self._book

    def _conversation(self, request: Request, store: Store) -> Conversation:
        from clustutor.web.talk import lesson, sitting

        if request.get("problem", str) or request.get("question", str):
            return lesson(self._solution(request), request, store)
        return sitting(self._course(), request, store)

    def _course(self) -> Course:
        from clustutor.generator import Course

        _, methods, weights, concept_weights = self.library
        return Course("", Prose({}), methods, (), None, weights, concept_weights)

    def _store(self, request: Request) -> Store:
        from clustutor.practice.as_json import from_json
        from clustutor.practice.store import Store

        if self.record is not None:
            return self.record
        kept = request.get("record", str)
        try:
            return from_json(kept) if kept else Store()
        except Refusal:
            raise Refusal(say("web.record-damaged")) from None

    def _with_record(self, store: Store) -> Response:
        from clustutor.practice.as_json import to_json

        return {"record": to_json(store)} if self.record is None else {}


def _doubt(refusal: Refusal, language: str) -> Response:
    """Any other refusal is raised again."""
    from clustutor.pasting.ledger import named_key, named_option
    from clustutor.pasting.summary import Unsettled, located

    if not isinstance(refusal, Unsettled):
        raise refusal
    doubt, writer = refusal.doubts[0], PageWriter(language, gloss=False)
    return {
        "text": writer.piece([Paragraph(located(each)) for each in refusal.first]),
        "key": doubt.key,
        "name": writer.voice.plain(named_key(doubt.key)).strip(),
        "options": [[each, writer.voice.plain(named_option(doubt.key, each))] for each in doubt.options],
    }


def _question(solution: Solution, language: str) -> str:
    return PageWriter(language).piece(as_in_exam([question(solution).as_section()]))


def _located(refusal: Refusal) -> Message:
    """What is typed on the page needs no name, but a record is a file."""
    if refusal.place and refusal.message.id.startswith("practice.record."):
        return say("web.about-file", name=refusal.place.source, cause=refusal.message)
    return refusal.located()


def _failure(message: Message, language: str) -> Response:
    return {"error": PageWriter(language, gloss=False).piece([Paragraph(message)])}
