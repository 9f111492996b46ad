"""The command line: the only place that imports typer. Commands import the rest when they run."""

from __future__ import annotations

import gc
import io
import os
import sys


def main() -> None:
    # Importing SymPy makes many objects and no garbage, so collecting then only wastes time.
    gc.set_threshold(700_000, 50, 100)
    from clustutor.output.standins import ERRORS

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes are UTF-8 on every system, unless the user says otherwise.
            keeps_encoding = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors=ERRORS)
    from clustutor.cli.app import run

    status = run(sys.argv[1:])
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:
        pass  # The reader has closed the pipe.
    # Every file is closed by now, and tearing SymPy down would take a tenth of the whole run.
    os._exit(status)
