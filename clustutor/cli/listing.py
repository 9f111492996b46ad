from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.words import template


def listing(
    course: Annotated[
        str | None,
        typer.Option(
            "--course", metavar="NAME|FILE", help=template(options.language(), "generating.help.list")
        ),
    ] = None,
    lang: options.Language = None,
) -> None:
    from clustutor.output import write
    from clustutor.papers.guide import listing as guide

    if course is None:
        document = guide.listing()
    else:
        from clustutor.generator.course import load_course

        taught = load_course(course)
        document = guide.listing(taught.methods)._replace(title=taught.title)
    write(document, "terminal", options.language())
