"""The tutor as a process, on a pseudo-terminal and on a pipe."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pexpect = pytest.importorskip("pexpect")
ROOT = Path(__file__).parents[2]
needs_terminal = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def spawn(*arguments):
    environment = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
    command = ["-m", "clustutor", "tutor", *arguments]
    tutor = pexpect.spawn(sys.executable, command, cwd=ROOT, env=environment, encoding="utf-8", timeout=60)
    tutor.expect_exact("\n> ")
    return tutor


def ends_cleanly(tutor, summary):
    tutor.expect(pexpect.EOF)
    tutor.close()
    return summary in tutor.before and "Traceback" not in tutor.before and tutor.exitstatus == 0


@needs_terminal
def test_a_line_can_be_edited():
    pytest.importorskip("readline")
    tutor = spawn("q1")
    left = "\x1b[D"
    tutor.sendline(f"68{left}{left}0 ")
    tutor.expect_exact("Right")
    tutor.sendline("quit")
    assert ends_cleanly(tutor, "1 right first time")


@needs_terminal
def test_a_lesson_in_chinese_with_a_chinese_keyboard():
    tutor = spawn("q4", "--lang", "zh")
    for line in ("０.１２，０.１４", "0.26", "46.2％"):
        tutor.sendline(line)
        tutor.expect_exact("正确")
    assert ends_cleanly(tutor, "全部完成")


@needs_terminal
@pytest.mark.parametrize("key", ["c", "d"])
def test_control_keys_leave_cleanly(key):
    tutor = spawn("q2")
    tutor.sendcontrol(key)
    assert ends_cleanly(tutor, "Summary")


def test_answers_can_be_piped():
    lines = "0 68\n4 40\n40 4\n68 0\n{A,B} {C,D}\n(1,1) (7,3)\n"
    command = [sys.executable, "-m", "clustutor", "tutor", "q1"]
    done = subprocess.run(command, input=lines, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert "> {A,B} {C,D}" in done.stdout
    assert "6 right first time" in done.stdout
