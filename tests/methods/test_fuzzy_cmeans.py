"""Fuzzy c-means, against hand values and the same rounds in floats."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, worked

FUZZY = "method: fuzzy-cmeans\n"
PAIR = FUZZY + "points: A=0 B=4\ninit: -2 6\n"


def test_one_round_by_hand():
    found = answers(PAIR)
    assert found["memberships"]["A"] == [n("0.9"), n("0.1")]
    assert np.ravel(floats(found["centroids"])) == pytest.approx([2 / 41, 162 / 41])
    assert found["round_1"]["objective"] == 2 * (n("0.81") * n("2/41") ** 2 + n("0.01") * n("162/41") ** 2)


@pytest.mark.parametrize("m", [1.5, 2, 2.7, 3])
def test_rounds_agree_with_floats(m):
    points, text = random_points(3, 10, 2)
    centroids = np.array([[-3.5, 0.5], [2.5, 1.5], [0.5, -4.5]])
    found = floats(answers(FUZZY + f"points: {text}\ninit: {centroids.tolist()}\nm: {m}\nrounds: 4"))
    for _ in range(4):
        gaps = cdist(points, centroids)
        u = 1 / ((gaps[:, :, None] / gaps[:, None, :]) ** (2 / (m - 1))).sum(axis=2)
        centroids = (u**m).T @ points / (u**m).sum(axis=0)[:, None]
    assert np.allclose(list(found["memberships"].values()), u)
    assert np.allclose(found["centroids"], centroids)
    assert found["round_4"]["objective"] == pytest.approx((u**m * cdist(points, centroids) ** 2).sum())


def test_a_tolerance_lifts_the_single_round():
    found = answers(PAIR + "tolerance: 0.1")
    assert "round_2" in found and "round_3" not in found
    assert "within the tolerance" in " ".join(worked(PAIR + "tolerance: 0.1").split())


def test_a_point_on_coincident_centroids_is_shared_between_them():
    problem = FUZZY + "points: A=1 B=1 C=1\ninit: 1 1 5"
    assert answers(problem)["memberships"]["A"] == [n("1/2"), n("1/2"), 0]
    assert "degenerate" in note_ids(problem)


def test_a_slip_in_a_distance_is_followed_into_the_memberships():
    rows = checked(PAIR, "round 1.distances.A: 3, 6\nmemberships.A: 0.8, 0.2")["rows"]
    assert rows["memberships.A.2"] == "follow-through"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("init: 0 1\nm: 1", "kmeans"),
        ("memberships: [[1, 0], [1, 0]]", "no centroid"),
        ("memberships: [[0.7, 0.7], [1, 0]]", "add up to 1"),
    ],
)
def test_refusals_name_their_cause(lines, cause):
    assert cause in refusal(FUZZY + "points: A=0 B=4\n" + lines)


def test_memberships_the_wrong_way_round_are_not_another_numbering():
    rows = checked(PAIR + "ask: memberships", "memberships: {A: [0.1, 0.9], B: [0.9, 0.1]}")["rows"]
    assert set(rows.values()) == {"wrong inverted-ratio"}
