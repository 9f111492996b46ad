"""The command line as a user meets it: arguments in; a status and two streams out."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from clustutor.cli.app import run

PROGRAM = [sys.executable, "-m", "clustutor"]
# The centroids are 7/3 and 11.5, and the SSE is 14/3 + 4.5 = 9.1666…
PROBLEM = """points: A=1, B=2, C=4, D=10, E=13
method: kmeans
init: A E
ask: [clusters, centroids, sse]
marks: 6
"""
RIGHT = "clusters: ABC | DE\ncentroids: 7/3 11.5\nsse: 9.17\n"


class Ended(NamedTuple):
    status: int
    out: str
    err: str


def clustutor(*arguments, input=""):
    """In this process, which is much quicker."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO(input.encode()), "utf-8")
    with (
        patch.multiple(sys, argv=["clustutor", *arguments], stdin=stdin),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = run(list(arguments))
    return Ended(status, out.getvalue(), err.getvalue())


def process(*arguments, env=(), **streams):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    done = subprocess.run([*PROGRAM, *arguments], env={**os.environ, **dict(env)}, timeout=60, **streams)
    return Ended(done.returncode, *((each or b"").decode() for each in (done.stdout, done.stderr)))
