from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from clustutor.cli import options
from clustutor.progress import tracked
from clustutor.words import Place, Refusal, say

if TYPE_CHECKING:
    from clustutor.problem.solution import Solution

DELIMITERS = {".csv": ",", ".tsv": "\t"}


def sheet(
    problem: options.ProblemName,
    settings: options.Settings = None,
    output: options.Output = None,
    force: Annotated[bool, typer.Option("--force", help=options.help_text("force"))] = False,
    lang: options.Language = None,
) -> None:
    from clustutor.cli import opening, writing

    suffix = options.suffix_of(output)
    if suffix in options.KNOWN_SUFFIXES - {".txt", *DELIMITERS}:
        raise Refusal(say("cli.sheet-suffix"), Place(str(output)))
    writing.protect_inputs(output, opening.problem_files(problem))
    writing.protect_existing(output, force)
    if suffix in DELIMITERS:
        from clustutor.classroom.questions import form_headings
        from clustutor.classroom.tables import csv_text

        headings = form_headings(_solutions(problem, settings or []))
        writing.emit_table(csv_text([headings], DELIMITERS[suffix]), output)
    else:
        from clustutor.papers.blank_sheet import blank_sheet

        writing.emit(blank_sheet(opening.open_solution(problem, settings), options.language()), output)


def _solutions(problem: str, settings: list[str]) -> Iterable["Solution"]:
    from clustutor.classroom.variants import Variants
    from clustutor.cli.opening import is_variants, open_solution

    if not is_variants(problem):
        return [open_solution(problem, settings)]
    variants = Variants(problem, settings)
    return map(variants.solution, tracked(variants.files, len(variants.files)))
