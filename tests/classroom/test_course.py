"""A course of 250, from the roster to the upload."""

import re
import zipfile
from pathlib import Path

import pytest

from tests.classroom.classes import pack, rows_in, table, write
from tests.cli.running import clustutor

QUIZ = "method: centre\npoints: A=1, B=4, C=13\nask: [centroids, sse]\nmarks: 4\n"
IDS = [f"s{number:03}" for number in range(250)]
ABSENT, WRONG, WORDY, LATE = set(IDS[::50]), set(IDS[1::10]), set(IDS[2::25]), set(IDS[3::50])


def sheet_of(id):
    """Worked out here, from the numbers on the student's own paper."""
    paper = Path(f"papers/{id}.txt").read_text("utf-8").replace("−", "-")
    points = [int(each) for each in re.findall(r"\b[ABC] = (-?\d+)", paper)]
    assert len(points) == 3
    sse = sum((point - sum(points) / 3) ** 2 for point in points) + 1000 * (id in WRONG)
    return f"centroids: {sum(points)}/3\nsse: {'see my paper' if id in WORDY else f'{sse:.2f}'}\n"


def grades():
    return {row[2]: row[4] for row in rows_in("upload.csv")[1:]}


@pytest.mark.slow
def test_a_course_from_the_roster_to_the_upload():
    write("quiz.yaml", QUIZ)
    roster = [["Identifier", "Full name", "ID number", "Status", "Grade", "Last modified (grade)"]]
    for number, id in enumerate(IDS, 7000):
        status = "Submitted for grading" + " - 2 hours late" * (id in LATE)
        roster.append([f"Participant {number}", f"Student {id}", id, status, "", "-"])
    table("worksheet.csv", roster)
    assert (
        clustutor(
            *["generate", "--like", "quiz.yaml", "--for", "worksheet.csv", "-o", "variants", "--seed", "1"]
        ).status
        == 0
    )
    assert clustutor("question", "variants", "-o", "papers").status == 0
    handed_in = [(number, id) for number, id in enumerate(IDS, 7000) if id not in ABSENT]
    pack(
        "download.zip",
        {f"Student_{number}_assignsubmission_file/a.yaml": sheet_of(id) for number, id in handed_in},
    )
    write("decisions.yaml", "- late penalty: 25% a day\n- {student: s003, extension: 1 day}\n")
    marking = ["variants", "download.zip", "--roster", "worksheet.csv", "--decisions", "decisions.yaml"]
    outputs = ["-o", "marks.csv", "--upload", "upload.csv"]

    expected = {id: str(4 - 2 * (id in WRONG) - (id in LATE - {"s003"})) for id in IDS}
    expected |= dict.fromkeys(ABSENT | WORDY, "")
    assert "10 marks were left out" in clustutor("check", *marking, *outputs).err
    assert grades() == expected

    assert "Added 1 ruling, and 0 are still open" in clustutor("review", *marking, input="0.5\n").out
    write("s050.yaml", sheet_of("s050"))
    marking.insert(2, "s050.yaml")
    write(
        "decisions.yaml", Path("decisions.yaml").read_text() + "- {student: s011, question: sse, marks: 1}\n"
    )
    expected |= dict.fromkeys(WORDY, "2.5") | {"s050": "4", "s011": "3"}
    final = ["check", *marking, *outputs, "--feedback", "feedback.zip"]
    assert clustutor(*final).status == 1
    assert grades() == expected == {row[0]: row[3] for row in rows_in("marks.csv")[1:]}
    assert [row[:4] + row[5:] for row in rows_in("upload.csv")] == [row[:4] + row[5:] for row in roster]
    with zipfile.ZipFile("feedback.zip") as archive:
        assert len(archive.namelist()) == 246

    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    assert clustutor(*final).status == 1
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before
