"""The page, served to this computer alone."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath
from typing import Any

from clustutor.web.page import POLICY
from clustutor.web.process import Engine

LOOPBACK = "127.0.0.1"
MOST_REQUEST_BYTES = 10_000_000
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Server(ThreadingHTTPServer):
    """Everything lies under a secret first folder, and is served from memory: no path reaches the disk."""

    def __init__(self, files: Mapping[str, bytes], engine: Engine, port: int = 0) -> None:
        super().__init__((LOOPBACK, port), Exchange)
        self.files, self.engine, self.token = files, engine, secrets.token_urlsafe(24)
        self.host = f"{LOOPBACK}:{self.server_port}"
        self.address = f"http://{self.host}/{self.token}/"


class Exchange(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def handle(self) -> None:
        # A page that is closed or reloaded waits for no answer.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = self._name()
        if name is None:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name not in self.server.files or PurePath(name).suffix not in TYPES:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(self.server.files[name], TYPES[PurePath(name).suffix])

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if self._name() != "request" or "Origin" not in self.headers:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif not length.isdecimal() or len(length) > 12 or int(length) > MOST_REQUEST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            response = self.server.engine.handle(self.rfile.read(int(length)).decode("utf-8", "replace"))
            if response is None:
                self.send_error(HTTPStatus.GATEWAY_TIMEOUT)
            else:
                self._send(response.encode(), "application/json")

    def _name(self) -> str | None:
        """What is asked for, if it is the page's own request."""
        server = self.server
        token, slash, name = self.path.partition("?")[0].removeprefix("/").partition("/")
        is_own = (
            self.headers.get("Host") == server.host
            and self.headers.get("Origin", f"http://{server.host}") == f"http://{server.host}"
            and secrets.compare_digest(token.encode(), server.token.encode())
        )
        return name or "index.html" if is_own and slash else None

    def _send(self, content: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", f"{POLICY}; frame-ancestors 'none'")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *arguments: Any) -> None:
        """The addresses hold the token."""
