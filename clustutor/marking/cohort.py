"""Finding each student's sheet and problem, and marking them one by one."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.marks import Marked
from clustutor.marking.roster import read_students, safe_file_name
from clustutor.problem.build import load_problem
from clustutor.reading.files import DATA_SUFFIXES, read_text
from clustutor.reading.nesting import Field
from clustutor.solving.solution import Solution
from clustutor.words import Place, Refusal, say


class Submission(NamedTuple):
    """A student's answers, or why they cannot be read. `name` is the file, or the id of a table's row."""

    id: str
    name: str
    answers: Sequence[Field] | Refusal
    is_row: bool = False


class Result(NamedTuple):
    """`solution` is None if the student's variant could not be opened."""

    id: str
    solution: Solution | None
    marked: Marked


def submissions(paths: Sequence[str]) -> list[Submission]:
    """From sheet files, folders of them, and tables with a row for each student."""
    found: list[Submission] = []
    for path in paths:
        if Path(path).suffix.lower() in DATA_SUFFIXES:
            rows = read_students(path)
            if not rows:
                raise Refusal(say("marking.no-students"), Place(path))
            found += [
                Submission(row.id, row.id, row.fault or [Field(*cell) for cell in row.cells], True)
                for row in rows
            ]
        elif os.path.isdir(path):
            files = sorted(
                each for each in Path(path).iterdir() if each.is_file() and not each.name.startswith(".")
            )
            if not files:
                raise Refusal(say("marking.no-sheets"), Place(path))
            found += [_from_file(str(each)) for each in files]
        else:
            found.append(_from_file(path))
    # Sheets called answers.yaml in a folder for each student are told apart by their paths.
    stems = Counter(each.id for each in found if not each.is_row)
    return [each._replace(id=each.name) if not each.is_row and stems[each.id] > 1 else each for each in found]


def _from_file(path: str) -> Submission:
    try:
        answers: Sequence[Field] | Refusal = read_sheet(read_text(path), path)
    except Refusal as fault:
        answers = fault
    return Submission(Path(path).stem, path, answers)


def variants_in(folder: str, settings: Sequence[str]) -> Callable[[Submission], Examiner]:
    """Each student has a problem of their own in the folder, as `generate --for` names them."""

    def examiner_for(submission: Submission) -> Examiner:
        path = Path(folder, f"{safe_file_name(submission.id)}.yaml")
        if not path.is_file():
            raise Refusal(say("marking.no-variant", id=submission.id), Place(str(path)))
        return Examiner(Solution(load_problem(str(path), settings)))

    return examiner_for


def mark_all(
    cohort: Sequence[Submission], examiner_for: Callable[[Submission], Examiner], more: Sequence[Field] = ()
) -> Iterator[Result]:
    """No sheet's trouble reaches another: it stays in that student's row, which then needs review."""
    counts = Counter(submission.id for submission in cohort)
    for submission in cohort:
        try:
            examiner = examiner_for(submission)
        except Refusal as fault:
            yield Result(submission.id, None, Marked(submission.name, [], fault=fault))
            continue
        marked = _mark(examiner, submission, more)
        if counts[submission.id] > 1 or not submission.id:
            doubt = Refusal(
                say("marking.repeated-id" if submission.id else "marking.empty-id", id=submission.id)
            )
            marked = marked._replace(strays=[*marked.strays, ("id", doubt)])
        yield Result(submission.id, examiner.solution, marked)


def _mark(examiner: Examiner, submission: Submission, more: Sequence[Field]) -> Marked:
    if isinstance(submission.answers, Refusal):
        fault = submission.answers
    else:
        try:
            return examiner.mark([*submission.answers, *more], submission.name)
        except Exception as error:
            # A fault of clustutor's own must not cost the rest of the class their marks.
            fault = Refusal(say("marking.failed", error=repr(error)), Place(submission.name))
    return examiner.mark([], submission.name)._replace(fault=fault)
