"""What `check` and `review` share: who is marked against what."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from clustutor.classroom.decisions import Decision
from clustutor.classroom.grades import Grade
from clustutor.classroom.intake.files import File, handed_in
from clustutor.classroom.intake.people import loosely
from clustutor.classroom.intake.submissions import submissions
from clustutor.classroom.marking.cohort import ATTEMPTS, Cohort
from clustutor.classroom.marking.columns import column_named
from clustutor.classroom.results import Result
from clustutor.classroom.roster import Roster
from clustutor.classroom.variants import Variants
from clustutor.cli import keyboard
from clustutor.cli.opening import is_variants, open_solution, problem_files
from clustutor.cli.options import tell
from clustutor.grading.examiner import Examiner
from clustutor.grading.sheet.lines import given_answer
from clustutor.words import Place, Refusal, excerpt, say

T = TypeVar("T")
# More sheets than this are listed, and not each reported in full.
MOST_REPORTS_SHOWN = 3
MOST_NAMES_TOLD = 20


class Order(NamedTuple):
    """The command line's words on what to mark."""

    problem: str
    settings: list[str]
    sheets: list[str]
    roster: str | None = None
    decisions: str | None = None
    columns: Sequence[str] = ()
    attempt: str | None = None
    answers: Sequence[str] = ()


class Marking:
    """`inputs` are the files that were read, which no output may replace."""

    def __init__(self, order: Order) -> None:
        self.order = order
        others = [name for name in (order.roster, order.decisions) if name is not None]
        if [order.problem, *order.sheets, *others].count("-") > 1:
            raise Refusal(say("cli.input-twice"))
        if order.attempt not in (None, *ATTEMPTS):
            raise Refusal(say("classroom.bad-attempt"), Place("--attempt", 0, order.attempt or ""))
        files = handed_in(order.sheets, [order.problem, *others])
        self.inputs = [*problem_files(order.problem), *order.sheets, *others, *(file.path for file in files)]
        self.roster = None if order.roster is None else Roster(order.roster)
        self._given = list(map(given_answer, order.answers))
        is_typed_in = not files and not self._given
        if is_typed_in and not (keyboard.is_at_terminal() and self.roster is None):
            raise Refusal(say("cli.nothing-to-check", problem=order.problem))
        has_variants = bool(files) and is_variants(order.problem)
        examiner = None if has_variants else Examiner(open_solution(order.problem, order.settings))
        if is_typed_in:
            files = [_typed_working(order.problem)]
            self.order = order._replace(sheets=[files[0].path])
        found = submissions(files, names_suffice=self.roster is not None) if files else []
        people = self.roster.students if self.roster else [each.person for each in found]
        self.variants = (
            Variants(order.problem, order.settings, [each.id for each in people]) if has_variants else None
        )

        def examiner_for(id: str) -> Examiner:
            return Examiner(self.variants.solution_for(id)) if self.variants else examiner  # type: ignore[return-value]

        self.cohort = Cohort(found, examiner_for, self.roster, order.attempt or "latest", self._given)
        self._columns = list(map(self._column, order.columns))

    def _column(self, setting: str) -> Decision:
        heading, _, answer = setting.rpartition("=")
        place, tables = Place("--column", 0, setting), self.cohort.tables
        if not heading.strip() or (tables and all(column_named(heading, table) is None for table in tables)):
            headings = "; ".join(excerpt(each.raw) for table in tables[:1] for each in table.headings[:40])
            raise Refusal(say("classroom.bad-column", headings=headings), place)
        return Decision(place, column=heading.strip(), question=answer.strip())

    @property
    def is_class(self) -> bool:
        found = self.cohort.submissions
        return bool(self.roster or self.cohort.tables) or len(found) > MOST_REPORTS_SHOWN

    def results(self, decisions: Sequence[Decision]) -> list[Result]:
        return _of_someone(self.cohort.results([*decisions, *self._columns]))

    def digests(self, decisions: Sequence[Decision], digest: Callable[[Result], T]) -> list[T]:
        """As `Cohort.digests`."""
        if not self.order.sheets:
            examiner = self.cohort.examiner_for("")
            return [digest(Result.alone("", examiner.solution, examiner.mark_given(self._given)))]
        return _of_someone(self.cohort.digests([*decisions, *self._columns], digest))

    def earlier_grades(self, decisions: Sequence[Decision]) -> Iterator[list[Grade]]:
        """As a run before the review gave them: without the rulings on answers, and without any decision."""
        if decisions:
            others = [each for each in decisions if (each.marks, each.read_as, each.accept) == (None,) * 3]
            yield self.digests(others, Grade)
            if others:
                yield self.digests([], Grade)

    def tell_what_was_read(self, grades: Sequence[Grade], decisions: Sequence[Decision]) -> None:
        for table, columns in self.cohort.matches.items():
            for index in columns.guessed:
                heading = " ".join(table.headings[index].raw.split())
                tell(say("classroom.matched", heading=excerpt(heading), answer=str(columns.targets[index])))
            remarks = [
                at for at, role in enumerate(table.roles) if role == "remark" and at not in columns.targets
            ]
            tell_names(
                "classroom.ignored", [excerpt(table.headings[at].raw) for at in columns.unknown + remarks]
            )
        tell_names("classroom.missing", [name for each in grades for name in each.without_column])
        tell_names(
            "classroom.several-attempts",
            [each.id for each in grades if each.has_other_attempts],
            rule=say(f"classroom.attempt.{self.cohort.attempt}"),
        )
        if self.roster is None and any(each.file and each.person.name for each in grades):
            tell(say("classroom.needs-roster"))
        if self.variants and self.roster is None and (len(grades) > 1 or self.cohort.tables):
            tell_names("classroom.unanswered", self.variants.unanswered(each.id for each in grades))
        people = [
            *(each.person for each in self.cohort.submissions),
            *(each.person for each in grades),
        ]
        known = {loosely(id) for person in people for id in (person.name, *person.ids.values())}
        tell_names(
            "classroom.unused",
            [each.student for each in decisions if each.student and loosely(each.student) not in known],
        )


def _of_someone(results: list[T]) -> list[T]:
    if not results:
        raise Refusal(say("classroom.no-one"))
    return results


def _typed_working(problem: str) -> File:
    tell(say("working.prompt"))
    text = keyboard.pasted_text()
    if not text.strip():
        raise Refusal(say("cli.nothing-to-check", problem=problem))
    return File("-", lambda: text.encode("utf-8", "replace"))


def tell_names(message: str, names: Sequence[str], **arguments: object) -> None:
    if names := list(dict.fromkeys(names)):
        shown = [*names[:MOST_NAMES_TOLD], *(["…"] if len(names) > MOST_NAMES_TOLD else [])]
        tell(say(message, count=len(names), names=", ".join(shown), **arguments))
