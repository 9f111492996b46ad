import random

import pytest
from sklearn import metrics

from clustutor.data import make_labels
from clustutor.methods.external_indices.algorithm import adjusted_rand
from tests.support import answers, checked, floats, n, note_ids, refusal, worked

# Manning, Raghavan and Schütze, Introduction to Information Retrieval, figure 16.4.
MANNING = "method: external-indices\ncontingency: [[5, 1, 0], [1, 4, 1], [2, 0, 3]]\n"
OF_EACH_CLUSTER = {"cluster_purity", "cluster_entropy", "precision", "recall", "f_measure"}
UNEVEN = "method: external-indices\ncontingency: [[4, 3], [0, 2], [1, 0]]\n"


def tagged(clusters, classes):
    return f"method: external-indices\nclusters: {clusters}\nclasses: {classes}\n"


def test_published_values():
    result = answers(MANNING)
    assert [result[name] for name in ("tp", "fp", "fn", "tn")] == [20, 20, 24, 72]
    assert [result[name] for name in ("purity", "rand", "f1")] == [n("12/17"), n("23/34"), n("10/21")]
    assert "(5 + 4 + 3)/17" in worked(MANNING)


def test_entropy_is_in_bits_and_exact_where_it_can_be():
    assert answers(MANNING, "contingency=[[2, 2], [4, 0], [0, 0]]")["entropy"] == n("1/2")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("mean", ["geometric", "arithmetic", "min", "max"])
def test_it_agrees_with_scikit_learn(mean, seed):
    rng = random.Random(seed)
    clusters, classes = rng.choices(range(4), k=25), rng.choices(range(3), k=25)
    result = floats(answers(tagged(clusters, classes), f"nmi mean={mean}"))
    (tn, fp), (fn, tp) = metrics.cluster.pair_confusion_matrix(classes, clusters) // 2
    expected = {
        "tp": tp,
        "fp": fp,
        "fn": fn,
        "tn": tn,
        "jaccard": tp / (tp + fp + fn),
        "rand": metrics.rand_score(classes, clusters),
        "adjusted_rand": metrics.adjusted_rand_score(classes, clusters),
        "fowlkes_mallows": metrics.fowlkes_mallows_score(classes, clusters),
        "nmi": metrics.normalized_mutual_info_score(classes, clusters, average_method=mean),
    }
    assert {name: result[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(
    ("clusters", "classes"),
    [
        ("1 1 1 2 2", "x x o o o"),
        ("{A,B,C} {D,E}", "{A,B} {C,D,E}"),
        ("{A,B,C} {D,E}", "x x o o o"),
        ("1 1 1 2 2", "{A: x, B: x, C: o, D: o, E: o}"),
        ("{1,2,3} {4,5}", "{1,2} {3,4,5}"),
    ],
)
def test_clusters_and_classes_need_no_other_data(clusters, classes):
    result = answers(tagged(clusters, classes))
    assert (result["purity"], result["rand"]) == (n("4/5"), n("3/5"))


def test_an_order_that_reads_two_ways_is_not_guessed():
    problem = tagged("{A,C} {B,D}", "x x o o")
    assert "labels" in refusal(problem)
    assert answers(problem, "labels=A B C D")["purity"] == n("1/2")
    assert "labels" in refusal(tagged("AB | CD", "AC | BD"))
    assert "has 3 points" in refusal(tagged("1 1 2", "x x o o"))
    assert "at least two" in refusal(MANNING, "contingency=[[0, 0], [0, 1]]")


def test_an_earlier_parts_noise_is_left_out():
    problem = """
        points: A=0, B=50, C=1, D=8, E=9
        classes: x o x x o
        parts:
          a: {method: dbscan, eps: 1, min_pts: 2}
          b: {method: external-indices, clusters: {from: a}}
    """
    assert answers(problem)["b"]["purity"] == n("3/4")


@pytest.mark.parametrize(
    ("table", "missing"),
    [
        ("[[1, 0], [0, 1]]", {"adjusted_rand", "jaccard", "f1", "fowlkes_mallows"}),
        ("[[3, 0], [0, 0]]", {"adjusted_rand", "nmi"}),
        ("[[2, 2]]", {"nmi"}),
        ("[[1, 0], [0, 1], [0, 1]]", {"fowlkes_mallows"}),
    ],
)
def test_an_undefined_index_is_explained(table, missing):
    setting = f"contingency={table}"
    assert answers(MANNING).keys() - answers(MANNING, setting).keys() - OF_EACH_CLUSTER == missing
    assert (
        note_ids(MANNING, setting).count("undefined") == worked(MANNING, setting).count("0/0") == len(missing)
    )
    assert "undefined" in refusal(MANNING, setting, f"ask={min(missing)}")


def test_the_plain_adjusted_rand_index():
    a, b, c, d = make_labels("ABCD")
    assert adjusted_rand(((a, b), (c, d)), ((a, c), (b, d))) == n("-1/2")
    assert adjusted_rand(((a, b, c, d),), ((a, b, c, d),)) == 1
    assert adjusted_rand(((a, b), (c,)), ((a, b), (c, d))) == 1


def test_the_mean_in_nmi_is_open_unless_stated():
    clusters, classes = [0] * 7 + [1] * 2 + [2], [0] * 4 + [1] * 5 + [0]
    sheet = f"nmi: {metrics.normalized_mutual_info_score(classes, clusters, average_method='max'):.4f}"
    assert checked(UNEVEN, sheet, "ask=nmi")["share"] == 1
    assert checked(UNEVEN, sheet, "ask=nmi", "nmi mean=min")["rows"]["nmi"] == "wrong other-mean"


@pytest.mark.parametrize(
    ("name", "typed", "mistake"),
    [
        ("purity", "6/7", "not-weighted"),
        ("tp", "20", "ordered-pairs"),
        ("fp", "10", "swapped-table"),
        ("fp", "22", "not-subtracted"),
        ("rand", "23/90", "ordered-pairs"),
        ("jaccard", "23/45", "rand-for-jaccard"),
    ],
)
def test_mistakes_are_named(name, typed, mistake):
    assert mistake in checked(UNEVEN, f"{name}: {typed}", f"ask={name}")["rows"][name].split()[1:]


@pytest.mark.parametrize("rand", ["90/134", "90/136"])
def test_a_wrong_count_is_charged_once_whichever_total_is_used(rand):
    rows = checked(MANNING, f"tn: 70\nrand: {rand}", "ask=tn, rand")["rows"]
    assert rows == {"tn": "wrong", "rand": "follow-through"}


def test_each_cluster_against_each_class():
    result = answers(MANNING)
    assert result["cluster_purity"] == [n("5/6"), n("4/6"), n("3/5")]
    assert floats(result["cluster_entropy"]) == pytest.approx([0.650, 1.252, 0.971], abs=5e-4)
    assert [result[name][2]["1"] for name in ("precision", "recall", "f_measure")] == [
        n("2/5"),
        n("1/4"),
        n("4/13"),
    ]
    assert result["f_measure"][0]["3"] == 0
    assert "no points" in refusal(MANNING, "contingency=[[3, 1], [0, 0]]", "ask=cluster purity")


def test_bcubed_is_a_mean_over_the_points():
    clusters, classes = "1112222333", "aabbbacccb"
    points = list(zip(clusters, classes, strict=True))
    result = answers(tagged(" ".join(clusters), " ".join(classes)))
    for name, side, tags in (("bcubed_precision", 0, clusters), ("bcubed_recall", 1, classes)):
        shares = [points.count(point) / tags.count(point[side]) for point in points]
        assert float(result[name]) == pytest.approx(sum(shares) / len(points))


@pytest.mark.parametrize(
    ("ask", "sheet"),
    [
        ("f measure", "f measure: 10/21"),
        ("f measure.3.1", "f measure.3.1: 4/13"),
        ("[f00, f11]", "f00: 72\nf11: 20"),
        ("recall", "recall: |\n  5/8 1/5 0\n  1/8 4/5 1/4\n  1/4 0 3/4"),
    ],
)
def test_other_spellings_and_shapes(ask, sheet):
    assert checked(MANNING, sheet, f"ask={ask}")["share"] == 1


def test_the_purity_follows_that_of_each_cluster():
    rows = checked(MANNING, "cluster purity: 5/6, 4/6, 2/5\npurity: 11/17", "ask=[cluster purity, purity]")[
        "rows"
    ]
    assert (rows["cluster_purity.3"].split()[0], rows["purity"]) == ("wrong", "follow-through")


def test_an_undefined_index_on_a_sheet_leaves_the_rest_marked():
    marked = checked(MANNING, "purity: 1\njaccard: 1\nnmi: 1", "contingency=[[1, 0], [0, 1]]", "ask=purity")
    assert marked["share"] == 1


def test_counts_that_would_divide_by_zero_are_not_followed():
    rows = checked(MANNING, "tp: 0\nfp: 0\nfn: 0\nf1: 0.9", "ask=[tp, fp, fn, f1]")["rows"]
    assert rows["f1"].startswith("wrong")
