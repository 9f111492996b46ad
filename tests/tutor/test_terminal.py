"""The tutor as a process, on a pseudo-terminal and on a pipe."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from clustutor.practice.record import Record, record_path

pexpect = pytest.importorskip("pexpect")
ROOT = Path(__file__).parents[2]
needs_terminal = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


@pytest.fixture(autouse=True)
def record(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path))
    return Record(record_path())


def spawn(*arguments, command="tutor"):
    environment = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
    command = ["-m", "clustutor", command, *arguments]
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
def test_a_lesson_in_chinese_with_a_chinese_keyboard(record):
    tutor = spawn("q4", "--lang", "zh")
    exchange = {"为什么？": "贝叶斯", "０.１２，０.１４": "正确", "不会": "提示 1/3", "46.2％": "正确"}
    for line, reply in exchange.items():
        tutor.sendline(line)
        tutor.expect_exact(reply)
    assert ends_cleanly(tutor, "全部完成")
    (done,) = record.history()
    assert (done.task.method, done.task.source, done.score, done.is_finished) == ("gmm", "tutor", 0.75, True)


@needs_terminal
def test_an_exam_that_is_killed_resumes_with_every_answer(record):
    exam = spawn("q1", command="exam")
    for line in ("q1.6 (1,1) (14,6)", "q1.5 A | BCD", "q1.5 AB | CD", "0 68"):
        exam.sendline(line)
        exam.expect_exact("Saved")
    exam.kill(signal.SIGKILL)
    exam.close()
    exam = spawn(command="exam")
    assert "3 answers are saved" in " ".join(exam.before.split())
    for line in ("4 40", "40 4", "68 0", "submit"):
        exam.sendline(line)
    assert ends_cleanly(exam, "without dividing")
    (done,) = record.history()
    assert [answer.ending for answer in done.answers] == ["first", "first", "open"]
    assert record.exams() == {}


@needs_terminal
@pytest.mark.parametrize("key", ["c", "d"])
def test_control_keys_leave_cleanly(key):
    tutor = spawn("q2")
    tutor.sendcontrol(key)
    assert ends_cleanly(tutor, "Summary")


def test_answers_can_be_piped_and_are_not_recorded(record):
    lines = "0 68\n4 40\n40 4\n68 0\n{A,B} {C,D}\n(1,1) (7,3)\n"
    command = [sys.executable, "-m", "clustutor", "tutor", "q1"]
    done = subprocess.run(command, input=lines, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert "> {A,B} {C,D}" in done.stdout
    assert "6 right first time" in done.stdout
    assert not record.path.exists()
