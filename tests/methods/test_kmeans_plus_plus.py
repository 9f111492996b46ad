import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, worked

LINE = "points: A=0, B=1, C=3\nmethod: kmeans++\nk: 2"
FIVE = "points: A=0, B=1, C=2, D=3, E=4\nmethod: kmeans++\nk: 3\nchosen: A E"


def test_probabilities_by_hand():
    table = answers(FIVE)
    assert list(table["pick_2"]["probabilities"].values()) == [0, n("1/30"), n("4/30"), n("9/30"), n("16/30")]
    assert table["pick_3"]["squared_distances"] == {"A": 0, "B": 1, "C": 4, "D": 1, "E": 0}
    assert table["picks"] == ("A", "E", "C")
    assert table["centroids"] == [(0,), (4,), (2,)]


@pytest.mark.parametrize(("draw", "pick"), [("0", "B"), ("0.099", "B"), ("0.1", "C"), ("0.999", "C")])
def test_a_draw_takes_the_first_cumulative_probability_above_it(draw, pick):
    assert answers(LINE, f"draws={draw}")["picks"] == ("A", pick)


@pytest.mark.parametrize("seed", range(9))
def test_agrees_with_numpy(seed):
    points, text = random_points(seed, 12, dimensions=3)
    metric, draws = ("euclidean", "cityblock", "cosine")[seed % 3], [0.37, 0.81]
    table = answers(f"points: {text}\nmethod: kmeans++\nk: 5\ndraws: {draws}\nmetric: {metric}")
    squares, picks = cdist(points, points, metric) ** 2, [0]
    for number in range(2, 6):
        weights = squares[picks].min(axis=0)
        weights /= weights.sum()
        assert np.allclose(floats(list(table[f"pick_{number}"]["probabilities"].values())), weights)
        picks.append(np.searchsorted(weights.cumsum(), draws.pop(0), "right") if draws else weights.argmax())
    assert list(table["picks"]) == [f"P{i + 1}" for i in picks]


def test_a_matrix_needs_only_the_rows_of_the_picks():
    problem = "distances:\n  A: [0, 1, 3, 2]\nlabels: A B C D\nmethod: kmeans++\nk: 2"
    assert answers(problem)["pick_2"]["probabilities"]["C"] == n("9/14")
    assert "missing" in refusal(problem, "k=3")


def test_any_likeliest_point_is_right():
    problem = "points: A=0, B=-2, C=2, D=1\nmethod: kmeans++\nk: 3"
    assert "tie" in note_ids(problem)
    sheet = "pick 2.probabilities: 0 4/9 4/9 1/9\npick 3.probabilities: 0 0.8 0 0.2"
    assert checked(problem, sheet)["share"] == 1
    assert checked(problem, "picks: A C B", "ask=picks")["share"] == 1
    assert checked(problem, "picks: A D B", "ask=picks")["share"] == 0


def test_the_picks_start_kmeans():
    parts = (
        "points: A=0, B=1, C=9\nparts:\n  a: {method: kmeans++, k: 2}\n  b: {method: kmeans, init: {from: a}}"
    )
    assert answers(parts)["b"]["initial_centroids"] == [(0,), (9,)]


@pytest.mark.parametrize(
    ("problem", "cell", "value", "mistake"),
    [
        (LINE, "pick_2.probabilities.C", "0.75", "weights-not-squared"),
        (LINE, "pick_2.probabilities.C", "9", "not-normalised"),
        (FIVE, "pick_3.probabilities.B", "0.3", "not-nearest-centre"),
        (LINE + "\ndraws: 0.05\nask: pick 2.point", "pick_2.point", "C", "ignored-draw"),
    ],
)
def test_mistakes_are_named(problem, cell, value, mistake):
    assert mistake in checked(problem, f"{cell}: {value}")["rows"][cell]


def test_a_wrong_square_is_followed_through():
    sheet = "pick 2:\n  squared distances: 0 1 7\n  probabilities: 0 1/8 7/8"
    rows = checked(LINE, sheet, "ask=pick 2.squared distances, pick 2.probabilities")["rows"]
    assert rows["pick_2.probabilities.C"] == "follow-through"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (["draws=1"], "less than 1"),
        (["draws=0.1 0.2"], "1 pick is left"),
        (["chosen=A B C"], "names 3 points"),
        (["points=A=1, B=1"], "2 distinct points"),
        (["points=A=1, B=1, C=2", "chosen=A B"], "probability is 0"),
    ],
)
def test_refusals(settings, words):
    assert words in refusal(LINE, *settings)


def test_the_solution_shows_the_table_and_the_library_note():
    text = worked(LINE)
    assert "9/10 = 0.9" in text
    assert "greedy" in text
    assert "累积概率" in worked(LINE, "draws=0.5", language="zh")
