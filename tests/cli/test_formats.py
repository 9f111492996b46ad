"""A file holds the format that its name promises."""

import os
from pathlib import Path

import pytest

from clustutor import solve
from tests.cli.running import clustutor

MARKS = "id,clusters,centroids,sse,total,needs_review\nright,2,2,2,6,false\n"


@pytest.mark.parametrize(
    "command",
    [
        "check p.yaml right.yaml -f html -o m.csv",
        "check p.yaml right.yaml -f csv -o m.xlsx",
        "check p.yaml right.yaml --feedback out -f json -o m.csv",
        "check p.yaml right.yaml --feedback out -f html -o m.tsv",
        "solve p.yaml -f json -o m.PDF",
        "question p.yaml -f latex -o m.html",
        "explain kmeans -f html -o m.md",
        "sheet p.yaml -o m.json",
        "generate kmeans -o m.docx",
    ],
)
def test_a_suffix_that_means_another_format_is_refused(command):
    assert clustutor(*command.split()).status == 2
    assert sorted(os.listdir()) == ["p.yaml", "right.yaml"]


def test_saving_from_python_refuses_it_too():
    with pytest.raises(Exception, match="another format than html"):
        solve("p.yaml").save("m.json", "html")


def test_an_agreeing_or_unknown_suffix_is_taken():
    for name in ("a.htm", "a.v2", "a"):
        assert clustutor("solve", "p.yaml", "-f", "html", "-o", name).status == 0
        assert "<html" in Path(name).read_text("utf-8")


@pytest.mark.parametrize(("format", "start"), [("html", b"<!doctype"), ("pdf", b"%pdf")])
def test_reports_in_one_format_and_marks_in_another(format, start):
    if format == "pdf":
        pytest.importorskip("typst")
    command = ("check", "p.yaml", "right.yaml", "--feedback", "out", "-f", format, "--force")
    assert clustutor(*command, "-o", "m.csv").status == 0
    assert Path("m.csv").read_text() == MARKS
    assert Path(f"out/right.{format}").read_bytes().lower().startswith(start)
    assert clustutor(*command).out == clustutor("check", "p.yaml", "right.yaml").out
