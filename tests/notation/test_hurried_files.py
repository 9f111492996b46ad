"""Problem files with guessed keys and forms are read as meant or refused."""

import pytest
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import cosine

from tests.support import answers, floats, refusal, solved

PLANE = "points: A(1,1) B(2,1) C(4,3) D(5,5)"
LINE = "points: 1 2 5 9 16"
MIXTURE = "method: gmm\npoints: (1,2) (3,1)\nweights: 0.5 0.5\nmeans: (0,0) (3,3)"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"method: kmeans\n{PLANE}\nk: 2\nseed: A C", "only records"),
        (f"method: kmeans++\n{LINE}\nk: 2\nseeds: 5", "not a key"),
        (f"method: single-link\n{LINE}\n类别: 2", "true classes"),
        (f"method: centre\n{PLANE}\nclasses: 0 0 1 1", "true classes"),
        (f"method: single-link\n{LINE}\ncut: >3", "not a number"),
        (f"method: kmeans\n{PLANE}\ninit: AB CD", "4 centroids"),
        ("method: kmeans\npoints: (1,1) (2,1) (4,3)\ninit: 1 3", "1 centroid"),
        (f"method: spectral\n{LINE}\nsigma: 2\nneighbours: 2", "cannot both"),
        (f"method: spectral\n{LINE}\nsigma: 2σ^2 = 1", "by a square"),
        (f"method: kde\n{LINE}\nvariance: σ = 2", "by a square"),
        (f"{MIXTURE}\nsigma: [[2,1],[1,2]]", "stds or covariances"),
        (f"{MIXTURE}\nSigma: 1 4", "stds or covariances"),
        (f"method: dbscan\n{PLANE}\nmetric: cosine similarity\neps: 0.9\nmin_pts: 2", "1 − similarity"),
        ("method: distance\npoints: x=1011 y=1110\nmetric: hamming", "one number"),
        ("method: single-link\ndata: [[0,2,6],[2,0,5],[6,5,0]]", "points or distances"),
        ("method: kmeans\nk: 2\npoints: 1 1, 2 1, 4 3", "two ways"),
        ("method: kmeans\nk: 2\npoints: 1-5 10-15 20-25", "range"),
        (
            "method: kmeans\nk: 2\npoints:\n  height: [170, 160, 180, 175]\n  weight: [6, 5, 8, 7]",
            "points_in",
        ),
    ],
)
def test_what_would_be_misread_is_refused(text, said):
    assert said in refusal(text)


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (f"method: kmeans\n{PLANE}\ninit: AB CD\nk: 4\nseed: 42\nclasses: 0 0 1 1", []),
        (f"method: distance\n{PLANE}\nmetric: manhattan\np: 1", []),
        (f"method: distance\n{PLANE}\nmetric: minkowski\np: 3", ["metric=euclidean"]),
        (f"method: distance\n{PLANE}\np: 3\nparts: [{{metric: l1}}, {{metric: minkowski}}]", []),
        ("method: single-link\ndistances: [[0,2],[2,0]]\nmetric: minkowski\np: 3", []),
        (f"method: kde\n{LINE}\nvariance: σ² = 2^2", []),
        (f"method: kde\n{LINE}\nsigma: 2^2 = 4", []),
        (f"method: spectral\n{LINE}\ngraph: gaussian\nsigma: 2\nneighbours: 2\nlevel: easy", []),
        ("method: centre\npoints: Ann(1,2,3,4) Bob(2,3,4,5)", []),
        ("method: centre\npoints: 2, 4 10, 12", []),
        ("method: centre\ndata: (0,1) (1,0) (2,2)", []),
    ],
)
def test_their_harmless_neighbours_are_still_read(text, settings):
    assert solved(text, *settings).parts


def test_a_covariance_alone_means_mahalanobis():
    (part,) = solved("method: distance\npoints: A(0,0) B(3,8)\ncovariance: [[1,0],[0,4]]").parts
    assert floats(part.trace["distances"].values["A", "B"]) == 5  # √(9/1 + 64/4)


def test_the_words_of_a_name_all_count():
    (part,) = solved("method: distance\npoints: x(1,2,3) y(4,0,3)\nmetric: cosine distance").parts
    assert [each.path for each in part.asked] == ["distances"]
    assert floats(part.trace["distances"].values["x", "y"]) == pytest.approx(cosine((1, 2, 3), (4, 0, 3)))
    heights = answers(f"method: agglomerative\n{LINE}\nlinkage: weighted centroid")["heights"]
    assert floats(heights) == list(linkage([[1], [2], [5], [9], [16]], "median")[:, 2])
    (part,) = solved(f"method: dbscan\n{LINE}\neps: 1\nmin_pts: 2\nask: core distance").parts
    assert [each.path for each in part.asked] == ["k_distances"]
