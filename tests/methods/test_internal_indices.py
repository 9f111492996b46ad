import random

import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, worked

NAMES = ("sse", "ssb", "tss", "calinski_harabasz", "davies_bouldin", "dunn")
# The centroids are 2 and 10, and the mean is 5.2.
FIVE = "method: internal-indices\npoints: A=0, B=1, C=5, D=9, E=11\nclusters: {A,B,C} {D,E}\n"
BY_HAND = [16, n("76.8"), n("92.8"), n("14.4"), n("3/8"), n("4/5")]


def test_hand_values():
    assert [answers(FIVE)[name] for name in NAMES] == BY_HAND
    assert "SSB = 3×(2−5.2)² + 2×(10−5.2)² = 76.8" in worked(FIVE)


def test_a_euclidean_matrix_gives_what_its_points_give():
    line = [[0], [1], [5], [9], [11]]
    problem = (
        f"method: internal-indices\ndistances: {cdist(line, line).astype(int).tolist()}\nclusters: 1 1 1 2 2"
    )
    assert [answers(problem)[name] for name in NAMES] == BY_HAND
    assert "if the distances are Euclidean" in worked(problem)


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_scikit_learn(seed):
    points, text = random_points(seed, 12, dimensions=3)
    tags = [1, 2, 3, 4, *random.Random(seed).choices([1, 2, 3], k=8)]
    result = answers(f"method: internal-indices\npoints: {text}\nclusters: {tags}")
    assert result["sse"] + result["ssb"] == result["tss"]
    assert floats(result["calinski_harabasz"]) == pytest.approx(calinski_harabasz_score(points, tags))
    assert floats(result["davies_bouldin"]) == pytest.approx(davies_bouldin_score(points, tags))


@pytest.mark.parametrize(
    ("clusters", "missing"),
    [
        ("{1, 2, 4}", NAMES[3:]),
        ("{1} {2} {4}", ("calinski_harabasz", "dunn")),
        ("{1, 1} {4, 4}", ("calinski_harabasz", "dunn")),
        ("{0, 4} {1, 3}", ("davies_bouldin",)),
    ],
)
def test_an_undefined_index_is_explained(clusters, missing):
    problem = f"method: internal-indices\nclusters: {clusters}"
    assert tuple(name for name in NAMES if name not in answers(problem)) == missing
    assert note_ids(problem) == ["undefined"] * len(missing)
    assert worked(problem).count("is undefined") == len(missing)
    assert "undefined" in refusal(problem, f"ask={missing[0]}")


@pytest.mark.parametrize(
    ("name", "typed", "mistake"),
    [
        ("sse", "8", "sse-not-squared"),
        ("ssb", "33.28", "not-weighted"),
        ("ssb", "80", "mean-of-centroids"),
        ("calinski_harabasz", "4.8", "no-degrees"),
        ("davies_bouldin", "3/4", "not-averaged"),
        ("dunn", "5/4", "upside-down"),
    ],
)
def test_mistakes_are_named(name, typed, mistake):
    assert checked(FIVE, f"{name}: {typed}", f"ask={name}")["rows"][name].startswith(f"wrong {mistake}")


@pytest.mark.parametrize("rest", ["ssb: 76.8\ntss: 92.8", "ssb: 76.8\ntss: 93.8", "ssb: 75.8\ntss: 92.8"])
def test_a_wrong_sse_is_charged_once_whichever_way_the_rest_is_found(rest):
    assert checked(FIVE, f"sse: 17\n{rest}", "ask=sse, ssb, tss")["share"] == pytest.approx(2 / 3)


def test_a_divisor_that_rounds_to_zero_is_explained():
    problem = "method: internal-indices\nclusters: {0, 0.02} {5, 5.02}\nworking decimals: 1"
    assert "a divisor becomes 0" in " ".join(worked(problem).split())
    assert "a divisor becomes 0" in refusal(problem, "ask=dunn")


def test_scatter_matrices_and_correlation_agree_with_numpy():
    points = np.random.default_rng(0).integers(0, 20, (9, 3))
    tags = np.array([0, 0, 1, 1, 1, 2, 2, 2, 2])
    data = f"labels: A B C D E F G H I\npoints: {points.tolist()}\n"
    result = answers(data + "method: internal-indices\nclusters: AB | CDE | FGHI")
    scatters = [np.cov(points[tags == j].T, bias=True) * sum(tags == j) for j in range(3)]
    assert np.allclose(floats(result["cluster_scatter"]), scatters)
    assert np.allclose(floats(result["within_scatter"]), sum(scatters))
    assert np.allclose(floats(result["between_scatter"]), np.cov(points.T, bias=True) * 9 - sum(scatters))
    assert np.allclose(floats(result["cluster_sse"]), [np.trace(each) for each in scatters])
    gap = np.linalg.norm(points[:2].mean(axis=0) - points[5:].mean(axis=0))
    assert float(result["centroid_distances"]["3"]["1"]) == pytest.approx(gap)
    correlation = np.corrcoef(-pdist(points), pdist(tags[:, None]) == 0)[0, 1]
    assert float(result["ideal_correlation"]) == pytest.approx(correlation)


def test_similarities_give_only_the_correlation():
    problem = "labels: A B C\nsimilarities: [[1], [0.9, 1], [0.1, 0.5, 1]]\n"
    problem += "method: internal-indices\nclusters: AB | C"
    # r = (3 × 0.9 − 1.5)/√((3 × 1.07 − 2.25) × 2) = √3/2
    assert checked(problem, "ideal correlation: 0.866")["share"] == 1
    assert "undefined" in refusal(problem, "clusters=A | B | C", "ask=ideal correlation")


@pytest.mark.parametrize("written", [": 8", ".2.1: 8", ": d(c1, c2) = 8", ": [[0, 8], [8, 0]]"])
def test_a_distance_between_centroids_is_read_in_any_form(written):
    assert checked(FIVE, f"centroid distances{written}", "ask=centroid distances")["share"] == 1
