import gzip
import json
import re
import zipfile

import pytest

from clustutor.web.export import CDN, CDN_NUMPY, PYODIDE
from tests.cli.running import PROBLEM, clustutor
from tests.output.programs import lacking
from tests.web.browser import TOOLS


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "week 9.yaml").write_text(PROBLEM)


def test_a_site_holds_its_problems_and_names_no_host_but_the_cdn(tmp_path):
    (tmp_path / "course.yaml").write_text("methods: kmeans")
    command = ("web", "--export", "site", "week 9.yaml", "q2", "--course", "course.yaml")
    status, _, told = clustutor(*command)
    assert status == 0 and "for practice" in told and CDN in told
    index = (tmp_path / "site" / "index.html").read_text("utf-8")
    settings = json.loads(re.search(r'id="settings">(.*)</script>', index)[1])
    own, worked, _ = ([name for name, _ in shelf] for _, shelf in settings["languages"]["zh"]["shelves"])
    assert own == ["week 9", "q2"] and "q1" in worked and "q4" not in worked
    assert "5 points" in settings["languages"]["en"]["opened"][settings["first"]]["question"]

    texts = [path.read_text("utf-8") for path in (tmp_path / "site").iterdir() if path.suffix != ".bin"]
    addresses = {each for text in texts for each in re.findall(r'https?://[^"\\]+', text)}
    assert {each for each in addresses if "www.w3.org" not in each} == {CDN, CDN + CDN_NUMPY}
    with gzip.open(tmp_path / "site" / "engine.bin") as unpacked, zipfile.ZipFile(unpacked) as engine:
        assert json.loads(engine.read("library.json"))["own"]["week 9"] == PROBLEM
        assert {name.split("/")[1] for name in engine.namelist() if name.startswith("licences/")} >= {"sympy"}
    assert str(tmp_path) not in index

    (tmp_path / "site" / "index.html").write_text("mine")
    status, _, told = clustutor(*command)
    assert (status, (tmp_path / "site" / "index.html").read_text()) == (2, "mine") and "--force" in told


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--export", "site", "--runtime", "."], "not a folder of Pyodide"),
        (["--export", "site", "nowhere.yaml"], "no such file"),
        (["--export", "site", "kmeans"], "needs"),
        (["--runtime", "."], "goes with"),
    ],
)
def test_what_cannot_be_exported_is_refused_and_nothing_is_written(arguments, cause, tmp_path):
    status, _, told = clustutor("web", *arguments)
    assert status == 2 and cause in told and not (tmp_path / "site").exists()


def test_the_cdn_is_asked_for_the_pyodide_that_is_tested():
    if not (TOOLS / "pyodide").is_dir():
        lacking("Pyodide (.ci/browser-tools)")
    assert json.loads((TOOLS / "pyodide" / "package.json").read_text())["version"] == PYODIDE
    lock = json.loads((TOOLS / "pyodide" / "pyodide-lock.json").read_text())
    assert lock["packages"]["numpy"]["file_name"] == CDN_NUMPY
