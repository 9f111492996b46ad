"""Downloads from Moodle, Canvas and online forms, as they come."""

import stat
import zipfile

import pytest

from tests.classroom.classes import GRADEBOOK, WORKSHEET, pack, table, totals, write
from tests.cli.running import RIGHT, clustutor

GOOD, POOR = ["{A,B,C} {D,E}", "7/3, 11.5", "55/6"], ["{A,B,C} {D,E}", "7/3, 11.5", "12"]
NAMES = ["clusters", "centroids", "sse"]
WORDED = [
    "Group the points into clusters.",
    "Give the cluster centres\nat the end",
    "The SSE of those clusters?",
]
EXPECTED = [("s1", "6"), ("s2", "4"), ("s3", "")]
PAPER = """parts:
  q1: {method: kmeans, points: A=1 B=2 C=4 D=10 E=13, init: A E, ask: [round 1.centroids, sse], marks: 4}
  q2: {method: choice, text: Which needs no k?, options: [K-means, DBSCAN, PAM], answer: B, marks: 1}
"""


@pytest.fixture(autouse=True)
def rosters(folder):
    write("canvas.csv", GRADEBOOK)
    write("moodle.csv", WORKSHEET)


def lines(answers, form="{}\n"):
    return "".join(form.format(f"{name}: {answer}") for name, answer in zip(NAMES, answers, strict=True))


def moodle(cells, times=("5 March 2027  9:10 AM", "5 March 2027  1:05 PM"), extra=False):
    """An older site's headings, with no student number. The first student's later attempt comes first."""

    def around(values, kind):
        triples = (
            (kind(f"Question {at}"), each, kind(f"Right answer {at}")) for at, each in enumerate(values, 1)
        )
        return [cell for triple in triples for cell in triple] if extra else values

    header = ["Surname", "First name", "Email address", "State", "Started on", "Completed", "Grade/6.00"]
    responses = [f"Response {at + 1}" for at in range(len(cells(GOOD)))]
    nothing = ["-"] * len(responses)
    attempts = [
        ("za1", "Finished", times[1], cells(GOOD)),
        ("za1", "Finished", times[0], cells(POOR)),
        ("za1", "In progress", "-", nothing),
        ("bb2", "Finished", times[0], cells(POOR)),
        ("gg3", "-", "-", nothing),
    ]
    rows = [
        ["X", "Y", f"{who}@example.edu", state, "-", at, "-", *around(given, lambda _: "sse: 1")]
        for who, state, at, given in attempts
    ]
    return [header + around(responses, str), *rows, ["Overall average", "", "", "", "", "", "3.00"]]


def canvas(questions, cells):
    header = ["name", "id", "section", "section_id", "submitted"]
    header += [cell for at, text in enumerate(questions) for cell in (f"55{at}: {text}", "2.0")]
    people = [("Zoë Alpha", 901, GOOD), ("B Beta", 902, POOR)]
    scored = (
        [name, id, "T1", 3, "2027-03-05 09:00:00 UTC", *(x for cell in cells(given) for x in (cell, 0))]
        for name, id, given in people
    )
    return [header, *scored]


def blanks(answers):
    return [",".join(each.replace(",", "\\,") for each in answers)]


def form(header, people, extras):
    rows = [
        [*who, *(cell for each in given for cell in (each, *["0"] * len(extras)))]
        for who, given in zip(people, (GOOD, POOR), strict=True)
    ]
    return [[*header, *(form.format(each) for each in WORDED for form in ("{}", *extras))], *rows]


TABLES = {
    "responses": moodle(list),
    "with questions and right answers": moodle(list, extra=True),
    "columns in reverse": [row[::-1] for row in moodle(list)[:-1]],
    "day first": moodle(list, ("28/02/2027 09:00", "01/03/2027 09:00")),
    "Chinese dates": moodle(list, ("2027年3月5日 星期五 上午9:10", "2027年3月5日 星期五 下午1:05")),
    "cloze": moodle(lambda given: ["; ".join(f"part {at}: {each}" for at, each in enumerate(given, 1))]),
    "cloze and one more": moodle(lambda given: [f"part 1: {given[0]}; part 2: {given[1]}", given[2]]),
    "essay": moodle(lambda given: [lines(given, "{}      ")]),
    "essay with its lines": moodle(lambda given: [lines(given)]),
    "Canvas": canvas(WORDED, list),
    "Canvas blanks": canvas(["Clusters [a], centroids [b] and SSE [c]"], blanks),
    "Canvas essay": canvas(["Type your answers here"], lambda given: [lines(given, "{}\n\n")]),
    "Microsoft quiz": form(
        ["ID", "Start time", "Completion time", "Email", "Name", "Total points", "Your student number"],
        [[2, "", "3/5/27 9:00", "anonymous", "", 0, "S1"], [1, "", "3/5/27 9:01", "anonymous", "", 0, "s2"]],
        ["Points - {}", "Feedback - {}"],
    ),
    "Google quiz": form(
        ["Timestamp", "Username", "Total score"],
        [["2027/03/05 9:00:00 AM GMT+8", f"{who}@example.edu", "0.00 / 0"] for who in ("za1", "bb2")],
        ["{} [Score]", "{} [Feedback]"],
    ),
    "names alone": form(["Your name"], [["alpha zoe"], ["B Beta"]], []),
}


@pytest.mark.parametrize("layout", TABLES)
def test_each_table_gives_the_same_totals(layout):
    table("export.csv", TABLES[layout])
    assert totals("p.yaml", "export.csv", "--roster", "canvas.csv") == EXPECTED


PAGE = "<html><head><title>{0}</title><style>p {{}}</style></head>\n<body><h1>{0}</h1>\n{1}</body></html>"
ZIPS = {
    "Moodle folders": {
        "Zoë Alpha_11_assignsubmission_file_/a.yaml": lines(GOOD),
        "B Beta_12_assignsubmission_file/b.txt": "clusters: ABC|DE",
        "B Beta_12_assignsubmission_onlinetext/onlinetext.html": "<p>centroids: 7/3 11.5</p>",
        "__MACOSX/._a": "\0",
    },
    "Moodle flat, anonymous": {
        "Participant_11_assignsubmission_file_a.yaml": lines(GOOD),
        "Participant_12_assignsubmission_file_a.yaml": lines(POOR),
    },
    "Canvas": {
        "alphazoë_901_5001_s2_2027.yaml": lines(GOOD),
        "betab_LATE_902_text.html": PAGE.format("Quiz 1: B Beta", lines(POOR, "<b>{}</b>&nbsp;<br>\n")),
        "studenttest_999_5003_a.yaml": lines(GOOD),
    },
    "plain": {"in/s1.yaml": lines(GOOD), "../bb2.yaml": lines(POOR)},
    "a table": {
        "Quiz.csv": "Email,clusters,centroids,sse\n"
        "za1@x.edu,ABC|DE,7/3 11.5,9.17\nbb2@x.edu,ABC|DE,7/3 11.5,\n"
    },
}


@pytest.mark.parametrize("layout", ZIPS)
def test_each_zip_gives_the_same_totals(layout):
    pack("export.zip", ZIPS[layout])
    roster = "moodle.csv" if "Moodle" in layout else "canvas.csv"
    assert totals("p.yaml", "export.zip", "--roster", roster) == EXPECTED


def test_which_attempt_counts():
    rows = [["s1", 1, *POOR], ["s1", 3, "ABC|DE", "", ""], ["s1", 2, *GOOD]]
    table("a.csv", [["id", "attempt", *NAMES], *rows])
    chosen = [totals("p.yaml", "a.csv", "--attempt", rule) for rule in ("latest", "best", "first")]
    assert chosen == [[("s1", "2")], [("s1", "6")], [("s1", "4")]]


@pytest.mark.parametrize(
    "pair",
    [
        [("03/04/2027 9:00", "a@x.edu"), ("04/03/2027 9:00", "a@x.edu")],
        [("2027-03-04 9:00", "a@x.edu"), ("2027-03-04 9:00", "a@x.edu")],
        [("2027-03-04 9:00", "a@x.edu"), ("2027-03-05 9:00", "another@x.edu")],
    ],
    ids=["day or month", "same minute", "another's number"],
)
def test_attempts_that_cannot_be_ordered_are_all_kept_and_flagged(pair):
    table("a.csv", [["Timestamp", "Email", "Student ID", *NAMES], *([*each, "s1", *GOOD] for each in pair)])
    assert totals("p.yaml", "a.csv") == [("s1", "6?"), ("s1", "6?")]


def test_doubts_about_whose_work_it_is_are_flagged():
    rows = [["za1@example.edu", "s2", *POOR], ["bb2@example.edu", "s2", *GOOD], ["", "s9", *GOOD]]
    table("a.csv", [["Email", "Student number", *NAMES], *rows])
    assert totals("p.yaml", "a.csv", "--roster", "moodle.csv") == [
        ("s1", "4?"),
        ("s2", "6"),
        ("s3", ""),
        ("s9", "6?"),
    ]
    write("twins.csv", "id,name\ns1,B Beta\ns2,B Beta\n")
    pack("a.zip", {"B Beta_12_assignsubmission_file/a.yaml": RIGHT})
    assert totals("p.yaml", "a.zip", "--roster", "twins.csv") == [("s1", ""), ("s2", ""), ("12", "6?")]


def test_a_students_own_table_speaks_for_no_one_else():
    pack("a.zip", {"betab_902_5001_a.csv": "id,sse\ns1,9.17\n"})
    assert totals("p.yaml", "a.zip", "--roster", "canvas.csv") == [("s1", ""), ("s2", "2"), ("s3", "")]


def test_what_cannot_be_read_in_a_zip_is_flagged():
    link = zipfile.ZipInfo("gammag_903_5003_a.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {"alphazoe_901_5001_a.yaml": RIGHT, "alphazoe_901_5004_b.jpg": b"\xff\xd8\0\0\1"}
    pack("a.zip", files | {"betab_902_text.html": "<p>sse: 9.17</p><img src=x>", link: "sse: 9.17"})
    assert totals("p.yaml", "a.zip", "--roster", "canvas.csv") == [("s1", "6?"), ("s2", "2?"), ("s3", "0?")]


def test_a_zip_past_its_limits_is_refused(monkeypatch):
    pack("a.zip", {"a.yaml": " " * 5000})
    monkeypatch.setattr("clustutor.classroom.intake.files.MOST_ZIP_BYTES", 4000)
    assert "at most" in clustutor("check", "p.yaml", "a.zip").err
    write("a.zip", "PK")
    assert "cannot be unpacked" in clustutor("check", "p.yaml", "a.zip").err


def test_the_match_is_printed_and_column_settles_the_rest():
    table(
        "a.csv",
        [["id", "Final clusters, please", "How many clusters?", "Q2", "Q3"], ["s1", GOOD[0], 2, *GOOD[1:]]],
    )
    assert "“Final clusters, please” is marked as: clusters" in clustutor("check", "p.yaml", "a.csv").err
    assert totals("p.yaml", "a.csv") == [("s1", "2?")]
    assert totals("p.yaml", "a.csv", "--column", "Q2=centroids", "--column", "q3=WCSS") == [("s1", "6")]
    for setting, cause in (("Q9=sse", "The headings are"), ("Q2=height", "no answer called height")):
        status, _, err = clustutor("check", "p.yaml", "a.csv", "--column", setting)
        assert status == 2 and cause in err


@pytest.mark.parametrize(
    "columns",
    [
        {"Response 1": "7/3, 11.5", "Response 2": "9.17", "Response 3": "DBSCAN"},
        {"Response 1": "round 1:     centroids: 7/3 11.5   sse: 9.17", "Response 2": "b. DBSCAN"},
        {"Online text": "q1:     round 1:       centroids: 7/3 11.5     sse: 9.17   q2: B"},
        {
            "Which needs no k?": "B",
            "Sum of squared errors at the end": "9.17",
            "Centroids after the first iteration": "7/3 11.5",
        },
        {"第一轮之后的质心是什么？": "7/3 11.5", "最终的误差平方和是多少？": "9.17", "2. 请选择": "B"},
    ],
)
def test_a_paper_of_several_parts(columns):
    write("paper.yaml", PAPER)
    table("a.csv", [["id", *columns], ["s1", *columns.values()]])
    assert totals("paper.yaml", "a.csv") == [("s1", "5")]


def test_a_roster_is_no_table_of_answers():
    status, _, err = clustutor("check", "p.yaml", "moodle.csv")
    assert status == 2 and "--roster" in err


def test_a_table_without_answers_among_the_sheets_costs_no_one_else():
    pack("a.zip", {"alphazoe_901_5001_a.yaml": RIGHT, "betab_902_5002_a.csv": "id,name\ns2,B\n"})
    assert totals("p.yaml", "a.zip", "--roster", "canvas.csv") == [("s1", "6"), ("s2", "0?"), ("s3", "")]


def test_a_worksheet_row_without_text_may_have_come_as_a_file():
    rows = [["Participant 1", "Submitted", lines(GOOD, "{}&nbsp;   ")], ["Participant 2", "Submitted", ""]]
    table("a.csv", [["Identifier", "Status", "Online text"], *rows, ["Participant 3", "No submission", ""]])
    assert totals("p.yaml", "a.csv") == [("1", "6"), ("2", "0?"), ("3", "")]
