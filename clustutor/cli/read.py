from typing import Annotated

import typer

from clustutor.cli import options


def read(
    question: Annotated[str, typer.Argument(metavar="QUESTION", help=options.help_text("read.question"))],
    settings: options.Settings = None,
    output: options.Output = None,
    force: Annotated[bool, typer.Option("--force", help=options.help_text("read.force"))] = False,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.pasting import open_pasted
    from clustutor.cli.writing import emit, protect_existing, protect_inputs
    from clustutor.notation.files import read_text
    from clustutor.problem.source import Source, read_overrides
    from clustutor.words import say

    protect_inputs(output, [question])
    protect_existing(output, force)
    source = Source(question, [], question=read_text(question))
    emit(open_pasted(source, read_overrides(settings or [])).text, output)
    if output is not None:
        options.tell(say("pasting.saved", path=str(output)))


def offer() -> bool:
    """What a bare `clustutor` does at a terminal. False if nothing was pasted."""
    from clustutor.cli.keyboard import pasted_text
    from clustutor.words import say

    options.tell(say("pasting.prompt"))
    text = pasted_text()
    if not text.strip():
        return False
    from clustutor.cli.opening import solution_of
    from clustutor.output import write
    from clustutor.papers.worked import worked_solution
    from clustutor.problem.source import source_of_text

    write(worked_solution(solution_of(source_of_text(text, "<pasted>"), [])), "terminal", options.language())
    return True
