import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from tests.support import answers, checked, note_ids, random_points, refusal, sets, worked

TABLES = """
    method: choose-k
    sse: {1: 400, 2: 220, 3: 60, 4: 48, 5: 40, 6: 35}
    silhouettes: {2: 0.51, 3: 0.72, 4: 0.60, 5: 0.44}
"""
LINE = "points: A=0, B=2, C=10, D=14\nmethod: choose-k\nk: 1..4"


@pytest.mark.parametrize(
    "table",
    [
        "sse: {1: 400, 2: 220, 3: 60, 4: 48}",
        "sse: {4: 48, 1: 400, 3: 60, 2: 220}",
        "sse: {k=1: 400, k=2: 220, k=3: 60, k=4: 48}",
        "sse: 400 220 60 48",
        "sse: [220, 60, 48]\nk: 2-4",
        "sse:\n  k SSE\n  1 400\n  2 220\n  3 60\n  4 48",
    ],
)
def test_the_elbow_of_a_table(table):
    found = answers(f"method: choose-k\n{table}")
    assert (found["elbow"], found["sse"]["3"]) == (3, 60)


def test_the_chord_allows_for_uneven_steps():
    # The chord falls by 10 for each k, so the gaps are 40 at k = 2 and 45 at k = 3.
    assert answers("method: choose-k\nsse: {1: 100, 2: 50, 3: 35, 10: 10}")["elbow"] == 3


def test_points_by_hand():
    table = answers(LINE)
    assert table["sse"] == {"1": 131, "2": 10, "3": 2, "4": 0}
    assert float(table["silhouettes"]["2"]) == pytest.approx((5 / 6 + 4 / 5 + 5 / 9 + 9 / 13) / 4)
    assert list(table["silhouettes"]) == ["2", "3", "4"]
    assert (table["elbow"], table["best_silhouette"]) == (2, 2)


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_scikit_learn(seed):
    points, text = random_points(seed, 14)
    table, gaps, picks = answers(f"points: {text}\nmethod: choose-k\nk: 2 3 4"), cdist(points, points), [0]
    for k in (2, 3, 4):
        picks.append(gaps[picks].min(axis=0).argmax())
        model = KMeans(k, init=np.array(points)[picks], n_init=1, tol=0).fit(points)
        assert float(table["sse"][str(k)]) == pytest.approx(model.inertia_)
        assert float(table["silhouettes"][str(k)]) == pytest.approx(silhouette_score(points, model.labels_))


def test_a_straight_or_short_curve_has_no_elbow():
    for problem in ("method: choose-k\nsse: 30 20 10", LINE.replace("1..4", "2 3")):
        assert "elbow" not in answers(problem)
        assert "undefined" in note_ids(problem)


def test_ties_and_mistakes():
    tied = "method: choose-k\nsse: 90 40 10 0"
    assert "tie" in note_ids(tied)
    assert checked(tied, "elbow: 2")["share"] == checked(tied, "elbow: 3")["share"] == 1
    rows = checked(TABLES, "elbow: 6\nbest silhouette: 5")["rows"]
    assert rows == {"elbow": "wrong lowest-sse", "best_silhouette": "wrong lowest-silhouette"}
    assert checked(TABLES, "elbow: 2")["rows"]["elbow"] == "wrong biggest-drop"


def test_the_elbow_follows_the_students_own_curve():
    rows = checked(LINE, "sse: {1: 131, 2: 100, 3: 2, 4: 0}\nelbow: 3", "ask=sse, elbow")["rows"]
    assert (rows["sse.2"], rows["elbow"]) == ("wrong", "follow-through")


def test_a_later_part_takes_the_chosen_clusters():
    parts = "points: A=0, B=2, C=10, D=14\nparts:\n  a: {method: choose-k, k: 1..4}\n"
    table = answers(parts + "  b: {method: kmeans, init_clusters: {from: a}}")
    assert sets(table["b"]["clusters"]) == sets(["AB", "CD"])


@pytest.mark.parametrize(
    ("problem", "setting", "words"),
    [
        (LINE, "k=0 1 2", "from 1 up"),
        (LINE, "k=1..9", "9 clusters"),
        (LINE, "k=1..999999999", "limit"),
        (LINE, "points=1 1 2 2", "distinct"),
        (TABLES, "silhouettes={1: 0, 2: 0.5}", "no silhouette"),
        (TABLES, "silhouettes=0.5 1.2", "between"),
        (TABLES, "sse=5 -1 0", "at least 0"),
        ("method: choose-k", "sse=5 1", "three values"),
        ("method: choose-k\nk: 1..4", "sse=5 2 1", "calls for 4"),
    ],
)
def test_refusals(problem, setting, words):
    assert words in refusal(problem, setting)


def test_the_solution_shows_both_curves_and_the_chord():
    text = worked(TABLES)
    assert all(words in text for words in ("(35 − 400)/(6 − 1)", "SSE against k", "silhouette against k"))
    assert "肘部" in worked(LINE, language="zh")
