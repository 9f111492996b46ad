import json
import os
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.web.browser import local_site

OPEN_Q1 = json.dumps({"action": "open", "problem": "q1"})


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with local_site(tmp_path_factory.mktemp("record")) as server:
        yield server


def fetch(address, path=None, body=None, **headers):
    """As the page would, but for the `headers`. One that is None is left out."""
    own = urlsplit(address)
    headers = {"Origin": f"http://{own.netloc}"} | {key.replace("_", "-"): v for key, v in headers.items()}
    connection = HTTPConnection(own.netloc, timeout=60)
    path = path or own.path + ("request" if body else "")
    connection.request("POST" if body else "GET", path, body, {k: v for k, v in headers.items() if v})
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_it_answers_only_its_own_page(server):
    assert server.server_address[0] == "127.0.0.1"
    assert "4 points" in fetch(server.address, body=OPEN_Q1)[1]
    assert fetch(server.address, Origin=None)[0] == 200
    strangers = [{"Host": "example.org"}, {"Origin": "https://example.org"}, {"Origin": "null"}]
    for body in (None, OPEN_Q1):
        for headers in strangers:
            assert fetch(server.address, body=body, **headers)[0] == 403
        for path in ("/", "/request", "//request", f"/{server.token[:-1]}/request"):
            status, text = fetch(server.address, path, body)
            assert status == 403 and server.token not in text
    assert fetch(server.address, body=OPEN_Q1, Origin=None)[0] == 403


def test_it_serves_no_file_but_the_pages(server):
    for name in ("../server.py", "%2e%2e/server.py", "boot.py", __file__, "progress.sqlite3"):
        assert fetch(server.address, f"/{server.token}/{name}")[0] == 404
    assert fetch(server.address, body="{}", Content_Length="10000001")[0] == 413


def test_a_runaway_is_stopped_and_the_next_request_is_answered(server):
    server.engine.patience = 0
    assert fetch(server.address, body=json.dumps({"action": "solve", "problem": "moons"}))[0] == 504
    server.engine.patience = 60
    assert "4 points" in fetch(server.address, body=OPEN_Q1)[1]


@pytest.mark.skipif(os.name == "nt", reason="it sends Ctrl-C as a signal")
def test_the_command_shares_the_record_and_ends_on_ctrl_c(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path))
    command = [sys.executable, "-m", "clustutor"]
    with subprocess.Popen([*command, "web", "--no-browser"], stdout=-1, stderr=-1, text=True) as process:
        try:
            address = process.stdout.readline().strip()
            fetch(address, body=json.dumps({"action": "talk", "problem": "q1", "line": "0, 68"}))
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=30)[1] and process.returncode == 0
        finally:
            process.kill()
    record = json.loads(subprocess.check_output([*command, "progress", "--format", "json"]))
    assert [(each["name"], each["steps"][0]["ending"]) for each in record["problems"]] == [("q1", "first")]
