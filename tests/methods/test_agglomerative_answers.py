import random

import pytest
from scipy.cluster.hierarchy import cophenet, linkage
from scipy.spatial.distance import squareform

from clustutor import check, solve
from tests.support import answers, checked, n, refusal, sets

MATRIX = "distances: {A: {B: 3, C: 4, D: 7}, B: {C: 5, D: 8}, C: {D: 4.5}}\nmethod: agglomerative\n"
COMPLETE = MATRIX + "linkage: complete\n"
LINE = "points: A=0 B=2 C=7 D=20\nmethod: agglomerative\n"


def test_the_state_after_a_merge():
    first = answers(COMPLETE)["merge_1"]
    assert first["matrix"]["D"] == {"A+B": 8, "C": n("4.5"), "D": 0}
    assert sets(first["clusters"]) == sets(["AB", "C", "D"])


@pytest.mark.parametrize(("name", "centre"), [("single", 3), ("centroid", 3), ("median", 4)])
def test_the_new_centre(name, centre):
    assert answers(LINE + f"linkage: {name}")["merge_2"]["centroid"] == (centre,)


@pytest.mark.parametrize("name", ["single", "average", "centroid", "ward.D2"])
def test_cophenetic_distances_agree_with_scipy(name):
    rng = random.Random(name)
    points = [(rng.randrange(1000), rng.randrange(1000)) for _ in range(8)]
    found = answers(f"points: {points}\nmethod: agglomerative\nlinkage: {name}")["cophenetic"]
    theirs = squareform(cophenet(linkage(points, name.removesuffix(".D2"))))
    assert [float(x) for row in found.values() for x in row.values()] == pytest.approx(theirs.ravel())


@pytest.mark.parametrize(
    "text",
    [
        "{A+B: {C: 5, D: 8}, C: {D: 4.5}}",
        "[[0, 5, 8], [5, 0, 4.5], [8, 4.5, 0]]",
        "d(AB, C) = 5, d({A,B}, D) = 8, d(C, D) = 4.5",
        "|\n      C   D   AB\n  C   0   4.5 5\n  D   4.5 0   8\n  AB  5   8   0",
        "|\n          {A, B}  C\n  C       5\n  D       8       4.5",
    ],
)
def test_ways_to_write_a_matrix(text):
    problem = COMPLETE + "ask: merge 1.matrix"
    assert checked(problem, f"merge 1.matrix: {text}")["share"] == 1
    assert checked(problem, f"merge 1.matrix: {text.replace('8', '7')}")["share"] == pytest.approx(2 / 3)


def test_a_slip_in_a_matrix_is_followed():
    sheet = "merge 1.matrix: {A+B: {C: 5, D: 9}, C: {D: 4.5}}\nmerge 3.height: 9"
    assert checked(COMPLETE + "ask: [merge 1.matrix, merge 3.height]", sheet)["share"] == pytest.approx(5 / 6)


@pytest.mark.parametrize("merges", [("AB", "C, D", "{A,B} {C,D}"), ("AB | C | D", "AB | CD", "ABCD")])
def test_a_merge_may_show_the_new_cluster_or_all(merges):
    sheet = "".join(f"merge {i}.clusters: {text}\n" for i, text in enumerate(merges, 1))
    assert checked(COMPLETE, sheet + "heights: 3, 4.5, 8")["share"] == 1


def test_a_whole_merge_does_not_ask_for_the_extras():
    sheet = "merge 1: {cluster: AB, height: 2, distances: {C: 5, D: 18}}"
    assert checked(LINE + "linkage: single\nask: merge 1", sheet)["share"] == 1


def test_a_slip_is_followed_through_lance_williams():
    # 30 should be 24. Then (3 × 722/3 + 2 × 84.5 − 30)/4 = 215.25.
    sheet = "merge 1.distances: {C: 30, D: 722/3}\nmerge 2.distances.D: 215.25"
    assert checked(LINE + "linkage: ward\nask: merge *.distances", sheet)["share"] == 0.75


def test_a_slip_is_followed_from_the_pairs():
    # After the wrong merge of AB and C, this student goes back to the table: max(7, 8, 4.5).
    sheet = "merge 1.distances: {C: 4, D: 6}\nmerge 2.cluster: ABC\nmerge 2.distances.D: 8"
    assert checked(COMPLETE + "ask: [merge 1.distances, merge 2.distances]", sheet)["share"] == 0.5


def test_a_list_of_linkages_makes_parts_that_share_the_marks():
    problem = LINE + "linkage: [dmin, dmax]\nask: heights\nmarks: 6"
    assert "3 / 6" in str(check(problem, "single.heights: 2 5 13\n", lang="en"))
    assert "(a-complete)" in str(solve(LINE + "parts: {a: {linkage: single complete}}", lang="en"))
    assert "twice" in str(refusal(LINE + "linkage: [single, dmin]"))
