"""farthest-first, threshold and lvq, against values worked by hand."""

import pytest

from tests.support import answers, checked, floats, n, refusal, sets, worked

FARTHEST = "method: farthest-first\npoints: A=0 B=2 C=7 D=10\n"
LEADERS = "method: threshold\npoints: A=1 B=4 C=7 D=15 E=5\nthreshold: 4\n"
LVQ = "method: lvq\npoints: A(3,1) B(3,3) C(9,5)\nclasses: red blue blue\ninit: (1,1) (7,7)\n"
LVQ += "init_classes: red blue\nrate: 0.5\n"


@pytest.mark.parametrize(
    ("setting", "picks"),
    [("k: 3", "ADC"), ("theta: 0.3", "AD"), ("theta: 0.2", "ADC"), ("k: 3\nfirst: C", "CAD")],
)
def test_picks_stop_at_k_or_at_a_distance_not_over_the_limit(setting, picks):
    assert "".join(answers(FARTHEST + setting)["picks"]) == picks


def test_only_the_rows_of_the_picks_are_needed():
    rows = "method: farthest-first\nlabels: A B C D\ndistances:\n  A: [0, 2, 7, 10]\n  D: [10, 8, 3, 0]\n"
    assert sets(answers(rows + "k: 2")["clusters"]) == sets(["AB", "CD"])
    assert "for B and C is missing" in refusal(rows + "k: 3")


def test_clusters_follow_from_wrong_picks():
    rows = checked(FARTHEST + "k: 3", "picks: A D B\nclusters: A | C D | B")["rows"]
    assert rows.pop("picks").startswith("wrong")
    assert set(rows.values()) <= {"correct", "follow-through"}


def test_either_farthest_point_is_right():
    assert (
        checked("method: farthest-first\npoints: A=5 B=0 C=10\nk: 2", "picks: A C\nclusters: AB | C")["share"]
        == 1
    )


def test_points_at_one_place_end_the_picking():
    problem = "method: farthest-first\npoints: A=1 B=1 C=1\ntheta: 0.5"
    assert answers(problem)["picks"] == ("A",)
    assert "lies on a centre" in worked(problem)


def test_the_leader_or_the_nearest_point():
    assert answers(LEADERS)["assignments"] == {"A": 1, "B": 1, "C": 2, "D": 3, "E": 2}
    assert sets(answers(LEADERS + "to: nearest")["clusters"]) == sets(["ABCE", "D"])


@pytest.mark.parametrize("text", ["1 1 2 3 2", "{E: 2, A: 1, B: 1, C: 2, D: 3}", "A=1, B=1, C=2, D=3, E=2"])
def test_assignments_as_a_list_or_by_name(text):
    assert checked(LEADERS, f"assignments: {text}", "ask=assignments")["share"] == 1


def test_later_assignments_follow_from_a_wrong_one():
    # With C in cluster 1, D starts cluster 2, and E is 4 from A.
    assert checked(LEADERS, "assignments: 1 1 1 2 1", "ask=assignments")["share"] == pytest.approx(4 / 5)


def test_a_point_between_two_leaders_may_join_either():
    problem = "method: threshold\npoints: A=0 B=6 C=3\nthreshold: 4"
    assert [checked(problem, f"clusters: {each}")["share"] for each in ("AC | B", "A | BC")] == [1, 1]


def test_prototypes_are_pulled_and_pushed():
    found = answers(LVQ)
    assert [found[f"step_{i}"]["winner"] for i in (1, 2, 3)] == [1, 1, 2]
    assert floats(found["prototypes"]) == [[1.5, 0], [8, 6]]
    assert sets(found["clusters"]) == sets(["AB", "C"])


def test_a_point_may_be_presented_again():
    assert answers(LVQ + "order: A A")["prototypes"][0] == (n(2.5), n(1))


@pytest.mark.parametrize(
    ("classes", "own"),
    [("+ - -", "+ -"), ("1 -1 -1", "1 -1"), ("[0, 1, 1]", "[0, 1]"), ("好瓜 坏瓜 坏瓜", "好瓜，坏瓜")],
)
def test_classes_as_people_write_them(classes, own):
    assert floats(answers(LVQ, f"classes={classes}", f"init_classes={own}")["prototypes"]) == [
        [1.5, 0],
        [8, 6],
    ]


def test_a_class_without_a_prototype_is_refused():
    assert "No prototype has the class blue" in refusal(LVQ, "init_classes=red bleu")
    assert "one class for each" in refusal(LVQ, "init_classes=red")
