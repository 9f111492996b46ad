import math
import random
import re
from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

from clustutor.authoring.alternating.em import Mixture
from clustutor.exact.show import sympy_text
from clustutor.methods.gmm.gaussian import Gaussian
from clustutor.methods.gmm.pictures import picture
from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, sets, worked

HALVES = "method: gmm\nweights: 0.5 0.5\n"
PLANE = HALVES + "points: A(0,0) B(1,2) C(4,1)\nmeans: A C\n"
M_STEP = "method: gmm\npoints: A=0, B=2, C=6\nresponsibilities: {A: [1, 0], B: [0.5, 0.5], C: [0, 1]}\n"


def random_problem(seed, dimensions, rounds, count=20):
    points, text = random_points(seed, count, dimensions)
    rng = random.Random(seed)
    means = [[rng.randint(-5, 5) for _ in range(dimensions)] for _ in range(2)]
    covariances = [(np.eye(dimensions, dtype=int) * rng.randint(15, 30) + 4).tolist() for _ in range(2)]
    problem = (
        f"method: gmm\npoints: {text}\nweights: 0.3 0.7\nmeans: {means}\n"
        f"covariances: {covariances}\nrounds: {rounds}"
    )
    return problem, np.array(points), means, covariances


def test_given_densities_give_exact_responsibilities():
    found = answers("method: gmm\nweights: [0.6, 0.4]\ndensities: [0.2, 0.35]")
    assert found["weighted"]["x"] == [n("0.12"), n("0.14")]
    assert found["responsibilities"]["x"] == [n("6/13"), n("7/13")]
    assert found["log_likelihood"] == n("ln(0.26)")


def test_given_densities_can_start_a_round():
    found = answers(HALVES + "points: A=0, B=4\ndensities: {B: (0.1, 0.3), A: (0.3, 0.1)}\nrounds: 1")
    assert found["means"] == [(1,), (3,)]
    assert found["variances"] == [3, 3]


def test_the_first_e_step_keeps_its_closed_form_and_later_values_do_not():
    found = answers(HALVES + "points: x=1, y=4\nmeans: 0 3\nvariances: 1 4\nrounds: 1")
    assert [sympy_text(each) for each in found["round_1"]["responsibilities"]["x"]] == ["2/3", "1/3"]
    assert "exp(-1/2)" in sympy_text(found["round_1"]["densities"]["x"][0])
    assert sympy_text(found["weights"][0]) is sympy_text(found["densities"]["x"][0]) is None


def test_the_m_step_alone_is_exact():
    found = answers(M_STEP)
    assert found["round_1"]["counts"] == [n("3/2"), n("3/2")]
    assert found["means"] == [(n("2/3"),), (n("14/3"),)]
    assert found["variances"] == [n("8/9"), n("32/9")]


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("seed", "dimensions", "rounds"), [(s, 1 + s % 3, 1 + s // 6 * 2) for s in range(9)])
def test_rounds_agree_with_scikit_learn(seed, dimensions, rounds):
    problem, points, means, covariances = random_problem(seed, dimensions, rounds)
    start = {"weights_init": [0.3, 0.7], "means_init": means, "precisions_init": np.linalg.inv(covariances)}
    model = GaussianMixture(2, max_iter=rounds, tol=0, reg_covar=0, init_params="random", **start).fit(points)
    found = floats(answers(problem))
    spreads = found["variances" if dimensions == 1 else "covariances"]
    assert np.allclose(found["weights"], model.weights_)
    assert np.allclose(found["means"], model.means_)
    assert np.allclose(np.ravel(spreads), model.covariances_.ravel())
    assert np.allclose(list(found["responsibilities"].values()), model.predict_proba(points))
    assert found["log_likelihood"] == pytest.approx(model.score(points) * len(points))
    first = multivariate_normal(means[0], covariances[0]).pdf(points[0])
    assert found["round_1"]["densities"]["P1"][0] == pytest.approx(first)


@pytest.mark.parametrize("seed", range(8))
def test_the_likelihood_never_falls(seed):
    found = floats(answers(random_problem(seed, 1 + seed % 2, rounds=8, count=15)[0]))
    steps = [found[f"round_{number}"] for number in range(1, 9)] + [found]
    likelihoods = [sum(map(math.log, step["total"].values())) for step in steps]
    assert all(after >= before - 1e-12 for before, after in pairwise(likelihoods))
    assert likelihoods[-1] > likelihoods[0]


@pytest.mark.parametrize(
    "spread",
    [
        "variances: 4",
        "variances: 4 4",
        "stds: (2,2) (2,2)",
        "covariances: [[4,0],[0,4]]",
        "covariances: [4 0; 0 4], [4 0; 0 4]",
        "covariances: |\n  4 0\n  0 4\n\n  4 0\n  0 4",
    ],
)
def test_ways_to_write_one_spread(spread):
    assert floats(answers(PLANE + spread)["densities"]["A"])[0] == pytest.approx(1 / (8 * math.pi))


@pytest.mark.parametrize("x", [500, 10**12])
def test_a_point_far_from_every_component_keeps_the_ratio_of_the_weights(x):
    found = answers(f"method: gmm\nweights: 0.25 0.75\npoints: x={x}\nmeans: 0 {2 * x}\nvariances: 1")
    assert floats(found["responsibilities"]["x"]) == pytest.approx([0.25, 0.75])
    assert float(found["log_likelihood"]) == pytest.approx(-x * x / 2 - math.log(2 * math.pi) / 2)


def test_the_working_for_a_far_point_cancels_before_it_divides():
    text = worked("method: gmm\nweights: 0.2 0.8\npoints: x=500\nmeans: 0 1000\nvariances: 1")
    assert "γ₁ = 0.25/(0.25 + 1) = 0.2" in text


def test_densities_that_round_to_zero_still_give_responsibilities():
    found = answers(HALVES + "densities: 0.001 0.003\nworking_decimals: 2")
    assert found["responsibilities"]["x"] == [n("0.25"), n("0.75")]


def test_a_collapse_ends_the_run_and_the_rounds_before_it_stand():
    problem = HALVES + "points: A=0, B=1, C=2, D=10\nmeans: 1 10\nvariances: 1\nrounds: 20"
    found = answers(problem)
    assert "collapse" in note_ids(problem)
    assert "round_2" in found and "round_3" not in found and "log_likelihood" not in found
    assert floats(found["round_1"]["weights"]) == pytest.approx([0.75, 0.25])
    assert sets(found["clusters"]) == sets(["ABC", "D"])


def test_points_on_a_line_collapse_a_covariance():
    problem = HALVES + "points: (0,0) (1,2) (2,4) (5,10)\nmeans: (0,0) (4,4)\nvariances: 9\nrounds: 3"
    assert "singular" in worked(problem)
    assert "round_2" not in answers(problem)


def test_weights_near_one_are_used_as_given():
    problem = "method: gmm\nweights: 0.51 0.51\ndensities: 1 2"
    assert answers(problem)["total"]["x"] == n("1.53")
    assert note_ids(problem) == ["weights"]


def test_a_point_midway_is_a_tie_that_goes_to_the_first_component():
    problem = HALVES + "points: A=0, B=2, C=4\nmeans: 0 4\nvariances: 3"
    assert answers(problem)["clusters"] == (("A", "B"), ("C",))
    assert note_ids(problem) == ["tie"]


def test_k_means_can_start_a_mixture():
    found = answers("""
        points: A=0, B=2, C=6, D=8
        parts:
          a: {method: kmeans, init: [A, D]}
          b: {method: gmm, weights: [0.5, 0.5], means: {from: a}, variances: 1}
    """)
    assert floats(found["b"]["densities"]["A"])[0] == pytest.approx(0.24197, abs=1e-5)


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ("method: gmm\nweights: 0.6 0.6\ndensities: 1 1", "add up to 1.2"),
        ("method: gmm\nweights: 1.5, -0.5\ndensities: 1 1", "negative"),
        (HALVES + "densities: 0 0", "0/0"),
        (HALVES + "densities: [1, 2, 3]", "2 components"),
        (HALVES + "densities: 1 2\nrounds: 1", "points"),
        (PLANE, "variances"),
        (PLANE + "variances: 1, -4", "above 0"),
        (PLANE + "variances: 1 2 3", "gives 3"),
        (PLANE + "variances: 1\nstds: 1", "stds"),
        (PLANE + "covariances: [[1,2],[2,1]]", "positive definite"),
        (PLANE + "covariances: [[2,1],[0,2]]", "symmetric"),
        ("method: gmm\npoints: A=0, B=2\nresponsibilities: (1, 0) (0.5, 0.4)", "B add up to 0.9"),
        ("method: gmm\npoints: A=0, B=2\nresponsibilities: {A: (1, 0)}", "1 row for 2 points"),
        ("method: gmm\npoints: A=0, B=2\nresponsibilities: (1, 0) (1, 0)", "responsibility 0"),
    ],
)
def test_bad_settings_are_refused_by_name(problem, cause):
    assert cause in refusal(problem)


def test_the_solution_puts_the_numbers_in():
    text = worked(M_STEP)
    assert "N₁ = 1 + 0.5 + 0 = 1.5" in text
    assert "μ₁ = (1·0 + 0.5·2 + 0·6)/1.5 = 2/3 ≈ 0.667" in text
    assert "M步 (M-step)" in worked(M_STEP, language="zh")


def test_many_rounds_are_summed_up_unless_one_is_asked_for():
    problem = random_problem(0, 1, rounds=30)[0]
    assert len(worked(problem).splitlines()) < 160
    assert "Round 17" not in worked(problem)
    assert "Round 17" in worked(problem, "ask=round 17.responsibilities")


def test_an_ellipse_follows_the_eigenvectors():
    # [[2, 1], [1, 2]] has the eigenvalues 3 and 1, the first along the diagonal.
    component = Gaussian((n(0), n(0)), ((n(2), n(1)), (n(1), n(2))))
    (figure,) = picture({"A": component.mean}, Mixture([n(1)], [component]), ())
    assert figure.ellipses[0].radii == pytest.approx((2 * math.sqrt(3), 2))
    assert figure.ellipses[0].angle == pytest.approx(math.pi / 4)


@pytest.mark.parametrize(("kind", "theirs"), [("diagonal", "diag"), ("spherical", "spherical")])
def test_covariance_types_agree_with_scikit_learn(kind, theirs):
    problem, points, means, _ = random_problem(1, 2, rounds=3)
    problem = re.sub("covariances: .*", f"covariances: 20I\ncovariance_type: {kind}", problem)
    precisions = np.full((2, 2) if kind == "diagonal" else 2, 1 / 20)
    start = {"weights_init": [0.3, 0.7], "means_init": means, "precisions_init": precisions}
    model = GaussianMixture(
        2, covariance_type=theirs, max_iter=3, tol=0, reg_covar=0, init_params="random", **start
    )
    with pytest.warns(ConvergenceWarning):
        model.fit(points)
    assert np.allclose(
        floats(answers(problem))["covariances"], [np.eye(2) * each for each in model.covariances_]
    )


@pytest.mark.parametrize(
    ("written", "first", "second"),
    [
        ("0.1I", (0.1, 0.1), (0.1, 0.1)),
        ("0.1 I", (0.1, 0.1), (0.1, 0.1)),
        ("I/2", (0.5, 0.5), (0.5, 0.5)),
        ("2*eye(2)", (2, 2), (2, 2)),
        ("np.diag([1, 4])", (1, 4), (1, 4)),
        ("[diag(1, 4), 3I₂]", (1, 4), (3, 3)),
        ("Σ2 = I, Σ1 = 2 diag(1, 1/4)", (2, 0.5), (1, 1)),
        ("\n  - diag(1, 4)\n  - identity", (1, 4), (1, 1)),
    ],
)
def test_diagonal_matrices_are_read(written, first, second):
    found = floats(answers(PLANE + f"covariances: {written}"))["densities"]["B"]
    bells = (multivariate_normal(mean, np.diag(each)) for mean, each in (((0, 0), first), ((4, 1), second)))
    assert found == pytest.approx([bell.pdf((1, 2)) for bell in bells])


def test_a_variance_is_taken_about_a_fixed_mean():
    found = answers("method: gmm\npoints: 1 5\nweights: 1\nmeans: 0\nstds: 1\nrounds: 1\nfixed: means")
    assert found["variances"] == [13]


def test_only_what_is_given_can_be_fixed():
    assert "gives no values" in refusal(M_STEP + "fixed: [variances]")


def test_the_zeros_of_a_diagonal_fit_earn_nothing():
    problem = "method: gmm\npoints: (0,0) (2,4)\nresponsibilities: [[1], [1]]\ncovariance_type: diagonal\n"
    problem += "ask: covariances"
    assert checked(problem, "covariances: diag(1, 4)")["share"] == 1
    assert checked(problem, "covariances: 7I")["share"] == 0
    assert checked(problem, "covariances: [[[1, 2], [2, 4]]]")["share"] == 0.5


def test_no_single_term_hides_behind_dots():
    problem = "method: gmm\npoints: 0 1 5 6\nresponsibilities: [[1, 0], [1, 0], [{}], [0.000001, 0.999999]]"
    assert "…" not in worked(problem.format("0.5, 0.5"))
    assert "N₁ = 1 + 1 + …" in worked(problem.format("0.000001, 0.999999"))
