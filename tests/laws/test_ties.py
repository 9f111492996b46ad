"""On small grids, where ties abound, any share of the answers from any branch is right."""

import random

import pytest

from clustutor.grading.examiner import Examiner
from clustutor.grading.verdict import MISSED
from tests.laws.students import RandomTies, full_sheet, mark, run
from tests.support import solved

SETTINGS = [
    "method: kmeans\ninit: A B",
    "method: kmeans\ninit: A B C\nmetric: manhattan\nupdate: median",
    "method: kmeans\ninit: A B (30,30)\nempty: largest-sse",
    "method: agglomerative\nlinkage: single\nk: 3",
    "method: agglomerative\nlinkage: complete\nmetric: chebyshev\nk: 4",
    "method: agglomerative\nlinkage: ward\nheight: 2",
    "method: divisive\nk: 2",
    "method: divisive\nalgorithm: mst\nk: 2",
    "method: kmedoids\nk: 2\nmetric: manhattan",
    "method: bisecting\nk: 3",
    "method: dbscan\neps: 1\nmin_pts: 3",
    "parts:\n  a: {method: kmeans++, k: 2}\n  b: {method: kmeans, init: {from: a}}",
]


class WritesEverything(RandomTies):
    """Ties that shape only the tree past a cut, say, are open only to a student who writes it."""

    def is_written(self, scope, path):
        return True


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("seed", range(4))
def test_any_answers_from_any_branch_are_right(settings, seed):
    rng = random.Random(f"{settings}{seed}")
    places = rng.sample([(x, y) for x in range(4) for y in range(3)], 6)
    points = " ".join(f"{label}{place}" for label, place in zip("ABCDEF", places, strict=True))
    examiner = Examiner(solved(f"points: {points}\n{settings}"))
    traces = run(examiner, WritesEverything(seed))
    entries = [entry for trace in traces.values() for entry in trace.answers() if entry.steps]
    finals = [entry for entry in entries if "." not in entry.path]
    for written in (entries, finals, *([entry] for entry in finals), rng.sample(entries, 3)):
        sheet = full_sheet(written)
        rows = [row for row in mark(examiner, sheet).rows if row.cell]
        assert rows
        assert [str(row.name) for row in rows if row.verdict in MISSED] == [], sheet
