import itertools
import math
import random

import numpy as np
import pytest
from scipy.cluster.hierarchy import cophenet, fcluster, linkage
from scipy.spatial.distance import pdist, squareform

from tests.support import answers, checked, floats, n, note_ids, random_points, refusal, sets, worked

LINKAGES = ["single", "complete", "average", "weighted", "centroid", "median", "ward"]
PAIRWISE = LINKAGES[:4]
MONOTONE = [*PAIRWISE, "ward"]
EVENLY_SPACED = "points: A=0 B=1 C=2 D=3\nmethod: agglomerative\nlinkage: complete"


def on_points(text, name, *settings):
    return answers(f"method: agglomerative\nward_height: scipy\npoints: {text}", f"linkage={name}", *settings)


def matrix_problem(kind, rows):
    lines = (f"  P{i}: [{', '.join(f'{x:.6f}' for x in row)}]" for i, row in enumerate(rows, 1))
    return f"method: agglomerative\nward_height: scipy\n{kind}:\n" + "\n".join(lines)


def merged(found):
    return [frozenset(found[f"merge_{i + 1}"]["cluster"]) for i in range(len(found["heights"]))]


def merged_by_scipy(merges):
    clusters = [frozenset([f"P{i + 1}"]) for i in range(len(merges) + 1)]
    for left, right, *_ in merges:
        clusters.append(clusters[int(left)] | clusters[int(right)])
    return clusters[len(merges) + 1 :]


def flat(labels):
    return sets([f"P{i + 1}" for i in np.flatnonzero(labels == j)] for j in set(labels))


def assert_same_tree(found, merges, gaps):
    assert merged(found) == merged_by_scipy(merges)
    assert floats(found["heights"]) == pytest.approx(merges[:, 2])
    assert float(found["cophenetic_correlation"]) == pytest.approx(cophenet(merges, gaps)[0])


@pytest.mark.parametrize("name", LINKAGES)
@pytest.mark.parametrize("seed", range(4))
def test_points_agree_with_scipy(name, seed):
    points, text = random_points(seed, 11, dimensions=1 + seed)
    assert_same_tree(on_points(text, name), linkage(points, name), pdist(points))


@pytest.mark.parametrize("name", LINKAGES)
@pytest.mark.parametrize("seed", range(3))
def test_matrices_agree_with_scipy(name, seed):
    gaps = pdist(random_points(seed, 9)[0]).round(6)
    found = answers(matrix_problem("distances", squareform(gaps)), f"linkage={name}")
    assert_same_tree(found, linkage(gaps, name), gaps)


@pytest.mark.parametrize("name", PAIRWISE)
@pytest.mark.parametrize(("metric", "scipy_name"), [("manhattan", "cityblock"), ("cosine", "cosine")])
def test_other_metrics_agree_with_scipy(name, metric, scipy_name):
    points, text = random_points(5, 8, dimensions=3)
    gaps = pdist(points, scipy_name)
    assert_same_tree(on_points(text, name, f"metric={metric}"), linkage(gaps, name), gaps)


@pytest.mark.parametrize("name", MONOTONE)
@pytest.mark.parametrize("k", [1, 3, 10])
def test_stopping_at_k_agrees_with_scipy(name, k):
    points, text = random_points(k, 10)
    found, merges = on_points(text, name, f"k={k}"), linkage(points, name)
    assert sets(found["clusters"]) == flat(fcluster(merges, k, "maxclust"))
    assert float(found["cophenetic_correlation"]) == pytest.approx(cophenet(merges, pdist(points))[0])


@pytest.mark.parametrize("name", LINKAGES)
@pytest.mark.parametrize("height", [0, 4, 8, 99])
def test_a_cut_by_height_agrees_with_scipy(name, height):
    points, text = random_points(height, 10)
    expected = flat(fcluster(linkage(points, name), height, "distance"))
    assert sets(on_points(text, name, f"height={height}")["clusters"]) == expected


def test_a_cut_keeps_a_merge_at_exactly_its_height():
    assert sets(on_points("A=0.1 B=0.4 C=2", "single", "height=0.3")["clusters"]) == sets(["AB", "C"])


@pytest.mark.parametrize("name", PAIRWISE)
def test_similarities_merge_as_one_minus_them_would(name):
    gaps = np.random.default_rng(1).uniform(0.05, 0.95, 28).round(6)
    found = answers(matrix_problem("similarities", 1 - squareform(gaps)), f"linkage={name}", "height=0.6")
    merges = linkage(gaps, name)
    assert merged(found) == merged_by_scipy(merges)
    assert floats(found["heights"]) == pytest.approx(1 - merges[:, 2])
    assert sets(found["clusters"]) == flat(fcluster(merges, 0.4, "distance"))


@pytest.mark.parametrize("name", LINKAGES)
@pytest.mark.parametrize("seed", range(4))
def test_row_order_changes_nothing_but_ties(name, seed):
    rng = random.Random(seed)
    rows = [f"P{i}({rng.randint(0, 9)},{rng.randint(0, 9)})" for i in range(6)]
    one, other = (
        f"method: agglomerative\nlinkage: {name}\nk: 2\nask: clusters\npoints: {' '.join(order)}"
        for order in (rows, rng.sample(rows, len(rows)))
    )
    ours, theirs = answers(one), answers(other)
    if "tie" not in note_ids(one):
        assert (merged(ours), ours["heights"]) == (merged(theirs), theirs["heights"])
    clusters = " ".join(f"{{{', '.join(members)}}}" for members in theirs["clusters"])
    assert checked(one, f"clusters: {clusters}")["share"] == 1


def test_a_tie_goes_to_the_earliest_pair_and_is_named():
    assert merged(answers(EVENLY_SPACED))[0] == {"A", "B"}
    assert answers(EVENLY_SPACED)["heights"] == [1, 1, 3]
    assert note_ids(EVENLY_SPACED) == ["tie", "library"]


@pytest.mark.parametrize(("heights", "is_right"), [("1 1 3", True), ("1 2 3", True), ("1 1 2", False)])
def test_either_side_of_a_tie_is_right(heights, is_right):
    assert (checked(EVENLY_SPACED, f"heights: {heights}", "ask=heights")["share"] == 1) == is_right


def test_ward_gives_the_rise_in_sse_and_says_what_scipy_prints():
    text = "points: 0 2 6\nmethod: agglomerative\nlinkage: ward"
    assert answers(text)["heights"] == [2, n("50/3")]
    assert f"{linkage([[0], [2], [6]], 'ward')[-1, 2]:.3f}" in worked(text)
    assert (note_ids(text), note_ids(text, "ward_height=scipy")) == (["library"], [])


def test_an_inversion_is_named_and_so_is_scipys_cut():
    text = "points: A(0,0) B(10,0) C(5,9)\nmethod: agglomerative\nlinkage: centroid"
    assert (answers(text)["heights"], note_ids(text)) == ([10, 9], ["inversion"])
    assert sets(answers(text, "k=2")["clusters"]) == sets(["AB", "C"])
    assert len(set(fcluster(linkage([[0, 0], [10, 0], [5, 9]], "centroid"), 2, "maxclust"))) == 1
    assert note_ids(text, "k=2") == ["library"]


@pytest.mark.parametrize("name", LINKAGES)
def test_repeated_points_merge_at_zero(name):
    text = f"points: A=1 B=1 C=1\nmethod: agglomerative\nlinkage: {name}"
    assert answers(text)["heights"] == [0, 0]
    assert "cophenetic_correlation" not in answers(text)
    assert all("{A, B}" in worked(text, language=language) for language in ("en", "zh"))


def test_two_distinct_distances_are_enough_for_a_cophenetic_correlation():
    gaps = [0, 5, 5]
    found = on_points("A=0 B=0 C=5", "single")
    assert float(found["cophenetic_correlation"]) == pytest.approx(cophenet(linkage(gaps), gaps)[0])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (("points=1 2",), "linkage"),
        (("points=A=1", "linkage=single"), "only one point"),
        (("points=1 2", "linkage=single", "k=3"), "at least 3 points"),
        (("points=1 2", "linkage=single", "k=1", "height=1"), "cannot both"),
        (("points=1 2", "linkage=ward", "metric=manhattan"), "Euclidean"),
    ],
)
def test_refusals(settings, cause):
    assert cause in refusal("method: agglomerative", *settings)


def test_rounded_updates_let_the_order_of_separate_merges_change_a_height():
    """Between {A, C, D, F, G} and {B, E, H}, two orders of the tied merges round to 2.72 and 2.73."""
    places = dict(
        zip("ABCDEFGH", [(1, 0), (3, 2), (1, 1), (0, 1), (3, 1), (0, 0), (2, 0), (2, 3)], strict=True)
    )

    def hundredths(value):
        return int(value + 0.5)

    def last_height(merges):
        d = {(a, b): hundredths(100 * math.dist(places[a], places[b])) for a in places for b in places}
        left = set(places)
        for a, b in merges:
            left -= {a, b}
            for other in left:
                mean = (len(a) * d[a, other] + len(b) * d[b, other]) / len(a + b)
                d[a + b, other] = d[other, a + b] = hundredths(mean)
            left.add(a + b)
        return d["AFCDG", "BEH"] / 100

    rest = [("AF", "CD"), ("AFCD", "G"), ("BE", "H")]
    heights = {last_height([*order, *rest]) for order in itertools.permutations(["AF", "CD", "BE"])}
    assert heights == {2.72, 2.73}
    points = " ".join(f"{label}{place}" for label, place in places.items())
    problem = f"points: {points}\nmethod: agglomerative\nlinkage: average\nworking_decimals: 2\nask: tree"
    for height in (*heights, 2.8):
        sheet = f"tree: ((((A, F):1, (C, D):1):1.21, G):1.67, ((B, E):1, H):1.83):{height}"
        assert checked(problem, sheet)["share"] == (height in heights)


@pytest.mark.parametrize("name", LINKAGES)
def test_working_decimals_give_one_tree_wherever_it_is_cut(name):
    problem = f"points: {random_points(3, 7)[1]}\nmethod: agglomerative\nlinkage: {name}\nworking_decimals: 1"
    whole, cut = (answers(problem, *settings)["tree"] for settings in ([], ["k=4"]))
    assert cut == whole
    assert all(node.height == node.height.rounded(1) for node in cut.nodes())
