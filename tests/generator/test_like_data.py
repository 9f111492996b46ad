"""`--like` gives no data that are impossible, or that miss the point of the question."""

from itertools import permutations

import numpy as np
import pytest
import yaml
from scipy.sparse.csgraph import connected_components

from clustutor.generator import Model, Order, generate
from tests.cli.running import clustutor
from tests.support import floats, solved

TREE = "method: agglomerative\nlinkage: single\nsimilarities: "
BITS = "points: A(1,0) B(0,1) C(1,1)\n"


def texts(problem, count=6):
    model = Model("mine", solved=solved(problem)) if ":" in problem else Model(problem)
    return [generate(Order(like=model, seed=seed)).text for seed in range(count)]


def data(problem, count=6):
    return [solved(text).parts[0].part.data for text in texts(problem, count)]


@pytest.mark.parametrize(
    ("matrix", "top"),
    [
        ("{A: {B: 0.9, C: -0.9, D: 0.8}, B: {C: 0.7, D: 0.1}, C: {D: 0.5}}", 1),
        ("{A: {B: 9, C: 1, D: 6}, B: {C: 7, D: 5}, C: {D: 4}}", 10),
        ("{A: {B: 95, C: 10, D: 85}, B: {C: 90, D: 60}, C: {D: 40}}", 100),
    ],
)
def test_two_points_are_less_similar_than_a_point_and_itself(matrix, top):
    for text in texts(TREE + matrix):
        for i, row in enumerate(yaml.safe_load(text)["similarities"].values()):
            assert row.pop(i) == top and max(map(abs, row)) < top


def test_a_question_does_not_put_1_beside_larger_similarities():
    rows = [
        line.split()
        for line in clustutor("question", "-", input=TREE + "{A: {B: 9, C: 2}, B: {C: 7}}").out.splitlines()
    ]
    assert ["A", "–", "9", "2"] in rows


def test_similarities_of_0_and_1_stay_so():
    problem = "method: spectral\nk: 2\nsimilarities: {A: {B: 1, C: 1, D: 0}, B: {C: 0, D: 0}, C: {D: 1}}"
    assert {float(value) for each in data(problem) for value in each.pairs.values()} == {0, 1}


def test_some_rows_of_a_matrix_keep_the_triangle_inequality():
    for each in data("thin-crowd"):
        d = each.pairs
        known = [
            (a, b, c) for a, b, c in permutations(each.labels, 3) if {(a, b), (a, c), (c, b)} <= d.keys()
        ]
        assert known and all(d[a, b] <= d[a, c] + d[c, b] for a, b, c in known)


@pytest.mark.parametrize(
    "keys",
    [
        "method: distance\nmetric: hamming",
        "method: bernoulli-mixture\nweights: .5 .5\nprobabilities: [[.8, .3], [.2, .6]]\nrounds: 1",
    ],
)
def test_pairs_of_bits_stay_bits(keys):
    assert {float(x) for each in data(BITS + keys) for point in each.points.values() for x in point} == {0, 1}


def test_counts_of_words_keep_their_zeros():
    for each in data("method: distance\nmetric: cosine\npoints: A(3,2,0,5,0,0) B(1,0,0,0,0,2)"):
        assert sorted(floats(point).count(0) for point in each.points.values()) == [3, 4]


def test_a_whole_column_stays_whole():
    for each in data("method: kmeans\npoints: A(20,1.75) B(22,1.8) C(45,1.6) D(50,1.65)\ninit: A C"):
        assert all(age.is_integer for age, _ in each.points.values())


def test_a_new_place_is_not_one_of_the_points():
    for keys in map(yaml.safe_load, texts("kernel-estimate", 12)):
        assert keys["parts"]["a"]["at"] not in keys["points"].values()


def test_a_connected_graph_stays_connected():
    for each in data("method: graph-cut\nedges: A-B, B-C, C-D, D-E, A-C\nclusters: ABC | DE"):
        weights = [[float(each.pairs.get((a, b), 0)) for b in each.labels] for a in each.labels]
        assert connected_components(np.array(weights))[0] == 1


def test_no_class_or_cluster_is_left_empty():
    for each in data("method: external-indices\ncontingency: [[3,1,0],[0,2,1]]\nask: purity"):
        rows = each.contingency.counts
        assert all(map(any, [*rows, *zip(*rows, strict=True)]))
