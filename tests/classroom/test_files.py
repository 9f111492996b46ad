"""Many sheet files, a variant and a report for each student, and the files that must not be lost."""

import os
from pathlib import Path

import pytest

from tests.classroom.classes import FULL, HEADER, totals, write
from tests.cli.running import PROBLEM, RIGHT, clustutor


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_folder_of_sheets_good_and_bad():
    write("in/a.yaml", RIGHT)
    Path("in/b.yaml").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    write("in/c.csv", "no,header\n")
    write("in/d.csv", f"{HEADER}di,{FULL}\n")
    write("in/.DS_Store", "\0")
    write("in/p.yaml", PROBLEM)
    assert totals("in/p.yaml", "in", "e.yaml") == [
        ("a", "6"),
        ("b", "0?"),
        ("c", "0?"),
        ("di", "6"),
        ("e", "0?"),
    ]


def test_a_folder_for_each_student_gives_the_id():
    for name in ("ann/answers.yaml", "bo/answers.yaml", "cy/mine.txt"):
        write(f"in/{name}", RIGHT)
    assert totals("p.yaml", "in") == [("ann", "6"), ("bo", "6"), ("cy", "6")]


def test_a_roster_gives_each_student_a_problem_and_one_form():
    write("roster.csv", "Week 5\nName;Student ID\nAnn Li;007\nBo;../b\n")
    assert (
        clustutor("generate", "--like", "p.yaml", "--for", "roster.csv", "-o", "v", "--seed", "1").status == 0
    )
    assert len(names_in("v")) == 2 and "007.yaml" in names_in("v")
    clustutor("sheet", "v", "-o", "form.csv")
    assert Path("form.csv").read_text() == HEADER
    write("class.csv", f"{HEADER}007,,,\n../b,,,\n")
    assert totals("v", "class.csv") == [("007", "0"), ("../b", "0")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a,x\nA,y\n", "more than once"),
        (",x\n", "no id"),
        ("4.9E+08,x\n", "rounded"),
        ('a,"x\nb,y\n', "not closed"),
    ],
)
def test_a_faulty_roster_makes_no_files(rows, cause):
    write("roster.csv", f"id,name\n{rows}")
    status, _, err = clustutor("generate", "kmeans", "--for", "roster.csv", "-o", "v")
    assert status == 2 and cause in err and not os.path.exists("v")


def test_each_row_is_marked_against_its_own_variant():
    # With E at 12, the second centroid is 11 and the SSE is 14/3 + 2.
    for name, text in {"007": PROBLEM, "Bo": PROBLEM.replace("13", "12"), "cy": "{", "di": PROBLEM}.items():
        write(f"v/{name}.yaml", text)
    write("class.csv", f"{HEADER}7,{FULL}\nbo,ABC|DE,7/3 11,20/3\ncy,{FULL}\nzed,{FULL}\n")
    assert totals("v", "class.csv") == [("7", "6"), ("bo", "6"), ("cy", "0?"), ("zed", "0?")]
    assert "No answers came for 1 problem: di" in clustutor("check", "v", "class.csv").err
    write("class.csv", f"{HEADER}7,{FULL}\n007,{FULL}\n")
    assert totals("v", "class.csv") == [("7", "0?"), ("007", "6")]


def test_every_id_gets_its_own_report_inside_the_folder(folder):
    ids = ["../up", f"{folder}/root", "..\\up", "..", "CON", "a", "A", "a", "", "张三", "x" * 300, "𠮷" * 60]
    write("class.csv", HEADER + "".join(f"{id},{FULL}\n" for id in ids))
    clustutor("check", "p.yaml", "class.csv", "--feedback", "out/reports")
    assert names_in(".") == ["class.csv", "out", "p.yaml", "right.yaml"] and names_in("out") == ["reports"]
    names = {name.casefold() for name in names_in("out/reports")}
    assert len(names) == len(ids) and "con.txt" not in names
    assert "6 / 6" in Path("out/reports/张三.txt").read_text("utf-8")


def test_an_edited_report_is_replaced_only_by_force():
    command = ("check", "p.yaml", "right.yaml", "--feedback", "out", "-f", "html")
    assert clustutor(*command).status == clustutor(*command).status == 0
    write("out/right.html", "See me.")
    status, _, err = clustutor(*command)
    assert status == 2 and "--force" in err and Path("out/right.html").read_text() == "See me."
    assert clustutor(*command, "--force").status == 0 and "<html" in Path("out/right.html").read_text("utf-8")


@pytest.mark.parametrize(
    "command",
    [
        "check p.yaml in --feedback in --force",
        "check p.yaml in -o in/a.txt",
        "check p.yaml in -o in/../in/b.csv",
        "check v in/a.txt -f csv -o v/a.yaml",
        "check p.yaml right.yaml -f json -o p.yaml",
        "solve p.yaml -f json -o p.yaml",
        "question p.yaml -f html -o p.yaml",
        "sheet p.yaml -o p.yaml --force",
        "sheet p.yaml -o right.yaml",
        "sheet p.yaml -o in/b.csv",
        "generate --like p.yaml -o p.yaml --force",
        "generate --like p.yaml --for in/b.csv -o v",
    ],
)
def test_nothing_of_the_users_is_overwritten(command, folder):
    write("in/a.txt", RIGHT)
    write("in/b.csv", f"{HEADER}z,{FULL}\na,{FULL}\n")
    write("v/a.yaml", PROBLEM)
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    assert clustutor(*command.split()).status == 2
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before


def test_a_bundled_problem_is_an_input_too(folder, monkeypatch):
    monkeypatch.setattr("clustutor.cli.writing.bundled_problems", lambda: {"q1": folder / "p.yaml"})
    assert "also an input" in clustutor("solve", "q1", "-f", "json", "-o", "p.yaml").err


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
def test_a_link_leads_no_report_out_of_the_folder():
    os.mkdir("out")
    os.symlink("../elsewhere.txt", "out/right.txt")
    assert clustutor("check", "p.yaml", "right.yaml", "--feedback", "out", "--force").status == 2
    assert not os.path.exists("elsewhere.txt")


def test_a_roster_row_without_an_id_is_shown():
    write("roster.csv", 'Student,ID\n    Points Possible,\n"Lee, Ann",1234\n')
    assert clustutor("generate", "kmeans", "--for", "roster.csv", "-o", "v").status == 0
    assert names_in("v") == ["1234.yaml"]
    write("roster.csv", "Student,ID\nAnn,1234\nBo Chen,\n")
    err = clustutor("generate", "kmeans", "--for", "roster.csv", "-o", "w").err
    assert "roster.csv" in err and "3" in err and "Bo Chen," in err
