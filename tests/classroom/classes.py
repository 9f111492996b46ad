"""A class's table for the problem in `p.yaml`, and its marks."""

import csv
import io
import zipfile
from pathlib import Path

from tests.cli.running import clustutor

HEADER = "id,clusters,centroids,sse\n"
FULL = '"{A,B,C} {D,E}",2.33 11.5,9.17'


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode())


def totals(*arguments, input=""):
    """Each row's id and total, with a question mark if it needs review."""
    ended = clustutor("check", *arguments, "--format", "csv", input=input)
    assert ended.status in (0, 1), ended.err
    rows = csv.DictReader(io.StringIO(ended.out))
    return [(row["id"], row["total"] + "?" * (row["needs_review"] == "true")) for row in rows]


def totals_of(table):
    write("class.csv", table)
    return totals("p.yaml", "class.csv")


def table(name, rows, **style):
    with open(name, "w", encoding="utf-8", newline="") as file:
        csv.writer(file, **style).writerows(rows)


def rows_in(name):
    with open(name, encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def pack(name, files):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)


GRADEBOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (71),Quiz 2 (72),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,6.00,10.00,(read only)
"Alpha, Zoë",901,s1,za1,T1,,7.50,75
"Beta, B",902,s2,bb2,T1,,EX,
"Gamma, G",903,s3,gg3,T2,,,
"Student, Test",999,,0123456789abcdef0123456789abcdef01234567,T1,,,
"""
WORKSHEET = """\ufeffIdentifier,Full name,ID number,Email address,Status,Grade,Maximum grade,\
Last modified (submission),Last modified (grade),Feedback comments\r
Participant 11,Zoë Alpha,s1,za1@example.edu,Submitted for grading -  - ,,6.00,\
"Friday, 5 March 2027, 9:50 AM",-,\r
Participant 12,B Beta,s2,bb2@example.edu,Submitted for grading - 1 day 2 hours late -  - ,,6.00,\
"Saturday, 6 March 2027, 12:00 PM",-,=see me\r
Participant 13,G Gamma,s3,gg3@example.edu,No submission -  - ,,6.00,-,-,\r
"""
