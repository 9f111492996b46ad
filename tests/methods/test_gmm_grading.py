import math

import pytest

from tests.support import checked

GIVEN = "method: gmm\nweights: [0.6, 0.4]\ndensities: [0.2, 0.35]\n"
LINE = "method: gmm\nweights: 0.5 0.5\npoints: x=3\nmeans: 0 4\nvariances: 4 1\nask: [densities.x.1]"
PLANE = "method: gmm\nweights: 1\npoints: x(1,0)\nmeans: (0,0)\ncovariances: [[2,1],[1,2]]\nask: [densities]"
M_STEP = "method: gmm\npoints: A=0, B=2, C=6\nresponsibilities: (0.9, 0.1) (0.6, 0.4) (0.1, 0.9)\n"
# The responsibilities of the first component are 1/(1 + e^(x − 2)): 0.881, 0.731, 0.119, 0.0180.
ROUND = "method: gmm\npoints: A=0, B=1, C=4, D=6\nweights: 0.5 0.5\nmeans: 0 4\nvariances: 4\nrounds: 1\n"
ROOT = math.sqrt(2 * math.pi)


@pytest.mark.parametrize(
    ("problem", "at", "value", "mistake"),
    [
        (GIVEN, "responsibilities.x.1", 0.12, "not-normalised"),
        (GIVEN, "responsibilities.x.1", 7 / 13, "other-component"),
        (GIVEN, "responsibilities.x.1", 4 / 11, "forgot-weights"),
        (GIVEN, "log_likelihood", math.log10(0.26), "log-base-ten"),
        (LINE, "densities.x.1", math.exp(-9 / 32) / (4 * ROOT), "variance-for-std"),
        (LINE, "densities.x.1", math.exp(-9 / 4) / (math.sqrt(2) * ROOT), "variance-for-std"),
        (LINE, "densities.x.1", math.exp(-9 / 8) / ROOT, "dropped-constant"),
        (LINE, "densities.x.1", math.exp(-9 / 4) / (2 * ROOT), "dropped-constant"),
        (PLANE, "densities.x.1", math.exp(-1) / (2 * math.pi * math.sqrt(3)), "covariance-not-inverted"),
        (M_STEP, "means.1", 1.8 / 3, "divided-by-n"),
        (M_STEP, "means.2", 6, "hard-assignment"),
        (M_STEP, "weights.1", 1.6, "count-for-weight"),
        (ROUND, "variances.1", (0.73106 + 16 * 0.11920 + 36 * 0.017986) / 1.74904, "old-mean-in-variance"),
    ],
)
def test_a_known_mistake_is_named(problem, at, value, mistake):
    verdict, *named = checked(problem, f"{at}: {value:.4f}", f"ask={at}")["rows"][at].split()
    assert verdict == "wrong"
    assert mistake in named


def test_components_of_a_given_mixture_keep_their_numbers():
    assert checked(GIVEN, "responsibilities: (0.462, 0.538)")["share"] == 1
    assert set(checked(GIVEN, "responsibilities: (0.538, 0.462)")["rows"].values()) == {
        "wrong other-component"
    }


def test_fitted_components_may_be_numbered_the_other_way_but_only_throughout():
    assert checked(M_STEP, "weights: 7/15, 8/15\nmeans: 4.43, 1.125\nvariances: 4.67, 2.48")["share"] == 1
    assert checked(M_STEP, "weights: 7/15, 8/15\nmeans: 1.125, 4.43\nvariances: 2.48, 4.67")["share"] < 1


def test_a_wrong_density_is_followed_through():
    sheet = "densities: (0.1, 0.242)\nresponsibilities: (0.292, 0.708)"
    rows = checked(LINE, sheet, "ask=[densities, responsibilities]")["rows"]
    assert rows["densities.x.1"].startswith("wrong")
    assert rows["responsibilities.x.1"] == "follow-through"


def test_a_habit_shows_in_the_final_answer():
    wrong, right = math.exp(-9 / 32) / 4, math.exp(-1 / 2)
    sheet = f"responsibilities.x.1: {wrong / (wrong + right):.3f}"
    rows = checked(LINE, sheet, "ask=responsibilities.x.1")["rows"]
    assert "variance-for-std" in rows["responsibilities.x.1"]


def test_a_variance_that_no_gaussian_can_have_is_not_carried():
    sheet = "variances: -2.48, 4.67\nclusters: {A,B} {C}"
    rows = checked(M_STEP, sheet, "ask=[variances, clusters]")["rows"]
    assert [at for at, verdict in rows.items() if verdict != "correct"] == ["variances.1"]


def test_covariances_are_marked_entry_by_entry():
    problem = "method: gmm\npoints: (0,0) (2,0) (4,3)\nresponsibilities: [[1], [1], [1]]\nask: [covariances]"
    assert checked(problem, "covariances: [[[8/3, 2], [2, 2]]]")["share"] == 1
    assert checked(problem, "covariances: [[[8/3, 2], [2, 7]]]")["share"] == 0.75


def test_either_side_of_a_tie_is_right():
    problem = (
        "method: gmm\nweights: 0.5 0.5\npoints: A=0, B=2, C=4\nmeans: 0 4\nvariances: 3\nask: [clusters]"
    )
    assert checked(problem, "clusters: {A} {B,C}")["share"] == 1


def test_zeros_are_not_taken_for_a_mistake_that_gives_tiny_densities():
    problem = "method: gmm\npoints: A(0,0) B(2,0)\nweights: 0.3 0.7\nmeans: (3,2) (1,3)\ndecimals: 4\n"
    problem += "covariances: [[[3, -1], [-1, 2]], diag(4, 3)]\nask: [densities, responsibilities]"
    rows = checked(problem, "densities: [[0, 0], [0, 0]]")["rows"]
    assert {verdict for at, verdict in rows.items() if at.startswith("densities")} == {"wrong"}
