import pytest


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """No test sees the user's language, screen or practice record."""
    monkeypatch.setenv("CLUSTUTOR_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path_factory.getbasetemp() / "data"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)
