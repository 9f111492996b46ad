import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tests.support import answers, checked, floats, note_ids, random_points, refusal, worked

OUTLIER = "method: centre\npoints: A=1, B=2, C=3, D=4, E=20\n"


def test_an_outlier_moves_the_centroid_and_not_the_medoid():
    result = answers(OUTLIER)
    assert (result["centroids"], result["medoids"], result["sse"]) == ([(6,)], ["C"], 250)
    assert "2 + 1 + 1 + 17 = 21 ◀" in worked(OUTLIER)


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_scipy(seed):
    points, text = random_points(seed, 12, dimensions=3)
    result = floats(answers(f"method: centre\nmetric: manhattan\npoints: {text}"))
    assert result["centroids"][0] == pytest.approx(np.mean(points, axis=0))
    assert result["medoids"] == [f"P{cdist(points, points, 'cityblock').sum(axis=1).argmin() + 1}"]
    assert result["sse"] == pytest.approx(12 * np.var(points, axis=0).sum())


def test_a_matrix_needs_only_the_pairs_within_clusters():
    # The points 0, 1, 5 and, far off, two that are 2 apart.
    problem = """
        method: centre
        distances: {A: {B: 1, C: 5}, B: {C: 4}, D: {E: 2}}
        clusters: {A,B,C} {D,E}
    """
    result = answers(problem)
    assert (result["medoids"], result["sse"], "centroids" in result) == (["B", "D"], 16, False)
    assert "no-mean" in note_ids(problem)
    assert "coordinates" in refusal(problem, "ask=centroids")
    assert "A and D" in refusal(problem, "clusters={A,B,D} {C,E}")


def test_either_of_tied_medoids_is_right_in_any_numbering():
    problem = "method: centre\npoints: A=0, B=2, C=7, D=8, E=12\nclusters: {A,B} {C,D,E}"
    assert note_ids(problem) == ["tie"]
    assert checked(problem, "centroids: 9 1\nmedoids: D B")["share"] == 1


def test_mistakes_are_named():
    rows = checked(OUTLIER, "centroids: 30\nmedoids: D")["rows"]
    assert rows["centroids.1"] == "wrong forgot-to-divide"
    assert rows["medoids.1"].startswith("wrong nearest-to-mean")


def test_kmeans_starts_from_the_centroids():
    problem = """
        points: A=0, B=1, C=5, D=9
        parts:
          a: {method: centre, clusters: [[A, B, C], [D]]}
          b: {method: kmeans, init: {from: a}}
    """
    assert answers(problem)["b"]["initial_centroids"] == [(2,), (9,)]
