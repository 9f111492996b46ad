from clustutor.cli import options


def listing(lang: options.Language = None) -> None:
    from clustutor.output import write
    from clustutor.solving import guide

    write(guide.listing(), "terminal", options.language())
