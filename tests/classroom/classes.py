"""A class's table for the problem in `p.yaml`, and its marks."""

import csv
import io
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
