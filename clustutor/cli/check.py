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
    settings: options.Settings = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import emit, open_solution, protect_inputs
    from clustutor.document.blocks import Document, Section
    from clustutor.grading.examiner import Examiner
    from clustutor.problem.source import read_overrides
    from clustutor.reading.nesting import Field
    from clustutor.words import Refusal, say

    format = options.chosen_format(format, output, (*options.DOCUMENT_FORMATS, "json"))
    protect_inputs(output, [problem, *(sheets or [])])
    if not sheets and not answers:
        raise Refusal(say("cli.nothing-to-check", problem=problem))
    solution = open_solution(problem, settings)
    examiner = Examiner(solution)
    given = [Field(*pair) for pair in read_overrides(answers or [], "-a")]
    if sheets:
        marked = [examiner.mark_file(path, given) for path in sheets]
        if len(marked) == 1 and marked[0].fault:
            raise marked[0].fault
    else:
        marked = [examiner.mark(given, only_given=True)]
        if marked[0].strays:
            raise marked[0].strays[0][1]
        if not marked[0].rows:
            raise Refusal(say("problem.no-such-answer"), given[0].value.place)
    if format == "json":
        from clustutor.output.marks import marks_json

        emit(marks_json(marked, options.language(), hints), output)
    else:
        from clustutor.grading.feedback import feedback
        from clustutor.output import write

        reports = [feedback(solution, each, hints) for each in marked]
        whole = Document("", [Section(*report) for report in reports])
        write(reports[0] if len(reports) == 1 else whole, format, options.language(), output)
    if any(each.score < each.out_of for each in marked):
        raise typer.Exit(MARKS_LOST)
