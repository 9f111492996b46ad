"""A small seeded sample of the fairness benchmark, and checks on the benchmark itself."""

import random
import sys

import pytest

from benchmarks.fairness import trials
from benchmarks.fairness.__main__ import main
from benchmarks.fairness.blind import BlindStudent, without_picks
from benchmarks.fairness.decoys import DECOYS, Decoys
from benchmarks.fairness.exercise import Exercise, generated, untidied
from benchmarks.students import METHODS, student_of
from benchmarks.students.pencil import Pencil

SEED = 7
# Wrong sheets are slow to mark, so the other methods are left to the benchmark.
WITH_ERRORS = (
    *("standardise", "kmedoids", "cluster-features", "agglomerative", "gmm", "bernoulli-mixture"),
    *("fuzzy-cmeans", "dbscan", "graph-cut", "silhouette", "external-indices"),
)
LINE = Exercise({"method": "agglomerative", "points": {"A": 0, "B": 1, "C": 5}, "linkage": "average"})


def failures(kind, method, count, wanted):
    results = list(trials.sheets(kind, method, SEED, count))
    assert results
    return [result.report() for result in results if result.value != wanted]


@pytest.mark.parametrize("method", METHODS)
def test_an_exact_student_gets_full_marks_at_each_level(method):
    assert student_of(method), "each method needs a module in benchmarks/students/"
    for number in range(3):
        exercise = trials.problem(method, SEED, number)
        marked = exercise.mark(trials.sat(exercise, Pencil()))
        assert marked.score == marked.out_of and not marked.needs_review


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.slow
def test_honest_sheets_get_full_marks(method):
    assert not failures(trials.honest, method, 7, wanted=True)


@pytest.mark.parametrize(("method", "seed", "number"), [("bernoulli-mixture", 2, 34), ("centre", 2, 11)])
def test_honest_sheets_for_long_problems_get_full_marks(method, seed, number):
    exercise = trials.problem(method, seed, number, is_large=True)
    assert len(exercise.keys["points"]) > 20
    for sheet in (2 * number, 2 * number + 1):
        assert trials.honest(exercise, random.Random(f"{seed} {sheet}")).value


@pytest.mark.parametrize("method", WITH_ERRORS)
@pytest.mark.slow
def test_a_slip_is_charged_once_and_a_planted_error_is_caught(method):
    assert not failures(trials.slip, method, 7, wanted=True)
    assert not failures(trials.planted, method, 7, wanted=False)


@pytest.mark.parametrize("method", ["centre", "dbscan", "graph-cut"])
@pytest.mark.slow
def test_a_blind_student_earns_little(method):
    shares = [result.value for result in trials.blind(method, SEED, practice=1, seconds=0.6, count=6)]
    assert sum(shares) / len(shares) <= 0.2


def test_a_slip_is_carried_faithfully():
    cells = trials.sat(LINE, Pencil(random.Random(1), slip="distances.A.C"))
    assert abs(cells["distances.A.C"] - 5) > 0.05
    assert cells["merge_2.height"] == pytest.approx((cells["distances.A.C"] + 4) / 2, abs=0.006)


def test_decoys_do_not_depend_on_the_data():
    past = [generated("hdbscan", 1, f"past {i}") for i in range(3)]
    one = generated("hdbscan", 1, "fresh")
    other = untidied(one, random.Random(1), {})
    assert one.keys["points"] != other.keys["points"]
    for decoy in DECOYS:
        assert Decoys(one, past).sheet(decoy) == Decoys(other, past).sheet(decoy)
    assert Decoys(one, past).sheet("evenly spaced")["distances.A.C"] == 2


def test_the_blind_student_finds_what_needs_no_data():
    """The last merge holds every point."""
    student = BlindStudent("agglomerative", 2, SEED, practice=1, seconds=0)
    (paper,) = student.sit([generated("agglomerative", 2, "fresh")])
    labels = paper.decoys.labels
    assert paper.sheet(student.plan)[f"merge_{len(labels) - 1}.cluster"] == labels


def test_picks_among_a_few_are_left_aside():
    assert without_picks(generated("choose-k", 2, "")) is None
    assert without_picks(generated("dbscan", 3, "")).asked == [
        "neighbours",
        "core",
        "border",
        "noise",
        "clusters",
    ]


def test_a_missed_target_sets_the_exit_status(monkeypatch, capsys):
    monkeypatch.setattr(
        sys, "argv", ["fairness", "centre", "--only", "honest", "--count", "3", "--show", "1"]
    )
    assert main() == 0
    monkeypatch.setattr(trials, "handed_in", lambda exercise, pencil: {"sse": 1e6})
    assert main() == 1
    assert "# sse: wrong" in capsys.readouterr().err
