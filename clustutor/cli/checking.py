"""The work of `check`: who is marked against what, and where the results go."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from clustutor.classroom.cohort import Result, mark_all
from clustutor.classroom.replacing import losses
from clustutor.classroom.reports import by_hand_notes, class_list, report, summarise, summary_section
from clustutor.classroom.roster import safe_file_name, table_text
from clustutor.classroom.submissions import submissions
from clustutor.classroom.tables import marks_csv
from clustutor.classroom.variants import Variants
from clustutor.cli.folders import write_each
from clustutor.cli.opening import is_variants, open_solution, problem_files
from clustutor.cli.options import DOCUMENT_FORMATS, KNOWN_SUFFIXES, chosen_format, language, suffix_of, tell
from clustutor.cli.writing import emit, emit_table
from clustutor.document.blocks import Document, Section
from clustutor.grading.examiner import Examiner
from clustutor.grading.score.record import plain_number, sheet_record
from clustutor.notation.nesting import Field
from clustutor.output import terminal, write
from clustutor.output.json import dumps
from clustutor.problem.source import read_overrides
from clustutor.progress import tracked
from clustutor.words import Place, Refusal, say

# More sheets than this are listed, and not each reported in full.
MOST_REPORTS_SHOWN = 3
MOST_NAMES_TOLD = 20


def formats(format: str | None, output: Path | None, has_reports: bool) -> tuple[str, str]:
    """Of the marks, and of the reports. With reports, a document's format is theirs alone."""
    allowed = (*DOCUMENT_FORMATS, "json", "csv")
    named = chosen_format(format, None, allowed)
    if has_reports and format and named in DOCUMENT_FORMATS:
        return chosen_format(None, output if suffix_of(output) in KNOWN_SUFFIXES else None, allowed), named
    format = chosen_format(format, output, allowed)
    return format, format if format in DOCUMENT_FORMATS else "terminal"


def input_files(problem: str, sheets: list[str]) -> list[str]:
    if [problem, *sheets].count("-") > 1:
        raise Refusal(say("cli.input-twice"))
    return [*problem_files(problem), *sheets]


def mark(
    problem: str, settings: list[str], sheets: list[str], answers: list[str], tolerant: bool
) -> tuple[list[Result], bool]:
    """The results, and whether they are a class's. Unless `tolerant`, a lone unreadable sheet is refused."""
    given = [Field(*pair) for pair in read_overrides(answers, "-a")]
    if not sheets:
        if not given:
            raise Refusal(say("cli.nothing-to-check", problem=problem))
        solution = open_solution(problem, settings)
        return [Result("", solution, Examiner(solution).mark_given(given))], False
    if is_variants(problem):
        cohort = submissions(sheets)
        variants = Variants(problem, settings, [each.id for each in cohort])
        marking = mark_all(cohort, lambda id: Examiner(variants.solution_for(id)), given)
        if len(cohort) > 1 or cohort[0].is_row:
            _tell_names("marking.unanswered", variants.unanswered())
    else:
        examiner = Examiner(open_solution(problem, settings))
        cohort = submissions(sheets)
        marking = mark_all(cohort, lambda _: examiner, given)
    results = list(tracked(marking, len(cohort)))
    _tell_names("marking.ignored", list(dict.fromkeys(name for each in results for name in each.ignored)))
    _tell_names("marking.missing", list(dict.fromkeys(name for each in results for name in each.missing)))
    is_class = len(cohort) > MOST_REPORTS_SHOWN or any(each.is_row for each in cohort)
    if len(cohort) == 1 and not is_class and not tolerant and results[0].marked.fault:
        raise results[0].marked.fault
    return results, is_class


def _tell_names(message: str, names: list[str]) -> None:
    if names:
        shown = [*names[:MOST_NAMES_TOLD], *(["…"] if len(names) > MOST_NAMES_TOLD else [])]
        tell(say(message, count=len(names), names=", ".join(shown)))


def protect_marks(results: Sequence[Result], output: Path | None) -> None:
    """A table of marks may hold marks given by hand, and students who are not in this run."""
    if output is None or not os.path.isfile(output):
        return
    if lost := losses(table_text(str(output)), marks_csv(results)):
        told = say("marking.lost.more", first=lost[0], count=len(lost) - 1) if lost[1:] else lost[0]
        raise Refusal(say("marking.would-lose", losses=told), Place(str(output)))


def write_reports(
    results: Sequence[Result], folder: Path, format: str, hints: bool, inputs: list[str], force: bool
) -> None:
    named = zip(_distinct_names(results), (report(result, hints) for result in results), strict=True)
    write_each(tracked(named, len(results)), folder, format, inputs, force)
    tell(say("cli.reports-written", count=len(results), folder=str(folder)))


def _distinct_names(results: Sequence[Result]) -> Iterator[str]:
    used: Counter[str] = Counter()
    for result in results:
        name = safe_file_name(result.id)
        used[name.casefold()] += 1
        yield name if used[name.casefold()] == 1 else f"{name}.{used[name.casefold()]}"


def write_results(
    results: Sequence[Result], is_class: bool, format: str, output: Path | None, hints: bool, summary: bool
) -> None:
    if format == "json":
        content = {
            "sheets": [{**sheet_record(each.marked, language(), hints), "id": each.id} for each in results]
        }
        emit(dumps({**content, "summary": _summary_records(results)} if summary else content), output)
    elif format == "csv":
        emit_table(marks_csv(results), output)
        for note in by_hand_notes(results):
            tell(note)
        if summary:
            # Standard output must stay a clean table, if that is where the table goes.
            terminal.show(
                Document("", [summary_section(results)]),
                language(),
                sys.stderr if output is None else sys.stdout,
            )
    elif len(results) == 1 and not is_class and not summary:
        write(report(results[0], hints), format, language(), output)
    else:
        sections = (
            [class_list(results)] if is_class else [Section(*report(result, hints)) for result in results]
        )
        write(
            Document("", [*sections, *([summary_section(results)] if summary else [])]),
            format,
            language(),
            output,
        )


def _summary_records(results: Sequence[Result]) -> list[dict[str, object]]:
    return [
        {
            "question": each.question,
            "students": each.students,
            "full_marks": each.full_marks,
            "blank": each.blank,
            "mean": plain_number(each.mean_marks),
            "out_of": plain_number(each.out_of),
            "mistakes": [
                {"id": slip.mistake.partition(".")[2], "students": count} for slip, count in each.mistakes
            ],
            "unnamed": each.unnamed,
        }
        for each in summarise(results)
    ]
