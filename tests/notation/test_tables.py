"""Tables as other programs and people write them: read rightly, or refused with the setting that decides."""

import numpy as np
import pandas as pd
import pytest

import clustutor
from tests.notation import round_trip
from tests.notation.forms import pairs_of, points_of, problem, refused

ABC, PLAIN = "A(5,1) B(2,8) C(7,3)", "P1(5,1) P2(2,8) P3(7,3)"
NUMBERED = "1(5,1) 2(2,8) 3(7,3)"
FILES = {
    ABC: [
        "x,name,y,class\n5,A,1,0\n2,B,8,1\n7,C,3,1",
        "Roll No,name,x,y\n41,A,5,1\n17,B,2,8\n90,C,7,3",
        "name,sex,x,y,note\nA,f,5,1,late\nB,m,2,8,\nC,f,7,3,",
        "name,x,y\nA,5,1\nB,2,8\nC,7,3\nTotal,14,12\nAverage,4.67,4",
        "name,x,y,Total\nA,5,1,6\nB,2,8,10\nC,7,3,10",
        "name,seen,x,y\nA,7/3/27,5,1\nB,8/3/27,2,8\nC,9/3/27,7,3",
        "name,x,y\n,cm,kg\nA,5,1\nB,2,8\nC,7,3",
        "name,x,y\n,-,-\nA,5,1\nB,2,8\nC,7,3",
        "Town,1990,2000\nA,5,1\nB,2,8\nC,7,3",
        "name,x,y,,name,x,y\nA,5,1,,C,7,3\nB,2,8,,,,",
        "A 5 1 C 7 3\nB 2 8",
        "name,x,y\nA,5,1\nB,2,8\nC,7,3\nMin,2,1\nMax,7,8",
        "name,x,y,name.1,x.1,y.1\nA,5,1,C,7,3\nB,2,8,,,",
        "Point,A,B,C\nx,5,2,7\ny,1,8,3",
        "## name x y\n## 1 A 5 1\n## 2 B 2 8\n## 3 C 7 3",
        "   x  y\nA  5  1\nB  2  8\nC  7  3\n\n[3 rows x 2 columns]",
        "Unnamed: 0.1,Unnamed: 0,name,x,y\n0,0,A,5,1\n1,1,B,2,8\n2,2,C,7,3",
        "姓名,学号,身高,体重,类别\nA,2301,5,1,1\nB,2317,2,8,2\nC,2309,7,3,1",
    ],
    PLAIN: [
        "# made today by hand\n# x,y\n5,1\n2,8\n7,3",
        "0,1\n5.0,1.0\n2.0,8.0\n7.0,3.0",
        "5,1,oak\n2,8,oak\n7,3,elm",
        "x,y,label\n5,1,0\n2,8,0\n7,3,1",
        "     [,1] [,2]\n[1,]    5    1\n[2,]    2    8\n[3,]    7    3",
    ],
    NUMBERED: [
        "x,y,id\n5,1,1\n2,8,2\n7,3,3",
        "#  x  y\n1  5  1\n2  2  8\n3  7  3",
        "id,x,y\n1,5,1\n2,2,8\n3,7,3\nMean,4.7,4",
    ],
    "New York(5,1) Oslo(2,8)": [
        "City      mean age  rent\nNew York         5     1\nOslo             2     8"
    ],
    "0(5) 1(2) 2(7)": [",sepal length\n0,5\n1,2\n2,7"],
    "A(1,2) B(0,3) C(3,0)": ["A,1,2\nB,0,3\nC,3,0"],
    "0(5,1) 1(2,8)": [",0,1\n0,5,1\n1,2,8"],
}


@pytest.mark.parametrize(("text", "points"), [(text, points) for points in FILES for text in FILES[points]])
def test_points_in_a_data_file(text, points):
    assert points_of(problem(text, "method=kmeans", name="data.csv").parts[0]) == points


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("0,3,8\n3,0,5\n8,5,0", "P1 P2 P3"),
        ("0\n3,0\n8,5,0", "P1 P2 P3"),
        ("0,1,2\n0,3,8\n3,0,5\n8,5,0", "0 1 2"),
        (",a.b,c,d\na b,0,3,8\nc,3,0,5\nd,8,5,0", "a b c d"),
        ("3\nA 0 3 8\nB 3 0 5\nC 8 5 0", "A B C"),
        ("1e-16,3.0000000000000004,8\n3,0,5\n8,5,0", "P1 P2 P3"),
    ],
)
def test_matrices_in_a_data_file(text, labels):
    part = problem(text, "method=agglomerative", name="data.csv").parts[0]
    assert (part.data.kind, pairs_of(part)) == ("distances", f"{labels}: 3 8 5")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,x,y\nA,5 kg,1\nB,2 kg,8", "not a number"),
        ("name,x,y\nA,5,1\nB,n/a,8\nC,7,3", "not a number"),
        ("name,x,y\nA,5,1\nB,2-4,8\nC,7,3", "date or a range"),
        ("name,x,y\nA,5,1\nB,2,8\nSD,2.1,4.9", "totals or means"),
        ("x,y\n5,1\n# 2,8\n7,3", "data or a comment"),
        ("x,y\n5,1,5\n2,8,5\n5,3,25", "columns"),
        ("x,y,kmeans\n1,2,0\n4,6,0\n9,6,1\n8,7,1", "class_column"),
        ("name,Target,Sales\nA,100,90\nB,250,240", "columns"),
        (",S1,S2,S3\nheight,1,4,9\nweight,2,6,6", "points_in"),
        ("C,B,A,\n8,3,0,A\n5,0,3,B\n0,5,8,C", "table"),
        ("x,x\n5,1\n2,8", "used twice"),
        ("   a  ...  z\n0  5  ...  1\n1  2  ...  8", "cut short"),
        ("5.1,3.5,1\n4.9,3.0,1\n7.0,3.2,2\n6.4,3.1,2", "class_column"),
        ("0,3,8\n3,0,5\n8,6,0", "table"),
        ("1,0.5,0.2\n0.5,1,0.7\n0.2,0.7,1", "similarities"),
    ],
)
def test_doubtful_tables_are_refused(text, words):
    assert words in refused(text, "method=kmeans", name="data.csv")


@pytest.mark.parametrize(
    ("text", "key", "value", "points"),
    [
        ("0,1\n5,1\n2,8\n7,3", "header", "yes", PLAIN),
        ("0,1\n2,8", "header", "no", "P1(0,1) P2(2,8)"),
        (",A,B,C\nx,5,2,7\ny,1,8,3", "points_in", "columns", ABC),
        ("Shop,a,b\n1,5,1\n2,2,8\n3,7,3", "label_column", "shop", NUMBERED),
        ("Shop,a,b\n1,5,1\n2,2,8\n3,7,3", "label_column", "none", "P1(1,5,1) P2(2,2,8) P3(3,7,3)"),
        ("1,5,1\n2,2,8\n3,7,3", "columns", "2, 3", NUMBERED),
    ],
)
def test_a_refusal_names_the_setting_that_settles_it(text, key, value, points):
    assert key in refused(text, "method=kmeans", name="data.csv")
    assert points_of(problem(text, "method=kmeans", f"{key}={value}", name="data.csv").parts[0]) == points


def test_the_problem_is_evidence():
    part = problem("1,5,1\n2,2,8\n3,7,3", "method=kmeans", "init=(5,1) (2,8)", name="data.csv").parts[0]
    assert points_of(part) == NUMBERED
    assert "adjacency" in refused("0,1,1\n1,0,0\n1,0,0", "method=spectral", name="data.csv")


def test_a_data_frame_keeps_its_names_and_the_solution_says_what_was_read():
    table = {"id": [7, 4, 9], "Age": np.float32([0.1, 0.2, 0.6]), "Visits": [1, 2, 6], "class": [0, 0, 1]}
    frame = pd.DataFrame(table, index=["A", "B", "C"])
    for solution in (clustutor.solve(frame, method="centre"), clustutor.solve("centre", points=frame)):
        assert "3 points in Age and Visits; left out: id, class." in str(solution)
        assert {"Age", "Visits"} <= {line.strip() for line in str(solution).split("\n")}  # the plot's axes
        assert "(3/10, 3)" in str(solution) or "(0.3, 3)" in str(solution)
    assert clustutor.solve("external-indices", points=frame, clusters="A B | C")["purity"] == 1


def test_what_other_programs_write_reads_back_equal():
    tally, examples = round_trip.run(200, "tests")
    assert "misread" not in examples
    assert tally["equal"] >= 190
