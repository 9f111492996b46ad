"""Writers. Each turns a document into one format, and is loaded only when that format is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from clustutor.document.blocks import Document


def write(document: Document, format: str, language: str, path: Path | None = None) -> None:
    """To the file, else to standard output."""
    from clustutor.output import terminal
    from clustutor.output.saving import save

    if path is None:
        terminal.show(document, language)
    else:
        save(path, terminal.as_text(document, language))
