"""No student, and no mark given by hand, goes missing without a word."""

import datetime
import os
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.classroom.classes import FULL, HEADER, totals, totals_of, write
from tests.cli.running import RIGHT, clustutor

BARE = "ABC|DE,2.33 11.5,9.17"


@pytest.mark.parametrize(
    ("first", "last"),
    [('"ABC|DE,7 23,1', 'ABC|DE",2.33 11.5,9.17'), ('AB|CDE,7 23,"1', 'ABC|DE,2.33 11.5,9.17"')],
)
def test_two_stray_quotes_swallow_no_rows(first, last):
    found = totals_of(f"{HEADER}s1,{first}\ns2,{BARE}\ns3,{last}\ns4,{BARE}\n")
    assert found == [("s1", "0?"), ("s2", "6"), ("s3", "6"), ("s4", "6")]


def test_lines_in_a_cell_that_may_be_rows_are_flagged():
    assert totals_of(f'{HEADER}Ann Li,"ABC|DE,7 23,1\nbo,ABC|DE",2.33 11.5,9.17\n')[0][1].endswith("?")
    assert totals_of(f'{HEADER}s1,"{{A,B,C}}\n{{D,E}}","7/3,\n11.5",9.17\n') == [("s1", "6")]


@pytest.mark.parametrize(
    ("row", "is_flagged"),
    [
        ("ABC|DE,2.33,11.5", True),
        ("ABC|DE,2.33,11.5,", True),
        ('"{A,B,C} {D,E}",7/3, 11.5', True),
        ("ABC,DE,2.33 11.5", True),
        ("ABC|DE,2.33,9.17", False),
        ("ABC|DE,2.33,", False),
    ],
)
def test_an_answer_that_a_comma_cut_in_two_is_flagged(row, is_flagged):
    assert totals_of(f"{HEADER}1,{row}\n")[0][1].endswith("?") == is_flagged


@pytest.mark.parametrize(
    "date", ["7/3/27", "07.03.27", "Jun-55", "7-Mar-27", "2027年7月3日", "7/3/2027 0:00"]
)
def test_a_date_is_no_division(date):
    assert totals_of(f"{HEADER}1,ABC|DE,2.33 11.5,{date}\n") == [("1", "4?")]


def test_a_workbook_is_marked_like_its_csv():
    book = Workbook()
    book.active.append(["Quiz 3"])
    book.active.append(HEADER.strip().split(","))
    book.active.append([500001, "{A,B,C}\n{D,E}", "7/3, 11.5", 9.17])
    book.active.append(["007", "ABC|DE", "7/3, 11.5", datetime.date(1955, 6, 1)])
    book.save("class.xlsx")
    assert totals("p.yaml", "class.xlsx") == [("500001", "6"), ("007", "4?")]


MARKS = "id,clusters,centroids,sse,total,needs_review\n007,2,2,2,6,false\ns2,2,2,0,4,false\n"


@pytest.mark.parametrize(
    ("old", "lost"),
    [
        (MARKS, None),
        ("", None),
        (MARKS.rpartition("s2")[0], None),
        (MARKS.replace(",", ";").replace("007", "7").replace("false", "FALSE").replace(";4", ";4,00"), None),
        (MARKS + "s3,2,2,2,6,false\n", "the row of s3"),
        (MARKS.replace("0,4", "1,5"), "the 1 of s2 under sse"),
        (MARKS.replace("0,4", "0,5"), "the 5 of s2 under total"),
        (MARKS.replace("4,false", "4,false,saw me"), "saw me"),
        ("name,phone\nx,1\n", "no table of marks"),
    ],
)
def test_marks_are_replaced_only_if_nothing_is_lost(old, lost):
    write("class.csv", f"{HEADER}007,{FULL}\ns2,ABC|DE,2.33 11.5,12\n")
    write("marks.csv", old)
    command = ("check", "p.yaml", "class.csv", "-o", "marks.csv", "--feedback", "out")
    status, _, err = clustutor(*command)
    if lost:
        assert status == 2 and lost in err and Path("marks.csv").read_text() == old
        assert not os.path.exists("out")
        clustutor(*command, "--force")
    assert Path("marks.csv").read_text() == MARKS


@pytest.mark.skipif(os.name == "nt", reason="Links need a privilege there.")
def test_links_that_were_handed_in_are_flagged_and_not_followed():
    write("in/a.yaml", RIGHT)
    write("key/b.yaml", RIGHT)
    for name, target in {
        "b.yaml": "../key/b.yaml",
        "c": "../key",
        "d.yaml": "gone",
        "e": "../p.yaml",
    }.items():
        os.symlink(target, f"in/{name}")
    assert totals("p.yaml", "in") == [("a", "6"), *((id, "0?") for id in "bcde")]
    assert totals("p.yaml", "in/*.yaml") == [("a", "6"), ("b", "0?"), ("d", "0?")]
    assert totals("p.yaml", "in/a.yaml", "in/b.yaml") == [("a", "6"), ("b", "0?")]
    assert totals("p.yaml", "in/b.yaml") == [("b", "6")]


def test_a_pattern_that_the_shell_left_is_expanded():
    for name in ("a.yaml", "b.yaml", "c.txt"):
        write(f"in [1]/{name}", RIGHT)
    assert totals("p.yaml", os.path.join("in [1]", "*.yaml")) == [("a", "6"), ("b", "6")]
    assert "No file fits" in clustutor("check", "p.yaml", "*.yml").err
