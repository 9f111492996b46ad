"""What clustutor ships or writes means the same after any YAML tool has loaded and saved it."""

import pytest
import yaml

import clustutor
from clustutor.generator.course import bundled_courses
from clustutor.methods import PACKAGES
from clustutor.problem.bundled import bundled_problems
from tests.cli.running import clustutor as run
from tests.support import answers, solved


def resaved(text):
    return yaml.safe_dump(yaml.safe_load(text), allow_unicode=True, sort_keys=False)


def meaning(text):
    problem = solved(text).problem
    prose = [list(each or ()) for holder in (problem, *problem.parts) for each in (holder.title, holder.text)]
    return answers(text), prose


@pytest.mark.parametrize("name", sorted(set(bundled_problems()) - {"blobs", "moons", "rings"}))
def test_bundled_problems(name):
    text = bundled_problems()[name].read_text("utf-8")
    assert meaning(resaved(text)) == meaning(text)


@pytest.mark.parametrize("path", bundled_courses().values(), ids=bundled_courses())
def test_bundled_courses(path):
    assert "methods" in yaml.safe_load(path.read_text("utf-8"))


@pytest.mark.parametrize("method", sorted(set(PACKAGES) - {"choice", "recall"}))
def test_generated_problems(method):
    text = clustutor.generate(method, seed=1).text
    assert meaning(resaved(text)) == meaning(text)


@pytest.mark.parametrize(
    "text",
    [
        "method: silhouette\npoints: A=0 B=3 C=8 D=10\nclusters: {A,B} {C,D}",
        "method: kmeans\npoints:\n     x y\n  A 0 1\n  B 2 1\n  C 6 3\n  D 8 3\ninit: [(0,1),(8,3)]",
        "method: agglomerative\nlinkage: single\ndistances:\n     A B\n  B 3\n  C 8 5\nask: {heights: 2}",
    ],
)
def test_problems_like_a_model_in_our_notation(text):
    text = clustutor.generate(like=clustutor.solve(text), seed=1).text
    assert meaning(resaved(text)) == meaning(text)


@pytest.mark.parametrize("name", ["q1", "q6", "six-points", "two-cuts"])
def test_blank_sheets(name):
    assert isinstance(yaml.safe_load(run("sheet", name)[1]), dict)
