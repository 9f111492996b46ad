import pytest
from scipy.spatial.distance import cdist

import clustutor
from tests.support import answers, checked, note_ids, random_points, refusal, sets, worked

LINE = "points: A=0, B=2, C=3, D=9\nmethod: kmedoids\ninit: A C"
SIX = "points: A=0, B=1, C=3, D=10, E=14, F=15\nmethod: kmedoids\ninit: A B"
MATRIX = """
    distances:
      A: [0, 1, 2, 2, 3]
      B: [1, 0, 2, 4, 3]
      C: [2, 2, 0, 1, 5]
      D: [2, 4, 1, 0, 3]
      E: [3, 3, 5, 3, 0]
    method: kmedoids
    init: A B
"""


def random_problem(seed, *settings):
    points, text = random_points(seed, 12)
    metric = ("euclidean", "cityblock")[seed % 2]
    table = answers(f"points: {text}\nmethod: kmedoids\nmetric: {metric}", *settings)
    gaps = cdist(points, points, metric)
    return table, lambda medoids: gaps[[int(label[1:]) - 1 for label in medoids]].min(axis=0).sum()


LABELS = [f"P{i}" for i in range(1, 13)]


def test_swaps_by_hand():
    table = answers(MATRIX)
    assert table["round_1"]["cost"] == 7
    assert table["round_1"]["swaps"] == {"A": {"C": -2, "D": -2, "E": -1}, "B": {"C": -2, "D": -2, "E": -2}}
    assert table["round_1"]["medoids"] == ("B", "C")
    assert table["cost"] == 5


@pytest.mark.parametrize("seed", range(10))
def test_pam_ends_where_no_swap_helps(seed):
    table, cost = random_problem(seed, "init=P1 P2 P3")
    medoids = set(table["medoids"])
    assert float(table["cost"]) == pytest.approx(cost(medoids))
    assert all(cost(medoids - {old} | {new}) > cost(medoids) - 1e-9 for old in medoids for new in LABELS)
    start = {"P1", "P2", "P3"}
    for old, row in table["round_1"]["swaps"].items():
        for new, change in row.items():
            assert float(change) == pytest.approx(cost(start - {old} | {new}) - cost(start))


@pytest.mark.parametrize("seed", range(4))
def test_build_adds_the_point_that_costs_least(seed):
    table, cost = random_problem(seed, "k=3", "rounds=0")
    picks = [table[f"pick_{number}"]["point"] for number in (1, 2, 3)]
    assert set(picks) == set(table["medoids"])
    for size in range(3):
        assert cost(picks[: size + 1]) == pytest.approx(min(cost([*picks[:size], new]) for new in LABELS))


def test_alternating_stops_where_pam_goes_on():
    pam, alternate = answers(LINE), answers(LINE, "algorithm=alternate")
    assert (pam["medoids"], pam["cost"]) == (("B", "D"), 3)
    assert (alternate["medoids"], alternate["cost"]) == (["A", "C"], 7)
    assert "library" in note_ids(LINE, "algorithm=alternate")
    assert "library" not in note_ids(SIX, "algorithm=alternate")


def test_a_run_that_is_cut_short_assigns_to_its_last_medoids():
    table = answers(SIX, "rounds=1")
    assert (table["round_1"]["cost"], table["medoids"], table["cost"]) == (38, ("B", "E"), 8)
    assert table["clusters"] == (("A", "B", "C"), ("D", "E", "F"))


@pytest.mark.parametrize("algorithm", ["pam", "alternate"])
def test_degenerate_input(algorithm):
    problem = f"points: A=1, B=1, C=1\nmethod: kmedoids\nalgorithm: {algorithm}"
    assert sets(answers(problem, "k=3")["clusters"]) == sets("ABC")
    assert sets(answers(problem, "k=2")["clusters"]) == sets(["AC", "B"])
    assert answers(problem, "k=1", "points=A=5")["cost"] == 0


def test_every_tied_swap_earns_full_marks():
    for sheet in ("medoids: A, D\nclusters: ABE | CD", "medoids: E A\nclusters: ABCD | E"):
        assert checked(MATRIX, f"{sheet}\ncost: 5")["share"] == 1


@pytest.mark.parametrize("algorithm", ["pam", "alternate"])
@pytest.mark.parametrize("medoids", ["B, E", "{E, B}", "[E, B]"])
def test_medoids_in_any_order(algorithm, medoids):
    assert (
        checked(SIX, f"medoids: {medoids}\nclusters: ABC | DEF\ncost: 8", f"algorithm={algorithm}")["share"]
        == 1
    )


def test_clusters_and_cost_follow_the_students_medoids():
    rows = checked(LINE, "medoids: A C\nclusters: A | BCD\ncost: 7")["rows"]
    assert rows["medoids"].startswith("wrong stopped-early")
    assert rows["clusters"] == rows["cost"] == "follow-through"


def test_either_medoid_of_a_pair_may_be_kept():
    problem = "points: A=0, B=1, C=8, D=9\nmethod: kmedoids\ninit: B D\nalgorithm: alternate"
    assert answers(problem)["medoids"] == ["A", "C"]
    assert note_ids(problem) == ["tie", "tie"]
    for medoids in ("A D", "B C", "B D"):
        assert checked(problem, f"medoids: {medoids}\nclusters: AB | CD\ncost: 2")["share"] == 1


@pytest.mark.parametrize("swaps", ["{A: {B: 1, D: -3}, C: {B: 1, D: -2}}", "\n    B  D\n  A 1 -3\n  C 1 -2"])
def test_a_table_of_swaps_is_marked(swaps):
    assert checked(LINE, f"round 1.swaps: {swaps}", "ask=round 1.swaps")["share"] == 1


@pytest.mark.parametrize(
    ("cell", "value", "mistake"),
    [
        ("cost", "22", "cost-squared"),
        ("round_1.swaps.A.E", "30", "swap-sign"),
        ("round_1.swaps.A.E", "8", "cost-for-change"),
        ("round_1.swaps.A.E", "14", "not-reassigned"),
        ("round_1.medoids", "B C", "first-improving-swap"),
    ],
)
def test_mistakes_are_named(cell, value, mistake):
    assert mistake in checked(SIX, f"{cell}: {value}", f"ask={cell}")["rows"][cell]


@pytest.mark.parametrize(("setting", "words"), [("init=A A", "twice"), ("init=A 5", "5"), ("k=3", "agree")])
def test_refusals(setting, words):
    assert words in refusal(LINE, setting)


def test_the_solution_works_each_swap():
    assert "(1 + 0 + 2 + 4 + 0 + 1) − 38 = −30" in worked(SIX)
    assert "PAM 结束" in worked(SIX, language="zh")


def test_the_short_form_has_a_line_for_each_swap_and_names_the_best():
    lines = [line.strip() for line in str(clustutor.solve(LINE, short=True, lang="en")).splitlines()]
    first = lines.index("Δ(A, B) = (2 + 0 + 0 + 6) − 7 = 1")
    assert lines[first + 1 : first + 6] == [
        "Δ(A, D) = (3 + 1 + 0 + 0) − 7 = −3",
        "Δ(C, B) = (0 + 0 + 1 + 7) − 7 = 1",
        "Δ(C, D) = (0 + 2 + 3 + 0) − 7 = −2",
        "min Δ = Δ(A, D) = −3",
        "medoids: {C, D}",
    ]
