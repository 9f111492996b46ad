from typing import Annotated

import typer

from clustutor.cli import options


def explain(
    method: Annotated[
        str,
        typer.Argument(
            metavar="METHOD", help=options.help_text("method"), autocompletion=options.complete_method
        ),
    ],
    format: options.Format = None,
    output: options.Output = None,
    lang: options.Language = None,
) -> None:
    from clustutor.methods import PACKAGES
    from clustutor.notation.node import Node
    from clustutor.notation.vocabulary import read_word
    from clustutor.output import write
    from clustutor.papers.guide import explanation

    format = options.chosen_format(format, output, options.DOCUMENT_FORMATS)
    name = read_word(Node(method, "METHOD"), PACKAGES, "method")
    write(explanation(name), format, options.language(), output)
