from typing import Annotated

import typer

from clustutor.cli import options


def solve(
    problem: options.ProblemName,
    settings: options.Settings = None,
    brief: Annotated[bool, typer.Option("--brief", "-b", help=options.help_text("brief"))] = False,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import emit, open_solution, protect_inputs

    format = options.chosen_format(format, output, (*options.DOCUMENT_FORMATS, "json"))
    protect_inputs(output, [problem])
    solution = open_solution(problem, settings)
    if format == "json":
        from clustutor.output.json import solution_json

        emit(solution_json(solution, options.language()), output)
    else:
        from clustutor.output import write
        from clustutor.solving.worked import worked_solution

        write(worked_solution(solution, brief), format, options.language(), output)
