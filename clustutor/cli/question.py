from clustutor.cli import options


def question(
    problem: options.ProblemName,
    settings: options.Settings = None,
    format: options.Format = None,
    output: options.Output = None,
    force: options.ForcePapers = False,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.opening import problem_files
    from clustutor.cli.papers import write_papers
    from clustutor.cli.writing import protect_inputs
    from clustutor.papers.question import question as question_document

    format = options.chosen_format(format, output, options.DOCUMENT_FORMATS)
    protect_inputs(output, problem_files(problem))
    write_papers(question_document, problem, settings or [], format, output, force)
