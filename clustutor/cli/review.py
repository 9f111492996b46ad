import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clustutor.cli import check, options
from clustutor.cli.options import help_text, tell
from clustutor.words import Place, Refusal, say, template

if TYPE_CHECKING:
    from clustutor.classroom.review import Query
    from clustutor.cli.checking import Marking


def review(
    problem: options.ProblemName,
    sheets: check.Sheets = None,
    roster: check.Roster = None,
    columns: check.Columns = None,
    attempt: check.Attempt = None,
    decisions: Annotated[
        str,
        typer.Option("--decisions", metavar="FILE", help=help_text("review-decisions"), show_default=False),
    ] = "decisions.yaml",
    settings: options.Settings = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.checking import Marking, Order

    if not sheets or "-" in (problem, roster, decisions, *sheets):
        raise Refusal(say("classroom.review.needs-files"))
    marking = Marking(Order(problem, settings or [], sheets, roster, decisions, columns or [], attempt))
    _Sitting(marking, decisions).hold()


class _Sitting:
    """Each ruling is saved as it is given, and the class is marked again with it."""

    def __init__(self, marking: "Marking", path: str) -> None:
        from clustutor.classroom.decisions import decisions_in
        from clustutor.classroom.grades import Grade
        from clustutor.classroom.review import queries
        from clustutor.tutor.console import Console

        self.marking, self.path, self.console = marking, path, Console(options.language())
        decisions = decisions_in(self._text(), path)
        results = marking.results(decisions)
        marking.tell_what_was_read(list(map(Grade, results)), decisions)
        self.open, self.rulings = queries(results), 0

    def _text(self) -> str:
        """Read each time, as the teacher may have it open in an editor."""
        from clustutor.notation.files import read_text

        if os.path.exists(self.path):
            return read_text(self.path).rstrip("\n") + "\n"
        return f"# {template(options.language(), 'classroom.review.file-head')}\n"

    def hold(self) -> None:
        from clustutor.classroom.review import shown
        from clustutor.document.blocks import Paragraph, Section
        from clustutor.output.saving import save
        from clustutor.tutor.console import Quit

        # The next `check` names this file, even if there was nothing to rule on.
        if not os.path.exists(self.path):
            save(Path(self.path), self._text())
        skipped: set[object] = set()
        if self.open:
            self.console.show([Paragraph(say("classroom.review.how"))])
        try:
            while left := [query for query in self.open if query.key not in skipped]:
                query = left[0]
                aside = say("classroom.review.left", count=len(left))
                self.console.show([])
                self.console.show([Section(query.subject or "?", shown(query), aside)])
                if not self._settle(query):
                    skipped.add(query.key)
        except Quit:
            pass
        ending = say("classroom.review.done", count=self.rulings, file=self.path, left=len(self.open))
        self.console.show([])
        self.console.show([Paragraph(ending)])

    def _settle(self, query: "Query") -> bool:
        """False if it is skipped."""
        from clustutor.tutor.console import Quit

        while (reply := self.console.ask().strip()) not in ("", "skip", "跳过"):
            if reply.lower() in ("q", "quit", "退出"):
                raise Quit
            try:
                self._rule(query, reply)
            except Refusal as refusal:
                tell(refusal.message)
            else:
                return True
        return False

    def _rule(self, query: "Query", reply: str) -> None:
        from clustutor.classroom.decisions import decisions_in, entry_text
        from clustutor.classroom.review import entries_for, queries
        from clustutor.output.saving import save

        entries = entries_for(query, reply, has_variants=self.marking.variants is not None)
        if not entries:
            raise Refusal(say(f"classroom.review.ask.{query.kind}"))
        before = self._text()
        text = before + "".join(map(entry_text, entries))
        decisions = decisions_in(text, self.path)
        if len(decisions) != len(decisions_in(before, self.path)) + len(entries):
            raise Refusal(say("classroom.not-decisions"), Place(self.path))
        still_open = queries(self.marking.results(decisions))
        for each in still_open:
            # Answers that are typed in for a sheet come one by one. Any other ruling must settle its query.
            if each.key == query.key and query.kind != "sheet":
                raise Refusal(say("classroom.review.unsettled", reason=each.cases[0][1].reason))
        save(Path(self.path), text)
        self.open, self.rulings = still_open, self.rulings + 1
