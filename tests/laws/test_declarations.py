"""Methods declare their answers, and keep what steers the marker out of their algorithms."""

from pathlib import Path

import pytest

from clustutor import methods
from tests.laws.students import SMALL, examiner_of


@pytest.mark.parametrize("name", SMALL)
def test_every_answer_of_a_run_is_declared(name):
    entries = [entry for part in examiner_of(name).solution.parts for entry in part.trace.answers()]
    assert [entry.path for entry in entries if entry.scope.answers.find(entry.path) is None] == []


def test_no_algorithm_asks_what_the_student_wrote():
    package = Path(methods.__file__).parents[1]
    files = [path for folder in ("methods", "authoring") for path in (package / folder).rglob("*.py")]
    assert {path.name for path in files if "is_written" in path.read_text("utf-8")} == {"grading.py"}
