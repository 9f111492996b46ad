import pytest

from tests.support import answers, checked, n, note_ids, random_points, refusal, worked

PAIR = "method: distance\npoints: A(1,-2) B(4,2)\n"
BINARY = "method: distance\npoints: A(1,1,1,1,0,1) B(1,1,0,1,0,0)\n"


def test_the_table_is_whole_and_symmetric():
    assert answers(PAIR)["distances"] == {"A": {"A": 0, "B": 5}, "B": {"A": 5, "B": 0}}


@pytest.mark.parametrize(("metric", "value"), [("jaccard", "3/5"), ("smc", "2/3"), ("cosine", "sqrt(15)/5")])
def test_a_similarity_gives_its_distance(metric, value):
    result = answers(BINARY, f"metric={metric}")
    assert result["similarities"]["B"] == {"A": n(value), "B": 1}
    assert result["distances"]["B"] == {"A": 1 - n(value), "B": 0}


def test_the_working_shows_the_sum_under_the_root():
    assert "√((1−4)² + (−2−2)²) = √25 = 5" in worked(PAIR)


def test_a_large_table_is_left_to_the_brief_answers():
    assert "all 435 pairs" in worked(f"method: distance\npoints: {random_points(0, 30)[1]}")


def test_special_cases_are_noted():
    assert note_ids(BINARY, "metric=hamming") == ["library"]
    assert note_ids("method: distance\nmetric: jaccard\npoints: (0,0) (0,0)") == ["convention"]


def test_it_needs_two_points_with_coordinates():
    assert "two points" in refusal("method: distance\npoints: A(1,2)")
    assert "coordinates" in refusal("method: distance\ndistances: [[0, 1], [1, 0]]")


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("5", "correct"),
        ("25", "wrong forgot-root"),
        ("7", "wrong wrong-metric"),
        ("3", "wrong first-coordinate lost-sign"),
    ],
)
def test_distances_are_marked_in_either_order(typed, verdict):
    assert list(checked(PAIR, f"distances.B.A: {typed}")["rows"].values()) == [verdict]


@pytest.mark.parametrize(
    ("metric", "typed", "mistake"),
    [
        ("jaccard", "2/3", "counted-shared-zeros"),
        ("jaccard", "2/5", "similarity-for-distance"),
        ("smc", "3/5", "ignored-shared-zeros"),
        ("cosine", "3", "not-divided"),
        ("cosine", "3/15", "squared-lengths"),
        ("correlation", "sqrt(15)/5", "not-centred"),
    ],
)
def test_mistaken_similarities_are_named(metric, typed, mistake):
    rows = checked(BINARY, f"similarities.A.B: {typed}", f"metric={metric}")["rows"]
    assert rows["similarities.A.B"] == f"wrong {mistake}"


@pytest.mark.parametrize("typed", ["sqrt(3)", "2"])
def test_an_estimated_covariance_may_divide_by_n_or_one_less(typed):
    # Each variance is 4/3, or 1 when divided by n, and the covariance is 0.
    square = "method: distance\nmetric: mahalanobis\npoints: A(0,0) B(2,0) C(0,2) D(2,2)\nask: distances.A.B"
    assert checked(square, f"distances.A.B: {typed}")["share"] == 1


def test_an_estimated_covariance_is_shown():
    # Both coordinates have the variance 4/3, and they do not vary together.
    assert "4/3" in worked("method: distance\nmetric: mahalanobis\npoints: (0,0) (2,0) (0,2) (2,2)")
