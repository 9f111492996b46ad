"""Marking a class, one student at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from clustutor.classroom.columns import columns_of
from clustutor.classroom.commas import cut_answer
from clustutor.classroom.roster import id_fault, is_mangled
from clustutor.classroom.submissions import Submission
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.marks import Marked
from clustutor.notation.nesting import Field
from clustutor.problem.solution import Solution, SolvedPart
from clustutor.words import Place, Refusal, say


class Result(NamedTuple):
    """`solution` is None if the student's variant could not be opened.

    `ignored` are headings of a table, and `missing` asked answers for which it has no column.
    """

    id: str
    solution: Solution | None
    marked: Marked
    ignored: Sequence[str] = ()
    missing: Sequence[str] = ()


def marked_by_hand(results: Sequence[Result]) -> list[SolvedPart]:
    """The parts that are answered in prose, each name once."""
    parts = (part for result in results if result.solution for part in result.solution.parts)
    return list({part.name: part for part in parts if part.part.method.model_answer}.values())


def mark_all(
    cohort: Sequence[Submission], examiner_for: Callable[[str], Examiner], more: Sequence[Field] = ()
) -> Iterator[Result]:
    """No sheet's trouble reaches another: it stays in that student's row, which then needs review."""
    counts = Counter(submission.id.casefold() for submission in cohort)
    for submission in cohort:
        id = submission.id
        try:
            examiner = examiner_for(id)
        except Refusal as fault:
            yield Result(id, None, Marked(submission.name, [], fault=fault))
            continue
        result = _mark(examiner, submission, more)
        if (doubt := id_fault(id, is_repeated=counts[id.casefold()] > 1)) is not None:
            result = result._replace(marked=_doubted(result.marked, [("id", Refusal(doubt))]))
        yield result


def _mark(examiner: Examiner, submission: Submission, more: Sequence[Field]) -> Result:
    id, name, answers, is_row, doubt, delimiter = submission
    if isinstance(answers, Refusal):
        fault = answers
    else:
        try:
            if is_row:
                result = _mark_row(examiner, id, answers, delimiter, more)
                return result._replace(marked=_doubted(result.marked, [("id", doubt)] if doubt else []))
            return Result(id, examiner.solution, examiner.mark([*answers, *more], name))
        except Refusal as refusal:
            fault = refusal
        except Exception as error:
            # A fault of clustutor's own must not cost the rest of the class their marks.
            fault = Refusal(say("marking.failed", error=repr(error)), Place(name))
    return Result(id, examiner.solution, examiner.mark([], name)._replace(fault=fault))


def _mark_row(
    examiner: Examiner, id: str, cells: Sequence[Field], delimiter: str, more: Sequence[Field]
) -> Result:
    columns = columns_of(examiner, tuple(heading for heading, _ in cells if heading))
    kept, doubts, first = [], [], dict[str, str]()
    for heading, cell in cells:
        if heading is None or heading not in columns.answering or cell.is_blank:
            continue
        if is_mangled(cell):
            doubts.append((heading.text, cell.refusal("marking.mangled", heading=heading.raw, text=cell.raw)))
            continue
        if first.setdefault(heading.text.casefold(), cell.text) != cell.text:
            doubts.append((heading.text, cell.refusal("marking.two-answers", heading=heading.raw)))
        kept.append(Field(heading, cell))
    if (spilt := columns.spilt(cells)) is not None:
        heading, cell = spilt
        doubts.append((heading.text, cell.refusal("marking.shifted", heading=heading.raw, text=cell.raw)))
    marked = examiner.mark([*kept, *more], id)
    if delimiter and not doubts and (cut := cut_answer(examiner, columns, cells, delimiter, marked)):
        doubts.append((cut.text, Refusal(say("marking.cut", heading=cut.raw, delimiter=delimiter))))
    missing = columns.missing(marked)
    if missing and (unplaced := columns.unplaced(cells)):
        headings = ", ".join(each.raw for each in unplaced)
        doubt = unplaced[0].refusal("marking.unplaced", answers=", ".join(missing), headings=headings)
        doubts.append((missing[0], doubt))
    ignored = [each.raw for each in columns.ignored]
    return Result(id, examiner.solution, _doubted(marked, doubts), ignored, missing)


def _doubted(marked: Marked, doubts: Sequence[tuple[str, Refusal]]) -> Marked:
    return marked._replace(strays=[*marked.strays, *doubts])
