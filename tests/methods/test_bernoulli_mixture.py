"""Bernoulli mixtures, against hand values and EM in floats with SciPy's binomial."""

import numpy as np
import pytest
from scipy.stats import binom

from tests.support import answers, checked, floats, n, refusal, worked

COINS = "method: bernoulli-mixture\nweights: 0.4 0.6\n"


def test_bits_multiply_their_chances():
    found = answers(COINS + "points: A(1,0)\nprobabilities: (0.8, 0.3) (0.2, 0.6)")
    assert found["densities"]["A"] == [n("0.56"), n("0.08")]
    assert found["responsibilities"]["A"] == [n("14/17"), n("3/17")]


@pytest.mark.parametrize(("seed", "dimensions", "trials"), [(0, 4, 1), (1, 1, 10), (2, 2, 40)])
def test_rounds_agree_with_floats(seed, dimensions, trials):
    rng = np.random.default_rng(seed)
    x, p = rng.integers(0, trials + 1, (12, dimensions)), rng.integers(2, 9, (2, dimensions)) / 10
    points = " ".join(f"x{i}({', '.join(map(str, row))})" for i, row in enumerate(x))
    found = floats(
        answers(COINS + f"points: {points}\nprobabilities: {p.tolist()}\ntrials: {trials}\nrounds: 5")
    )
    weights = np.array([0.4, 0.6])
    for _ in range(5):
        joint = weights * binom.pmf(x[:, None], trials, p).prod(axis=2)
        shares = joint / joint.sum(axis=1, keepdims=True)
        weights, p = shares.mean(axis=0), shares.T @ x / (trials * shares.sum(axis=0)[:, None])
    assert np.allclose(found["weights"], weights)
    assert np.allclose(np.ravel(found["probabilities"]), p.ravel())
    likelihood = np.log(binom.pmf(x[:, None], trials, p).prod(axis=2) @ weights).sum()
    assert found["log_likelihood"] == pytest.approx(likelihood)


def test_certain_coins_and_identical_points_are_solved():
    found = answers(COINS + "points: A=1 B=1\nprobabilities: 0.5 0.9\nrounds: 3")
    assert np.ravel(floats(found["probabilities"])).tolist() == [1, 1]
    assert found["log_likelihood"] == 0


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("points: A=3\nprobabilities: 0.5 0.6", "`trials`"),
        ("points: A=1\nprobabilities: 50 60", "between 0 and 1"),
        ("points: A=1\nprobabilities: 0 0", "No component can produce"),
        ("points: A=1\nprobabilities: 0.1 0.2 0.3", "gives 3"),
        ("points: A=1\nprobabilities: 0.1 0.2\nrounds: 1\nfixed: [weights, probabilities]", "nothing to fit"),
    ],
)
def test_refusals_name_their_cause(lines, cause):
    assert cause.strip("`") in refusal(COINS + lines)


def test_the_solution_puts_the_numbers_in():
    assert "f₁ = C(3, 2)·0.8²·(1−0.8) = 0.384" in worked(
        COINS + "points: A=2\ntrials: 3\nprobabilities: 0.8 0.4"
    )


def test_right_rows_settle_the_numbering_though_wrong_ones_lie_nearer_the_other():
    # Heads and tails are swapped, which changes nothing for A.
    problem = "method: bernoulli-mixture\npoints: A=5 B=9 C=8 D=4 E=7\ntrials: 10\nweights: 0.5 0.5\n"
    problem += "probabilities: 0.6 0.5\nrounds: 1\nask: round 1.responsibilities"
    sheet = "{A: [0.449, 0.551], B: [0.139, 0.861], C: [0.195, 0.805], D: [0.55, 0.45], E: [0.266, 0.734]}"
    rows = checked(problem, f"round 1.responsibilities: {sheet}")["rows"]
    assert rows["round_1.responsibilities.A.1"] == "correct"
