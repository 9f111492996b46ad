from typing import Annotated

import typer

from clustutor.cli import options
from clustutor.words import Refusal, say, template


def explain(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[METHOD|TERM]...",
            help=template(options.language(), "guide.help.words"),
            autocompletion=options.complete_method,
        ),
    ] = None,
    course: Annotated[
        str | None,
        typer.Option("--course", metavar="NAME|FILE", help=template(options.language(), "guide.help.course")),
    ] = None,
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.cli.writing import protect_inputs
    from clustutor.document.blocks import Document, Paragraph
    from clustutor.output import write
    from clustutor.papers.guide.listing import families
    from clustutor.papers.guide.revision import revision_sheet
    from clustutor.papers.guide.terms import looked_up

    format = options.chosen_format(format, output, options.DOCUMENT_FORMATS)
    if course is not None:
        from clustutor.generator.course import load_course

        if words:
            raise Refusal(say("guide.course-or-words"))
        protect_inputs(output, [course])
        taught = load_course(course)
        document = revision_sheet(taught.title, taught.methods)
    elif words:
        document = looked_up(words)
    else:
        document = Document(say("guide.methods"), [*families(), Paragraph(say("guide.how"))])
    write(document, format, options.language(), output)
