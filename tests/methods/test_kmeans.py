import random
from itertools import pairwise

import numpy as np
import pytest
from sklearn.cluster import KMeans

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, sets, worked

FOUR = "points: A(0,1) B(2,1) C(6,3) D(8,3)\nmethod: kmeans\ninit: A D"
# From 2 and 4 the centroids go to (2.5, 16), (3, 18), (4.75, 19.6) and (7, 25), and then stay.
SLOW = "points: A=2, B=4, C=10, D=12, E=3, F=20, G=30, H=11, I=25\nmethod: kmeans\ninit: A B"
# Cluster 3 gets no point. {A, B} has the farthest point; {C, D, E, F} has the largest SSE, 20 against 18.
EMPTY = "points: A=0, B=6, C=20, D=22, E=24, F=26\nmethod: kmeans\ninit: 3 23 100"
MATRIX = """
    distances:
      A: [0, 2, 7, 10, 1]
      B: [2, 0, 3, 4, 6]
    labels: A B C D E
    method: kmeans
    init: A B
"""


def line(centroids):
    return [centroid[0] for centroid in centroids]


def rounds_of(table):
    return [table[f"round_{number}"] for number in range(1, table["rounds"] + 1)]


def test_one_round_by_hand():
    table = answers(FOUR, "rounds=1")
    first = table["round_1"]
    assert first["squared_distances"] == {"A": [0, 68], "B": [4, 40], "C": [40, 4], "D": [68, 0]}
    assert first["distances"]["B"] == [2, n("2√10")]
    assert table["clusters"] == (("A", "B"), ("C", "D"))
    assert table["centroids"] == [(1, 1), (7, 3)]
    assert (table["sse"], table["rounds"]) == (4, 1)


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scikit_learn(seed):
    k = 2 + seed % 3
    points, text = random_points(seed, 12 + seed, dimensions=1 + seed % 4)
    table = answers(f"points: {text}\nmethod: kmeans\nk: {k}")
    model = KMeans(k, init=np.array(points[:k]), n_init=1, tol=0, algorithm="lloyd").fit(points)
    assert np.allclose(floats(table["centroids"]), model.cluster_centers_)
    assert float(table["sse"]) == pytest.approx(model.inertia_)
    assert table["rounds"] == model.n_iter_
    assert [list(cluster) for cluster in table["clusters"]] == [
        [f"P{i + 1}" for i in np.flatnonzero(model.labels_ == j)] for j in range(k)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_sse_never_rises(seed):
    _, text = random_points(seed, 14, places=0)
    rule = ("keep", "farthest", "largest-sse", "drop")[seed % 4]
    table = answers(f"points: {text}\nmethod: kmeans\ninit: (9,9) (10,9) (0,0) (90,90)\nempty: {rule}")
    assert table["rounds"] > 1
    assert all(later["sse"] <= earlier["sse"] for earlier, later in pairwise(rounds_of(table)))


@pytest.mark.parametrize("seed", range(8))
def test_row_order_changes_nothing_without_ties(seed):
    rows = random_points(seed, 15)[1].replace(", ", ",").split()
    shuffled = random.Random(seed).sample(rows, len(rows))
    first, second = (
        answers(f"points: {' '.join(each)}\nmethod: kmeans\ninit: P1 P2 P3") for each in (rows, shuffled)
    )
    assert sets(first["clusters"]) == sets(second["clusters"])
    assert [first[name] for name in ("centroids", "sse", "rounds")] == [
        second[name] for name in ("centroids", "sse", "rounds")
    ]


def test_a_tie_goes_to_the_lowest_cluster_and_either_way_earns_full_marks():
    problem = "points: A=0, B=2, C=4\nmethod: kmeans\ninit: A C"
    assert answers(problem)["clusters"] == (("A", "B"), ("C",))
    assert "tie" in note_ids(problem)
    assert checked(problem, "clusters: {A} {B,C}\ncentroids: 0 3")["share"] == 1


@pytest.mark.parametrize(
    ("setting", "rounds", "centroids"),
    [
        ("update=mean", 5, ["7", "25"]),
        ("rounds=3", 3, ["4.75", "19.6"]),
        ("rounds=9", 5, ["7", "25"]),
        ("tolerance=2", 2, ["3", "18"]),
        ("tolerance=1.99", 3, ["4.75", "19.6"]),
    ],
)
def test_stopping_rules(setting, rounds, centroids):
    table = answers(SLOW, setting)
    assert (table["rounds"], line(table["centroids"])) == (rounds, [n(each) for each in centroids])


@pytest.mark.parametrize(
    ("rule", "after_round_1", "clusters"),
    [
        ("keep", [3, 23, 100], ["AB", "CDEF"]),
        ("drop", [3, 23], ["AB", "CDEF"]),
        ("farthest", [3, 23, 0], ["A", "B", "CDEF"]),
        ("largest-sse", [3, 23, 20], ["AB", "C", "DEF"]),
    ],
)
def test_empty_cluster_rules(rule, after_round_1, clusters):
    table = answers(EMPTY, f"empty={rule}")
    assert line(table["round_1"]["centroids"]) == after_round_1
    assert sets(table["clusters"]) == sets(clusters)
    assert "Cluster 3 has no points" in worked(EMPTY, f"empty={rule}")


def test_any_empty_rule_is_right_unless_one_is_stated():
    sheet = "clusters: {A,B} {C} {D,E,F}\ncentroids: 3 20 24"
    assert checked(EMPTY, sheet)["share"] == 1
    assert checked(EMPTY, sheet, "empty=keep")["share"] < 1


def test_a_slip_that_drops_a_cluster_is_still_marked():
    problem = "points: A=0, B=1, C=9, D=10\nmethod: kmeans\ninit: A C\nempty: drop"
    rows = checked(problem, "initial centroids: 0 90\nclusters: AB | CD\ncentroids: 0.5 9.4")["rows"]
    assert rows["initial_centroids.2"].startswith("wrong")
    assert rows["clusters"] == "correct"


def test_a_run_that_cycles_stops_and_says_so():
    # A mean does not minimise Hamming distances, so nothing has to fall from round to round.
    problem = """
        points: (1,1,1) (1,-1,-1) (0,1,-1) (1,1,0) (0,0,0)
        method: kmeans
        init: (15,7,10) (-7,12,7)
        empty: largest-sse
        metric: hamming
    """
    *earlier, before, last = (each["centroids"] for each in rounds_of(answers(problem)))
    assert last != before
    assert last in earlier
    assert "stopped" in note_ids(problem)
    assert "cycle" in worked(problem)


def test_median_of_an_even_cluster_is_the_midpoint():
    table = answers("points: 0 1 4 9 50 52 60\nmethod: kmeans\ninit: 0 50\nupdate: median")
    assert line(table["centroids"]) == [n("2.5"), 52]


def test_starts_from_clusters_or_from_the_first_points():
    points = "points: A=0, B=2, C=10, D=14\nmethod: kmeans"
    assert line(answers(points, "init_clusters={A,C} {B,D}")["initial_centroids"]) == [5, 8]
    assert line(answers(points, "k=2")["initial_centroids"]) == [0, 2]


def test_a_matrix_is_assigned_once():
    table = answers(MATRIX)
    assert table["clusters"] == (("A", "E"), ("B", "C", "D"))
    assert "centroids" not in table
    assert "kmedoids" in worked(MATRIX)
    assert "missing" in refusal(MATRIX, "init=A C")


def test_library_notes_appear_only_where_they_bear():
    assert "Hartigan" in worked("points: 0 4 7\nmethod: kmeans\ninit: 2 7")
    assert "scikit-learn" in worked("points: 0 1 10 13\nmethod: kmeans\ninit: 0 10 100")
    assert note_ids(FOUR) == []


def test_whatever_is_asked_stands_in_the_working():
    assert "2√10" in worked(FOUR, "ask=round 1.distances")
    assert "53" in worked(FOUR, "ask=round 2.squared distances")
    assert "SSE = 0.25 + 0.25 + 144" in worked(SLOW, "ask=round *.sse")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (["k=3"], "Make them agree"),
        (["init=(0,0) (1,1) (2,2) (3,3) (4,4)"], "5 clusters"),
        (["init=(0,0) (1,1)", "metric=cosine"], "centroid is zero"),
        (["rounds=0"], "at least 1"),
    ],
)
def test_refusals(settings, words):
    assert words in refusal(FOUR, *settings)


def test_mistakes_are_named_and_followed_through():
    rows = checked(FOUR, "centroids: (1,1) (14,6)\nsse: 120", "ask=centroids, sse")["rows"]
    assert (rows["centroids.2"], rows["sse"]) == ("wrong forgot-to-divide", "follow-through")
    assert "stopped-early" in checked(SLOW, "centroids: 3 18")["rows"]["centroids.1"]
