"""A question and its blank sheet say what the marker enforces."""

import pytest

from clustutor.output.terminal import as_text
from clustutor.papers.blank_sheet import blank_sheet
from clustutor.papers.question import question
from tests.support import checked, solved

LINE = "points: A=0, B=3, C=8, D=10\n"
CHOICE = "{method: choice, text: Which is it, options: [this, that], answer: A}"
RECALL = "{method: recall, text: Say why, answer: Because, marks: 3}"


def paper(*parts):
    return (
        LINE + "parts:\n" + "".join(f"  {name}: {part}\n" for name, part in zip("abc", parts, strict=False))
    )


def asked(text, language="en"):
    return " ".join(as_text(question(solved(text)), language).replace("━", "").replace("─", "").split())


def question_and_sheet(text):
    return asked(text), blank_sheet(solved(text), "en")


def test_a_part_without_marks_shows_what_it_earns():
    problem = paper("{method: centre, marks: 4}", "{method: distance}")
    assert asked(problem).startswith("Clustering 5 marks")
    assert all("1 mark" in text for text in question_and_sheet(problem))
    assert checked(problem, "")["out_of"] == 5


def test_a_paper_without_marks_shows_none():
    assert "mark" not in asked(paper("{method: centre}", "{method: distance}"))


def test_the_total_says_what_the_marker_leaves_out():
    problem = paper("{method: centre, marks: 4}", CHOICE, RECALL)
    assert "8 marks (3 marked by hand)" in asked(problem)
    assert checked(problem, "")["out_of"] == 5


def test_marks_do_not_give_the_number_of_rounds_away():
    problem = paper("{method: centre, marks: 4}", "{method: kmeans, init: A B, ask: [round *.clusters]}")
    assert "4 marks, plus (b)" in asked(problem)
    assert all("1 mark for each answer" in text for text in question_and_sheet(problem))


def test_the_papers_data_stay_out_of_a_question_in_prose():
    own = "{method: centre, points: 1 2}"
    after, before = asked(paper("{method: centre}", own, CHOICE)), asked(paper(CHOICE, own))
    for text in (after, before):
        assert "Which is it A this" in text
        assert text.count("A = 0") == 1


@pytest.mark.parametrize(
    ("problem", "order"),
    [
        (LINE + "method: agglomerative\nlinkage: single\nask: [heights]", "in the order of the merges"),
        (LINE + "method: divisive\nask: {heights: 2}", "in the order of the splits"),
        (LINE + "method: divisive\nask: [split 1.splinter]", "in the order of moving"),
        (LINE + "method: hdbscan\nmin_pts: 2\nask: [heights]", "smallest first"),
        (LINE + "method: hdbscan\nmin_pts: 2\nask: [stabilities]", "in any order, without the root"),
        ("edges: A-B, B-C\nmethod: spectral\nask: [eigenvalues]", "smallest first"),
        ("edges: A-B, B-C\nmethod: spectral\nask: [eigenvalues.2]", "smallest first"),
    ],
)
def test_the_order_of_a_list_is_stated(problem, order):
    assert all(order in text for text in question_and_sheet(problem))


@pytest.mark.parametrize("stabilities", ["4/15, 3/5", "3/5, 4/15"])
def test_stabilities_are_right_in_any_order(stabilities):
    # Both pairs are born at height 5, and end at 3 and 2: 2 × (1/3 − 1/5) and 2 × (1/2 − 1/5).
    problem = LINE + "method: hdbscan\nmin_pts: 2\nask: [stabilities]"
    assert checked(problem, f"stabilities: {stabilities}")["share"] == 1


@pytest.mark.parametrize("eps", [2, 3])
def test_the_empty_set_is_explained_whether_or_not_there_is_one(eps):
    problem = LINE + f"method: dbscan\neps: {eps}\nmin_pts: 2\nask: [noise]"
    assert all("“none” or {}" in text for text in question_and_sheet(problem))


@pytest.mark.parametrize("empty", ["none", "无", "{}"])
def test_the_empty_set_is_read_as_explained(empty):
    assert checked(LINE + "method: dbscan\neps: 3\nmin_pts: 2\nask: [noise]", f"noise: {empty}")["share"] == 1


@pytest.mark.parametrize(
    ("problem", "count"),
    [
        (paper("{method: centre}", "{method: distance}"), 0),
        (paper("{method: centre, decimals: 3}", "{method: distance}"), 1),
        (LINE + "method: centre", 0),
        (LINE + "method: centre\ndecimals: 3", 1),
        (LINE + "method: centre\nask: [medoids]", 0),
    ],
)
def test_places_are_asked_for_only_where_the_problem_states_them(problem, count):
    for text in question_and_sheet(problem):
        assert text.count("decimal places") == count


@pytest.mark.parametrize(
    ("settings", "english", "chinese"),
    [
        ("method: centre\nask: [centroids, medoids, sse]", "the centroid, the medoid and the SSE.", "质心"),
        ("method: standardise\nscale: min-max\nask: [spread]", "Give the range.", "极差"),
        (
            "method: dbscan\neps: 2\nmin_pts: 2\nreach: [C, D]\nask: [reachable]",
            "whether D is density-reachable from C",
            "D 是否由 C 密度可达",
        ),
        ("method: distance\np: 3", "with p = 3", "使用 p = 3 的"),
    ],
)
def test_answers_are_named_in_the_problems_own_terms(settings, english, chinese):
    assert english in asked(LINE + settings)
    assert chinese in asked(LINE + settings, "zh")
