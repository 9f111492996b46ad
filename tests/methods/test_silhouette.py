import random

import pytest
from sklearn.metrics import silhouette_samples, silhouette_score

from clustutor.data import Data, make_labels
from clustutor.exact import num
from clustutor.methods.silhouette.algorithm import mean_silhouette
from clustutor.steps import Driver, Scope, Trace, Work
from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, worked

FOUR = "method: silhouette\npoints: A=0, B=2, C=6, D=8\nclusters: {A,B} {C,D}\n"
# For A: a = 2, and its mean distances to the other clusters are 8 and 20.
THREE = "method: silhouette\npoints: A=0, B=2, C=7, D=9, E=20\nclusters: {A,B} {C,D} {E}\n"


def test_hand_values():
    result = answers(FOUR)
    assert (result["a"]["A"], result["b"]["A"], result["s"]["A"]) == (2, 7, n("5/7"))
    assert (result["cluster_means"], result["mean"]) == ([n("23/35")] * 2, n("23/35"))
    assert "s(A) = (7 − 2)/7 = 5/7" in worked(FOUR)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
def test_it_agrees_with_scikit_learn(metric, seed):
    points, text = random_points(seed, 12)
    tags = [1, 2, 3, 4, *random.Random(seed).choices([1, 2, 3], k=8)]
    problem = f"method: silhouette\nmetric: {metric}\npoints: {text}\nclusters: {tags}"
    result = floats(answers(problem))
    assert list(result["s"].values()) == pytest.approx(silhouette_samples(points, tags, metric=metric))
    assert result["mean"] == pytest.approx(silhouette_score(points, tags, metric=metric))


@pytest.mark.parametrize(
    ("a", "b", "s"), [(2, 5, "3/5"), (5, 2, "-3/5"), (3, 3, "0"), (0, 0, "0"), (0, 4, "1")]
)
def test_from_a_and_b_alone(a, b, s):
    problem = f"method: silhouette\na: {a}\nb: {b}"
    assert answers(problem)["s"] == {"x": n(s)}
    assert checked(problem, f"s: {s}")["share"] == 1


def test_the_simplified_variant_measures_to_centroids():
    result = answers(FOUR, "variant=simplified")
    assert (result["a"]["B"], result["b"]["B"], result["s"]["B"], result["distances"]["A"]["D"]) == (
        1,
        5,
        n("4/5"),
        8,
    )


def test_lone_and_coincident_points_score_zero():
    assert answers(THREE)["s"]["E"] == answers(THREE, "variant=simplified")["s"]["E"] == 0
    same = "method: silhouette\npoints: A=1, B=1, C=1, D=1\nclusters: {A,B} {C,D}"
    assert (answers(same)["mean"], note_ids(same)) == (0, ["convention"])


def test_one_row_of_a_matrix_scores_its_point():
    problem = "method: silhouette\nlabels: A B C D\ndistances: {A: [0, 2, 6, 8]}\nclusters: {A,B} {C,D}"
    assert answers(problem, "ask=s.A")["s"] == {"A": n("5/7")}
    assert "whole row" in worked(problem, "ask=s.A")
    assert "B and C is missing" in refusal(problem)


def test_noise_from_an_earlier_part_is_left_out():
    problem = """
        points: A=0, B=2, C=6, D=8, E=50
        parts:
          a: {method: dbscan, eps: 2, min_pts: 2}
          b: {method: silhouette, clusters: {from: a}}
    """
    assert answers(problem)["b"]["mean"] == n("23/35")


def test_other_methods_get_the_mean_from_a_table():
    a, b, c = labels = make_labels("ABC")
    places = {a: 0, b: 1, c: 5}
    table = {(x, y): num(abs(places[x] - places[y])) for x in labels for y in labels}
    work = Work(Driver(), Scope("", Data(labels=labels)), Trace())
    assert mean_silhouette(work, ((a, b), (), (c,)), table) == n("31/60")


def test_what_has_no_silhouette_is_refused():
    assert "one cluster" in refusal(FOUR, "clusters={A,B,C,D}")
    assert "at least 0" in refusal("method: silhouette\na: -1\nb: 2")
    assert "needs" in refusal("method: silhouette\na: 1")
    assert "coordinates" in refusal(FOUR, "distances=[[0,1],[1,0]]", "clusters=1 2", "variant=simplified")


@pytest.mark.parametrize(
    ("at", "typed", "mistake"),
    [
        ("s.A", "7/8", "counted-itself"),
        ("s.A", "5/7", "b-nearest-point"),
        ("s.A", "5/6", "b-all-others"),
        ("s.A", "9/10", "b-farthest-cluster"),
        ("s.A", "-3/4", "swapped-a-b"),
        ("s.A", "3", "wrong-denominator"),
        ("s.E", "1", "singleton-one"),
        ("mean", "17/36", "mean-of-clusters"),
    ],
)
def test_mistakes_are_named_from_the_final_answer(at, typed, mistake):
    verdict, *named = checked(THREE, f"{at}: {typed}", f"ask={at}")["rows"][at].split()
    assert (verdict, mistake in named) == ("wrong", True)


def test_b_from_a_centroid_is_named():
    problem = "method: silhouette\npoints: A(0,0) B(1,0) C(4,3) D(4,-3)\nclusters: {A,B} {C,D}\nask: b.A"
    assert checked(problem, "b.A: 4")["rows"]["b.A"] == "wrong b-centroid first-coordinate"


def test_a_wrong_a_is_charged_once():
    rows = checked(FOUR, "a.A: 3\ns.A: 4/7", "ask=a.A, s.A")["rows"]
    assert rows == {"a.A": "wrong", "s.A": "follow-through"}
