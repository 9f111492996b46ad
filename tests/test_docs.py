"""Every example in the README and the manual is true.

A `console` block is run, and its output compared; `...` on a line of its own stands for any lines. A
`pycon` block is a doctest. The `clustutor` lines of a `sh` block must be commands that exist. A block
whose first line is `# NAME.yaml`, or that follows `<!-- file: NAME -->`, is saved for the page's commands.
"""

import doctest
import io
import re
import shlex
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
import typer

from clustutor.cli.app import build_app, run
from clustutor.methods import PACKAGES, load_method
from clustutor.output import write
from clustutor.papers.worked import worked_solution
from tests.support import solved

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\s*)?^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def output_of(command, monkeypatch):
    words = shlex.split(command, comments=True)
    target = words[-1] if ">" in words else None
    words = words[: words.index(">")] if target else words
    if words[0] == "cat":
        return Path(words[1]).read_text("utf-8-sig")
    if words[0] == "ls":
        return "\n".join(sorted(path.name for path in Path(words[1]).iterdir()))
    assert words[0] == "clustutor"
    monkeypatch.setattr(sys, "argv", words)
    shown, result = io.StringIO(), io.StringIO()
    with redirect_stdout(result if target else shown), redirect_stderr(shown):
        run(words[1:])
    if target:
        Path(target).write_text(result.getvalue(), "utf-8")
    return shown.getvalue()


def lines_of(text):
    return "".join(line.rstrip() + "\n" for line in text.strip("\n").split("\n") if text.strip())


def check_session(session, monkeypatch):
    for example in re.split(r"^\$ ", session.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        typed = re.findall(r"^> (.*)", expected, re.MULTILINE)
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(line + "\n" for line in typed)))
        actual = lines_of(output_of(command, monkeypatch))
        pattern = "(?:.*\n)*?".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", lines_of(expected))))
        assert re.fullmatch(pattern, actual), f"{command}\n{actual}"


def check_commands_exist(script):
    commands = typer.main.get_command(build_app()).commands
    for line in re.findall(r"\bclustutor (?=[a-z]).*", script.replace("\\\n", "")):
        _, name, *words = shlex.split(line, comments=True)
        known = {option for parameter in commands[name].params for option in parameter.opts}
        assert {word.partition("=")[0] for word in words if re.match(r"--?[a-z]", word)} <= known, line


@every_page
def test_examples_are_true(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path / "data"))
    names = {}
    for file, language, body in BLOCK.findall(page.read_text("utf-8")):
        if file := file or "".join(re.findall(r"\A# (\S+\.(?:yaml|csv))\n", body)):
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(body, "utf-8")
        elif language == "console":
            check_session(body, monkeypatch)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "sh":
            check_commands_exist(body)
        elif language == "yaml" and re.search(r"^(method|parts):", body, re.MULTILINE):
            assert solved(body).parts


@every_page
def test_links_lead_somewhere(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#]+)(?:#[^)]*)?\)", re.sub(r"`[^`\n]*`", "", text))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_manual_names_every_setting():
    rows = {
        line.split("`")[1]: line
        for line in (ROOT / "docs/methods.md").read_text("utf-8").split("\n")
        if line.startswith("| `")
    }
    metric_settings = {"metric", "p", "covariance", "metric_weights", "form"}
    for name in PACKAGES:
        assert [
            key for key in set(load_method(name).keys) - metric_settings if f"`{key}`" not in rows[name]
        ] == [], name


def test_the_picture_is_what_clustutor_draws(tmp_path):
    problem = (ROOT / "problems/eight-points.yaml").read_text("utf-8")
    write(worked_solution(solved(problem)), "markdown", "en", tmp_path / "round.md")
    drawn = [path.read_text("utf-8") for path in tmp_path.rglob("*.svg")]
    assert (ROOT / "docs/kmeans-round.svg").read_text("utf-8") in drawn
