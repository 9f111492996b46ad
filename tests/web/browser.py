"""Chromium, and a web host on this computer. The benchmark uses them too."""

import shutil
import threading
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from clustutor.web.export import site_files
from clustutor.web.library import Library
from clustutor.web.page import page_files
from clustutor.web.process import Engine
from clustutor.web.server import Server

# .ci/browser-tools fills it.
TOOLS = Path(__file__).parents[2] / "node_modules"
# The browser can reach no host but this computer.
OPTIONS = ["--disable-quic", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def running(server):
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


class Host(SimpleHTTPRequestHandler):
    """It notes each file asked for, and has lost those in `server.missing`."""

    def do_GET(self):
        name = self.path.partition("?")[0].rpartition("/")[2]
        self.server.asked.append(name)
        if name in self.server.missing:
            self.send_error(404)
        else:
            with suppress(ConnectionError):
                super().do_GET()

    def log_message(self, *arguments):
        pass


@contextmanager
def hosting(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(folder)))
    server.asked, server.missing, server.address = [], set(), f"http://127.0.0.1:{server.server_port}/"
    with running(server):
        yield server


@contextmanager
def local_site(folder):
    engine = Engine(Library(), folder / "progress.sqlite3")
    with closing(engine), running(Server(page_files(Library(), {"language": "en"}), engine)) as server:
        yield server


@contextmanager
def static_site(folder):
    """In a sub-folder of its host, with its own runtime."""
    for name, content in site_files(Library(), "en", TOOLS / "pyodide").items():
        path = folder / "unit" / "tutor" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    with hosting(folder) as server:
        server.address += "unit/tutor/"
        yield server
