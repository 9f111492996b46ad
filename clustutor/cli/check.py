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
    settings: options.Settings = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli import checking
    from clustutor.cli.opening import protect_inputs

    format = options.chosen_format(format, output, (*options.DOCUMENT_FORMATS, "json", "csv"))
    protect_inputs(output, [problem, *(sheets or [])])
    results, is_class = checking.mark(
        problem, settings or [], sheets or [], answers or [], tolerant=format == "csv"
    )
    if feedback is not None:
        checking.write_reports(results, feedback, format, hints, [problem, *(sheets or [])])
    checking.write_results(results, is_class, format, output, hints, summary)
    if any(marked.score < marked.out_of or marked.fault for _, _, marked in results):
        raise typer.Exit(MARKS_LOST)
