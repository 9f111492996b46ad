"""Writers. Each turns a document into one format, and is loaded only when that format is asked for."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from clustutor.progress import stop_watching

if TYPE_CHECKING:
    from pathlib import Path

    from clustutor.document.blocks import Document

DOCUMENT_SUFFIXES = {
    ".txt": "terminal",
    ".md": "markdown",
    ".html": "html",
    ".htm": "html",
    ".tex": "latex",
    ".pdf": "pdf",
}


def render(document: Document, format: str, language: str) -> str | bytes:
    """The whole document: bytes for `pdf`, else text. Markdown has its figures drawn as text."""
    match format:
        case "terminal":
            from clustutor.output.terminal import as_text

            return as_text(document, language)
        case "markdown":
            from clustutor.output.markdown import markdown

            return markdown(document, language)[0]
        case "html":
            from clustutor.output.html import page

            return page(document, language)
        case "latex":
            from clustutor.output.latex import latex

            return latex(document, language)
        case "pdf":
            from clustutor.output.pdf import pdf

            return pdf(document, language)
    raise ValueError(f"not a format of documents: {format}")


def write(document: Document, format: str, language: str, path: Path | None = None) -> None:
    """To the file, else to standard output. A Markdown file gets its figures beside it, as SVG files."""
    if path is None:
        _print(document, format, language)
        return
    from clustutor.output.saving import is_device, save, save_all

    if format == "markdown" and not is_device(path):
        from clustutor.output.markdown import markdown

        text, figures = markdown(document, language, path.stem)
        save_all({path: text} | {path.parent / name: svg for name, svg in figures.items()}, [path])
    else:
        save(path, render(document, format, language))


def _print(document: Document, format: str, language: str) -> None:
    if format == "terminal":
        from clustutor.output.terminal import show

        show(document, language)
        return
    if format == "pdf" and (sys.stdout.isatty() or not hasattr(sys.stdout, "buffer")):
        from clustutor.words import Refusal, say

        raise Refusal(say("output.pdf-needs-file"))
    content = render(document, format, language)
    stop_watching()
    with suppress(BrokenPipeError):
        if isinstance(content, str) and (sys.stdout.isatty() or not hasattr(sys.stdout, "buffer")):
            sys.stdout.write(content)
        else:
            # These formats are UTF-8, whatever the console is.
            sys.stdout.flush()
            sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)
        sys.stdout.flush()
