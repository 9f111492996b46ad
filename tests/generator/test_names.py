"""A method's other name may fix one of its settings."""

import pytest
import yaml

import clustutor
from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.generator import Order, generate, load_course
from clustutor.methods import CALCULATING, load_method
from clustutor.notation.vocabulary import spellings_of
from clustutor.words import Refusal
from tests.support import answers, generate_text, solved

IMPLIED = {
    "single-link": ("linkage", "single"),
    "complete-link": ("linkage", "complete"),
    "average-link": ("linkage", "average"),
    "ward": ("linkage", "ward"),
    "diana": ("algorithm", "diana"),
    "pam": ("algorithm", "pam"),
    "leader": ("to", "leader"),
}


def test_these_are_all_the_names_that_imply_a_setting():
    names = {load_method(method).usual_name(name) for method in CALCULATING for name in spellings_of(method)}
    assert names == {*CALCULATING, *IMPLIED}


@pytest.mark.parametrize("name", IMPLIED)
def test_the_setting_is_kept_at_every_level(name):
    key, option = IMPLIED[name]
    for level in LEVELS:
        text = generate_text([name], level, seed=level)
        assert yaml.safe_load(text).get(key, "pam") == option
        assert f"generate {name} --level {level}" in text


def test_python_and_a_course_take_such_names(tmp_path):
    assert "linkage: ward" in clustutor.generate("Ward linkage", level=1, seed=1).text
    (tmp_path / "course.yaml").write_text("methods: [ward, average link]\nweights: {ward: 2}")
    course = load_course(str(tmp_path / "course.yaml"))
    parts = yaml.safe_load(generate(Order(course=course, level=1)).text)["parts"]
    assert [part["linkage"] for part in parts.values()] == ["ward", "average"]
    assert (course.methods, course.weights) == (["agglomerative"], {"agglomerative": 2})


@pytest.mark.parametrize("trap", ["inversion", "linkages-disagree"])
def test_a_trap_that_needs_another_linkage_is_refused_or_goes_elsewhere(trap):
    with pytest.raises(Refusal):
        generate_text(["single-link"], trap=trap)
    paper = yaml.safe_load(generate_text(["average-link", "agglomerative"], 1, trap=trap))
    assert paper["parts"]["q1"]["linkage"] == "average"


def test_a_file_needs_no_linkage_beside_such_a_name_and_its_own_wins():
    problem = "points: 0 1 5\nmethod: complete link"
    assert list(map(int, answers(problem)["heights"])) == [1, 5]
    assert list(map(int, answers(problem, "linkage=single")["heights"])) == [1, 4]
    assert solved("points: 0 1 5\nmethod: diana", "method=").parts
