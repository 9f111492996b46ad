"""What a write must never harm."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from clustutor.cli import WindowsPipe
from clustutor.output.saving import save
from tests.cli.conftest import folder  # noqa: F401
from tests.cli.running import clustutor

posix = pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there, and signals differ.")


@posix
def test_only_a_name_that_the_user_gave_is_written_through_a_link():
    assert clustutor("solve", "q1", "-o", "a.md").status == 0
    figure = next(Path().glob("*.svg"))
    figure.unlink()
    Path("thesis").write_text("mine")
    figure.symlink_to("thesis")
    status, _, err = clustutor("solve", "q1", "-o", "a.md")
    assert status == 2 and "link" in err and Path("thesis").read_text() == "mine"
    Path("b.txt").symlink_to("thesis")
    assert clustutor("solve", "q1", "-o", "b.txt").status == 0
    assert Path("b.txt").is_symlink() and "K-means" in Path("thesis").read_text("utf-8")


def test_a_read_only_file_is_not_replaced_even_by_force():
    Path("a.yaml").write_text("mine")
    Path("a.yaml").chmod(0o444)
    status, _, err = clustutor("sheet", "q1", "-o", "a.yaml", "--force")
    assert status == 2 and "read-only" in err and Path("a.yaml").read_text() == "mine"


@posix
def test_the_drafts_of_a_killed_run_are_cleared_and_those_of_a_living_one_are_not():
    dying = "import os, pathlib, clustutor.output.saving as s; os.replace = lambda *_: os._exit(9); "
    subprocess.run([sys.executable, "-c", dying + "s.save(pathlib.Path('a.txt'), 'x')"], check=False)
    assert len(list(Path().glob(".*draft"))) == 1
    living = Path(f".{os.getppid()}-0.clustutor-draft")
    living.touch()
    save(Path("b.txt"), "y")
    assert list(Path().glob(".*draft")) == [living]


@pytest.mark.skipif(not hasattr(os, "eventfd"), reason="It needs a file that answers a write with EINVAL.")
def test_an_invalid_argument_from_a_windows_pipe_means_that_it_is_closed():
    with WindowsPipe(os.eventfd(0), "w") as pipe, pytest.raises(BrokenPipeError):
        io.BufferedWriter(pipe, 1).write(b"odd")
