"""Sheets as students type them, with verdicts worked out by hand.

In the files under sheets/, `== NAME` starts a problem, and `-- NAME => CLAIMS` a sheet for it. Claims are
split by `;`. Each is a share of the marks, `+ KEY=VALUE` to change the problem, or `PATH VERDICT MISTAKE...`.
Every known mistake needs such a sheet. Those in sheets/mistakes/ are named for the sum that gives the value.
"""

import json
import re
from pathlib import Path

import pytest

import clustutor
from clustutor.methods import load_method
from tests.support import checked, n

FULL_MARKS = {"correct", "rounded", "follow-through"}


def cases():
    for path in sorted(Path(__file__).with_name("sheets").rglob("*.txt")):
        for block in re.split(r"(?m)^== ", path.read_text("utf-8"))[1:]:
            head, *sheets = re.split(r"(?m)^-- ", block)
            title, _, problem = head.partition("\n")
            for text in sheets:
                line, _, sheet = text.partition("\n")
                name, _, claims = line.partition(" => ")
                yield pytest.param(problem, sheet, claims.split("; "), id=f"{title}: {name}")


CASES = list(cases())


@pytest.mark.parametrize(("problem", "sheet", "claims"), CASES)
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


def known_mistakes():
    """As `catalogue.id`. The keys of the practice record only look like mistakes."""
    for path in Path(clustutor.__file__).with_name("words").glob("en/*.json"):
        for key in json.loads(path.read_text("utf-8")) if path.stem != "practice" else ():
            if found := re.fullmatch(r"mistake\.([^.]+)", key):
                yield f"{path.stem}.{found[1]}"


def test_every_mistake_has_a_sheet_worked_by_hand():
    """A step's own value for a mistake proves nothing: the marker would name it even if it were wrong."""
    known, worked = set(known_mistakes()), set()
    assert len(known) > 100
    of_any_method = [id for id in known if id.startswith("grading.")]
    for case in CASES:
        problem, _, claims = case.values
        named = {id for claim in claims if claim.split()[1:2] == ["wrong"] for id in claim.split()[2:]}
        for method in re.findall(r"method: ([\w+-]+)", problem) if named else ():
            possible = [*load_method(method).mistakes, *of_any_method]
            worked |= {id for id in possible if id.partition(".")[2] in named}
    assert sorted(known - worked) == [], "add a sheet for each to tests/grading/sheets/mistakes/"


def test_dropped_decimals_are_not_blamed_on_a_habit():
    record = checked(
        "points: 1000 2000 4000 9000\nmethod: kmeans\ninit: 1000 9000", "centroids: 2333, 9000", "decimals=2"
    )
    assert record["rows"]["centroids.1"] == "wrong"
