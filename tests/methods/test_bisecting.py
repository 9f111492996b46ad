import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from tests.support import answers, checked, n, note_ids, random_points, refusal, sets, worked

# After one split, {A, B, C, D} has more points and {E, F, G} the larger SSE, 56 against 5.
SEVEN = "points: A=1, B=2, C=3, D=4, E=14, F=16, G=24\nmethod: bisecting\nk: 3"
BOX = "points: A(0,0) B(0,1) C(4,0) D(4,1)\nmethod: bisecting\nk: 2"


def test_splits_by_hand():
    table = answers(SEVEN)
    assert table["split_2"]["cluster"] == ("E", "F", "G")
    assert sets(table["split_2"]["clusters"]) == sets(["EF", "G"])
    assert (table["split_1"]["sse"], table["split_2"]["sse"], table["sse"]) == (61, 7, 7)
    assert sets(answers(SEVEN, "split=largest")["clusters"]) == sets(["AB", "CD", "EFG"])


@pytest.mark.parametrize("seed", range(8))
def test_agrees_with_scikit_learns_two_means(seed):
    points, text = random_points(seed, 16)
    data, clusters = np.array(points), [np.arange(16)]
    for _ in range(3):
        clusters.sort(key=lambda rows: data[rows].var(axis=0).sum() * len(rows))
        rows = clusters.pop()
        pair = np.unravel_index(cdist(data[rows], data[rows]).argmax(), (len(rows), len(rows)))
        sides = KMeans(2, init=data[rows[list(pair)]], n_init=1, tol=0).fit_predict(data[rows])
        clusters += [rows[sides == 0], rows[sides == 1]]
    table = answers(f"points: {text}\nmethod: bisecting\nk: 4")
    assert sets(table["clusters"]) == sets([f"P{i + 1}" for i in rows] for rows in clusters)


def test_the_best_trial_is_kept():
    assert answers(BOX, "inits=A B")["sse"] == 16
    for inits in ("[[[A, B], [A, C]]]", "[[A, B], [A, C]]"):
        assert answers(BOX, f"inits={inits}")["sse"] == 1
    table = answers(BOX, "k=3", "inits=[[[A, B], [A, C]], [A, B]]")
    assert (table["split_1"]["sse"], table["sse"]) == (1, n("1/2"))


def test_a_start_that_leaves_a_half_empty_still_splits():
    assert sets(answers(BOX, "inits=(0,0) (90,90)")["clusters"]) == sets(["AB", "CD"])


def test_one_cluster_and_equal_points():
    assert answers(BOX, "k=1")["sse"] == 17
    table = answers("points: A=0, B=0, C=0, D=8, E=9\nmethod: bisecting\nk: 3\nsplit: largest")
    assert sets(table["clusters"]) == sets(["ABC", "D", "E"])


def test_either_of_two_equal_clusters_may_be_split():
    assert "tie" in note_ids(BOX, "k=3")
    for clusters in ("A | B | CD", "AB | C | D"):
        assert checked(BOX, f"clusters: {clusters}", "k=3")["share"] == 1
    assert checked(BOX, "clusters: AC | B | D", "k=3")["rows"]["clusters"].startswith("wrong")


def test_mistakes_are_named_and_followed_through():
    rows = checked(SEVEN, "clusters: AB | CD | EFG\nsse: 57", "ask=clusters, sse")["rows"]
    assert (rows["clusters"], rows["sse"]) == ("wrong wrong-split-rule", "follow-through")
    assert checked(SEVEN, "sse: 2", "ask=sse")["rows"]["sse"] == "wrong halves-only"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (["inits=A B C"], "two different centroids"),
        (["k=3", "inits=A C; A B; C D"], "k = 3 takes 2"),
        (["points=1 1 1"], "2 distinct points"),
        (["points=(1,1) (2,2)", "metric=cosine"], "does not separate"),
        (["distances={A: [0, 1], B: [1, 0]}"], "needs coordinates"),
    ],
)
def test_refusals(settings, words):
    assert words in refusal(BOX, *settings)


def test_the_solution_says_why_a_cluster_is_split():
    assert "whose SSE of 56 is the largest" in worked(SEVEN)
    assert "第 2 次试验" in worked(BOX, "inits=A B; A C", language="zh")
