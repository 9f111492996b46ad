import pytest
from sklearn.metrics import adjusted_rand_score

from clustutor.document.blocks import Gallery
from clustutor.document.voice import Voice
from clustutor.output.terminal import as_text
from clustutor.papers.comparison import comparison
from clustutor.papers.question import question
from clustutor.problem.build import load_problem
from clustutor.problem.solution import Solution
from clustutor.words import Refusal
from tests.support import solved, worked

LINE = """
points: A=0 B=1 C=5 D=6 E=20 F=30
parts:
  a: {method: kmeans, init: A F}
  b: {method: dbscan, eps: 1, min_pts: 2}
  c: {method: silhouette, clusters: {from: a}}
  d: {method: agglomerative, linkage: complete, k: 2}
"""


def columns(solution):
    (section,) = comparison(solution)
    table = section.blocks[0]
    return dict(zip(map(Voice("en").plain, table.header), zip(*table.rows, strict=True), strict=True))


@pytest.mark.parametrize(("name", "failing"), [("blobs", ""), ("moons", "abf"), ("rings", "abf")])
def test_curved_shapes_defeat_the_methods_that_use_centres(name, failing):
    solution = Solution(load_problem(name))
    methods = [part.part.method.name for part in solution.parts]
    assert methods == ["kmeans", "agglomerative", "agglomerative", "dbscan", "spectral", "gmm"]
    for part, score in zip(solution.parts, columns(solution)["Adjusted Rand"], strict=True):
        assert float(score) < 0.5 if part.name in failing else score == 1
        assert not any(entry.ties for entry in part.trace.entries.values())
    gallery = comparison(solution)[0].blocks[-1]
    assert isinstance(gallery, Gallery)
    assert len(gallery.figures) == 6


def test_each_noise_point_is_a_cluster_of_its_own():
    solution = solved(LINE, "classes=1 1 2 2 3 3")
    found, classes = columns(solution), [1, 1, 2, 2, 3, 3]
    assert found["Noise"] == (0, 2, 0)
    assert float(found["Adjusted Rand"][0]) == pytest.approx(adjusted_rand_score(classes, [1, 1, 1, 1, 2, 2]))
    assert float(found["Adjusted Rand"][1]) == pytest.approx(adjusted_rand_score(classes, [1, 1, 2, 2, 3, 4]))
    assert "noise point counts" in " ".join(worked(LINE, "classes=1 1 2 2 3 3").split())


def test_without_classes_it_says_which_parts_agree():
    assert columns(solved(LINE))["Same as"] == ("", "", "(a)")


def test_all_noise_is_compared_too():
    assert columns(solved(LINE, "b.eps=0.5", "classes=1 1 2 2 3 3"))["Adjusted Rand"][1] == 0


def test_rescaled_points_are_the_same_points():
    text = """
    points: A(0,0) B(0,1) C(40,0) D(50,1)
    parts:
      a: {method: kmeans, init: A D}
      b: {method: standardise}
      c: {method: kmeans, init: A D, points: {from: b}}
    """
    assert len(columns(solved(text))["Part"]) == 2


def test_parts_with_other_points_are_not_compared():
    assert (
        comparison(solved("method: kmeans\nk: 2\nparts:\n  a: {points: 1 2 9}\n  b: {points: 1 8 9}")) == []
    )


def test_classes_must_cover_the_points():
    with pytest.raises(Refusal, match="not-covered"):
        worked(LINE, "classes={A,B} {C,D}")


def test_the_question_keeps_the_classes_back():
    assert as_text(question(solved(LINE, "classes=1 1 2 2 3 3")), "en") == as_text(
        question(solved(LINE)), "en"
    )
