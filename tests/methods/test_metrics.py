import random
import re
from itertools import combinations

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from tests.support import answers, floats, n, random_points, refusal


def ours(points, *settings):
    table = floats(answers(f"method: distance\npoints: {points}", *settings)["distances"])
    return [table[a][b] for a, b in combinations(table, 2)]


def written(rows):
    return " ".join(f"({', '.join(map(str, row))})" for row in rows)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("metric", "theirs"),
    [
        ("euclidean", "euclidean"),
        ("squared-euclidean", "sqeuclidean"),
        ("manhattan", "cityblock"),
        ("chebyshev", "chebyshev"),
        ("mahalanobis", "mahalanobis"),
        ("cosine", "cosine"),
        ("correlation", "correlation"),
    ],
)
def test_real_metrics_agree_with_scipy(metric, theirs, seed):
    points, text = random_points(seed, 7, dimensions=3 + seed)
    assert ours(text, f"metric={metric}") == pytest.approx(pdist(points, theirs))


@pytest.mark.parametrize("p", [0.5, 1, 1.5, 2, 3, 7])
def test_minkowski_agrees_with_scipy(p):
    points, text = random_points(1, 5, dimensions=3)
    assert ours(text, "metric=minkowski", f"p={p}") == pytest.approx(pdist(points, "minkowski", p=p))


def test_mahalanobis_with_a_given_covariance_agrees_with_scipy():
    points, text = random_points(2, 5)
    expected = pdist(points, "mahalanobis", VI=np.linalg.inv([[4, 1], [1, 2]]))
    assert ours(text, "metric=mahalanobis", "covariance=[[4, 1], [1, 2]]") == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
def test_binary_metrics_agree_with_scipy(seed):
    rng = random.Random(seed)
    rows = [[0] * 9, [0] * 9, *([rng.randint(0, 1) for _ in range(9)] for _ in range(5))]
    assert ours(written(rows), "metric=jaccard") == pytest.approx(pdist(np.array(rows, bool), "jaccard"))
    assert ours(written(rows), "metric=smc") == pytest.approx(pdist(rows, "hamming"))
    assert ours(written(rows), "metric=hamming") == pytest.approx(9 * pdist(rows, "hamming"))


def test_a_minkowski_root_that_is_whole_is_exact():
    # 3³ + 4³ + 5³ = 6³
    assert answers("method: distance\npoints: A(0,0,0) B(3,4,5)\np: 3")["distances"]["A"]["B"] == n(6)


@pytest.mark.parametrize(
    ("points", "settings", "cause"),
    [
        ("Z(0,0) B(1,2)", ["metric=cosine"], "Z is the zero vector"),
        ("K(2,2) B(1,2)", ["metric=correlation"], "point K are equal"),
        ("A(0,1) B(1,2)", ["metric=jaccard"], "0 or 1"),
        ("(0,0) (1,1) (2,2)", ["metric=mahalanobis"], "singular"),
        ("(0,0) (1,2)", ["metric=mahalanobis", "covariance=[[1, 1], [1, 1]]"], "positive definite"),
        ("(0,0) (1,2)", ["metric=minkowski"], "needs `?p"),
        ("(0,0) (1,2)", ["p=0"], "greater than 0"),
    ],
)
def test_a_metric_that_cannot_measure_the_points_is_refused(points, settings, cause):
    assert re.search(cause, refusal(f"method: distance\npoints: {points}", *settings))
