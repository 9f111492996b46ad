import numpy as np
import pytest
from sklearn.cluster import KMeans

from tests.support import answers, checked, note_ids, random_points, refusal, sets, worked

BOX = "points: A(0,0) B(0,1) C(4,0) D(4,1)\nmethod: restarts\n"
TWO_RUNS = BOX + "inits: [[A, B], [A, C]]"


@pytest.mark.parametrize(
    "inits",
    [
        "[[A, B], [A, C]]",
        "A B; A C",
        "A, B | A, C",
        "{A,B} {A,C}",
        "(A,B), (A,C)",
        "[A B, A C]",
        "AB | AC",
        "\n  - [A, B]\n  - A C",
        "\n  A B\n  A C",
        "\n  - - A\n    - B\n  - - A\n    - C",
        "\n  run 1: A B\n  run 2: A C",
        "[[[0, 0], [0, 1]], [[0, 0], [4, 0]]]",
        "[[(0,0), (0,1)], [A, (4,0)]]",
        "(0,0) (0,1); (0,0) (4,0)",
    ],
)
def test_the_lowest_sse_wins_however_the_starts_are_written(inits):
    table = answers(f"{BOX}inits: {inits}")
    assert (table["run_1"]["sse"], table["run_2"]["sse"], table["sse"]) == (16, 1, 1)
    assert sets(table["clusters"]) == sets(["AB", "CD"])


@pytest.mark.parametrize("inits", ["[[0, 4], [4, 7]]", "0 4; 4 7", "{0, 4} {4, 7}", "(0, 4) (4, 7)"])
def test_starts_on_a_line(inits):
    table = answers(f"points: 0 4 7\nmethod: restarts\ninits: {inits}")
    assert (float(table["run_1"]["sse"]), table["run_2"]["sse"]) == (4.5, 8)


@pytest.mark.parametrize("inits", ["A C", "[A, C]", "[[A, C]]", "(0,0) (4,0)", "[[0,0], [4,0]]"])
def test_one_start_is_one_run(inits):
    table = answers(f"{BOX}inits: {inits}")
    assert table["sse"] == 1
    assert "run_2" not in table


@pytest.mark.parametrize("seed", range(6))
def test_agrees_with_scikit_learn(seed):
    points, text = random_points(seed, 15)
    table = answers(f"points: {text}\nmethod: restarts\ninits: P1 P2 P3; P4 P5 P6; P7 P8 P9")
    scores = [
        KMeans(3, init=np.array(points[i : i + 3]), n_init=1, tol=0).fit(points).inertia_ for i in (0, 3, 6)
    ]
    assert [float(table[f"run_{i}"]["sse"]) for i in (1, 2, 3)] == pytest.approx(scores)
    assert float(table["sse"]) == pytest.approx(min(scores))


def test_only_different_clusters_with_one_sse_are_a_tie():
    assert note_ids(BOX + "inits: A C; D B") == []
    square = "points: A(0,0) B(0,1) C(1,0) D(1,1)\nmethod: restarts\ninits: A B; A C"
    assert note_ids(square) == ["tie"]
    for clusters in ("AB | CD", "AC | BD"):
        assert checked(square, f"run 1.sse: 1\nrun 2.sse: 1\nclusters: {clusters}")["share"] == 1


def test_the_choice_follows_the_students_own_sse():
    rows = checked(TWO_RUNS, "run 1.sse: 0.3\nrun 2.sse: 1\nclusters: AC | BD")["rows"]
    assert (rows["run_1.sse"], rows["clusters"]) == ("wrong", "follow-through")


def test_keeping_the_highest_is_named():
    rows = checked(TWO_RUNS, "run 1.sse: 16\nrun 2.sse: 1\nclusters: AC | BD")["rows"]
    assert rows["clusters"] == "wrong kept-highest-sse"


def test_the_solution_says_why_the_lowest_wins():
    assert "Keep run 2" in worked(TWO_RUNS)
    assert "保留第 2 次运行" in worked(TWO_RUNS, language="zh")


@pytest.mark.parametrize(
    ("inits", "words"),
    [
        ("A B; A B C", "same k"),
        ("[{from: z}, [A, B]]", "Write this start out"),
        ("[]", "inits"),
        ("A B; A Z", "Z"),
    ],
)
def test_refusals(inits, words):
    assert words in refusal(f"{BOX}inits: {inits}")
