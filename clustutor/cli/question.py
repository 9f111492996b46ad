from clustutor.cli import options


def question(
    problem: options.ProblemName,
    settings: options.Settings = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import open_solution, protect_inputs
    from clustutor.output import write
    from clustutor.solving.question import question as question_document

    format = options.chosen_format(format, output, options.DOCUMENT_FORMATS)
    protect_inputs(output, [problem])
    write(question_document(open_solution(problem, settings)), format, options.language(), output)
