"""knn-density, lof and kernel-density."""

import math

import numpy as np
import pytest
from sklearn.neighbors import KernelDensity, LocalOutlierFactor, NearestNeighbors

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, worked

LINE = "points: A=0 B=1 C=3 D=9\nk: 2\n"
TIED = "points: A=0 B=1 C=2 D=4\nk: 2\n"
ROWS = "labels: A B C D\ndistances:\n  D: [9, 8, 6, 0]\nk: 2\n"
KNN, LOF, KERNEL = (f"method: {name}\n" for name in ("knn-density", "lof", "kernel-density"))


def column(table):
    return floats(list(table.values()))


@pytest.mark.parametrize(
    ("seed", "k", "metric"), [(1, 1, "euclidean"), (2, 3, "manhattan"), (3, 5, "chebyshev")]
)
def test_neighbour_methods_agree_with_scikit_learn(seed, k, metric):
    points, text = random_points(seed, 12, places=5)
    problem = f"points: {text}\nk: {k}\nmetric: {metric}"
    factors = -LocalOutlierFactor(k, metric=metric).fit(points).negative_outlier_factor_
    assert column(answers(LOF + problem)["lof"]) == pytest.approx(factors)
    gaps, near = NearestNeighbors(n_neighbors=k, metric=metric).fit(points).kneighbors()
    density, ours = 1 / gaps.mean(axis=1), answers(KNN + problem)
    assert column(ours["densities"]) == pytest.approx(density)
    assert column(ours["relative_densities"]) == pytest.approx(density / density[near].mean(axis=1))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_kernel_density_agrees_with_scikit_learn(size):
    points, text = random_points(size, 11, size)
    at = [[0.5] * size, [-2] * size]
    problem = f"{KERNEL}points: {text}\n"
    ours = answers(f"{problem}variance: 6.25\nat: {at}")["densities"]
    assert list(ours) == ["x1", "x2"]
    assert np.log(column(ours)) == pytest.approx(KernelDensity(bandwidth=2.5).fit(points).score_samples(at))
    logs = [
        KernelDensity(bandwidth=2.5).fit(np.delete(points, i, 0)).score([x]) for i, x in enumerate(points)
    ]
    left_out = answers(problem + "sigma: 2.5")
    assert np.log(column(left_out["densities"])) == pytest.approx(logs)
    assert float(left_out["mean_negative_log"]) == pytest.approx(-np.mean(logs))


@pytest.mark.parametrize(
    ("metric", "size", "volume"),
    [
        *[("euclidean", 1, 4), ("euclidean", 2, 4 * math.pi), ("euclidean", 3, 32 * math.pi / 3)],
        *[
            ("euclidean", 4, 8 * math.pi**2),
            ("manhattan", 2, 8),
            ("manhattan", 3, 32 / 3),
            ("chebyshev", 3, 64),
        ],
    ],
)
def test_a_ball_of_radius_two(metric, size, volume):
    rest = ",0" * (size - 1)
    found = answers(f"{KNN}points: A(0{rest}) B(2{rest}) C(7{rest})\neps: 2\nmetric: {metric}")
    assert float(found["ball_densities"]["A"]) == pytest.approx(2 / (3 * volume))


def test_shared_neighbours_hold_their_own_points():
    shared = answers(KNN + LINE)["shared"]
    assert (shared["A"]["B"], shared["D"]["A"], shared["D"]["D"]) == (3, 2, 3)
    assert checked(KNN + LINE, "shared.D.D: 3\nshared.D.A: 2", "ask=[shared.D.D, shared.A.D]")["share"] == 1


def test_either_way_of_breaking_a_tie_is_right():
    # With {B, D}, C has (2/3)/((1 + 2/5)/2). With {A, B} it has (2/3)/((2/3 + 1)/2).
    for value, share in (("20/21", 1), ("4/5", 1), ("0.87", 0)):
        assert (
            checked(KNN + TIED, f"relative_densities.C: {value}", "ask=relative_densities.C")["share"]
            == share
        )


def test_lof_keeps_ties_and_says_that_the_library_does_not():
    assert answers(LOF + TIED)["densities"]["C"] == n("3/6")
    assert note_ids(LOF + TIED) == ["library"]


def test_one_row_gives_a_density_and_no_more():
    assert answers(KNN + ROWS)["densities"] == {"D": n("1/7")}
    assert "whole row" in refusal(KNN + ROWS, "ask=relative_densities.D")
    assert "whole row" in worked(LOF + ROWS)


@pytest.mark.parametrize("method", [KNN, LOF])
def test_degenerate_data_are_explained(method):
    repeated = method + "points: A=0 B=0 C=5 D=6\nk: 1"
    assert list(answers(repeated)["densities"]) == ["C", "D"]
    assert "1/0" in worked(repeated)
    assert "1/0" in refusal(repeated, "ask=densities.A")
    assert "rounds to 0" in worked(method + "points: 0 1000 3000\nk: 1\nworking_decimals: 2")
    assert "only 3 others" in refusal(method + LINE, "k=4")


def test_only_the_points_that_the_question_needs_are_worked():
    text = worked(KNN + "points: A=0 B=1 C=3 D=20 E=22 F=25\nk: 2\nask: relative_densities.F")
    assert "ρ(D) =" in text
    assert "ρ(A) =" not in text
    assert "ard(D) =" not in text


@pytest.mark.parametrize(
    ("points", "at", "names"),
    [
        ("A=0 B=2", "1", ["x"]),
        ("A=0 B=2", "P=1 Q=3", ["P", "Q"]),
        ("A=0 B=2", "B", ["B"]),
        ("x1=0 x2=2", "1, 3", ["q1", "q2"]),
    ],
)
def test_the_names_of_the_places(points, at, names):
    assert list(answers(f"{KERNEL}points: {points}\nsigma: 1\nat: {at}")["densities"]) == names


def test_a_tiny_density_needs_its_digits():
    problem = KERNEL + "points: A=0\nsigma: 1\nat: 8"
    for value, share in (("5.05e-15", 1), ("5.05 × 10^-15", 1), ("5.05e-14", 0)):
        assert checked(problem, f"densities: {value}")["share"] == share
