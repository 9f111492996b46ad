"""Weighted and quadratic distances, ranking, match counts, and the small options of other methods."""

import numpy as np
import pytest
from scipy.spatial import distance as scipy
from sklearn.preprocessing import normalize

from tests.support import answers, checked, floats, n, random_points, refusal, worked

WEIGHTS = [1, 1.5, 0.25]
QUERY = "points: A(3,4) B(1,0) C(5,12) D(0,5)\nmethod: distance\nto: (0, 0)\n"


@pytest.mark.parametrize(("metric", "p"), [("manhattan", 1), ("euclidean", 2), ("minkowski\np: 3", 3)])
def test_weighted_distances_agree_with_scipy(metric, p):
    (x, y), text = random_points(p, 2, 3)
    problem = f"points: {text}\nmethod: distance\nmetric_weights: {WEIGHTS}\nmetric: {metric}"
    assert floats(answers(problem)["distances"]["P1"]["P2"]) == pytest.approx(
        scipy.minkowski(x, y, p, WEIGHTS)
    )
    assert "weighted" in worked(problem)


def test_a_quadratic_form_agrees_with_scipy():
    (x, y), text = random_points(4, 2)
    found = answers(f"points: {text}\nmethod: distance\nform: [[2, 1], [1, 3]]")["distances"]["P1"]["P2"]
    assert floats(found) == pytest.approx(scipy.mahalanobis(x, y, np.array([[2, 1], [1, 3]])))


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("form: [[1, 2], [2, 1]]", "negative"),
        ("metric_weights: 1 2 3", "2 numbers"),
        ("metric_weights: 1 2\nmetric: chebyshev", "chebyshev"),
    ],
)
def test_a_metric_that_is_none_is_refused(setting, cause):
    assert cause in refusal(QUERY + setting)


def test_points_are_ranked_and_equal_ones_may_come_in_any_order():
    assert answers(QUERY)["ranking"] == ("B", "A", "D", "C")
    assert checked(QUERY, "distances: {A: 5, B: 1, C: 13, D: 5}\nranking: B D A C")["share"] == 1
    assert checked(QUERY, "ranking: A B D C")["rows"]["ranking"] == "wrong"


def test_a_miscounted_match_is_followed_through():
    problem = "points: P(1,1,0,0,1) Q(1,0,0,1,1)\nmethod: distance\nmetric: jaccard"
    assert [answers(problem)[name]["P"]["Q"] for name in ("f11", "f10", "f01", "f00")] == [2, 1, 1, 1]
    rows = checked(problem, "f11.P.Q: 3\nsimilarities.P.Q: 3/5", "ask=f11.P.Q, similarities")["rows"]
    assert rows == {"f11.P.Q": "wrong", "similarities.P.Q": "follow-through"}


def test_unit_length_agrees_with_scikit_learn():
    points, text = random_points(5, 4, 3)
    found = answers(f"points: {text}\nmethod: standardise\nscale: unit-length")["points"]
    assert np.allclose(floats(list(found.values())), normalize(points))


def test_each_clusters_sse_and_whether_the_start_had_converged():
    problem = "points: 0 2 10 14\nmethod: kmeans\ninit: "
    assert answers(problem + "0 10")["cluster_sse"] == [n(2), n(8)]
    assert [answers(problem + start)["converged"] for start in ("0 10", "1 12")] == [False, True]


def test_a_singleton_scores_as_stated_or_either_way_when_simplified():
    problem = "points: A=0 B=2 C=10\nmethod: silhouette\nclusters: AB | C\nask: [s.C]\n"
    assert checked(problem, "s.C: 1")["share"] == 0
    assert checked(problem + "singleton: one", "s.C: 1")["share"] == 1
    assert [checked(problem + "variant: simplified", f"s.C: {s}")["share"] for s in (0, 1)] == [1, 1]
