import random
from itertools import combinations

import numpy as np
import pytest
from scipy.linalg import eigh
from scipy.sparse.csgraph import laplacian
from sklearn.cluster import SpectralClustering
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.neighbors import kneighbors_graph, radius_neighbors_graph

from tests.support import answers, floats, n, note_ids, random_points, refusal, sets, worked

PATH = "edges: A-B, B-C, C-D\nmethod: spectral\n"
LAPLACIANS = ["symmetric", "unnormalised", "random-walk"]


def matrix(table):
    return np.array([list(row.values()) for row in floats(table).values()])


def ring(size):
    return f"edges: {', '.join(f'N{i}-N{(i + 1) % size}' for i in range(size))}\nmethod: spectral\n"


def test_the_textbook_graph():
    # Leskovec, Rajaraman and Ullman, Mining of Massive Datasets, example 10.19.
    text = "edges: 1-2, 1-3, 2-3, 1-4, 3-6, 4-5, 4-6, 5-6\nlabels: 1 2 3 4 5 6\nmethod: spectral"
    found = answers(text, "laplacian=unnormalised", "split=sign")
    assert list(found["laplacian"]["1"].values()) == [3, -1, -1, -1, 0, 0]
    assert found["eigenvalues"] == [0, 1, 3, 3, 4, 5]
    assert found["fiedler"] == [1, 2, 1, -1, -2, -1]
    assert sets(found["clusters"]) == sets(["123", "456"])


@pytest.mark.parametrize(
    ("kind", "eigenvalues", "fiedler", "cells"),
    [
        ("unnormalised", "0, 2-√2, 2, 2+√2", "1, √2-1, 1-√2, -1", "-1, -1"),
        ("symmetric", "0, 1/2, 3/2, 2", "2, √2, -√2, -2", "-1/√2, -1/√2"),
        ("random-walk", "0, 1/2, 3/2, 2", "2, 1, -1, -2", "-1, -1/2"),
    ],
)
def test_a_path_has_closed_forms(kind, eigenvalues, fiedler, cells):
    found = answers(PATH, f"laplacian={kind}")
    assert found["eigenvalues"] == list(map(n, eigenvalues.split(", ")))
    assert found["fiedler"] == list(map(n, fiedler.split(", ")))
    assert all(value.is_exact for value in found["eigenvalues"] + found["fiedler"])
    assert [found["laplacian"]["A"]["B"], found["laplacian"]["B"]["A"]] == list(map(n, cells.split(", ")))


def test_repeated_surds_are_exact():
    low, high = n("(5-√5)/2"), n("(5+√5)/2")
    found = answers(ring(5), "laplacian=unnormalised")
    assert found["eigenvalues"] == [0, low, low, high, high]
    assert all(value.is_exact for value in found["eigenvalues"] + found["fiedler"])


def test_a_cubic_root_is_carried_at_fifty_digits():
    # 2 − 2 cos(2π/7) is a root of x³ − 7x² + 14x − 7.
    value = answers(ring(7), "laplacian=unnormalised")["eigenvalues"][1]
    assert not value.is_exact
    assert value**3 + 14 * value == 7 * value**2 + 7


@pytest.mark.parametrize("kind", LAPLACIANS)
@pytest.mark.parametrize("size", [5, 9, 12, 20])
def test_spectra_agree_with_scipy(size, kind):
    points, text = random_points(size, size)
    found = answers(f"points: {text}\nmethod: spectral\nsigma: 5\nk: 3\nlaplacian: {kind}")
    weights = rbf_kernel(points, gamma=1 / 50) - np.eye(size)
    plain, degrees = laplacian(weights, return_diag=True)
    expected = {"symmetric": laplacian(weights, normed=True), "random-walk": plain / degrees[:, None]}
    assert np.allclose(matrix(found["adjacency"]), weights)
    assert np.allclose(matrix(found["laplacian"]), expected.get(kind, plain))
    values, vectors = (
        eigh(plain, np.diag(degrees)) if kind == "random-walk" else eigh(expected.get(kind, plain))
    )
    assert np.allclose(floats(found["eigenvalues"]), values)
    rows = vectors[:, :3] / np.linalg.norm(vectors[:, :3], axis=0) * np.sign(vectors[0, :3])
    assert np.allclose(floats(found["fiedler"]), rows[:, 1])
    if kind == "symmetric":
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    assert np.allclose(list(floats(found["embedding"]).values()), rows)


@pytest.mark.parametrize("seed", range(3))
def test_neighbour_graphs_agree_with_scikit_learn(seed):
    points, text = random_points(seed, 10)
    problem = f"points: {text}\nmethod: spectral\nlaplacian: unnormalised"
    listed = kneighbors_graph(points, 3).toarray()
    for settings, expected in [
        (["neighbours=3"], np.maximum(listed, listed.T)),
        (["graph=mutual-knn", "neighbours=3"], np.minimum(listed, listed.T)),
        (["eps=7"], radius_neighbors_graph(points, 7).toarray()),
    ]:
        assert (matrix(answers(problem, *settings)["adjacency"]) == expected).all()


@pytest.mark.parametrize("seed", range(3))
def test_clusters_agree_with_scikit_learn(seed):
    rng = random.Random(seed)
    centres = [(0, 0), (7, 0), (3, 6)] * 6
    points = [[round(rng.gauss(x, 0.8), 1) for x in centre] for centre in centres]
    text = " ".join(f"({x}, {y})" for x, y in points)
    found = answers(f"points: {text}\nmethod: spectral\nsigma: 2\nk: 3")["clusters"]
    numbers = SpectralClustering(3, gamma=1 / 8, random_state=0).fit_predict(points)
    assert sets(found) == sets([f"P{i + 1}" for i in np.flatnonzero(numbers == j)] for j in range(3))


@pytest.mark.parametrize("size", [5, 15])
@pytest.mark.parametrize("kind", LAPLACIANS)
@pytest.mark.parametrize("split", ["sign", "kmeans"])
def test_the_middle_of_a_path_is_a_tie(size, kind, split):
    edges = ", ".join(f"N{i}-N{i + 1}" for i in range(size - 1))
    text = f"edges: {edges}\nmethod: spectral\nlaplacian: {kind}\nsplit: {split}"
    assert answers(text)["fiedler"][size // 2] == 0
    assert note_ids(text) == ["tie"]


@pytest.mark.parametrize("size", [4, 16])
def test_a_repeated_eigenvalue_is_named(size):
    values = answers(ring(size))["eigenvalues"]
    assert values[1] == values[2] != values[3]
    assert "λ₂ equals λ₃" in worked(ring(size))


@pytest.mark.parametrize("size", [3, 7])
@pytest.mark.parametrize("kind", LAPLACIANS)
def test_a_disconnected_graph_falls_into_its_components(size, kind):
    pieces = [[f"{name}{i}" for i in range(size)] for name in "ABC"]
    edges = ", ".join(f"{a}-{b}" for piece in pieces for a, b in list(combinations(piece, 2))[1:])
    text = f"edges: {edges}\nmethod: spectral\nk: 3\nlaplacian: {kind}"
    found = answers(text)
    assert [bool(value) for value in found["eigenvalues"][:4]] == [False, False, False, True]
    assert sets(found["clusters"]) == sets(pieces)
    assert "degenerate" in note_ids(text)


@pytest.mark.parametrize("size", [3, 8])
@pytest.mark.parametrize("kind", ["symmetric", "random-walk"])
def test_an_outlier_with_faint_weights_goes_with_its_nearest_cluster(size, kind):
    points = " ".join(f"A{i}={i / 4} B{i}={6 + i / 5}" for i in range(size))
    found = answers(f"points: {points} Z=40\nmethod: spectral\nsigma: 1\nsplit: sign\nlaplacian: {kind}")
    assert found["fiedler"][-1].sign == found["fiedler"][1].sign == -1


def test_weights_too_small_to_tell_from_zero_are_explained():
    text = "points: A=0 B=1 C=100 D=101\nmethod: spectral\nsigma: 1"
    assert sets(answers(text)["clusters"]) == sets(["AB", "CD"])
    assert "cannot be told from 0" in " ".join(worked(text).split())


def test_a_tie_among_neighbours_is_named_only_if_it_changes_the_graph():
    text = "method: spectral\nneighbours: 1\nlaplacian: unnormalised\npoints: "
    assert "among the neighbours of C" in worked(text + "A=0 B=1 C=3 D=5 E=6")
    assert "among the neighbours" not in worked(text + "A=0 B=1 C=2")


def test_similarities_and_distances_make_graphs():
    table = "\n    A B C\n  B 0.9\n  C 0.1 0.2\n  D 0 0.1 0.8\nmethod: spectral"
    assert answers("similarities:" + table)["degrees"]["A"] == 1
    assert answers("similarities:" + table, "neighbours=1")["adjacency"]["C"]["D"] == 1
    assert answers("distances:" + table, "eps=0.1")["degrees"] == {"A": 2, "B": 1, "C": 1, "D": 2}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("text", "clusters"),
    [
        (PATH + "k: 1", ["ABCD"]),
        (PATH + "k: 4", "ABCD"),
        (PATH + "working_decimals: 2", ["AB", "CD"]),
        (PATH + "working_decimals: 1\nlaplacian: random-walk\nsplit: sign\nask: embedding", ["AB", "CD"]),
        ("edges: A-B\nmethod: spectral", "AB"),
        ("edges: A-B, B-C, D\nmethod: spectral\nlaplacian: unnormalised", ["ABC", "D"]),
        ("points: A=0 B=9\nmethod: spectral\nlaplacian: unnormalised\neps: 1", "AB"),
        ("points: A=0 B=0 C=5 D=5\nmethod: spectral\nsigma: 2", ["AB", "CD"]),
        ("edges: A-B: √2, B-C: 0.1, C-D: pi\nmethod: spectral", ["AB", "CD"]),
    ],
)
def test_edge_cases_are_solved_and_told(text, clusters, language):
    assert sets(answers(text)["clusters"]) == sets(clusters)
    assert "λ₂" in worked(text, language=language)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("edges: A-B, C", "Node C is isolated"),
        ("points: A=0 B=1 C=9\neps: 2\nlaplacian: random-walk", "Node C is isolated"),
        ("points: 1 2 3", "sigma / neighbours / eps"),
        ("points: 1 2 3\ngraph: knn", "neighbours"),
        ("points: 1 2 3\nneighbours: 3", "at most 2"),
        ("points: 1 2 3\nsigma: 0", "greater than 0"),
        ("points: A=1\nsigma: 1", "one node"),
        ("edges: A-B, B-C\nk: 3\nsplit: sign", "Signs give two clusters"),
        ("edges: A-B\nk: 3", "at least 3 points"),
        ("edges: A-B\nsigma: 1", "already gives the weights"),
        ("similarities:\n    A\n  B -0.5", "negative"),
    ],
)
def test_unusable_input_is_refused_by_cause(text, cause):
    assert cause in refusal(f"method: spectral\n{text}")


@pytest.mark.parametrize(("metric", "advice"), [("euclidean", "gamma = 0.125"), ("manhattan", "precomputed")])
def test_gamma_is_advised_only_for_euclidean_points(metric, advice):
    text = f"method: spectral\nsigma: 2\nmetric: {metric}\npoints: A(0,0) B(1,1) C(5,4) D(6,6)"
    assert advice in " ".join(worked(text).split())


@pytest.mark.parametrize("laplacian", ["unnormalised", "random-walk"])
def test_only_the_random_walk_eigenvalue_is_divided_by_degrees(laplacian):
    shown = " ".join(worked(f"method: spectral\nedges: A-B, B-C, C-D\nlaplacian: {laplacian}").split())
    assert ("divided by Σ dᵢvᵢ²" in shown) == (laplacian == "random-walk")
