from typing import Annotated

import typer

from clustutor.cli import options


def solve(
    problem: options.ProblemName,
    settings: options.Settings = None,
    brief: Annotated[bool, typer.Option("--brief", "-b", help=options.help_text("brief"))] = False,
    short: Annotated[bool, typer.Option("--short", help=options.help_text("short"))] = False,
    scheme: Annotated[bool, typer.Option("--scheme", help=options.help_text("scheme"))] = False,
    format: options.Format = None,
    output: options.Output = None,
    force: options.ForcePapers = False,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import open_solution, problem_files
    from clustutor.cli.writing import emit, protect_inputs

    format = options.chosen_format(format, output, (*options.DOCUMENT_FORMATS, "json"))
    protect_inputs(output, problem_files(problem))
    if format == "json":
        from clustutor.papers.solution_json import solution_json

        emit(solution_json(open_solution(problem, settings), options.language()), output)
    else:
        from clustutor.cli.papers import write_papers
        from clustutor.papers.worked import length_of, worked_solution

        length = length_of(brief, short)
        write_papers(
            lambda solution, _: worked_solution(solution, length, scheme),
            problem,
            settings or [],
            format,
            output,
            force,
        )
