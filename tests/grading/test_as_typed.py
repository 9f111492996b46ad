"""Answers as lazy, sloppy or tool-using students type them. Every value was worked out by hand.

In as_typed.txt, `== NAME` starts a problem. Each sheet after it starts with a sign: `+` if it is right,
`-` if it must not get full marks, `?` if it is unreadable, and `0` if it is blank.
"""

import re
from functools import cache
from pathlib import Path

import pytest

import clustutor
from clustutor.grading.examiner import Examiner, read_sheet
from clustutor.grading.verdict import Verdict
from clustutor.steps import Layout
from tests.support import solved

ONE_CELL = re.compile(r"[^:]*(\.[A-Z\d]|\([A-Z]\)|between)[^:]*:")


def cases():
    text = Path(__file__).with_name("as_typed.txt").read_text("utf-8")
    for block in re.split(r"(?m)^== .*\n", text)[1:]:
        problem, *rest = re.split(r"(?m)^([-+?0]) ", block)
        for sign, sheet in zip(rest[::2], rest[1::2], strict=True):
            yield pytest.param(problem, sign, sheet.replace("\n  ", "\n"), id=" ".join(sheet.split())[:70])


@cache
def examiner(problem):
    return Examiner(solved(problem))


@pytest.mark.parametrize(("problem", "sign", "sheet"), list(cases()))
def test_answer(problem, sign, sheet):
    marked = examiner(problem).mark(read_sheet(sheet, "sheet.yaml"))
    verdicts = {row.verdict for row in marked.rows if row.cell}
    assert not marked.strays
    if sign == "+":
        assert verdicts and verdicts <= {Verdict.CORRECT, Verdict.ROUNDED}
        if not ONE_CELL.match(sheet):
            read = [row.cell for row in marked.rows if row.cell]
            assert len(read) >= len(read[0].entry.steps) or read[0].entry.layout is Layout.ASSIGNMENT
    elif sign == "-":
        assert verdicts - {Verdict.CORRECT, Verdict.ROUNDED}
    else:
        assert verdicts == ({Verdict.UNREADABLE} if sign == "?" else set())


def test_feedback_prints_the_route_that_was_followed():
    """Lance–Williams from the student's 14.33: (3 × 112.67 + 2 × 32 − 14.33)/4."""
    problem = "points: A=0, B=2, C=6, D=14\nmethod: agglomerative\nlinkage: ward\nward_height: sse-increase"
    sheet = "distances.B.C: 3\nmerge 1.distances: {C: 14.33, D: 112.67}\nmerge 2.distances.D: 90"
    (text,) = (x.text for x in clustutor.check(problem, sheet).marks if x.at == "merge_2.distances.D")
    assert "2×32" in text and "96.917" in text
