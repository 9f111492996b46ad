from pathlib import Path
from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.cli.options import help_text

MARKS_LOST = 1


def check(
    problem: options.ProblemName,
    sheets: Annotated[
        list[str] | None, typer.Argument(metavar="[SHEET]...", help=help_text("sheets"))
    ] = None,
    answers: Annotated[
        list[str] | None, typer.Option("--answer", "-a", metavar="NAME=VALUE", help=help_text("answer"))
    ] = None,
    hints: Annotated[bool, typer.Option("--hints", help=help_text("hints"))] = False,
    feedback: Annotated[
        Path | None, typer.Option("--feedback", metavar="DIR", help=help_text("feedback"))
    ] = None,
    summary: Annotated[bool, typer.Option("--summary", help=help_text("summary"))] = False,
    force: Annotated[bool, typer.Option("--force", help=help_text("force-reports"))] = False,
    settings: options.Settings = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.classroom.submissions import sheet_files
    from clustutor.cli import checking
    from clustutor.cli.writing import protect_inputs

    format, report_format = checking.formats(format, output, has_reports=feedback is not None)
    files = sheet_files(sheets or [], problem)
    inputs = checking.input_files(problem, files)
    protect_inputs(output, inputs)
    results, is_class = checking.mark(problem, settings or [], files, answers or [], tolerant=format == "csv")
    if format == "csv" and not force:
        checking.protect_marks(results, output)
    if feedback is not None:
        checking.write_reports(results, feedback, report_format, hints, inputs, force)
    checking.write_results(results, is_class, format, output, hints, summary)
    if any(each.marked.score < each.marked.out_of or each.marked.fault for each in results):
        raise typer.Exit(MARKS_LOST)
