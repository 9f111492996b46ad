"""Sheets as students type them, with verdicts worked out by hand.

In the files under sheets/, `== NAME` starts a problem, and `-- NAME => CLAIMS` a sheet for it. Claims are
split by `;`. Each is a share of the marks, `+ KEY=VALUE` to change the problem, or `PATH VERDICT MISTAKE...`.
"""

import re
from pathlib import Path

import pytest

from tests.support import checked, n

FULL_MARKS = {"correct", "rounded", "follow-through"}


def cases():
    for path in sorted(Path(__file__).with_name("sheets").glob("*.txt")):
        for block in re.split(r"(?m)^== ", path.read_text("utf-8"))[1:]:
            head, *sheets = re.split(r"(?m)^-- ", block)
            title, _, problem = head.partition("\n")
            for text in sheets:
                line, _, sheet = text.partition("\n")
                name, _, claims = line.partition(" => ")
                yield pytest.param(problem, sheet, claims.split("; "), id=f"{title}: {name}")


@pytest.mark.parametrize(("problem", "sheet", "claims"), list(cases()))
def test_sheet(problem, sheet, claims):
    record = checked(problem, sheet, *(claim[2:] for claim in claims if claim.startswith("+ ")))
    rows = record["rows"]
    for claim in claims:
        if claim[0].isdigit():
            assert record["share"] == pytest.approx(float(n(claim))), rows
        elif claim == "noted":
            assert record["notes"]
        elif not claim.startswith("+ "):
            path, verdict, *mistakes = claim.split()
            under = [text.split() for at, text in rows.items() if f"{at}.".startswith(f"{path}.")]
            seen, named = {row[0] for row in under}, {id for row in under for id in row[1:]}
            assert seen == {verdict} if verdict == "correct" else verdict in seen, (claim, rows)
            assert verdict not in FULL_MARKS or seen <= FULL_MARKS, (claim, rows)
            assert set(mistakes) <= named, (claim, rows)
            assert len(named) <= 4, (claim, rows)


def test_dropped_decimals_are_not_blamed_on_a_habit():
    record = checked("points: 1000 2000 4000 9000\nmethod: kmeans\ninit: 1000 9000", "centroids: 2333, 9000")
    assert record["rows"]["centroids.1"] == "wrong"
