import json
import random

import pytest
from sklearn.cluster import OPTICS

from clustutor import solve
from tests.support import answers, checked, note_ids, refusal, sets

LINE = "points: A=0 B=1 C=3 D=5 E=30\nmethod: optics\nmin_pts: 3\neps: 10\n"
# M is within 2 of C and of D, and is not core at 2.
BORDER = "points: A=0 B=0.5 C=1 X=0.2 M=3 D=5 E=5.5 F=6 Y=5.8\nmethod: optics\nmin_pts: 4\ncut: 2\n"


def test_five_points_by_hand():
    found = answers(LINE + "cut: 4")
    assert [float(x) for x in found["core_distances"].values()] == [3, 2, 2, 4, float("inf")]
    assert [float(x) for x in found["reachability"].values()] == [float("inf"), 3, 2, 2, float("inf")]
    assert (sets(found["clusters"]), found["noise"]) == (sets(["ABCD"]), ("E",))


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learn(seed):
    rng = random.Random(seed)
    points = [(rng.randrange(60), rng.randrange(60)) for _ in range(14)]
    min_pts, eps = 2 + seed % 3, (25.5, float("inf"))[seed % 2]
    theirs = OPTICS(min_samples=min_pts, max_eps=eps, metric="manhattan", cluster_method="dbscan", eps=15.5)
    theirs.fit(points)
    found = answers(
        f"points: {points}\nmethod: optics\nmetric: manhattan\nmin_pts: {min_pts}\neps: {eps}\ncut: 15.5"
    )
    assert [label.order for label in found["order"]] == list(theirs.ordering_)
    assert [float(x) for x in found["core_distances"].values()] == list(theirs.core_distances_)
    assert [float(x) for x in found["reachability"].values()] == list(theirs.reachability_)
    assert {frozenset(x.order for x in each) for each in found["clusters"]} == {
        frozenset((theirs.labels_ == j).nonzero()[0]) for j in set(theirs.labels_) - {-1}
    }


@pytest.mark.parametrize("word", ["∞", "inf", "undefined", "UNDEFINED", "未定义", "-", "null", "N/A"])
@pytest.mark.parametrize(
    "layout",
    ["{0}, 3, 2, 2, {0}", "A={0}, B=3, C=2, D=2, E={0}", "\n  A: {0}\n  B: 3\n  C: 2\n  D: 2\n  E: {0}"],
)
def test_ways_to_write_an_undefined_distance(word, layout):
    assert checked(LINE + "first: A\nask: reachability", "reachability: " + layout.format(word))["share"] == 1


def test_undefined_is_no_answer_where_there_is_a_value():
    assert checked(LINE + "first: A\nask: reachability.B", "reachability.B: undefined")["share"] == 0


@pytest.mark.parametrize("order", ["order: A C B D E\n", ""])
def test_the_other_side_of_a_tie(order):
    # B and C both wait at 3. From C, both B and D are at 2.
    problem = LINE + "first: A\nask: reachability"
    assert checked(problem, order + "reachability: {A: ∞, B: 2, C: 3, D: 2, E: ∞}")["share"] == 1


@pytest.mark.parametrize("values", ["∞, 3, 2, 2, ∞", "∞, 2, 3, 2, ∞"])
def test_a_bare_list_may_follow_the_visits_or_the_file(values):
    assert checked(LINE, f"order: A C B D E\nreachability: {values}")["share"] == 1


def test_any_start_is_right_unless_one_is_given():
    assert checked(LINE + "ask: order", "order: E D C B A")["share"] == 1
    assert checked(LINE + "first: A\nask: order", "order: E D C B A")["share"] == 0
    assert checked(LINE + "ask: order", "order: A D C B E")["share"] == 0


@pytest.mark.parametrize(("text", "share"), [("ABCXM | DEFY", 1), ("ABCX | MDEFY", 1), ("ABC | XMDEFY", 0)])
def test_a_border_point_goes_to_either_cluster(text, share):
    assert (checked(BORDER + "ask: clusters", f"clusters: {text}")["share"] == 1) == share


def test_undefined_is_null_in_json(tmp_path):
    solve(LINE).save(tmp_path / "out.json")
    assert json.loads((tmp_path / "out.json").read_text())["parts"][0]["answers"]["reachability"]["A"] is None


def test_degenerate_data():
    assert "degenerate" in note_ids("points: 1 2\nmethod: optics\nmin_pts: 3")
    assert answers("points: A=1 B=1 C=1\nmethod: optics\nmin_pts: 2")["reachability"]["C"] == 0
    assert "cut" in str(refusal(LINE + "cut: 11"))
