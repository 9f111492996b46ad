"""Marking a class: whose each submission is, which attempt counts, and who is absent."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple, TypeVar

from clustutor.classroom.cores import on_all_cores
from clustutor.classroom.decisions import Decision
from clustutor.classroom.intake.people import Person, id_fault, loosely
from clustutor.classroom.intake.rows import Submission
from clustutor.classroom.intake.table import Table
from clustutor.classroom.intake.timing import in_order
from clustutor.classroom.marking.cells import missing
from clustutor.classroom.marking.columns import NOTHING, Columns, column_named, read_target, unknown_question
from clustutor.classroom.marking.options import option_texts
from clustutor.classroom.marking.rulings import hand_flags, last, result_of
from clustutor.classroom.marking.script import Script
from clustutor.classroom.questions import address_of, rows_of_question
from clustutor.classroom.results import Flag, Result
from clustutor.classroom.roster import Roster
from clustutor.data import grouped
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked
from clustutor.notation.nesting import Field
from clustutor.notation.vocabulary import squashed
from clustutor.progress import tracked
from clustutor.words import Place, Refusal, say

T = TypeVar("T")
ATTEMPTS = ("latest", "best", "first")
NOBODY = "nobody"


class Attempt(NamedTuple):
    """`flags` are doubts about whose it is."""

    submission: Submission
    flags: list[Flag]


class Student(NamedTuple):
    attempts: list[Attempt]
    decisions: list[Decision]


class Cohort:
    """It remembers each marking, so a further decision costs only what it changes."""

    def __init__(
        self,
        submissions: Sequence[Submission],
        examiner_for: Callable[[str], Examiner],
        roster: Roster | None = None,
        attempt: str = "latest",
        more: Sequence[Field] = (),
    ) -> None:
        self.submissions, self.roster, self.attempt, self._more = submissions, roster, attempt, more
        self.examiner_for = cache(examiner_for)
        self.tables = list(dict.fromkeys(each.table for each in submissions if each.table))
        # Of the last marking: each table's columns.
        self.matches: dict[Table, Columns] = {}
        self._columns: dict[object, Columns] = {}
        self._scripts: dict[object, Script] = {}

    def results(self, decisions: Sequence[Decision]) -> list[Result]:
        """In the roster's order, if there is one."""
        students = self._students(decisions)
        return [result for each in tracked(students, len(students)) for result in self._results_of(*each)]

    def digests(self, decisions: Sequence[Decision], digest: Callable[[Result], T]) -> list[T]:
        """The digest of each result. It must be plain data, as a large class is marked on several cores."""

        def digested(student: Student) -> list[T]:
            return list(map(digest, self._results_of(*student)))

        return list(chain(*on_all_cores(digested, self._students(decisions), self._forget_students)))

    def _forget_students(self) -> None:
        self.examiner_for.cache_clear()
        self._scripts.clear()

    def _students(self, decisions: Sequence[Decision]) -> list[Student]:
        """The first are marked here, to match each table's columns and to try the decisions on."""
        own = grouped(decisions, lambda each: each.student and loosely(each.student))
        general = own.pop(None, [])
        students = [
            Student(attempts, [*general, *own.get(loosely(id), [])])
            for id, attempts in self._attempts_by_student(own).items()
        ]
        self.matches, first = {}, None
        for student in students:
            tables = {each.submission.table for each in student.attempts} - {None}
            if first is None or tables - self.matches.keys():
                solved = [result for result in self._results_of(*student) if result.solution]
                first = first or next(iter(solved), None)
        if first is not None:
            self._refuse_unusable(decisions, first, students)
        return students

    def _attempts_by_student(self, own: dict[str | None, list[Decision]]) -> dict[str, list[Attempt]]:
        listed = self.roster.students if self.roster else []
        students: dict[str, list[Attempt]] = {person.id.casefold(): [] for person in listed}
        for submission in self.submissions:
            names = filter(None, [submission.person.name, *submission.person.ids.values()])
            same_as = last([each for name in names for each in own.get(loosely(name), [])], "same_as")
            claimed = Person.known_by({"number": same_as}) if same_as else submission.person
            person, doubt = self.roster.find(claimed) if self.roster else (claimed, id_fault(claimed.id))
            if same_as == NOBODY or (person or claimed).is_test_student:
                continue
            flags = [Flag("student", doubt, submission.person.surest_id)] if doubt else []
            if person is not None:
                submission = self._as_from(person, submission)
            if not (submission.is_absent and person is None):
                students.setdefault(submission.person.id.casefold(), []).append(Attempt(submission, flags))
        for person in listed:
            students[person.id.casefold()] = students[person.id.casefold()] or [
                Attempt(Submission(person, is_absent=True), [])
            ]
        return students

    def _as_from(self, person: Person, submission: Submission) -> Submission:
        """With the ids that either has, and the roster's word on when it came if it has none itself."""
        ids = {**person.ids, **submission.person.ids, **person.ids}
        person = person._replace(ids=ids, name=person.name or submission.person.name)
        is_undated = submission.file and "participant" in submission.person.ids
        timing = self.roster.timings[person.id] if self.roster and is_undated else submission.timing
        return submission._replace(person=person, timing=timing)

    def _results_of(self, attempts: list[Attempt], decisions: Sequence[Decision]) -> list[Result]:
        """One result; or one for each attempt, flagged, if nothing tells which counts."""
        attempts = [each for each in attempts if not each.submission.is_absent] or attempts[:1]
        finished = [each for each in attempts if each.submission.timing.is_finished] or attempts
        order = in_order([submission.timing for submission, _ in finished]) if finished[1:] else [0]
        # Anyone can type another's number into a form.
        is_one_person = len({each.person.ids.get("email", "").casefold() for each, _ in finished} - {""}) < 2
        is_sure = len(finished) == 1 or (is_one_person and not any(flags for _, flags in finished))
        if order is not None:
            finished = [finished[index] for index in order]
        id = attempts[0].submission.person.id
        if (chosen := last(decisions, "attempt")) is not None and 0 < chosen <= len(finished):
            return [self._result(finished[chosen - 1], decisions)]
        if order is None or not is_sure:
            repeat = [Flag("repeat", say("classroom.repeated-id", id=id), id)] if id else []
            return [
                self._result(Attempt(submission, [*flags, *repeat]), decisions)
                for submission, flags in finished
            ]
        return [self._counted(finished, decisions)._replace(has_other_attempts=len(finished) > 1)]

    def _counted(self, finished: list[Attempt], decisions: Sequence[Decision]) -> Result:
        if self.attempt != "best":
            return self._result(finished[0 if self.attempt == "first" else -1], decisions)
        results = [self._result(each, decisions) for each in reversed(finished)]
        best = max(results, key=lambda result: result.total)
        # An attempt that cannot be read might be the best.
        open_flags = [
            flag for each in results if each is not best for flag in each.flags if flag.kind != "hand"
        ]
        is_full = best.total >= best.out_of
        return best if is_full else best._replace(flags=[*best.flags, *open_flags])

    def _result(self, attempt: Attempt, decisions: Sequence[Decision]) -> Result:
        submission, flags = attempt
        id = submission.person.id
        has_marks = any(
            each.student and not each.wrote and (each.marks is not None or each.read_as) for each in decisions
        )
        if submission.is_absent and not has_marks:
            return Result(id, None, Marked(id, []), submission)
        submission = submission._replace(is_absent=False)
        try:
            examiner = self.examiner_for(id)
        except Refusal as fault:
            marked = Marked(submission.file or id, [], fault=fault)
            return Result(id, None, marked, submission, [*flags, Flag("student", fault.located(), id)])
        script = self._script(submission, examiner, tuple(each for each in decisions if each.column))
        doubts = [Flag("sheet", doubt.located()) for doubt in submission.doubts]
        result = result_of(script, decisions, [*flags, *doubts])
        if script.columns and not result.marked.fault:
            result = result._replace(without_column=missing(script.columns, result.marked))
        return result._replace(flags=[*result.flags, *hand_flags(result, script)])

    def _script(self, submission: Submission, examiner: Examiner, namings: tuple[Decision, ...]) -> Script:
        table, columns = submission.table, None
        if table is not None:
            columns = self._columns_of(table, namings, examiner)
            self.matches.setdefault(table, columns)
        content = id(submission.answers), submission.text, submission.fault
        key = submission.person.id, submission.file, content, namings
        if key not in self._scripts:
            # A name that heads no column may stand in a sheet.
            loose = (
                each for each in namings if table is None or column_named(each.column or "", table) is None
            )
            renamed = {squashed(each.column or ""): each.question or NOTHING for each in loose}
            self._scripts[key] = Script(submission, examiner, columns, renamed, self._more)
        return self._scripts[key]

    def _columns_of(self, table: Table, namings: tuple[Decision, ...], examiner: Examiner) -> Columns:
        """The variants of a paper ask for the same answers, so the first student's stands for all."""
        if (table, namings) not in self._columns:
            settled = {
                index: read_target(each.question or "", examiner, each.place)
                for each in namings
                if (index := column_named(each.column or "", table)) is not None
            }
            columns = self._columns[table, namings] = Columns(table, examiner, settled)
            if not (columns.targets or columns.unknown) and all(
                each.table is table for each in self.submissions
            ):
                raise Refusal(say("classroom.no-answers"), Place(table.source))
        return self._columns[table, namings]

    def _refuse_unusable(self, decisions: Sequence[Decision], first: Result, students: list[Student]) -> None:
        """A decision that could never apply would be lost in silence."""
        examiner = self.examiner_for(first.id)
        for each in decisions:
            if each.question is None or each.column is not None:
                continue
            address = address_of(examiner, each.question)
            if each.read_as is not None and not (address and address[1]):
                raise unknown_question(each.question, examiner, each.place)
            if not address and not rows_of_question(examiner, first.marked, each.question):
                raise unknown_question(each.question, examiner, each.place)
            if address and each.accept is not None and each.student is None:
                has_options = bool(option_texts(examiner.parts[address[0]]))
                _refuse_moving_letter(each, self._examiners(students if has_options else []), address[0])

    def _examiners(self, students: Sequence[Student]) -> Iterator[Examiner]:
        for student in students:
            with suppress(Refusal):
                yield from (
                    self.examiner_for(each.person.id) for each, _ in student.attempts if not each.is_absent
                )


def _refuse_moving_letter(decision: Decision, examiners: Iterable[Examiner], part: str) -> None:
    letter = (decision.accept or "").upper()
    meanings = {
        tuple(option_texts(each.parts[part]).get(letter, ())) for each in examiners if part in each.parts
    }
    if len(meanings) > 1:
        raise Refusal(say("classroom.letter-varies", letter=letter), decision.place)
