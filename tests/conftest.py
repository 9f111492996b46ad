import gc

import pytest

# As the command does. By default a quarter of the time goes on searching the solved problems for garbage.
gc.set_threshold(700_000, 50, 100)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def own_settings(tmp_path_factory, monkeypatch):
    """No test sees the user's language, screen or practice record."""
    monkeypatch.setenv("CLUSTUTOR_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path_factory.getbasetemp() / "data"))
    monkeypatch.delenv("FORCE_COLOR", raising=False)
