"""Values and commands are written so that they cannot be misread."""

import pytest

from clustutor.data import make_labels
from clustutor.document.values import cluster
from clustutor.document.voice import Voice
from clustutor.exact.show import show
from clustutor.methods import PACKAGES, load_method
from clustutor.output.terminal import as_text
from clustutor.papers.guide.method import explanation
from clustutor.papers.worked import Length, worked_solution
from clustutor.steps import formula
from clustutor.words import template
from tests.support import checked, n, solved

NUMBERED = " ".join(f"P{i}" for i in range(1, 13))


@pytest.mark.parametrize(
    ("names", "members", "text"),
    [
        (NUMBERED, "P1 P2 P3 P4", "{P1, P2, P3, P4}"),
        (NUMBERED, "P1 P2 P4 P5 P6 P7 P8 P9 P10", "{P1, P2, P4…P10}"),
        (NUMBERED, "P1 P3 P5 P7 P9", "{P1, P3 and 3 more}"),
        ("A B C E F G", "A B C E F G", "{A…C, E…G}"),
        ("1 2 4 8 16", "1 2 4 8 16", "{1, 2 and 3 more}"),
        ("1 1.5 2 3 4 5", "1 2 3 4 5", "{1, 2…5}"),
    ],
)
def test_a_shortened_set_hides_no_gap(names, members, text):
    labels = [label for label in make_labels(names.split()) if label in members.split()]
    assert Voice("en").plain(cluster(labels, 4)) == text


@pytest.mark.parametrize(
    ("value", "text"),
    [("sqrt(5/2)", "√2.5"), ("sqrt(2/3)", "(√6)/3"), ("-sqrt(1/2)", "−(√2)/2"), ("sqrt(8/9)", "(2√2)/3")],
)
def test_a_root_over_a_number_has_one_reading(value, text):
    assert show(n(value)).exact == text
    assert n(text) == n(value)


def test_a_root_that_is_divided_in_a_formula_is_bracketed():
    assert Voice("en").plain(formula("{}/{}", n("sqrt(10)"), 2)) == "(√10)/2"


def test_covariances_have_a_line_each_and_read_back():
    # The means are (1, 2) and (11, 1).
    problem = """
        method: gmm
        points: A(0,0) B(2,2) C(1,4) D(10,0) E(12,0) F(11,3)
        responsibilities: {A: [1, 0], B: [1, 0], C: [1, 0], D: [0, 1], E: [0, 1], F: [0, 1]}
        ask: [covariances]
    """
    *_, first, second = as_text(worked_solution(solved(problem), Length.BRIEF), "en", 120).splitlines()
    assert first.endswith("[[2/3, 2/3], [2/3, 8/3]] ≈ [[0.667, 0.667], [0.667, 2.667]],")
    assert second.strip() == "[[2/3, 0], [0, 2]] ≈ [[0.667, 0], [0, 2]]"
    assert checked(problem, f"{first.strip().replace(' ', ':', 1)}\n{second}")["share"] == 1


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("method", PACKAGES)
def test_the_command_to_try_stays_on_one_line(method, width):
    command = template("en", f"{load_method(method).catalogue}.example")
    assert as_text(explanation(method), "en", width).splitlines()[-1].strip() == command


@pytest.mark.parametrize("method", ["dbscan", "hdbscan", "agglomerative", "divisive"])
def test_slips_in_distances_come_after_a_methods_own(method):
    mistakes = as_text(explanation(method), "en").partition("Usual mistakes")[2].split("•")
    assert "Leaving out the root" in mistakes[-6]
