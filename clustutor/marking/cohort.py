"""Marking a class, one student at a time."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from clustutor.grading.examiner import Examiner
from clustutor.grading.marks import Marked
from clustutor.grading.sheet import Sheet
from clustutor.marking.roster import is_mangled
from clustutor.marking.submissions import Submission
from clustutor.problem.asking import answer_word, answer_words
from clustutor.reading.nesting import Field
from clustutor.reading.node import Node
from clustutor.reading.vocabulary import nearest
from clustutor.solving.solution import Solution
from clustutor.words import Place, Refusal, say


class Result(NamedTuple):
    """`solution` is None if the student's variant could not be opened. `ignored` are headings of a table."""

    id: str
    solution: Solution | None
    marked: Marked
    ignored: Sequence[str] = ()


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
        if counts[id.casefold()] > 1 or not id:
            doubt = Refusal(say("marking.repeated-id" if id else "marking.empty-id", id=id))
            result = result._replace(marked=_doubted(result.marked, [("id", doubt)]))
        yield result


def _mark(examiner: Examiner, submission: Submission, more: Sequence[Field]) -> Result:
    id, name, answers, is_row = submission
    if isinstance(answers, Refusal):
        fault = answers
    else:
        try:
            if is_row:
                return _mark_row(examiner, id, answers, more)
            return Result(id, examiner.solution, examiner.mark([*answers, *more], name))
        except Refusal as refusal:
            fault = refusal
        except Exception as error:
            # A fault of clustutor's own must not cost the rest of the class their marks.
            fault = Refusal(say("marking.failed", error=repr(error)), Place(name))
    return Result(id, examiner.solution, examiner.mark([], name)._replace(fault=fault))


def _mark_row(examiner: Examiner, id: str, cells: Sequence[Field], more: Sequence[Field]) -> Result:
    answering, ignored = _columns(examiner, tuple(heading for heading, _ in cells if heading))
    kept, doubts, first = [], [], dict[str, str]()
    for heading, cell in cells:
        if heading is None or heading not in answering or cell.is_blank:
            continue
        if is_mangled(cell):
            doubts.append((heading.text, cell.refusal("marking.mangled", heading=heading.raw, text=cell.raw)))
            continue
        if first.setdefault(heading.text.casefold(), cell.text) != cell.text:
            doubts.append((heading.text, cell.refusal("marking.two-answers", heading=heading.raw)))
        kept.append(Field(heading, cell))
    return Result(id, examiner.solution, _doubted(examiner.mark([*kept, *more], id), doubts), ignored)


def _doubted(marked: Marked, doubts: Sequence[tuple[str, Refusal]]) -> Marked:
    return marked._replace(strays=[*marked.strays, *doubts])


@lru_cache(maxsize=1)
def _columns(examiner: Examiner, headings: tuple[Node, ...]) -> tuple[set[Node], list[str]]:
    """The headings to mark under, and the names of unknown ones that are left out.

    While an asked answer has no column, a heading that resembles an answer stays in, for review.
    """
    sheets = {each: Sheet(examiner.directory, [Field(each, each.holding("0"))]) for each in headings}
    found = {address for sheet in sheets.values() for address in sheet.texts}
    parts = examiner.solution.parts
    is_complete = all((part.name, answer.path) in found for part in parts for answer in part.asked)
    words = [word for part in parts for word in answer_words(part.trace)]

    def is_meant(heading: Node) -> bool:
        pieces = re.split(r"[.:]", heading.text[:200])
        return examiner.directory.part(pieces[0]) is not None or any(
            answer_word(piece, words) or nearest(piece, words) for piece in pieces
        )

    # Only a cell's own keys can tell what stands under a heading such as `round 1`.
    ignored = [
        each for each in headings if _is_unknown(sheets[each], each) and (is_complete or not is_meant(each))
    ]
    answering = {
        each for each in headings if (sheets[each].texts or sheets[each].strays) and each not in ignored
    }
    return answering, [each.raw for each in ignored]


def _is_unknown(sheet: Sheet, heading: Node) -> bool:
    return any(stray.refusal.place == heading.place for stray in sheet.strays)
