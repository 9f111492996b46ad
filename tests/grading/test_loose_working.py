"""Working typed in a hurry: no capitals, no brackets, no punctuation, or things said in passing."""

import pytest

from tests.grading.test_working import marked, rows

# The means are (1, 1) and (7, 3), and each point is 1 from its own.
PLANE = "points: A(0,1) B(2,1) C(6,3) D(8,3)\nmethod: kmeans\ninit: A D\nrounds: 1\n"
LINE = "points: 1 3 10 14\nmethod: kmeans\ninit: 1 14\nrounds: 1"
# A and B merge at 1, D and E at 2, C and AB at 4, and all at 12.
LINKAGE = "points: A=0, B=1, C=4, D=10, E=12\nmethod: complete-link"
# B and E are core, G is noise, and the others are border points.
DBSCAN = "points: A=1, B=2, C=3, D=7, E=8, F=9, G=20\nmethod: dbscan\neps: 1\nmin_pts: 3\n"
KINDS = DBSCAN + "ask: [core, border, noise]"
MEDOIDS = "points: A=1, B=2, C=4, D=10, E=11, F=13\nmethod: kmedoids\ninit: A D"
SILHOUETTE = "points: A=0, B=2, C=7, D=11\nmethod: silhouette\nclusters: AB | CD\nask: s"
ONE_MERGE = "points: A=0, B=1, C=4\nmethod: complete-link"
SEEDING = "points: A=0, B=1, C=3\nmethod: kmeans++\nk: 2"

RIGHT = {
    "labels in lower case": (PLANE, "clusters ab | cd\nmeans (1,1) (7,3)"),
    "merges in lower case": (LINKAGE, "ab 1\nde 2\nabc 4\nabcde 12"),
    "a and b as labels and as symbols": (
        SILHOUETTE,
        "pt a a=2 b=9 s=7/9\npt b a=2 b=7 s=5/7\npt c a=4 b=6 s=1/3\npt d a=4 b=10 s=0.6",
    ),
    "a long line with no full stop": (
        PLANE,
        "right so i reckon a and b go to the first and then c and d go to the second\nmeans (1,1) (7,3)",
    ),
    "coordinates without brackets": (PLANE, "{A,B} {C,D}\ncentroids 1,1 and 7,3"),
    "coordinates one by one": (PLANE, "{A,B} {C,D}\nx̄1 = 1, ȳ1 = 1\nx̄2 = 7, ȳ2 = 3"),
    "arrows without commas": (PLANE, "A→1 B→1 C→2 D→2\nmeans (1,1) (7,3)"),
    "a slash between values": (LINE, "1 3 / 10 14 means 2 12"),
    "second thoughts": (PLANE, "{A,B} {C,D}\nm1 = (1, 2) oops (1, 1)\nm2 = (7, 3)"),
    "a cluster of one at the end": (ONE_MERGE + "\nk: 2\nask: clusters", "clusters A B and C by itself"),
    "a merge that is denied": (
        LINKAGE,
        "A, B merge at 1. C does not join D at 6. D, E merge at 2. C joins AB at 4. All merge at 12.",
    ),
    "all but some": (KINDS, "All but B, E and G are border points. B and E are core. G is noise."),
    "all but some in Chinese": (KINDS, "除B、E、G外都是边界点。B、E是核心点。G是噪声。"),
    "the rest with no verb": (KINDS, "b e core\ng noise\nthe rest border"),
    "every other point": (KINDS, "B and E are core and G is noise. Every other point is a border point."),
    "names joined by plus signs": (
        "points: Oak=1, Elm=3, Ash=10, Yew=14\nmethod: kmeans\ninit: Oak Yew\nrounds: 1",
        "We get the clusters Oak+Elm, Ash+Yew\nwith means 2 and 12",
    ),
    "non-core": (KINDS, "Core: B, E\nNon-core: A, C, D, F, G\nOf these G is noise. The rest are border."),
    "kinds cluster by cluster": (
        DBSCAN,
        "Core: B\nBorder: A, C\nso C1 = {A,B,C}\nCore: E\nBorder: D, F\nso C2 = {D,E,F}\nNoise: G",
    ),
    "members by kind": (
        DBSCAN + "ask: clusters",
        "B and E are core.\nCluster 1 = B + border points A, C\nCluster 2 = E + border points D, F",
    ),
    "numbered medoids": (MEDOIDS, "m1 = B, m2 = E\nA, C -> B\nD, F -> E\ncost = 6"),
    "what a medoid gets": (MEDOIDS, "medoids are B and E\nB gets A and C\nE gets D and F\ncost 6"),
    "a falling cost": (MEDOIDS + "\nask: cost", "So the cost went 8 → 7 → 6"),
    "a name after its value": (SEEDING, "A has a 0% chance, B has a 10% chance and C has a 90% chance."),
    "a result after named values": (
        SILHOUETTE,
        "A: a = 2, b = 9 → 7/9\nB: a = 2, b = 7 → 5/7\nC: a = 4, b = 6 → 2/6\nD: a = 4, b = 10 → 6/10",
    ),
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_working_earns_full_marks(name):
    problem, working = RIGHT[name]
    result = marked(working, problem)
    assert result.score == result.out_of


def test_a_slip_in_lower_case_is_followed_through():
    found = rows(marked("clusters abc | d\nmeans (8/3,5/3) (8,3)", PLANE))
    assert [found[at]["verdict"] for at in ("clusters", "centroids.1")] == ["wrong", "follow-through"]


def test_a_kind_that_may_be_half_read_is_not_called_wrong():
    working = "Core points: B in the first cluster and E in the second.\nBorder: A, C, D, F\nNoise: G"
    assert rows(marked(working, KINDS))["core"]["verdict"] == "unreadable"


def test_a_kind_that_is_plainly_short_is_wrong():
    assert rows(marked("core B\nborder A C D F\nnoise G", KINDS))["core"]["verdict"] == "wrong"


def test_a_row_of_guesses_earns_nothing():
    assert marked("points A B C D\nsse 10 9 8 7 6 5 4", PLANE + "ask: sse").score == 0
