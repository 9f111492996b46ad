from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.words import template

COURSE_HELP = template(options.language(), "practice.help.course")


def progress(
    course: Annotated[str | None, typer.Option("--course", metavar="NAME|FILE", help=COURSE_HELP)] = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.writing import protect_inputs
    from clustutor.generator import load_course
    from clustutor.output import write
    from clustutor.practice.record import Record, record_path
    from clustutor.practice.report import progress_report

    format = options.chosen_format(format, output, options.DOCUMENT_FORMATS)
    protect_inputs(output, [str(record_path()), course or ""])
    report = progress_report(Record(record_path()).history(), None if course is None else load_course(course))
    write(report, format, options.language(), output)
