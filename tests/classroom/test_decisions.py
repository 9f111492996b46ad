"""Decisions, `review`, and what goes back to the system."""

import zipfile
from pathlib import Path

import pytest

from tests.classroom.classes import GRADEBOOK, HEADER, WORKSHEET, pack, rows_in, totals, write
from tests.cli.running import PROBLEM, RIGHT, clustutor

CLASS = (
    f"{HEADER}s1,ABC|DE,7/3 11.5,see my paper\ns2,ABC|DE,7/3 11.5,see  my paper\ns3,ABC|DE,7/3 11.5,7/3/27\n"
)
LATE_ZIPS = {
    "moodle.csv": {
        "Zoë Alpha_11_assignsubmission_file/a.yaml": RIGHT,
        "B Beta_12_assignsubmission_file/a.yaml": RIGHT,
    },
    "canvas.csv": {"alphazoe_901_5001_a.yaml": RIGHT, "betab_LATE_902_5002_a.yaml": RIGHT},
}


@pytest.fixture(autouse=True)
def files(folder):
    for name, text in {"canvas.csv": GRADEBOOK, "moodle.csv": WORKSHEET, "class.csv": CLASS}.items():
        write(name, text)


def decided(text, *arguments):
    write("d.yaml", text)
    return [total for _, total in totals(*(arguments or ("p.yaml", "class.csv")), "--decisions", "d.yaml")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# none yet", ["4?", "4?", "4?"]),
        ("- question: sse\n  wrote: see my paper\n  read as: 9.17", ["6", "6", "4?"]),
        ("- {question: WCSS, wrote: see my paper, marks: 0.5}", ["4.5", "4.5", "4?"]),
        ("- {question: sse, wrote: 7/3/27, read_as: 55/6}", ["4?", "4?", "6"]),
        ("- {student: s2, question: sse, marks: 2}\n- {question: sse, marks: 1}", ["5", "6", "5"]),
        ("- student: s1\n  question: clusters\n  read as: {A,B,C} {D,E}", ["4?", "4?", "4?"]),
        ("- {student: s1, marks: 3}\n- {student: s3, reviewed: yes}", ["3", "4?", "4"]),
        ("- {student: s3, same as: nobody}", ["4?", "4?"]),
    ],
)
def test_rulings(text, expected):
    assert decided(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {question: sse, marks: 3}", "more than the 2"),
        ("- {student: s1, marks: 7}", "more than the 6"),
        ("- {question: see, marks: 1}", "no answer called see"),
        ("- {student: s1, mark: 1}", "marks"),
        ("- {student: s1}", "goes with"),
        ("- {due: 3/4/2027}", "2026-03-12"),
        ("sse: 1", "is a list"),
    ],
)
def test_a_decision_that_cannot_hold_is_refused(text, cause):
    write("d.yaml", text)
    status, _, err = clustutor("check", "p.yaml", "class.csv", "--decisions", "d.yaml")
    assert status == 2 and cause in err and "d.yaml" in err


@pytest.mark.parametrize(
    ("roster", "text", "late"),
    [
        ("moodle.csv", "- late penalty: 10% a day", "4.8"),
        ("moodle.csv", "- late penalty: 1 a day\n- {student: s2, extension: 1 day}", "5"),
        ("moodle.csv", "- {late penalty: 1, due: 2027-03-06}", "6"),
        ("moodle.csv", "- {late penalty: 1 per hour, due: 2027-03-05 10:00}", "0"),
        ("canvas.csv", "- late penalty: 50%", "3"),
        ("canvas.csv", "- late penalty: 1 a day", "6?"),
        ("canvas.csv", "- late penalty: 1 a day\n- {student: s2, late: 3 days}", "3"),
    ],
)
def test_late_penalties(roster, text, late):
    pack("a.zip", LATE_ZIPS[roster])
    assert decided(text, "p.yaml", "a.zip", "--roster", roster) == ["6", late, ""]


def test_a_second_accepted_option_follows_its_text_through_the_variants():
    for id, options, answer in (
        ("s1", "one, two, three", "A"),
        ("s2", "three, one, two", "B"),
        ("s3", "one, two, three", "A"),
    ):
        write(f"v/{id}.yaml", f"method: choice\ntext: Pick\noptions: [{options}]\nanswer: {answer}\n")
    write("class.csv", "id,answer\ns1,b\ns2,C\ns3,C\n")
    assert decided("- {question: answer, accept: two}", "v", "class.csv") == ["1", "1", "0"]
    assert decided("- {question: answer, accept: C}", "v/s1.yaml", "class.csv") == ["0", "1", "1"]
    assert (
        "not the same in every variant" in clustutor("check", "v", "class.csv", "--decisions", "d.yaml").err
    )


def test_review_asks_once_for_each_distinct_answer_and_keeps_the_teachers_comments():
    write("decisions.yaml", "# Mine.\n")
    _, out, err = clustutor("review", "p.yaml", "class.csv", input="what\n9\n= unclear\n= 9.17\n\n")
    assert out.count("see my paper") == 1 and "s1, s2" in out and "1 is still open" in out
    assert "more than the 2" in err and "does not settle" in err
    assert "see my paper" not in clustutor("review", "p.yaml", "class.csv", input="1\n").out
    text = Path("decisions.yaml").read_text()
    assert text.startswith("# Mine.\n") and decided(text) == ["6", "6", "5"]


def test_review_settles_strangers_repeats_names_and_sheets():
    sheets = {"in/s1.yaml": RIGHT.replace("sse", "error"), "in/x.yaml": RIGHT, "in/s3.yaml": "\0"}
    for name, text in (sheets | {"in/bb2.yaml": "sse: 1"}).items():
        write(name, text)
    command = ("p.yaml", "in", "--roster", "canvas.csv")
    assert "0 are still open" in clustutor("review", *command, input="= s2\n2\n= sse\nsse = 9.17\nok\n").out
    text = Path("decisions.yaml").read_text()
    assert decided(text, *command) == ["6", "6", "2"]
    write("in/s3.yaml", "see the photo")
    assert decided(text, *command)[2] == "2?"


def test_hand_marks_count_and_hold_back_the_upload_until_they_are_given():
    write(
        "two.yaml",
        "parts:\n  a: {method: centre, points: 1 3, ask: sse, marks: 2}\n"
        "  b: {method: recall, text: Why?, answer: So., marks: 3}",
    )
    write("class.csv", "id,a.sse,b\ns1,2,It falls.\ns2,2,No idea.\n")
    command = ("two.yaml", "class.csv", "--roster", "moodle.csv", "--decisions", "d.yaml")
    assert "It falls." in clustutor("review", *command, input="2.5\nquit\n").out
    err = clustutor("check", *command, "--upload", "up.csv", "-o", "marks.csv", "--feedback", "out").err
    assert [row[5] for row in rows_in("up.csv")] == ["Grade", "4.5", "", ""] and "review: s2" in err
    assert rows_in("marks.csv")[:2] == [
        ["id", "a.sse", "b.by_hand", "total", "needs_review", "name", "a.subtotal", "b.subtotal"],
        ["s1", "2", "2.5", "4.5", "false", "Zoë Alpha", "2", "2.5"],
    ]
    assert "Score: 4.5 / 5" in Path("out/s1.txt").read_text("utf-8")


def test_an_upload_changes_one_column_and_nothing_else():
    write("class.csv", CLASS.replace("see my paper", "9.17").replace("see  my paper", "1"))
    command = ("check", "p.yaml", "class.csv", "--upload", "up.csv", "--roster")
    assert "Quiz 1 (71); Quiz 2 (72)" in clustutor(*command, "canvas.csv").err and not Path("up.csv").exists()
    err = clustutor(*command, "canvas.csv", "--into", "quiz 2").err
    assert Path("up.csv").read_bytes().decode() == GRADEBOOK.replace("7.50", "6")
    assert "EX" in err and "out of 10" in err and "review: s3" in err
    assert "would lose" in clustutor(*command, "moodle.csv").err
    clustutor(*command, "moodle.csv", "--force")
    assert Path("up.csv").read_bytes().decode() == WORKSHEET.replace(",,6.00", ",6,6.00", 1).replace(
        ",,6.00", ",4,6.00", 1
    )
    write("list.csv", "id;name\ns1;A\ns3;C\n")
    clustutor(*command, "list.csv", "--into", "quiz", "--force")
    assert Path("up.csv").read_text() == "id;name;quiz\ns1;A;6\ns3;C;\n"


@pytest.mark.parametrize(
    ("roster", "names"),
    [
        (
            "moodle.csv",
            [
                "Zoë Alpha_11_assignsubmission_file_feedback.txt",
                "B Beta_12_assignsubmission_file_feedback.txt",
            ],
        ),
        ("canvas.csv", ["alphazoë_901_5001_feedback.txt", "betab_902_5002_feedback.txt"]),
    ],
)
def test_reports_are_named_as_the_system_takes_them_back(roster, names):
    pack("a.zip", dict.fromkeys(LATE_ZIPS[roster], "sse: see my paper"))
    assert (
        clustutor("check", "p.yaml", "a.zip", "--roster", roster, "--feedback", "a.zip", "--force").status
        == 2
    )
    clustutor("check", "p.yaml", "a.zip", "--roster", roster, "--feedback", "back.zip")
    with zipfile.ZipFile("back.zip") as archive:
        assert archive.namelist() == names
        report = archive.read(names[0]).decode()
    assert "could not be read" in report and "again" not in report


def test_variants_go_by_the_student_number():
    write("p.yaml", PROBLEM)
    clustutor("generate", "--like", "p.yaml", "--for", "canvas.csv", "-o", "v", "--seed", "1")
    assert sorted(path.stem for path in Path("v").iterdir()) == ["s1", "s2", "s3"]


def test_a_misspelt_name_inside_a_part_is_ruled_on_once():
    write("two.yaml", "parts:\n  a: {method: centre, points: 1 3, ask: [centroids, sse]}\n")
    for id in ("s1", "s2"):
        write(f"in/{id}.yaml", f"a:\n  middle: 2\n  sse: 2\n  thanks: {id}\n")
    assert "Added 2 rulings" in clustutor("review", "two.yaml", "in", input="= a.centroids\n= none\n").out
    assert decided(Path("decisions.yaml").read_text(), "two.yaml", "in") == ["2", "2"]
