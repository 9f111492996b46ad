"""The command line: the only place that imports typer. Commands import the rest when they run."""

from __future__ import annotations

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any

from clustutor.memory import collect_seldom, reuse_large_blocks

INTERRUPTED = 130


def main() -> None:
    collect_seldom()
    reuse_large_blocks()
    try:
        _prepare_streams()
        from clustutor.cli.app import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Every file is closed by now, and tearing SymPy down would take a tenth of the whole run.
    os._exit(status)


class WindowsPipe(io.FileIO):
    """Windows reports a closed pipe as an invalid argument, where other systems say that it is broken."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from None
            raise


def _prepare_streams() -> None:
    from clustutor.output.ascii_symbols import ERRORS

    if os.name == "nt" and sys.stdout is not None and not sys.stdout.isatty():
        pipe = WindowsPipe(sys.stdout.fileno(), "w", closefd=False)
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(pipe), sys.stdout.encoding)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A scheduler, or pythonw, may start a program without it.
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Files and pipes are UTF-8 on every system, unless the user says otherwise.
            keeps_encoding = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors=ERRORS)
