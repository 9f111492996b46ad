import pytest

from clustutor.practice.record import Record, record_path


@pytest.fixture(autouse=True)
def record(tmp_path, monkeypatch):
    """No test here can reach the real record."""
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("CLUSTUTOR_LANG", "en")
    (tmp_path / "data").mkdir()
    return Record(record_path())
