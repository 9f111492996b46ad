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
    solution = open_solution(problem, settings)
    if output is not None and output.suffix.lower() == ".csv":
        from clustutor.marking.tables import form_csv

        emit(form_csv(solution), output)
    else:
        emit(blank_sheet(solution, options.language()), output)
