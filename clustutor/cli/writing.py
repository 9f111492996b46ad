"""From a result to its file, with no input or earlier work overwritten."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from clustutor.problem.bundled import bundled_name, bundled_problems
from clustutor.progress import stop_watching
from clustutor.words import Place, Refusal, say


def protect_inputs(output: Path | None, inputs: Iterable[str]) -> None:
    """An input is a path, `-`, or the name of a bundled problem."""
    if (
        output is not None
        and os.path.isfile(output)
        and file_identity(str(output)) in map(file_identity, inputs)
    ):
        raise Refusal(say("cli.output-is-input"), Place(str(output)))


def file_identity(name: str) -> tuple[int, int] | None:
    """The same for all the names and links of one file."""
    try:
        if name == "-":
            status = os.fstat(sys.stdin.fileno())
        else:
            status = os.stat(
                name if os.path.isfile(name) else bundled_problems().get(bundled_name(name), name)
            )
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(say("problem.cannot-write", reason=error.strerror or ""), Place(str(folder))) from None


def protect_existing(output: Path | None, force: bool) -> None:
    """For a file that its owner may since have filled in or edited."""
    if output is not None and os.path.isfile(output) and not force:
        raise Refusal(say("cli.exists"), Place(str(output)))


def emit(text: str, output: Path | None) -> None:
    if output is None:
        stop_watching()
        # A reader that closes the pipe, as `head` does, has all it wants.
        with suppress(BrokenPipeError):
            sys.stdout.write(text)
    else:
        from clustutor.output.saving import save

        save(output, text)


def emit_table(text: str, output: Path | None) -> None:
    from clustutor.classroom.tables import for_spreadsheet

    emit(text if output is None else for_spreadsheet(text), output)
