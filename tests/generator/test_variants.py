"""A class's variants: the same questions, and nothing to gain from a neighbour."""

from statistics import fmean

import pytest
import yaml

from benchmarks.generation import copied_shares
from clustutor.generator import Model, Order, generate, load_course
from clustutor.methods import CALCULATING
from tests.support import checked, generate_text

IDS = [f"s{number:03}" for number in range(1, 7)]


def variants(order, ids=IDS):
    return [generate(order._replace(variant=id)).text for id in ids]


def right_option(part):
    return str(part["options"][part["answer"]]["en"]), part["why"][part["answer"]]


def test_concept_options_move_with_their_reasons_and_the_right_letter():
    course = load_course("comp5318")
    texts = variants(Order(course=course, seed=1))
    unshuffled = yaml.safe_load(generate(Order(course=course, seed=1)).text)["parts"]
    names = [name for name, part in unshuffled.items() if part["method"] == "choice"]
    assert len(names) == 4
    for name in names:
        parts = [yaml.safe_load(text)["parts"][name] for text in texts]
        assert all(right_option(part) == right_option(unshuffled[name]) for part in parts)
        assert len({part["answer"] for part in parts}) > 1
    for text in texts[:2]:
        parts = yaml.safe_load(text)["parts"]
        rows = checked(text, "\n".join(f"{name}: {parts[name]['answer']}" for name in names))["answers"]
        assert [row["verdict"] for row in rows].count("correct") == 4


def quiz(folder, options, answer):
    (folder / "quiz.yaml").write_text(
        "parts:\n  a: {method: centre, points: 1 2 9}\n"
        f"  b: {{method: choice, text: Which, options: [{options}], answer: {answer}}}",
        "utf-8",
    )
    texts = variants(Order(like=Model(str(folder / "quiz.yaml"))))
    return [yaml.safe_load(text)["parts"]["b"] for text in texts]


def test_a_teachers_own_options_are_shuffled_with_several_right(tmp_path):
    parts = quiz(tmp_path, "A mean, a median, a medoid, K-means", "A C")
    assert len({part["answer"] for part in parts}) > 1
    for part in parts:
        assert {part["options"][letter] for letter in part["answer"].split()} == {"A mean", "a medoid"}


@pytest.mark.parametrize(
    "last", ["None of the above", "Both A and B", "Neither A nor the other", "以上都不对"]
)
def test_options_that_refer_to_each_other_keep_their_order(last, tmp_path):
    assert {part["answer"] for part in quiz(tmp_path, f"mean, median, {last}", "C")} == {"C"}


@pytest.mark.parametrize("method", CALCULATING)
def test_every_student_has_the_same_answers_to_fill_in(method):
    assert len({str(yaml.safe_load(text).get("ask")) for text in variants(Order([method], 1), IDS[:3])}) == 1


@pytest.mark.parametrize("method", ["divisive", "kmedoids", "standardise", "hdbscan"])
def test_a_neighbours_sheet_earns_no_more_than_a_blind_one_may(method):
    assert fmean(share for share, _ in copied_shares(Order([method], 1, seed=1), 16)) <= 0.2


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("method", ["agglomerative", "divisive"])
def test_hierarchical_questions_ask_for_the_dendrogram(method, level):
    assert "tree" in yaml.safe_load(generate_text([method], level, seed=level))["ask"]


@pytest.mark.parametrize("name", ["q2", "two-densities", "two-valleys"])
def test_variants_of_points_on_a_line_differ_by_more_than_a_shift(name):
    assert fmean(share for share, _ in copied_shares(Order(like=Model(name), seed=1), 8)) <= 0.2
