"""The small method in docs/architecture.md works as that page says."""

import inspect
import re
import shutil
import sys
from pathlib import Path
from types import ModuleType

import pytest

from clustutor import words
from clustutor.authoring.narration.narrator import Narrator
from clustutor.document.blocks import Document
from clustutor.methods import PACKAGES
from clustutor.methods.kmeans.algorithm import lloyd_round
from clustutor.output.terminal import as_text
from tests.support import answers, checked, n, solved, worked

PAGE = (Path(__file__).parent.parent / "docs/architecture.md").read_text("utf-8")
CODE, CATALOGUE, TEST = re.findall(r"```(?:python|json)\n(.*?)```", PAGE.partition("## A whole")[2], re.S)
PROBLEM = "points: A=0 B=1 C=5 D=8 E=10\nmethod: radius\nclusters: ABC | DE"


@pytest.fixture
def radius(tmp_path, monkeypatch):
    folder = shutil.copytree(words.FOLDER, tmp_path / "words")
    for language in words.LANGUAGES:
        (folder / language / "radius.json").write_text(CATALOGUE, "utf-8")
    module = ModuleType("clustutor.methods.radius")
    monkeypatch.setattr(words, "FOLDER", folder)
    monkeypatch.setitem(PACKAGES, "radius", "radius")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(CODE, vars(module))


def test_the_pages_own_test_passes(radius):
    exec(TEST, {"answers": answers, "checked": checked, "n": n})


def test_it_solves_narrates_and_marks(radius):
    # The centroids are 2 and 9.
    assert answers(PROBLEM)["radii"] == [n(2), n(1)]
    assert "R₁ = (2 + 1 + 3)/3 = 2" in worked(PROBLEM)
    assert checked(PROBLEM, "radii: 6, 1")["rows"] == {"radii.1": "wrong sum-for-mean", "radii.2": "correct"}


def test_the_round_of_kmeans_is_the_real_one():
    assert inspect.getsource(lloyd_round) in PAGE


@pytest.mark.parametrize(
    ("problem", "expected"),
    [
        ("method: restarts\npoints: A=0 B=1 C=5\ninits: [[A, B], [A, C]]", "round 1 of run 2"),
        ("method: cluster-features\npoints: A=0 B=1 C=5\nclusters: AB | C\nadd: 2", "LS₁ = 1+2 = 3"),
    ],
)
def test_the_default_narrator_tells_nested_and_unnumbered_steps(problem, expected):
    assert expected in as_text(Document("", Narrator()(solved(problem).parts[0].solved)), "en")
