"""Closed pipes, full disks and consoles that are not UTF-8."""

import io
import os
import subprocess
import sys

import pytest

from clustutor.cli.app import run
from tests.cli.running import PROGRAM, process

posix = pytest.mark.skipif(os.name != "posix", reason="Needs a POSIX shell or pipe.")
COMMANDS = [
    *(f"solve p.yaml -f {format}" for format in ("terminal", "json", "markdown", "html", "latex")),
    *(f"check p.yaml right.yaml -f {format}" for format in ("terminal", "json", "csv", "html")),
    *("question p.yaml", "sheet p.yaml", "tutor p.yaml", "generate kmeans --seed 1", "list", "progress"),
    *("practice kmeans --seed 1", "explain kmeans", "--help", "--version"),
]


class ClosedPipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise BrokenPipeError(32, "Broken pipe")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_closed_pipe_is_no_error(command, capsys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(ClosedPipe(), "utf-8", write_through=True))
        patch.setattr(sys, "stderr", sys.stderr)
        patch.setattr(sys, "stdin", io.StringIO())
        assert run(command.split()) == 0
    assert capsys.readouterr().err == ""


@posix
def test_lost_marks_are_told_through_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    assert process("check", "p.yaml", "-a", "sse=1", "-f", "json", stdout=writer) == (1, "", "")
    os.close(writer)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="Needs a device that is always full.")
def test_a_full_disk_is_told():
    with open("/dev/full", "w") as full:
        status, _, err = process("check", "p.yaml", "right.yaml", "-f", "csv", stdout=full)
    assert status == 2 and "refused to read or write" in err


@posix
def test_it_runs_without_any_standard_stream(folder):
    subprocess.run(
        ["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *PROGRAM, "solve", "p.yaml", "-o", "a.txt"], check=True
    )
    assert "55/6" in (folder / "a.txt").read_text("utf-8")


def test_an_ascii_console_gets_stand_ins():
    status, out, _ = process("solve", "p.yaml", "--lang", "zh", env={"PYTHONIOENCODING": "ascii"})
    assert status == 0 and out.isascii() and "55/6" in out


def test_a_pipe_is_utf8_whatever_the_locale():
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "质心" in process("question", "p.yaml", "--lang", "zh", env=ascii_locale).out
