"""Pasted questions at the command line."""

import os
from pathlib import Path

import pytest

from tests.cli.running import PROGRAM, clustutor

QUESTION = "Apply hierarchical clustering to A = 0, B = 3, C = 8, D = 10.\nDraw the dendrogram.\n"


def test_the_option_that_a_refusal_names_settles_it_and_is_saved():
    Path("q.txt").write_text(QUESTION)
    status, _, errors = clustutor("solve", "q.txt")
    assert status == 2
    assert "--set linkage=single" in errors
    assert clustutor("read", "q.txt", "--set", "linkage=single", "-o", "mine.yaml")[0] == 0
    assert "linkage: single" in Path("mine.yaml").read_text()
    assert clustutor("read", "q.txt", "--set", "linkage=complete", "-o", "mine.yaml")[0] == 2
    assert "linkage: single" in Path("mine.yaml").read_text()


@pytest.mark.skipif(os.name != "posix", reason="Needs a pseudo-terminal.")
def test_a_bare_command_takes_a_pasted_question_and_asks_for_what_it_lacks():
    child = pytest.importorskip("pexpect").spawn(PROGRAM[0], list(PROGRAM[1:]), encoding="utf-8", timeout=60)
    child.expect("Paste a question")
    child.send(f"{QUESTION}end\n")
    child.expect("linkage: ")
    child.sendline("complete")
    child.expect("linkage = complete")
    assert "Answer" in child.read()
    assert child.wait() == 0
