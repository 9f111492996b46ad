from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.words import template

COURSE_HELP = template(options.language(), "practice.help.course")
LOAD_HELP = template(options.language(), "practice.help.load")


def progress(
    course: Annotated[str | None, typer.Option("--course", metavar="NAME|FILE", help=COURSE_HELP)] = None,
    load: Annotated[str | None, typer.Option("--load", metavar="FILE", help=LOAD_HELP)] = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.writing import emit, protect_inputs
    from clustutor.generator import load_course
    from clustutor.notation.files import read_text
    from clustutor.output import write
    from clustutor.practice.as_json import from_json, to_json
    from clustutor.practice.record import Record, record_path
    from clustutor.practice.report import progress_report

    format = options.chosen_format(format, output, (*options.DOCUMENT_FORMATS, "json"))
    protect_inputs(output, [str(record_path()), course or "", load or ""])
    record, syllabus = Record(record_path()), None if course is None else load_course(course)
    if load is not None:
        record.fill(from_json(read_text(load), load))
    if format == "json":
        emit(to_json(record), output)
    else:
        write(progress_report(record.history(), syllabus), format, options.language(), output)
