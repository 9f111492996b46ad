import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from clustutor.papers.solution_json import solution_json
from clustutor.problem import budget
from clustutor.problem.model import Part
from clustutor.words import Refusal
from tests.support import answers, floats, refusal, solved


def cloud(count, dimensions):
    places = np.random.default_rng(1).integers(0, 1000, (count, dimensions))
    rows = (f"  P{i}: ({', '.join(map(str, row))})\n" for i, row in enumerate(places))
    return places, "points:\n" + "".join(rows)


def first(count):
    return ", ".join(f"P{i}" for i in range(count))


@pytest.mark.parametrize(
    ("dimensions", "rest", "limit"),
    [
        (2, "parts:\n" + "  - {method: divisive}\n" * 100, "1,000,000 values"),
        (2, "min_pts: 3\neps: 9\nparts:\n" + "  - {method: dbscan}\n" * 100, "1,000,000 values"),
        (2, "method: restarts\ninits:\n" + f"  - {first(50)}\n" * 100, "1,000,000 values"),
        (
            50,
            f"method: gmm\nrounds: 100\nweights: 0.5 0.5\nvariances: 9000 9000\nmeans: {first(2)}",
            "60,000,000 operations",
        ),
    ],
    ids=["divisive", "dbscan", "restarts", "gmm"],
)
def test_too_much_work_is_refused_before_any_is_done(monkeypatch, dimensions, rest, limit):
    monkeypatch.setattr(Part, "run", lambda *_: pytest.fail("a part ran"))
    assert limit in refusal(cloud(200, dimensions)[1] + rest)


def test_a_run_that_outlasts_its_estimate_is_stopped(monkeypatch):
    # From a start at one end, the border between the clusters creeps to the middle.
    text = f"method: kmeans\ninit: 1 2\npoints: {' '.join(map(str, range(1, 201)))}"
    assert answers(text)["rounds"] > 6
    monkeypatch.setattr(budget, "MOST_VALUES", 3500)
    assert "3,500 values" in refusal(text)


def test_mahalanobis_in_many_dimensions_agrees_with_scipy():
    places, text = cloud(30, 12)
    found = answers(text + "method: distance\nmetric: mahalanobis")["distances"]
    gaps = [found[f"P{i}"][f"P{j}"] for i in range(30) for j in range(i + 1, 30)]
    assert floats(gaps) == pytest.approx(pdist(places, "mahalanobis"))


def test_swaps_among_many_medoids_agree_with_costing_each_afresh():
    places, text = cloud(40, 2)
    table, medoids = cdist(places, places), set(range(20))

    def cost(chosen):
        return table[:, list(chosen)].min(axis=1).sum()

    found = answers(text + f"method: kmedoids\nrounds: 1\ninit: {first(20)}")["round_1"]["swaps"]
    expected = [cost(medoids - {old} | {new}) - cost(medoids) for old in range(20) for new in range(20, 40)]
    assert floats([change for row in found.values() for change in row.values()]) == pytest.approx(expected)


def test_json_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr(budget, "MOST_VALUES_IN_JSON", 5)
    assert "distances" in solution_json(solved("method: distance\npoints: 1 2 3"), "en")
    with pytest.raises(Refusal):
        solution_json(solved("method: distance\npoints: 1 2 3 4"), "en")
