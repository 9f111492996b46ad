from typing import Annotated

import typer

from clustutor.cli import options


def sheet(
    problem: options.ProblemName,
    settings: options.Settings = None,
    output: options.Output = None,
    force: Annotated[bool, typer.Option("--force", help=options.help_text("force"))] = False,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import emit, open_solution, protect_existing, protect_inputs
    from clustutor.solving.sheet import blank_sheet

    protect_inputs(output, [problem])
    protect_existing(output, force)
    emit(blank_sheet(open_solution(problem, settings), options.language()), output)
