"""A name is read as what it means or refused, wherever it is given."""

import pytest
from scipy.cluster.hierarchy import linkage

import clustutor
from clustutor.document.voice import Voice
from clustutor.methods import PACKAGES, load_method
from clustutor.notation.vocabulary import method_names, recognise_method, spellings_of
from clustutor.papers.guide.terms import looked_up
from tests.support import answers, floats, random_points, refusal, solved

LINKAGES = {
    "single": ["single", "single-linkage", "Single Link clustering", "min link", "单链接", "最短距离法"],
    "complete": ["complete linkage", "complete-linkage method", "max-link", "全链接", "最长距离聚类算法"],
    "average": ["average linkage", "UPGMA", "group average clustering", "类平均法"],
    "weighted": ["weighted linkage", "WPGMA"],
    "centroid": ["centroid-link", "centroid linkage", "centroid method", "UPGMC", "质心法", "重心法"],
    "median": ["median-link", "WPGMC", "中间距离法"],
    "ward": ["ward.D2"],
}


@pytest.mark.parametrize(("usual", "name"), [(key, name) for key in LINKAGES for name in LINKAGES[key]])
def test_a_linkage_given_as_the_method(usual, name):
    points, text = random_points(3, 6)
    heights = pytest.approx(list(linkage(points, usual)[:, 2]))
    assert floats(answers(f"points: {text}\nmethod: {name}")["heights"]) == heights
    assert floats(answers(f"points: {text}\nmethod: kmeans", f"method={name}")["heights"]) == heights
    title = Voice("en").plain(looked_up(name.split()).title)
    assert (f"{usual} link" if usual != "ward" else "Ward") in title


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("centroid distance", "linkage: centroid"),
        ("medoid linkage", "linkage: medoid in cluster-distance"),
        ("medoid clustering", "no method"),
        ("knn graph", "graph: knn in spectral"),
        ("snn clustering", "no method"),
        ("距离聚类", "no method"),
        ("Manhattan distance", "metric: manhattan in distance"),
        ("unnormalized Laplacian", "laplacian: unnormalised in spectral"),
        ("Dunn index", "ask: dunn in internal-indices"),
        ("kernel k-means", "no method"),
    ],
)
def test_what_is_no_method_is_refused(name, hint):
    assert hint in refusal(f"points: 0 1 5\nmethod: {name}")
    for command in (clustutor.solve, clustutor.generate):
        with pytest.raises(clustutor.InputError, match=r"no method|no such"):
            command(name)


@pytest.mark.parametrize(
    ("lines", "settings", "last_height"),
    [
        ("method: single-link\nlinkage: complete", [], 5),
        ("method: single-link", ["linkage=complete"], 5),
        ("method: single-link\nparts:\n  a: {linkage: complete}", [], 5),
        ("parts:\n  a: {method: single-link}", ["linkage=complete"], 5),
        ("method: agglomerative\nlinkage: complete", ["method=single-link"], 4),
        ("linkage: complete\nparts:\n  a: {method: agglomerative}\n  b: {method: single-link}", [], 4),
    ],
)
def test_of_a_name_and_a_setting_the_nearer_wins(lines, settings, last_height):
    part = solved(f"points: 0 1 5\n{lines}", *settings).parts[-1]
    assert floats(part.trace["merge_2.height"].values[()]) == last_height


def test_a_setting_may_repeat_the_name_or_change_a_default():
    assert floats(answers("points: 0 1 5\nmethod: complete link\nlinkage: max")["heights"]) == [1, 5]
    # C is 5 from the first centre by either metric, and from the second 6 or √18.
    medians = "points: A(0,0) B(8,3) C(5,0) D(0,1)\nmethod: k-medians\ninit: A B\nrounds: 1"
    assert floats(answers(medians)["centroids"]) == [[0, 0], [8, 3]]
    assert floats(answers(medians, "metric=euclidean")["centroids"]) == [[0, 0.5], [6.5, 1.5]]


def test_the_lists_of_names_agree():
    for name in method_names().values():
        options = {each.name: getattr(each, "options", ()) for each in load_method(name.method).settings}
        assert all(key == "ask" or value in options[key] for key, value in name.implied.items())
    for method in PACKAGES:
        meant = {recognise_method(each, PACKAGES).method for each in spellings_of(method)}
        assert meant == ({method, "external-indices"} if method == "recall" else {method})
