import random
from itertools import combinations

import numpy as np
import pytest
from scipy.sparse.csgraph import laplacian

from tests.support import answers, checked, floats, n, note_ids, refusal, worked

# Leskovec, Rajaraman and Ullman, Mining of Massive Datasets, example 10.15.
BOOK = "edges: A-B, A-C, B-C, B-D, D-E, D-F, D-G, E-F, F-G, C-G, C-H\nmethod: graph-cut\n"
HALVES = BOOK + "clusters: {A,B,C,H} {D,E,F,G}\n"


@pytest.mark.parametrize(
    ("clusters", "volumes", "normalised"),
    [("{A,B,C,H} {D,E,F,G}", [6, 7], "13/21"), ("{H} {A,B,C,D,E,F,G}", [1, 11], "12/11")],
)
def test_the_books_volumes_count_each_edge_once(clusters, volumes, normalised):
    found = answers(BOOK, f"clusters={clusters}", "volume=edges")
    assert (found["volumes"], found["normalised_cut"]) == (volumes, n(normalised))


def test_the_usual_volume_adds_the_degrees():
    found = answers(HALVES)
    assert (found["cut"], found["volumes"], found["ratio_cut"]) == (2, [10, 12], 1)
    assert found["normalised_cut"] == n("2/10 + 2/12")


@pytest.mark.parametrize("seed", range(6))
def test_cuts_are_quadratic_forms_of_scipys_laplacian(seed):
    rng, size, k = random.Random(seed), 8, 2 + seed % 3
    weights = np.zeros((size, size))
    for i, j in combinations(range(size), 2):
        weights[i, j] = weights[j, i] = rng.randint(0, 9) / 10
    belongs = np.eye(k)[np.arange(size) % k]
    numbers = " ".join(str(i % k + 1) for i in range(size))
    found = floats(answers(f"adjacency: {weights.tolist()}\nmethod: graph-cut\nclusters: {numbers}"))
    cuts = np.diag(belongs.T @ laplacian(weights) @ belongs)
    assert found["cut"] == pytest.approx(cuts.sum() / 2)
    assert found["ratio_cut"] == pytest.approx((cuts / belongs.sum(axis=0)).sum())
    assert found["normalised_cut"] == pytest.approx((cuts / (weights.sum(axis=0) @ belongs)).sum())


def test_it_scores_an_earlier_parts_clusters_on_a_graph_of_points():
    text = "points: 0 1 3 5 6 7\neps: 2\nparts:\n  a: {method: kmeans, init: 1 6}\n"
    assert answers(text + "  b: {method: graph-cut, clusters: {from: a}}")["b"]["cut"] == 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_cluster_without_edges_has_no_normalised_cut(language):
    text = "edges: A-B, C\nmethod: graph-cut\nclusters: {A} {B} {C}"
    assert "normalised_cut" not in answers(text)
    assert note_ids(text) == ["undefined"]
    assert "1/1 + 1/1 + 0/1 = 2" in worked(text, language=language)


def test_one_cluster_cuts_nothing():
    assert answers(BOOK, "clusters={A,B,C,D,E,F,G,H}")["normalised_cut"] == 0


def test_the_clusters_must_cover_the_graph():
    assert "leaves out point" in refusal(BOOK, "clusters={A,B} {C,D}")


@pytest.mark.parametrize(
    ("sheet", "cut", "normalised"),
    [
        ("cut: 2\nnormalised_cut: 0.37", "correct", "correct"),
        ("cut: 2\nvolumes: 12, 10\nnormalised_cut: 11/30", "correct", "correct"),
        ("cut: 4\nnormalised_cut: 11/15", "wrong counted-twice", "follow-through"),
        ("cut: 2\nnormalised_cut: 13/21", "correct", "wrong wrong-volume"),
        ("cut: 2\nnormalised_cut: 1", "correct", "wrong size-for-volume"),
        ("cut: 2\nnormalised_cut: 11/60", "correct", "wrong halved"),
    ],
)
def test_grading(sheet, cut, normalised):
    rows = checked(HALVES, sheet)["rows"]
    assert (rows["cut"], rows["normalised_cut"]) == (cut, normalised)
