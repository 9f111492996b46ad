"""A method's other name may fix one of its settings."""

import pytest
import yaml

import clustutor
from clustutor.authoring.sampling.sampler import LEVELS
from clustutor.generator import Order, generate, load_course
from clustutor.generator.course import course_and_rest
from clustutor.words import Refusal
from tests.support import generate_text

IMPLIED = {
    "single-link": ("linkage", "single"),
    "complete-link": ("linkage", "complete"),
    "average-link": ("linkage", "average"),
    "weighted-link": ("linkage", "weighted"),
    "centroid-link": ("linkage", "centroid"),
    "median-link": ("linkage", "median"),
    "ward": ("linkage", "ward"),
    "ward.D2": ("ward_height", "scipy"),
    "diana": ("algorithm", "diana"),
    "mst": ("algorithm", "mst"),
    "k-medians": ("update", "median"),
    "pam": ("algorithm", "pam"),
    "leader": ("to", "leader"),
    "z-score": ("scale", "z-score"),
    "min-max-scaling": ("scale", "min-max"),
}


@pytest.mark.parametrize("name", IMPLIED)
def test_the_setting_is_kept_at_every_level(name):
    key, option = IMPLIED[name]
    for level in LEVELS:
        text = generate_text([name], level, seed=level)
        assert yaml.safe_load(text)[key] == option
        assert f"generate {name} --level {level}" in text


def test_the_words_of_one_name_need_no_quotes():
    words = ["centroid", "linkage", "bisecting", "kmeans", "comp5318", "ward's", "method"]
    assert course_and_rest(None, words) == (
        "comp5318",
        ["centroid linkage", "bisecting", "kmeans", "ward's method"],
    )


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
