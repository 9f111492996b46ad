import pytest

from tests.cli.running import PROBLEM, RIGHT


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, with a problem and a sheet that is all right."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "p.yaml").write_text(PROBLEM)
    (tmp_path / "right.yaml").write_text(RIGHT)
    return tmp_path
