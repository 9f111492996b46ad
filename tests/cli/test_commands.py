"""Help, languages, exit statuses, standard input, and unusable options and paths."""

import json
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from rich.cells import cell_len

from clustutor.cli.app import COMMANDS
from tests.cli.running import PROBLEM, RIGHT, clustutor, process

HELP_OF_EVERY_COMMAND = """
import sys
from clustutor.cli.app import COMMANDS, run
assert not any(run([*command, "--help"]) for command in [[], *([name] for name in COMMANDS)])
assert not {"sympy", "numpy"} & sys.modules.keys()
"""


def has_chinese(text):
    return re.search("[一-鿿]", text) is not None


@pytest.mark.parametrize("language", ["en", "zh"])
def test_all_help_is_in_one_language_fits_the_screen_and_loads_no_mathematics(language, monkeypatch):
    monkeypatch.setenv("CLUSTUTOR_LANG", language)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    text = subprocess.check_output([sys.executable, "-c", HELP_OF_EVERY_COMMAND], encoding="utf-8")
    assert all(f"clustutor {name} [OPTIONS]" in text for name in COMMANDS)
    assert max(map(cell_len, text.splitlines())) <= 80
    assert has_chinese(text) == (language == "zh") != ("Show this message" in text or "Usage" in text)
    assert language == "en" or not re.search(r" (?:the|this|and) ", text)


def test_the_version_is_the_packages():
    assert clustutor("--version") == (0, f"clustutor {version('clustutor')}\n", "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("sol", "solve"), ("explain db", "dbscan"), ("solve ./p.", "./p.yaml"), ("solve moo", "moons")],
)
def test_shell_completion(typed, offered, monkeypatch):
    monkeypatch.setenv("_CLUSTUTOR_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"clustutor {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert clustutor().out.split() == [offered]


@pytest.mark.parametrize(
    ("command", "variables", "is_chinese"),
    [
        ("question q1", {"LANG": "zh_CN.UTF-8"}, True),
        ("question q1", {"LANG": "zh_CN.UTF-8", "LC_ALL": "de_DE"}, False),
        ("question q1", {"LANG": "en_AU", "CLUSTUTOR_LANG": "zh"}, True),
        ("question q1 --lang en", {"CLUSTUTOR_LANG": "zh"}, False),
        ("--lang=zh question q1", {"CLUSTUTOR_LANG": "en"}, True),
        ("solve missing.yaml --lang zh", {"LANG": "C"}, True),
    ],
)
def test_the_option_beats_the_variable_which_beats_the_locale(command, variables, is_chinese, monkeypatch):
    for name in ("CLUSTUTOR_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    _, out, err = clustutor(*command.split())
    assert has_chinese(out + err) == is_chinese


def test_the_exit_status_tells_full_marks_from_lost_ones_and_from_bad_input():
    statuses = [process("check", "p.yaml", "-a", answer).status for answer in ("sse=55/6", "sse=1", "x=1")]
    assert statuses == [0, 1, 2]


def test_standard_input_is_a_problem_or_a_sheet():
    solution = json.loads(clustutor("solve", "-", "-f", "json", "-o", "-", input=PROBLEM).out)
    assert solution["parts"][0]["answers"]["sse"]["exact"] == "55/6"
    assert clustutor("check", "p.yaml", "-", input=RIGHT).status == 0
    assert clustutor("check", "-", "right.yaml", input=PROBLEM).status == 0


def test_falling_back_to_a_bundled_problem_is_told_for_a_name_with_a_suffix():
    assert clustutor("question", "q1").err == ""
    assert "bundled" in clustutor("question", "q1.yaml").err
    Path("q1.yaml").write_text(PROBLEM)
    _, out, err = clustutor("solve", "q1.yaml", "--brief")
    assert "55/6" in out and not err


LONG = "x" * 5000
UNUSABLE = [
    *("nonsense", "solve", "solve q1 --nonsense", "solve q1 q2", "solve q1 -o", "solve q1 --lang fr"),
    *("solve .", "solve -", "solve missing.yaml", "solve p.yaml/x", "solve LONG", "solve kmeans"),
    *("solve q1 -s x", "solve q1 -s =1", "solve q1 -f csv", "solve q1 -o a.xyz", "solve q1 -o ."),
    *("solve q1 -o no/a.txt", "solve q1 -o LONG.md", "question q1 -o p.yaml/a.html", "question q1 -f json"),
    *("sheet q1 -o .", "sheet q1 -o a.xlsx", "sheet q1 -o LONG", "sheet .", "tutor -", "explain nonsense"),
    *("check q1", "check - -", "check q1 missing.yaml", "check q1 LONG", "check LONG right.yaml"),
    *("check . -a sse=1", "check q1 -a x", "check p.yaml right.yaml --feedback p.yaml"),
    *("check p.yaml right.yaml --feedback LONG", "list --course LONG", "list --course .", "progress -f csv"),
    *("generate kmeans --seed x", "generate kmeans --level 9", "generate kmeans --count 2"),
    *("generate kmeans --count 2 -o p.yaml", "generate kmeans -o LONG", "generate kmeans --for . -o v"),
    *("generate --like .", "practice --count 0", "practice nonsense"),
]


@pytest.mark.parametrize("command", UNUSABLE)
def test_unusable_input_gets_a_message_and_status_2(command):
    status, out, err = clustutor(*command.replace("LONG", LONG).split())
    assert (status, out) == (2, "") and err.strip()


@pytest.mark.parametrize("term", ["ln(7)", "exp(7)", "7^0.3", "7**(1/3)", "e^7", "\\ln 7"])
def test_an_input_may_hold_only_so_many_transcendental_functions(term):
    sums = [f"{term}-{term}"] * 501
    Path("many.yaml").write_text("points: [" + ", ".join(sums) + "]")
    Path("many.csv").write_text("\n".join(sums))
    for arguments in ("solve many.yaml", "solve many.csv", "check p.yaml many.yaml"):
        assert "limit of 1000 logarithms" in clustutor(*arguments.split()).err


def test_an_input_may_hold_only_so_many_sums_of_roots():
    Path("many.csv").write_text("sqrt(2)+1-sqrt(2)\n" * 10_001)
    assert "limit of 10000 roots" in clustutor("solve", "many.csv").err


def test_whole_powers_and_prose_are_not_counted_as_transcendental():
    Path("long.yaml").write_text(PROBLEM + "text: " + "Explain the log of Lincoln, 2^2 and 10^{-3}. " * 1001)
    assert clustutor("check", "long.yaml", "right.yaml").status == 0
