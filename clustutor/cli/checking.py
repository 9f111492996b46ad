"""The work of `check`: who is marked against what, and where the results go."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from clustutor.cli.opening import emit, open_solution, protect_inputs
from clustutor.cli.options import DOCUMENT_FORMATS, SUFFIXES, language, tell
from clustutor.document.blocks import Document, Section
from clustutor.grading.examiner import Examiner
from clustutor.marking.cohort import Result, mark_all, submissions, variants_in
from clustutor.marking.reports import class_list, report, summarise, summary_section
from clustutor.marking.roster import safe_file_name
from clustutor.marking.tables import marks_csv
from clustutor.output import terminal, write
from clustutor.output.json import dumps
from clustutor.output.marks import plain_number, sheet_record
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.source import read_overrides
from clustutor.progress import tracked
from clustutor.reading.nesting import Field
from clustutor.words import Place, Refusal, say

# More sheets than this are listed, and not each reported in full.
MOST_REPORTS_SHOWN = 3


def mark(
    problem: str, settings: list[str], sheets: list[str], answers: list[str], tolerant: bool
) -> tuple[list[Result], bool]:
    """The results, and whether they are a class's. A lone sheet that cannot be read is refused, unless `tolerant`."""
    given = [Field(*pair) for pair in read_overrides(answers, "-a")]
    if not sheets:
        if not given:
            raise Refusal(say("cli.nothing-to-check", problem=problem))
        solution = open_solution(problem, settings)
        return [Result("", solution, Examiner(solution).mark_given(given))], False
    has_variants = os.path.isdir(problem) and (
        problem not in bundled_problems() or any(Path(problem).glob("*.yaml"))
    )
    examiner = None if has_variants else Examiner(open_solution(problem, settings))
    cohort = submissions(sheets)
    marking = mark_all(
        cohort, variants_in(problem, settings) if examiner is None else lambda _: examiner, given
    )
    results = list(tracked(marking, len(cohort)))
    is_class = len(cohort) > MOST_REPORTS_SHOWN or cohort[0].is_row
    if len(cohort) == 1 and not is_class and not tolerant and results[0].marked.fault:
        raise results[0].marked.fault
    return results, is_class


def write_reports(
    results: Sequence[Result], folder: Path, format: str, hints: bool, inputs: list[str]
) -> None:
    """A file for each student, in the chosen format if that is a document's, else as text."""
    format = format if format in DOCUMENT_FORMATS else "terminal"
    suffix = next(suffix for suffix, name in SUFFIXES.items() if name == format)
    used: Counter[str] = Counter()
    paths = []
    for result in results:
        name = safe_file_name(result.id)
        used[name.casefold()] += 1
        copy = f".{used[name.casefold()]}" if used[name.casefold()] > 1 else ""
        paths.append(folder / f"{name}{copy}{suffix}")
    # Sheets may lie in this very folder, under these very names.
    sources = [*inputs, *(result.marked.file for result in results)]
    for path in filter(Path.exists, paths):
        protect_inputs(
            path, [source for source in sources if Path(source).name.casefold() == path.name.casefold()]
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(say("problem.cannot-write", reason=error.strerror or ""), Place(str(folder))) from None
    for result, path in tracked(zip(results, paths, strict=True), len(paths)):
        write(report(result, hints), format, language(), path)
    tell(say("cli.reports-written", count=len(paths), folder=str(folder)))


def write_results(
    results: Sequence[Result], is_class: bool, format: str, output: Path | None, hints: bool, summary: bool
) -> None:
    if format == "json":
        content = {
            "sheets": [{**sheet_record(marked, language(), hints), "id": id} for id, _, marked in results]
        }
        emit(dumps({**content, "summary": _summary_records(results)} if summary else content), output)
    elif format == "csv":
        emit(marks_csv(results), output)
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
