"""How questions say what to give, and what one part takes from another."""

import pytest

from clustutor.output.terminal import as_text
from clustutor.papers.question import question
from tests.support import answers, floats, n, refusal, solved, worked

KMEANS = "points: A(0,1) B(2,1) C(6,3) D(8,3)\nmethod: kmeans\ninit: A D\n"
MIXTURE = "method: gmm\nweights: [0.6, 0.4]\ndensities: [0.2, 0.35]\n"
LINE = "points: A=0, B=3, C=8, D=10\n"


def asked(text, language="en"):
    return " ".join(as_text(question(solved(text)), language).split())


@pytest.mark.parametrize(
    ("problem", "sentence"),
    [
        (MIXTURE + "ask: [responsibilities.x.1]", "Give the responsibility of component 1 for x."),
        (MIXTURE + "ask: [responsibilities.2]", "Give the responsibility of component 2 for x."),
        (MIXTURE + "ask: [weighted.x]", "Give the weighted densities at x."),
        (
            LINE + "method: agglomerative\nlinkage: single",
            "For each merge, give the new cluster and the height.",
        ),
        (LINE + "method: distance\nask: [distances.B.C]", "Give the distance between B and C."),
        (KMEANS + "ask: [round 1]", "For round 1, give all the working."),
        (KMEANS + "ask: [round 1.distances.B.2]", "For round 1, give the distance from B to centroid 2."),
        (KMEANS + "ask: [round 1.sse, clusters, centroids]", "Then give the final clusters and centroids."),
        (KMEANS + "ask: {round 1.centroids.2: 3}", "the centroid of cluster 2 of round 1 (3 marks)"),
    ],
)
def test_a_question_names_its_answers_in_plain_words(problem, sentence):
    assert sentence in asked(problem)
    assert any(verb in asked(problem, "zh") for verb in ("求", "写出"))


def test_a_cut_tree_starts_k_means_from_its_centroids():
    parts = (
        "parts:\n a: {method: agglomerative, linkage: complete, k: 2}\n b: {method: kmeans, init: {from: a}}"
    )
    assert floats(answers(LINE + parts)["b"]["initial_centroids"]) == [[1.5], [9]]


def test_noise_takes_no_part_in_a_start():
    parts = "parts:\n a: {method: dbscan, eps: 2, min_pts: 2}\n b: {method: kmeans, init: {from: a}}"
    assert floats(answers(LINE + parts)["b"]["initial_centroids"]) == [[9]]


def test_an_uncut_tree_starts_nothing():
    parts = "parts:\n a: {method: agglomerative, linkage: single}\n b: {method: kmeans, init: {from: a}}"
    assert "Part a ends without" in refusal(LINE + parts)


@pytest.mark.parametrize("power", ["∞", "inf"])
def test_an_infinite_power_takes_the_largest_difference(power):
    table = answers(f"method: distance\npoints: A(1,2) B(3,7)\nmetric: minkowski\np: {power}")
    assert table["distances"]["A"]["B"] == n(5)


def test_similarities_are_refused_with_a_cure():
    assert "1 − s" in refusal("method: divisive\nsimilarities: [[1, 0.8], [0.8, 1]]")


def test_an_m_step_leaves_negligible_terms_out():
    text = worked("method: gmm\npoints: 0 1 9 10\nweights: .5 .5\nmeans: 0 10\nvariances: 1 1\nrounds: 1")
    assert "N₁ = 1.000 + 1.000 + … ≈ 2.000" in text
