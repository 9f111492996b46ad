from itertools import combinations

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import cdist

from tests.support import answers, checked, floats, note_ids, random_points, refusal, sets, worked

# Kaufman and Rousseeuw, Finding Groups in Data, chapter 6.
FIVE = """
distances:
      a   b  c  d
  b   2
  c   6   5
  d  10   9  4
  e   9   8  5  3
method: divisive
"""
SQUARE = "points: A(0,0) B(1,0) C(1,1) D(0,1)\nmethod: divisive"


def equidistant(count):
    labels = "ABCDEFGHIJKL"[:count]
    rows = (f"  {a}: {[int(a != b) for b in labels]}" for a in labels)
    return "method: divisive\ndistances:\n" + "\n".join(rows)


def diana_in_floats(gaps):
    """Each split's diameter and splinter group, with every mean worked out afresh."""
    clusters = [list(range(len(gaps)))]
    while clusters := [each for each in clusters if len(each) > 1]:
        rest = max(clusters, key=lambda each: gaps[np.ix_(each, each)].max())
        height, group = gaps[np.ix_(rest, rest)].max(), []
        while len(rest) > 1:
            gains = [
                gaps[i, rest].sum() / (len(rest) - 1) - (gaps[i, group].mean() if group else 0) for i in rest
            ]
            if max(gains) <= 0:
                break
            group.append(rest.pop(int(np.argmax(gains))))
        yield height, tuple(f"P{i + 1}" for i in group)
        clusters.append(sorted(group))


def test_diana_on_five_points():
    found = answers(FIVE)
    assert found["heights"] == [10, 5, 3, 2]
    assert [found[f"split_{i}"]["splinter"] for i in (1, 2)] == [("a", "b"), ("c",)]
    assert found["split_2"]["clusters"] == (("c",), ("d", "e"))
    assert "clusters" not in found
    assert note_ids(FIVE) == []


def test_k_stops_the_splits_but_not_the_tree():
    found = answers(FIVE, "k=2")
    assert (sets(found["clusters"]), found["heights"]) == (sets(["ab", "cde"]), [10])
    assert found["tree"] == answers(FIVE)["tree"]


@pytest.mark.parametrize("seed", range(8))
def test_diana_agrees_with_the_definition_in_floats(seed):
    points, text = random_points(seed, 14)
    found = answers(f"method: divisive\npoints: {text}")
    heights, groups = zip(*diana_in_floats(cdist(points, points)), strict=True)
    assert floats(found["heights"]) == pytest.approx(heights)
    assert tuple(found[f"split_{i}"]["splinter"] for i in range(1, 14)) == groups


@pytest.mark.parametrize("seed", range(8))
def test_mst_is_single_link_from_the_top(seed):
    points, text = random_points(seed, 18)
    found, merges = (
        answers(f"method: divisive\nalgorithm: mst\nk: {seed + 2}\npoints: {text}"),
        linkage(points),
    )
    labels = fcluster(merges, seed + 2, "maxclust")
    assert sets(found["clusters"]) == sets(
        [f"P{i + 1}" for i in np.flatnonzero(labels == j)] for j in set(labels)
    )
    assert sorted(float(node.height) for node in found["tree"].nodes()) == pytest.approx(merges[:, 2])


def test_a_point_with_no_gain_stays():
    text = "points: A=0 B=1 C=2\nmethod: divisive\nk: 2"
    assert sets(answers(text)["clusters"]) == sets(["A", "BC"])
    assert note_ids(text) == ["tie"]
    assert checked(text, "split 1.clusters: AB | C\nclusters: AB | C")["share"] == 1
    assert "moved-on-zero" in checked(text, "split 1.splinter: A B")["rows"]["split_1.splinter"]


def test_either_point_of_a_pair_may_be_the_splinter():
    assert checked(FIVE, "split 3.splinter: e", "ask=split 3.splinter")["share"] == 1


def test_halves_may_be_listed_with_the_other_clusters():
    assert checked(FIVE, "split 2.clusters: ab | c | de", "ask=split 2.clusters")["share"] == 1


def test_the_cuts_of_every_spanning_tree_are_right():
    def is_right(half):
        rest = "".join(sorted(set("ABCD") - set(half)))
        return checked(SQUARE, f"clusters: {''.join(half)} | {rest}", "algorithm=mst", "k=2", "ask=clusters")[
            "share"
        ]

    halves = [*"ABCD", *map("".join, combinations("ABCD", 2))]
    assert [half for half in halves if not is_right(half)] == ["AC", "BD"]
    assert checked(SQUARE, "tree: (((B,C),D),A)", "algorithm=mst", "ask=tree")["share"] == 1


@pytest.mark.parametrize(
    ("algorithm", "sheet", "verdict"),
    [
        ("mst", "clusters: ACEG | BDFL | HIJK", "correct"),
        ("mst", "split 1.clusters: ACEG | BDFHIJKL\nclusters: AC | EG | BDFHIJKL", "correct"),
        ("mst", "clusters: ACEG | BDFHIJKL", "wrong"),
        ("diana", "clusters: L | F | ABCDEGHIJK", "correct"),
    ],
)
def test_twelve_equidistant_points(algorithm, sheet, verdict):
    assert checked(equidistant(12), sheet, f"algorithm={algorithm}", "k=3")["rows"]["clusters"] == verdict


def test_a_wrong_splinter_is_named_and_followed_through():
    sheet = "split 1: {splinter: a, clusters: a | bcde}\nsplit 2: {height: 9}"
    rows = checked(FIVE, sheet, "ask=split 1.splinter, split 1.clusters, split 2.height")["rows"]
    assert list(rows.values()) == ["wrong stopped-after-one", "follow-through", "follow-through"]


@pytest.mark.parametrize(
    ("problem", "settings", "name", "value", "mistake"),
    [
        (FIVE, ("k=2",), "clusters", "a | bcde", "stopped-after-one"),
        (FIVE, (), "split_1.height", "5", "gap-for-diameter"),
        (FIVE, ("algorithm=mst",), "split_1.height", "10", "diameter-for-edge"),
        (FIVE, ("algorithm=mst", "k=2"), "clusters", "a | bcde", "cut-shortest"),
        (
            "points: A=0 B=1 C=3 D=30 E=40\nmethod: divisive",
            ("k=3",),
            "clusters",
            "AB | C | DE",
            "split-largest",
        ),
        (
            "points: A=0 B=4 C=6.5 D=11 E=12 F=13\nmethod: divisive",
            ("k=2",),
            "clusters",
            "AB | CDEF",
            "moved-together",
        ),
    ],
)
def test_mistakes_are_named(problem, settings, name, value, mistake):
    assert mistake in checked(problem, f"{name}: {value}", *settings)["rows"][name]


@pytest.mark.parametrize("algorithm", ["diana", "mst"])
@pytest.mark.parametrize(
    ("points", "k", "heights"),
    [("A=1 B=1 C=1", 3, [0, 0]), ("A=0 B=2", 2, [2]), ("A=0 B=2 C=3", 1, None)],
)
def test_degenerate_input(algorithm, points, k, heights):
    text = f"method: divisive\nalgorithm: {algorithm}\npoints: {points}\nk: {k}"
    assert (answers(text).get("heights"), len(answers(text)["clusters"])) == (heights, k)
    assert all("{A" in worked(text, language=language) for language in ("en", "zh"))


def test_the_solution_shows_a_gain_in_full():
    assert "(5 + 9 + 8)/3 − 2 = 16/3" in worked(FIVE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("points: A=1\nmethod: divisive", "only one point"), (FIVE + "k: 6", "at least 6 points")],
)
def test_refusals(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(("order", "verdict"), [("H G F E D C B A", "correct"), ("H G F E D C B Z", "wrong")])
def test_repeated_points_may_move_in_any_order(order, verdict):
    points = " ".join([*(f"{a}=0" for a in "ABCDEFGH"), *(f"{a}=9" for a in "QRSTUVWYZ")])
    rows = checked(f"points: {points}\nmethod: divisive\nk: 2", f"split 1.splinter: {order}")["rows"]
    assert rows["split_1.splinter"] == verdict
